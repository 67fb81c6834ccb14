package session

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A Recording asks for what the user does to be written as a script.
type Recording struct {
	Path      string
	Cartridge string               // This is for the script's header.
	Files     func() []script.File // It lists those that the cartridge has read so far, and may be nil.
}

type recording struct {
	Recording
	*script.Recorder
	*censor
	written int // The file reaches this frame.
}

// The file is brought up to date every few frames, and stays a few frames behind. By then
// the cartridge has said which keys were secret, so those never reach the disk.
const (
	recordEvery = 5
	recordLag   = 5
)

// Record starts a recording of the present cartridge, from its boot on.
func (s *Session) Record(r Recording) error {
	c := newCensor(s.guest, &script.Script{Cartridge: r.Cartridge})
	if r.Files != nil {
		c.public.Files = r.Files()
	}
	c.copyUpTo(0)
	recorder, err := script.Record(r.Path, c.public)
	if err == nil {
		s.recording = &recording{Recording: r, Recorder: recorder, censor: c}
	}
	return err
}

func (s *Session) recordIfDue() {
	switch frame := s.guest.Frame(); {
	case s.recording == nil:
	case s.stopped != nil:
		s.recordAll()
	case frame%recordEvery == 0:
		s.recordUpTo(max(frame-recordLag, s.recording.written))
	}
}

// recordAll brings the file up to the last frame.
func (s *Session) recordAll() {
	frame := s.guest.Frame()
	if fault := s.Fault(); fault != nil {
		frame = max(frame, fault.Frame) // So the script repeats the crash.
	}
	s.recordUpTo(frame)
}

func (s *Session) recordUpTo(frame int) {
	r := s.recording
	if r == nil {
		return
	}
	for n := len(r.public.Expects); n > 0 && r.public.Expects[n-1].Frame > frame; n-- {
		if file := r.public.Expects[n-1].File; file != "" {
			os.Remove(r.beside(file)) // We have gone back from its frame.
		}
		r.public.Expects = r.public.Expects[:n-1]
	}
	if r.Files != nil {
		r.public.Files = r.Files()
	}
	write := r.Reach
	if r.outdated(s.guest) {
		r.censor, write = newCensor(s.guest, r.public), r.Rewrite
	}
	r.copyUpTo(frame)
	r.written = frame
	if err := write(frame); err != nil {
		r.Close()
		s.recording = nil
		s.say(fmt.Sprint("The recording has stopped: ", err))
	}
}

func (r *recording) beside(name string) string { return filepath.Join(filepath.Dir(r.Path), name) }

func (s *Session) endRecording() {
	s.guest.concealUnseenKeys()
	s.recordAll()
	if r := s.recording; r != nil {
		s.report("Recorded "+r.Path, r.Close())
		s.recording = nil
	}
}

// readyToExpect brings the recording up to the last frame, and reports whether that can be expected.
func (s *Session) readyToExpect() bool {
	if s.replay != nil || s.guest.Frame() == 0 {
		return false
	}
	s.recordAll()
	if s.recording == nil {
		s.say("To add an expectation, run with --record FILE.play")
	}
	return s.recording != nil
}

func (r *recording) expect(e script.Expect) {
	if !slices.Contains(r.public.Expects, e) {
		r.public.Expects = append(r.public.Expects, e)
	}
}

// ExpectFrame adds the last frame to the recording as an expectation.
func (s *Session) ExpectFrame() {
	if !s.readyToExpect() {
		return
	}
	r, frame := s.recording, s.guest.Frame()
	stem := strings.NewReplacer(`\`, "-", ":", "-").Replace(strings.TrimSuffix(filepath.Base(r.Path), filepath.Ext(r.Path)))
	e := script.Expect{Frame: frame, File: fmt.Sprintf("%s-%06d.png", stem, frame)}
	console, err := s.recordedConsole()
	if err == nil {
		err = s.writePicture(r.beside(e.File), console.Picture())
	}
	if err == nil {
		r.expect(e)
		s.recordAll()
	}
	s.report("Expecting "+r.beside(e.File), err)
}

// ExpectValues adds each value that the cartridge offers to the recording as an expectation.
func (s *Session) ExpectValues() {
	if !s.readyToExpect() {
		return
	}
	if s.Fault() != nil {
		s.say("The crash has left the values half changed; go back first")
		return
	}
	console, err := s.recordedConsole()
	if err != nil {
		s.say(err.Error())
		return
	}
	var expected []string
	for _, name := range console.ValueNames() {
		value, err := console.Value(name)
		if err != nil {
			s.say(err.Error())
			continue
		}
		condition := script.Condition{Name: name, Op: "=", Want: value}
		s.recording.expect(script.Expect{Frame: console.Frame(), Value: condition})
		expected = append(expected, condition.String())
	}
	if expected != nil {
		s.say("Expecting " + strings.Join(expected, ", "))
	} else if console.ValueNames() == nil {
		s.say("This cartridge offers no values: see cartridge.Offer")
	}
	s.recordAll()
}

// recordedConsole returns one at the last frame as the recording plays it. That has stand-ins
// for any secrets, so neither its picture nor its values can give one away.
func (s *Session) recordedConsole() (*vconsole.Console, error) {
	r := s.recording
	if !r.altered {
		return s.guest.Console, nil
	}
	console, err := vconsole.New(s.cartridge, r.public.Options())
	if err != nil {
		return nil, err
	}
	for player := script.Play(r.public, console); console.Frame() < s.guest.Frame() && err == nil; {
		err = player.Step()
	}
	return console, err
}
