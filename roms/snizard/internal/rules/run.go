package rules

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/scenery"
)

// MaxRank is the highest level of an ability.
const MaxRank = level.MaxRank

// A Setup is all that a run starts from.
type Setup struct {
	Level      *level.Level
	Placed     []level.Row
	Character  level.Character
	Rank       int // The ability has this rank, from 1 to MaxRank.
	Dark       bool
	Difficulty level.Difficulty `json:",omitzero"` // It sets the rivals' speed and wits. For its bank, see [level.Level.On].
	Coins      int
	Seed       uint64 // It decides only what a vending machine sells.
}

// A Run is one try at a level.
type Run struct {
	*gameData
	setup Setup
	world *engine.World

	// The world's first entities are the wizards, and then a badge for each.
	// None of them is ever removed.
	wizards     []wizard // The player's comes first.
	placed      []level.Row
	attachments []attachment
	navMaps     navMaps

	loadedFrom *Run          // It is nil unless the run goes on from a save.
	log        []logEntry    // It starts where the replay does.
	trail      []image.Point // It has every wizard's place, for one moment after another.
	held       Keys
	dice       fixed.Rand
	outcome    Outcome
	cheated    bool
	prompt     string
	sounds     []string
}

// New returns a run that is about to play its first frame.
func New(s Setup) (*Run, error) {
	d := loaded()
	s.Rank, s.Placed = fixed.Clamp(s.Rank, 1, MaxRank), slices.Clone(s.Placed)
	if err := d.check(s); err != nil {
		return nil, err
	}
	return start(d, s), nil
}

func start(d *gameData, s Setup) *Run {
	l, backdrop := s.Level, s.Level.Light
	if s.Dark {
		backdrop = l.Dark
	}
	blank := d.Levels[0].Blank(l.Width, l.Height)
	scenery.Dress(blank, l, backdrop)
	counters := make([]int, len(d.Counters))
	counters[d.coinsCounter], counters[d.rivalsCounter] = s.Coins, len(l.Rivals)

	r := &Run{gameData: d, setup: s, placed: slices.Clone(s.Placed), dice: fixed.NewRand(s.Seed, 0)}
	r.world = engine.NewWorld(d.Game, blank, counters, 0)
	r.addWizards()
	r.lay(slices.Concat(l.Rows, s.Placed))
	for _, p := range l.Marks {
		r.world.Put(r.Type("mark"), engine.Vec{p.X, p.Y})
	}
	r.showBadges()
	r.world.Settle()
	return r
}

func (d *gameData) check(s Setup) error {
	characters := []level.Character{s.Character}
	for _, rival := range s.Level.Rivals {
		characters = append(characters, rival.Character)
	}
	for _, c := range characters {
		if !slices.Contains(level.Characters(), c) {
			return fmt.Errorf("there is no wizard %q", c)
		}
	}
	for _, row := range slices.Concat(s.Level.Rows, s.Placed) {
		if row.Object.Index() < 0 || d.Type(string(row.Object)) == nil {
			return fmt.Errorf("there is no object %q", row.Object)
		}
		if !row.Bounds().In(s.Level.Bounds()) {
			return fmt.Errorf("the %s at %d,%d is outside the level", row.Object, row.X, row.Y)
		}
	}
	return nil
}

// Step plays one frame, unless the run is over.
func (r *Run) Step(c Controls) {
	r.sounds = nil
	if r.Over() {
		return
	}
	r.record(c)
	pressed := c.Held &^ r.held
	r.held, r.prompt = c.Held, ""
	if c.Cheat != NoCheat {
		r.cheat(c.Cheat)
	}
	r.drink(r.hero(), c.Drink)
	if c.Place.Object != "" && r.CanPlace(c.Place) == nil {
		r.placed = append(r.placed, c.Place)
		r.lay([]level.Row{c.Place})
		r.play("place")
	}

	r.drive(r.hero(), r.playerIntent(c.Held, pressed))
	for i := range r.rivals() {
		if z := &r.rivals()[i]; !z.Beaten {
			r.drive(z, r.rivalIntent(z))
		} else {
			r.world.Steer(r.body(z), engine.Steering{})
		}
	}
	r.moveAttached()
	r.dropLoose()
	glue := r.world.Alive[r.glue.ID]
	r.world.Step(engine.Input{})
	r.play(r.world.Signals...)
	if slices.Contains(r.world.Signals, "break") || r.world.Alive[r.glue.ID] < glue {
		r.navMaps = navMaps{}
		r.loosen()
	}

	// Rivals go first, so one that falls as the player reaches the flag counts as beaten.
	for i := len(r.wizards) - 1; i >= 0; i-- {
		r.touch(&r.wizards[i], pressed)
	}
	r.callOffAttacks()
	r.showBadges()
	r.notePlaces()
}

func (r *Run) play(sounds ...string) {
	for _, sound := range sounds {
		if !slices.Contains(r.sounds, sound) {
			r.sounds = append(r.sounds, sound)
		}
	}
}

// Clone returns a run that goes on from here by itself.
func (r *Run) Clone() *Run {
	c := *r
	c.world, c.wizards = r.world.Clone(), slices.Clone(r.wizards)
	c.placed, c.attachments, c.log = slices.Clip(r.placed), slices.Clip(r.attachments), slices.Clip(r.log)
	c.trail = slices.Clip(r.trail)
	return &c
}

// Setup returns what the run started from.
func (r *Run) Setup() Setup { return r.setup }

// World returns what there is to draw.
func (r *Run) World() *engine.World { return r.world }

// Sounds returns the names of the last frame's sound effects.
func (r *Run) Sounds() []string { return r.sounds }

// Frame returns how many frames have been played.
func (r *Run) Frame() int { return r.world.Frame }

// Points returns the score so far, times the Multiplier.
func (r *Run) Points() int { return r.world.Counters[engine.Score] * r.Multiplier() }

// Multiplier returns how many times a point counts: 1, 2 or 3, for the difficulty.
func (r *Run) Multiplier() int { return int(cmp.Or(r.setup.Difficulty, level.Normal)) }

// Coins returns what is in the purse, with those that the run started with.
func (r *Run) Coins() int { return r.world.Counters[r.coinsCounter] }

// Cheated reports whether a cheat has been used.
func (r *Run) Cheated() bool { return r.cheated }
