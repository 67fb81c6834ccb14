package rules

import (
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

const rideCost = 6 // This is for the wait, and adds to the tiles.

// How near a ride is to its stop when a rival sets off for it, so that both are there together.
const (
	stepLead = 4 * pixel
	jumpLead = tile / 2
	dropLead = tile // This is for a jump to a lower row.
)

// isRide reports whether a thing goes to and fro, and can be stood on.
func (r *Run) isRide(thing *engine.Entity) bool {
	t := r.world.TypeOf(thing)
	return t.Is("ride") && len(t.Path) > 0 && !r.isStuck(thing)
}

// stops returns the two cells between which a ride goes.
func (r *Run) stops(ride *engine.Entity) (home, far engine.Vec) {
	home, way := r.world.HomeCell(ride), r.world.TypeOf(ride).Path[0]
	return home, home.Add(engine.Vec{way[x] / pixel, way[y] / pixel})
}

// addRides makes each ride's stops floors, with a move from either to the other.
func (r *Run) addRides(c *navMap) {
	for i := range r.world.Entities {
		ride := &r.world.Entities[i]
		if !r.isRide(ride) {
			continue
		}
		home, far := r.stops(ride)
		for _, p := range [...]engine.Vec{home, far} {
			if at := c.at(p); !at.floor {
				at.floor, at.rideStop = true, true
			}
		}
		c.addRide(above(home), above(far))
		c.addRide(above(far), above(home))
	}
}

// addRide joins two cells of a row or a column, unless something is in the rider's way.
func (c *navMap) addRide(from, to engine.Vec) {
	if !c.clear(from) || !c.at(below(from)).rideStop {
		return
	}
	m := move{Gait: riding, To: to, Cost: rideCost}
	for p := from; p != to; m.Cost++ {
		p = engine.Vec{p[x] + fixed.Sign(to[x]-p[x]), p[y] + fixed.Sign(to[y]-p[y])}
		if !c.clear(p) {
			return
		}
	}
	c.at(from).moves = append(c.at(from).moves, m)
}

// rideUnder returns the ride that alone bears a wizard, or nil.
func (r *Run) rideUnder(z *wizard) (ride *engine.Entity) {
	w, e := r.world, r.body(z)
	if !w.Grounded(e) {
		return nil
	}
	sole := w.Box(e)
	sole.Min[y], sole.Max[y] = sole.Max[y], sole.Max[y]+pixel
	offMiddle := func(thing *engine.Entity) int { return fixed.Abs(w.Middle(thing)[x] - w.Middle(e)[x]) }
	for thing := range w.Within(sole) {
		switch bears, _ := r.Stops(w.TypeOf(thing), w.TypeOf(e)); {
		case !bears:
		case !r.isRide(thing):
			return nil
		case ride == nil || offMiddle(thing) < offMiddle(ride):
			ride = thing
		}
	}
	return ride
}

// rideIsDue reports whether a ride will be under a rival's move if it starts now.
func (r *Run) rideIsDue(z *wizard) bool {
	stop, lead := below(z.Route.To), stepLead
	if z.Route.Gait == jumping {
		lead = jumpLead
		if z.Route.To[y] > r.world.Cell(r.body(z))[y] {
			lead = dropLead
		}
	}
	for i := range r.world.Entities {
		ride := &r.world.Entities[i]
		if !r.isRide(ride) {
			continue
		}
		home, far := r.stops(ride)
		if stop != home && stop != far {
			continue
		}
		way := ride.Home.Add(engine.CornerOf(stop.Sub(home))).Sub(ride.Pos)
		distance := fixed.Abs(way[x]) + fixed.Abs(way[y])
		nearing := way[x]*ride.Vel[x]+way[y]*ride.Vel[y] > 0
		// From a ride at its own stop there is no time to be choosy.
		if nearing && distance <= lead && distance > lead/2 || distance == 0 && r.rideUnder(z) != nil {
			return true
		}
	}
	return false
}
