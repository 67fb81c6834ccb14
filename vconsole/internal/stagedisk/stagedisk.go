// Package stagedisk is the disk of a console that plays a script. It is in memory, and the
// script stages on it what a real disk once did by itself: another window's write, a failure,
// the answer to a private question.
package stagedisk

import (
	"cmp"
	"errors"
	"io/fs"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/vconsole"
)

// An Op is one of a disk's methods, by its word in a script.
type Op string

// The operations. List and Lock take no name.
const (
	Read   Op = "read"
	Write  Op = "write"
	Remove Op = "remove"
	List   Op = "list"
	Lock   Op = "lock"
	Claim  Op = "claim"
)

// A Call is one use of the disk within a frame.
type Call struct {
	Op      Op
	Name    string
	Earlier int // How many like it the frame has had.
}

// A Disk is a cartridge.SharedDisk and a cartridge.RecordedDisk. Its zero value is empty and ready.
type Disk struct {
	Files vconsole.MemoryDisk

	// These last for one frame.
	calls    map[Call]int
	failures map[Call]string
	answers  []string
}

// Of returns a console's Disk, or nil if it has another kind.
func Of(c *vconsole.Console) *Disk {
	if d, ok := c.Disk().(interface{ stage() *Disk }); ok {
		return d.stage()
	}
	return nil
}

func (d *Disk) stage() *Disk { return d }

// NextFrame forgets the failures and answers of the last one.
func (d *Disk) NextFrame() {
	clear(d.calls)
	clear(d.failures)
	d.answers = nil
}

// NextCall returns the call that an operation would now be.
func (d *Disk) NextCall(op Op, name string) Call {
	return Call{op, name, d.calls[Call{Op: op, Name: name}]}
}

// Fail makes one of this frame's calls fail.
func (d *Disk) Fail(call Call, reason string) {
	if d.failures == nil {
		d.failures = map[Call]string{}
	}
	d.failures[call] = reason
}

// Answer adds one for this frame's private questions.
func (d *Disk) Answer(text string) { d.answers = append(d.answers, text) }

// HasAnswer reports whether the next private question has one.
func (d *Disk) HasAnswer() bool { return len(d.answers) > 0 }

// knownErrors are those that a cartridge may test for, so their reasons must become them again.
var knownErrors = []error{fs.ErrPermission, cartridge.ErrInUse}

// Reason words a real disk's error for Fail. It leaves out any path, which may name the user.
func Reason(err error) string {
	for _, known := range knownErrors {
		if errors.Is(err, known) {
			return known.Error()
		}
	}
	return save.Reason(err).Error()
}

func (d *Disk) call(op Op, name string) error {
	reason, fails := d.failures[d.NextCall(op, name)]
	if d.calls == nil {
		d.calls = map[Call]int{}
	}
	d.calls[Call{Op: op, Name: name}]++
	if !fails {
		return nil
	}
	failure := &fs.PathError{Op: string(op), Path: cmp.Or(name, "the disk"), Err: errors.New(reason)}
	for _, known := range knownErrors {
		if reason == known.Error() {
			failure.Err = known
		}
	}
	return failure
}

func (d *Disk) Read(name string) ([]byte, error) {
	if err := d.call(Read, name); err != nil {
		return nil, err
	}
	return d.Files.Read(name)
}

func (d *Disk) Write(name string, data []byte) error {
	if err := d.call(Write, name); err != nil {
		return err
	}
	return d.Files.Write(name, data)
}

func (d *Disk) Remove(name string) error {
	if err := d.call(Remove, name); err != nil {
		return err
	}
	return d.Files.Remove(name)
}

func (d *Disk) List() ([]string, error) {
	if err := d.call(List, ""); err != nil {
		return nil, err
	}
	return d.Files.List()
}

// Lock has nobody to keep waiting.
func (d *Disk) Lock() (unlock func(), err error) { return func() {}, d.call(Lock, "") }

// Claim has nobody to contend with.
func (d *Disk) Claim(name string) (release func(), err error) { return func() {}, d.call(Claim, name) }

// Privately returns the script's answer. Where that has none, it asks.
func (d *Disk) Privately(ask func(cartridge.Disk) (answer, standIn string)) string {
	if !d.HasAnswer() {
		answer, _ := ask(&d.Files)
		return answer
	}
	answer := d.answers[0]
	d.answers = d.answers[1:]
	return answer
}

// Redact has nothing to do, since nothing records this disk.
func (d *Disk) Redact(func(name string, data []byte) ([]byte, bool)) {}
