package snizard

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// The parts of the blueprint's screen.
var (
	mapArea     = image.Rect(0, 12, 320, 122)
	adviceArea  = image.Rect(2, 123, 238, 146)
	closeUpArea = image.Rect(240, 123, 320, 187)
)

var draftingPaper = []gfx.Colour{0x346}

// The rows of trays.
const bankRow, bagRow = 0, 1

func trayBox(column, row int) image.Rectangle { return gfx.Box(27+20*column, 146+21*row, 20, 20) }

func oneTile(p image.Point) image.Rectangle { return image.Rectangle{p, p.Add(image.Pt(1, 1))} }

func (b *blueprint) draw() {
	font := gfx.SlimFont()
	b.screen.Clear(inkDark)
	b.screen.TextWithin(font, 2, 0, 136, inkGold, b.level.Title)
	b.screen.Text(font, layoutButton(0).Min.X-3-font.Width("Layout"), 0, inkGrey, "Layout")
	b.drawPaper()
	b.drawMap()
	b.drawCloseUp()
	b.panel.Draw(b.screen)
	markChosen(b.screen, layoutButton(b.slot))
	b.drawTrays()

	advice, ink := b.advice()
	drawFlushLeft(b.screen, adviceArea, ink, advice)
	b.drawHelp(b.keys())
	b.drawLesson()

	if p := b.in.Pointer(); b.hand != nil && !b.onMap && !b.inPanel() {
		b.screen.Draw(rules.Icon(b.hand.piece.Object), p.X-8, p.Y-8)
	}
	b.drawPointer()
	b.rasters.Palette(0, palette)
	b.rasters.Sky(0, wholeScreen.Dy(), draftingPaper...)
}

// drawPaper draws the squared sheet that the level lies on.
func (b *blueprint) drawPaper() {
	sheet, tile := b.overview.box, b.overview.tile
	b.screen.Fill(mapArea, inkNavy)
	for x := sheet.Min.X % (2 * tile); x < mapArea.Max.X; x += 2 * tile {
		b.screen.Fill(gfx.Box(x, mapArea.Min.Y, 1, mapArea.Dy()), inkSky)
	}
	for y := sheet.Min.Y - (sheet.Min.Y-mapArea.Min.Y)/(2*tile)*2*tile; y < mapArea.Max.Y; y += 2 * tile {
		b.screen.Fill(gfx.Box(0, y, mapArea.Dx(), 1), inkSky)
	}
	b.screen.Clip(mapArea).Outline(sheet.Inset(-1), inkLight)
	b.screen.Fill(sheet, inkSky)
	for y := sheet.Min.Y; y < sheet.Max.Y; y += tile {
		for x := sheet.Min.X; x < sheet.Max.X; x += tile {
			b.screen.Set(x, y, inkBlue)
		}
	}
}

func (b *blueprint) drawMap() {
	o := &b.overview
	o.draw(b.screen)
	if b.hand != nil {
		for _, spot := range b.hand.spots {
			b.screen.Shade(o.cover(oneTile(spot)).Inset(1), inkLime, 8)
		}
	}
	b.screen.Outline(o.cover(oneTile(b.level.Spawn())).Inset(-1), inkLime)
	b.tag(b.level.Spawn(), "You", inkLime)
	b.tag(b.level.Flag(), "Flag", inkLight)
	rivalTag := "↓" // several words would run into each other
	if len(b.level.Rivals) == 1 {
		rivalTag = "Rival"
	}
	for _, r := range b.level.Rivals {
		tile := image.Pt(r.X, r.Y)
		b.screen.Outline(o.cover(oneTile(tile)).Inset(-1), inkRed)
		b.tag(tile, rivalTag, inkRed)
	}
	for _, r := range b.plan.Layout().Rows {
		b.frameRow(b.screen, o.cover(r.Bounds()), r, inkGold)
	}
	switch view := b.screen.Clip(mapArea); {
	case !b.onMap:
	case b.hand == nil:
		view.Outline(o.cover(oneTile(b.cursor)).Inset(-1), inkLight)
	default:
		box, ink := o.cover(b.held().Bounds()), b.verdictInk()
		view.Shade(box, ink, 8)
		b.frameRow(view, box, b.held(), ink)
	}
}

// tag writes a word above a tile of the map.
func (b *blueprint) tag(tile image.Point, word string, ink gfx.Ink) {
	box := b.overview.cover(oneTile(tile))
	outlinedAround(b.screen, gfx.Middle(box).X, max(box.Min.Y-gfx.SlimFont().Height()-1, mapArea.Min.Y), ink, word)
}

// frameRow outlines a row, and shows which way it faces if that matters.
func (b *blueprint) frameRow(view gfx.Bitmap, box image.Rectangle, r level.Row, ink gfx.Ink) {
	if view.Outline(box.Inset(-1), ink); r.Object.Kind().Turns {
		arrow := [...]string{level.Right: "→", level.Left: "←"}[r.Facing]
		outlined(view, (box.Min.X+box.Max.X-gfx.SlimFont().Width(arrow))/2, box.Min.Y-10, ink, arrow)
	}
}

func (b *blueprint) verdictInk() gfx.Ink {
	if b.canPutDown(b.held()) != nil {
		return inkRed
	}
	return inkLime
}

func (b *blueprint) drawCloseUp() {
	if b.preview == nil {
		return
	}
	middle := b.cursor.Mul(engine.TilePixels).Add(image.Pt(8, 8))
	corner := cornerAround(middle, closeUpArea.Size(), b.level)
	near := stage.Stage{Screen: b.screen}
	near.DrawWindow(b.preview, closeUpArea, corner)

	view := b.screen.Clip(closeUpArea)
	cover := func(tiles image.Rectangle) image.Rectangle {
		return image.Rectangle{tiles.Min.Mul(engine.TilePixels), tiles.Max.Mul(engine.TilePixels)}.Add(closeUpArea.Min.Sub(corner))
	}
	if b.hand != nil && b.onMap {
		row := b.held()
		for _, cell := range row.Cells() {
			at := cover(oneTile(cell)).Min
			view.Draw(rules.Icon(row.Object), at.X, at.Y)
		}
		b.frameRow(view, cover(row.Bounds()), row, b.verdictInk())
	} else if b.onMap {
		view.Outline(cover(oneTile(b.cursor)), inkLight)
	}
	view.Outline(closeUpArea, inkGrey)
}

// cornerAround places a window on a level, with a pixel as near its middle as can be.
func cornerAround(pixel, window image.Point, l *level.Level) image.Point {
	corner, last := pixel.Sub(window.Div(2)), l.Bounds().Max.Mul(engine.TilePixels).Sub(window)
	return image.Pt(max(0, min(corner.X, last.X)), max(0, min(corner.Y, last.Y)))
}

func (b *blueprint) drawTrays() {
	font := gfx.SlimFont()
	b.screen.Text(font, 2, trayBox(0, bankRow).Min.Y+4, inkSand, "Bank")
	b.screen.Text(font, 2, trayBox(0, bagRow).Min.Y+4, inkSand, "Bag")
	for i, t := range b.trays {
		inside := t.box.Inset(1)
		b.screen.Fill(inside, inkSky)
		b.screen.Draw(pictureOf(profile.Item{Object: t.piece.Object, Potion: t.potion}), inside.Min.X+1, inside.Min.Y+1)
		if t.piece.Length > 1 {
			length := strconv.Itoa(t.piece.Length)
			outlined(b.screen, inside.Max.X-font.Width(length), t.box.Max.Y-font.Height(), inkLight, length)
		}
		if t.used {
			b.screen.Shade(inside, inkDark, 12)
		}
		if b.hand != nil && b.hand.tray == i || b.trayInFocus() == i {
			b.screen.Outline(inside, inkGold)
		}
	}
}
