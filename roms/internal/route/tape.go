package route

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/playfile"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A Frame is the state of the controls for one frame.
type Frame struct {
	keys    chord
	pointer image.Point // It counts from the corner of the view.
	button  bool
	click   bool
}

// Idle reports whether no key is held.
func (f Frame) Idle() bool { return f.keys == 0 }

// LetGo returns the frame with no key held.
func (f Frame) LetGo() Frame { return Frame{pointer: f.pointer} }

var firstPointer = image.Pt(160, 100-engine.ViewTop)

// frame returns the controls with some keys, and the mouse as it is.
func (p *player) frame(keys chord) Frame { return Frame{keys, p.pointer, p.button, p.click} }

func (p *player) run(f Frame) {
	p.pointer, p.button, p.click = f.pointer, f.button, f.click
	p.step(f.keys)
}

// Frames returns the input of a script that a Recorder has written for a game.
func Frames(g *engine.Game, script *playfile.Script) ([]Frame, error) {
	keys, events := newKeyboard(g).keys, script.Events
	frames, now := make([]Frame, script.End), Frame{pointer: firstPointer}
	for i := range frames {
		now.click = false
		for ; len(events) > 0 && events[0].Frame == i; events = events[1:] {
			switch a := events[0].Action.(type) {
			case playfile.Key:
				key := slices.Index(keys, a.Key)
				if key < 0 {
					return nil, fmt.Errorf("line %d: the game's keys have changed, and %v is not one of them", events[0].Line, a.Key)
				}
				now.keys &^= 1 << key
				now.keys |= chord(engine.Truth(a.Down)) << key
			case playfile.Mouse:
				now.pointer = image.Pt(a.X, a.Y-engine.ViewTop)
			case playfile.Button:
				now.button = a.Down && a.Button == input.ButtonLeft
				now.click = now.click || now.button
			}
		}
		frames[i] = now
	}
	return frames, nil
}

// Script returns all that has been played, also after an error, for a cartridge such
// as "platformer:skybound".
func (r *Recorder) Script(cartridge string) string { return r.Clip(cartridge, len(r.tape)) }

// Clip returns a script of the first frames.
func (r *Recorder) Clip(cartridge string, frames int) string {
	var b strings.Builder
	fmt.Fprintf(&b, "cartridge %s\nseed %d\n\n", cartridge, r.Seed)
	before := Frame{pointer: firstPointer}
	for i, now := range r.tape[:min(frames, len(r.tape))] {
		if now.pointer != before.pointer {
			fmt.Fprintf(&b, "%d mouse %d %d\n", i, now.pointer.X, now.pointer.Y+engine.ViewTop)
		}
		if now.button && !before.button {
			fmt.Fprintf(&b, "%d press left\n", i)
		} else if before.button && !now.button {
			fmt.Fprintf(&b, "%d release left\n", i)
		}
		for key, name := range r.keyboard.keys {
			if bit := chord(1) << key; now.keys&^before.keys&bit != 0 {
				fmt.Fprintf(&b, "%d down %v\n", i, name)
			} else if before.keys&^now.keys&bit != 0 {
				fmt.Fprintf(&b, "%d up %v\n", i, name)
			}
		}
		before = now
	}
	fmt.Fprintf(&b, "%d end\n", frames)
	return b.String()
}

// A Replay plays frames on a session, and on a late copy of it for each Lateness.
type Replay struct{ troupe }

// NewReplay takes over a session.
func NewReplay(s *engine.Session, late ...Lateness) *Replay { return &Replay{newTroupe(s, late)} }

func newTroupe(s *engine.Session, late []Lateness) troupe {
	t := troupe{player: player{Session: s, keyboard: newKeyboard(s.Game), pointer: firstPointer}, lateness: late}
	if s.Phase == engine.Playing {
		t.echoes = echoesOf(t.player, late)
	}
	return t
}

// Clone returns a replay that goes on from here by itself.
func (r *Replay) Clone() *Replay { return &Replay{r.clone()} }

// Play runs a frame. It fails if a life is lost, or if a late copy misses a win.
func (r *Replay) Play(f Frame) error { return r.advance(f) }

// Sessions yields the one that is on time, and then the late ones.
func (r *Replay) Sessions(yield func(int, *engine.Session) bool) { r.everyone(yield) }
