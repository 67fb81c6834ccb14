package ui

import (
	"fmt"
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// arrow is the pointer's shape: its fill is ink 1, and its edge ink 0.
var arrow = gfx.Must(gfx.ParseSprite(`
	00......
	010.....
	0110....
	01110...
	011110..
	0111110.
	01111110
	01110000
	0100....
	00......`))

var arrowFill = gfx.NewSprite(arrow.Size().X, arrow.Size().Y, func(x, y int) (gfx.Ink, bool) {
	ink, _ := arrow.At(x, y)
	return ink, ink == 1
})

// DrawPointer draws an arrow with its tip at a pixel.
func DrawPointer(b gfx.Bitmap, at image.Point, fill, edge gfx.Ink) {
	b.Stamp(arrow, at.X, at.Y, edge)
	b.Stamp(arrowFill, at.X, at.Y, fill)
}

// DrawBar draws labels side by side, evenly spaced and centred in a box.
func DrawBar(b gfx.Bitmap, font *gfx.Font, box image.Rectangle, ink gfx.Ink, labels ...string) {
	spare := box.Dx()
	for _, label := range labels {
		spare -= font.Width(label)
	}
	gap := min(spare/max(len(labels), 1), 2*font.Height())
	x := box.Min.X + (spare-gap*(len(labels)-1))/2
	for _, label := range labels {
		x = b.Clip(box).Text(font, x, box.Min.Y+(box.Dy()-font.Height())/2, ink, label) + gap
	}
}

// DrawScores draws a table of high scores, such as save.Scores.All gives, from a first row
// down. The place that is marked, counted from 1, has the theme's inks of the focus.
func DrawScores(b gfx.Bitmap, t Theme, firstRow image.Rectangle, scores []uint32, marked int) {
	for i, score := range scores {
		row := firstRow.Add(image.Pt(0, i*firstRow.Dy()))
		ink, paper := t.Inks(i+1 == marked)
		b.Fill(row, paper)
		b.TextCentred(t.Font, row, ink, fmt.Sprintf("%*d. %9s", len(strconv.Itoa(len(scores))), i+1, scoreText(score)))
	}
}

// scoreText has a dash for an empty place.
func scoreText(score uint32) string {
	if score == 0 {
		return "-"
	}
	return fmt.Sprint(score)
}
