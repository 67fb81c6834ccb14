// Package expect compares what a console shows and plays with stored files. It is
// behind both the test command and package golden.
package expect

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/protect"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/internal/watchdog"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A Judge holds frames and sounds to their files.
type Judge struct {
	Update bool                   // The files are updated instead of compared, and a Scribe then writes them.
	Advice string                 // It tells the user how to ask for an update.
	Who    string                 // Messages of an update give this as the expectation's place. Script sets it.
	Log    func(vconsole.LogLine) // It is given what a script's cartridge logs, and may be nil.

	Changed   []string // Update has written these files.
	Revised   []string // Update has changed these values in scripts. Each has its place, and what it was.
	revisions []revision
	wishes    []wish
	seen      map[string]bool
	inputs    protect.Inputs
}

// open finds a script's cartridge, and keeps the Judge from writing over what the two read.
func (j *Judge) open(cartridges shelf.Shelf, name string, s *script.Script) (cartridge.Cartridge, error) {
	ledger := new(shelf.Ledger)
	cart, err := cartridges.Find(name, ledger)
	if err == nil && cartridges.Named(name) == nil {
		j.inputs.AddOpened(cart, name, ledger)
	}
	j.inputs.AddFile(s.Name)
	return cart, err
}

// write makes an expected file, or a picture of a difference.
func (j *Judge) write(path string, data []byte) error {
	if err := j.inputs.Check(path); err != nil {
		return err
	}
	os.MkdirAll(filepath.Dir(path), 0o777) // if this fails, the write says why
	atomicfile.Sweep(filepath.Dir(path))
	return atomicfile.Write(path, data)
}

// A Result is how a script fared.
type Result struct {
	Frames, Expectations int
	Failures             []error
}

// Script plays a script on a fresh console, and judges each of its expectations.
//
// A cartridge that loops for ever fails it, and keeps a core busy. No script is started after that.
func (j *Judge) Script(ctx context.Context, cartridges shelf.Shelf, path string) Result {
	failure := func(err error) Result { return Result{Failures: []error{fmt.Errorf("%s: %w", path, err)}} }
	if watchdog.Spinning() {
		return failure(errors.New("it is not played, as another script is in an endless loop"))
	}
	result := make(chan Result, 1)
	go func() {
		r := failure(errors.New("the cartridge has ended its goroutine"))
		defer func() { result <- r }()
		watchdog.Attend(func() { r = j.play(ctx, cartridges, path) }, func(err error) { result <- failure(err) })
	}()
	return <-result
}

func (j *Judge) play(ctx context.Context, cartridges shelf.Shelf, path string) (r Result) {
	fail := func(err error) Result {
		r.Failures = append(r.Failures, err)
		return r
	}
	s, err := script.Load(path)
	if err != nil {
		return fail(err)
	}
	r.Expectations = len(s.Expects)
	if r.Expectations == 0 {
		return fail(fmt.Errorf("%s: the script expects nothing; add a line such as \"%d expect last.png\", or else %q", path, max(s.End, 1), notATest))
	}
	cart, err := j.cartridgeOf(cartridges, s, &r)
	if err != nil {
		return fail(fmt.Errorf("%s: %w", path, err))
	}
	var rehearsed *rehearsal
	if j.Update {
		rehearsed = rehearse(ctx, cart, s)
	}
	console, err := vconsole.New(cart, s.Options())
	if err != nil {
		return fail(fmt.Errorf("%s: %w", path, err))
	}
	player := script.Play(s, console)

	defer func() {
		if err := j.revise(path); err != nil {
			fail(err)
		}
	}()

	var log *SoundLog
	firstHeard := script.MaxFrame + 1
	for _, e := range s.Expects {
		if e.From > 0 {
			firstHeard = min(firstHeard, e.From)
		}
	}
	for expects := s.Expects; r.Frames < s.End; {
		if log == nil && r.Frames+1 >= firstHeard {
			log = NewSoundLog(console)
		}
		err := cmp.Or(ctx.Err(), player.Step())
		off := errors.Is(err, vconsole.ErrPoweredOff)
		r.Frames = player.Frame()
		j.passOnLog(player.Console)
		if err != nil && !off {
			return fail(fmt.Errorf("%s: %w", path, err))
		}
		if err := rehearsed.compare(console); err != nil {
			j.wishes, j.revisions = nil, nil
			return fail(fmt.Errorf("%s: %w", path, err))
		}
		if log != nil {
			log.Add(player.Console)
		}
		for ; len(expects) > 0 && expects[0].Frame == r.Frames; expects = expects[1:] {
			e := expects[0]
			j.Who = fmt.Sprintf("%s:%d", path, e.Line)
			if err := j.expect(e, filepath.Join(filepath.Dir(path), e.File), player.Console, log); err != nil {
				fail(fmt.Errorf("%s: %w", j.Who, err))
			}
		}
		if off && len(expects) > 0 {
			return fail(fmt.Errorf("%s:%d: the cartridge powered off in frame %d, before frame %d", path, expects[0].Line, r.Frames, expects[0].Frame))
		} else if off {
			break
		}
	}
	return r
}

func (j *Judge) passOnLog(c *vconsole.Console) {
	if j.Log == nil {
		return
	}
	for _, line := range c.Log() {
		j.Log(line)
	}
}

func (j *Judge) expect(e script.Expect, path string, c *vconsole.Console, log *SoundLog) error {
	if e.File == "" {
		return j.value(c, e)
	}
	if e.From > 0 {
		return j.Sound(log, e.From, path)
	}
	return j.Picture(c, path)
}

func (j *Judge) cartridgeOf(cartridges shelf.Shelf, s *script.Script, r *Result) (cartridge.Cartridge, error) {
	name := cartridges.Resolve(s)
	if s.Cartridge == "" && len(cartridges) != 1 {
		return nil, errors.New(`the script names no cartridge; add a line such as "cartridge NAME" at its top`)
	} else if s.Cartridge == "" {
		name = cartridges[0].Info().Name
	}
	cart, err := j.open(cartridges, name, s)
	if err != nil {
		return nil, err
	}
	for _, change := range shelf.Changes(s, name) {
		if !j.Update || change.Sum == nil {
			r.Failures = append(r.Failures, fmt.Errorf("%v; if that is meant, %s accepts it", change, j.Advice))
		} else if err := j.accept(change); err != nil {
			r.Failures = append(r.Failures, fmt.Errorf("%v; %w", change, err))
		}
	}
	return cart, nil
}

// accept puts a file's new sum into the script, and leaves the rest of that as it is.
func (j *Judge) accept(c shelf.Change) error {
	text, err := os.ReadFile(c.Script)
	if err != nil {
		return err
	}
	line := regexp.MustCompile(fmt.Sprintf(`(?i)(%s"?\s+)%x`, regexp.QuoteMeta(c.Was.Name), c.Was.Sum))
	mended := line.ReplaceAll(text, fmt.Appendf(nil, "${1}%x", c.Sum))
	if bytes.Equal(mended, text) {
		return errors.New("the sum is not in the script as plain text")
	}
	if err := atomicfile.Write(c.Script, mended); err != nil {
		return err
	}
	if !slices.Contains(j.Changed, c.Script) {
		j.Changed = append(j.Changed, c.Script)
	}
	return nil
}
