package rules

import (
	"strings"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

const (
	charmFrames      = 15 * Second
	charmProofFrames = Second // This counts from leaving a charmer.
)

// touch runs a wizard's touch rules, and acts on their signals.
func (r *Run) touch(z *wizard, pressed Keys) {
	w, e := r.world, r.body(z)
	// A wizard stops at the level's bottom, before the engine would take its entity away.
	if w.Box(e).Max[y] > r.setup.Level.Height*tile+pixel {
		e.Pinned = true
		r.kill(z, "the fall")
		return
	}
	if z.Beaten {
		return
	}
	e.SetFlag(r.variables.hidden, z.hidden())
	lives := z.SpareLives
	for thing, reacted := range w.Touch(e) {
		if !z.isHero() {
			r.noteTouch(z, thing, reacted || thing.Type == r.vines.ID)
		}
		for _, signal := range w.Signals {
			r.onSignal(z, thing, signal, pressed)
		}
		if z.Beaten || z.SpareLives != lives {
			return
		}
	}
	if cell := w.Cell(e); w.Grounded(e) && w.TileAt(below(cell), false) != nil {
		if at := (engine.Vec{cell[x]*tile + (tile-w.TypeOf(e).Size[x])/2, e.Pos[y]}); at != z.SafeSpots[1] {
			z.SafeSpots = [2]engine.Vec{z.SafeSpots[1], at}
		}
	}
	if z.isHero() && z.Charmed > 0 && r.pay("Down: pay the charmer a coin", pressed) {
		z.Charmed = 0
	}
}

// noteTouch remembers a thing that the player placed, if it acts on a rival or bears it.
func (r *Run) noteTouch(z *wizard, thing *engine.Entity, acts bool) {
	t := r.world.TypeOf(thing)
	if bears, _ := r.Stops(t, r.world.TypeOf(r.body(z))); !acts && !bears || t.Is("ink") {
		return
	}
	if row, ok := rowAt(r.placed, r.world.HomeCell(thing)); ok {
		z.Touched, z.TouchedAt = row.Object, r.Frame()
	}
}

func (r *Run) onSignal(z *wizard, thing *engine.Entity, signal string, pressed Keys) {
	switch signal {
	case "kill":
		if z.Potions[shieldPotion] == 0 && !z.hasLearned(r.nameOf(thing)) {
			r.play("trap")
			r.kill(z, r.nameOf(thing))
		}
	case "drown":
		r.play("splash")
		r.kill(z, r.nameOf(thing))
	case "charm":
		r.charm(z, thing)
	case "thrown":
		z.Route = route{}
		r.play("fan")
	case "sell":
		if r.pay("Down: pay a coin, and drink a surprise potion at once", pressed) {
			r.drink(z, level.Potions()[r.dice.IntN(potionKinds)])
		}
	case "flag":
		r.reachFlag(z)
	default:
		if !r.drink(z, level.Potion(signal)) {
			r.play(signal)
		}
	}
}

func (r *Run) charm(z *wizard, charmer *engine.Entity) {
	if z.mind == level.Master {
		r.onSignal(z, charmer, "kill", 0)
		return
	}
	if z.CharmProof == 0 {
		z.Charmed, r.body(z).Thrown = charmFrames, 0
		r.play("charm")
	}
	z.CharmProof = charmProofFrames
	if !z.isHero() {
		r.defeat(z, r.nameOf(charmer))
		r.body(z).Pinned = false // It may have been caught in the air.
	}
}

// pay offers something for a coin, and reports whether the player takes it.
func (r *Run) pay(offer string, pressed Keys) bool {
	if r.Coins() == 0 {
		r.prompt = "You have no coin to pay with"
		return false
	}
	r.prompt = offer
	if pressed&Down == 0 {
		return false
	}
	r.world.Counters[r.coinsCounter]--
	r.play("buy")
	return true
}

// nameOf returns what to call a thing in a sentence.
func (r *Run) nameOf(thing *engine.Entity) string {
	return "the " + spoken(strings.TrimSuffix(r.Types[thing.Born].Name, "-under"))
}

func spoken(name string) string { return strings.ReplaceAll(name, "-", " ") }
