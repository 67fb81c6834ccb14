package snizard

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// The inks of palette.
const (
	inkSky gfx.Ink = iota
	inkDark
	inkLight
	inkSlate
	inkGrey
	inkUmber
	inkBrown
	inkSand
	inkMoss
	inkGreen
	inkLime
	inkNavy
	inkBlue
	inkRed
	inkGold
	inkPurple
)

var (
	palette = gfx.Palette{
		0x012, 0x001, 0x777, 0x334, 0x556, 0x310, 0x531, 0x764,
		0x131, 0x252, 0x572, 0x126, 0x367, 0x712, 0x750, 0x526,
	}
	duskSky = []gfx.Colour{0x012, 0x113, 0x324, 0x534}
)

func theme() ui.Theme {
	return ui.Theme{Font: gfx.SlimFont(), Ink: inkSand, Paper: inkDark, FocusInk: inkDark, FocusPaper: inkGold}
}

// drawPage draws the background of a whole screen, with a heading and a line of help.
func (s *snizard) drawPage(heading, help string) {
	s.screen.Clear(inkSky)
	s.screen.Draw(menuBackground(), 0, 0)
	s.screen.Fill(image.Rect(0, 0, 320, 18), inkDark)
	s.screen.Fill(image.Rect(0, 18, 320, 19), inkBrown)
	s.screen.Text(gfx.BoldFont(), 9, 5, inkUmber, heading)
	s.screen.Text(gfx.BoldFont(), 8, 4, inkGold, heading)
	s.drawHelp(help)
	s.copper.Sky(0, 200, palette, duskSky)
}

func (s *snizard) drawHelp(help string) {
	strip := image.Rect(0, 187, 320, 200)
	s.screen.Fill(strip, inkDark)
	s.screen.TextIn(gfx.SlimFont(), strip, inkGrey, help)
}

// drawFrame draws a dark box with a rounded rim, lit from the top left.
func drawFrame(b gfx.Bitmap, box image.Rectangle, lit bool) {
	light, shade := inkGrey, inkSlate
	if lit {
		light, shade = inkSand, inkGold
	}
	b.Fill(image.Rect(box.Min.X+1, box.Min.Y+1, box.Max.X-1, box.Max.Y), shade)
	b.Fill(image.Rect(box.Min.X+1, box.Min.Y+1, box.Max.X, box.Max.Y-1), shade)
	b.Fill(image.Rect(box.Min.X+1, box.Min.Y, box.Max.X-1, box.Min.Y+1), light)
	b.Fill(image.Rect(box.Min.X, box.Min.Y+1, box.Min.X+1, box.Max.Y-1), light)
	b.Fill(box.Inset(1), inkDark)
}

// drawParagraph draws as many centred lines of a text as fit in a box.
func drawParagraph(b gfx.Bitmap, box image.Rectangle, ink gfx.Ink, text string) {
	font, line := gfx.SlimFont(), box
	for _, words := range font.Wrap(text, box.Dx()) {
		if line.Max.Y = line.Min.Y + font.Height(); line.Max.Y > box.Max.Y {
			return
		}
		b.TextIn(font, line, ink, words)
		line.Min.Y = line.Max.Y
	}
}

func (s *snizard) drawPointer() { ui.DrawPointer(s.screen, s.in.Pointer(), inkLight, inkDark) }
