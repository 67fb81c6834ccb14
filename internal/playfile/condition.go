package playfile

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/vconsole/vconsole/cartridge"
)

// A Condition compares a value that the cartridge offers with another.
type Condition struct {
	Name string
	Op   string // It is one of = != < <= > >=.
	Want cartridge.Value
}

const (
	operatorSigns = "=!<>"
	anOperator    = "=, !=, <, <=, > or >="
	aValue        = `a number such as 70 or -1.5, a text in quotes, true or false`
)

var (
	operators = []string{"=", "!=", "<", "<=", ">", ">="}
	decimal   = regexp.MustCompile(`^[+-]?([0-9]{1,40}(\.[0-9]{1,40})?|\.[0-9]{1,40})$`)
	lineEnd   = regexp.MustCompile(`\r\n?|\n`)
)

// String returns a text such as "score = 70".
func (c Condition) String() string {
	name := Quote(c.Name)
	if strings.ContainsAny(name, operatorSigns) {
		name = strconv.Quote(c.Name)
	}
	return fmt.Sprintf("%s %s %v", name, c.Op, c.Want)
}

// ParseCondition reads what String writes.
func ParseCondition(text string) (Condition, error) {
	p := parser{unread: text}
	c, err := p.condition()
	if extra := p.word(); err == nil && extra != "" {
		return c, unexpected(extra, "nothing after the value")
	}
	return c, err
}

// atCondition reports whether what follows "expect" is a condition, rather than a file.
func (p *parser) atCondition() bool {
	ahead := parser{unread: p.unread}
	first, _ := ahead.text("")
	if strings.IndexAny(ahead.word(), operatorSigns) == 0 {
		return true
	}
	ext := strings.ToLower(path.Ext(first))
	return !p.atQuote() && strings.ContainsAny(first, operatorSigns) && ext != ".png" && ext != ".sound"
}

func (p *parser) condition() (c Condition, err error) {
	c.Name, c.Op, err = p.nameAndOperator()
	if err != nil {
		return c, err
	}
	c.Want, err = p.value()
	if err == nil && c.Want.Kind != cartridge.NumberValue && c.Op != "=" && c.Op != "!=" {
		return c, fmt.Errorf("%s is for numbers; expected = or != before %v", c.Op, c.Want)
	}
	return c, err
}

// nameAndOperator needs no space on either side of the operator.
func (p *parser) nameAndOperator() (name, op string, err error) {
	const what = "the name of a value"
	isSign := func(char rune) bool { return strings.ContainsRune(operatorSigns, char) }
	if p.atQuote() {
		name, err = p.text(what)
	} else {
		name = p.span(func(char rune) bool { return !isSign(char) && !unicode.IsSpace(char) })
	}
	op = p.span(isSign)
	switch {
	case err != nil:
		return "", "", err
	case name == "":
		return "", "", unexpected(op, what)
	case op == "==":
		return name, "=", nil
	case !slices.Contains(operators, op):
		return "", "", unexpected(cmp.Or(op, p.word()), anOperator)
	}
	return name, op, nil
}

// span skips any spaces, and returns the characters after them that pass a test.
func (p *parser) span(belongs func(rune) bool) string {
	from := strings.TrimLeftFunc(p.unread, unicode.IsSpace)
	p.unread = strings.TrimLeftFunc(from, belongs)
	return strings.TrimSuffix(from, p.unread)
}

func (p *parser) value() (cartridge.Value, error) {
	if p.atQuote() {
		text, err := p.text("a text")
		return cartridge.Value{Kind: cartridge.TextValue, Text: text}, err
	}
	word := p.word()
	switch lower := strings.ToLower(word); {
	case lower == "true", lower == "false":
		return cartridge.Value{Kind: cartridge.BoolValue, Text: lower}, nil
	case decimal.MatchString(word):
		return cartridge.Value{Kind: cartridge.NumberValue, Text: word}, nil
	}
	return cartridge.Value{}, unexpected(word, aValue)
}

// ReplaceValues returns the text of a script with other values in the conditions of some
// lines, which count from 1. All else stays as it is, down to comments and line ends.
func ReplaceValues(text string, values map[int]cartridge.Value) (string, error) {
	ends := lineEnd.FindAllString(text, -1)
	var replaced strings.Builder
	for i, line := range lineEnd.Split(text, -1) {
		if value, ok := values[i+1]; ok {
			var err error
			line, err = replaceValue(line, value)
			if err != nil {
				return "", fmt.Errorf("line %d: %w", i+1, err)
			}
		}
		replaced.WriteString(line)
		if i < len(ends) {
			replaced.WriteString(ends[i])
		}
	}
	return replaced.String(), nil
}

func replaceValue(line string, value cartridge.Value) (string, error) {
	p := parser{unread: strings.TrimPrefix(line, "\uFEFF")}
	p.word() // This is the frame.
	if verb := p.word(); !strings.EqualFold(verb, "expect") {
		return "", unexpected(verb, "expect")
	}
	_, _, err := p.nameAndOperator()
	before := strings.TrimSuffix(line, strings.TrimLeftFunc(p.unread, unicode.IsSpace))
	_, valueErr := p.value()
	return before + value.String() + p.unread, cmp.Or(err, valueErr)
}
