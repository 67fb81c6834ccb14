package host

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A Recording asks for what the user does to be written as a script.
type Recording struct {
	Path      string
	Cartridge string               // for the script's header
	Files     func() []script.File // those that the cartridge has read so far; may be nil
}

type recording struct {
	Recording
	*script.Recorder
}

// recordEvery is how many frames may pass before the file is brought up to date.
const recordEvery = 10

func (s *session) startRecording(r Recording) error {
	if s.tape.Cartridge = r.Cartridge; r.Files != nil {
		s.tape.Files = r.Files()
	}
	recorder, err := script.Record(r.Path, s.tape)
	if err == nil {
		s.recording = &recording{r, recorder}
	}
	return err
}

// record brings the file up to the last frame, now or when it is next due.
func (s *session) record(now bool) {
	r := s.recording
	if r == nil {
		return
	}
	frame := s.player.Frame()
	if due := now || frame%recordEvery == 0 || s.stopped != nil; !due {
		return
	}
	if fault, ok := s.stopped.(*vconsole.Fault); ok {
		frame = max(frame, fault.Frame) // so that the script repeats the crash
	}
	for n := len(s.tape.Expects); n > 0 && s.tape.Expects[n-1].Frame > frame; n-- {
		os.Remove(r.beside(s.tape.Expects[n-1].File)) // of a frame that we have gone back from
		s.tape.Expects = s.tape.Expects[:n-1]
	}
	if r.Files != nil {
		s.tape.Files = r.Files()
	}
	if err := r.Reach(frame); err != nil {
		r.Close()
		s.recording = nil
		s.tell("", fmt.Errorf("the recording has stopped: %w", err))
	}
}

func (r *recording) beside(name string) string { return filepath.Join(filepath.Dir(r.Path), name) }

func (s *session) endRecording() {
	if s.record(true); s.recording != nil {
		s.tell("Recorded "+s.recording.Path, s.recording.Close())
		s.recording = nil
	}
}

// expectFrame adds the last frame to the recording as an expectation.
func (s *session) expectFrame() {
	r, frame := s.recording, s.player.Frame()
	if r == nil {
		s.tell("To add an expectation, run with --record FILE.play", nil)
		return
	}
	stem := strings.NewReplacer(`\`, "-", ":", "-").Replace(strings.TrimSuffix(filepath.Base(r.Path), filepath.Ext(r.Path)))
	e := script.Expect{Frame: frame, File: fmt.Sprintf("%s-%06d.png", stem, frame)}
	err := s.writePicture(r.beside(e.File))
	if n := len(s.tape.Expects); err == nil && (n == 0 || s.tape.Expects[n-1] != e) {
		s.tape.Expects = append(s.tape.Expects, e)
		s.record(true)
	}
	s.tell("Expecting "+r.beside(e.File), err)
}
