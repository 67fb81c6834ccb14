package ui

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
)

var arrows = [...]struct {
	key   input.Key
	stick input.Stick
	step  image.Point
}{
	{input.KeyUp, input.StickUp, image.Pt(0, -1)},
	{input.KeyDown, input.StickDown, image.Pt(0, 1)},
	{input.KeyLeft, input.StickLeft, image.Pt(-1, 0)},
	{input.KeyRight, input.StickRight, image.Pt(1, 0)},
}

// Direction returns the one step that the arrow keys or joystick 1 ask for in this
// frame, if any. Held keys repeat, and so does the joystick if the driver has a StickRepeat.
// For a step with no repeats, see [input.Driver.PlayerDirectionPressed].
func Direction(in *input.Driver) image.Point {
	for _, a := range arrows {
		if in.Repeated(a.key) || in.StickRepeated()&a.stick != 0 {
			return a.step
		}
	}
	return image.Point{}
}

// follow moves the focus if key is an arrow, and reports whether it is. Where no widget
// lies that way it goes on as Tab would, so the arrows alone reach every widget.
func (f *Form) follow(key input.Key) bool {
	for _, a := range arrows {
		if a.key != key {
			continue
		}
		if next := f.neighbour(a.step); next != nil {
			f.Focus = next
		} else {
			f.cycle(a.step.X+a.step.Y, false)
		}
		return true
	}
	return false
}

// neighbour returns the nearest widget in a direction from the focus, or nil. To the
// left and right, only those that are level with the focus count.
func (f *Form) neighbour(step image.Point) (nearest Widget) {
	if f.Focus == nil {
		return nil
	}
	const inLineWeight = 2 // A widget straight ahead beats one that is nearer but aside.
	from, least := f.Focus.Bounds(), 0
	for _, w := range f.Widgets {
		to := w.Bounds()
		gapX, gapY := gap(from.Min.X, from.Max.X, to.Min.X, to.Max.X), gap(from.Min.Y, from.Max.Y, to.Min.Y, to.Max.Y)
		ahead, aside := gapY*step.Y, max(gapX, -gapX)
		if step.X != 0 {
			ahead, aside = gapX*step.X, max(gapY, -gapY)
		}
		if ahead <= 0 || step.X != 0 && aside != 0 {
			continue
		}
		if distance := ahead + inLineWeight*aside; nearest == nil || distance < least {
			nearest, least = w, distance
		}
	}
	return nearest
}

// gap returns how far the second of two spans is past the first: negative if it is
// before it, and 0 if they overlap.
func gap(start, end, otherStart, otherEnd int) int {
	return max(otherStart-end+1, 0) - max(start-otherEnd+1, 0)
}

// cycle goes round the widgets, and if asked through a place that is none of them.
func (f *Form) cycle(step int, throughNone bool) {
	places := len(f.Widgets) + 1
	place := (slices.Index(f.Widgets, f.Focus) + 1 + step + places) % places
	if place == 0 && !throughNone {
		place = (step + places) % places
	}
	f.Focus = nil
	if place > 0 {
		f.Focus = f.Widgets[place-1]
	}
}

func (f *Form) widgetAt(p image.Point) Widget {
	for _, w := range f.Widgets {
		if p.In(w.Bounds()) {
			return w
		}
	}
	return nil
}
