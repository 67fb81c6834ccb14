package snizard

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// The inks of palette, which are those of the levels too.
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
	duskSky = []gfx.Colour{0x002, 0x103, 0x214, 0x424, 0x623, 0x742}
)

// The screen, and the bands that most screens have at its top and bottom.
var (
	wholeScreen = image.Rect(0, 0, 320, 200)
	headingArea = image.Rect(0, 0, 320, 18)
	helpArea    = image.Rect(0, 188, 320, 200)
)

func theme() ui.Theme {
	return ui.Theme{
		Font: gfx.SlimFont(), Ink: inkSand, Paper: inkDark, FocusInk: inkDark, FocusPaper: inkGold,
		DrawButton: drawButton,
	}
}

// drawButton underlines the label's first letter if that is the button's key.
func drawButton(b gfx.Bitmap, button *ui.Button, focused bool) {
	box, label, font := button.Rect, button.Label, gfx.SlimFont()
	if label == "" {
		if drawFrame(b, box, focused); focused {
			b.Fill(box.Inset(1), inkGold)
			b.Fill(box.Inset(2), inkNavy)
		}
		return
	}
	ink := inkLight
	if focused {
		ink = inkDark
		b.Bevel(box, inkLight, inkGold, inkBrown)
	} else {
		b.Bevel(box, inkBlue, inkNavy, inkDark)
	}
	b.TextCentred(font, box.Inset(1), ink, label)
	if initial := label[:1]; button.Key != 0 && button.Key.String() == initial {
		at := gfx.Middle(box).Sub(image.Pt(font.Width(label)/2, font.Height()/2))
		b.Fill(gfx.Box(at.X, at.Y+font.Height()-2, font.Width(initial)-1, 1), ink)
	}
}

// drawFrame draws a dark box to put things in.
func drawFrame(b gfx.Bitmap, box image.Rectangle, lit bool) {
	if lit {
		b.Bevel(box, inkSand, inkDark, inkGold)
	} else {
		b.Bevel(box, inkGrey, inkDark, inkSlate)
	}
}

// drawStand draws a patch of sky and grass, on which any sprite's outline shows.
func drawStand(b gfx.Bitmap, box image.Rectangle, grass int) {
	b.Fill(box, inkBlue)
	b.Fill(gfx.Box(box.Min.X, box.Max.Y-grass, box.Dx(), grass), inkGreen)
	b.Fill(gfx.Box(box.Min.X, box.Max.Y-grass, box.Dx(), min(grass, 1)), inkLime)
}

// markChosen underlines the one of several buttons that is in force.
func markChosen(b gfx.Bitmap, box image.Rectangle) {
	b.Fill(image.Rect(box.Min.X+1, box.Max.Y-2, box.Max.X-1, box.Max.Y), inkLime)
}

// drawPage draws the background of a whole screen, with a heading and a line of help.
func (s *snizard) drawPage(heading, help string) {
	s.screen.Clear(inkSky)
	s.screen.Draw(menuBackground(), 0, 0)
	s.screen.Fill(headingArea, inkDark)
	s.screen.Fill(gfx.Box(0, headingArea.Max.Y, headingArea.Dx(), 1), inkBrown)
	s.screen.Text(gfx.BoldFont(), 9, 5, inkUmber, heading)
	s.screen.Text(gfx.BoldFont(), 8, 4, inkGold, heading)
	s.drawHelp(help)
	s.rasters.Palette(0, palette)
	s.rasters.Sky(0, wholeScreen.Dy(), duskSky...)
}

func (s *snizard) drawHelp(help string) { strip(s.screen, helpArea, inkGrey, help) }

// drawPurse draws the player's points and coins at the end of the heading.
func (s *snizard) drawPurse() {
	points, coins := strconv.Itoa(s.profile.Points), strconv.Itoa(s.profile.Coins)
	x := 312 - figureWidth(coins)
	drawFigure(s.screen, x, 4, iconCoin, inkGold, coins)
	drawFigure(s.screen, x-8-figureWidth(points), 4, iconStar, inkLight, points)
}

func (s *snizard) drawPointer() { ui.DrawPointer(s.screen, s.in.Pointer(), inkLight, inkDark) }
