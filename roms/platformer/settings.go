package platformer

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// The file has the lines "version 1", "language CODE" and "key GAME KEY NAME".
const (
	settingsFile    = "settings.txt"
	settingsVersion = 1
	settingsLimit   = 1 << 20
)

type settings struct {
	language string
	keys     map[binding]input.Key // that the player has chosen
	damaged  []byte                // the file, if some of it made no sense
	locked   bool                  // it is newer or unreadable, and so never written
}

// A binding is one control of one game.
type binding struct{ game, name string }

func loadSettings(disk cartridge.Disk) settings {
	s := settings{language: defaultLanguage, keys: map[binding]input.Key{}}
	data, err := disk.Read(settingsFile)
	s.locked = err != nil && !errors.Is(err, fs.ErrNotExist)
	text, err := plaintext.Read(bytes.NewReader(data), settingsFile, settingsLimit)
	if err != nil {
		s.damaged = data
	}
	for _, line := range plaintext.Lines(strings.ToLower(text)) {
		if words := strings.Fields(line); len(words) > 0 && !s.take(words) {
			s.damaged = data
		}
	}
	return s
}

func (s *settings) take(words []string) (ok bool) {
	switch {
	case len(words) == 2 && words[0] == "version":
		version, err := strconv.Atoi(words[1])
		s.locked = version > settingsVersion
		return err == nil
	case len(words) == 2 && words[0] == "language" && languages()[words[1]] != nil:
		s.language = words[1]
		return true
	case len(words) >= 4 && words[0] == "key":
		key, ok := input.ParseKey(words[2])
		if ok {
			s.keys[binding{words[1], strings.Join(words[3:], " ")}] = key
		}
		return ok
	}
	return false
}

// store reports whether the settings are now on the disk. A damaged file is copied first.
func (s *settings) store(disk cartridge.Disk) bool {
	copyName := fmt.Sprintf("settings-damaged-%08x.txt", crc32.ChecksumIEEE(s.damaged))
	if s.locked || s.damaged != nil && disk.Write(copyName, s.damaged) != nil {
		return false
	}
	text := fmt.Appendf(nil, "version %d\nlanguage %s\n", settingsVersion, s.language)
	inOrder := func(a, b binding) int { return strings.Compare(a.game+" "+a.name, b.game+" "+b.name) }
	for _, b := range slices.SortedFunc(maps.Keys(s.keys), inOrder) {
		text = fmt.Appendf(text, "key %s %v %s\n", b.game, s.keys[b], b.name)
	}
	return disk.Write(settingsFile, text) == nil
}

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
