package main

import (
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// An item is a collectable, known by where its level puts it.
type item struct {
	level, kind string
	cell        engine.Vec
}

func (i item) String() string {
	return fmt.Sprintf("the %s at %d %d in %s", i.kind, i.cell[engine.X], i.cell[engine.Y], i.level)
}

// itemsIn lists those that a world still has, from the left.
func itemsIn(w *engine.World, kinds engine.Selector) (items []item) {
	if kinds == nil {
		return nil
	}
	for y := range w.Level.Height {
		for x := range w.Level.Width {
			if tile := w.TileAt(engine.Vec{x, y}, false); tile != nil && kinds[tile.ID] {
				items = append(items, item{w.Level.Name, tile.Name, engine.Vec{x, y}})
			}
		}
	}
	for e := range w.Everyone {
		if kinds[e.Born] && !e.Spawned {
			items = append(items, item{w.Level.Name, w.Game.Types[e.Born].Name, w.HomeCell(e)})
		}
	}
	slices.SortFunc(items, func(a, b item) int { return slices.Compare(a.cell[:], b.cell[:]) })
	return items
}

func (i item) isIn(w *engine.World) bool {
	if tile := w.TileAt(i.cell, false); tile != nil && tile.Name == i.kind {
		return true
	}
	for e := range w.Everyone {
		if w.HomeCell(e) == i.cell && w.Game.Types[e.Born].Name == i.kind {
			return true
		}
	}
	return false
}
