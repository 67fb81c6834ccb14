package host

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// A layout is what is printed on the user's keys, by their places.
type layout struct {
	told   [128]rune // The system has said these. Firefox and Safari say none.
	learnt [128]rune // The keys have typed these.
}

// char returns what a key types alone.
func (l *layout) char(k input.Key) rune { return cmp.Or(l.told[k], l.learnt[k], usChar(k)) }

func (l *layout) learn(k input.Key, char rune) {
	// A letter may have had an accent put on it, and is then no label.
	accented := unicode.IsLetter(usChar(k)) && char > unicode.MaxASCII && unicode.Is(unicode.Latin, char)
	if !accented && k != input.KeySpace && !isOnKeypad(k) {
		l.learnt[k] = char
	}
}

var usChars = func() (chars [128]rune) {
	for char := ' '; char <= '~'; char++ {
		if key, shift, _ := input.KeyFor(char); !shift {
			chars[key] = char
		}
	}
	const keypad = "()/*7894561230."
	copy(chars[input.KeyPadOpen:], []rune(keypad))
	chars[input.KeyPadMinus], chars[input.KeyPadPlus] = '-', '+'
	return chars
}()

func usChar(k input.Key) rune { return usChars[k] }

// name returns what the user would call the key in a place.
func (l *layout) name(k input.Key) string {
	char := l.char(k)
	isFigure := unicode.IsDigit(usChar(k)) // A French keyboard has its figures too, with Shift.
	if char == usChar(k) || isFigure || !gfx.SlimFont().Has(unicode.ToUpper(char)) {
		return k.String()
	}
	return strings.ToUpper(string(char))
}

// labels returns what to call the ST's keys and fire, where that is not their own name.
func labels(hands input.Hands, l *layout, s *settings.Settings) map[string]string {
	names := map[string]string{}
	offer := func(a settings.Action, name string) {
		what := a.Key.String()
		if a.Stick == input.StickFire && !a.Second {
			what = "fire"
		} else if a.Key == 0 {
			return
		}
		names[what] = cmp.Or(names[what], name)
	}
	if hands == input.Pad {
		for button, action := range s.Pad {
			offer(action, settings.PadButton(button).String())
		}
	}
	if hands != input.Touch {
		// A key that still presses itself comes before any other that has been mapped to it.
		for _, k := range allKeys {
			if _, mapped := s.Keys[k]; !mapped {
				offer(settings.Action{Key: k}, l.name(k))
			}
		}
		for _, k := range allKeys {
			offer(s.Keys[k], l.name(k))
		}
	}
	for what, name := range names {
		if what == name {
			delete(names, what)
		}
	}
	return names
}

var allKeys = input.Keys()
