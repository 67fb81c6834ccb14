// Package engine is the rules of a platform game, with no game in it: entities, levels,
// keys, points and texts all come from a game.xml, which docs/platformer-reference.md
// describes. Package stage draws what happens here.
//
// A [Game] is the loaded data, and never changes. A [World] is one life in one level,
// and a [Session] a whole run through the levels. Both are plain values that can be
// cloned and saved, and both use integers alone.
package engine

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
)

// Lengths and speeds are in 256ths of a pixel, and time is in frames.
const (
	Pixel      = 256
	TilePixels = 16
	Tile       = TilePixels * Pixel
	Second     = 50

	ViewWidth, ViewHeight = 320, 192 // in pixels
)

// The limits of a game.
const (
	MaxFileSize   = 4 << 20 // of game.xml, or of any other file
	MaxDepth      = 16      // of elements, and of brackets in a condition
	MaxTypes      = 255     // kinds of entity
	MaxBehaviours = 6       // of one kind
	MaxKeys       = 32
	MaxCounters   = 256
	MaxVariables  = 12
	MaxSide       = 8192    // of a level, in tiles
	MaxCells      = 1 << 22 // in all levels
	MaxPlaced     = 50_000  // moving entities in one level
	MaxAwake      = 2000    // of those at once
	MaxPixels     = 1 << 22 // in all images
	MaxSpeed      = 64 * Pixel
)

// A Vec is an x and a y. Code that works along either axis indexes it.
type Vec [2]int

// The axes.
const (
	X = iota
	Y
)

func (v Vec) add(o Vec) Vec   { return Vec{v[X] + o[X], v[Y] + o[Y]} }
func (v Vec) sub(o Vec) Vec   { return Vec{v[X] - o[X], v[Y] - o[Y]} }
func (v Vec) times(n int) Vec { return Vec{v[X] * n, v[Y] * n} }

// Pixels returns the pixel that holds the point.
func (v Vec) Pixels() image.Point { return image.Pt(v[X]>>8, v[Y]>>8) }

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
	Thumbnail    image.Image // or nil
}

// A Game is a loaded game folder.
type Game struct {
	Blurb
	Warnings    []error
	Cover       image.Image // or nil
	Help, Outro Text
	Clip        *Clip        // or nil
	Score       *music.Score // or nil
	CoverTune   string
	Palette     gfx.Palette // ink 0 is the sky's
	SavesOnSpot bool
	Lives       int         // 0 for no end of them
	Swap        input.Stick // hands joystick 1 to the other port's controls, or is 0

	Keys      []Key
	Counters  []Counter
	Variables []Variable
	Types     []*Type // [0] is nil, for an empty cell
	Levels    []*Level
	Cheats    []Cheat
	HUD       []Gauge
	Marks     *Marks // or nil

	relations []relation // for each two types
}

// A Key is a named control.
type Key struct {
	Name  string
	Label Text
	Keys  []input.Key
	Port  int
	Stick input.Stick
}

// A Counter is a named number. A switch is one that is 0 or 1.
type Counter struct {
	Name  string
	Start int
	Keep  Span
}

// A Variable is a number of which each entity has its own. It starts at 0.
type Variable struct {
	Name    string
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
	actions actions
}

// A Gauge is one item of the HUD.
type Gauge struct {
	X    int
	Icon *gfx.Sprite // or nil
	Text map[string]Template
	When Expr // or nil
}

// Marks asks for earlier high scores to be shown at their heights.
type Marks struct {
	Points int // for each tile of height
	Label  Text
}

// A Type is a kind of entity.
type Type struct {
	ID    int
	Name  string
	Size  Vec
	Anims []*Anim
	Layer Layer

	IsTile   bool
	Joins    selector // tiles that its edges join up with, or nil
	Varies   bool     // a tile's frame goes by its place, not by time
	Player   bool
	Directed bool // Its behaviours and touch rules wait for World.Steer and World.Touch.
	Falls    bool
	Keys     uint32 // the controls that it follows, as in an Input
	Path     []Vec  // the points of its <path>, as offsets from its home

	tags          []string
	hangs, drags  bool
	slope         [2]int // a tile's heights at its left and right; both 0 if it is none
	ghost, awake  bool
	health, grace int
	behaviours    []behaviour
	events        [eventKinds][]*rule

	meetsSolids, meetsTiles, meetsOthers bool // so that most entities skip most work
}

// Layer is where something is drawn.
type Layer uint8

// The layers.
const (
	Back Layer = iota
	Middle
	Front
)

// An Anim is a run of pictures.
type Anim struct {
	Name   string
	Frames [][4]*gfx.Sprite // as drawn, mirrored, flipped, and both
	Speed  int              // frames for each picture
	Once   bool
	When   Expr // or nil
}

// A selector says for each type whether it is meant.
type selector []bool

// A relation is how one type behaves toward another.
type relation struct {
	blocks        side // on which of my sides I stop it
	carries, push bool
	rules         []*rule
	watches       uint64 // the bits of State.Touching that our touch sets
	reacts        bool   // A step has something to do when we touch.
}

func (r *relation) shapesMoves() bool { return r.blocks != 0 || r.carries || r.push }

func (g *Game) relation(me, other int) *relation { return &g.relations[me*len(g.Types)+other] }

// A Level is a level as it starts.
type Level struct {
	mark     levelMark
	Name     string
	Title    Text
	Tune     string
	Palette  gfx.Palette
	Sky      []gfx.Colour // from the top down
	Backdrop []Backdrop

	Width, Height int // in tiles; a generated level grows past one of them
	Camera        CameraKind
	Edges         [4]Edge // by side

	wrap      Vec // its length along each axis that wraps both ways, or 0
	gravity   Vec
	allAwake  bool
	respawns  bool // after a death the level stays as it is
	rows      []*rows
	placed    []placed
	generator *generator
	endings   []ending
}

// A Backdrop is a picture that repeats sideways, and scrolls slower than the level.
type Backdrop struct {
	Sprite *gfx.Sprite
	Y      int // in pixels, when the camera is at the bottom
	Speed  Vec // in 256ths of the camera's
	Tiled  bool
}

// Edge is what happens at one side of a level.
type Edge uint8

// The edges.
const (
	Wall Edge = iota
	Wrap
	Open
	Deadly
)

type rows struct {
	width, height int
	cells         []uint8 // types
	back          bool
}

type placed struct {
	kind   *Type
	at     Vec // the corner of its cell
	facing int
}

type ending struct {
	when Expr
	wins bool
	next int // a level, or past the last
}

// A side is a set of a box's sides.
type side uint8

const (
	left side = 1 << iota
	right
	top
	bottom
	anySide = left | right | top | bottom
)

// sideToward returns the side that leads when moving along an axis.
func sideToward(axis, direction int) side {
	if direction > 0 {
		return right << (2 * axis)
	}
	return left << (2 * axis)
}

func (s side) opposite() side { return s&(left|top)<<1 | s&(right|bottom)>>1 }

func (l *Level) edge(axis, direction int) Edge { return l.Edges[2*axis+truth(direction > 0)] }

// heading is a sign that is never 0.
func heading(n int) int {
	if n < 0 {
		return -1
	}
	return 1
}
