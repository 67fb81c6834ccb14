package editor

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
)

// A landmark is a tile that the map names.
type landmark struct {
	tile image.Point
	word string
	ink  gfx.Ink
}

func (e *Editor) landmarks() []landmark {
	marks := []landmark{{e.level.Spawn(), "You", look.Lime}, {e.level.Flag(), "Flag", look.Light}}
	for _, r := range e.level.Rivals {
		marks = append(marks, landmark{image.Pt(r.X, r.Y), "Rival", look.Red})
	}
	return marks
}

// drawLandmarks names each landmark. One that is out of view is named at the edge, with an arrow.
func (e *Editor) drawLandmarks(view gfx.Bitmap) {
	type sign struct {
		box  image.Rectangle
		text string
	}
	var signs []sign
	font := gfx.SlimFont()
	for _, m := range e.landmarks() {
		tile := e.camera.cover(oneTile(m.tile))
		text := pointing(m.word, wayOut(gfx.Middle(tile), mapArea))
		width, height := font.Width(text), font.Height()
		box := gfx.Box(fixed.Clamp(gfx.Middle(tile).X-width/2, 1, mapArea.Max.X-1-width),
			fixed.Clamp(tile.Min.Y-height-4, mapArea.Min.Y, mapArea.Max.Y-height), width, height)
		switch i := slices.IndexFunc(signs, func(s sign) bool { return s.box.Overlaps(box) }); {
		case i < 0:
		case signs[i].text == text:
			continue // One word serves a crowd.
		case signs[i].box.Min.Y-height < mapArea.Min.Y:
			box = box.Add(image.Pt(0, signs[i].box.Max.Y-box.Min.Y))
		default:
			box = box.Add(image.Pt(0, signs[i].box.Min.Y-box.Max.Y))
		}
		signs = append(signs, sign{box, text})
		look.DrawOutlined(view, box.Min.X, box.Min.Y, m.ink, text)
	}
}

// pointing adds an arrow to a word, for a way that wayOut has returned.
func pointing(word string, way image.Point) string {
	switch {
	case way.X < 0:
		return "← " + word
	case way.X > 0:
		return word + " →"
	case way.Y < 0:
		return word + " ↑"
	case way.Y > 0:
		return word + " ↓"
	}
	return word
}

// drawRuneSign explains the longest row of rune stones in view, while the player is choosing a place.
func (e *Editor) drawRuneSign(view gfx.Bitmap) {
	if e.camera.whole || e.hand == nil && len(e.plan.Layout().Rows) > 0 {
		return
	}
	var longest image.Rectangle
	for _, r := range e.level.Rows {
		if box := e.camera.cover(r.Bounds()).Intersect(mapArea); r.Object == level.RuneStone && box.Dx() > longest.Dx() {
			longest = box
		}
	}
	if !longest.Empty() {
		drawSign(view, gfx.Middle(longest), look.Light, "Runes: no building")
	}
}

// drawDrownings warns of each throw that ends in water or a vat.
func (e *Editor) drawDrownings(view gfx.Bitmap) {
	for _, throw := range append(slices.Clip(e.forecasts.placed), e.forecasts.held) {
		throwsWizards := throw.Row.Object == level.Fan || throw.Row.Object == level.Cauldron
		if !throwsWizards || len(throw.Points) == 0 || e.hand != nil && throw.Row == e.hand.lifted {
			continue
		}
		end := throw.Points[len(throw.Points)-1]
		drowns := func(r level.Row) bool {
			return (r.Object == level.Water || r.Object == level.Vat) && end.Div(engine.TilePixels).In(r.Bounds())
		}
		if at := e.camera.project(end); at.In(mapArea) && slices.ContainsFunc(slices.Concat(e.level.Rows, e.plan.Layout().Rows), drowns) {
			drawSign(view, at.Sub(image.Pt(0, 12)), look.Gold, "Drowns a rival, or you")
		}
	}
}

// drawSign draws words on a dark board, as near to a place as the map allows.
func drawSign(view gfx.Bitmap, middle image.Point, ink gfx.Ink, text string) {
	width, height := gfx.SlimFont().Width(text)+4, gfx.SlimFont().Height()
	x, y := fixed.Clamp(middle.X-width/2, 0, mapArea.Max.X-width), fixed.Clamp(middle.Y-height/2, mapArea.Min.Y, mapArea.Max.Y-height)
	look.DrawStrip(view, gfx.Box(x, y, width, height), ink, text)
}
