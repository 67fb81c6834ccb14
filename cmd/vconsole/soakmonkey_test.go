//go:build system

package main

import (
	"image"
	"math/rand/v2"
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A monkey works the controls at random. It never looks at the screen, so all that it
// will do is a script before the console starts.
type monkey struct {
	*rand.Rand
	screen     image.Point
	favourites []input.Key // Most presses are of these keys.
	strayOneIn int         // One press in so many is of any key.
}

// The monkey starts nothing in the last frames of each period, so that what then moves
// on the screen is the game's own doing.
const (
	monkeyPeriod = 100
	monkeyRest   = 10
)

// extend adds so many frames of play to a script.
func (m monkey) extend(s *script.Script, frames int) {
	start := s.End + 1
	s.End += frames
	add := func(frame int, action script.Action) {
		if late := frame%monkeyPeriod - (monkeyPeriod - monkeyRest); late >= 0 {
			frame += monkeyRest - late
		}
		s.Events = append(s.Events, script.Event{Frame: frame, Action: action})
	}
	for frame := start; frame <= s.End; frame += m.IntN(12) {
		released := frame + m.IntN(1+m.IntN(60))
		switch m.IntN(8) {
		case 0:
			add(frame, m.pointer())
		case 1:
			button := [...]input.Buttons{input.ButtonLeft, input.ButtonLeft, input.ButtonRight}[m.IntN(3)]
			add(frame, m.pointer())
			add(frame+1, script.Button{Button: button, Down: true})
			add(released+1, script.Button{Button: button})
		case 2, 3:
			// A worn stick can close opposite contacts at once.
			const all = input.StickUp | input.StickDown | input.StickLeft | input.StickRight | input.StickFire
			port := m.IntN(2)
			add(frame, script.Joystick{Port: port, State: input.Stick(m.Uint32()&m.Uint32()) & all})
			add(released, script.Joystick{Port: port})
		default:
			key := m.key()
			add(frame, script.Key{Key: key, Down: true})
			add(released, script.Key{Key: key})
		}
	}
	slices.SortStableFunc(s.Events, func(a, b script.Event) int { return a.Frame - b.Frame })
}

func (m monkey) pointer() script.Mouse {
	return script.Mouse{X: m.IntN(m.screen.X), Y: m.IntN(m.screen.Y)}
}

func (m monkey) key() input.Key {
	keys := m.favourites
	if m.IntN(m.strayOneIn) == 0 {
		keys = input.Keys()
	}
	return keys[m.IntN(len(keys))]
}
