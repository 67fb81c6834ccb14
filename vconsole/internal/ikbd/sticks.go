package ikbd

// Bits of a joystick's state.
const (
	stickUp    = 0x01
	stickDown  = 0x02
	stickLeft  = 0x04
	stickRight = 0x08
	stickFire  = 0x80

	stickDirections = stickUp | stickDown | stickLeft | stickRight
)

const (
	hundredthCycles = secondCycles / 100
	tenthCycles     = secondCycles / 10
)

type sticks struct {
	held, reported [2]byte
	mode           byte // A mode goes by the command that sets it, and 0 means cmdStickEvents.
	off            bool
	hasPort0       bool  // While a stick has port 0, the mouse is silent.
	next           int64 // The next sample or repeat is due at this time.

	period      int64 // Under cmdMonitorSticks, samples are this far apart.
	samples     byte  // Under cmdMonitorFire, each sample is shifted into this.
	sampleCount int
	keyTimes    [6]byte // These are the RX RY TX TY VX VY of cmdStickKeys, in tenths of a second.
	axes        [2]axis
}

// An axis is the state of one pair of directions that act as arrow keys.
type axis struct {
	key         byte // It is 0 while the stick is at rest.
	since, next int64
}

func (s *sticks) monitoring() bool {
	return !s.off && (s.mode == cmdMonitorSticks || s.mode == cmdMonitorFire)
}

// Joystick sets what is held on port 0 or 1.
func (c *Controller) Joystick(port int, state byte) {
	c.sticks.held[port] = state & (stickDirections | stickFire)
	c.report()
}

// stick returns a port's state, with the mouse button that shares its fire wire.
func (c *Controller) stick(port int) byte {
	fire := c.buttons()&choose(port == 0, ButtonLeft, ButtonRight) != 0
	return c.sticks.held[port]&stickDirections | choose(fire, stickFire, 0)
}

func (c *Controller) setStickMode(code byte, args []byte) {
	s := &c.sticks
	*s = sticks{held: s.held, mode: code, hasPort0: true, next: never}
	switch code {
	case cmdMonitorSticks:
		s.period = int64(max(args[0], 1)) * hundredthCycles
		s.next = c.now + s.period
	case cmdMonitorFire:
		s.next = c.now + byteCycles/8
	case cmdStickKeys:
		s.keyTimes = [6]byte(args)
	}
}

func (c *Controller) reportSticks() {
	s := &c.sticks
	switch {
	case s.off || s.mode == cmdSticksOnRequest:
	case s.mode == cmdStickKeys:
		c.reportStickKeys()
	default:
		for port := range s.held {
			state := c.stick(port)
			if c.mouseOn() {
				state &^= stickFire // Fire is the mouse's right button then.
			}
			if (port == 1 || s.hasPort0) && state != s.reported[port] && c.send(reportStick+byte(port), state) {
				s.reported[port] = state
			}
		}
	}
}

// sampleSticks acts at the time sticks.next.
func (c *Controller) sampleSticks() {
	s := &c.sticks
	switch s.mode {
	case cmdMonitorSticks:
		s.next += s.period
		if !c.out.paused {
			c.send(c.buttons(), s.held[0]&stickDirections<<4|s.held[1]&stickDirections)
		}
	case cmdMonitorFire:
		s.next += byteCycles / 8
		s.samples = s.samples<<1 | c.stick(1)>>7
		s.sampleCount++
		if s.sampleCount%8 == 0 && !c.out.paused {
			c.send(s.samples)
		}
	case cmdStickKeys:
		c.reportStickKeys()
	}
}

// reportStickKeys turns joystick 0 into arrow keys that repeat.
func (c *Controller) reportStickKeys() {
	s := &c.sticks
	s.next = never
	if !s.hasPort0 {
		return
	}
	state := c.stick(0)
	if fire := state & stickFire; fire != s.reported[0] && c.send(keyCode(keyLeftButton, fire != 0)) {
		s.reported[0] = fire
	}
	keys := [2]byte{
		choose(state&stickLeft != 0, keyArrowLeft, choose(state&stickRight != 0, keyArrowRight, 0)),
		choose(state&stickUp != 0, keyArrowUp, choose(state&stickDown != 0, keyArrowDown, 0)),
	}
	for i, key := range keys {
		a := &s.axes[i]
		if key != a.key {
			*a = axis{key: key, since: c.now, next: c.now}
		}
		if key == 0 {
			continue
		}
		if a.next <= c.now {
			c.tap(key)
			breakpoint, before, after := s.keyTimes[i], s.keyTimes[2+i], s.keyTimes[4+i]
			gap := choose(c.now-a.since < int64(breakpoint)*tenthCycles, before, after)
			a.next = c.now + int64(max(gap, 1))*tenthCycles
		}
		s.next = min(s.next, a.next)
	}
}
