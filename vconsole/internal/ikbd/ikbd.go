// Package ikbd models the ST's keyboard controller, which reports the keys, the
// mouse and both joysticks over a serial line and keeps the time of day.
//
// Time is in CPU cycles. Unlike the real one, it takes any number of keys at once
// and notices a change without delay. Not modelled: running code on the
// controller, and reset by a break. Sources: Atari's protocol text, as corrected
// by the controller's ROM and by Hatari.
package ikbd

import "math"

const (
	secondCycles   = 8_021_247
	byteCycles     = 10_240
	replyCycles    = 8_000
	selfTestCycles = 502_000
	never          = math.MaxInt64
)

// First bytes of reports.
const (
	keyUp          = 0x80 // A scancode with this bit is a release.
	reportReset    = 0xF1
	reportStatus   = 0xF6
	reportAbsolute = 0xF7
	reportRelative = 0xF8 // The buttons are added to it.
	reportClock    = 0xFC
	reportSticks   = 0xFD
	reportStick    = 0xFE // The port's number is added to it.
)

// Scancodes that the controller sends of its own.
const (
	keyArrowUp     = 0x48
	keyArrowLeft   = 0x4B
	keyArrowRight  = 0x4D
	keyArrowDown   = 0x50
	keyLeftButton  = 0x74
	keyRightButton = 0x75
)

// Controller is the IKBD.
type Controller struct {
	now int64
	out output

	command     []byte // These bytes of a command have come so far.
	bytesToLoad int
	address     uint16
	memory      [128]byte // It starts at address $80.

	selfTestEnd    int64  // It is never, outside a self-test.
	duringSelfTest []byte // These were the first bytes to come during a self-test.

	keys, reportedKeys [128]bool
	keysBehind         bool // A report did not fit, so keys and reportedKeys differ.

	mouse  mouse
	sticks sticks
	clock  clock
}

// New returns a controller in its power-on state. It calls deliver as each byte
// that it sends ends.
func New(deliver func(byte)) *Controller {
	c := &Controller{out: newOutput(deliver), selfTestEnd: never}
	c.restoreDefaults()
	return c
}

func (c *Controller) restoreDefaults() {
	c.mouse.settings = mouseSettings{threshold: pair{1, 1}, scale: pair{1, 1}}
	c.mouse.motion, c.mouse.position, c.mouse.events = pair{}, pair{}, 0
	c.sticks = sticks{held: c.sticks.held, next: never}
}

// Next returns when the controller next acts of itself.
func (c *Controller) Next() int64 { return min(c.out.next, c.selfTestEnd, c.sticks.next) }

// Run moves on to the given time, at which later calls happen.
func (c *Controller) Run(now int64) {
	for next := c.Next(); next <= now; next = c.Next() {
		c.now = next
		switch next {
		case c.out.next:
			c.out.step()
		case c.selfTestEnd:
			c.endSelfTest()
		default:
			c.sampleSticks()
		}
		c.report()
	}
	c.now = now
}

func (c *Controller) send(packet ...byte) bool { return c.out.add(c.now, packet) }
func (c *Controller) reply(packet ...byte)     { c.out.add(c.now+replyCycles, packet) }

// tap sends a key's down and up codes.
func (c *Controller) tap(scancode byte) bool { return c.send(scancode, scancode|keyUp) }

// report sends whatever has changed. What does not fit stays changed, and goes
// out once there is room, as with a controller that scans its keys.
func (c *Controller) report() {
	if c.selfTestEnd != never || c.sticks.monitoring() {
		return
	}
	if c.keysBehind {
		c.keysBehind = false
		for scancode := range c.keys {
			c.reportKey(byte(scancode))
		}
	}
	c.reportMouse()
	c.reportSticks()
}

// Key presses or releases the key with a scancode from 1 to 127.
func (c *Controller) Key(scancode byte, down bool) {
	if scancode == 0 || scancode >= keyUp {
		return
	}
	c.keys[scancode] = down
	if c.selfTestEnd != never || c.sticks.monitoring() {
		c.keysBehind = true
		return
	}
	c.reportKey(scancode)
}

func (c *Controller) reportKey(scancode byte) {
	down := c.keys[scancode]
	switch {
	case down == c.reportedKeys[scancode]:
	case c.send(keyCode(scancode, down)):
		c.reportedKeys[scancode] = down
	default:
		c.keysBehind = true
	}
}

func keyCode(scancode byte, down bool) byte {
	if down {
		return scancode
	}
	return scancode | keyUp
}

func (c *Controller) startSelfTest() {
	c.out.discard()
	c.restoreDefaults()
	c.selfTestEnd, c.duringSelfTest = c.now+selfTestCycles, c.duringSelfTest[:0]
}

func (c *Controller) endSelfTest() {
	c.selfTestEnd = never
	for scancode, down := range c.keys {
		if down || c.reportedKeys[scancode] {
			c.send(byte(scancode) | keyUp)
		}
	}
	c.reportedKeys, c.keysBehind = [128]bool{}, true
	c.send(reportReset)
	if len(c.duringSelfTest) == 1 { // More would have overrun its serial port.
		c.Receive(c.duringSelfTest[0])
	}
}
