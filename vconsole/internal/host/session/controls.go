package session

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/script"
)

// Controls are all that the user holds at one moment.
type Controls struct {
	Keys    [128]bool
	Again   [128]bool // These keys went up and down since the last reading.
	Buttons input.Buttons
	Sticks  [2]input.Stick
	Pointer image.Point
}

// Hold passes on what the user holds now, unless a script has the controls.
func (s *Session) Hold(next Controls) {
	if !s.playingScript() && s.stopped == nil && s.replay == nil {
		s.controls.changeTo(next, s.waiting.add)
	}
}

// Pointer returns where the guest's pointer was last put.
func (s *Session) Pointer() image.Point { return s.controls.Pointer }

// follow does to the controls what an action does to a console.
func (c *Controls) follow(action script.Action) {
	switch a := action.(type) {
	case script.Key:
		c.Keys[a.Key] = a.Down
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

// keyOrder has the modifiers first, so that they are down before a key that is pressed with them.
var keyOrder = slices.Concat(
	slices.DeleteFunc(input.Keys(), func(k input.Key) bool { return !k.IsModifier() }),
	slices.DeleteFunc(input.Keys(), input.Key.IsModifier),
)

// changeTo makes the controls others, and gives add the actions that lead there.
func (c *Controls) changeTo(next Controls, add func(script.Action)) {
	if next.Pointer != c.Pointer {
		add(script.Mouse{X: next.Pointer.X, Y: next.Pointer.Y})
	}
	for _, key := range keyOrder {
		if next.Again[key] && c.Keys[key] {
			c.Keys[key] = false
			add(script.Key{Key: key})
		}
		if down := next.Keys[key]; down != c.Keys[key] {
			add(script.Key{Key: key, Down: down})
		}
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
