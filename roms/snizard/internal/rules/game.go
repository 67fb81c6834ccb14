// Package rules plays a level of Snizard on an [engine.World].
//
// What there is, and what happens between two things, is data in world/game.xml. This
// package adds the wizards: how they move, cast, think, win and lose. A [Run] follows from
// its [Setup] and its [Controls] alone, so a replay holds nothing else.
package rules

import (
	"embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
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
	effects           [][][]effect // by the type of a thing, and then of a wizard
	coins, rivalsLeft int          // counters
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
	g, err := engine.Load(files, "world")
	if err != nil {
		panic(err) // the files are built in
	}
	effects, err := readEffects(g)
	if err != nil {
		panic(err)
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
	}
})

// readEffects gathers the tags of the form EFFECT:WHO.
func readEffects(g *engine.Game) ([][][]effect, error) {
	table := make([][][]effect, len(g.Types))
	for _, thing := range g.Types[1:] {
		table[thing.ID] = make([][]effect, len(g.Types))
		for _, tag := range thing.Tags() {
			name, who, ok := strings.Cut(tag, ":")
			if !ok {
				continue
			}
			if !slices.Contains(allEffects, effect(name)) || !slices.Contains([]string{"wizard", "snake", "snail", "player", "rival"}, who) {
				return nil, fmt.Errorf("game.xml: %s has the tag %q; expected EFFECT:WHO, as listed at the top of the file", thing.Name, tag)
			}
			for _, t := range g.Types[1:] {
				if t.Is("wizard") && t.Is(who) {
					table[thing.ID][t.ID] = append(table[thing.ID][t.ID], effect(name))
				}
			}
		}
	}
	return table, nil
}

// Game returns what every level is made of.
func Game() *engine.Game { return loaded().Game }

// Icon returns an object's picture, facing right.
func Icon(o level.Object) *gfx.Sprite { return picture(string(o), "idle", 0) }

// PotionIcon returns a potion's picture.
func PotionIcon(p level.Potion) *gfx.Sprite { return picture("flask-"+string(p), "idle", 0) }

// A Pose is one of a wizard's pictures.
type Pose uint8

// The poses.
const (
	Idle Pose = iota
	Blink
	Walk
	Stride
	Leap
	Drop
	Cast
	Beaten
)

// Portrait returns a wizard's picture, facing right.
func Portrait(c level.Character, p Pose) *gfx.Sprite {
	anims := [...]string{"idle", "idle", "walk", "walk", "jump", "fall", "cast", "beaten"}
	return picture(string(c), anims[p], int(p%2))
}

// picture returns nil for a name that game.xml lacks.
func picture(entity, anim string, frame int) *gfx.Sprite {
	if t := Game().Type(entity); t != nil {
		for _, a := range t.Anims {
			if a.Name == anim {
				return a.Frames[frame%len(a.Frames)][0]
			}
		}
	}
	return nil
}

func sign(n int) int { return max(-1, min(n, 1)) }
func abs(n int) int  { return max(n, -n) }

// within limits a number to a size, either way.
func within(n, most int) int { return max(-most, min(n, most)) }
