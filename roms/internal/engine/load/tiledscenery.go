package load

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/tilemap"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// scenery is what is left of the map once its entities have been taken.
func (lay *mapLayout) scenery() *engine.Scenery {
	s := &engine.Scenery{Corner: lay.m.corner(), Grid: lay.grid, Looks: make([]*tilemap.Tile, len(lay.game.Types))}
	shown := *lay.m.Map
	shown.Layers, shown.Tiles = nil, nil
	for i, l := range lay.layers {
		if !l.Hidden && !l.isEmpty() {
			depth := lay.depthOf(i)
			s.Layers[depth], shown.Layers = append(s.Layers[depth], l.SceneryLayer), append(shown.Layers, l.Layer)
		}
	}
	for _, tile := range lay.m.Tiles {
		if t := lay.types[plainName(tile.Class)]; t != nil && isPainted(t) && !lay.isHidden[t] && s.Looks[t.ID] == nil {
			s.Looks[t.ID], shown.Tiles = tile, append(shown.Tiles, tile)
		}
	}
	lay.paint(&shown)
	return s
}

func (l *mapLayer) isEmpty() bool {
	for range l.All() {
		return false
	}
	return l.Picture == nil && len(l.Objects) == 0
}

// depthOf keeps a layer on the side of the tiles and of the player that it has in Tiled.
func (lay *mapLayout) depthOf(layer int) engine.Depth {
	below, upTo := lay.layers[:layer], lay.layers[:layer+1]
	switch {
	case slices.ContainsFunc(below, func(l *mapLayer) bool { return l.hasPlayer }):
		return engine.BeforePlayers
	case slices.ContainsFunc(below, func(l *mapLayer) bool { return l.hasTilesWithAnims }):
		return engine.BehindPlayers
	case slices.ContainsFunc(upTo, func(l *mapLayer) bool { return l.hasTiles }):
		return engine.BehindTiles
	}
	return engine.BehindAll
}

// paint adds the colours of a map's scenery to the game's. Tiles that an earlier level has count once.
func (lay *mapLayout) paint(shown *tilemap.Map) {
	fresh := slices.DeleteFunc(shown.Pictures(), func(picture image.Image) bool { return lay.tileSprites[picture] != nil })
	for _, picture := range fresh {
		lay.pixels += picture.Bounds().Dx() * picture.Bounds().Dy()
	}
	if lay.pixels > maxPixels {
		lay.reject(lay.find("map"), "a game's images can have %d pixels in all", maxPixels)
		return
	}
	for i, sprite := range lay.sprites(lay.find("map"), lay.m.file, fresh...) {
		lay.tileSprites[fresh[i]] = sprite
	}
	shown.PaintWith(func(picture image.Image) *gfx.Sprite { return lay.tileSprites[picture] })
}
