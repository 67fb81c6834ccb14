// Package engine is the rules of a platform game, with no game in it: entities, levels,
// keys, points and texts are data, which docs/platformer-reference.md describes.
// Package load reads that data, and package stage draws what happens here.
//
// A [Game] is the loaded data, and never changes. A [World] is one life in one level,
// and a [Session] a whole run through the levels. Both are plain values that can be
// cloned and saved, and both use integers alone.
package engine

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/internal/playfile"
)

// Lengths and speeds are in 256ths of a pixel, and time is in frames.
const (
	Pixel      = 256
	TilePixels = 16
	Tile       = TilePixels * Pixel
	Second     = 50

	ViewWidth, ViewHeight = 320, 192         // These count whole pixels.
	ViewTop               = 200 - ViewHeight // The view starts at this row of the screen.
)

// The limits of a game.
const (
	MaxTypes      = 255
	MaxBehaviours = 6 // This is for each type.
	MaxKeys       = 32
	MaxCounters   = 256
	MaxVariables  = 12
	MaxCount      = 999_999_999 // No counter or expression is larger, either way.
	MaxAwake      = 2000
	MaxSpeed      = 64 * Pixel
)

// Text is a text in each language that it has been given in; "" is the default.
type Text map[string]string

// In returns the text in a language, or else the default.
func (t Text) In(language string) string {
	if text, ok := t[language]; ok {
		return text
	}
	return t[""]
}

// A Blurb is what a menu shows of a game before loading it.
type Blurb struct {
	ID           string // It names the game's saves, if the author has given one.
	Title, About Text
	Thumbnail    image.Image
}

// A Game is a loaded game folder. What its author has left out is nil or 0.
type Game struct {
	Blurb
	Warnings    []error
	ArtReports  []string // Each says how far some colours moved to fit a palette.
	Cover       image.Image
	Help, Outro Text
	Look        Look
	Clip        *playfile.Script // It is a recording from the cover on, for a menu to show.
	Score       *music.Score
	CoverTune   string
	Palette     gfx.Palette // Ink 0 is the sky's.
	SavesOnSpot bool
	Lives       int         // With 0 there is no end of them.
	Swap        input.Stick // This part of joystick 1 hands it to the other port's controls.

	Keys            []Key
	Counters        []Counter
	Variables       []Variable
	Types           []*Type // The first is nil, for an empty cell.
	Levels          []*Level
	Cheats          []Cheat
	HUD             []Gauge
	Marks           *Marks
	Maps            []*WorldMap
	Chart           *Chart
	Opening, Ending []*Page

	Entrances   map[string]*Entrance
	WatchedKeys uint32 // A condition or a rule needs to know whether these were held.

	Relations []Relation // There is one for each ordered pair of types.
	watched   [][2]Selector
}

// A Look is what an author has chosen for the screens around a game. What is nil is chosen from the game's art.
type Look struct {
	Paper, Ink, Accent      *gfx.Colour
	Options, Over, Finished image.Image
}

// Type returns the kind of entity with a name, or nil.
func (g *Game) Type(name string) *Type {
	for _, t := range g.Types[1:] {
		if t.Name == name {
			return t
		}
	}
	return nil
}

// Counter returns the index of a counter, or -1.
func (g *Game) Counter(name string) int {
	return slices.IndexFunc(g.Counters, func(c Counter) bool { return c.Name == name })
}

// Variable returns the index of a variable, or -1.
func (g *Game) Variable(name string) int {
	return slices.IndexFunc(g.Variables, func(v Variable) bool { return v.Name == name })
}

// Key returns the index of a control, or -1.
func (g *Game) Key(name string) int {
	return slices.IndexFunc(g.Keys, func(k Key) bool { return k.Name == name })
}

// A Key is a named control.
type Key struct {
	Name  string
	Label Text
	Keys  []input.Key
	Port  int
	Stick input.Stick

	Straight bool // A diagonal of the joystick holds it, but does not press it.
}

// Placeholder returns what stands for the control in a game's help and messages.
func (k Key) Placeholder() string { return "{" + k.Name + "}" }

// A Counter is a named number. A switch is one that is 0 or 1.
type Counter struct {
	Name  string
	Start int
	Keep  Span
}

// A Variable is a number of which each entity has its own.
type Variable struct {
	Name    string
	Start   int
	IsTimer bool // It goes down by one in each frame, as far as 0.
}

// Span is how long a counter keeps its value.
type Span uint8

// The spans.
const (
	ForLife Span = iota
	ForLevel
	ForGame
)

// The two counters that every game has.
const (
	Score = iota
	Lives
)

// A Cheat does something in every frame once its code has been typed.
type Cheat struct {
	Code    string
	Label   Text
	Actions ActionList
}

// A Gauge is one item of the HUD.
type Gauge struct {
	X    int
	Icon *gfx.Sprite
	Text map[string]Template
	When Expr
}

// Marks asks for earlier high scores to be shown at their heights.
type Marks struct {
	PointsPerTile int
	Label         Text
}
