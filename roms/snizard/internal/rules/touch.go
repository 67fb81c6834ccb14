package rules

import (
	"strings"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

const (
	charmFrames = 15 * Second
	deafFrames  = Second // after leaving a charmer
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
	if z.beaten {
		return
	}
	e.Variables[r.variables.hidden] = oneIf(z.hidden())
	lives := z.lives
	for thing, reacted := range w.Touch(e) {
		if !z.isHero() {
			r.noteTouch(z, thing, reacted || thing.Type == r.vines.ID)
		}
		for _, signal := range w.Signals {
			r.hear(z, thing, signal, pressed)
		}
		if z.beaten || z.lives != lives {
			return
		}
	}
	if cell := w.Cell(e); w.Grounded(e) && w.TileAt(engine.Vec{cell[x], cell[y] + 1}, false) != nil {
		if at := (engine.Vec{cell[x]*tile + (tile-w.TypeOf(e).Size[x])/2, e.Pos[y]}); at != z.safe[1] {
			z.safe = [2]engine.Vec{z.safe[1], at}
		}
	}
	if z.isHero() && z.charmed > 0 && r.pay("Down: pay the charmer a coin", pressed) {
		z.charmed = 0
	}
}

// noteTouch remembers a thing that the player placed, if it acts on a rival or bears it.
func (r *Run) noteTouch(z *wizard, thing *engine.Entity, acts bool) {
	t := r.world.TypeOf(thing)
	if bears, _ := r.Stops(t, r.world.TypeOf(r.body(z))); !acts && !bears || t.Is("ink") {
		return
	}
	if row, ok := rowAt(r.placed, r.world.HomeCell(thing)); ok {
		z.touched, z.touchedAt = row.Object, r.Frame()
	}
}

func (r *Run) hear(z *wizard, thing *engine.Entity, signal string, pressed Keys) {
	switch signal {
	case "kill":
		if z.potions[shielded] == 0 {
			r.play("trap")
			r.kill(z, r.nameOf(thing))
		}
	case "drown":
		r.play("splash")
		r.kill(z, r.nameOf(thing))
	case "charm":
		r.charm(z, thing)
	case "thrown":
		z.route = route{}
		r.play("fan")
	case "sell":
		if r.pay("Down: buy a potion for a coin", pressed) {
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
	if z.deaf == 0 {
		z.charmed, r.body(z).Thrown = charmFrames, 0
		r.play("charm")
	}
	z.deaf = deafFrames
	if !z.isHero() {
		r.defeat(z, r.nameOf(charmer))
		r.body(z).Pinned = false // It may have been caught in the air.
	}
}

// pay offers something for a coin, and reports whether the player takes it.
func (r *Run) pay(offer string, pressed Keys) bool {
	if r.Coins() == 0 {
		r.hint = "You have no coin to pay with"
		return false
	}
	r.hint = offer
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
