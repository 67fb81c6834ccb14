package host

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
	"github.com/vconsole/vconsole/vconsole/script"
)

// controlState is all that the user holds at one moment.
type controlState struct {
	keys    [128]bool
	again   [128]bool // went up and down since the last reading
	buttons input.Buttons
	sticks  [2]input.Stick
	pointer image.Point
	menu    bool // a key or a button that asks for it
}

// hold adds what a key or a pad's button does. port is that of the pad's own joystick.
func (s *controlState) hold(a settings.Action, port int) {
	if a.Key != 0 {
		s.keys[a.Key] = true
	}
	if a.Second {
		port = 0
	}
	s.sticks[port] |= a.Stick
	s.menu = s.menu || a.Menu
}

// follow does to the state what an action does to a console.
func (s *controlState) follow(action script.Action) {
	switch a := action.(type) {
	case script.Key:
		s.keys[a.Key] = a.Down
	case script.Mouse:
		s.pointer = image.Pt(a.X, a.Y)
	case script.Button:
		if s.buttons &^= a.Button; a.Down {
			s.buttons |= a.Button
		}
	case script.Joystick:
		s.sticks[a.Port] = a.State
	case script.Reset:
		*s = controlState{}
	}
}

// changesTo yields the actions that lead from one state to another.
func (s *controlState) changesTo(next *controlState, add func(script.Action)) {
	if next.pointer != s.pointer {
		add(script.Mouse{X: next.pointer.X, Y: next.pointer.Y})
	}
	for _, k := range keyMap {
		if next.again[k.st] && s.keys[k.st] {
			s.keys[k.st], next.again[k.st] = false, false
			add(script.Key{Key: k.st})
		}
		if down := next.keys[k.st]; down != s.keys[k.st] {
			s.keys[k.st] = down
			add(script.Key{Key: k.st, Down: down})
		}
	}
	for _, b := range []input.Buttons{input.ButtonLeft, input.ButtonRight} {
		if (next.buttons^s.buttons)&b != 0 {
			add(script.Button{Button: b, Down: next.buttons&b != 0})
		}
	}
	for port, state := range next.sticks {
		if state != s.sticks[port] {
			add(script.Joystick{Port: port, State: state})
		}
	}
	*s = *next
}
