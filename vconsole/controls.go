package vconsole

import "github.com/vconsole/vconsole/vconsole/internal/ikbd"

// The controls act between two frames. What the keyboard's controller makes of
// them reaches the cartridge at the speed of its serial line, about 15 bytes a frame.

// MouseButton is one of the mouse's two buttons.
type MouseButton uint8

// The mouse buttons. Each shares its wire with a joystick's fire button: the left
// with port 0's, the right with port 1's.
const (
	ButtonLeft  MouseButton = ikbd.ButtonLeft
	ButtonRight MouseButton = ikbd.ButtonRight
)

// Key presses or releases the key with an ST scancode.
func (c *Console) Key(scancode uint8, down bool) {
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

// MouseButton presses or releases a mouse button.
func (c *Console) MouseButton(button MouseButton, down bool) {
	c.runSerial()
	c.ikbd.Button(uint8(button&(ButtonLeft|ButtonRight)), down)
	c.replan()
}

// Joystick sets all that is held on port 0 or 1, in the IKBD's bits: 1 up, 2 down,
// 4 left, 8 right and 0x80 fire. Games use port 1.
func (c *Console) Joystick(port int, state uint8) {
	if port == 0 || port == 1 {
		c.runSerial()
		c.ikbd.Joystick(port, state)
		c.replan()
	}
}
