package playfile

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
)

// An Action is one of the types in this file. Its String is its form in a script.
type Action interface{ String() string }

// Key presses or releases a key.
type Key struct {
	Key  input.Key
	Down bool
}

func (a Key) String() string {
	if a.Down {
		return "down " + a.Key.String()
	}
	return "up " + a.Key.String()
}

// Mouse puts the pointer on a pixel of the screen.
type Mouse struct{ X, Y int }

func (a Mouse) String() string { return fmt.Sprintf("mouse %d %d", a.X, a.Y) }

// Button presses or releases a mouse button.
type Button struct {
	Button input.Buttons
	Down   bool
}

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

var stickParts = []struct {
	name string
	bit  input.Stick
}{
	{"up", input.StickUp}, {"down", input.StickDown}, {"left", input.StickLeft},
	{"right", input.StickRight}, {"fire", input.StickFire}, {"none", 0},
}

// Cable sets the state of the link cable, numbered as in package vconsole.
type Cable struct{ State int }

func (a Cable) String() string { return "cable " + cableStates[a.State] }

var cableStates = []string{"none", "plugged", "connected", "impossible"}

// MIDI is bytes that arrive on the cable.
type MIDI struct{ Bytes string }

func (a MIDI) String() string { return fmt.Sprintf("midi %X", a.Bytes) }

// Reset powers the console off and on.
type Reset struct{}

func (Reset) String() string { return "reset" }

// Save gives a file new contents.
type Save struct{ Name, Data string }

func (a Save) String() string { return fmt.Sprintf("save %s %q", Quote(a.Name), a.Data) }

// Erase takes a file away.
type Erase struct{ Name string }

func (a Erase) String() string { return "erase " + Quote(a.Name) }

// Fail makes one use of the disk fail, after some of the same kind have gone well.
type Fail struct {
	Op, Name, Reason string
	After            int
}

func (a Fail) String() string {
	text := "fail " + a.Op
	if a.Name != "" {
		text += " " + Quote(a.Name)
	}
	text += fmt.Sprintf(" %q", a.Reason)
	if a.After > 0 {
		text += fmt.Sprint(" after ", a.After)
	}
	return text
}

// Answer is for a question that the cartridge asks in private.
type Answer struct{ Text string }

func (a Answer) String() string { return fmt.Sprintf("answer %q", a.Text) }

// Quote returns a text as a script writes it: a plain word as it is, and any other in quotes.
func Quote(text string) string {
	if quoted := strconv.Quote(text); text == "" || len(quoted) != len(text)+2 || strings.ContainsAny(text, " #") {
		return quoted
	}
	return text
}
