// Package playfile reads the text of a ".play" script, which docs/scripts.md describes.
//
// It knows nothing of the machine, so a cartridge can use it too. Package script plays
// what it reads on a console, and the platform engine plays it as a game's clip.
package playfile

import "crypto/sha256"

// The limits of a script.
const (
	MaxFrame  = 10_000_000
	MaxSize   = 64 << 20
	MaxEvents = 4_000_000
	MaxMIDI   = 1024 // The console's cable holds this many bytes.
)

// Version is the newest that can be read. Version 2 adds keyboards, the events of the disk, and values.
const Version = 2

// A Script is a parsed file. Its fields mean what those of script.Script do.
type Script struct {
	Cartridge string
	Seed      uint64
	HasSeed   bool
	Border    bool
	Saves     map[string][]byte
	Files     []File

	Events  []Event
	Expects []Expect
	End     int
}

// An Event takes effect at the start of its frame. A line such as a tap makes several.
type Event struct {
	Frame  int
	Line   int
	Action Action
}

// A File is one that a cartridge has read.
type File struct {
	Name string
	Sum  [sha256.Size]byte
}

// An Expect names the file that a picture or a sound should equal, or has a condition.
type Expect struct {
	Frame int
	From  int
	File  string
	Line  int
	Value Condition
}
