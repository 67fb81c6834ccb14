package script

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/playfile"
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
func (a Key) String() string { return playfile.Key(a).String() }

// Mouse puts the pointer on a pixel of the screen.
type Mouse struct{ X, Y int }

// Apply calls [vconsole.Console.Mouse].
func (a Mouse) Apply(c *vconsole.Console) { c.Mouse(a.X, a.Y) }

// String returns a text such as "mouse 160 100".
func (a Mouse) String() string { return playfile.Mouse(a).String() }

// Button presses or releases a mouse button.
type Button struct {
	Button input.Buttons
	Down   bool
}

// Apply calls [vconsole.Console.MouseButton].
func (a Button) Apply(c *vconsole.Console) { c.MouseButton(a.Button, a.Down) }

// String returns a text such as "press left".
func (a Button) String() string { return playfile.Button(a).String() }

// Joystick sets all that is held on a port.
type Joystick struct {
	Port  int
	State input.Stick
}

// Apply calls [vconsole.Console.Joystick].
func (a Joystick) Apply(c *vconsole.Console) { c.Joystick(a.Port, a.State) }

// String returns a text such as "joy 1 up+fire".
func (a Joystick) String() string { return playfile.Joystick(a).String() }

// Cable plugs the link cable in, connects it or takes it out.
type Cable struct{ State vconsole.Cable }

// Apply calls [vconsole.Console.SetCable].
func (a Cable) Apply(c *vconsole.Console) { c.SetCable(a.State) }

// String returns a text such as "cable connected".
func (a Cable) String() string { return playfile.Cable{State: int(a.State)}.String() }

// MIDI is bytes that arrive on the cable.
type MIDI struct{ Bytes string }

// Apply calls [vconsole.Console.MIDIIn].
func (a MIDI) Apply(c *vconsole.Console) { c.MIDIIn([]byte(a.Bytes)) }

// String returns a text such as "midi 90407F".
func (a MIDI) String() string { return playfile.MIDI(a).String() }

// Reset powers the console off and on.
type Reset struct{}

// Apply calls [vconsole.Console.Reset].
func (Reset) Apply(c *vconsole.Console) { c.Reset() }

// String returns "reset".
func (Reset) String() string { return playfile.Reset{}.String() }
