package engine

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A Level is a level as it starts.
type Level struct {
	Name        string
	Title       Text
	Fingerprint Fingerprint
	Tune        string
	Palette     gfx.Palette
	Sky         []gfx.Colour // The colours go from the top down.
	Zones       []Zone       // These take over from the tune, the palette and the sky, in order.
	Backdrop    []Backdrop
	Scenery     *Scenery // It is nil unless the level is from Tiled.
	Skin        Skin     // It is nil unless a game in Go sets it.

	Width, Height int // These count tiles. A generated level grows past one of them.
	Camera        CameraKind
	Scroll        Pair // The view moves by itself along an axis that has a speed.
	Look          Pair // The camera aims this many 256ths of a tile from the player.
	LowSigns      bool // What is said shows at the bottom of the view.
	Arenas        []Arena
	Edges         [4]Edge // The order is left, right, top, bottom.
	WrapLength    Vec     // It is 0 along an axis that does not wrap both ways.

	Gravity    Vec
	AllAwake   bool
	Respawns   bool // After a death the level stays as it is.
	Grids      []*Grid
	Placements []Placement
	Generator  *Generator
	Endings    []Ending
	Exits      []Exit
	Rooms      []Room
	Story      []*Page // It is told before the level.
	Stop       *Stop   // It is nil unless the level is on a map.
}

// EdgeToward returns the edge that lies one way along an axis.
func (l *Level) EdgeToward(axis, direction int) Edge { return l.Edges[2*axis+Truth(direction > 0)] }

// Blank returns an empty level of a size in tiles, with the looks, edges and gravity of l.
func (l *Level) Blank(width, height int) *Level {
	blank := *l
	blank.Width, blank.Height = width, height
	blank.Grids, blank.Placements, blank.Generator, blank.Endings = nil, nil, nil, nil
	blank.Scenery = nil
	return &blank
}

// Holds reports whether a cell is part of the level.
func (l *Level) Holds(cell Vec) bool {
	for axis, size := range [...]int{l.Width, l.Height} {
		if (cell[axis] < 0 || cell[axis] >= size) && !l.growsAlong(axis) && l.EdgeToward(axis, 1) != Wrap {
			return false
		}
	}
	return true
}

// A Backdrop is a picture that repeats sideways, and scrolls slower than the level.
type Backdrop struct {
	Sprite *gfx.Sprite
	Y      int // Its top is at this pixel when the camera is at the bottom.
	Speed  Vec // This counts 256ths of the camera's speed.

	RepeatsUp, RepeatsDown bool
}

// A Skin draws what a game's XML cannot describe. It must draw from the world's state alone.
type Skin interface {
	// DrawBackdrop draws in place of the level's backdrops and back rows. The level's corner is at origin.
	DrawBackdrop(view gfx.Bitmap, w *World, origin image.Point)
	// Tile returns the picture of the tile in one of the level's cells, or nil for its type's own.
	Tile(w *World, cell Vec) *gfx.Sprite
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

// A Grid is rows of cells, each with the ID of a type.
type Grid struct {
	Width, Height int
	Cells         []uint8
	Back          bool
}

// A Placement is an entity that is placed by the corner of its cell.
type Placement struct {
	Type            *Type
	Corner          Vec
	Facing, FacingY int
	Actions         ActionList // These set its variables.
}

// An Ending is a condition that wins or loses a level.
type Ending struct {
	When      Expr
	Wins      bool
	NextLevel int     // It is past the last if the game is then finished.
	Story     []*Page // It is told after the win.
}
