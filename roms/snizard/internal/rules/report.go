package rules

import (
	"image"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// Medals are what a win can earn.
type Medals struct {
	Won    bool
	Pieces bool // It took no more pieces than the level's par.
	Time   bool // It took no longer than the level's par.
}

// A Report is all that an attempt has come to. One that is lost, or won by a cheat, earns
// no score, coins or medals.
type Report struct {
	Outcome
	Cheated bool
	Pieces  int // This counts those from the bag too.
	Frames  int
	Marks   int // So many of the level's marks were reached.
	Medals  Medals
	Score   int // It is [Run.Points], as shown in play.
	Coins   int // The purse has grown by so many.
	Paths   []Path
}

// A Path is where a wizard or a shot goes.
type Path struct {
	Character level.Character // It is empty for a shot.
	Rival     bool
	Points    []image.Point // These are pixels of the level, a few frames apart.
}

const pathEvery = 4 // This counts frames.

// Report returns how the run stands. The player's path is the first.
func (r *Run) Report() Report {
	rep := Report{Outcome: r.outcome, Cheated: r.cheated, Pieces: len(r.placed), Frames: r.Frame(), Marks: r.Marks(), Paths: r.paths()}
	if par := r.setup.Level.Par; rep.Result == Won && !r.cheated {
		rep.Score, rep.Coins = r.Points(), r.Coins()-r.setup.Coins
		rep.Medals = Medals{Won: true, Pieces: par.Pieces > 0 && rep.Pieces <= par.Pieces, Time: rep.Frames <= par.Seconds*Second}
	}
	return rep
}

// Marks returns how many of the level's marks the player has reached.
func (r *Run) Marks() int { return r.world.Counters[r.marksCounter] }

// notePlaces adds each wizard's place to the trail, every few frames.
func (r *Run) notePlaces() {
	if r.Frame()%pathEvery != 1 && !r.Over() {
		return
	}
	for i := range r.wizards {
		r.trail = append(r.trail, r.positionOf(&r.wizards[i]))
	}
}

func (r *Run) paths() []Path {
	paths := make([]Path, len(r.wizards))
	for i, z := range r.wizards {
		p := Path{Character: z.character, Rival: !z.isHero()}
		for j := i; j < len(r.trail); j += len(r.wizards) {
			if last := len(p.Points) - 1; last < 0 || p.Points[last] != r.trail[j] {
				p.Points = append(p.Points, r.trail[j])
			}
		}
		paths[i] = p
	}
	return paths
}
