package demo

// A split resolution. Low and medium resolution have the same timing and the same
// 160 bytes a line; they differ only in how the shifter deals those bytes into
// planes. So the mode can change between any two lines: 16 colours for a picture,
// 80 columns for text.
//
// Write the register before the line's display starts at cycle 56, and draw the rows
// through a second Bitmap that sees the same memory as 640 pixels of two planes.

import (
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

const (
	splitCycle  = 0
	splitBottom = 184
)

type split struct {
	*demo
	medium gfx.Bitmap
	top    int // Medium resolution starts at this row.
}

func newSplit(d *demo) *split {
	return &split{demo: d, medium: gfx.BitmapIn(d.memory, 2*width, height, 2)}
}

// race is the trick.
func (s *split) race(y int) {
	switch y {
	case s.top:
		s.beam.write(y, splitCycle, cartridge.Resolution, cartridge.ResMedium)
	case splitBottom:
		s.beam.write(y, splitCycle, cartridge.Resolution, cartridge.ResLow)
	}
}

func (s *split) draw() {
	const restingTop, riseFrames = 116, 2 * beatFrames
	s.top = splitBottom - 1 - sin(min(s.age, riseFrames)*turn/4/riseFrames, splitBottom-restingTop) + sin(8*s.age, 4)
	s.top = min(s.top, splitBottom-1)

	s.rasters.gradient(inkBack, firstRow, s.top, black, 0x002, 0x013, 0x135, 0x356)
	s.rasters.gradient(inkBack, splitBottom, endRow, 0x013, 0x002, black)
	s.drawStars(s.screen, inkLogoLight)
	s.drawLogo(s.screen, image.Point{}, sin(5*s.age, 10), 37)
	s.drawCaptions(s.screen, image.Point{}, "SPLIT RESOLUTION", "320 pixels in 16 inks above, 640 pixels in 4 below.")
	panel, pointer := s.medium.Clip(image.Rect(0, s.top, 2*width, splitBottom)), s.in.Pointer()
	s.drawPanel(panel)
	s.wayOut.DrawPointer(panel, s.in, image.Pt(2*pointer.X, pointer.Y), inkText, inkBack)
}

// drawPanel types out a page in the four inks that medium resolution has.
func (s *split) drawPanel(panel gfx.Bitmap) {
	page := [...]struct{ code, remark string }{
		{"wait(split, 0)", "// Between two lines, while nothing shows,"},
		{"Write8(Resolution, ResMedium)", "// ask for two planes instead of four."},
		{"wait(bottom, 0)", "// The same 160 bytes now make 80 columns,"},
		{"Write8(Resolution, ResLow)", "// until we ask for the colours back."},
	}
	const margin, remarkX, pitch = 16, 280, 12
	const ruler = "1.......10........20........30........40........50........60........70........80"

	panel.Clear(inkBack)
	panel.Text(s.bold, 0, s.top+3, inkB, ruler)
	typed := s.age - beatFrames
	for i, line := range page {
		y := s.top + 16 + i*pitch
		panel.Text(s.bold, margin, y, inkText, line.code[:fixed.Clamp(typed, 0, len(line.code))])
		typed -= len(line.code)
		panel.Text(s.bold, remarkX, y, inkA, line.remark[:fixed.Clamp(typed, 0, len(line.remark))])
		typed -= len(line.remark)
	}
	s.rasters.gradient(inkBack, s.top, splitBottom, 0x113, 0x002, 0x002)
	s.rasters.gradient(inkA, s.top, splitBottom, 0x475, 0x467)
	s.rasters.gradient(inkB, s.top, splitBottom, 0x751, 0x751)
	for _, y := range [...]int{s.top - 2, splitBottom} {
		s.rasters.gradient(inkBack, y, y+3, 0x456, white, 0x234, 0x112)
	}
}
