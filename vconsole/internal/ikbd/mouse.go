package ikbd

// Buttons, as bits of a relative report.
const (
	ButtonRight = 1
	ButtonLeft  = 2
)

// Bits of the button action.
const (
	reportOnPress   = 1
	reportOnRelease = 2
	buttonsAreKeys  = 4
)

type pair struct{ x, y int }

type mouseMode uint8

const (
	mouseRelative mouseMode = iota
	mouseAbsolute
	mouseKeys
)

type mouseSettings struct {
	mode         mouseMode
	off          bool
	originBottom bool
	buttonAction byte
	threshold    pair
	scale        pair
	limit        pair
	keyStep      pair
}

type mouse struct {
	settings mouseSettings

	pointer        pair // The host's pointer is here.
	held, reported byte // These are sets of buttons.
	motion         pair // This much motion has not been reported yet.
	position       pair
	events         byte // These presses and releases came since the position was last asked for.
}

func (c *Controller) setMouseMode(mode mouseMode) {
	c.mouse.settings.mode, c.mouse.settings.off, c.mouse.motion = mode, false, pair{}
	c.sticks.hasPort0 = false
	if c.sticks.monitoring() {
		c.sticks.mode, c.sticks.next = cmdStickEvents, never
	}
}

func (c *Controller) mouseOn() bool { return !c.mouse.settings.off && !c.sticks.hasPort0 }

// Button presses or releases ButtonLeft or ButtonRight.
func (c *Controller) Button(button byte, down bool) {
	c.mouse.held = c.mouse.held&^button | choose(down, button, 0)
	c.report()
}

// buttons returns the two wires that the mouse shares with the joysticks' fire.
func (c *Controller) buttons() byte {
	return c.mouse.held |
		choose(c.sticks.held[0]&stickFire != 0, ButtonLeft, 0) |
		choose(c.sticks.held[1]&stickFire != 0, ButtonRight, 0)
}

// Move rolls the mouse by so many counts to the right and toward the user.
func (c *Controller) Move(dx, dy int) {
	if !c.mouseOn() {
		return
	}
	m, s := &c.mouse, &c.mouse.settings
	if s.originBottom && s.mode != mouseKeys {
		dy = -dy
	}
	if s.mode == mouseAbsolute {
		m.place(m.position.x+dx*s.scale.x, m.position.y+dy*s.scale.y)
		return
	}
	m.motion = pair{m.motion.x + dx, m.motion.y + dy}
	c.report()
}

// Point follows the host's pointer. In absolute mode the position jumps to it;
// in the others the mouse rolls as far as the pointer moved.
func (c *Controller) Point(x, y int) {
	m, s := &c.mouse, &c.mouse.settings
	from := m.pointer
	m.pointer = pair{x, y}
	if s.mode != mouseAbsolute {
		c.Move(x-from.x, y-from.y)
		m.position = pair{max(x, 0), max(y, 0)} // The cartridge may be about to change mode.
		return
	}
	if s.originBottom {
		y = s.limit.y - y
	}
	m.place(x, y)
}

func (m *mouse) place(x, y int) {
	m.position = pair{max(0, min(x, m.settings.limit.x)), max(0, min(y, m.settings.limit.y))}
}

func (m *mouse) absolutePacket(events byte) [6]byte {
	p := m.position
	return [6]byte{reportAbsolute, events, byte(p.x >> 8), byte(p.x), byte(p.y >> 8), byte(p.y)}
}

func (c *Controller) reportMouse() {
	m, s := &c.mouse, &c.mouse.settings
	if !c.mouseOn() {
		m.reported = c.buttons()
		return
	}
	c.reportButton(ButtonLeft)
	c.reportButton(ButtonRight)

	// Motion adds up while the line is busy.
	if !c.out.idle() || m.motion == (pair{}) {
		return
	}
	switch s.mode {
	case mouseRelative:
		if abs(m.motion.x) >= s.threshold.x || abs(m.motion.y) >= s.threshold.y {
			c.sendMotion(m.reported)
		}
	case mouseKeys:
		c.tapArrow(&m.motion.x, s.keyStep.x, keyArrowLeft, keyArrowRight)
		c.tapArrow(&m.motion.y, s.keyStep.y, keyArrowUp, keyArrowDown)
	}
}

func (c *Controller) reportButton(button byte) {
	m, s := &c.mouse, &c.mouse.settings
	down := c.buttons()&button != 0
	if down == (m.reported&button != 0) {
		return
	}
	event := choose(down, 1, 2) << choose(button == ButtonLeft, 2, 0)
	sent := true
	switch {
	case s.mode == mouseKeys || s.buttonAction&buttonsAreKeys != 0:
		sent = c.send(keyCode(choose(button == ButtonLeft, keyLeftButton, keyRightButton), down))
	case s.mode == mouseRelative:
		sent = c.sendMotion(m.reported ^ button)
	case s.buttonAction&choose(down, reportOnPress, reportOnRelease) != 0:
		packet := m.absolutePacket(event)
		sent = c.send(packet[:]...)
	}
	if sent {
		m.reported ^= button
		if s.mode == mouseAbsolute {
			m.events |= event
		}
	}
}

// sendMotion sends as much of the motion as one packet holds.
func (c *Controller) sendMotion(buttons byte) bool {
	m := &c.mouse
	dx, dy := max(-128, min(m.motion.x, 127)), max(-128, min(m.motion.y, 127))
	if !c.send(reportRelative|buttons, byte(dx), byte(dy)) {
		return false
	}
	m.motion = pair{m.motion.x - dx, m.motion.y - dy}
	return true
}

func (c *Controller) tapArrow(motion *int, step int, less, more byte) {
	step = max(step, 1)
	switch {
	case *motion >= step && c.tap(more):
		*motion -= step
	case *motion <= -step && c.tap(less):
		*motion += step
	}
}

func abs(n int) int { return max(n, -n) }
