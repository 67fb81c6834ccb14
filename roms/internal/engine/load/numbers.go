package load

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// These are the numbers that may be expressions. A constant out of range is a mistake,
// and an expression's value is held to the range.

const maxDecimal = maxNumber * engine.Pixel

// isPlain reports whether a text is no more than numbers, good or bad.
func isPlain(text string) bool {
	return !slices.ContainsFunc(fields(text), func(field string) bool {
		_, err := strconv.ParseFloat(field, 64)
		return err != nil
	})
}

// formula reads an expression that is all or a part of an attribute. Braces around it are dropped.
func (r *reader) formula(a *attribute, text string, parse func(string) (engine.Expr, error), low, high int) engine.Number {
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}") {
		text = text[1 : len(text)-1]
	}
	x, err := parse(text)
	if err != nil {
		r.reject(a, "expected a number or an expression, but %v", err)
		return engine.Number{Constant: fixed.Clamp(1, low, high)}
	}
	return engine.Number{Expr: func(w *engine.World, me *engine.Entity) int { return fixed.Clamp(x(w, me), low, high) }}
}

func (r *reader) Whole(name string, otherwise, low, high int) engine.Number {
	if a := r.find(name); a != nil && !isPlain(a.value) {
		return r.formula(a, a.value, r.scope().Parse, low, high)
	}
	return engine.Number{Constant: r.Number(name, otherwise, low, high)}
}

func (r *reader) Decimal(name string, otherwise float64) engine.Number {
	if a := r.find(name); a != nil && !isPlain(a.value) {
		return r.formula(a, a.value, r.scope().ParseDecimal, -maxDecimal, maxDecimal)
	}
	return engine.Number{Constant: r.Fixed(name, otherwise)}
}

func (r *reader) Magnitude(name string, otherwise float64) engine.Number {
	if a := r.find(name); a != nil && !isPlain(a.value) {
		return r.formula(a, a.value, r.scope().ParseDecimal, 0, maxDecimal)
	}
	return engine.Number{Constant: r.Amount(name, otherwise)}
}

// listItem is something in braces, or a run of anything but spaces and commas.
var listItem = regexp.MustCompile(`\{[^{}]*\}|[^\s,]+`)

// pairs reads a list with an expression in it. It returns nil after a mistake.
func (r *reader) pairs(a *attribute, justOne bool) (pairs []engine.Pair) {
	items := listItem.FindAllString(a.value, -1)
	if len(items)%2 != 0 || justOne && len(items) != 2 {
		r.reject(a, `expected x and y, each a number or an expression; put braces around one with spaces or commas, as in "{vx / 2} -4"`)
		return nil
	}
	for texts := range slices.Chunk(items, 2) {
		var pair engine.Pair
		for axis, text := range texts {
			if f, err := strconv.ParseFloat(text, 64); err == nil && math.Abs(f) <= maxNumber {
				pair[axis].Constant = int(math.Round(f * engine.Pixel))
			} else {
				pair[axis] = r.formula(a, text, r.scope().ParseDecimal, -maxDecimal, maxDecimal)
			}
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

func constantPair(v engine.Vec) engine.Pair {
	return engine.Pair{{Constant: v[engine.X]}, {Constant: v[engine.Y]}}
}

func (r *reader) Pair(name string, x, y float64) engine.Pair {
	a := r.find(name)
	if a == nil || isPlain(a.value) {
		return constantPair(r.Vec(name, x, y))
	}
	if pairs := r.pairs(a, true); pairs != nil {
		return pairs[0]
	}
	return engine.Pair{}
}

func (r *reader) Pairs(name string) (pairs []engine.Pair) {
	if a := r.find(name); a != nil && !isPlain(a.value) {
		return r.pairs(a, false)
	}
	for _, point := range r.Points(name) {
		pairs = append(pairs, constantPair(point))
	}
	return pairs
}

func (r *reader) Has(name string) bool { return r.find(name) != nil }

// NeedsAny notes a mistake if the element has none of some attributes.
func (r *reader) NeedsAny(names ...string) {
	if !slices.ContainsFunc(names, r.Has) {
		r.mistake(r.line, "<%s> does nothing without %s", r.name, strings.Join(names, `="…" or `)+`="…"`)
	}
}

func (r *reader) Colour(name string, otherwise gfx.Colour) gfx.Colour {
	if colours := r.colours(name, 1); len(colours) == 1 {
		return colours[0]
	}
	return otherwise
}
