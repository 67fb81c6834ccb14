// Package overlay paints what the console shows over the guest's picture: notices, troubles,
// its keys, a crash and the inspector.
package overlay

import (
	"image"
	"time"

	"github.com/vconsole/vconsole/vconsole"
)

const (
	noticeTime  = 3 * time.Second
	readingTime = 50 * time.Millisecond // A long notice stays this much for each character.
	troubleTime = 8 * time.Second
)

// A State is all that is shown at one moment. Two that are equal look the same.
type State struct {
	Size      image.Point
	Touch     bool // It is on a touch screen, which is small and takes fingers.
	Notice    string
	Status    string // This is for what lasts, such as a pause or a recording.
	Inspected Inspected
	Trouble   Trouble
	Panel     Panel
	PadKeys   PadKeys
	Fault     *vconsole.Fault
}

// Empty reports whether there is nothing to show.
func (s State) Empty() bool { return s == State{Size: s.Size, Touch: s.Touch} }

// A Trouble is what is wrong with a file.
type Trouble struct {
	Heading, Text string
	Lasting       bool // It stays until the file is mended.
}

// A Panel lists the console's commands. It shows if it has lines.
type Panel struct {
	Lines  *PanelLines
	Open   bool // It has the controls. Otherwise it is a reminder of the keys.
	Chosen int
}

// PanelLines has one for each command.
type PanelLines []struct{ Chord, What, Alone string }

// Inspected is what the inspector shows. Its zero value is closed.
type Inspected struct {
	Probe *Probe
	Frame int
	Pixel image.Point

	Painted *image.RGBA // A session in another process paints its own.
}

// Resize gives it a size that covers a display. That is at least 640x400, at a whole scale. A touch
// screen gets pixels twice as large, unless something needs all the room.
func (s *State) Resize(display image.Point) {
	display = image.Pt(max(display.X, 1), max(display.Y, 1))
	if s.Touch {
		least := image.Pt(320, 200)
		if s.PadKeys.Open || s.Inspected != (Inspected{}) {
			least = least.Mul(2)
		}
		s.Size = image.Pt(max(least.X, least.Y*display.X/display.Y), max(least.Y, least.X*display.Y/display.X))
		return
	}
	size := display.Div(max(min(display.X/640, display.Y/400), 1))
	s.Size = image.Pt(max(size.X, 640), max(size.Y, 400))
}

// An Overlay is a State whose notices and troubles go away in time.
type Overlay struct {
	State
	noticeEnd, troubleEnd time.Time
}

// Say shows a line for a few seconds.
func (o *Overlay) Say(notice string) {
	o.Notice, o.noticeEnd = notice, time.Now().Add(max(noticeTime, time.Duration(len(notice))*readingTime))
}

// Complain shows a trouble.
func (o *Overlay) Complain(t Trouble) { o.Trouble, o.troubleEnd = t, time.Now().Add(troubleTime) }

// ForgetLasting takes away a trouble that would otherwise stay until it is mended.
func (o *Overlay) ForgetLasting() {
	if o.Trouble.Lasting {
		o.Trouble = Trouble{}
	}
}

// Current returns what is to be shown now.
func (o *Overlay) Current() State {
	if !o.Trouble.Lasting && time.Now().After(o.troubleEnd) {
		o.Trouble = Trouble{}
	}
	if time.Now().After(o.noticeEnd) {
		o.Notice = ""
	}
	return o.State
}
