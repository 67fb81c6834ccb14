package editor

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// The parts of the screen. The trays touch the map, so that a drag crosses no text.
var (
	mapArea     = image.Rect(0, 13, 320, 144)
	trayArea    = image.Rect(0, 144, 320, 166)
	adviceArea  = image.Rect(2, 166, 246, 188)
	locatorArea = image.Rect(248, 166, 320, 188)
)

const paperColour gfx.Colour = 0x235

// Draw draws the map, the panel and the advice.
func (e *Editor) Draw(screen gfx.Bitmap) {
	screen.Clear(look.Dark)
	view := screen.Clip(mapArea)
	e.drawLevel(view)
	e.drawTrails(view)
	e.drawForecasts(view)
	e.drawRuneSign(view)
	e.drawMoreMarks(view)
	e.drawLandmarks(view)
	e.drawPieces(view)
	e.drawDrownings(view)
	e.drawPanel(screen)
	e.drawLocator(screen)

	advice, ink := e.advice()
	screen.Paragraph(gfx.SlimFont(), adviceArea, ink, advice)
	look.DrawHelp(screen, e.help())
	e.drawLesson(screen)

	if p := e.in.Pointer(); e.hand != nil && !e.onMap && !e.inPanel() {
		screen.Draw(rules.Icon(e.hand.piece.Object), p.X-8, p.Y-8)
	}
	e.shell.Rasters.Palette(0, look.WithSky(look.Palette, paperColour))
	if e.preview != nil {
		e.shell.Rasters.Palette(mapArea.Min.Y-1, look.WithSky(e.preview.Level.Palette, paperColour))
		e.shell.Rasters.Palette(mapArea.Max.Y, look.WithSky(look.Palette, paperColour))
	}
}

// drawLevel draws the level as it is built, on dotted paper.
func (e *Editor) drawLevel(view gfx.Bitmap) {
	c := &e.camera
	view.Clear(look.Dark)
	view.Outline(c.sheet().Inset(-1), look.Grey)
	view.Fill(c.sheet(), look.Sky)
	switch {
	case e.preview == nil:
	case c.whole:
		if e.painted != e.preview {
			c.overview.Paint(e.preview)
			e.painted = e.preview
		}
		shifted := c.overview
		shifted.Box = c.sheet()
		shifted.Draw(view)
	default:
		near := stage.Stage{Screen: view}
		near.DrawWindow(e.preview, mapArea, c.corner)
	}
	const finestGrid = 6
	step := c.tileSize() * ((finestGrid-1)/c.tileSize() + 1)
	for y := c.sheet().Min.Y; y < min(c.sheet().Max.Y, mapArea.Max.Y); y += step {
		for x := c.sheet().Min.X; x < min(c.sheet().Max.X, mapArea.Max.X); x += step {
			if view.At(x, y) == look.Sky {
				view.Set(x, y, look.Blue)
			}
		}
	}
}

// drawPieces marks what the player has placed, and draws the hand or the cursor.
func (e *Editor) drawPieces(view gfx.Bitmap) {
	c := &e.camera
	for _, r := range e.plan.Layout().Rows {
		frameRow(view, c.cover(r.Bounds()), r, look.Gold)
	}
	if e.hand != nil {
		for _, spot := range e.hand.spots {
			box := c.cover(oneTile(spot))
			view.Shade(box.Inset(c.tileSize()/4), look.Lime, 8)
		}
	}
	switch {
	case !e.onMap:
	case e.hand == nil:
		view.Outline(c.cover(oneTile(e.cursor)).Inset(-1), look.Light)
	default:
		e.drawHeld(view)
	}
}

func (e *Editor) drawHeld(view gfx.Bitmap) {
	row, ink := e.held(), look.Lime
	if e.canPutDown(row) != nil {
		ink = look.Red
	}
	box := e.camera.cover(row.Bounds())
	view.Shade(box, ink, 4)
	if !e.camera.whole {
		icon := rules.Icon(row.Object)
		if row.Facing == level.Left && row.Object.Kind().Turns {
			icon = icon.Mirrored()
		}
		for _, cell := range row.Cells() {
			at := e.camera.cover(oneTile(cell)).Min
			view.Draw(icon, at.X, at.Y)
		}
	}
	frameRow(view, box, row, ink)
}

// frameRow outlines a row, and shows which way it faces if that matters.
func frameRow(view gfx.Bitmap, box image.Rectangle, r level.Row, ink gfx.Ink) {
	view.Outline(box.Inset(-1), ink)
	if r.Object.Kind().Turns {
		arrow := [...]string{level.Right: "→", level.Left: "←"}[r.Facing]
		look.DrawOutlined(view, (box.Min.X+box.Max.X-gfx.SlimFont().Width(arrow))/2, box.Min.Y-10, ink, arrow)
	}
}
