package expr

import (
	"maps"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// values are the words that stand for a number.
var values = map[string]engine.Expr{
	"time":     func(w *engine.World, _ *engine.Entity) int { return w.Frame / engine.Second },
	"frame":    func(w *engine.World, _ *engine.Entity) int { return w.Frame },
	"height":   func(w *engine.World, _ *engine.Entity) int { return w.Height },
	"grounded": ofEntity(func(w *engine.World, e *engine.Entity) int { return engine.Truth(w.Grounded(e)) }),
	"falling": ofEntity(func(w *engine.World, e *engine.Entity) int {
		axis, down := w.Down()
		return engine.Truth(e.Vel[axis]*down > 0)
	}),
	"flipped": func(w *engine.World, _ *engine.Entity) int {
		_, down := w.Down()
		return engine.Truth(down < 0)
	},
	"checkpoint": ofEntity(func(w *engine.World, e *engine.Entity) int {
		return engine.Truth(w.Checkpoint != nil && w.Checkpoint.Feet == w.CheckpointAt(e).Feet)
	}),
	"age": ofEntity(func(_ *engine.World, e *engine.Entity) int { return e.Age }),
}

// measures are about one entity: me, or with brackets the first of a kind.
var measures = map[string]func(*engine.World, *engine.Entity) int{
	"x":      func(w *engine.World, e *engine.Entity) int { return w.Cell(e)[engine.X] },
	"y":      func(w *engine.World, e *engine.Entity) int { return w.Cell(e)[engine.Y] },
	"health": func(_ *engine.World, e *engine.Entity) int { return e.Health },
}

// motions are measures too. A game may use their names for its own counters and variables.
var motions = map[string]value{
	"vx":       decimal(func(_ *engine.World, e *engine.Entity) int { return e.Vel[engine.X] }),
	"vy":       decimal(func(_ *engine.World, e *engine.Entity) int { return e.Vel[engine.Y] }),
	"speed":    decimal(func(_ *engine.World, e *engine.Entity) int { return e.Vel.Length() }),
	"impact":   decimal(func(_ *engine.World, e *engine.Entity) int { return e.Impact.Length() }),
	"facing-x": whole(func(_ *engine.World, e *engine.Entity) int { return e.Heading()[engine.X] }),
	"facing-y": whole(func(_ *engine.World, e *engine.Entity) int { return e.Heading()[engine.Y] }),
	"view-x":   whole(func(w *engine.World, e *engine.Entity) int { return w.Middle(e).Sub(w.Camera).Pixels().X }),
	"view-y":   whole(func(w *engine.World, e *engine.Entity) int { return w.Middle(e).Sub(w.Camera).Pixels().Y }),
	"sideways": whole(func(w *engine.World, _ *engine.Entity) int {
		axis, _ := w.Down()
		return engine.Truth(axis == engine.X)
	}),
	"clinging": whole(func(_ *engine.World, e *engine.Entity) int { return engine.Truth(e.Clinging) }),
}

// tallies add a figure up over some kinds.
var tallies = map[string]func(*engine.World) []int{
	"count":     func(w *engine.World) []int { return w.Alive },
	"collected": func(w *engine.World) []int { return w.Collected },
	"destroyed": func(w *engine.World) []int { return w.Destroyed },
}

func ofEntity(measure func(*engine.World, *engine.Entity) int) engine.Expr {
	return func(w *engine.World, e *engine.Entity) int {
		if e == nil {
			return 0
		}
		return measure(w, e)
	}
}

// IsReserved reports whether a word has a meaning of its own.
func IsReserved(word string) bool { return values[word] != nil || measures[word] != nil }

// measure returns what a word says of an entity, which must not be nil.
func (p *parser) measure(word string) (v value, found bool) {
	if measure := measures[word]; measure != nil {
		return whole(measure), true
	}
	if variable := p.Game.Variable(word); variable >= 0 {
		return whole(func(_ *engine.World, e *engine.Entity) int { return int(e.Variables[variable]) }), true
	}
	v, found = motions[word]
	return v, found
}

// name returns what a word with no brackets stands for.
func (p *parser) name(word string) value {
	if counter := p.Game.Counter(word); counter >= 0 {
		return whole(func(w *engine.World, _ *engine.Entity) int { return w.Counters[counter] })
	}
	if v, found := p.measure(word); found {
		return value{ofEntity(v.Expr), v.isDecimal}
	}
	if values[word] != nil {
		return whole(values[word])
	}
	if p.Game.Key(word) >= 0 {
		p.fail("%q is a key; write held(%s)", word, word)
	}
	counters, variables := p.Game.Names().Counters, p.Game.Names().Variables
	slices.Sort(counters)
	p.fail("there is no counter or switch %q%s", word, plaintext.Perhaps(word, slices.Concat(counters, variables, namesIn(values), namesIn(motions))))
	return nothing
}

func namesIn[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func (p *parser) kinds() engine.Selector {
	if p.token == "" || p.token == ")" {
		p.unexpected("an entity or a tag")
	}
	s, err := p.Select(p.token)
	p.next()
	if err != nil {
		p.fail("%w", err)
	}
	return s
}

func (p *parser) call(name string) value {
	if tally := tallies[name]; tally != nil {
		kinds := p.kinds()
		return whole(func(w *engine.World, _ *engine.Entity) (sum int) {
			for kind, n := range tally(w) {
				sum += n * engine.Truth(kinds[kind])
			}
			return sum
		})
	}
	switch name {
	case "touch":
		a := p.kinds()
		p.expect(",")
		bit, err := p.Game.Watch(a, p.kinds())
		if err != nil {
			p.fail("%w", err)
		}
		return whole(func(w *engine.World, _ *engine.Entity) int { return engine.Truth(w.Touching&bit != 0) })
	case "held":
		return p.held()
	case "min", "max":
		a := p.nested()
		p.expect(",")
		if name == "min" {
			return sum(func(a, b int) int { return min(a, b) }).apply(a, p.nested())
		}
		return sum(func(a, b int) int { return max(a, b) }).apply(a, p.nested())
	case "abs":
		v := p.nested()
		return value{func(w *engine.World, me *engine.Entity) int { return fixed.Abs(v.Expr(w, me)) }, v.isDecimal}
	case "random":
		sides := p.nested().asWhole()
		return whole(func(w *engine.World, me *engine.Entity) int { return w.Roll(max(sides(w, me), 1)) })
	}
	if v, found := p.measure(name); found {
		return value{p.ofKind(ofEntity(v.Expr)), v.isDecimal}
	}
	known := slices.Concat(namesIn(tallies), namesIn(measures), namesIn(motions), []string{"touch", "held", "min", "max", "abs", "random"})
	p.fail("there is no function %q%s", name, plaintext.Perhaps(name, known))
	return nothing
}

// ofKind reads whom a measure is about: the first of a kind, or the other in a touch rule.
func (p *parser) ofKind(measure engine.Expr) engine.Expr {
	if _, err := p.Select(p.token); err != nil && p.token == "other" {
		if !p.InTouch {
			p.fail(`there is an other only within <on touch="…">`)
		}
		p.next()
		return func(w *engine.World, _ *engine.Entity) int { return measure(w, w.Other()) }
	}
	kinds := p.kinds()
	return func(w *engine.World, _ *engine.Entity) int { return measure(w, w.First(kinds)) }
}

func (p *parser) held() value {
	key := p.Game.Key(p.token)
	if key < 0 {
		var names []string
		for _, k := range p.Game.Keys {
			names = append(names, k.Name)
		}
		p.fail("there is no <key> named %q%s", p.token, plaintext.Perhaps(p.token, names))
		return nothing
	}
	p.next()
	p.Game.WatchedKeys |= 1 << key
	return whole(func(w *engine.World, _ *engine.Entity) int { return int(w.Held >> key & 1) })
}
