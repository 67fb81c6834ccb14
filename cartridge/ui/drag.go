package ui

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/input"
)

// A scroller is a List, or a widget that embeds one.
type scroller interface {
	Widget
	PointerTaker
	list() *List
}

func (w *List) list() *List { return w }

// A drag is a press on a list that scrolls it for as long as it is held.
type drag struct {
	widget scroller // It is nil if there is no drag.
	onBar  bool
	from   image.Point
	top    int  // This item was the first in view at the press.
	swiped bool // The finger has moved too far for a tap.
}

// followDrag reports whether a drag has the pointer. A finger chooses an item only as it lifts,
// since until then it may mean to scroll.
func (f *Form) followDrag(in *input.Driver) bool {
	at, d := in.Pointer(), &f.drag
	if under, ok := f.widgetAt(at).(scroller); ok && in.Clicked() {
		onBar := under.list().onScrollBar(at, &f.Theme)
		if onBar || in.Hands() == input.Touch {
			f.Focus, *d = under, drag{widget: under, onBar: onBar, from: at, top: under.list().top}
		}
	}
	if d.widget == nil {
		return false
	}
	list, rows := d.widget.list(), (d.from.Y-at.Y)/f.Theme.Font.Height()
	d.swiped = d.swiped || rows != 0
	if d.onBar {
		list.followBar(at)
	} else if d.swiped {
		list.scrollTo(d.top+rows, &f.Theme)
	}
	if in.Buttons()&input.ButtonLeft == 0 {
		ended := *d
		*d = drag{}
		if !ended.onBar && !ended.swiped {
			ended.widget.Click(ended.from, &f.Theme)
		}
	}
	return true
}
