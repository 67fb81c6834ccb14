// Package remote plays an author's Go program in a child process, so that the window can stay
// open while the program is built again.
//
// The child is the program itself, built with [Tag]. That leaves the window's packages out, so
// it links fast. It runs a session and sends its pictures and sound. The window's side, a
// [Program], keeps a copy of the tape, and gives that to each new version to replay.
package remote

import (
	"fmt"
	"image"
	"maps"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/script"
)

// Tag is the build tag that makes a program a child.
const Tag = "vconsolechild"

// greeting is the line that a child writes before its reports. Its number is that of the
// messages in this file, since a program may depend on another version of vconsole.
const greeting = "vconsole child 1\n"

// An opening is the first thing that a child is sent.
type opening struct {
	SampleRate int
	Past       *past // It is nil for a fresh start.
}

// An order is each later thing. It has one of its parts.
type order struct {
	Hold     *hold
	Text     string
	Describe *description
	Pace     *pace
	Commands []session.Command
	Inspect  *Inspection
}

type hold struct {
	Controls session.Controls
	Presses  []session.Press
}

type description struct {
	Hands  input.Hands
	Labels map[string]string
}

type pace struct {
	Suspended bool
	Speed     float64
}

// An Inspection asks for the inspector, on a canvas of a size. With no size, it is closed.
type Inspection struct{ Size, Pixel image.Point }

// A report is what a child sends whenever something has changed.
type report struct {
	View      session.View
	Picture   *image.RGBA // It is nil if the last one still holds.
	Inspector *image.RGBA
	Sound     []float32
	News      []string

	Past past
	Kept int // So many of the events that were sent before still hold. Past has the rest.
}

// A past is a session.Past in a form that can be sent.
type past struct {
	Seed   uint64
	Border bool
	Saves  map[string][]byte
	Events []string // These are lines of a script.

	Frame            int
	Paused           bool
	LoopFrom, LoopTo int
}

// pastOf leaves out some events at the start. Unless that is none, it leaves out the saves too.
func pastOf(p session.Past, skipped int) past {
	sent := past{Seed: p.Tape.Seed, Border: p.Tape.Border, Frame: p.Frame, Paused: p.Paused, LoopFrom: p.LoopFrom, LoopTo: p.LoopTo}
	if skipped == 0 {
		sent.Saves = p.Tape.Saves
	}
	for _, e := range p.Tape.Events[skipped:] {
		sent.Events = append(sent.Events, fmt.Sprint(e.Frame, " ", e.Action))
	}
	return sent
}

// update takes in a report's.
func (p *past) update(r report) {
	saves, events := p.Saves, append(p.Events[:r.Kept], r.Past.Events...)
	*p = r.Past
	p.Events = events
	if r.Kept > 0 {
		p.Saves = saves
	}
}

func (p past) parse() (session.Past, error) {
	tape, err := script.Parse("the tape", "disk\n"+strings.Join(p.Events, "\n"))
	if err != nil {
		return session.Past{}, err
	}
	tape.Seed, tape.Border = p.Seed, p.Border
	maps.Copy(tape.Saves, p.Saves)
	return session.Past{Tape: tape, Frame: p.Frame, Paused: p.Paused, LoopFrom: p.LoopFrom, LoopTo: p.LoopTo}, nil
}
