package script

import (
	"github.com/vconsole/vconsole/internal/playfile"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/stagedisk"
)

// A DiskAction is something that happened to the disk when a script was recorded. It acts on
// the disk of [Script.Options] and on no other, so it never touches real saves.
type DiskAction interface {
	Action
	stage(*stagedisk.Disk)
}

func applyToDisk(a DiskAction, c *vconsole.Console) {
	if disk := stagedisk.Of(c); disk != nil {
		a.stage(disk)
	}
}

// Save gives a file new contents, as another window may.
type Save struct{ Name, Data string }

// The name was checked when it was read.
func (a Save) stage(d *stagedisk.Disk) { _ = d.Files.Write(a.Name, []byte(a.Data)) }

// Apply writes the file.
func (a Save) Apply(c *vconsole.Console) { applyToDisk(a, c) }

// String returns a text such as `save scores.txt "300\n"`.
func (a Save) String() string { return playfile.Save(a).String() }

// Erase takes a file away, if it is there.
type Erase struct{ Name string }

func (a Erase) stage(d *stagedisk.Disk) { _ = d.Files.Remove(a.Name) }

// Apply removes the file.
func (a Erase) Apply(c *vconsole.Console) { applyToDisk(a, c) }

// String returns a text such as "erase scores.txt".
func (a Erase) String() string { return playfile.Erase(a).String() }

// Fail makes one use of the disk in its frame fail.
type Fail struct {
	Op     string // It is read, write, remove or claim with a Name, and list or lock without.
	Name   string
	Reason string
	After  int // So many calls of the same kind go well first.
}

func (a Fail) stage(d *stagedisk.Disk) {
	d.Fail(stagedisk.Call{Op: stagedisk.Op(a.Op), Name: a.Name, Earlier: a.After}, a.Reason)
}

// Apply prepares the failure.
func (a Fail) Apply(c *vconsole.Console) { applyToDisk(a, c) }

// String returns a text such as `fail write scores.txt "the disk is full"`.
func (a Fail) String() string { return playfile.Fail(a).String() }

// Answer is for a question that the cartridge asks in private in its frame: see save.Privately.
type Answer struct{ Text string }

func (a Answer) stage(d *stagedisk.Disk) { d.Answer(a.Text) }

// Apply prepares the answer.
func (a Answer) Apply(c *vconsole.Console) { applyToDisk(a, c) }

// String returns a text such as `answer "true"`.
func (a Answer) String() string { return playfile.Answer(a).String() }
