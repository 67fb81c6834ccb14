// Package route plays a platform game by search, and writes what it did as a .play
// script. It shows that levels can be won, and makes the scripts that tests replay.
package route

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// readingFrames is how long a cover, a page or a map shows before a key is pressed.
const readingFrames = 25

// A Recorder plays a game and notes its input. After its first error, which a death
// is too, it does nothing more.
type Recorder struct {
	troupe
	Searched int // The searches have gone on from so many states.

	tape []Frame
	err  error

	mark    *Recorder // Together has left this copy.
	partner []chord   // These keys are added to those of each frame, by its number.
}

// New starts a game from its cover, and returns as the first level comes into play.
func New(g *engine.Game, seed uint64) *Recorder {
	r := From(engine.NewSession(g, seed))
	r.Next()
	return r
}

// From takes over a session. What it plays must also work with each Lateness.
func From(s *engine.Session, late ...Lateness) *Recorder {
	return &Recorder{troupe: newTroupe(s, late)}
}

// Clone returns a recorder that goes on from here by itself.
func (r *Recorder) Clone() *Recorder {
	c := *r
	c.troupe, c.tape = r.troupe.clone(), slices.Clip(r.tape)
	return &c
}

// Err returns the first error.
func (r *Recorder) Err() error { return r.err }

// Frame returns how many frames have been played.
func (r *Recorder) Frame() int { return len(r.tape) }

// Tape returns the frames that have been played.
func (r *Recorder) Tape() []Frame { return r.tape }

func (r *Recorder) fail(err error) {
	if r.err == nil && err != nil {
		r.err = fmt.Errorf("level %q, frame %d: %w", r.Game.Levels[r.Level].Name, r.Frame(), err)
	}
}

func (r *Recorder) play(frames int, keys chord) {
	for ; frames > 0 && r.err == nil; frames-- {
		f := r.frame(keys | partnerKeys(r.partner, r.Frame()))
		err := r.advance(f)
		f.keys = r.held
		r.tape = append(r.tape, f)
		r.fail(err)
	}
}

// Repeat plays the keys of a frame from a clone's tape.
func (r *Recorder) Repeat(f Frame) { r.play(1, f.keys) }

func partnerKeys(partner []chord, frame int) chord {
	if frame < len(partner) {
		return partner[frame]
	}
	return 0
}

// Together marks where Meanwhile goes back to.
func (r *Recorder) Together() { r.mark = r.Clone() }

// Meanwhile goes back to the mark. The keys that have been played since are then played again,
// beside whatever comes next. So two players move at once, though each is searched for alone.
func (r *Recorder) Meanwhile() {
	if r.mark == nil {
		r.fail(errors.New(`there is no "together" to go back to`))
	}
	if r.err != nil {
		return
	}
	first := r.tape
	*r = *r.mark
	r.partner = nil
	for _, f := range first {
		r.partner = append(r.partner, f.keys)
	}
}

// Join waits until the keys that Meanwhile plays again have run out.
func (r *Recorder) Join() { r.Wait(len(r.partner) - r.Frame()) }

// Wait plays some frames with no key held.
func (r *Recorder) Wait(frames int) { r.play(frames, 0) }

// Hold plays some frames with the keys that the game calls by these names, and no others.
func (r *Recorder) Hold(frames int, names ...string) {
	keys, err := r.keyboard.chord(names...)
	r.fail(err)
	r.play(frames, keys)
}

// HoldUntil holds some keys until a condition has held, with late presses too.
func (r *Recorder) HoldUntil(done func(*engine.Session) bool, names ...string) {
	const patience = 60 * engine.Second
	arrived := make([]bool, 1+len(r.echoes))
	for start := r.Frame(); r.err == nil; r.Hold(1, names...) {
		for i, s := range r.everyone {
			arrived[i] = arrived[i] || done(s)
		}
		if !slices.Contains(arrived, false) {
			return
		}
		if r.Frame()-start > patience {
			r.fail(errors.New("that has not happened in a minute"))
		}
	}
}

// Next goes on from a cover or a win, through any story, until a level is in play or the game is finished.
// On a map it first takes some steps, which index engine.Steps.
func (r *Recorder) Next(steps ...int) {
	if r.Phase == engine.Playing || r.Phase == engine.Ended {
		r.fail(errors.New("the level has not been cleared"))
	}
	for r.err == nil && r.Phase != engine.Playing && r.Phase != engine.Finished {
		if r.Phase == engine.Card || r.Phase == engine.Cleared {
			r.Wait(1)
			continue
		}
		key := returnKey
		if r.Phase == engine.OnMap && len(steps) > 0 {
			key, steps = returnKey<<(1+steps[0]), steps[1:]
		}
		r.Wait(readingFrames)
		r.play(2, key)
	}
}

// Point puts the pointer on a pixel of the screen. It takes no time.
func (r *Recorder) Point(x, y int) {
	x, y = fixed.Clamp(x, 0, engine.ViewWidth-1), fixed.Clamp(y, 0, engine.ViewTop+engine.ViewHeight-1)
	r.pointer = image.Pt(x, y-engine.ViewTop)
}

// PointAt puts the pointer on the middle of an entity.
func (r *Recorder) PointAt(e *engine.Entity) {
	at := middle(r.World, e).Sub(r.World.Camera.Pixels())
	r.Point(at.X, at.Y+engine.ViewTop)
}

// Button presses or releases the left mouse button. It takes no time.
func (r *Recorder) Button(down bool) { r.click, r.button = down && !r.button, down }

// Click takes two frames, in which the keys stay as they are.
func (r *Recorder) Click() {
	r.Button(true)
	r.play(2, r.held)
	r.Button(false)
}
