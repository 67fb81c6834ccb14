package session

import (
	"maps"
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A Press is a key that has just gone down.
type Press struct {
	Key input.Key
	// Own says that it has typed Char, and not what a US keyboard would. A Char of 0 is none.
	Own  bool
	Char rune
}

// Carrier is the key that brings a character which came with none. It types nothing of its own.
const Carrier = input.KeyISO

func (p Press) action() script.Action {
	if p.Own {
		return script.Typed{Key: p.Key, Char: p.Char}
	}
	return script.Key{Key: p.Key, Down: true}
}

// keyOf returns what an action does to a key, whatever that types.
func keyOf(action script.Action) (key script.Key, ok bool) {
	if typed, ok := action.(script.Typed); ok {
		return script.Key{Key: typed.Key, Down: true}, true
	}
	key, ok = action.(script.Key)
	return key, ok
}

// Type taps the keys for a text that came from no real ones, as a phone's does. '\b' is
// Backspace, '\n' Return and '\x1b' Esc.
func (s *Session) Type(text string) {
	if !s.takesControls() {
		return
	}
	for _, char := range text {
		press := Press{Key: Carrier, Own: true, Char: char}
		key, shift, onUSKeyboard := input.KeyFor(char)
		switch {
		case char == '\b':
			press = Press{Key: input.KeyBackspace}
		case char == '\x1b':
			press = Press{Key: input.KeyEsc}
		case char == '\n':
			press = Press{Key: input.KeyReturn}
		case onUSKeyboard:
			press.Key = key
		}
		held := s.controls
		typing := held
		typing.Keys[input.KeyLeftShift] = shift
		s.controls.changeTo(typing, []Press{press}, s.waiting.add)
		s.controls.changeTo(held, nil, s.waiting.add)
	}
}

// Describe tells the cartridge what the user is playing with, and what its keys are called there.
func (s *Session) Describe(hands input.Hands, labels map[string]string) {
	if !s.takesControls() || hands == s.hands && maps.Equal(labels, s.labels) {
		return
	}
	if hands != s.hands {
		s.waiting.add(script.Hands{Hands: hands})
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(labels)), maps.Keys(s.labels))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if labels[name] != s.labels[name] {
			s.waiting.add(script.Label{Name: name, Text: labels[name]})
		}
	}
	s.hands, s.labels = hands, maps.Clone(labels)
}
