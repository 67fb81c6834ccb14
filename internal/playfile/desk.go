package playfile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/vconsole/vconsole/cartridge/input"
)

// Typed presses a key that types a character of its own, or with 0 none.
type Typed struct {
	Key  input.Key
	Char rune
}

func (a Typed) String() string {
	if a.Char == 0 {
		return fmt.Sprintf(`down %v ""`, a.Key)
	}
	return fmt.Sprintf("down %v %q", a.Key, string(a.Char))
}

// Hands says what the player is playing with.
type Hands struct{ Hands input.Hands }

var handsNames = []string{input.Keyboard: "keyboard", input.Pad: "pad", input.Touch: "touch"}

func (a Hands) String() string { return "hands " + handsNames[a.Hands] }

// Label says what the player knows a key or fire as.
type Label struct{ Name, Text string }

func (a Label) String() string { return fmt.Sprintf("label %s %q", a.Name, a.Text) }

// parsePress reads what may follow a key that goes down: the character that it types.
func (p *parser) parsePress(key input.Key) (Action, error) {
	if !p.atQuote() {
		return Key{key, true}, nil
	}
	const what = `one character in quotes, or "" for none`
	text, err := p.text(what)
	switch chars := []rune(text); {
	case err != nil:
		return nil, err
	case len(chars) == 0:
		return Typed{key, 0}, nil
	case len(chars) == 1 && unicode.IsGraphic(chars[0]):
		return Typed{key, chars[0]}, nil
	}
	return nil, unexpected(text, what)
}

func (p *parser) parseHands() error {
	word := p.word()
	hands := slices.Index(handsNames, strings.ToLower(word))
	if hands < 0 {
		return unexpected(word, "keyboard, pad or touch")
	}
	p.add(p.frame, Hands{input.Hands(hands)})
	return nil
}

func (p *parser) parseLabel() error {
	word := p.word()
	name := strings.ToLower(word)
	if key, ok := input.ParseKey(word); ok {
		name = key.String()
	} else if name != "fire" {
		return unexpected(word, "a key or fire"+suggestKey(word))
	}
	text, err := p.text("a label")
	p.add(p.frame, Label{name, text})
	return err
}
