package engine

import (
	"cmp"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// An action is one reaction. other is what me has touched, or nil.
type action func(w *World, me, other *Entity)

type actions []action

// These stop reactions that set each other off for ever.
const (
	maxNesting      = 8
	reactionsAFrame = 100 * MaxAwake
)

func (list actions) run(w *World, me, other *Entity) {
	if w.depth >= maxNesting || w.reactions > reactionsAFrame {
		w.Crowded = true
		return
	}
	w.depth++
	list.each(w, me, other)
	w.depth--
}

func (list actions) each(w *World, me, other *Entity) {
	w.reactions += len(list)
	for _, a := range list {
		a(w, me, other)
	}
}

// actionTable names them. Each acts on me; who="other" swaps the two. The reactions
// block, carry and push are not here, because they shape moves and do not follow them.
var actionTable = map[string]func(*reader) action{
	"bounce":     bounce,
	"launch":     launch,
	"throw":      throw,
	"nudge":      nudge,
	"turn":       turn,
	"wade":       wade,
	"hurt":       hurt,
	"heal":       heal,
	"shield":     shield,
	"kill":       func(*reader) action { return func(w *World, me, _ *Entity) { w.kill(me) } },
	"remove":     func(*reader) action { return func(w *World, me, _ *Entity) { w.remove(me) } },
	"collect":    collect,
	"become":     become,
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
}

func bounce(r *reader) action {
	speed := r.fixed("speed", 4)
	return func(w *World, me, other *Entity) {
		axis, down := w.Down()
		feet := sideToward(axis, down)
		me.Vel[axis], me.Blocked = -down*speed, me.Blocked&^feet
		if other == nil || w.sideMet(me, other) != feet {
			return
		}
		// It starts from the other's top, or one stomp would be a second touch, from the side.
		if depth := w.Box(me).overlap(w.beside(w.Box(me), w.Box(other)), axis); depth > 0 && (other.cell == nil || !w.TypeOf(other).isSlope()) {
			me.Pos[axis] -= down * w.tileGap(me, w.Box(me), axis, -down*depth).room
		}
	}
}

func launch(r *reader) action {
	speed := r.vec("speed", 0, 0)
	return func(_ *World, me, _ *Entity) { me.Vel, me.Blocked = Vec{me.Facing * speed[X], speed[Y]}, 0 }
}

func throw(r *reader) action {
	speed := r.vec("speed", 2, -5)
	return func(w *World, me, other *Entity) {
		axis, down := w.Down()
		way := cmp.Or(other, me).ahead()
		if me.Thrown == way*speed[X] && me.Vel[axis]*down < 0 {
			return // It is still on its way out.
		}
		me.Thrown, me.Facing, me.Climbing = way*speed[X], way, false
		me.Vel[1-axis], me.Vel[axis] = me.Thrown, down*speed[Y]
		w.fire(onThrown, me)
	}
}

// ahead returns the way that an entity faces. A tile faces right.
func (e *Entity) ahead() int {
	if e.cell != nil {
		return 1
	}
	return e.Facing
}

func nudge(r *reader) action {
	by, ahead := r.vec("by", 1, 0), r.flag("ahead")
	return func(_ *World, me, other *Entity) {
		me.Drift = by
		if ahead {
			me.Drift[X] *= cmp.Or(other, me).ahead()
		}
	}
}

func turn(r *reader) action {
	const around, away, towardIt, leftward = 0, 1, 2, 3
	to := r.choice("to", "around", "away", "toward", "left", "right")
	return func(w *World, me, other *Entity) {
		way, _ := w.nearestPlayer(me)
		if other != nil {
			way = w.Box(other).middle().sub(w.Box(me).middle())
		}
		switch facing := heading(way[w.across()]); to {
		case around:
			me.Facing = -me.Facing
		case away:
			me.Facing = -facing
		case towardIt:
			me.Facing = facing
		case leftward:
			me.Facing = -1
		default:
			me.Facing = 1
		}
	}
}

func wade(r *reader) action {
	lift, drag := r.fixed("lift", 0.15), fixed.Clamp(r.fixed("drag", 0.08), 0, Pixel)
	return func(_ *World, me, _ *Entity) { me.Wet, me.Lift, me.Drag = 2, lift, drag }
}

func hurt(r *reader) action {
	amount := r.number("amount", 1, 1, 1000)
	return func(w *World, me, _ *Entity) { w.hurt(me, amount) }
}

func heal(r *reader) action {
	amount := r.number("amount", 1, 1, 1000)
	return func(w *World, me, _ *Entity) { me.Health = min(me.Health+amount, w.TypeOf(me).health) }
}

func shield(r *reader) action {
	frames := r.number("frames", 100, 1, 100_000)
	return func(_ *World, me, _ *Entity) { me.Immune = max(me.Immune, frames) }
}

func collect(*reader) action {
	return func(w *World, me, _ *Entity) {
		if !me.gone {
			w.Collected[me.Type]++
			w.remove(me)
		}
	}
}

func become(r *reader) action {
	kind := r.entity("entity")
	return func(w *World, me, _ *Entity) { w.become(me, kind) }
}

func spawn(r *reader) action {
	const ahead, atPlayer = 0, 1
	kind, effect := r.entity("entity"), r.effect("sound", false)
	at, speed := r.vec("at", 0, 0), r.vec("speed", 0, 0)
	aim := r.choice("aim", "ahead", "player", "pointer")
	most := r.number("most", MaxAwake, 1, MaxAwake)
	return func(w *World, me, _ *Entity) {
		if w.Alive[kind.ID] >= most && most < MaxAwake {
			return
		}
		facing := me.ahead()
		// An offset is written for one who faces right and falls down.
		offset := Vec{facing * at[X], at[Y]}
		if _, down := w.Down(); w.TypeOf(me).Falls {
			offset[Y] *= down
		}
		from := w.Box(me).middle().add(offset)
		w.play(effect)
		e := w.spawn(kind, from)
		if e == nil {
			return
		}
		w.keepOutOfWalls(e, offset)
		switch way, found := w.nearestPlayer(me); {
		case aim == ahead || aim == atPlayer && !found:
			e.Vel = Vec{facing * speed[X], speed[Y]}
		case aim == atPlayer:
			e.Vel = scaled(way, length(speed))
		default:
			e.Vel = scaled(w.pointerAt().sub(from), length(speed))
		}
		e.Facing = facing
		if e.Vel[X] != 0 {
			e.Facing = fixed.Sign(e.Vel[X])
		}
	}
}

const maxCount = 999_999_999

func score(r *reader) action {
	worth := r.expr("points")
	if worth == nil {
		worth = constant(100)
	}
	return func(w *World, me, _ *Entity) { w.AddScore(worth(w, me), Vec{w.Middle(me)[X], me.Pos[Y]}) }
}

// AddScore adds points, and shows them rising from a place.
func (w *World) AddScore(points int, at Vec) {
	w.Counters[Score] = fixed.Clamp(w.Counters[Score]+points, 0, maxCount)
	if points >= 100 { // Small change would only clutter the screen.
		copy(w.Popups[1:], w.Popups[:])
		w.Popups[0] = Popup{At: at, Points: points}
	}
}

func set(r *reader) action {
	counter, to := r.counter("counter"), r.neededExpr("to")
	return func(w *World, me, _ *Entity) { w.Counters[counter] = to(w, me) }
}

func assign(r *reader) action {
	variable, to := r.variable("variable"), r.neededExpr("to")
	return func(w *World, me, _ *Entity) { me.Variables[variable] = int32(to(w, me)) }
}

func flipSwitch(r *reader) action {
	const on, off, toggle = 0, 1, 2
	counter, to := r.counter("name"), r.choice("to", "on", "off", "toggle", "hold")
	return func(w *World, _, _ *Entity) {
		switch value := &w.Counters[counter]; to {
		case on:
			*value = 1
		case off:
			*value = 0
		case toggle:
			*value = truth(*value == 0)
		default:
			*value, w.Holds[counter] = 1, 3
		}
	}
}

func gravity(r *reader) action {
	const unset = 1000
	to := r.vec("to", unset, unset)
	return func(w *World, _, _ *Entity) {
		if to[X] == unset*Pixel {
			w.Gravity = Vec{}.sub(w.Gravity)
		} else {
			w.Gravity = to
		}
	}
}

func checkpoint(*reader) action {
	return func(w *World, me, _ *Entity) {
		// Clones share the old one, so it is replaced and not changed.
		if c := w.checkpointAt(me); w.Checkpoint == nil || *w.Checkpoint != c {
			w.Checkpoint = new(c)
		}
	}
}

func (w *World) checkpointAt(e *Entity) Checkpoint {
	b, t := w.Box(e), w.TypeOf(e)
	c := Checkpoint{Feet: Vec{b.middle()[X], b.Max[Y]}, Gravity: Vec{w.Gravity[X], fixed.Abs(w.Gravity[Y])}}
	if t.hangs || t.Falls && w.Gravity[Y] < 0 {
		c.Feet[Y], c.Gravity[Y] = b.Min[Y], -c.Gravity[Y]
	}
	return c
}

func sound(r *reader) action {
	effect := r.effect("name", true)
	return func(w *World, _, _ *Entity) { w.play(effect) }
}

func (w *World) play(effect string) {
	if effect != "" && !slices.Contains(w.Sounds, effect) {
		w.Sounds = append(w.Sounds, effect)
	}
}

func signal(r *reader) action {
	name := r.neededWord("name")
	return func(w *World, _, _ *Entity) {
		if !slices.Contains(w.Signals, name) {
			w.Signals = append(w.Signals, name)
		}
	}
}

func say(r *reader) action {
	text := r.hint("text")
	return func(w *World, _, _ *Entity) { w.Message = text }
}
