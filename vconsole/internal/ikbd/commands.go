package ikbd

// Commands.
const (
	cmdButtonAction    = 0x07
	cmdMouseRelative   = 0x08
	cmdMouseAbsolute   = 0x09
	cmdMouseKeys       = 0x0A
	cmdThreshold       = 0x0B
	cmdScale           = 0x0C
	cmdAskPosition     = 0x0D
	cmdSetPosition     = 0x0E
	cmdOriginBottom    = 0x0F
	cmdOriginTop       = 0x10
	cmdResume          = 0x11
	cmdMouseOff        = 0x12
	cmdPause           = 0x13
	cmdStickEvents     = 0x14
	cmdSticksOnRequest = 0x15
	cmdAskSticks       = 0x16
	cmdMonitorSticks   = 0x17
	cmdMonitorFire     = 0x18
	cmdStickKeys       = 0x19
	cmdSticksOff       = 0x1A
	cmdSetClock        = 0x1B
	cmdAskClock        = 0x1C
	cmdLoadMemory      = 0x20
	cmdReadMemory      = 0x21
	cmdExecute         = 0x22
	cmdReset           = 0x80

	inquiry = 0x80 // A command with this bit asks for its setting.
)

// parameters counts the bytes that follow each command.
var parameters = [256]int{
	cmdButtonAction: 1, cmdMouseAbsolute: 4, cmdMouseKeys: 2, cmdThreshold: 2, cmdScale: 2,
	cmdSetPosition: 5, cmdMonitorSticks: 1, cmdStickKeys: 6, cmdSetClock: 6,
	cmdLoadMemory: 3, cmdReadMemory: 2, cmdExecute: 2, cmdReset: 1,
}

// Receive takes a byte from the ST.
func (c *Controller) Receive(b byte) {
	switch {
	case c.selfTestEnd != never:
		if len(c.duringSelfTest) < 2 {
			c.duringSelfTest = append(c.duringSelfTest, b)
		}
	case c.bytesToLoad > 0:
		if cell := c.cell(c.address); cell != nil {
			*cell = b
		}
		c.address++
		c.bytesToLoad--
	default:
		c.command = append(c.command, b)
		if code, args := c.command[0], c.command[1:]; len(args) == parameters[code] {
			c.command = c.command[:0]
			if c.obey(code, args) {
				c.out.paused = code == cmdPause
				c.out.wake(c.now)
				c.report()
			}
		}
	}
}

// obey carries out a command, and reports whether it is one.
func (c *Controller) obey(code byte, args []byte) bool {
	m := &c.mouse.settings
	switch code {
	case cmdButtonAction:
		m.buttonAction = args[0]
	case cmdMouseRelative:
		c.setMouseMode(mouseRelative)
	case cmdMouseAbsolute:
		c.setMouseMode(mouseAbsolute)
		m.limit = words(args)
	case cmdMouseKeys:
		c.setMouseMode(mouseKeys)
		m.keyStep = pair{int(args[0]), int(args[1])}
	case cmdThreshold:
		m.threshold = pair{int(args[0]), int(args[1])}
	case cmdScale:
		m.scale = pair{int(args[0]), int(args[1])}
	case cmdAskPosition:
		if m.mode == mouseAbsolute {
			packet := c.mouse.absolutePacket(c.mouse.events)
			if c.out.add(c.now+replyCycles, packet[:]) {
				c.mouse.events = 0
			}
		}
	case cmdSetPosition:
		c.mouse.position = words(args[1:])
	case cmdOriginBottom, cmdOriginTop:
		m.originBottom = code == cmdOriginBottom
	case cmdMouseOff:
		m.off = true
	case cmdStickEvents, cmdSticksOnRequest, cmdMonitorSticks, cmdMonitorFire, cmdStickKeys:
		c.setStickMode(code, args)
	case cmdAskSticks:
		if !c.sticks.off && !c.sticks.monitoring() {
			c.reply(reportSticks, c.stick(0), c.stick(1))
		}
	case cmdSticksOff:
		c.sticks.off, c.sticks.next = true, never
	case cmdSetClock:
		c.clock.set(c.now, args)
	case cmdAskClock:
		t := c.clock.read(c.now)
		c.reply(reportClock, t[0], t[1], t[2], t[3], t[4], t[5])
	case cmdLoadMemory:
		c.address, c.bytesToLoad = uint16(word(args)), int(args[2])
	case cmdReadMemory:
		c.readMemory(uint16(word(args)))
	case cmdReset:
		if args[0] != 1 {
			return false
		}
		c.startSelfTest()
	case cmdResume, cmdPause, cmdExecute:
	default:
		return code > inquiry && c.answer(code-inquiry)
	}
	return true
}

// answer replies with the command that would restore a setting.
func (c *Controller) answer(about byte) bool {
	m, s := &c.mouse.settings, &c.sticks
	switch about {
	case cmdButtonAction:
		c.status(cmdButtonAction, m.buttonAction)
	case cmdMouseRelative, cmdMouseAbsolute, cmdMouseKeys:
		switch m.mode {
		case mouseRelative:
			c.status(cmdMouseRelative)
		case mouseAbsolute:
			c.status(cmdMouseAbsolute, byte(m.limit.x>>8), byte(m.limit.x), byte(m.limit.y>>8), byte(m.limit.y))
		case mouseKeys:
			c.status(cmdMouseKeys, byte(m.keyStep.x), byte(m.keyStep.y))
		}
	case cmdThreshold:
		c.status(cmdThreshold, byte(m.threshold.x), byte(m.threshold.y))
	case cmdScale:
		c.status(cmdScale, byte(m.scale.x), byte(m.scale.y))
	case cmdOriginBottom, cmdOriginTop:
		c.status(choose(m.originBottom, cmdOriginBottom, cmdOriginTop))
	case cmdMouseOff:
		c.status(choose(m.off, cmdMouseOff, 0))
	case cmdStickEvents, cmdSticksOnRequest, cmdStickKeys:
		if t := s.keyTimes; s.mode == cmdStickKeys {
			c.status(cmdStickKeys, t[0], t[1], t[2], t[3], t[4], t[5])
		} else {
			c.status(choose(s.mode == cmdSticksOnRequest, cmdSticksOnRequest, cmdStickEvents))
		}
	case cmdSticksOff:
		c.status(choose(s.off, cmdSticksOff, 0))
	default:
		return false
	}
	return true
}

func (c *Controller) status(body ...byte) {
	packet := [8]byte{reportStatus}
	copy(packet[1:], body)
	c.reply(packet[:]...)
}

func (c *Controller) readMemory(address uint16) {
	body := [7]byte{cmdLoadMemory}
	for i := range body[1:] {
		if cell := c.cell(address + uint16(i)); cell != nil {
			body[1+i] = *cell
		}
	}
	c.status(body[:]...)
}

// cell returns a byte of the controller's RAM, or nil outside it.
func (c *Controller) cell(address uint16) *byte {
	if i := int(address) - 0x80; i >= 0 && i < len(c.memory) {
		return &c.memory[i]
	}
	return nil
}

func word(b []byte) int   { return int(b[0])<<8 | int(b[1]) }
func words(b []byte) pair { return pair{word(b), word(b[2:])} }

func choose(condition bool, yes, no byte) byte {
	if condition {
		return yes
	}
	return no
}
