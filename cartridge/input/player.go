package input

// playerPort is where an ST has its first joystick, since the mouse is on port 0.
const playerPort = 1

var playerKeys = [...]struct {
	key  Key
	part Stick
}{
	{KeyUp, StickUp}, {KeyDown, StickDown}, {KeyLeft, StickLeft}, {KeyRight, StickRight}, {KeySpace, StickFire},
}

// PlayerDown reports whether a lone player holds any of some parts of a joystick: on
// joystick 1, or with the arrow keys and Space for fire.
func (d *Driver) PlayerDown(parts Stick) bool {
	return (d.Stick(playerPort)|keysAsStick(d.Down))&parts != 0
}

// PlayerPressed is like PlayerDown, but only for what went down in the last frame.
func (d *Driver) PlayerPressed(parts Stick) bool {
	return (d.StickPressed(playerPort)|keysAsStick(d.Pressed))&parts != 0
}

func keysAsStick(counts func(Key) bool) (parts Stick) {
	for _, k := range playerKeys {
		if counts(k.key) {
			parts |= k.part
		}
	}
	return parts
}
