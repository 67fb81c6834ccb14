package demo

// Overscan. Every border is a test of the beam's place against a figure that depends
// on the video mode, and is passed or missed by being in another mode at that instant:
//
//	top     60 Hz at cycle 502 of line 33: the display starts 29 lines early
//	left    high resolution at cycle 4: the line starts 52 pixels early
//	right   60 Hz at cycle 376: the end is missed, and the line runs on to the sync
//	bottom  as in border.go
//
// The sides must be opened on every line, which then takes 230 bytes, not 160. One
// late write would shorten its line and scramble all those below it.

import (
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

const (
	beforeLeftTest = 0
	afterLeftTest  = 8
	atRightTest    = 376 // any sooner than 372, and the line would end early instead
	afterRightTest = 384

	leftBorder    = 52 // pixels
	wideLineBytes = 230

	// 230 bytes are not a whole number of 16-pixel groups. So we draw on a canvas
	// that is a little wider, and copy the start of each row.
	canvasWidth     = 464
	canvasLineBytes = canvasWidth / 2
	canvasHeight    = endRow - firstRow
)

type overscan struct {
	*demo
	pixels []byte
	canvas gfx.Bitmap
}

func newOverscan(d *demo) *overscan {
	pixels := make([]byte, canvasLineBytes*canvasHeight)
	return &overscan{d, pixels, gfx.BitmapIn(pixels, canvasWidth, canvasHeight, 4)}
}

// race is the trick.
func (o *overscan) race(y int) {
	if y == firstRow {
		o.beam.write(y-1, beforeVerticalTest, cartridge.SyncMode, cartridge.Sync60Hz)
		o.beam.write(y-1, afterVerticalTest, cartridge.SyncMode, cartridge.Sync50Hz)
	}
	o.beam.write(y, beforeLeftTest, cartridge.Resolution, cartridge.ResHigh)
	o.beam.write(y, afterLeftTest, cartridge.Resolution, cartridge.ResLow)
	o.beam.write(y, atRightTest, cartridge.SyncMode, cartridge.Sync60Hz)
	o.beam.write(y, afterRightTest, cartridge.SyncMode, cartridge.Sync50Hz)
}

func (o *overscan) draw() {
	origin := image.Pt(leftBorder, -firstRow)
	screen := image.Rect(0, 0, width, height).Add(origin)
	b := o.canvas.Clip(image.Rect(0, 0, width+2*leftBorder, canvasHeight))

	drift := image.Pt(sin(3*o.age, 150), cos(2*o.age, 130))
	b.DrawTiles(drift, o.tile.Size(), func(int, int) *gfx.Sprite { return o.tile })
	o.rasters.gradient(inkBack, firstRow, endRow, 0x102, 0x002, 0x012, 0x002, 0x102)
	o.rasters.gradient(inkA, firstRow, endRow, 0x303, 0x114, 0x034, 0x114, 0x303)
	o.rasters.gradient(inkB, firstRow, endRow, 0x525, 0x336, 0x156, 0x336, 0x525)
	// The ring swells out through the borders, and shrinks back.
	radius := image.Pt(166-cos(4*o.age, 28), 92-cos(4*o.age, 26))
	o.drawRing(b, origin.Add(image.Pt(width/2, height/2+8)), radius, 24)
	for _, y := range [...]int{0, 186} { // quiet ground for the captions
		rows := min(36, height-y)
		b.Fill(image.Rect(0, y, width, y+rows).Add(origin), inkOutline)
	}
	b.Outline(screen.Inset(-1), inkLogoLight) // where the borders were

	o.drawLogo(b, origin, sin(4*o.age, 10), 74+sin(7*o.age, 12))
	o.drawCaptions(b, origin, "NO BORDERS AT ALL", "Four timed writes on every line: 416 by 274 pixels.")

	for y := range canvasHeight {
		copy(o.memory[y*wideLineBytes:][:wideLineBytes], o.pixels[y*canvasLineBytes:])
	}
}
