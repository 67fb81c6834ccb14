// Package level holds Snizard's levels, banks and layouts, their JSON files,
// and the rules for placing objects. docs/snizard-levels.md describes the files.
//
// Places are counted in tiles from the top left corner.
package level

import (
	"cmp"
	"image"
	"slices"
)

// The limits of a level.
const (
	MinWidth, MaxWidth   = 20, 96
	MinHeight, MaxHeight = 12, 36
	MaxRows              = 512
	MaxBank              = 7
	MaxRivals            = 8
	MaxRank              = 3
	MaxPiece             = 8    // tiles in one piece of a bank
	MaxDelay             = 3600 // frames
	MaxTitle             = 24   // characters
	MaxHint              = 76   // characters
	MaxHints             = 4
	MaxMarks             = 5
	MaxStations          = 4
	MaxParSeconds        = 600
	MaxFileSize          = 256 << 10
)

// A Backdrop is the name of a picture behind a level.
type Backdrop string

// The backdrops.
const (
	Day   Backdrop = "day"
	Night Backdrop = "night"
)

// A Level is a map before the player has built on it.
type Level struct {
	ID            string // A level of a campaign has an ID such as "snakes/1", and no other has one.
	Title         string
	Hints         []string // Each tells more than the one before.
	World         World    // It is empty for the meadow. See [Level.Setting].
	Scene         string   // This names a scene of the story to show first.
	Width, Height int
	Light, Dark   Backdrop
	Rows          []Row // Exactly one row is a Spawn, and one a Flag.
	Bank          []Piece
	Spare         []Piece // The bank lacks these on Hard.
	Rivals        []Rival
	Lend          Character // The player may borrow this wizard here.
	Par           Par
	Marks         []image.Point // Reaching one gives points.
	Stations      []image.Point // A master who is hurt goes to the next of these.
}

// A Par is the most that a win may take and still earn a medal. With 0 there is no such medal.
type Par struct{ Pieces, Seconds int }

// Setting returns the world that the level is in.
func (l *Level) Setting() World { return cmp.Or(l.World, Meadow) }

// Masters returns the rivals who make the level a duel.
func (l *Level) Masters() []Rival {
	return slices.DeleteFunc(slices.Clone(l.Rivals), func(r Rival) bool { return r.Mind != Master })
}

// A Row is an object repeated Length times: rightward from X, Y, or upward if
// its kind is upright.
type Row struct {
	Object Object `json:"object"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Length int    `json:"length"`
	Facing Facing `json:"facing"`
	Beat   int    `json:"beat"` // A minion walks so many tiles the way it faces. With 0 it stands.
}

// A Piece is a row that has no place yet.
type Piece struct {
	Object Object
	Length int
}

// A Rival is a wizard to be beaten.
type Rival struct {
	Character Character
	Mind      Mind
	X, Y      int
	Delay     int // The rival waits so many frames before it sets off.
	Rank      int // Its ability has this rank, up to MaxRank. With 0 only a racer uses it, at rank 1.
}

// A Layout is what the player has added to a level.
type Layout struct {
	Rows []Row
}

// At returns the row that a piece makes at a place.
func (p Piece) At(x, y int, f Facing) Row {
	return Row{Object: p.Object, X: x, Y: y, Length: p.Length, Facing: f}
}

// Piece returns the row without its place.
func (r Row) Piece() Piece { return Piece{r.Object, r.Length} }

// Bounds returns the tiles that the row covers.
func (r Row) Bounds() image.Rectangle {
	if r.Object.Kind().Upright {
		return image.Rect(r.X, r.Y-r.Length+1, r.X+1, r.Y+1)
	}
	return image.Rect(r.X, r.Y, r.X+r.Length, r.Y+1)
}

// Cells lists the tiles that the row covers, starting at X, Y.
func (r Row) Cells() []image.Point {
	step := image.Pt(1, 0)
	if r.Object.Kind().Upright {
		step = image.Pt(0, -1)
	}
	var cells []image.Point
	for i := range r.Length {
		cells = append(cells, image.Pt(r.X, r.Y).Add(step.Mul(i)))
	}
	return cells
}

// Bounds returns all the level's tiles.
func (l *Level) Bounds() image.Rectangle { return image.Rect(0, 0, l.Width, l.Height) }

// Spawn returns the tile where the player starts.
func (l *Level) Spawn() image.Point { return l.find(Spawn) }

// Flag returns the tile of the flag.
func (l *Level) Flag() image.Point { return l.find(Flag) }

func (l *Level) find(o Object) image.Point {
	for _, r := range l.Rows {
		if r.Object == o {
			return image.Pt(r.X, r.Y)
		}
	}
	return image.Point{}
}

// Clone returns a copy that shares nothing with l.
func (l *Level) Clone() *Level {
	c := *l
	c.Rows, c.Bank, c.Rivals = slices.Clone(l.Rows), slices.Clone(l.Bank), slices.Clone(l.Rivals)
	c.Hints, c.Spare = slices.Clone(l.Hints), slices.Clone(l.Spare)
	c.Marks, c.Stations = slices.Clone(l.Marks), slices.Clone(l.Stations)
	return &c
}

// rowAt returns the index of the row that covers a tile, or -1.
func rowAt(rows []Row, p image.Point) int {
	return slices.IndexFunc(rows, func(r Row) bool { return p.In(r.Bounds()) })
}
