// Package rules plays a level of Snizard on an [engine.World].
//
// What there is, and what happens between two things, is data in world/game.xml. This
// package adds the wizards: how they move, cast, think, win and lose. A [Run] follows from
// its [Setup] and its [Controls] alone, so a replay holds nothing else.
package rules

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// Second is a second in frames.
const Second = 60

const (
	pixel = engine.Pixel
	tile  = engine.Tile
	x, y  = engine.X, engine.Y
)

//go:embed world
var files embed.FS

// data is game.xml, with what a run looks up in every frame worked out beforehand.
type data struct {
	*engine.Game
	effects           effectTable
	coins, rivalsLeft int // counters
	tallies           []tally
	isObject          []bool // by type: whether it is in the catalogue

	nothing, hearts, notes, bubble, marker, block, vines *engine.Type
}

// A tally is a type whose number in the level makes a sound when it changes.
type tally struct {
	kind   *engine.Type
	change int
	sound  string
}

var loaded = sync.OnceValue(func() *data {
	d, err := load(files)
	if err != nil {
		panic(err) // the files are built in
	}
	return d
})

func load(from fs.FS) (*data, error) {
	g, err := engine.Load(from, "world")
	if err != nil {
		return nil, err
	}
	effects, err := readEffects(g)
	if err != nil {
		return nil, err
	}
	counter := func(name string) int {
		return slices.IndexFunc(g.Counters, func(c engine.Counter) bool { return c.Name == name })
	}
	isObject := make([]bool, len(g.Types))
	for _, t := range g.Types[1:] {
		isObject[t.ID] = level.Object(strings.TrimSuffix(t.Name, "-left")).Index() >= 0
	}
	return &data{
		Game: g, effects: effects, isObject: isObject, coins: counter("coins"), rivalsLeft: counter("rivals"),
		nothing: g.Type("nothing"), hearts: g.Type("hearts"), notes: g.Type("notes"), bubble: g.Type("bubble"),
		marker: g.Type("marker"), block: g.Type("breakable-block"), vines: g.Type("vines"),
		tallies: []tally{
			{g.Type("coin"), -1, "coin"}, {g.Type("open-chest"), 1, "chest"}, {g.Type("breakable-block"), -1, "break"},
		},
	}, nil
}

// Game returns what every level is made of.
func Game() *engine.Game { return loaded().Game }

// within limits a number to a size, either way.
func within(n, most int) int { return max(-most, min(n, most)) }
