package jukebox

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

const (
	laneHeight    = 3
	overviewWidth = 3*columnWidth - 1
)

var overviewBox = gfx.Box(gutterWidth, 12, overviewWidth, 3*laneHeight+2)

// An overview is the whole tune in a strip, with a lane for each channel and a block for each pattern.
type overview struct {
	rows  int
	lanes [3][overviewWidth]block
}

// A block is what one pixel of a lane stands for.
type block struct {
	from   int // Its pattern starts at this row.
	silent bool
}

func newOverview(p *pages) overview {
	o := overview{rows: p.Len()}
	for x := range overviewWidth {
		for ch := range o.lanes {
			c := p.cell(o.rowAt(overviewBox.Min.X+x), ch)
			o.lanes[ch][x] = block{c.From, c.Silent}
		}
	}
	return o
}

func (o *overview) rowAt(x int) int { return (x - overviewBox.Min.X) * o.rows / overviewWidth }
func (o *overview) xOf(row int) int { return overviewBox.Min.X + (row*overviewWidth+o.rows-1)/o.rows }

func (t *tracker) drawOverview(b gfx.Bitmap) {
	o, row, top := &t.overview, t.row(), overviewBox.Min.Y
	for ch := range o.lanes {
		lane, playing := &o.lanes[ch], t.pages.cell(row, ch).From
		bright, dark := t.inksOf(ch)
		for x, here := range lane {
			ink := dark
			switch {
			case x >= 2 && lane[x-1] != here && lane[x-2] == lane[x-1]: // Blocks too narrow to part run together.
				continue
			case here.silent:
				ink = unlit
			case here.from == playing:
				ink = bright
			}
			b.Fill(gfx.Box(overviewBox.Min.X+x, top+1+ch*laneHeight, 1, laneHeight-1), ink)
		}
	}
	if l := t.deck.loop; l != nil {
		b.Outline(image.Rect(o.xOf(t.pages.RowAt(l.from)), top-1, o.xOf(t.pages.RowAt(l.to-1)+1)+1, overviewBox.Max.Y), green)
	}
	b.Fill(gfx.Box(o.xOf(row), top, 1, overviewBox.Dy()-1), white)
}
