package rules

import (
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// An ability is what sets a character apart.
type ability struct {
	about          string
	power          [MaxRank]int // Each rank has its own. The table gives the unit.
	rechargeFrames int          // It is 0 for one that needs no key.
}

var abilities = map[level.Character]ability{
	level.ShadowSnake:    {"Hides from rivals and from shots.", [...]int{2 * Second, 3 * Second, 4 * Second}, 6 * Second},
	level.FireSnake:      {"Spits fire. Down aims at the floor.", flameSpeeds, Second / 2},
	level.GardenSnake:    {"Grows vines to climb.", [...]int{3, 4, 6}, 4 * Second},                // tiles
	level.BabySnake:      {"Teleports a few tiles ahead.", [...]int{3, 4, 5}, 3 * Second},         // tiles
	level.ExplodingSnake: {"Blasts blocks, and buries one rival.", [...]int{1, 2, 3}, 3 * Second}, // tiles
	level.SpeedySnake:    {"Dashes at twice the speed.", [...]int{Second, 2 * Second, 3 * Second}, 5 * Second},
	level.KingCobra:      {"Turns rivals round with a gaze.", [...]int{5, 7, 9}, 4 * Second}, // tiles
	level.FireSnail:      {"Spits fire. Down aims at the floor.", flameSpeeds, Second / 2},
	level.InkSnail:       {"Leaves ink that slows rivals.", [...]int{Second, 2 * Second, 3 * Second}, 5 * Second},
	level.CrystalSnail:   {"Shoots a beam, even through walls.", [...]int{4 * pixel, 6 * pixel, 8 * pixel}, Second},
	level.BabySnail:      {"Freezes rivals with cuteness.", [...]int{2 * Second, 3 * Second, 4 * Second}, 6 * Second},
	level.ZombieSnail:    {"Comes back from the dead.", [...]int{1, 2, 3}, 0},       // lives
	level.GhostSnail:     {"Glides through a wall.", [...]int{1, 2, 3}, 2 * Second}, // tiles
	level.Slug:           {"Climbs any wall it walks into.", [...]int{3 * pixel / 4, pixel, 3 * pixel / 2}, 0},
}

var flameSpeeds = [MaxRank]int{3 * pixel, 4 * pixel, 5 * pixel}

const (
	castFrames  = 15
	cuteRange   = 4 * tile
	gazeFrames  = 2 * Second
	lowSlope    = 5 // A spell aimed low meets the floor in the next tile.
	heroResists = 4 // A rival's spell holds the player for this many times less.
)

// Ability describes a character's ability in one line.
func Ability(c level.Character) string { return abilities[c].about }

// Charge returns how ready the player's ability is, from 0 to 100.
func (r *Run) Charge() int {
	z := r.hero()
	if z.Recharge == 0 {
		return 100
	}
	full := abilities[z.character].rechargeFrames
	return 100 * (full - z.Recharge) / full
}

// cast uses a wizard's ability. One that could do nothing stays ready.
func (r *Run) cast(z *wizard, low bool) {
	a := abilities[z.character]
	if z.Recharge > 0 || a.rechargeFrames == 0 {
		return
	}
	power, sound, worked := a.power[z.rank-1], "ability", true
	switch z.character {
	case level.FireSnake, level.FireSnail:
		r.shoot(z, "flame", power, low)
		sound = "fire"
	case level.CrystalSnail:
		r.shoot(z, "beam", power, low)
	case level.GardenSnake:
		worked = r.growVines(z, power)
	case level.BabySnake:
		worked = r.teleport(z, power)
	case level.ExplodingSnake:
		r.explode(z, power)
		r.bringDownRubble(z, power)
		sound = "blast"
	case level.KingCobra:
		r.gaze(z, power)
	case level.BabySnail:
		r.freeze(z, power)
	case level.GhostSnail:
		worked = r.glide(z, power)
	default:
		z.Active = power
	}
	if worked {
		z.Recharge, z.Casting = a.rechargeFrames, castFrames
		r.play(sound)
	} else if z.isHero() {
		r.play("refuse")
	}
}

func (r *Run) shoot(z *wizard, name string, speed int, low bool) *engine.Entity {
	from, way, t := r.world.Middle(r.body(z)), r.body(z).Facing, r.Type(name)
	shot := r.world.Put(t, r.world.Cell(r.body(z)))
	shot.Pos = engine.Vec{from[x] - t.Size[x]/2, from[y] - t.Size[y]/2}
	shot.Facing, shot.Vel[x] = way, way*speed
	if low {
		shot.Vel[y] = speed / lowSlope
	}
	return shot
}

func (r *Run) growVines(z *wizard, height int) (grew bool) {
	cell := r.world.Cell(r.body(z))
	oneTile := engine.Box{Max: engine.Vec{tile, tile}}
	for ; height > 0 && cell[y] >= 0 && !r.walled(z, oneTile.Moved(engine.CornerOf(cell))); height-- {
		if r.world.TileAt(cell, false) == nil {
			r.world.Put(r.vines, cell)
			grew = true
			r.navMaps = navMaps{}
		}
		cell[y]--
	}
	return grew
}

// walled reports whether a box is beyond the level's sides, or in something solid.
func (r *Run) walled(z *wizard, b engine.Box) bool {
	for thing := range r.world.Within(b) {
		if _, wall := r.Stops(r.world.TypeOf(thing), r.world.TypeOf(r.body(z))); wall {
			return true
		}
	}
	return b.Min[x] < 0 || b.Max[x] > r.setup.Level.Width*tile
}

// fitsAhead reports whether there is room for a wizard some way in front of it.
func (r *Run) fitsAhead(z *wizard, distance int) bool {
	e := r.body(z)
	return !r.walled(z, r.world.Box(e).Moved(engine.Vec{e.Facing * distance, 0}))
}

func (r *Run) teleport(z *wizard, tiles int) bool {
	for distance := tiles * tile; distance >= tile; distance -= tile / 4 {
		if r.fitsAhead(z, distance) {
			r.world.Put(r.Type("puff"), r.world.Cell(r.body(z)))
			r.body(z).Pos[x] += r.body(z).Facing * distance
			return true
		}
	}
	return false
}

// glide starts a wizard through the wall in front of it, if that is thin enough.
func (r *Run) glide(z *wizard, tiles int) bool {
	const near = tile / 2
	if r.fitsAhead(z, near) {
		return false
	}
	for distance := near; distance <= near+tiles*tile+r.world.TypeOf(r.body(z)).Size[x]; distance += pixel {
		if r.fitsAhead(z, distance) {
			z.GlideLeft = distance
			return true
		}
	}
	return false
}

// glideOn takes a gliding wizard a step further. It comes out holding on to any vines there.
func (r *Run) glideOn(z *wizard) {
	e, step := r.body(z), min(z.GlideLeft, glideSpeed)
	z.GlideLeft -= step
	e.Pos[x] += e.Facing * step
	e.Pinned, e.Climbing = z.GlideLeft > 0, z.GlideLeft == 0
}

// explode spares the floor under the wizard's own feet.
func (r *Run) explode(z *wizard, radius int) {
	at, blast := r.world.Cell(r.body(z)), r.Type("blast")
	for dy := -radius; dy <= radius; dy++ {
		for dx := -radius; dx <= radius; dx++ {
			if dx*dx+dy*dy <= radius*radius+1 && (dx != 0 || dy <= 0) {
				r.world.Put(blast, at.Add(engine.Vec{dx, dy}))
			}
		}
	}
}

// bringDownRubble stuns the nearest rival in the player's blast, and drops rubble on it. That
// works once in a level.
func (r *Run) bringDownRubble(z *wizard, radius int) {
	const stunFrames, highest = Second, 3
	var victim *wizard
	nearest := (radius + 1) * tile
	r.eachFoe(z, func(foe *wizard, way engine.Vec) {
		if way.Length() <= nearest && foe.Potions[shieldPotion] == 0 {
			victim, nearest = foe, way.Length()
		}
	})
	if victim == nil || !z.isHero() || z.BlastSpent {
		return
	}
	z.BlastSpent, victim.Frozen, victim.Route = true, stunFrames, route{}
	r.body(victim).Vel[x], r.body(victim).Thrown = 0, 0
	cell, middle := r.world.Cell(r.body(victim)), r.world.Middle(r.body(victim))
	for i := 0; i < highest && !r.navMapFor(victim).at(above(cell)).floor; i++ {
		cell = above(cell)
	}
	rubble := r.world.Put(r.Type("rubble"), cell)
	rubble.Pos[x] = middle[x] - r.world.TypeOf(rubble).Size[x]/2
}

// eachFoe visits the wizards on the other side, with the way to each from z.
func (r *Run) eachFoe(z *wizard, visit func(foe *wizard, way engine.Vec)) {
	from := r.world.Middle(r.body(z))
	for i := range r.wizards {
		if foe := &r.wizards[i]; foe.isHero() != z.isHero() && !foe.Beaten && !foe.hidden() {
			visit(foe, r.world.Middle(r.body(foe)).Sub(from))
		}
	}
}

func (z *wizard) resisted(frames int) int {
	if z.isHero() {
		return frames / heroResists
	}
	return frames
}

func (r *Run) gaze(z *wizard, tiles int) {
	facing := r.body(z).Facing
	r.eachFoe(z, func(foe *wizard, way engine.Vec) {
		if ahead := way[x] * facing; ahead >= 0 && ahead <= tiles*tile && fixed.Abs(way[y]) <= 2*tile {
			r.body(foe).Facing *= -1
			foe.Turned, foe.Route = foe.resisted(gazeFrames), route{}
		}
	})
	const flight = 20 // This is its life in game.xml.
	r.shoot(z, "gaze", tiles*tile/flight, false)
}

func (r *Run) freeze(z *wizard, frames int) {
	r.eachFoe(z, func(foe *wizard, way engine.Vec) {
		if fixed.Abs(way[x]) <= cuteRange && fixed.Abs(way[y]) <= cuteRange {
			foe.Frozen, foe.Route = foe.resisted(frames), route{}
		}
	})
}

// dripInk leaves ink on the tile that a wizard stands on.
func (r *Run) dripInk(z *wizard) {
	w, e, ink := r.world, r.body(z), r.Type("rival-ink")
	if z.isHero() {
		ink = r.Type("ink")
	}
	cell := w.Cell(e)
	if !w.Grounded(e) || w.TileAt(below(cell), false) == nil {
		return
	}
	for thing := range w.Within(w.Box(e)) {
		if thing.Type == ink.ID && w.Cell(thing) == cell {
			return
		}
	}
	w.Put(ink, cell)
}
