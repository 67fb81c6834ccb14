package menu

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// The icons stand in a grid, a page at a time.
const (
	columns    = 5
	perPage    = 2 * columns
	cellWidth  = 64
	cellHeight = 36
	gridTop    = 15
)

// Widths of captions.
const (
	usualCaption = cellWidth - 4
	shortCaption = usualCaption - 10
	longCaption  = usualCaption + 10
)

var (
	screenBox = image.Rect(0, 0, 320, 200)
	barBox    = image.Rect(0, 0, 320, 11)
	pageBox   = image.Rect(256, 0, 300, 11) // between its two buttons

	windowBox  = image.Rect(5, 88, 313, 197)
	titleBox   = image.Rect(6, 89, 312, 100)
	bodyBox    = image.Rect(6, 101, 312, 181)
	pictureBox = image.Rect(6, 101, 134, 181)
	textBox    = image.Rect(139, 101, 310, 180)
	hintBox    = image.Rect(10, 182, 254, 196)
	okBox      = image.Rect(258, 181, 313, 197)
	cancelBox  = image.Rect(204, 181, 259, 197)
)

// cellOf returns the place of an item's icon and caption on its page.
func cellOf(index int) image.Rectangle {
	place := index % perPage
	corner := image.Pt(place%columns*cellWidth, gridTop+place/columns*cellHeight)
	return image.Rect(0, 0, cellWidth, cellHeight).Add(corner)
}

func centred(size image.Point, box image.Rectangle) (corner image.Point) {
	return box.Min.Add(box.Size().Sub(size).Div(2))
}

func drawCentred(b gfx.Bitmap, s *gfx.Sprite, box image.Rectangle) {
	corner := centred(s.Size(), box)
	b.Draw(s, corner.X, corner.Y)
}
