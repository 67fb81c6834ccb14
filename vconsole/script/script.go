// Package script reads and plays input scripts, the ".play" files that
// docs/scripts.md describes. A recording, a test and a bug report are all this one
// text format:
//
//	cartridge academia
//	seed 7
//	30  tap Tab
//	40  tap Return
//	300 expect lane-3.png
//
// [Load] or [Parse] a script, make a console with its [Script.Options], and step the
// [Player] that [Play] returns.
package script

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
)

// The limits of a script.
const (
	MaxFrame  = 10_000_000 // more than a day and a half at 71 Hz
	MaxSize   = 64 << 20   // bytes
	MaxEvents = 4_000_000  // presses, releases and moves
)

const version = 1

// A Script is a parsed file.
type Script struct {
	Name      string // of its file, for messages
	Cartridge string // or ""
	Seed      uint64
	HasSeed   bool
	Border    bool              // its pictures include the border
	Saves     map[string][]byte // the whole disk that it starts with, or nil if it does not say
	Files     []File            // that the cartridge read when the script was recorded

	Events  []Event  // in the order of their frames
	Expects []Expect // likewise
	End     int      // the frame of "end", or else the last that anything happens in
}

// An Event takes effect at the start of its frame.
type Event struct {
	Frame  int
	Action Action
}

// A File is one that a cartridge has read.
type File struct {
	Name string // from the folder that holds what the cartridge was opened on
	Sum  [sha256.Size]byte
}

// An Expect names the file that a frame's picture should equal, or the writes to the
// sound chip in a span of frames.
type Expect struct {
	Frame int
	From  int    // the first frame of the span, or 0 for a picture
	File  string // from the script's folder, with forward slashes
	Line  int
}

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

// Mouse puts the pointer on a pixel of the screen.
type Mouse struct{ X, Y int }

// Button presses or releases a mouse button.
type Button struct {
	Button input.Buttons
	Down   bool
}

// Joystick sets all that is held on a port.
type Joystick struct {
	Port  int
	State input.Stick
}

// Cable plugs the link cable in, connects it or takes it out.
type Cable struct{ State vconsole.Cable }

// MIDI is bytes that arrive on the cable.
type MIDI struct{ Bytes string }

// Reset powers the console off and on.
type Reset struct{}

func (a Cable) Apply(c *vconsole.Console)    { c.SetCable(a.State) }
func (a MIDI) Apply(c *vconsole.Console)     { c.MIDIIn([]byte(a.Bytes)) }
func (Reset) Apply(c *vconsole.Console)      { c.Reset() }
func (a Key) Apply(c *vconsole.Console)      { c.Key(uint8(a.Key), a.Down) }
func (a Mouse) Apply(c *vconsole.Console)    { c.Mouse(a.X, a.Y) }
func (a Button) Apply(c *vconsole.Console)   { c.MouseButton(a.Button, a.Down) }
func (a Joystick) Apply(c *vconsole.Console) { c.Joystick(a.Port, a.State) }

func (a Key) String() string {
	if a.Down {
		return "down " + a.Key.String()
	}
	return "up " + a.Key.String()
}

var cableStates = []string{"none", "plugged", "connected"}

func (a Cable) String() string { return "cable " + cableStates[a.State] }
func (a MIDI) String() string  { return fmt.Sprintf("midi %X", a.Bytes) }
func (Reset) String() string   { return "reset" }

func (a Mouse) String() string { return fmt.Sprintf("mouse %d %d", a.X, a.Y) }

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

var stickParts = []struct {
	name string
	bit  input.Stick
}{
	{"up", input.StickUp}, {"down", input.StickDown}, {"left", input.StickLeft},
	{"right", input.StickRight}, {"fire", input.StickFire}, {"none", 0},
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

// Options returns those that the script's header asks for, with a disk of their own.
func (s *Script) Options() vconsole.Options {
	options := vconsole.Options{Seed: s.Seed, Border: s.Border}
	if s.Saves != nil {
		options.Disk = new(vconsole.MemoryDisk)
		for name, data := range s.Saves {
			options.Disk.Write(name, data) // the names were checked when they were read
		}
	}
	return options
}

// A Player is a console whose controls a script works.
type Player struct {
	*vconsole.Console
	events []Event
}

// Play joins a script, which may be nil, to a console that has run no frame yet.
func Play(s *Script, c *vconsole.Console) *Player {
	p := &Player{Console: c}
	if s != nil {
		p.events = s.Events
	}
	return p
}

// Step applies the next frame's events, and runs it.
func (p *Player) Step() error {
	for ; len(p.events) > 0 && p.events[0].Frame <= p.Frame()+1; p.events = p.events[1:] {
		p.events[0].Action.Apply(p.Console)
	}
	return p.Console.Step()
}
