// Package route plays a platform game by search, and writes what it did as a .play
// script. It shows that levels can be won, and makes the scripts that tests replay.
package route

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// coverFrames is how long the cover shows before Return is pressed.
const coverFrames = 25

// A Recorder plays a game and notes its input. After its first error, which a death
// is too, it does nothing more.
type Recorder struct {
	player
	seed   uint64
	frame  int
	events []event
	err    error
}

// An event is seen by the step after its frame.
type event struct {
	frame int
	text  string
}

// New starts a game from its cover, and returns as the first level comes into play.
func New(g *engine.Game, seed uint64) *Recorder {
	r := &Recorder{seed: seed, player: player{
		Session: engine.NewSession(g, seed), keyboard: newKeyboard(g), pointer: image.Pt(160, 100-engine.ViewTop),
	}}
	r.Wait(coverFrames)
	r.play(2, returnKey)
	r.Next()
	return r
}

// Clone returns a recorder that goes on from here by itself.
func (r *Recorder) Clone() *Recorder {
	c := *r
	c.player, c.events = r.player.clone(), slices.Clone(r.events)
	return &c
}

// Err returns the first error.
func (r *Recorder) Err() error { return r.err }

// Frame returns how many frames have been played.
func (r *Recorder) Frame() int { return r.frame }

func (r *Recorder) fail(err error) {
	if r.err == nil && err != nil {
		r.err = fmt.Errorf("level %q, frame %d: %w", r.Game.Levels[r.Level].Name, r.frame, err)
	}
}

func (r *Recorder) note(format string, args ...any) {
	if r.err == nil {
		r.events = append(r.events, event{r.frame, fmt.Sprintf(format, args...)})
	}
}

func (r *Recorder) play(frames int, keys chord) {
	for ; frames > 0 && r.err == nil; frames-- {
		before := r.held
		r.step(keys)
		for i, key := range r.keyboard.keys {
			if bit := chord(1) << i; r.held&^before&bit != 0 {
				r.note("down %v", key)
			} else if before&^r.held&bit != 0 {
				r.note("up %v", key)
			}
		}
		r.frame++
		if r.dead() {
			r.fail(errors.New("a life was lost"))
		}
	}
}

// Wait plays some frames with no key held.
func (r *Recorder) Wait(frames int) { r.play(frames, 0) }

// Hold plays some frames with the keys that the game calls by these names, and no others.
func (r *Recorder) Hold(frames int, names ...string) {
	keys, err := r.keyboard.chord(names...)
	r.fail(err)
	r.play(frames, keys)
}

// Next waits, after a level is cleared, until another is in play or the game waits for a key.
func (r *Recorder) Next() {
	if r.Phase == engine.Playing || r.Phase == engine.Ended {
		r.fail(errors.New("the level has not been cleared"))
	}
	for r.err == nil && r.Phase != engine.Playing && r.Phase != engine.Finished && r.Phase != engine.OnMap && r.Phase != engine.Telling {
		r.Wait(1)
	}
}

// Point puts the pointer on a pixel of the screen. It takes no time.
func (r *Recorder) Point(x, y int) {
	x, y = fixed.Clamp(x, 0, engine.ViewWidth-1), fixed.Clamp(y, 0, engine.ViewTop+engine.ViewHeight-1)
	r.pointer = image.Pt(x, y-engine.ViewTop)
	r.note("mouse %d %d", x, y)
}

// PointAt puts the pointer on the middle of an entity.
func (r *Recorder) PointAt(e *engine.Entity) {
	at := middle(r.World, e).Sub(r.World.Camera.Pixels())
	r.Point(at.X, at.Y+engine.ViewTop)
}

// Button presses or releases the left mouse button. It takes no time.
func (r *Recorder) Button(down bool) {
	switch {
	case down == r.button:
	case down:
		r.click = true
		r.note("press left")
	default:
		r.note("release left")
	}
	r.button = down
}

// Click takes two frames, in which the keys stay as they are.
func (r *Recorder) Click() {
	r.Button(true)
	r.play(2, r.held)
	r.Button(false)
}

// Script returns all that has been played, also after an error, for a cartridge such
// as "platformer:skybound".
func (r *Recorder) Script(cartridge string) string { return r.Clip(cartridge, r.frame) }

// Clip returns a script of the first frames.
func (r *Recorder) Clip(cartridge string, frames int) string {
	var b strings.Builder
	fmt.Fprintf(&b, "cartridge %s\nseed %d\n\n", cartridge, r.seed)
	for _, e := range r.events {
		if e.frame < frames {
			fmt.Fprintf(&b, "%d %s\n", e.frame, e.text)
		}
	}
	fmt.Fprintf(&b, "%d end\n", frames)
	return b.String()
}
