package rules

import (
	"cmp"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// A wizard is what the player's character or a rival has beside its entity.
type wizard struct {
	index     int // It has this place in Run.wizards, and among the world's entities.
	character level.Character
	mind      level.Mind // It is empty for the player.
	rank      int
	skilled   bool // It uses its ability on every difficulty.
	wizardState
}

// wizardState is what changes of a wizard. Saves know the fields by name.
type wizardState struct {
	Beaten     bool
	Fate       Rival
	SpareLives int
	SafeSpots  [2]engine.Vec // It last stood on tiles at these places, the older first.
	Touched    level.Object  // This is the last of the player's own objects that it met.
	TouchedAt  int
	GlideLeft  int              // It has this far to go through a wall.
	Potions    [potionKinds]int // Each works for this many more frames.
	Route      route
	Aimed      bool // The spell that it announces is for the cell Target.
	Target     engine.Vec
	BlastSpent bool               // Its blast has brought rubble down on a rival.
	Attacks    int                // A master has made so many in this phase.
	Learned    [phases - 1]string // These causes have caught a master, the latest first.
	timers
}

// timers hold the frames that are left of each state.
type timers struct{ Waiting, Frozen, Turned, Charmed, CharmProof, Casting, Active, Recharge, Winding int }

const (
	rivalWait   = 3 * Second / 2
	corpseStays = Second
)

func (z *wizard) isHero() bool { return z.index == 0 }

func (z *wizard) using(c level.Character) bool { return z.character == c && z.Active > 0 }

func (z *wizard) hidden() bool { return z.using(level.ShadowSnake) }

func (r *Run) hero() *wizard    { return &r.wizards[0] }
func (r *Run) rivals() []wizard { return r.wizards[1:] }

// body returns a wizard's entity, until something is next put into the world.
func (r *Run) body(z *wizard) *engine.Entity { return &r.world.Entities[z.index] }

func (r *Run) addWizards() {
	l := r.setup.Level
	start, flag := l.Spawn(), l.Flag()
	add := func(z wizard, name string, cell engine.Vec, toward int) {
		e := r.world.Put(r.Type(name), cell)
		e.Facing = cmp.Or(fixed.Sign(toward-cell[x]), 1)
		e.SetFlag(r.variables.rival, len(r.wizards) > 0)
		z.index, z.SafeSpots = len(r.wizards), [2]engine.Vec{e.Pos, e.Pos}
		if z.character == level.ZombieSnail && z.skilled {
			z.SpareLives = abilities[z.character].power[z.rank-1]
		}
		r.wizards = append(r.wizards, z)
	}
	add(wizard{character: r.setup.Character, rank: r.setup.Rank, skilled: true}, string(r.setup.Character), engine.Vec{start.X, start.Y}, flag.X)
	for _, rival := range l.Rivals {
		z := wizard{character: rival.Character, mind: rival.Mind, rank: max(rival.Rank, 1)}
		z.Waiting = rivalWait + rival.Delay
		z.skilled = rival.Mind == level.Racer || rival.Rank > 0 && rival.Mind != level.Master
		role := "rival-"
		if rival.Mind == level.Master {
			role, z.SpareLives = "master-", masterLives(l)-1
		}
		add(z, role+string(rival.Character), engine.Vec{rival.X, rival.Y}, start.X)
	}
	for range r.wizards {
		r.world.Put(r.nothing, engine.Vec{})
	}
}

// showBadges puts over each wizard what ails it, or else a rival's marker.
func (r *Run) showBadges() {
	w := r.world
	for i := range r.wizards {
		z := &r.wizards[i]
		middle := w.Middle(r.body(z))
		badge, at := r.nothing, engine.Vec{middle[x] - tile/2, middle[y] - 3*tile/2}
		switch {
		case z.Charmed > 0:
			badge = r.notes
		case z.Beaten:
			if !z.isHero() && r.Frame() == z.Fate.Frame+corpseStays {
				w.Become(r.body(z), r.nothing)
				w.Put(r.Type("puff"), w.Cell(r.body(z)))
			}
		case z.Winding > 0:
			badge = r.warning
		case z.Frozen > 0:
			badge = r.hearts
		case z.Potions[shieldPotion] > 0:
			badge, at[y] = r.bubble, at[y]+tile
		case !z.isHero():
			badge = r.marker
		}
		if z.mind == level.Master && badge != r.bubble {
			at[y] -= tile // He is twice as tall.
		}
		e := &w.Entities[len(r.wizards)+i]
		if e.Type != badge.ID {
			w.Become(e, badge)
		}
		e.Pos = at
	}
}

// The potions, in the order of level.Potions.
const (
	speedPotion = iota
	highJumpPotion
	slowFallPotion
	shieldPotion
	potionKinds
)

const potionFrames = 8 * Second

// drink reports whether there is such a potion.
func (r *Run) drink(z *wizard, p level.Potion) bool {
	i := slices.Index(level.Potions(), p)
	if i >= 0 {
		z.Potions[i] = max(z.Potions[i], potionFrames)
		r.play("potion")
	}
	return i >= 0
}

// Effects returns the potions that are working on the player.
func (r *Run) Effects() []level.Potion {
	var list []level.Potion
	for i, p := range level.Potions() {
		if r.hero().Potions[i] > 0 {
			list = append(list, p)
		}
	}
	return list
}

// Lives returns how many the player has to spare.
func (r *Run) Lives() int { return r.hero().SpareLives }
