package session

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/diskname"
	"github.com/vconsole/vconsole/vconsole/internal/stagedisk"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A tapeDisk is the guest's disk. The cartridge always gets its answers from a stage in memory,
// as it does under a script. Just before each, the tapeDisk asks the real disk, and where the
// stage would answer otherwise it corrects the stage and notes that for the tape. So the
// cartridge sees the real disk as it is now, and a replay sees the same without it.
//
// A tape can change a file only between frames. So the real disk is locked from a frame's
// first use of it to the frame's end.
type tapeDisk struct {
	*stagedisk.Disk
	real *realDisk // It is nil during a replay, and where a script brings its own disk.

	known   map[string]bool // The cartridge has read, written or removed these files.
	settled map[string]bool // It has done so in this frame.
	claims  map[string]int
	notes   []script.Action

	redact     func(name string, data []byte) ([]byte, bool)
	redactions int // This counts the calls of Redact.
}

// A privateAnswer is on the tape as it was given, and in a recording as its stand-in.
type privateAnswer struct {
	script.Answer
	standIn string
}

func newTapeDisk(real *realDisk) *tapeDisk {
	return &tapeDisk{real: real, known: map[string]bool{}, settled: map[string]bool{}, claims: map[string]int{}}
}

// connect gives a replay's disk the real one.
func (d *tapeDisk) connect(real *realDisk) {
	d.real = real
	if d.saves() {
		for name := range d.claims {
			real.claim(name) // If another console has taken it meanwhile, files are still safe.
		}
	}
}

// disconnect lets go of the real disk, and returns it.
func (d *tapeDisk) disconnect() *realDisk {
	if d.real != nil {
		d.real.releaseAll()
	}
	return d.real
}

// saves reports whether writes reach a real disk.
func (d *tapeDisk) saves() bool { return d.real != nil && !d.real.readOnly }

// carryOver returns what a new tape needs to go on with a disk that is not saved.
func (d *tapeDisk) carryOver() (files map[string][]byte, real *realDisk) {
	files = map[string][]byte{}
	names, _ := d.Files.List()
	for _, name := range names {
		files[name], _ = d.Files.Read(name)
	}
	if d.real != nil {
		real = newRealDisk(d.real.Disk, true)
		real.shadowed = maps.Clone(d.known)
		maps.Copy(real.shadowed, d.real.shadowed)
	}
	return files, real
}

// endFrame unlocks the real disk, and returns what the frame adds to the tape.
func (d *tapeDisk) endFrame() []script.Action {
	if d.real != nil {
		d.real.unlock()
	}
	clear(d.settled)
	notes := d.notes
	d.notes = nil
	return notes
}

func (d *tapeDisk) takeNews() []string {
	if d.real == nil {
		return nil
	}
	return d.real.takeNews()
}

// follows reports whether the real disk decides what a file now holds. One that is not saved
// to decides only until the cartridge has seen the file.
func (d *tapeDisk) follows(name string) bool {
	if d.real == nil || diskname.Check(name) != nil || d.settled[name] {
		return false
	}
	return d.saves() || !d.known[name] && !d.real.shadowed[name]
}

func (d *tapeDisk) settle(name string, err error) {
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		d.known[name], d.settled[name] = true, true
	}
}

func (d *tapeDisk) put(name string, data []byte) {
	if staged, err := d.Files.Read(name); err != nil || !bytes.Equal(staged, data) {
		d.Files.Write(name, data)
		d.notes = append(d.notes, script.Save{Name: name, Data: string(data)})
	}
}

// putName stages an empty file if there is none. The contents stay off the tape until they are read.
func (d *tapeDisk) putName(name string) {
	if _, err := d.Files.Read(name); err != nil {
		d.put(name, nil)
	}
}

func (d *tapeDisk) erase(name string) {
	if d.Files.Remove(name) == nil {
		d.notes = append(d.notes, script.Erase{Name: name})
	}
}

// fail makes the stage's next such call fail as the real one has, if it has.
func (d *tapeDisk) fail(op stagedisk.Op, name string, err error) {
	if err == nil {
		return
	}
	call, reason := d.NextCall(op, name), stagedisk.Reason(err)
	d.Fail(call, reason)
	d.notes = append(d.notes, script.Fail{Op: string(op), Name: name, Reason: reason, After: call.Earlier})
	d.real.tellOf(op, name, reason)
}

func (d *tapeDisk) Read(name string) ([]byte, error) {
	if d.follows(name) {
		switch data, err := d.real.Read(name); {
		case err == nil:
			d.put(name, data)
		case errors.Is(err, fs.ErrNotExist):
			d.erase(name)
		default:
			d.fail(stagedisk.Read, name, err)
		}
	}
	data, err := d.Disk.Read(name)
	d.settle(name, err)
	return data, err
}

func (d *tapeDisk) List() ([]string, error) {
	if d.real == nil {
		return d.Disk.List()
	}
	names, err := d.real.List()
	if err != nil {
		d.fail(stagedisk.List, "", err)
		return d.Disk.List()
	}
	staged, _ := d.Files.List()
	for _, name := range slices.Concat(names, staged) {
		_, listed := slices.BinarySearch(names, name)
		switch {
		case !d.follows(name):
		case listed:
			d.putName(name)
		default:
			d.erase(name)
		}
	}
	return d.Disk.List()
}

func (d *tapeDisk) Write(name string, data []byte) error {
	if d.saves() && diskname.Check(name) == nil {
		_, err := d.prepareToReplace(name, data)
		if err == nil {
			err = d.real.Write(name, data)
		}
		d.fail(stagedisk.Write, name, err)
	}
	err := d.Disk.Write(name, data)
	d.settle(name, err)
	return err
}

func (d *tapeDisk) Remove(name string) error {
	if d.saves() && diskname.Check(name) == nil {
		d.fail(stagedisk.Remove, name, d.removeReal(name))
	} else if d.follows(name) {
		if _, err := d.real.Read(name); !errors.Is(err, fs.ErrNotExist) {
			d.putName(name)
		}
	}
	err := d.Disk.Remove(name)
	d.settle(name, err)
	return err
}

func (d *tapeDisk) removeReal(name string) error {
	exists, err := d.prepareToReplace(name, nil)
	if err == nil && exists {
		err = d.real.Remove(name)
	}
	switch {
	case err != nil || !d.follows(name):
	case exists:
		d.putName(name)
	default:
		d.erase(name)
	}
	return err
}

// prepareToReplace sees that a write or a removal loses nothing by accident. It refuses a file
// that cannot be read. It copies one that has changed since the cartridge last saw it.
func (d *tapeDisk) prepareToReplace(name string, replacement []byte) (exists bool, err error) {
	if err := d.real.lock(); err != nil {
		return false, err
	}
	now, err := d.real.Read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return true, fmt.Errorf("it is left alone, as it cannot be read (%s)", stagedisk.Reason(err))
	}
	seen, _ := d.Files.Read(name)
	if d.known[name] && !bytes.Equal(now, seen) && !bytes.Equal(now, replacement) {
		err = d.real.keepCopy(name, now)
	}
	return true, err
}

// Lock holds until the frame ends, so there is nothing for unlock to do.
func (d *tapeDisk) Lock() (unlock func(), err error) {
	if d.saves() {
		d.fail(stagedisk.Lock, "", d.real.lock())
	}
	return d.Disk.Lock()
}

func (d *tapeDisk) Claim(name string) (release func(), err error) {
	if err := diskname.Check(name); err != nil {
		return nil, err
	}
	if d.saves() {
		d.fail(stagedisk.Claim, name, d.real.claim(name))
	}
	if _, err := d.Disk.Claim(name); err != nil {
		return nil, err
	}
	d.claims[name]++
	return sync.OnceFunc(func() {
		d.claims[name]--
		if d.claims[name] > 0 {
			return
		}
		delete(d.claims, name)
		if d.saves() {
			d.real.release(name)
		}
	}), nil
}

func (d *tapeDisk) Privately(ask func(cartridge.Disk) (answer, standIn string)) string {
	if !d.HasAnswer() {
		answer, standIn := ask(privateView{d})
		d.Answer(answer)
		d.notes = append(d.notes, privateAnswer{script.Answer{Text: answer}, standIn})
	}
	return d.Disk.Privately(ask)
}

func (d *tapeDisk) Redact(standIn func(name string, data []byte) ([]byte, bool)) {
	d.redact = standIn
	d.redactions++
}

// A privateView reads what the cartridge would, and leaves no trace on the tape.
type privateView struct{ disk *tapeDisk }

var errPrivateWrite = errors.New("a private question can only read the disk")

func (v privateView) Write(string, []byte) error { return errPrivateWrite }
func (v privateView) Remove(string) error        { return errPrivateWrite }

func (v privateView) Read(name string) ([]byte, error) {
	if v.disk.follows(name) {
		return v.disk.real.Read(name)
	}
	return v.disk.Files.Read(name)
}

func (v privateView) List() ([]string, error) {
	names, _ := v.disk.Files.List()
	if v.disk.real == nil {
		return names, nil
	}
	real, err := v.disk.real.List()
	names = slices.DeleteFunc(names, v.disk.follows)
	for _, name := range real {
		if v.disk.follows(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, err
}
