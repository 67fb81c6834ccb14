package script

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/vconsole/vconsole/internal/playfile"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
)

// A Recorder keeps a file up with a script that grows as a game is played. After each
// call the file is a whole script, so a crash loses only what came after the last.
type Recorder struct {
	path   string
	script *Script
	file   *os.File

	size                   int64 // The size leaves out the last line, which the next lines replace.
	version, frame         int
	events, expects, files int // So many of each are in the file.
}

// Record starts a file with a script's header. It refuses to replace a file that holds
// anything, since a game cannot be played the same way twice.
func Record(path string, s *Script) (*Recorder, error) {
	// Making the file at once keeps a second recorder from taking the name.
	placeholder, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		placeholder.Close()
	} else if info, statErr := os.Stat(path); statErr != nil {
		return nil, atomicfile.Explain(path, err)
	} else if info.Size() > 0 {
		return nil, fmt.Errorf("%s: %w; a recording never replaces one, so choose another name or delete it", path, fs.ErrExist)
	}
	r := &Recorder{path: path, script: s}
	return r, r.Rewrite(0)
}

// versionFor returns the first version that has some events and expectations, so that older
// programs can play all that they understand.
func versionFor(events []Event, expects []Expect) int {
	if slices.ContainsFunc(expects, func(e Expect) bool { return e.File == "" }) {
		return 2
	}
	for _, e := range events {
		switch a := e.Action.(type) {
		case DiskAction, Typed, Hands, Label:
			return 2
		case Cable:
			if a.State == vconsole.CableImpossible {
				return 2
			}
		}
	}
	return 1
}

// Rewrite is Reach for a script whose earlier part has changed. It replaces the file in one step.
func (r *Recorder) Rewrite(frame int) error {
	r.Close()
	*r = Recorder{path: r.path, script: r.script, version: versionFor(r.script.Events, r.script.Expects)}
	text, size := r.appendUpTo(r.script.appendHeader(nil, r.version), frame)
	err := atomicfile.Write(r.path, text)
	if err == nil {
		r.size = size
		r.file, err = os.OpenFile(r.path, os.O_WRONLY, 0)
	}
	return err
}

// Reach makes the file the script up to a frame, and ends it there. The frame may be
// an earlier one than before.
func (r *Recorder) Reach(frame int) error {
	if frame < r.frame || versionFor(r.script.Events[r.events:], r.script.Expects[r.expects:]) > r.version {
		return r.Rewrite(frame)
	}
	text, size := r.appendUpTo(nil, frame)
	_, err := r.file.WriteAt(text, r.size)
	r.size += size
	if err == nil && (r.size > MaxSize-1<<20 || r.events > MaxEvents-1000 || frame > MaxFrame-1000) {
		return fmt.Errorf("%s is as long as a script can be", r.path)
	}
	return atomicfile.Explain(r.path, err)
}

// appendUpTo adds the lines that are not yet written. size leaves out the last one.
func (r *Recorder) appendUpTo(text []byte, frame int) (_ []byte, size int64) {
	s := r.script
	for ; r.files < len(s.Files); r.files++ {
		text = fmt.Appendf(text, "file %s %x\n", playfile.Quote(s.Files[r.files].Name), s.Files[r.files].Sum)
	}
	addEvents := func(last int) {
		for ; r.events < len(s.Events) && s.Events[r.events].Frame <= last; r.events++ {
			text = fmt.Appendln(text, s.Events[r.events].Frame, s.Events[r.events].Action)
		}
	}
	for ; r.expects < len(s.Expects) && s.Expects[r.expects].Frame <= frame; r.expects++ {
		e := s.Expects[r.expects]
		addEvents(e.Frame)
		switch {
		case e.File == "":
			text = fmt.Appendln(text, e.Frame, "expect", e.Value)
		case e.From > 0:
			text = fmt.Appendln(text, e.Frame, "expect", playfile.Quote(e.File), "from", e.From)
		default:
			text = fmt.Appendln(text, e.Frame, "expect", playfile.Quote(e.File))
		}
	}
	addEvents(frame)
	r.frame = frame
	return fmt.Appendln(text, max(frame, 1), "end"), int64(len(text))
}

// Close leaves the file as it is.
func (r *Recorder) Close() error { return r.file.Close() }

func (s *Script) appendHeader(text []byte, version int) []byte {
	text = fmt.Appendf(text, "version %d\ncartridge %s\nseed %d\n", version, playfile.Quote(s.Cartridge), s.Seed)
	if s.Border {
		text = append(text, "border\n"...)
	}
	if s.Saves != nil {
		text = append(text, "disk\n"...)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Saves)) {
		if len(s.Saves[name]) == 0 {
			text = fmt.Appendf(text, "save %s \"\"\n", playfile.Quote(name))
		}
		for line := range bytes.Lines(s.Saves[name]) {
			text = fmt.Appendf(text, "save %s %q\n", playfile.Quote(name), line)
		}
	}
	return append(text, '\n')
}
