package settings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// A PadButton is one of a gamepad's, by its place on an Xbox pad.
type PadButton int

// The buttons. The left stick works the four directions too.
const (
	PadUp PadButton = iota
	PadDown
	PadLeft
	PadRight
	PadA
	PadB
	PadX
	PadY
	PadLB
	PadRB
	PadLT
	PadRT
	PadBack
	PadStart
	PadButtons // how many there are
)

var padNames = [PadButtons]string{"Up", "Down", "Left", "Right", "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start"}

// String returns the button's name in the file.
func (b PadButton) String() string { return padNames[b] }

// An Action is what a key or a pad's button does. The zero Action does nothing.
type Action struct {
	Key    input.Key
	Stick  input.Stick // A pad's button moves the pad's own joystick, and a key the first player's.
	Second bool        // The second player's joystick moves instead.
	Menu   bool        // The action goes back to the menu.
}

var stickParts = []struct {
	name string
	bit  input.Stick
}{{"up", input.StickUp}, {"down", input.StickDown}, {"left", input.StickLeft}, {"right", input.StickRight}, {"fire", input.StickFire}}

// String returns the action as the file has it.
func (a Action) String() string {
	for _, part := range stickParts {
		switch {
		case a.Stick != part.bit:
		case a.Second:
			return "second stick " + part.name
		default:
			return "stick " + part.name
		}
	}
	switch {
	case a.Menu:
		return "menu"
	case a.Key != 0:
		return a.Key.String()
	}
	return "none"
}

func parseAction(text string) (Action, error) {
	if key, ok := input.ParseKey(text); ok {
		return Action{Key: key}, nil
	}
	others := []Action{{}, {Menu: true}}
	for _, part := range stickParts {
		others = append(others, Action{Stick: part.bit}, Action{Stick: part.bit, Second: true})
	}
	known := keyNames()
	for _, a := range others {
		if strings.EqualFold(strings.Join(strings.Fields(text), " "), a.String()) {
			return a, nil
		}
		known = append(known, a.String())
	}
	return Action{}, fmt.Errorf("%q is nothing that a key or a button can do%s",
		text, suggest(text, known, "a key such as Space, stick up, stick fire, menu or none"))
}

func parseKey(name string) (input.Key, error) {
	key, ok := input.ParseKey(name)
	if !ok {
		return 0, fmt.Errorf("there is no key %q%s", name, suggest(name, keyNames(), "a name such as W, Space, Up or LeftShift"))
	}
	return key, nil
}

func parsePadButton(name string) (PadButton, error) {
	i := slices.IndexFunc(padNames[:], func(known string) bool { return strings.EqualFold(known, name) })
	if i < 0 {
		return 0, fmt.Errorf("a pad has no button %q%s", name, plaintext.Perhaps(name, padNames[:]))
	}
	return PadButton(i), nil
}

func keyNames() (names []string) {
	for _, key := range input.Keys() {
		names = append(names, key.String())
	}
	return names
}

// suggest is plaintext.Perhaps for names that are too many to list.
func suggest(word string, names []string, expected string) string {
	if plaintext.Nearest(word, names) == "" {
		return "; expected " + expected
	}
	return plaintext.Perhaps(word, names)
}
