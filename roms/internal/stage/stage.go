// Package stage draws the worlds of package engine in low resolution. What it draws
// follows from a world's state alone, so a restored world looks as the saved one did.
package stage

import (
	"image"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A Stage draws on one bitmap of 320x200.
type Stage struct {
	Screen   gfx.Bitmap
	Language string
	KeyNames *strings.Replacer // It fills in the controls that a message names, and may be nil.
	Scores   []uint32          // A game can mark these earlier scores.
	Worth    int               // Rising points count so many times, for a game that multiplies its score. 0 is as 1.

	world       *engine.World
	view        gfx.Bitmap
	origin      image.Point // The level's corner is at this pixel of the screen.
	dark, light gfx.Ink
	front       []placedSprite // These tiles wait until the entities are drawn.
	text        []byte
}

type placedSprite struct {
	sprite *gfx.Sprite
	at     image.Point
}

const skyInk gfx.Ink = 0

const hudHeight = 12

// Draw draws a world. The caller shows the palette and the sky of its Mood.
func (s *Stage) Draw(w *engine.World) {
	s.world, s.origin = w, Origin(w).Add(jolt(w))
	s.dark, s.light = w.Mood().Palette[1:].Contrast()
	s.dark, s.light = s.dark+1, s.light+1
	s.view = s.Screen.Clip(image.Rect(0, hudHeight, engine.ViewWidth, engine.ViewTop+engine.ViewHeight))

	s.Screen.Clear(skyInk)
	s.drawBackdrops()
	s.drawScenery(engine.BehindAll)
	s.drawMarks()
	s.drawLayers()
	s.drawFlash()
	s.drawPopups()
	s.drawRoomTitle()
	s.drawMessage()
	s.drawHUD()
}

func (s *Stage) drawLayers() {
	s.drawBackRows()
	s.drawEntities(engine.Back)
	s.drawScenery(engine.BehindTiles)
	s.drawTiles()
	s.drawScenery(engine.BehindPlayers)
	s.drawEntities(engine.Middle)
	for _, p := range s.front {
		s.view.Draw(p.sprite, p.at.X, p.at.Y)
	}
	s.drawScenery(engine.BeforePlayers)
	s.drawEntities(engine.Front)
}

// Inks returns the darkest and the lightest ink of the world that was last drawn.
func (s *Stage) Inks() (dark, light gfx.Ink) { return s.dark, s.light }

// Origin returns where on the screen the corner of a world's level lies.
func Origin(w *engine.World) image.Point { return image.Pt(0, engine.ViewTop).Sub(w.Camera.Pixels()) }

// DrawWindow draws a part of a world, wherever its camera is, with no backdrop and no
// text. corner is the pixel of the level that shows at the window's top left.
func (s *Stage) DrawWindow(w *engine.World, window image.Rectangle, corner image.Point) {
	s.world, s.origin, s.view = w, window.Min.Sub(corner), s.Screen.Clip(window)
	s.view.Clear(skyInk)
	s.drawLayers()
}
