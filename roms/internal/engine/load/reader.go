package load

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/expr"
)

// A reader takes the attributes of one element, and is its engine.Params. It notes a mistake
// and returns something harmless, so that one pass finds every mistake.
type reader struct {
	*loader
	*element
}

func (l *loader) read(e *element) *reader {
	e.used = true
	return &reader{l, e}
}

// each reads the children with a name.
func (r *reader) each(name string) (children []*reader) {
	r.expect(name)
	for _, c := range r.children {
		if c.name == name {
			children = append(children, r.read(c))
		}
	}
	return children
}

// expect notes names that children can have, for suggesting one.
func (r *reader) expect(names ...string) {
	for _, name := range names {
		if !slices.Contains(r.expected, name) {
			r.expected = append(r.expected, name)
		}
	}
}

// find returns an attribute, or nil.
func (r *reader) find(name string) *attribute {
	if r.givenUp() {
		return nil
	}
	if !slices.Contains(r.askedFor, name) {
		r.askedFor = append(r.askedFor, name)
	}
	for _, a := range r.attrs {
		if a.name == name {
			a.used = true
			return a
		}
	}
	return nil
}

func (r *reader) reject(a *attribute, format string, args ...any) {
	if !r.givenUp() {
		r.mistake(a.line, "%s=%.60q: %s", a.name, a.value, fmt.Sprintf(format, args...))
	}
}

func (r *reader) needed(name string) *attribute {
	a := r.find(name)
	if a == nil {
		r.mistake(r.line, "<%s> needs %s=\"…\"", r.name, name)
	}
	return a
}

func (r *reader) word(name, otherwise string) string {
	if a := r.find(name); a != nil {
		return strings.ToLower(strings.TrimSpace(a.value))
	}
	return otherwise
}

func (r *reader) NeededWord(name string) string {
	a, word := r.needed(name), r.word(name, "")
	if a != nil && word == "" {
		r.reject(a, "it cannot be empty")
	}
	return word
}

func fields(text string) []string { return strings.Fields(strings.ReplaceAll(text, ",", " ")) }

// Choice returns which of some words the attribute is. The first is the default.
func (r *reader) Choice(name string, options ...string) int {
	word := r.word(name, options[0])
	i := slices.Index(options, word)
	if i < 0 {
		r.reject(r.find(name), "that is not one of its words%s", plaintext.Perhaps(word, options))
	}
	return max(i, 0)
}

func (r *reader) Flag(name string) bool { return r.Choice(name, "false", "true", "no", "yes")%2 == 1 }

func (r *reader) Number(name string, otherwise, low, high int) int {
	a := r.find(name)
	if a == nil {
		return otherwise
	}
	n, err := strconv.Atoi(strings.TrimSpace(a.value))
	if err != nil || n < low || n > high {
		r.reject(a, "expected a whole number from %d to %d", low, high)
		return otherwise
	}
	return n
}

const maxNumber = 10_000

// decimals returns so many numbers, or any pairs for a count of 0, in 256ths.
// Rounding a parsed number is the same everywhere.
func (r *reader) decimals(a *attribute, count int) []int {
	var numbers []int
	for _, field := range fields(a.value) {
		f, err := strconv.ParseFloat(field, 64)
		if err != nil || !(math.Abs(f) <= maxNumber) {
			numbers = nil
			break
		}
		numbers = append(numbers, int(math.Round(f*engine.Pixel)))
	}
	if len(numbers) == 0 || count > 0 && len(numbers) != count || count == 0 && len(numbers)%2 != 0 {
		wanted := [...]string{"pairs of numbers", "a number such as 1.5", `two numbers such as "2 -0.5"`}[count]
		r.reject(a, "expected %s, up to %d, with a point for fractions", wanted, maxNumber)
		return make([]int, count)
	}
	return numbers
}

func (r *reader) Fixed(name string, otherwise float64) int {
	if a := r.find(name); a != nil {
		return r.decimals(a, 1)[0]
	}
	return int(math.Round(otherwise * engine.Pixel))
}

// Amount is a fixed number that makes no sense below zero.
func (r *reader) Amount(name string, otherwise float64) int {
	n := r.Fixed(name, otherwise)
	if n < 0 {
		r.reject(r.find(name), "expected 0 or more")
	}
	return max(n, 0)
}

func (r *reader) Vec(name string, x, y float64) engine.Vec {
	if a := r.find(name); a != nil {
		return engine.Vec(r.decimals(a, 2))
	}
	return engine.Vec{int(math.Round(x * engine.Pixel)), int(math.Round(y * engine.Pixel))}
}

func (r *reader) Points(name string) (points []engine.Vec) {
	if a := r.needed(name); a != nil {
		for pair := range slices.Chunk(r.decimals(a, 0), 2) {
			points = append(points, engine.Vec(pair))
		}
	}
	return points
}

// text takes an attribute and its translations, such as title and title-fr.
func (r *reader) text(name string) engine.Text {
	text := engine.Text{}
	r.find(name)
	if r.givenUp() {
		return text
	}
	for _, a := range r.attrs {
		if language, ok := strings.CutPrefix(a.name+"-", name+"-"); ok && len(language) <= 3 {
			a.used, text[strings.TrimSuffix(language, "-")] = true, norm.NFC.String(strings.Join(strings.Fields(a.value), " "))
			if len(a.value) > 500 {
				r.reject(a, "a text can have 500 characters at most")
			}
		}
	}
	return text
}

func (l *loader) scope() expr.Scope {
	return expr.Scope{Game: l.game, Select: l.selectorOf, InTouch: l.inTouch}
}

func (r *reader) Expr(name string) engine.Expr {
	a := r.find(name)
	if a == nil {
		return nil
	}
	parse := r.scope().Parse
	if name == "when" || name == "slips" {
		parse = r.scope().ParseCondition
	}
	x, err := parse(a.value)
	if err != nil {
		r.reject(a, "%v", err)
		return engine.Constant(0)
	}
	return x
}

func (r *reader) NeededExpr(name string) engine.Expr {
	r.needed(name)
	return r.Expr(name)
}

// named looks the attribute up among some names.
func named[T any](r *reader, name, what string, among map[string]T) (found T) {
	if a := r.needed(name); a != nil {
		word := r.word(name, "")
		var ok bool
		found, ok = among[word]
		if !ok {
			r.reject(a, "there is no %s of that name%s", what, suggestion(word, sortedKeys(among)))
		}
	}
	return found
}

// suggestion lists the names only if they are few.
func suggestion(word string, names []string) string {
	if len(names) > 12 && plaintext.Nearest(word, names) == "" {
		return ""
	}
	return plaintext.Perhaps(word, names)
}

func (r *reader) Entity(name string) *engine.Type { return named(r, name, "entity", r.types) }
func (r *reader) Counter(name string) int         { return named(r, name, "counter", r.counters) }
func (r *reader) Variable(name string) int        { return named(r, name, "variable", r.variables) }

// Key returns the bit of the key that the attribute names.
func (r *reader) Key(name, otherwise string) uint32 {
	word := r.word(name, otherwise)
	i, ok := r.keys[word]
	if !ok {
		r.mistake(r.line, "<%s> uses the key %q, which the game lacks; add <key name=%q keys=\"…\"/>", r.name, word, word)
	}
	r.keysRead |= 1 << i
	return 1 << i
}

func (r *reader) Selector(name string) engine.Selector {
	s := make(engine.Selector, len(r.game.Types))
	if a := r.needed(name); a != nil {
		var err error
		s, err = r.selectorOf(a.value)
		if err != nil {
			r.reject(a, "%v", err)
		}
	}
	return s
}

// Effect returns the name of a sound in the game's score.
func (r *reader) Effect(name string, needed bool) string {
	if needed {
		r.needed(name)
	}
	return r.music(name, "effect", r.effects)
}

func (r *reader) music(name, what string, among map[string]string) string {
	if r.find(name) == nil || r.brokenScore {
		return ""
	}
	return named(r, name, what+" in the game's score", among)
}

var controlInMessage = regexp.MustCompile(`\{[^{}]*\}`)

// Message reads a text that names controls, as in "{jump} jumps". It leaves each name as
// Key.Placeholder has it, so that the keys that the player has chosen can be shown.
func (r *reader) Message(name string) engine.Text {
	text := r.text(name)
	for _, language := range sortedKeys(text) {
		text[language] = controlInMessage.ReplaceAllStringFunc(text[language], func(braced string) string {
			key := engine.Key{Name: strings.ToLower(strings.Trim(braced, "{ }"))}
			if _, known := r.keys[key.Name]; !known {
				r.mistake(r.line, "%s= has %s, but the game has no such <key>%s", name, braced, suggestion(key.Name, sortedKeys(r.keys)))
			}
			return key.Placeholder()
		})
	}
	return text
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
