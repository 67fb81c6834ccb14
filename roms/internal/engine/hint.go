package engine

import (
	"regexp"
	"strings"
)

// A hint is a text that names controls, as in "{jump} jumps", so that it can show the
// keys that the player has chosen.
var controlInHint = regexp.MustCompile(`\{[^{}]*\}`)

// hint reads one, and leaves each name in it as [Key.Placeholder] has it.
func (r *reader) hint(name string) Text {
	text := r.text(name)
	for _, language := range sortedKeys(text) {
		text[language] = controlInHint.ReplaceAllStringFunc(text[language], func(braced string) string {
			key := Key{Name: strings.ToLower(strings.Trim(braced, "{ }"))}
			if _, known := r.keys[key.Name]; !known {
				r.mistake(r.line, "%s= has %s, but the game has no such <key>%s", name, braced, suggestion(key.Name, sortedKeys(r.keys)))
			}
			return key.Placeholder()
		})
	}
	return text
}

// Placeholder returns what stands for the control in a game's help and messages.
func (k Key) Placeholder() string { return "{" + k.Name + "}" }
