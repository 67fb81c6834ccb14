package rules

import (
	"cmp"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// An attack is something that a master makes the level do. Its omens show where, beforehand.
type attack struct {
	omen    string
	columns []int // These count from the player. With none, it starts at the master and travels.
}

var (
	rock       = attack{"rock-omen", []int{0}}
	rockRain   = attack{"rock-omen", []int{-4, -2, 0, 2, 4}}
	boulder    = attack{omen: "boulder-omen"}
	thorn      = attack{"thorn-omen", []int{0}}
	thornBed   = attack{"thorn-omen", []int{-1, 0, 1}}
	thornField = attack{"thorn-omen", []int{-4, -3, -1, 0, 1, 3, 4}}
	flood      = attack{omen: "flood-omen"}
)

const phases = 3

// attacks has what each clan's master does in each phase, in turn.
var attacks = map[level.Clan][phases][]attack{
	level.Snakes: {{rock}, {boulder, rock}, {rockRain, boulder}},
	level.Snails: {{thorn}, {flood, thornBed}, {thornField, flood}},
}

// masterRests are the frames between two attacks, in each phase.
var masterRests = [phases]int{3 * Second, 5 * Second / 2, 2 * Second}

const (
	masterLeadIn = Second / 4 // A master winds up for this much longer than other rivals.
	masterReach  = 12 * tile
)

// masterLives returns how many traps each of a level's masters takes.
func masterLives(l *level.Level) int {
	if len(l.Masters()) > 1 {
		return phases - 1
	}
	return phases
}

// Duel returns how many more traps the level's masters take, and how many they took at first.
func (r *Run) Duel() (left, full int) {
	for _, z := range r.rivals() {
		if z.mind != level.Master {
			continue
		}
		full += masterLives(r.setup.Level)
		if !z.Beaten {
			left += z.SpareLives + 1
		}
	}
	return left, full
}

// wounds returns how many traps have caught a master.
func (r *Run) wounds() int {
	left, full := r.Duel()
	return full - left
}

// duel is a master's mind. He walks straight at the player until he is first hurt, and then
// finds his way round plain hazards.
func (r *Run) duel(z *wizard) intent {
	e, hero := r.body(z), r.body(r.hero())
	otherWinds := slices.ContainsFunc(r.rivals(), func(other wizard) bool { return other.mind == level.Master && !other.Beaten && other.Winding > 0 })
	ready := z.Recharge == 0 && !otherWinds && r.world.Grounded(e) && !z.Route.Aloft
	if ready && r.onScreen(z) && !r.hero().hidden() && hero.Pos.Sub(e.Pos).Length() <= masterReach {
		r.attack(z)
	}
	if z.Winding > 0 {
		return intent{}
	}
	mind := level.Pathfinder
	if z.Learned[0] == "" {
		mind = level.Follower
	}
	in, _ := r.hunt(z, mind)
	return in
}

// onScreen reports whether the player can see a wizard's middle.
func (r *Run) onScreen(z *wizard) bool {
	return r.positionOf(z).Sub(r.world.Camera.Pixels()).In(image.Rect(0, 0, engine.ViewWidth, engine.ViewHeight))
}

// nextAttack takes a master's attacks in turn. One whose fellow has fallen takes on his too.
func (r *Run) nextAttack(z *wizard, phase int) attack {
	known := attacks[z.character.Clan()][phase]
	for _, other := range r.rivals() {
		if other.mind == level.Master && other.Beaten {
			known = slices.Concat(attacks[other.character.Clan()][phase], known)
		}
	}
	return known[z.Attacks%len(known)]
}

func (r *Run) attack(z *wizard) {
	phase := min(r.wounds(), phases-1)
	a, from, hero := r.nextAttack(z, phase), r.world.Cell(r.body(z)), r.world.Cell(r.body(r.hero()))
	facing := cmp.Or(fixed.Sign(hero[x]-from[x]), r.body(z).Facing)
	r.announce(z, r.temper().windUp+masterLeadIn)
	r.body(z).Facing, z.Route = facing, route{}
	z.Attacks++
	z.Recharge = z.Winding + masterRests[phase]*r.temper().rest/100
	if a.columns == nil {
		r.putOmen(a.omen, from, z.Winding).Facing = facing
	}
	for _, column := range a.columns {
		if cell, ok := r.groundAt(hero.Add(engine.Vec{column, 0})); ok {
			r.putOmen(a.omen, cell, z.Winding)
		}
	}
}

// callOffAttacks turns all that masters have announced or called up into smoke, in the frame in which one falls.
func (r *Run) callOffAttacks() {
	fell := func(z wizard) bool { return z.mind == level.Master && z.Beaten && z.Fate.Frame == r.Frame() }
	if !slices.ContainsFunc(r.rivals(), fell) {
		return
	}
	for i := range r.world.Entities {
		if e := &r.world.Entities[i]; r.world.TypeOf(e).Is("summoned") {
			e.Vel = engine.Vec{}
			r.world.Become(e, r.Type("puff"))
		}
	}
}

// groundAt returns the cell where a wizard would stand, in a free cell or a jump's height below it.
func (r *Run) groundAt(cell engine.Vec) (engine.Vec, bool) {
	const deepest = 4
	ground := r.navMapFor(r.hero())
	for range deepest {
		if ground.at(cell).wall {
			break
		}
		if ground.at(below(cell)).floor {
			return cell, true
		}
		cell = below(cell)
	}
	return cell, false
}

// hasLearned reports whether a master has been caught by such a thing before. Nothing works twice.
func (z *wizard) hasLearned(cause string) bool { return slices.Contains(z.Learned[:], cause) }

// hurtMaster takes a life, unless he has learned the cause, and sends him to his next station.
func (r *Run) hurtMaster(z *wizard, cause string) {
	if !z.hasLearned(cause) {
		if z.SpareLives == 0 {
			r.defeat(z, cause)
			return
		}
		z.SpareLives--
		z.Learned = [phases - 1]string{cause, z.Learned[0]}
		r.blame(z)
		r.world.AddScore(rivalPoints, r.body(z).Pos)
		r.play("rival")
	}
	l := r.setup.Level
	station := image.Pt(l.Rivals[z.index-1].X, l.Rivals[z.index-1].Y)
	if len(l.Stations) > 0 {
		station = l.Stations[max(r.wounds()-1, 0)%len(l.Stations)]
	}
	r.world.Put(r.Type("puff"), r.world.Cell(r.body(z)))
	r.putAt(z, engine.Vec{station.X, station.Y})
	z.Route, z.Winding, z.Attacks = route{}, 0, 0
	z.Waiting, z.Potions[shieldPotion] = rivalWait, rivalWait
}
