// Package rules plays a level of Snizard on an [engine.World].
//
// What there is, how it moves and what happens between two things is in world/game.xml.
// This package adds how wizards cast, think, win and lose. A [Run] follows from
// its [Setup] and its [Controls] alone, so a replay holds nothing else.
package rules

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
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

// gameData is game.xml, with what a run looks up in every frame worked out beforehand.
type gameData struct {
	*engine.Game
	coinsCounter, rivalsCounter, marksCounter int
	variables                                 variables
	inCatalogue, isVines                      []bool // These go by type.

	nothing, hearts, notes, bubble, marker, warning, glue, vines *engine.Type
}

// variables are the places in an entity of those that game.xml declares.
type variables struct{ icy, rival, hidden, casting, beaten, stuck, patrol, fuse, loose int }

var loaded = sync.OnceValue(func() *gameData {
	d, err := loadData(files)
	if err != nil {
		panic(err) // The files are built in.
	}
	return d
})

func loadData(from fs.FS) (*gameData, error) {
	g, err := load.Game(from, "world")
	if err != nil {
		return nil, err
	}
	d := &gameData{
		Game: g, coinsCounter: g.Counter("coins"), rivalsCounter: g.Counter("rivals"), marksCounter: g.Counter("marks"),
		variables: variables{
			icy: g.Variable("icy"), rival: g.Variable("rival"), hidden: g.Variable("hidden"), casting: g.Variable("casting"),
			beaten: g.Variable("beaten"), stuck: g.Variable("stuck"), patrol: g.Variable("patrol"),
			fuse: g.Variable("fuse"), loose: g.Variable("loose"),
		},
		inCatalogue: make([]bool, len(g.Types)), isVines: make([]bool, len(g.Types)),
		nothing: g.Type("nothing"), hearts: g.Type("hearts"), notes: g.Type("notes"), bubble: g.Type("bubble"),
		marker: g.Type("marker"), warning: g.Type("warning"), glue: g.Type("glue"), vines: g.Type("vines"),
	}
	for _, t := range g.Types[1:] {
		d.inCatalogue[t.ID] = level.Object(strings.TrimSuffix(t.Name, "-left")).Index() >= 0
	}
	d.isVines[d.vines.ID] = true
	dressRivals(g)
	return d, nil
}

// within limits a number to a size, either way.
func within(n, most int) int { return fixed.Clamp(n, -most, most) }
