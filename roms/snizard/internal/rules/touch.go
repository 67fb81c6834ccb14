package rules

import (
	"strings"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

const (
	charmFrames = 15 * Second
	deafFrames  = Second // after leaving a charmer
	beltSpeed   = pixel / 2
	waveSpeed   = 3 * pixel
)

var (
	flingSpeed    = engine.Vec{5 * pixel / 2, -5 * pixel}
	catapultSpeed = engine.Vec{15 * pixel / 4, -13 * pixel / 2}
)

// feel applies all that a wizard touches or stands on.
func (r *Run) feel(z *wizard, pressed Keys) {
	w, e := r.world, r.body(z)
	// A wizard stops at the level's bottom, before the engine would take its entity away.
	if w.Box(e).Max[y] > r.setup.Level.Height*tile+pixel {
		e.Vel, e.Climbing = engine.Vec{}, true
		r.kill(z, "the fall")
		return
	}
	if z.beaten {
		return
	}
	z.slowed, z.slippery, z.onVines = false, false, false
	box, lives := w.Box(e), z.lives
	box.Max[y]++
	for thing := range w.Within(box) {
		effects := r.effects[thing.Type][e.Type]
		if z.hidden() && w.TypeOf(thing).Is("shot") {
			continue
		}
		if !z.isHero() {
			r.noteTouch(z, thing, effects != nil)
		}
		for _, effect := range effects {
			r.suffer(z, thing, effect, pressed)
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

func (r *Run) suffer(z *wizard, thing *engine.Entity, what effect, pressed Keys) {
	e := r.body(z)
	switch what {
	case kills:
		if z.potions[shielded] == 0 {
			r.play("trap")
			r.kill(z, r.nameOf(thing))
		}
	case drowns:
		r.play("splash")
		r.kill(z, r.nameOf(thing))
	case charms:
		r.charm(z, thing)
	case holds:
		z.onVines = true
	case spends:
		r.world.Remove(thing)
	case slows:
		z.slowed = true
	case hastens:
		z.slippery = true
	case carries:
		e.Drift[x] = thing.Facing * beltSpeed
	case shoves:
		e.Drift[x] = thing.Facing * waveSpeed
	case flings:
		r.throw(z, thing.Facing, flingSpeed)
	case catapults:
		r.throw(z, thing.Facing, catapultSpeed)
	case sells:
		if r.pay("Down: buy a potion for a coin", pressed) {
			r.drink(z, level.Potions()[r.dice.Uint64()%potionKinds])
		}
	case ends:
		r.reachFlag(z)
	default:
		r.drink(z, level.Potion(strings.TrimPrefix(string(what), string(gives))))
	}
}

func (r *Run) throw(z *wizard, way int, speed engine.Vec) {
	e := r.body(z)
	if z.thrown == way*speed[x] && e.Vel[y] < 0 {
		return // it is still on its way out
	}
	z.thrown, z.rising, z.footing, z.route = way*speed[x], false, 0, route{}
	e.Vel, e.Facing, e.Climbing = engine.Vec{z.thrown, speed[y]}, way, false
	r.play("fan")
}

func (r *Run) charm(z *wizard, charmer *engine.Entity) {
	if z.deaf == 0 {
		z.charmed, z.thrown = charmFrames, 0
		r.play("charm")
	}
	z.deaf = deafFrames
	if !z.isHero() {
		r.beat(z, r.nameOf(charmer))
		r.body(z).Climbing = false // it may have been caught in the air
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
	r.world.Counters[r.coins]--
	r.play("buy")
	return true
}

// nameOf returns what to call a thing in a sentence.
func (r *Run) nameOf(thing *engine.Entity) string {
	return "the " + spoken(strings.TrimSuffix(r.Types[thing.Born].Name, "-under"))
}

func spoken(name string) string { return strings.ReplaceAll(name, "-", " ") }
