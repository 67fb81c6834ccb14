package editor

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
)

// A grip is what the held left button moves.
type grip uint8

const (
	gripsNothing grip = iota
	gripsPiece
	gripsPaper
	gripsLocator
)

const (
	edgeWidth  = 10 // A pointer this near the map's edge scrolls it.
	edgeFrames = 12 // It must rest there this long, so that crossing the edge moves nothing.
	edgeSpeed  = 4
)

// followScrolling moves the view with the pointer, and reports whether it has moved.
func (e *Editor) followScrolling() bool {
	pointer, before := e.in.Pointer(), e.camera.corner
	if e.in.ClickedIn(locatorArea) {
		e.grip, e.camera.whole = gripsLocator, false
	}
	switch e.grip {
	case gripsLocator:
		box := e.locatorBox()
		at := pointer.Sub(box.Min)
		e.camera.centre(image.Pt(at.X*e.level.Width/box.Dx(), at.Y*e.level.Height/box.Dy()))
	case gripsPaper:
		e.camera.pan(e.lastPointer.Sub(pointer))
	default:
		e.scrollAtEdge()
	}
	e.lastPointer = pointer
	return e.camera.corner != before
}

func (e *Editor) scrollAtEdge() {
	way := wayOut(e.in.Pointer(), mapArea.Inset(edgeWidth))
	lifted := e.in.Hands() == input.Touch && e.grip != gripsPiece // A finger leaves the pointer where it was.
	if way == (image.Point{}) || !e.in.Pointer().In(mapArea) || !e.pointing || lifted {
		e.framesAtEdge = 0
		return
	}
	e.framesAtEdge++
	if e.framesAtEdge > edgeFrames {
		e.camera.pan(way.Mul(edgeSpeed))
	}
}

// wayOut returns -1, 0 or 1 for each axis: the side of a box on which a point lies.
func wayOut(p image.Point, box image.Rectangle) image.Point {
	side := func(n, first, end int) int {
		switch {
		case n < first:
			return -1
		case n >= end:
			return 1
		}
		return 0
	}
	return image.Pt(side(p.X, box.Min.X, box.Max.X), side(p.Y, box.Min.Y, box.Max.Y))
}

// zoom changes between the close view and the shrunk one.
func (e *Editor) zoom() {
	e.camera.whole = !e.camera.whole
	e.camera.centre(e.cursor)
	e.shell.PlayEffect("tick")
}

// locatorBox returns the pixels of the locator, a tiny map that says where the view is.
func (e *Editor) locatorBox() image.Rectangle {
	room := locatorArea.Inset(1)
	size := image.Pt(min(room.Dx(), 2*e.level.Width*room.Dy()/e.level.Height), room.Dy())
	corner := room.Min.Add(room.Size().Sub(size).Div(2))
	return image.Rectangle{corner, corner.Add(size)}
}

func (e *Editor) drawLocator(screen gfx.Bitmap) {
	box := e.locatorBox()
	shrink := func(tiles image.Rectangle) image.Rectangle {
		left, top := tiles.Min.X*box.Dx()/e.level.Width, tiles.Min.Y*box.Dy()/e.level.Height
		right, bottom := tiles.Max.X*box.Dx()/e.level.Width, tiles.Max.Y*box.Dy()/e.level.Height
		return image.Rect(left, top, max(right, left+1), max(bottom, top+1)).Add(box.Min)
	}
	screen.Outline(box.Inset(-1), look.Slate)
	view := screen.Clip(box)
	view.Clear(look.Dark)
	for _, r := range e.level.Rows {
		if r.Object == level.Water {
			view.Fill(shrink(r.Bounds()), look.Navy)
		} else if r.Object.Kind().Floor {
			view.Fill(shrink(r.Bounds()), look.Brown)
		}
	}
	for _, r := range e.plan.Layout().Rows {
		view.Fill(shrink(r.Bounds()), look.Gold)
	}
	for _, m := range e.landmarks() {
		at := shrink(oneTile(m.tile)).Min
		view.Fill(gfx.Box(at.X, at.Y-1, 2, 2), m.ink)
	}
	inView, size := mapArea.Intersect(e.camera.sheet()).Sub(e.camera.sheet().Min), e.camera.tileSize()
	screen.Outline(shrink(image.Rectangle{inView.Min.Div(size), inView.Max.Div(size)}).Inset(-1), look.Light)
}

// drawMoreMarks puts an arrow at each edge of the map beyond which the level goes on.
func (e *Editor) drawMoreMarks(view gfx.Bitmap) {
	sheet, middle := e.camera.sheet(), gfx.Middle(mapArea)
	for _, mark := range [...]struct {
		more  bool
		arrow string
		x, y  int
	}{
		{sheet.Min.X < mapArea.Min.X, "←", mapArea.Min.X, mapArea.Min.Y + 30},
		{sheet.Max.X > mapArea.Max.X, "→", mapArea.Max.X, mapArea.Min.Y + 30},
		{sheet.Min.Y < mapArea.Min.Y, "↑", middle.X, mapArea.Min.Y},
		{sheet.Max.Y > mapArea.Max.Y, "↓", middle.X, mapArea.Max.Y - 11},
	} {
		if mark.more {
			look.DrawOutlinedAround(view, mark.x, mark.y, look.Light, mark.arrow)
		}
	}
}
