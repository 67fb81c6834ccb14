package rules

import (
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// A wizard is what the player's character or a rival has beside its entity. The counts are
// frames that are left.
type wizard struct {
	index     int // in Run.wizards, and of its entity
	character level.Character
	mind      level.Mind // empty for the player
	rank      int

	beaten bool
	fate   Rival
	lives  int           // to spare
	safe   [2]engine.Vec // the last two tiles that it stood on, the older first

	touched   level.Object // This is the last of the player's own objects that it met.
	touchedAt int

	potions                   [potionKinds]int
	waiting, frozen, turned   int
	charmed, deaf             int // held by a charmer, and proof against one
	casting, active, recharge int
	gliding                   int // through a wall
	route                     route
}

const (
	rivalWait   = 3 * Second / 2
	corpseStays = Second
)

func (z *wizard) isHero() bool { return z.index == 0 }

func (z *wizard) using(c level.Character) bool { return z.character == c && z.active > 0 }

func (z *wizard) hidden() bool { return z.using(level.ShadowSnake) }

// gifted reports whether it uses its ability.
func (z *wizard) gifted() bool { return z.isHero() || z.mind == level.Racer }

func (r *Run) hero() *wizard    { return &r.wizards[0] }
func (r *Run) rivals() []wizard { return r.wizards[1:] }

// body returns a wizard's entity, until something is next put into the world.
func (r *Run) body(z *wizard) *engine.Entity { return &r.world.Entities[z.index] }

func (r *Run) addWizards() {
	l := r.setup.Level
	start, flag := l.Spawn(), l.Flag()
	add := func(z wizard, name string, cell engine.Vec, toward int) {
		e := r.world.Put(r.Type(name), cell)
		e.Facing = 1
		if toward < cell[x] {
			e.Facing = -1
		}
		e.Variables[r.variables.rival] = oneIf(len(r.wizards) > 0)
		z.index, z.safe = len(r.wizards), [2]engine.Vec{e.Pos, e.Pos}
		if z.character == level.ZombieSnail && z.gifted() {
			z.lives = abilities[z.character].power[z.rank-1]
		}
		r.wizards = append(r.wizards, z)
	}
	add(wizard{character: r.setup.Character, rank: r.setup.Rank}, string(r.setup.Character), engine.Vec{start.X, start.Y}, flag.X)
	for _, rival := range l.Rivals {
		z := wizard{character: rival.Character, mind: rival.Mind, rank: max(rival.Rank, 1), waiting: rivalWait + rival.Delay}
		add(z, "rival-"+string(rival.Character), engine.Vec{rival.X, rival.Y}, start.X)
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
		case z.charmed > 0:
			badge = r.notes
		case z.beaten:
			if !z.isHero() && r.Frame() == z.fate.Frame+corpseStays {
				w.Become(r.body(z), r.nothing)
				w.Put(r.Type("puff"), w.Cell(r.body(z)))
			}
		case z.frozen > 0:
			badge = r.hearts
		case z.potions[shielded] > 0:
			badge, at[y] = r.bubble, at[y]+tile
		case !z.isHero():
			badge = r.marker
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
	quick = iota
	springy
	floaty
	shielded
	potionKinds
)

const potionFrames = 8 * Second

// drink reports whether there is such a potion.
func (r *Run) drink(z *wizard, p level.Potion) bool {
	i := slices.Index(level.Potions(), p)
	if i >= 0 {
		z.potions[i] = max(z.potions[i], potionFrames)
		r.play("potion")
	}
	return i >= 0
}

// Effects returns the potions that are working on the player.
func (r *Run) Effects() []level.Potion {
	var list []level.Potion
	for i, p := range level.Potions() {
		if r.hero().potions[i] > 0 {
			list = append(list, p)
		}
	}
	return list
}

// Lives returns how many the player has to spare.
func (r *Run) Lives() int { return r.hero().lives }
