package engine

import (
	"cmp"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// Actions names them. Each acts on me; who="other" swaps the two. The reactions
// block, carry and push are not here, because they shape moves and do not follow them.
var Actions = map[string]func(Params) Action{
	"bounce":     bounce,
	"launch":     launch,
	"throw":      throw,
	"nudge":      nudge,
	"turn":       turn,
	"wade":       wade,
	"hurt":       hurt,
	"heal":       heal,
	"shield":     shield,
	"kill":       func(Params) Action { return func(w *World, me, _ *Entity) { w.kill(me) } },
	"remove":     func(Params) Action { return func(w *World, me, _ *Entity) { w.remove(me) } },
	"collect":    collect,
	"become":     become,
	"go":         goToState,
	"spawn":      spawn,
	"score":      score,
	"set":        set,
	"assign":     assign,
	"switch":     flipSwitch,
	"gravity":    gravity,
	"checkpoint": checkpoint,
	"sound":      sound,
	"say":        say,
	"signal":     signal,
	"velocity":   velocity,
	"repel":      repel,
	"teleport":   teleport,
	"shake":      shake,
	"flash":      flash,
}

func bounce(p Params) Action {
	speed := p.Decimal("speed", 4)
	return func(w *World, me, other *Entity) {
		axis, down := w.Down()
		feet := sideToward(axis, down)
		me.Vel[axis], me.Blocked = -down*speed.of(w, me), me.Blocked&^feet
		if other == nil || w.sideMet(me, other) != feet {
			return
		}
		// It starts from the other's top, or one stomp would be a second touch, from the side.
		if depth := w.Box(me).overlap(w.nearestImage(w.Box(me), w.Box(other)), axis); depth > 0 && (other.tileCell == nil || !w.TypeOf(other).IsSlope()) {
			me.Pos[axis] -= down * w.tileGap(me, w.Box(me), axis, -down*depth).room
		}
	}
}

func launch(p Params) Action {
	speed := p.Pair("speed", 0, 0)
	return func(w *World, me, _ *Entity) { me.Vel, me.Blocked = me.turned(speed.of(w, me)), 0 }
}

func velocity(p Params) Action {
	p.NeedsAny("x", "y")
	speed, given := Pair{p.Decimal("x", 0), p.Decimal("y", 0)}, [...]bool{p.Has("x"), p.Has("y")}
	return func(w *World, me, _ *Entity) {
		for axis, to := range speed.of(w, me) {
			if given[axis] {
				me.Vel[axis] = to
			}
		}
	}
}

func throw(p Params) Action {
	speed := p.Pair("speed", 2, -5)
	return func(w *World, me, other *Entity) {
		axis, down := w.Down()
		way, speed := cmp.Or(other, me).ahead(), speed.of(w, me)
		if me.Thrown == way*speed[X] && me.Vel[axis]*down < 0 {
			return // It is still on its way out.
		}
		me.Thrown, me.Facing, me.Climbing = way*speed[X], way, false
		me.Vel[1-axis], me.Vel[axis] = me.Thrown, down*speed[Y]
		w.fire(OnThrown, me)
	}
}

// ahead returns the way that an entity faces. A tile faces right.
func (e *Entity) ahead() int {
	if e.tileCell != nil {
		return 1
	}
	return e.Facing
}

func nudge(p Params) Action {
	by, ahead := p.Pair("by", 1, 0), p.Flag("ahead")
	return func(w *World, me, other *Entity) {
		me.Drift = by.of(w, me)
		if ahead {
			me.Drift = cmp.Or(other, me).turned(me.Drift)
		}
	}
}

func turn(p Params) Action {
	const around, away, toward, left, right, up, down = 0, 1, 2, 3, 4, 5, 6
	to := p.Choice("to", "around", "away", "toward", "left", "right", "up", "down")
	return func(w *World, me, other *Entity) {
		way, _ := w.nearestPlayer(me)
		if other != nil {
			way = w.Middle(other).Sub(w.Middle(me))
		}
		sideways, vertical := cmp.Or(fixed.Sign(way[w.across()]), 1), cmp.Or(fixed.Sign(way[Y]), 1)*fixed.Abs(me.FacingY)
		wasVertical := me.FacingY != 0
		switch to {
		case around:
			me.Facing, me.FacingY = -me.Facing, -me.FacingY
		case away:
			me.Facing, me.FacingY = -sideways, -vertical
		case toward:
			me.Facing, me.FacingY = sideways, vertical
		case left:
			me.face(Vec{-1, 0})
		case right:
			me.face(Vec{1, 0})
		case up:
			me.face(Vec{0, -1})
		case down:
			me.face(Vec{0, 1})
		}
		if wasVertical != (me.FacingY != 0) && !w.TypeOf(me).Falls {
			me.Vel = Vec{} // It would drift on along its old line.
		}
	}
}

func wade(p Params) Action {
	lift, drag := p.Decimal("lift", 0.15), p.Decimal("drag", 0.08)
	return func(w *World, me, _ *Entity) {
		me.Wet, me.Lift, me.Drag = 2, lift.of(w, me), fixed.Clamp(drag.of(w, me), 0, Pixel)
	}
}

func hurt(p Params) Action {
	amount := p.Whole("amount", 1, 1, 1000)
	return func(w *World, me, _ *Entity) { w.hurt(me, amount.of(w, me)) }
}

func heal(p Params) Action {
	amount := p.Whole("amount", 1, 1, 1000)
	return func(w *World, me, _ *Entity) {
		me.Health = min(me.Health+amount.of(w, me), w.TypeOf(me).Health.of(w, nil))
	}
}

func shield(p Params) Action {
	frames := p.Whole("frames", 100, 1, 100_000)
	return func(w *World, me, _ *Entity) { me.Immune = max(me.Immune, frames.of(w, me)) }
}

func collect(Params) Action {
	return func(w *World, me, _ *Entity) {
		if !me.removed {
			w.Collected[me.Type]++
			w.remove(me)
		}
	}
}

func become(p Params) Action {
	kind := p.Entity("entity")
	return func(w *World, me, _ *Entity) { w.become(me, kind) }
}

func goToState(p Params) Action {
	state := p.State("state")
	return func(w *World, me, _ *Entity) {
		if health := me.Health; w.TypeOf(me).Family == state.Family {
			w.become(me, state)
			me.Health = health // Starting the same state again must not heal it.
		}
	}
}

func spawn(p Params) Action {
	const ahead, atPlayer = 0, 1
	kind, effect := p.Entity("entity"), p.Effect("sound", false)
	at, speed := p.Pair("at", 0, 0), p.Pair("speed", 0, 0)
	aim := p.Choice("aim", "ahead", "player", "pointer")
	most := p.Whole("most", MaxAwake, 1, MaxAwake)
	return func(w *World, me, _ *Entity) {
		if most := most.of(w, me); w.Alive[kind.ID] >= most && most < MaxAwake {
			return
		}
		speed := speed.of(w, me)
		// An offset is written for one who faces right and falls down.
		offset := me.turned(at.of(w, me))
		if _, down := w.Down(); w.TypeOf(me).Falls {
			offset[Y] *= down
		}
		from := w.Middle(me).Add(offset)
		w.Sounds = withName(w.Sounds, effect)
		e := w.spawn(kind, from)
		if e == nil {
			return
		}
		w.keepOutOfWalls(e, offset)
		switch way, found := w.nearestPlayer(me); {
		case aim == ahead || aim == atPlayer && !found:
			e.Vel = me.turned(speed)
		case aim == atPlayer:
			e.Vel = scaled(way, speed.Length())
		default:
			e.Vel = scaled(w.pointerAt().Sub(from), speed.Length())
		}
		e.Facing, e.FacingY = me.ahead(), me.FacingY
		if e.Vel[X] != 0 {
			e.Facing = fixed.Sign(e.Vel[X])
		}
	}
}

func score(p Params) Action {
	worth := p.Expr("points")
	if worth == nil {
		worth = Constant(100)
	}
	return func(w *World, me, _ *Entity) { w.AddScore(worth(w, me), Vec{w.Middle(me)[X], me.Pos[Y]}) }
}

// AddScore adds points, and shows them rising from a place.
func (w *World) AddScore(points int, at Vec) {
	w.Counters[Score] = fixed.Clamp(w.Counters[Score]+points, 0, MaxCount)
	if points >= 100 { // Small change would only clutter the screen.
		copy(w.Popups[1:], w.Popups[:])
		w.Popups[0] = Popup{At: at, Points: points}
	}
}

func set(p Params) Action {
	counter, to := p.Counter("counter"), p.NeededExpr("to")
	return func(w *World, me, _ *Entity) { w.Counters[counter] = to(w, me) }
}

func assign(p Params) Action {
	variable, to := p.Variable("variable"), p.NeededExpr("to")
	return func(w *World, me, _ *Entity) { me.Variables[variable] = int32(to(w, me)) }
}

func flipSwitch(p Params) Action {
	const on, off, toggle = 0, 1, 2
	counter, to := p.Counter("name"), p.Choice("to", "on", "off", "toggle", "hold")
	return func(w *World, _, _ *Entity) {
		switch value := &w.Counters[counter]; to {
		case on:
			*value = 1
		case off:
			*value = 0
		case toggle:
			*value = Truth(*value == 0)
		default:
			*value, w.Holds[counter] = 1, 3
		}
	}
}

func gravity(p Params) Action {
	reverses, to := !p.Has("to"), p.Pair("to", 0, 0)
	return func(w *World, me, _ *Entity) {
		if reverses {
			w.Gravity = Vec{}.Sub(w.Gravity)
		} else {
			w.Gravity = to.of(w, me)
		}
	}
}

func checkpoint(Params) Action {
	return func(w *World, me, _ *Entity) {
		// Clones share the old one, so it is replaced and not changed.
		if c := w.CheckpointAt(me); w.Checkpoint == nil || *w.Checkpoint != c {
			w.Checkpoint = new(c)
		}
	}
}

// CheckpointAt returns the checkpoint that an entity would set.
func (w *World) CheckpointAt(e *Entity) Checkpoint {
	b, t := w.Box(e), w.TypeOf(e)
	c := Checkpoint{Feet: Vec{b.Middle()[X], b.Max[Y]}, Gravity: Vec{w.Gravity[X], fixed.Abs(w.Gravity[Y])}}
	if t.Hangs || t.Falls && w.Gravity[Y] < 0 {
		c.Feet[Y], c.Gravity[Y] = b.Min[Y], -c.Gravity[Y]
	}
	return c
}

func sound(p Params) Action {
	effect := p.Effect("name", true)
	return func(w *World, _, _ *Entity) { w.Sounds = withName(w.Sounds, effect) }
}

// withName adds a name to a list, unless it is empty or is there already.
func withName(list []string, name string) []string {
	if name == "" || slices.Contains(list, name) {
		return list
	}
	return append(list, name)
}

func signal(p Params) Action {
	name := p.NeededWord("name")
	return func(w *World, _, _ *Entity) { w.Signals = withName(w.Signals, name) }
}

func say(p Params) Action {
	text := p.Message("text")
	return func(w *World, _, _ *Entity) { w.Message = text }
}
