package script

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/diskname"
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
func (a Save) String() string { return fmt.Sprintf("save %s %q", quote(a.Name), a.Data) }

// Erase takes a file away, if it is there.
type Erase struct{ Name string }

func (a Erase) stage(d *stagedisk.Disk) { _ = d.Files.Remove(a.Name) }

// Apply removes the file.
func (a Erase) Apply(c *vconsole.Console) { applyToDisk(a, c) }

// String returns a text such as "erase scores.txt".
func (a Erase) String() string { return "erase " + quote(a.Name) }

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
func (a Fail) String() string {
	text := "fail " + a.Op
	if a.Name != "" {
		text += " " + quote(a.Name)
	}
	text += fmt.Sprintf(" %q", a.Reason)
	if a.After > 0 {
		text += fmt.Sprint(" after ", a.After)
	}
	return text
}

// Answer is for a question that the cartridge asks in private in its frame: see save.Privately.
type Answer struct{ Text string }

func (a Answer) stage(d *stagedisk.Disk) { d.Answer(a.Text) }

// Apply prepares the answer.
func (a Answer) Apply(c *vconsole.Console) { applyToDisk(a, c) }

// String returns a text such as `answer "true"`.
func (a Answer) String() string { return fmt.Sprintf("answer %q", a.Text) }

var diskVerbs = []string{"save", "erase", "fail", "answer"}

func (p *parser) parseDiskEvent(verb string) error {
	if p.script.Saves == nil {
		return fmt.Errorf(`%s needs a disk of the script's own; add the line "disk" at the top`, verb)
	}
	switch verb {
	case "save":
		name, err := p.saveName()
		data, dataErr := p.text("its contents")
		p.add(p.frame, Save{name, data})
		return cmp.Or(err, dataErr)
	case "erase":
		name, err := p.saveName()
		p.add(p.frame, Erase{name})
		return err
	case "answer":
		text, err := p.text("an answer")
		p.add(p.frame, Answer{text})
		return err
	}
	return p.parseFail()
}

func (p *parser) saveName() (string, error) {
	name, err := p.text("the name of a save")
	return name, cmp.Or(err, diskname.Check(name))
}

func (p *parser) parseFail() (err error) {
	a := Fail{Op: strings.ToLower(p.word())}
	switch stagedisk.Op(a.Op) {
	case stagedisk.Read, stagedisk.Write, stagedisk.Remove, stagedisk.Claim:
		a.Name, err = p.saveName()
	case stagedisk.List, stagedisk.Lock:
	default:
		err = unexpected(a.Op, "read, write, remove, claim, list or lock")
	}
	if err != nil {
		return err
	}
	a.Reason, err = p.text("a reason")
	if err != nil {
		return err
	}
	if word := p.word(); strings.EqualFold(word, "after") {
		a.After, err = p.number("a count of calls", 0, MaxEvents)
	} else if word != "" {
		err = unexpected(word, "after and a count of calls")
	}
	p.add(p.frame, a)
	return err
}
