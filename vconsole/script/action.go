package script

import (
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
)

// An Action is one change of the controls. Its String is its form in a script.
type Action interface {
	Apply(*vconsole.Console)
	fmt.Stringer
}

// Key presses or releases a key.
type Key struct {
	Key  input.Key
	Down bool
}

// Apply calls [vconsole.Console.Key].
func (a Key) Apply(c *vconsole.Console) { c.Key(uint8(a.Key), a.Down) }

// String returns a text such as "down Space".
func (a Key) String() string {
	if a.Down {
		return "down " + a.Key.String()
	}
	return "up " + a.Key.String()
}

// Mouse puts the pointer on a pixel of the screen.
type Mouse struct{ X, Y int }

// Apply calls [vconsole.Console.Mouse].
func (a Mouse) Apply(c *vconsole.Console) { c.Mouse(a.X, a.Y) }

// String returns a text such as "mouse 160 100".
func (a Mouse) String() string { return fmt.Sprintf("mouse %d %d", a.X, a.Y) }

// Button presses or releases a mouse button.
type Button struct {
	Button input.Buttons
	Down   bool
}

// Apply calls [vconsole.Console.MouseButton].
func (a Button) Apply(c *vconsole.Console) { c.MouseButton(a.Button, a.Down) }

// String returns a text such as "press left".
func (a Button) String() string {
	verb, button := "release", "right"
	if a.Down {
		verb = "press"
	}
	if a.Button == input.ButtonLeft {
		button = "left"
	}
	return verb + " " + button
}

// Joystick sets all that is held on a port.
type Joystick struct {
	Port  int
	State input.Stick
}

var stickParts = []struct {
	name string
	bit  input.Stick
}{
	{"up", input.StickUp}, {"down", input.StickDown}, {"left", input.StickLeft},
	{"right", input.StickRight}, {"fire", input.StickFire}, {"none", 0},
}

// Apply calls [vconsole.Console.Joystick].
func (a Joystick) Apply(c *vconsole.Console) { c.Joystick(a.Port, a.State) }

// String returns a text such as "joy 1 up+fire".
func (a Joystick) String() string {
	var held []string
	for _, part := range stickParts {
		if a.State&part.bit != 0 {
			held = append(held, part.name)
		}
	}
	if held == nil {
		held = []string{"none"}
	}
	return fmt.Sprintf("joy %d %s", a.Port, strings.Join(held, "+"))
}

// Cable plugs the link cable in, connects it or takes it out.
type Cable struct{ State vconsole.Cable }

var cableStates = []string{"none", "plugged", "connected"}

// Apply calls [vconsole.Console.SetCable].
func (a Cable) Apply(c *vconsole.Console) { c.SetCable(a.State) }

// String returns a text such as "cable connected".
func (a Cable) String() string { return "cable " + cableStates[a.State] }

// MIDI is bytes that arrive on the cable.
type MIDI struct{ Bytes string }

// Apply calls [vconsole.Console.MIDIIn].
func (a MIDI) Apply(c *vconsole.Console) { c.MIDIIn([]byte(a.Bytes)) }

// String returns a text such as "midi 90407F".
func (a MIDI) String() string { return fmt.Sprintf("midi %X", a.Bytes) }

// Reset powers the console off and on.
type Reset struct{}

// Apply calls [vconsole.Console.Reset].
func (Reset) Apply(c *vconsole.Console) { c.Reset() }

// String returns "reset".
func (Reset) String() string { return "reset" }
