package jukebox

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/ui"
)

const (
	rowHeight   = 9
	rowsAround  = 5 // So many rows show above the current one, and below.
	gutterWidth = 26
	columnWidth = 98
)

var gridBox = gfx.Box(0, 38, 320, (2*rowsAround+1)*rowHeight)

func columnLeft(ch int) int { return gutterWidth + ch*columnWidth }

// A grid is the widget that shows the rows, with the current one in the middle.
type grid struct {
	tracker *tracker
	grabbed bool // A joystick moves through the rows, and not among the widgets.

	dragging, moved bool
	dragY, dragRow  int // The drag began at this height, while this row was the current one.
}

func (g *grid) Bounds() image.Rectangle      { return gridBox }
func (g *grid) Activate()                    { g.grabbed = !g.grabbed }
func (g *grid) Hover(image.Point, *ui.Theme) {}

// Click chooses a channel, and may begin a drag.
func (g *grid) Click(at image.Point, _ *ui.Theme) {
	if at.X >= gutterWidth {
		g.tracker.channel = (at.X - gutterWidth) / columnWidth
	}
	g.dragging, g.moved, g.dragY, g.dragRow = true, false, at.Y, g.tracker.row()
}

// TakeKey serves a joystick.
func (g *grid) TakeKey(key input.Key, _ rune) bool {
	if g.grabbed {
		g.tracker.move(key)
		g.tracker.command(key)
	}
	return g.grabbed
}

// update lets the rows follow a drag. A click that does not become one goes to its row.
func (g *grid) update(in *input.Driver) {
	t := g.tracker
	g.grabbed = g.grabbed && in.StickUsedLast()
	if !g.dragging {
		return
	}
	rows := (g.dragY - in.Pointer().Y) / rowHeight
	g.moved, g.dragging = g.moved || rows != 0, in.Buttons()&input.ButtonLeft != 0
	switch {
	case g.moved && in.PointerMoved() && g.dragRow+rows != t.row():
		t.goToRow(g.dragRow + rows)
	case !g.moved && !g.dragging:
		t.goToRow(g.dragRow + (g.dragY-gridBox.Min.Y)/rowHeight - rowsAround)
	}
}

// Draw draws the rows.
func (g *grid) Draw(b gfx.Bitmap, _ *ui.Theme, focused bool) {
	t := g.tracker
	current := t.row()
	first, last := max(current-rowsAround, 0), min(current+rowsAround, t.pages.Len()-1)
	top := func(row int) int { return gridBox.Min.Y + (row-current+rowsAround)*rowHeight }
	for row := first; row <= last; row++ {
		g.drawPaper(b, row, top(row), row == current)
	}
	for ch := range channelNames {
		b.Fill(gfx.Box(columnLeft(ch)-1, gridBox.Min.Y, 1, gridBox.Dy()), slate)
		sounding := t.pages.noteAt(current, ch)
		for row := first; row <= last; row++ {
			g.drawCell(b, row, ch, top(row), row == sounding)
		}
		if sounding >= 0 && sounding < first { // A long note stays readable once its row has gone.
			b.TextWithin(gfx.SlimFont(), columnLeft(ch)+16, top(current)-1, columnWidth-18, white, "("+t.pages.cell(sounding, ch).Text+")")
		}
	}
	bright, _ := t.inksOf(t.channel)
	for _, ch := range [...]int{t.channel, t.channel + 1} {
		b.Fill(gfx.Box(columnLeft(ch)-1, gridBox.Min.Y, 1, gridBox.Dy()), bright)
	}
	if focused && t.in.StickUsedLast() {
		b.Outline(gridBox, gold)
		hint := "{fire}: scroll"
		if g.grabbed {
			hint = "{fire}: done"
		}
		box := gfx.Box(gridBox.Max.X-80, gridBox.Max.Y-11, 80, 11)
		b.Fill(box, gold)
		b.TextCentred(gfx.SlimFont(), box, glass, t.in.Help(hint, "", ""))
	}
}

// drawPaper draws what lies under a row's cells, and its number: the bar's on a bar line, or else the step's.
func (g *grid) drawPaper(b gfx.Bitmap, row, y int, current bool) {
	t := g.tracker
	bar, step, onBeat := t.pages.place(row, t.channel)
	switch box := gfx.Box(0, y, 320, rowHeight); {
	case current:
		b.Fill(box, navy)
	case onBeat:
		b.Fill(box, unlit)
	}
	switch {
	case step == 0:
		tag := gfx.Box(3, y, gutterWidth-5, rowHeight)
		b.Fill(gfx.Box(3, y, 320, 1), violet)
		b.Fill(tag, gold)
		b.TextCentred(gfx.SlimFont(), tag.Inset(-1), glass, strconv.Itoa(bar+1))
	case current:
		drawRight(b, gutterWidth-2, y-1, white, strconv.Itoa(step+1))
	default:
		drawRight(b, gutterWidth-2, y-1, violet, strconv.Itoa(step+1))
	}
	if l := t.deck.loop; l != nil && l.holds(t.pages.Time(row)) {
		b.Fill(gfx.Box(0, y, 2, rowHeight), green)
	}
}

func (g *grid) drawCell(b gfx.Bitmap, row, ch, y int, sounding bool) {
	t, slim, x := g.tracker, gfx.SlimFont(), columnLeft(ch)
	c := t.pages.cell(row, ch)
	bright, dark := t.inksOf(ch)
	b = b.Clip(gfx.Box(x, y-1, columnWidth-1, rowHeight+2))
	if row == c.From {
		b.Fill(gfx.Box(x, y, columnWidth, 1), bright)
	}
	switch {
	case c.Text == "r":
		b.Fill(gfx.Box(x+5, y+4, 9, 1), bright)
	case c.Text != "":
		end := x + 4 + slim.Width(c.Text)
		if sounding && !t.deck.hushed(ch) {
			b.Fill(image.Rect(x+2, y, end+1, y+rowHeight+1), bright)
			b.Text(slim, x+4, y-1, glass, c.Text)
		} else {
			b.Text(slim, x+4, y-1, bright, c.Text)
		}
		g.drawDetail(b, c, ch, image.Rect(max(end+4, x+32), y-1, x+columnWidth-2, y+rowHeight))
	case t.pages.noteAt(row, ch) < 0:
		b.Fill(gfx.Box(x+9, y+4, 1, 1), violet)
	case t.pages.noteAt(row, ch) == t.pages.noteAt(t.row(), ch) && row <= t.row():
		b.Fill(gfx.Box(x+8, y, 3, rowHeight), bright)
	default:
		b.Fill(gfx.Box(x+9, y, 1, rowHeight), dark)
	}
}

// drawDetail draws a note's instrument, and its volume unless that is full.
func (g *grid) drawDetail(b gfx.Bitmap, c *music.Cell, ch int, box image.Rectangle) {
	const fullVolume, narrowest = 15, 18
	ink := dim
	if g.tracker.deck.hushed(ch) {
		ink = violet
	}
	if c.Volume < fullVolume && !isRest(c.Text) && box.Dx() >= narrowest {
		box.Max.X = drawRight(b, box.Max.X, box.Min.Y, violet, "v"+strconv.Itoa(c.Volume)) - 2
	}
	if box.Dx() >= narrowest {
		b.TextWithin(gfx.SlimFont(), box.Min.X, box.Min.Y, box.Dx(), ink, c.Instrument)
	}
}
