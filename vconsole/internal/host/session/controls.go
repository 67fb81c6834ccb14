package session

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/script"
)

// Controls are all that the user holds at one moment.
type Controls struct {
	Keys    [128]bool
	Buttons input.Buttons
	Sticks  [2]input.Stick
	Pointer image.Point
}

// Hold passes on what the user holds now, and the keys that have just gone down, in their order.
func (s *Session) Hold(next Controls, presses ...Press) {
	if s.takesControls() {
		s.controls.changeTo(next, presses, s.waiting.add)
	}
}

func (s *Session) takesControls() bool {
	return !s.playingScript() && s.stopped == nil && s.replay == nil
}

// Pointer returns where the guest's pointer was last put.
func (s *Session) Pointer() image.Point { return s.controls.Pointer }

// follow does to the controls what an action does to a console.
func (c *Controls) follow(action script.Action) {
	switch a := action.(type) {
	case script.Key:
		c.Keys[a.Key] = a.Down
	case script.Typed:
		c.Keys[a.Key] = true
	case script.Mouse:
		c.Pointer = image.Pt(a.X, a.Y)
	case script.Button:
		c.Buttons &^= a.Button
		if a.Down {
			c.Buttons |= a.Button
		}
	case script.Joystick:
		c.Sticks[a.Port] = a.State
	case script.Reset:
		*c = Controls{}
	}
}

var allKeys = input.Keys()

// changeTo makes the controls others, and gives add the actions that lead there.
func (c *Controls) changeTo(next Controls, presses []Press, add func(script.Action)) {
	if next.Pointer != c.Pointer {
		add(script.Mouse{X: next.Pointer.X, Y: next.Pointer.Y})
	}
	set := func(key input.Key, down bool) {
		if down != c.Keys[key] {
			c.Keys[key] = down
			add(script.Key{Key: key, Down: down})
		}
	}
	// The modifiers come first, so that they are down before a key that is pressed with them.
	for _, key := range allKeys {
		if key.IsModifier() {
			set(key, next.Keys[key])
		}
	}
	for _, press := range presses {
		set(press.Key, false)
		c.Keys[press.Key] = true
		add(press.action())
	}
	for _, key := range allKeys {
		set(key, next.Keys[key])
	}
	for _, b := range []input.Buttons{input.ButtonLeft, input.ButtonRight} {
		if (next.Buttons^c.Buttons)&b != 0 {
			add(script.Button{Button: b, Down: next.Buttons&b != 0})
		}
	}
	for port, state := range next.Sticks {
		if state != c.Sticks[port] {
			add(script.Joystick{Port: port, State: state})
		}
	}
	*c = next
}
