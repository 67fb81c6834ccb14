package engine

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/tilemap"
)

// Scenery is what is drawn of the Tiled map that a level was made from.
type Scenery struct {
	Corner image.Point // This pixel of the map is the level's top left.
	Layers [depths][]SceneryLayer

	// A tile with no anim looks as it was painted, so the layers draw those that are still as in Grid.
	// Where one has come later, it looks like its type's entry in Looks, which may be nil.
	Grid  *Grid
	Looks []*tilemap.Tile
}

// A Depth is where a layer of scenery lies among the things that the engine draws.
type Depth uint8

// The depths, from back to front.
const (
	BehindAll Depth = iota
	BehindTiles
	BehindPlayers
	BeforePlayers
	depths
)

// A SceneryLayer is a layer of the map, less the entities that have anims.
type SceneryLayer struct {
	*tilemap.Layer
	Shift Vec   // Adding it to one of the layer's cells gives the level's.
	Tiles *Grid // It says which of the layer's tiles are entities, and is nil if none is.
}

// At returns the ID of the type in a cell, which is 0 outside the grid.
func (g *Grid) At(cell Vec) int {
	if min(cell[X], cell[Y]) < 0 || cell[X] >= g.Width || cell[Y] >= g.Height {
		return 0
	}
	return int(g.Cells[cell[Y]*g.Width+cell[X]])
}
