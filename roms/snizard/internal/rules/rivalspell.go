package rules

import (
	"cmp"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

const (
	hexFrames    = 13         // This is the flight of a hex in game.xml.
	shortestRest = 2 * Second // A rival's spells are at least so far apart.
)

// hexReach returns how many tiles away a wizard can hit a thing, or 0 if it shoots nothing.
func (z *wizard) hexReach() int {
	switch z.character {
	case level.FireSnake, level.FireSnail:
		return 3 + z.rank
	case level.CrystalSnail:
		return 4 + 2*z.rank
	}
	return 0
}

// withSpell adds a rival's ability to what it means to do. Every spell is announced first,
// and follows from how things stand alone.
func (r *Run) withSpell(z *wizard, in intent, stuck bool) intent {
	e := r.body(z)
	casts := z.skilled || r.temper().allCasters
	if !casts || z.Recharge > 0 || abilities[z.character].rechargeFrames == 0 {
		return in
	}
	if z.Winding == 0 {
		if !r.world.Grounded(e) || z.Route.Aloft {
			return in
		}
		z.Target, z.Aimed = r.hexTarget(z)
		if !z.Aimed && !r.wantsToCast(z, in, stuck) {
			return in
		}
		r.announce(z, r.temper().windUp)
		if z.Aimed {
			r.putOmen("omen", z.Target, z.Winding+hexFrames)
		}
	}
	// A racer loses no time over a spell that it can cast on the run.
	if z.mind != level.Racer || z.Aimed || stuck {
		in, z.Route = intent{}, route{Stuck: stuck}
	}
	in.cast = z.Winding == 1
	return in
}

func (r *Run) announce(z *wizard, frames int) {
	z.Winding = frames
	r.play("warn")
}

// putOmen marks a cell for a number of frames. Then game.xml does what the omen foretold.
func (r *Run) putOmen(name string, cell engine.Vec, frames int) *engine.Entity {
	omen := r.world.Put(r.Type(name), cell)
	omen.Variables[r.variables.fuse] = int32(frames)
	return omen
}

// wantsToCast reports whether a rival's own spell would serve it now.
func (r *Run) wantsToCast(z *wizard, in intent, stuck bool) bool {
	e, power := r.body(z), abilities[z.character].power[z.rank-1]
	toHero := r.world.Middle(r.body(r.hero())).Sub(r.world.Middle(e))
	near := func(reach int) bool {
		return !r.hero().hidden() && fixed.Abs(toHero[x]) <= reach && fixed.Abs(toHero[y]) <= 2*tile
	}
	walled := stuck && !r.fitsAhead(z, tile/2)
	switch z.character {
	case level.SpeedySnake, level.InkSnail, level.ShadowSnake:
		return in.speed != 0
	case level.BabySnail:
		return near(cuteRange)
	case level.KingCobra:
		return near(cuteRange) && toHero[x]*e.Facing > 0
	case level.ExplodingSnake:
		return walled || near((power+1)*tile)
	case level.GardenSnake:
		return stuck && !r.onVines(z) && (walled || z.mind == level.Racer || toHero[y] < -tile)
	case level.BabySnake:
		landing := r.world.Cell(e).Add(engine.Vec{e.Facing * power, 1})
		floor := r.world.TileAt(landing, false)
		shortCut := z.mind != level.Racer && toHero[x]*e.Facing > power*tile && floor != nil && !floor.Is("deep")
		return walled || shortCut || stuck && z.mind == level.Racer
	}
	return walled
}

// hexTarget returns what a rival that shoots would gain by hitting: the cracked block under the
// player, a crossbow that points at the player, or a fly trap in its own way.
func (r *Run) hexTarget(z *wizard) (cell engine.Vec, found bool) {
	w, reach := r.world, z.hexReach()
	if reach == 0 {
		return cell, false
	}
	from, hero := w.Cell(r.body(z)), w.Cell(r.body(r.hero()))
	inReach := func(p engine.Vec) bool {
		return fixed.Abs(p[x]-from[x]) <= reach && fixed.Abs(p[y]-from[y]) <= reach && r.inSight(z, p)
	}
	seesHero := !r.hero().hidden()
	if floor := w.TileAt(below(hero), false); seesHero && floor != nil && floor.Name == string(level.BreakableBlock) {
		if fixed.Abs(hero[x]-from[x]) > 1 && inReach(hero) {
			return below(hero), true
		}
	}
	for i := 2 * len(r.wizards); i < len(w.Entities); i++ {
		thing := &w.Entities[i]
		at, useful := w.Cell(thing), false
		switch level.Object(w.TypeOf(thing).Name) {
		case level.Crossbow:
			useful = seesHero && at[y] == hero[y] && (hero[x]-at[x])*thing.Facing > 0
		case level.FlyTrap:
			useful = z.rank > 1 && at[y] == from[y] && (at[x]-from[x])*r.body(z).Facing > 0
		}
		if useful && inReach(at) {
			return at, true
		}
	}
	return cell, false
}

// inSight reports whether no wall is between a wizard and a cell. A beam minds no walls.
func (r *Run) inSight(z *wizard, cell engine.Vec) bool {
	const steps = 16
	from := r.world.Middle(r.body(z))
	way := centreOf(cell).Sub(from)
	for i := 1; i < steps && z.character != level.CrystalSnail; i++ {
		at := from.Add(engine.Vec{way[x] * i / steps, way[y] * i / steps})
		if r.walled(z, engine.Box{Min: at, Max: at.Add(engine.Vec{pixel, pixel})}) {
			return false
		}
	}
	return true
}

func centreOf(cell engine.Vec) engine.Vec { return engine.Vec{middleOf(cell[x]), middleOf(cell[y])} }

// castAsRival lets go of the spell that a rival has announced, and makes it rest.
func (r *Run) castAsRival(z *wizard) {
	if z.Aimed {
		r.hex(z)
	} else {
		r.cast(z, false)
	}
	z.Recharge = max(z.Recharge, shortestRest) * r.temper().rest / 100
}

// hex shoots at a rival's target.
func (r *Run) hex(z *wizard) {
	name := "hex"
	if z.character == level.CrystalSnail {
		name = "crystal-hex"
	}
	way := centreOf(z.Target).Sub(r.world.Middle(r.body(z)))
	r.body(z).Facing = cmp.Or(fixed.Sign(way[x]), 1)
	r.shoot(z, name, 0, false).Vel = engine.Vec{way[x] / hexFrames, way[y] / hexFrames}
	z.Casting = castFrames
	r.play("fire")
}
