package rules

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// Result is how a run stands.
type Result uint8

// The results.
const (
	Playing Result = iota
	Won
	Died
	Outrun  // A rival reached the flag.
	TooSoon // The player reached it with rivals left.
)

// An Outcome is how, where and when a run ended.
type Outcome struct {
	Result Result
	Cause  string      // It names what killed the player, such as "the spike", or the rival that won.
	At     image.Point // This is a pixel of the level.
	Frame  int
}

// String returns a sentence for the player.
func (o Outcome) String() string {
	switch o.Result {
	case Won:
		return "Every rival is beaten."
	case Died:
		return "You were beaten by " + o.Cause + "."
	case Outrun:
		return "The " + o.Cause + " took the flag."
	case TooSoon:
		return "Beat every rival before the flag."
	}
	return ""
}

// A Rival is how one of the level's rivals has fared.
type Rival struct {
	Character level.Character
	Mind      level.Mind
	Beaten    bool
	Cause     string
	At        image.Point // It is, or was beaten, at this pixel of the level.
	Frame     int         // It was beaten in this frame.

	// Placed is set if the player's own object ended it, or was the last that it touched
	// and sent it to its end within two seconds. By is that object.
	Placed bool
	By     level.Object
}

const (
	rivalPoints = 500
	flagPoints  = 1000
	blameFrames = 2 * Second
)

// Outcome returns how the run has ended, or one whose Result is Playing.
func (r *Run) Outcome() Outcome { return r.outcome }

// Over reports whether the run has been won or lost.
func (r *Run) Over() bool { return r.outcome.Result != Playing }

// RivalsLeft returns how many are still to be beaten.
func (r *Run) RivalsLeft() int { return r.world.Counters[r.rivalsCounter] }

// Rivals returns the level's rivals, in its order.
func (r *Run) Rivals() []Rival {
	var list []Rival
	for i := range r.rivals() {
		z := &r.rivals()[i]
		rival := z.Fate
		rival.Character, rival.Mind, rival.Beaten = z.character, z.mind, z.Beaten
		if !z.Beaten {
			rival.At = r.positionOf(z)
		}
		list = append(list, rival)
	}
	return list
}

// positionOf returns a wizard's middle, or the nearest pixel to it that is in the level.
func (r *Run) positionOf(z *wizard) image.Point {
	at := r.world.Middle(r.body(z)).Pixels()
	return image.Pt(at.X, fixed.Clamp(at.Y, 0, r.setup.Level.Height*engine.TilePixels-1))
}

func (r *Run) finish(result Result, cause string, z *wizard) {
	if !r.Over() {
		r.outcome = Outcome{result, cause, r.positionOf(z), r.Frame()}
	}
}

func (r *Run) reachFlag(z *wizard) {
	switch {
	case r.Over(), z.mind == level.Master:
	case !z.isHero():
		r.finish(Outrun, spoken(string(z.character)), z)
	case r.RivalsLeft() > 0:
		r.finish(TooSoon, "", z)
	default:
		r.world.Counters[engine.Score] += flagPoints
		r.finish(Won, "", z)
	}
}

// kill beats a wizard, unless it has a life to spare.
func (r *Run) kill(z *wizard, cause string) {
	if z.mind == level.Master && !z.Beaten {
		r.hurtMaster(z, cause)
		return
	}
	if z.SpareLives == 0 || z.Beaten {
		r.defeat(z, cause)
		return
	}
	e := r.body(z)
	z.SpareLives--
	z.Potions[shieldPotion], z.Casting, z.Route = 2*Second, castFrames, route{}
	e.Pos, e.Vel, e.Thrown = z.SafeSpots[0], engine.Vec{}, 0
	r.play("ability")
}

func (r *Run) defeat(z *wizard, cause string) {
	if z.Beaten {
		return
	}
	z.Beaten, z.Winding = true, 0
	z.Fate.Cause, z.Fate.At, z.Fate.Frame = cause, r.positionOf(z), r.Frame()
	e := r.body(z)
	e.Vel, e.Thrown, e.Immune = engine.Vec{}, 0, 0
	e.Climbing, e.Pinned = false, true
	if z.Charmed == 0 {
		e.Variables[r.variables.casting], e.Variables[r.variables.beaten] = 0, 1
	}
	if z.isHero() {
		r.play("die")
		r.finish(Died, cause, z)
		return
	}
	r.blame(z)
	r.play("rival")
	r.world.Counters[r.rivalsCounter]--
	r.world.AddScore(rivalPoints, e.Pos)
}

// blame gives the credit for a rival's hurt to the player's object that it has just met, if any.
func (r *Run) blame(z *wizard) {
	if z.Touched != "" && r.Frame()-z.TouchedAt <= blameFrames {
		z.Fate.Placed, z.Fate.By = true, z.Touched
	}
}

// Player returns the pixel of the level in the middle of the player's wizard.
func (r *Run) Player() image.Point { return r.positionOf(r.hero()) }

// Safe reports whether the player stands on the ground, and could do nothing for a second unharmed.
func (r *Run) Safe() bool {
	if !r.world.Grounded(r.body(r.hero())) {
		return false
	}
	idle := r.Clone()
	for range Second {
		idle.Step(Controls{})
	}
	return !idle.Over()
}
