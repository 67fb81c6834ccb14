package platformer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// The file has the lines "version 1", "language CODE" and "key GAME KEY NAME".
const settingsFile = "settings.txt"

type settings struct {
	language string                // It is empty until the player chooses one.
	keys     map[binding]input.Key // The player has chosen these.
}

// A binding is one control of one game.
type binding struct{ game, name string }

func settingsFormat() save.Format[settings] { return save.Text((*settings).take, settings.lines) }

func (s *settings) take(words []string) (ok bool) {
	switch {
	case len(words) == 2 && words[0] == "language" && languages()[words[1]] != nil:
		s.language = words[1]
		return true
	case len(words) >= 4 && words[0] == "key":
		key, ok := input.ParseKey(words[2])
		if ok {
			s.bind(binding{words[1], strings.Join(words[3:], " ")}, key)
		}
		return ok
	}
	return false
}

func (s settings) lines() []string {
	lines := []string{"language " + cmp.Or(s.language, defaultLanguage)}
	inOrder := func(a, b binding) int { return strings.Compare(a.game+" "+a.name, b.game+" "+b.name) }
	for _, b := range slices.SortedFunc(maps.Keys(s.keys), inOrder) {
		lines = append(lines, fmt.Sprintf("key %s %v %s", b.game, s.keys[b], b.name))
	}
	return lines
}

func (s *settings) bind(b binding, key input.Key) {
	if s.keys == nil {
		s.keys = map[binding]input.Key{}
	}
	s.keys[b] = key
}

func (s *settings) unbind(ofGame func(id string) bool) {
	maps.DeleteFunc(s.keys, func(b binding, _ input.Key) bool { return ofGame(b.game) })
}

func (p *platformer) language() string { return cmp.Or(p.settings.Value.language, defaultLanguage) }

func bindingOf(game string, key engine.Key) binding {
	return binding{game, strings.Join(strings.Fields(key.Name), " ")}
}

// keysOf returns a game's controls as the player has them. A key that has been chosen
// for one control no longer works another.
func (s *settings) keysOf(game string, g *engine.Game) []engine.Key {
	keys := slices.Clone(g.Keys)
	var chosen []input.Key
	for _, key := range keys {
		chosen = append(chosen, s.keys[bindingOf(game, key)])
	}
	for i := range keys {
		keys[i].Keys = slices.DeleteFunc(slices.Clone(keys[i].Keys), func(k input.Key) bool { return slices.Contains(chosen, k) })
		if chosen[i] != 0 {
			keys[i].Keys = []input.Key{chosen[i]}
		}
	}
	return keys
}
