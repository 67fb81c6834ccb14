// Package script reads and plays input scripts, the ".play" files that
// docs/scripts.md describes. A recording, a test and a bug report are all this one
// text format:
//
//	cartridge academia
//	seed 7
//	30  tap Tab
//	40  tap Return
//	300 expect lane-3.png
//	300 expect score = 70
//
// [Load] or [Parse] a script, make a console with its [Script.Options], and step the
// [Player] that [Play] returns.
package script

import (
	"crypto/sha256"

	"github.com/vconsole/vconsole/internal/playfile"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/stagedisk"
)

// The limits of a script.
const (
	MaxFrame  = playfile.MaxFrame  // 10 million frames are more than a day and a half at 71 Hz.
	MaxSize   = playfile.MaxSize   // It is 64 MiB.
	MaxEvents = playfile.MaxEvents // It is 4 million presses, releases and moves.
)

// A Script is a parsed file.
type Script struct {
	Name      string // Messages call the script's file by this name.
	Cartridge string // It is empty if the header names none.
	Seed      uint64
	HasSeed   bool              // The header gives a seed.
	Border    bool              // The pictures include the border.
	Saves     map[string][]byte // This is the whole disk at the start, or nil if the script does not say.
	Files     []File            // The cartridge read these when the script was recorded.

	Events  []Event  // They are in the order of their frames.
	Expects []Expect // They are in the order of their frames.
	End     int      // This is the frame of "end", or else the last in which anything happens.
}

// An Event takes effect at the start of its frame. Frame 0 is Boot.
type Event struct {
	Frame  int
	Action Action
}

// A File is one that a cartridge has read.
type File struct {
	Name string // The path starts from the folder that holds what the cartridge was opened on.
	Sum  [sha256.Size]byte
}

// An Expect names the file that a frame's picture should equal, or the writes to the
// sound chip in a span of frames. One with no File is about a value that the cartridge offers.
type Expect struct {
	Frame int
	From  int    // This is the first frame of a sound's span, or 0 for a picture.
	File  string // The path starts from the script's folder, and has forward slashes.
	Line  int    // Messages name this line of the script.
	Value Condition
}

// A Condition is such as "score = 70". Its fields are the value's Name, an Op that is one
// of = != < <= > >=, and Want, the cartridge.Value on the right.
type Condition = playfile.Condition

// Options returns those that the script's header asks for, with a disk of their own.
func (s *Script) Options() vconsole.Options {
	options := vconsole.Options{Seed: s.Seed, Border: s.Border}
	if s.Saves == nil {
		return options
	}
	disk := new(stagedisk.Disk)
	for name, data := range s.Saves {
		disk.Files.Write(name, data) // The names were checked when they were read.
	}
	for _, e := range s.Events[:s.bootEvents()] {
		if a, ok := e.Action.(DiskAction); ok {
			a.stage(disk)
		}
	}
	options.Disk = disk
	return options
}

// bootEvents counts the events of frame 0.
func (s *Script) bootEvents() (n int) {
	for n < len(s.Events) && s.Events[n].Frame == 0 {
		if _, ofDisk := s.Events[n].Action.(DiskAction); !ofDisk {
			break
		}
		n++
	}
	return n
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
		p.events = s.Events[s.bootEvents():]
	}
	return p
}

// Step applies the next frame's events, and runs it.
func (p *Player) Step() error {
	if disk := stagedisk.Of(p.Console); disk != nil {
		disk.NextFrame()
	}
	for ; len(p.events) > 0 && p.events[0].Frame <= p.Frame()+1; p.events = p.events[1:] {
		p.events[0].Action.Apply(p.Console)
	}
	return p.Console.Step()
}
