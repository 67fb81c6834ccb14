package input

import "slices"

// A Control is one thing that a player can do, with the keys and the part of a joystick that do it.
//
//	var jump = input.Bind(input.StickFire, input.KeySpace, input.KeyZ)
//
//	if jump.Pressed(in) { … }
type Control struct {
	Keys   []Key
	Stick  Stick
	Second bool // The joystick is the second player's, on port 0: see [Driver.UsePort0].
}

// Bind returns a control of the first player. With a stick of 0, only the keys work it.
func Bind(stick Stick, keys ...Key) Control { return Control{Keys: keys, Stick: stick} }

func (c Control) port() int {
	if c.Second {
		return 0
	}
	return playerPort
}

// Down reports whether the control is held, or was tapped within the last frame.
func (c Control) Down(in *Driver) bool {
	return in.Stick(c.port())&c.Stick != 0 || slices.ContainsFunc(c.Keys, in.Down)
}

// Pressed reports whether the control went down in the last frame.
func (c Control) Pressed(in *Driver) bool {
	return in.StickPressed(c.port())&c.Stick != 0 || slices.ContainsFunc(c.Keys, in.Pressed)
}

// Controls is a table of up to 32. Its answers have a bit for each, with the first as bit 0. So
// a game's rules can take a frame's input as one number, and know nothing of keys.
type Controls []Control

// Down returns those that are held, or were tapped within the last frame.
func (table Controls) Down(in *Driver) uint32 { return table.where(in, Control.Down) }

// Pressed returns those that went down in the last frame.
func (table Controls) Pressed(in *Driver) uint32 { return table.where(in, Control.Pressed) }

func (table Controls) where(in *Driver, holds func(Control, *Driver) bool) (bits uint32) {
	for i, control := range table {
		if holds(control, in) {
			bits |= 1 << i
		}
	}
	return bits
}
