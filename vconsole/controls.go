package vconsole

import "github.com/vconsole/vconsole/cartridge/input"

// The controls act between two frames. What the keyboard's controller makes of
// them reaches the cartridge at the speed of its serial line, about 15 bytes a frame.

// Key presses or releases the key with an ST scancode.
func (c *Console) Key(scancode uint8, down bool) {
	if down {
		c.desk.chars[scancode&0x7F] = typedChar{}
	}
	c.runSerial()
	c.ikbd.Key(scancode, down)
	c.replan()
}

// Mouse puts the pointer on a pixel of the screen, whose corner is 0, 0 with or
// without the border. A cartridge that reads the mouse in relative mode sees it
// roll as far as the pointer moved.
func (c *Console) Mouse(x, y int) {
	c.runSerial()
	c.ikbd.Point(x, y)
	c.replan()
}

// RollMouse moves the mouse by raw counts, to the right and toward the user.
func (c *Console) RollMouse(dx, dy int) {
	c.runSerial()
	c.ikbd.Move(dx, dy)
	c.replan()
}

// MouseButton presses or releases a mouse button. Each shares its wire with a joystick's
// fire button: the left with port 0's, the right with port 1's.
func (c *Console) MouseButton(button input.Buttons, down bool) {
	c.runSerial()
	c.ikbd.Button(uint8(button&(input.ButtonLeft|input.ButtonRight)), down)
	c.replan()
}

// Joystick sets all that is held on port 0 or 1. Games use port 1.
func (c *Console) Joystick(port int, state input.Stick) {
	if port == 0 || port == 1 {
		c.runSerial()
		c.ikbd.Joystick(port, uint8(state))
		c.replan()
	}
}
