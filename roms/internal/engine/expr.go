package engine

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// An Expr is a condition or a sum. Its value is a whole number, of which 0 is false.
// me is the entity that asks, or nil.
type Expr func(w *World, me *Entity) int

func (x Expr) holds(w *World, me *Entity) bool { return x(w, me) != 0 }

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

const maxExprSize = 1000

// levels lists the operators from the loosest to the tightest. "not" comes after "and".
var levels = []map[string]func(a, b int) int{
	{"or": func(a, b int) int { return truth(a != 0 || b != 0) }},
	{"and": func(a, b int) int { return truth(a != 0 && b != 0) }},
	{
		"=": func(a, b int) int { return truth(a == b) }, "==": func(a, b int) int { return truth(a == b) },
		"!=": func(a, b int) int { return truth(a != b) },
		"<":  func(a, b int) int { return truth(a < b) }, "<=": func(a, b int) int { return truth(a <= b) },
		">": func(a, b int) int { return truth(a > b) }, ">=": func(a, b int) int { return truth(a >= b) },
	},
	{"+": func(a, b int) int { return a + b }, "-": func(a, b int) int { return a - b }},
	{
		"*": func(a, b int) int { return a * b },
		"/": func(a, b int) int { return a / max(b, 1) }, "%": func(a, b int) int { return a % max(b, 1) },
	},
}

const notLevel = 2

// values are the words that stand for a number.
var values = map[string]Expr{
	"time":     func(w *World, _ *Entity) int { return w.Frame / Second },
	"frame":    func(w *World, _ *Entity) int { return w.Frame },
	"height":   func(w *World, _ *Entity) int { return w.Height },
	"grounded": ofEntity(func(w *World, e *Entity) int { return truth(w.Grounded(e)) }),
	"falling": ofEntity(func(w *World, e *Entity) int {
		axis, down := w.Down()
		return truth(e.Vel[axis]*down > 0)
	}),
	"flipped": func(w *World, _ *Entity) int {
		_, down := w.Down()
		return truth(down < 0)
	},
	"checkpoint": ofEntity(func(w *World, e *Entity) int {
		return truth(w.Checkpoint != nil && w.Checkpoint.Feet == w.checkpointAt(e).Feet)
	}),
	"age": ofEntity(func(_ *World, e *Entity) int { return e.Age }),
}

// measures are about one entity: me, or with brackets the first of a kind.
var measures = map[string]func(*World, *Entity) int{
	"x":      func(w *World, e *Entity) int { return cellOf(w.Box(e).middle())[X] },
	"y":      func(w *World, e *Entity) int { return cellOf(w.Box(e).middle())[Y] },
	"health": func(_ *World, e *Entity) int { return e.Health },
}

// tallies add a figure up over some kinds.
var tallies = map[string]func(*World) []int{
	"count":     func(w *World) []int { return w.Alive },
	"collected": func(w *World) []int { return w.Collected },
	"destroyed": func(w *World) []int { return w.Destroyed },
}

func ofEntity(measure func(*World, *Entity) int) Expr {
	return func(w *World, e *Entity) int {
		if e == nil {
			return 0
		}
		return measure(w, e)
	}
}

type exprParser struct {
	*loader
	token, rest string
	depth       int
	err         error
}

func (l *loader) parseExpr(text string) (Expr, error) {
	if len(text) > maxExprSize {
		return nil, fmt.Errorf("it is longer than %d characters", maxExprSize)
	}
	p := &exprParser{loader: l, rest: strings.ToLower(text)}
	p.next()
	x := p.binary(0)
	if p.token != "" {
		p.unexpected("and, or, a comparison or the end")
	}
	return x, p.err
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

func (p *exprParser) next() {
	p.rest = strings.TrimSpace(p.rest)
	size := 0
	for i, r := range p.rest {
		// A hyphen before a letter is part of a name.
		joins := r == '-' && i > 0 && !unicode.IsDigit(rune(p.rest[0])) && strings.IndexFunc(p.rest[i+1:], unicode.IsLetter) == 0
		if !isWordRune(r) && !joins {
			break
		}
		size = i + utf8.RuneLen(r)
	}
	if size == 0 && p.rest != "" {
		_, size = utf8.DecodeRuneInString(p.rest)
		if strings.HasPrefix(p.rest[size:], "=") && strings.Contains("<>=!", p.rest[:size]) {
			size++
		}
	}
	p.token, p.rest = p.rest[:size], p.rest[size:]
}

func (p *exprParser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	p.token, p.rest = "", ""
}

func (p *exprParser) unexpected(expected string) {
	if p.token == "" {
		p.fail("it ends early; expected %s", expected)
	} else {
		p.fail("found %q; expected %s", p.token, expected)
	}
}

func (p *exprParser) take(token string) bool {
	if p.token != token {
		return false
	}
	p.next()
	return true
}

func (p *exprParser) expect(token string) {
	if !p.take(token) {
		p.unexpected(`"` + token + `"`)
	}
}

func (p *exprParser) binary(level int) Expr {
	if level == len(levels) {
		return p.term()
	}
	if level == notLevel && p.take("not") {
		x := p.binary(level)
		return func(w *World, me *Entity) int { return truth(x(w, me) == 0) }
	}
	x := p.binary(level + 1)
	for op := levels[level][p.token]; op != nil; op = levels[level][p.token] {
		p.next()
		x = combine(x, p.binary(level+1), op)
	}
	return x
}

func combine(a, b Expr, op func(a, b int) int) Expr {
	return func(w *World, me *Entity) int { return fixed.Clamp(op(a(w, me), b(w, me)), -maxCount, maxCount) }
}

func constant(n int) Expr { return func(*World, *Entity) int { return n } }

func (p *exprParser) nested() Expr {
	p.depth++
	if p.depth > MaxDepth {
		p.fail("it has more than %d brackets within one another", MaxDepth)
	}
	x := p.binary(0)
	p.depth--
	return x
}

func (p *exprParser) term() Expr {
	word := p.token
	switch n, err := strconv.Atoi(word); {
	case p.take("("):
		defer p.expect(")")
		return p.nested()
	case p.take("-"):
		return combine(constant(0), p.term(), levels[3]["-"])
	case err == nil && n <= maxCount:
		p.next()
		return constant(n)
	case strings.Trim(word, "0123456789") == "" && word != "":
		p.fail("%s is too large; the most is %d", word, maxCount)
		return constant(0)
	case word == "" || !isWordRune([]rune(word)[0]):
		p.unexpected("a number, a name or a bracket")
		return constant(0)
	}
	p.next()
	if p.take("(") {
		defer p.expect(")")
		return p.call(word)
	}
	if counter, ok := p.counters[word]; ok {
		return func(w *World, _ *Entity) int { return w.Counters[counter] }
	}
	if variable, ok := p.variables[word]; ok {
		return ofEntity(func(_ *World, e *Entity) int { return int(e.Variables[variable]) })
	}
	if measure := measures[word]; measure != nil {
		return ofEntity(measure)
	}
	if values[word] == nil {
		p.fail("there is no counter or switch %q%s", word, plaintext.Perhaps(word, slices.Concat(sortedKeys(p.counters), sortedKeys(p.variables), sortedKeys(values))))
		return constant(0)
	}
	return values[word]
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func (p *exprParser) kinds() selector {
	if p.token == "" || p.token == ")" {
		p.unexpected("an entity or a tag")
	}
	s, err := p.selectorOf(p.token)
	p.next()
	if err != nil {
		p.fail("%w", err)
	}
	return s
}

func (p *exprParser) call(name string) Expr {
	if tally := tallies[name]; tally != nil {
		kinds := p.kinds()
		return func(w *World, _ *Entity) (sum int) {
			for kind, n := range tally(w) {
				sum += n * truth(kinds[kind])
			}
			return sum
		}
	}
	if measure := measures[name]; measure != nil {
		kinds, of := p.kinds(), ofEntity(measure)
		return func(w *World, _ *Entity) int { return of(w, w.find(kinds)) }
	}
	switch name {
	case "touch":
		a := p.kinds()
		p.expect(",")
		bit, err := p.watch(a, p.kinds())
		if err != nil {
			p.fail("%w", err)
		}
		return func(w *World, _ *Entity) int { return truth(w.Touching&bit != 0) }
	case "min", "max":
		a := p.nested()
		p.expect(",")
		if name == "min" {
			return combine(a, p.nested(), func(a, b int) int { return min(a, b) })
		}
		return combine(a, p.nested(), func(a, b int) int { return max(a, b) })
	case "random":
		sides := p.nested()
		return func(w *World, me *Entity) int { return w.roll(max(sides(w, me), 1)) }
	}
	known := slices.Concat(sortedKeys(tallies), sortedKeys(measures), []string{"touch", "min", "max", "random"})
	p.fail("there is no function %q%s", name, plaintext.Perhaps(name, known))
	return constant(0)
}

// A Template is a text with numbers in it.
type Template []templatePart

type templatePart struct {
	text  string
	value Expr // that follows it, or nil
}

func (l *loader) parseTemplate(text string) (t Template, err error) {
	for text != "" {
		plain, rest, opened := strings.Cut(text, "{")
		part := templatePart{text: plain}
		text = ""
		if opened {
			source, after, closed := strings.Cut(rest, "}")
			part.value, err = l.parseExpr(source)
			if err != nil {
				return nil, err
			} else if !closed {
				return nil, errors.New(`a "{" is not closed`)
			}
			text = after
		}
		t = append(t, part)
	}
	return t, nil
}

// Peek evaluates an expression for a display: the world's chance is left as it is.
func (w *World) Peek(x Expr, me *Entity) int {
	dice := w.Dice
	n := x(w, me)
	w.Dice = dice
	return n
}

// Append adds the text as it now reads.
func (t Template) Append(text []byte, w *World) []byte {
	for _, part := range t {
		text = append(text, part.text...)
		if part.value != nil {
			text = strconv.AppendInt(text, int64(w.Peek(part.value, w.Player(0))), 10)
		}
	}
	return text
}
