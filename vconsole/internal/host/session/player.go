package session

import (
	"context"
	"image"
	"sync"
	"time"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
)

// A Player is a session as a window sees it, be it in this process or in another. Hold its lock
// to call any method but Run.
type Player interface {
	sync.Locker
	Run(context.Context)
	CatchUp(time.Time)
	Close() error

	Hold(Controls, ...Press)
	Type(text string)
	Describe(hands input.Hands, labels map[string]string)
	Suspend(on bool)
	Do(Command)

	View() View
	// Picture returns the last frame. A new frame has another View.Frame or another address.
	Picture() *image.RGBA
	TakeNews() []string
}

// A View is what a window needs to know of a session.
type View struct {
	Title, Status string
	Frame         int
	Screen        image.Rectangle // The ordinary screen lies here in the picture.
	Pointer       image.Point
	TextBoxes     []input.TextBox

	Insertions, Screens int
	AtMenu, HasMenu     bool
	PoweredOff          bool
	Fault               *vconsole.Fault
	Verdict             Verdict
}

// View describes the session as it is now.
func (s *Session) View() View {
	g := s.guest
	return View{
		Title: s.Title(), Status: s.Status(), Frame: g.Frame(), Screen: g.Screen(), Pointer: s.controls.Pointer, TextBoxes: g.TextBoxes(),
		Insertions: s.insertions, Screens: g.Screens(), AtMenu: s.AtMenu(), HasMenu: s.HasMenu(),
		PoweredOff: s.PoweredOff(), Fault: s.Fault(), Verdict: s.verdict,
	}
}

// TextBox returns the place on the screen that is taking text, if there is one.
func (v View) TextBox() (box input.TextBox, found bool) {
	for _, box := range v.TextBoxes {
		if box.Focused {
			return box, true
		}
	}
	return box, false
}

// Picture returns the last frame.
func (s *Session) Picture() *image.RGBA { return s.guest.Picture() }

// A Command is something that the user can ask of a session.
type Command int

// Each calls the method of its name.
const (
	GoToMenu Command = iota
	TogglePause
	NextFrame
	PreviousFrame
	ToggleFast
	Rewind
	MarkLoop
	Reset
	StartAfresh
	Screenshot
	ToggleClip
	ExpectFrame
	ExpectValues
)

// Do carries a command out.
func (s *Session) Do(c Command) {
	[...]func(){
		GoToMenu: func() {
			if err := s.GoToMenu(); err != nil {
				s.say(err.Error())
			}
		},
		TogglePause: s.TogglePause, NextFrame: s.NextFrame, PreviousFrame: s.PreviousFrame, ToggleFast: s.ToggleFast,
		Rewind: s.Rewind, MarkLoop: s.MarkLoop, Reset: s.Reset, StartAfresh: s.StartAfresh,
		Screenshot: s.Screenshot, ToggleClip: s.ToggleClip, ExpectFrame: s.ExpectFrame, ExpectValues: s.ExpectValues,
	}[c]()
}
