// Package cartridge is the contract between a game and the console: an Atari ST
// with Go where the 68000 was.
//
// A cartridge sets registers and installs interrupt handlers in Boot, then
// returns. From then on the console calls the handlers, which write screen
// memory and registers through the [Bus]. The packages below this one (gfx,
// input, music, ui and save) do that for the usual needs of a game.
//
// To start, run "vconsole new DIR", which makes a small game to change, or follow
// docs/tutorial.md. A [Cartridge] and its Bus are all that a game needs from here; the
// other interfaces are optional, and the constants are for going to the chips directly.
//
// Emulated time passes only as follows, in cycles of the 8 MHz CPU:
//
//	Go code, and any work on RAM                        0
//	a register access, which takes effect first         4
//	from an interrupt's request to its handler          60
//	Wait(n)                                             n
//
// A cartridge must give the same frames for the same seed, disk and input. So it
// uses no goroutines, map order, floating point, wall clock or mutable
// package-level state in its rules.
package cartridge

import (
	"errors"
	"io/fs"
)

// A Cartridge holds no game state: each Boot makes its own. Reset, rewind and
// parallel tests just boot again.
type Cartridge interface {
	Info() Info
	// Boot runs at power-on: set the registers, install the handlers, return.
	Boot(Bus) error
}

// Info describes a cartridge.
type Info struct {
	Name    string // The command line and the save folder go by this.
	Title   string
	Monitor Monitor // The console starts with this one.
}

// Monitor is the kind of screen that the console starts with. From then on the
// monitor follows the shifter's resolution.
type Monitor uint8

// The ST's two monitors.
const (
	Colour Monitor = iota // low and medium resolution, at 50 or 60 Hz
	Mono                  // high resolution, at 71 Hz
)

// An Opener is a cartridge that plays users' files.
type Opener interface {
	// Open returns a cartridge for a file or folder, ErrNotMine, or all that is
	// wrong with it.
	Open(fsys fs.FS, name string) (Cartridge, error)
}

// ErrNotMine is an Opener's answer to a kind of file that it does not play.
var ErrNotMine = errors.New("not a file for this cartridge")

// A Checker is a cartridge that an Opener has made, and that can say what it holds.
type Checker interface {
	// Check describes the file, or each file of the folder, in lines for people to
	// read. Its error lists those that cannot be played.
	Check() (description string, err error)
}

// A Warner is a cartridge that an Opener has made from a file that plays, but perhaps not
// as its author meant.
type Warner interface {
	// Warnings lists the doubtful places, or returns nil.
	Warnings() error
}

// A Collection is a cartridge with several games, each of which can be started
// directly as NAME:ENTRY.
type Collection interface {
	Entries() []string
	// Entry returns a cartridge that starts at one of them, or nil.
	Entry(name string) Cartridge
}

// A Resumer is a cartridge that an Opener has made, and that keeps the player's place
// while its files are being edited.
type Resumer interface {
	// Resumed returns a cartridge that starts about where the last one with the same
	// disk had got to.
	Resumed() Cartridge
}

// A BorderUser is a cartridge whose window should show the border unless the user
// says otherwise.
type BorderUser interface {
	WantsBorder() bool
}

// Bus is all that a cartridge sees of the machine.
//
// Addresses have 24 bits; the top byte is ignored. An address with nothing behind
// it, or a word at an odd address, is a bus error and stops the console. So does
// a panic, and so does Boot or a handler that uses more than a frame's time.
type Bus interface {
	RAM() []byte // 1 MiB from address 0; words are big-endian
	Read8(addr uint32) uint8
	Read16(addr uint32) uint16
	Write8(addr uint32, v uint8)
	Write16(addr uint32, v uint16)
	// Handle installs fn for an interrupt; nil removes it. The MFP's own enable
	// and mask registers still apply.
	Handle(irq Interrupt, fn func())
	// Wait lets CPU cycles pass. Interrupts of a higher level run meanwhile, and
	// their time counts.
	Wait(cycles int)
	// Beam returns the scan line and the cycle within it, both from 0.
	Beam() (line, cycle int)
	Seed() uint64 // the only source of chance
	Disk() Disk
	// PowerOff ends the cartridge: no handler starts after it.
	PowerOff()
}

// Interrupt names a source of interrupts. They are taken between handlers and
// inside Wait, nowhere else, and never during Boot.
type Interrupt uint8

// The interrupts. The MFP's five share level 6, and rank among themselves as
// Timer A, Timer B, ACIA, Timer C, Timer D.
const (
	VBL    Interrupt = iota // level 4: the start of a frame
	HBL                     // level 2: the end of every scan line
	TimerA                  // often plays samples
	TimerB                  // can count displayed lines
	TimerC
	TimerD
	ACIA // the keyboard or the MIDI port has a byte, or room for one
)
