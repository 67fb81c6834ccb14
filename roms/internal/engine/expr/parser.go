// Package expr parses the conditions and sums of a platform game, such as
// "count(gem) = 0 or time > 60", into functions that a world can evaluate.
package expr

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// The limits of an expression.
const (
	MaxLength   = 1000
	MaxBrackets = 16
)

// operators go from the loosest to the tightest. "not" comes after "and".
var operators = []map[string]operator{
	{"or": test(func(a, b int) int { return engine.Truth(a != 0 || b != 0) })},
	{"and": test(func(a, b int) int { return engine.Truth(a != 0 && b != 0) })},
	{
		"=":  test(func(a, b int) int { return engine.Truth(a == b) }),
		"==": test(func(a, b int) int { return engine.Truth(a == b) }),
		"!=": test(func(a, b int) int { return engine.Truth(a != b) }),
		"<":  test(func(a, b int) int { return engine.Truth(a < b) }),
		"<=": test(func(a, b int) int { return engine.Truth(a <= b) }),
		">":  test(func(a, b int) int { return engine.Truth(a > b) }),
		">=": test(func(a, b int) int { return engine.Truth(a >= b) }),
	},
	{"+": sum(func(a, b int) int { return a + b }), "-": sum(func(a, b int) int { return a - b })},
	{
		"*": {onWholes: func(a, b int) int { return a * b }, onDecimals: multiplyDecimals},
		"/": {onWholes: func(a, b int) int { return a / max(b, 1) }, onDecimals: func(a, b int) int { return a * engine.Pixel / divisor(b) }},
		"%": {onWholes: func(a, b int) int { return a % max(b, 1) }, onDecimals: func(a, b int) int { return a % divisor(b) }},
	},
}

const (
	notLevel = 2
	digits   = "0123456789"
)

// A Scope gives names their meanings.
type Scope struct {
	Game    *engine.Game
	Select  func(nameOrTag string) (engine.Selector, error)
	InTouch bool // The expression is part of a touch rule, so there is an other.
}

type parser struct {
	Scope
	token, rest string
	depth       int
	err         error
}

// Parse reads an expression, whose value drops any fraction.
func (s Scope) Parse(text string) (engine.Expr, error) {
	v, err := s.parse(text)
	return v.asWhole(), err
}

// ParseDecimal reads an expression whose value counts in 256ths.
func (s Scope) ParseDecimal(text string) (engine.Expr, error) {
	v, err := s.parse(text)
	return v.asDecimal(), err
}

// ParseCondition reads an expression of which it matters only whether it is 0.
func (s Scope) ParseCondition(text string) (engine.Expr, error) {
	v, err := s.parse(text)
	return v.Expr, err
}

func (s Scope) parse(text string) (value, error) {
	if len(text) > MaxLength {
		return nothing, fmt.Errorf("it is longer than %d characters", MaxLength)
	}
	p := &parser{Scope: s, rest: strings.ToLower(text)}
	p.next()
	x := p.binary(0)
	if p.token != "" {
		p.unexpected("and, or, a comparison or the end")
	}
	return x, p.err
}

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

func (p *parser) next() {
	p.rest = strings.TrimSpace(p.rest)
	size := 0
	for i, r := range p.rest {
		// A hyphen before a letter is part of a name.
		joins := r == '-' && i > 0 && !unicode.IsDigit(rune(p.rest[0])) && strings.IndexFunc(p.rest[i+1:], unicode.IsLetter) == 0
		isPoint := r == '.' && strings.Trim(p.rest[:i], digits) == ""
		if !isWordRune(r) && !joins && !isPoint {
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

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = fmt.Errorf(format, args...)
	}
	p.token, p.rest = "", ""
}

func (p *parser) unexpected(expected string) {
	if p.token == "" {
		p.fail("it ends early; expected %s", expected)
	} else {
		p.fail("found %q; expected %s", p.token, expected)
	}
}

func (p *parser) expect(token string) {
	if p.token != token {
		p.unexpected(`"` + token + `"`)
	}
	p.next()
}

func (p *parser) binary(level int) value {
	if level == len(operators) {
		return p.term()
	}
	if level == notLevel && p.token == "not" {
		p.next()
		x := p.binary(level)
		return whole(func(w *engine.World, me *engine.Entity) int { return engine.Truth(x.Expr(w, me) == 0) })
	}
	x := p.binary(level + 1)
	for op := operators[level][p.token]; op.onWholes != nil; op = operators[level][p.token] {
		p.next()
		x = op.apply(x, p.binary(level+1))
	}
	return x
}

func (p *parser) nested() value {
	p.depth++
	if p.depth > MaxBrackets {
		p.fail("it has more than %d brackets within one another", MaxBrackets)
	}
	x := p.binary(0)
	p.depth--
	return x
}

func (p *parser) term() value {
	word := p.token
	switch n, err := strconv.Atoi(word); {
	case word == "(":
		p.next()
		defer p.expect(")")
		return p.nested()
	case word == "-":
		p.next()
		return operators[3]["-"].apply(whole(engine.Constant(0)), p.term())
	case err == nil && n <= engine.MaxCount:
		p.next()
		return whole(engine.Constant(n))
	case strings.Contains(word, "."):
		return p.fraction()
	case strings.Trim(word, digits) == "" && word != "":
		p.fail("%s is too large; the most is %d", word, engine.MaxCount)
		return nothing
	case word == "" || !isWordRune([]rune(word)[0]):
		p.unexpected("a number, a name or a bracket")
		return nothing
	}
	p.next()
	if p.token == "(" {
		p.next()
		defer p.expect(")")
		return p.call(word)
	}
	return p.name(word)
}

func (p *parser) fraction() value {
	f, err := strconv.ParseFloat(p.token, 64)
	if err != nil || f > engine.MaxCount {
		p.unexpected("a number such as 1.5")
		return nothing
	}
	p.next()
	return decimal(engine.Constant(int(math.Round(f * engine.Pixel))))
}

// ParseTemplate reads a text with expressions in braces.
func (s Scope) ParseTemplate(text string) (t engine.Template, err error) {
	for text != "" {
		plain, rest, opened := strings.Cut(text, "{")
		part := engine.TemplatePart{Text: plain}
		text = ""
		if opened {
			source, after, closed := strings.Cut(rest, "}")
			part.Value, err = s.Parse(source)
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
