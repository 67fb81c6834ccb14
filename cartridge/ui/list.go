package ui

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// A List shows lines of text, one of them selected, and scrolls to keep that in view.
type List struct {
	Rect     image.Rectangle
	Items    []string
	Selected int
	OnChoose func(item int)

	// DrawItem, if it is set, takes the place of an item's plain text. The row's paper is there already.
	DrawItem func(b gfx.Bitmap, row image.Rectangle, item int, focused bool)

	top, rowsDrawn int
}

const (
	scrollBarWidth = 5
	shortestThumb  = 6
)

// Bounds returns Rect.
func (w *List) Bounds() image.Rectangle { return w.Rect }

func (w *List) inside() image.Rectangle { return w.Rect.Inset(2) }
func (w *List) rows(t *Theme) int       { return max(w.inside().Dy()/t.Font.Height(), 1) }

func (w *List) onScrollBar(at image.Point, t *Theme) bool {
	return len(w.Items) > w.rows(t) && at.X >= w.inside().Max.X-scrollBarWidth
}

// itemAt returns the item under the pointer, or -1.
func (w *List) itemAt(at image.Point, t *Theme) int {
	row := (at.Y - w.inside().Min.Y) / t.Font.Height()
	if !at.In(w.inside()) || w.onScrollBar(at, t) || row >= w.rows(t) || w.top+row >= len(w.Items) {
		return -1
	}
	return w.top + row
}

// Hover selects the item under the pointer.
func (w *List) Hover(at image.Point, t *Theme) {
	if item := w.itemAt(at, t); item >= 0 {
		w.Selected = item
	}
}

// InView returns the items that were drawn last, from first to just before end.
func (w *List) InView() (first, end int) {
	return min(w.top, len(w.Items)), min(w.top+w.rowsDrawn, len(w.Items))
}

func (w *List) selectNearest(item int) { w.Selected = max(min(item, len(w.Items)-1), 0) }

func (w *List) followBar(at image.Point) {
	w.selectNearest((at.Y - w.Rect.Min.Y) * len(w.Items) / w.Rect.Dy())
}

// scrollTo puts an item at the top, and takes the selection along.
func (w *List) scrollTo(top int, t *Theme) {
	w.top = max(min(top, len(w.Items)-w.rows(t)), 0)
	w.selectNearest(min(max(w.Selected, w.top), w.top+w.rows(t)-1))
}

// TakeKey moves the selection.
func (w *List) TakeKey(key input.Key, _ rune) bool {
	switch {
	case key == input.KeyUp && w.Selected > 0:
		w.Selected--
	case key == input.KeyDown && w.Selected < len(w.Items)-1:
		w.Selected++
	case key == input.KeyHelp: // A PC's Page Up and Page Down are these two.
		w.selectNearest(w.Selected - w.rowsDrawn)
	case key == input.KeyUndo:
		w.selectNearest(w.Selected + w.rowsDrawn)
	case key == input.KeyClrHome:
		w.Selected = 0
	default:
		return false
	}
	return true
}

// Click chooses an item, or scrolls.
func (w *List) Click(at image.Point, t *Theme) {
	if w.onScrollBar(at, t) {
		w.followBar(at)
	} else if item := w.itemAt(at, t); item >= 0 {
		w.Selected = item
		w.Activate()
	}
}

// Activate calls OnChoose.
func (w *List) Activate() {
	if w.OnChoose != nil && w.Selected >= 0 && w.Selected < len(w.Items) {
		w.OnChoose(w.Selected)
	}
}

// Draw draws the items around the selected one.
func (w *List) Draw(b gfx.Bitmap, t *Theme, focused bool) {
	rows, inside := w.rows(t), w.inside()
	w.top = max(min(w.top, w.Selected, len(w.Items)-rows), w.Selected-rows+1, 0)
	w.rowsDrawn = rows
	b.Clear(t.Paper)
	b.Outline(w.Rect, t.Ink)

	if len(w.Items) > rows {
		bar := inside
		bar.Min.X, inside.Max.X = bar.Max.X-scrollBarWidth+1, bar.Max.X-scrollBarWidth
		b.Shade(bar, t.Ink, 4)
		height := max(bar.Dy()*rows/len(w.Items)+2, shortestThumb)
		top := min(bar.Min.Y+bar.Dy()*w.top/len(w.Items), bar.Max.Y-shortestThumb)
		b.Clip(bar).Fill(image.Rect(bar.Min.X, top, bar.Max.X, top+height), t.Ink)
	}
	for i := w.top; i < min(w.top+rows, len(w.Items)); i++ {
		y := inside.Min.Y + (i-w.top)*t.Font.Height()
		row := image.Rect(inside.Min.X, y, inside.Max.X, y+t.Font.Height())
		ink, paper := t.Inks(focused && i == w.Selected)
		b.Fill(row, paper)
		if i == w.Selected && !focused {
			b.Outline(row, t.FocusPaper)
		}
		if w.DrawItem != nil {
			w.DrawItem(b.Clip(row), row, i, focused && i == w.Selected)
		} else {
			b.TextWithin(t.Font, row.Min.X+2, y, row.Dx()-3, ink, w.Items[i])
		}
	}
}
