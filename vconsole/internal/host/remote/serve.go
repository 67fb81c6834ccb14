package remote

import (
	"context"
	"encoding/gob"
	"errors"
	"image"
	"io"
	"os"
	"slices"

	"github.com/vconsole/vconsole/vconsole/internal/canvas"
	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A server is the child's side. Its fields are under the session's lock.
type server struct {
	session *session.Session
	changed chan struct{}

	sampleRate int
	speed      float64
	sound      []float32

	inspector  overlay.Inspector
	inspection Inspection

	// The window has these.
	picture *image.RGBA
	frame   int
	tape    *script.Script
	events  int
}

// Serve runs a session for a window at the other end of two pipes. It returns when that closes
// its end, when the cartridge powers off, or when ctx ends.
func Serve(ctx context.Context, cfg session.Config, recording *session.Recording, orders io.Reader, reports io.Writer) error {
	if _, err := io.WriteString(reports, greeting); err != nil {
		return err
	}
	in, out := gob.NewDecoder(orders), gob.NewEncoder(reports)
	var first opening
	if err := in.Decode(&first); err != nil {
		return err
	}
	v := &server{changed: make(chan struct{}, 1), sampleRate: first.SampleRate, speed: 1}
	if err := v.open(cfg, recording, first.Past); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go v.session.Run(ctx)
	go func() {
		defer stop()
		for o := new(order); in.Decode(o) == nil; o = new(order) {
			v.obey(o)
		}
	}()

	for open := true; open; {
		r := v.report()
		open = out.Encode(r) == nil && !r.View.PoweredOff
		select {
		case <-v.changed:
		case <-ctx.Done():
			open = false
		}
	}
	stop()
	v.session.Lock()
	err := v.session.Close()
	v.session.Unlock()
	_ = out.Encode(v.report()) // This has the last news, if the window is still there for it.
	return err
}

func (v *server) open(cfg session.Config, recording *session.Recording, sent *past) (err error) {
	v.session, err = session.New(cfg, session.Desk{Speaker: v, Replayed: v.wake, Log: os.Stderr})
	switch {
	case err != nil:
		return err
	case recording != nil:
		return v.session.Record(*recording)
	case sent != nil:
		past, err := sent.parse()
		if err != nil {
			return errors.Join(errors.New("this version of vconsole cannot replay the last one's game"), err)
		}
		v.session.Continue(past)
	}
	return nil
}

func (v *server) SampleRate() int { return v.sampleRate }
func (v *server) Speed() float64  { return v.speed }

func (v *server) Push(samples []float32) {
	v.sound = append(v.sound, samples...)
	v.wake()
}

func (v *server) wake() {
	select {
	case v.changed <- struct{}{}:
	default:
	}
}

func (v *server) obey(o *order) {
	s := v.session
	s.Lock()
	defer s.Unlock()
	s.Type(o.Text)
	for _, c := range o.Commands {
		s.Do(c)
	}
	switch {
	case o.Hold != nil:
		s.Hold(o.Hold.Controls, o.Hold.Presses...)
	case o.Describe != nil:
		s.Describe(o.Describe.Hands, o.Describe.Labels)
	case o.Inspect != nil:
		v.inspection = *o.Inspect
	case o.Pace != nil: // The window sends this last in each of its frames.
		s.Suspend(o.Pace.Suspended)
		v.speed = o.Pace.Speed
		v.wake()
	}
}

func (v *server) report() report {
	s := v.session
	s.Lock()
	defer s.Unlock()
	var r report
	if s.PoweredOff() {
		if err := s.Follow(); err != nil {
			r.News = []string{err.Error()}
		}
	}
	r.View, r.News, r.Sound, v.sound = s.View(), append(r.News, s.TakeNews()...), v.sound, nil
	r.View.TextBoxes = slices.Clone(r.View.TextBoxes)

	if picture := s.Picture(); picture != v.picture || r.View.Frame != v.frame {
		v.picture, v.frame = picture, r.View.Frame
		r.Picture = &image.RGBA{Pix: slices.Clone(picture.Pix), Stride: picture.Stride, Rect: picture.Rect}
	}
	r.Inspector = v.paintInspector()

	// The part of a tape that is done never changes.
	past := s.Past()
	if past.Tape != v.tape {
		v.tape, v.events = past.Tape, 0
	}
	r.Past, r.Kept = pastOf(past, v.events), v.events
	v.events = past.Done
	return r
}

func (v *server) paintInspector() *image.RGBA {
	size := v.inspection.Size
	inspected := v.inspector.Look(v.session, size != image.Point{}, v.inspection.Pixel)
	if inspected.Probe == nil {
		return nil
	}
	c := canvas.New(size.X, size.Y)
	overlay.State{Size: size, Inspected: inspected}.Paint(c)
	return c.RGBA
}
