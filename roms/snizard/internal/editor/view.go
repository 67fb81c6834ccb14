package editor

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// The parts of the screen.
var (
	mapArea     = image.Rect(0, 12, 320, 122)
	adviceArea  = image.Rect(2, 123, 238, 146)
	closeUpArea = image.Rect(240, 123, 320, 187)
)

const paperColour gfx.Colour = 0x346

func oneTile(p image.Point) image.Rectangle { return image.Rectangle{p, p.Add(image.Pt(1, 1))} }

// Draw draws the map, the close-up, the panel and the advice.
func (e *Editor) Draw(screen gfx.Bitmap) {
	font := gfx.SlimFont()
	screen.Clear(look.Dark)
	screen.TextWithin(font, 2, 0, 136, look.Gold, e.level.Title)
	screen.Text(font, layoutButton(0).Min.X-3-font.Width("Layout"), 0, look.Grey, "Layout")
	e.drawPaper(screen)
	e.drawMap(screen)
	e.drawCloseUp(screen)
	e.panel.Draw(screen)
	look.MarkChosen(screen, layoutButton(e.layoutSlot))
	screen.Text(font, 2, trayBox(0, bankRow).Min.Y+4, look.Sand, "Bank")
	screen.Text(font, 2, trayBox(0, bagRow).Min.Y+4, look.Sand, "Bag")

	advice, ink := e.advice()
	screen.Paragraph(font, adviceArea, ink, advice)
	look.DrawHelp(screen, e.help())
	e.drawLesson(screen)

	if p := e.in.Pointer(); e.hand != nil && !e.onMap && !e.inPanel() {
		screen.Draw(rules.Icon(e.hand.piece.Object), p.X-8, p.Y-8)
	}
	e.shell.Rasters.Palette(0, look.Palette)
	e.shell.Rasters.Sky(0, look.WholeScreen.Dy(), paperColour)
}

// drawPaper draws the squared sheet that the level lies on.
func (e *Editor) drawPaper(screen gfx.Bitmap) {
	sheet, tile := e.overview.Box, e.overview.TileSize
	screen.Fill(mapArea, look.Navy)
	for x := sheet.Min.X % (2 * tile); x < mapArea.Max.X; x += 2 * tile {
		screen.Fill(gfx.Box(x, mapArea.Min.Y, 1, mapArea.Dy()), look.Sky)
	}
	for y := sheet.Min.Y - (sheet.Min.Y-mapArea.Min.Y)/(2*tile)*2*tile; y < mapArea.Max.Y; y += 2 * tile {
		screen.Fill(gfx.Box(0, y, mapArea.Dx(), 1), look.Sky)
	}
	screen.Clip(mapArea).Outline(sheet.Inset(-1), look.Light)
	screen.Fill(sheet, look.Sky)
	for y := sheet.Min.Y; y < sheet.Max.Y; y += tile {
		for x := sheet.Min.X; x < sheet.Max.X; x += tile {
			screen.Set(x, y, look.Blue)
		}
	}
}

func (e *Editor) drawMap(screen gfx.Bitmap) {
	o := &e.overview
	o.Draw(screen)
	if e.hand != nil {
		for _, spot := range e.hand.spots {
			screen.Shade(o.Cover(oneTile(spot)).Inset(1), look.Lime, 8)
		}
	}
	screen.Outline(o.Cover(oneTile(e.level.Spawn())).Inset(-1), look.Lime)
	e.tag(screen, e.level.Spawn(), "You", look.Lime)
	e.tag(screen, e.level.Flag(), "Flag", look.Light)
	rivalTag := "↓" // Several words would run into each other.
	if len(e.level.Rivals) == 1 {
		rivalTag = "Rival"
	}
	for _, r := range e.level.Rivals {
		tile := image.Pt(r.X, r.Y)
		screen.Outline(o.Cover(oneTile(tile)).Inset(-1), look.Red)
		e.tag(screen, tile, rivalTag, look.Red)
	}
	for _, r := range e.plan.Layout().Rows {
		frameRow(screen, o.Cover(r.Bounds()), r, look.Gold)
	}
	switch view := screen.Clip(mapArea); {
	case !e.onMap:
	case e.hand == nil:
		view.Outline(o.Cover(oneTile(e.cursor)).Inset(-1), look.Light)
	default:
		box, ink := o.Cover(e.held().Bounds()), e.verdictInk()
		view.Shade(box, ink, 8)
		frameRow(view, box, e.held(), ink)
	}
}

// tag writes a word above a tile of the map.
func (e *Editor) tag(screen gfx.Bitmap, tile image.Point, word string, ink gfx.Ink) {
	box := e.overview.Cover(oneTile(tile))
	look.DrawOutlinedAround(screen, gfx.Middle(box).X, max(box.Min.Y-gfx.SlimFont().Height()-1, mapArea.Min.Y), ink, word)
}

// frameRow outlines a row, and shows which way it faces if that matters.
func frameRow(view gfx.Bitmap, box image.Rectangle, r level.Row, ink gfx.Ink) {
	view.Outline(box.Inset(-1), ink)
	if r.Object.Kind().Turns {
		arrow := [...]string{level.Right: "→", level.Left: "←"}[r.Facing]
		look.DrawOutlined(view, (box.Min.X+box.Max.X-gfx.SlimFont().Width(arrow))/2, box.Min.Y-10, ink, arrow)
	}
}

func (e *Editor) verdictInk() gfx.Ink {
	if e.canPutDown(e.held()) != nil {
		return look.Red
	}
	return look.Lime
}

func (e *Editor) drawCloseUp(screen gfx.Bitmap) {
	if e.preview == nil {
		return
	}
	middle := e.cursor.Mul(engine.TilePixels).Add(image.Pt(8, 8))
	corner := look.CornerAround(middle, closeUpArea.Size(), e.level)
	near := stage.Stage{Screen: screen}
	near.DrawWindow(e.preview, closeUpArea, corner)

	view := screen.Clip(closeUpArea)
	cover := func(tiles image.Rectangle) image.Rectangle {
		return image.Rectangle{tiles.Min.Mul(engine.TilePixels), tiles.Max.Mul(engine.TilePixels)}.Add(closeUpArea.Min.Sub(corner))
	}
	if e.hand != nil && e.onMap {
		row := e.held()
		for _, cell := range row.Cells() {
			at := cover(oneTile(cell)).Min
			view.Draw(rules.Icon(row.Object), at.X, at.Y)
		}
		frameRow(view, cover(row.Bounds()), row, e.verdictInk())
	} else if e.onMap {
		view.Outline(cover(oneTile(e.cursor)), look.Light)
	}
	view.Outline(closeUpArea, look.Grey)
}
