package expr

import (
	"maps"
	"slices"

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

// name returns what a word with no brackets stands for.
func (p *parser) name(word string) engine.Expr {
	if counter := p.Game.Counter(word); counter >= 0 {
		return func(w *engine.World, _ *engine.Entity) int { return w.Counters[counter] }
	}
	if variable := p.Game.Variable(word); variable >= 0 {
		return ofEntity(func(_ *engine.World, e *engine.Entity) int { return int(e.Variables[variable]) })
	}
	if measure := measures[word]; measure != nil {
		return ofEntity(measure)
	}
	if values[word] == nil {
		counters, variables := p.Game.Names().Counters, p.Game.Names().Variables
		slices.Sort(counters)
		p.fail("there is no counter or switch %q%s", word, plaintext.Perhaps(word, slices.Concat(counters, variables, namesIn(values))))
		return engine.Constant(0)
	}
	return values[word]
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

func (p *parser) call(name string) engine.Expr {
	if tally := tallies[name]; tally != nil {
		kinds := p.kinds()
		return func(w *engine.World, _ *engine.Entity) (sum int) {
			for kind, n := range tally(w) {
				sum += n * engine.Truth(kinds[kind])
			}
			return sum
		}
	}
	if measure := measures[name]; measure != nil {
		kinds, of := p.kinds(), ofEntity(measure)
		return func(w *engine.World, _ *engine.Entity) int { return of(w, w.First(kinds)) }
	}
	switch name {
	case "touch":
		a := p.kinds()
		p.expect(",")
		bit, err := p.Game.Watch(a, p.kinds())
		if err != nil {
			p.fail("%w", err)
		}
		return func(w *engine.World, _ *engine.Entity) int { return engine.Truth(w.Touching&bit != 0) }
	case "min", "max":
		a := p.nested()
		p.expect(",")
		if name == "min" {
			return combine(a, p.nested(), func(a, b int) int { return min(a, b) })
		}
		return combine(a, p.nested(), func(a, b int) int { return max(a, b) })
	case "random":
		sides := p.nested()
		return func(w *engine.World, me *engine.Entity) int { return w.Roll(max(sides(w, me), 1)) }
	}
	known := slices.Concat(namesIn(tallies), namesIn(measures), []string{"touch", "min", "max", "random"})
	p.fail("there is no function %q%s", name, plaintext.Perhaps(name, known))
	return engine.Constant(0)
}
