package art

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// An Actor plays the animations of one file.
type Actor struct {
	Mirrored bool // It swaps left and right, about the pivot.

	sheet        *sheet
	tag          string
	timeline     *Timeline
	milliseconds int64
}

// Play starts the animation with a tag's name, unless it is the one that was last started. So a game
// can call it in every frame. It panics if the file has no such tag.
func (a *Actor) Play(tag string) {
	if tag == a.tag {
		return
	}
	found, err := a.sheet.file.Tag(tag)
	if err != nil {
		panic(fmt.Errorf("%s: %w", a.sheet.name, err))
	}
	a.tag, a.timeline, a.milliseconds = tag, a.sheet.file.Timeline(found), 0
}

// Restart goes back to the start of the animation.
func (a *Actor) Restart() { a.milliseconds = 0 }

// Step lets one frame pass at 50 Hz, which is the colour monitor's rate unless a cartridge changes it.
func (a *Actor) Step() { a.Advance(20) }

// Advance lets some milliseconds pass.
func (a *Actor) Advance(milliseconds int) {
	a.milliseconds = max(a.milliseconds+int64(milliseconds), 0)
}

// Frame returns which of the file's frames shows, from 0.
func (a *Actor) Frame() int {
	frame, _ := a.timeline.At(a.milliseconds)
	return frame
}

// Done reports whether a tag has played all its repeats. Its last frame then stays.
func (a *Actor) Done() bool {
	_, over := a.timeline.At(a.milliseconds)
	return over
}

// Sprite returns the picture that shows, and where its corner is when the actor is drawn at x, y.
func (a *Actor) Sprite(x, y int) (sprite *gfx.Sprite, corner image.Point) {
	frame := a.Frame()
	sprite = a.sheet.plain[frame]
	pivot, hasPivot := a.sheet.file.Pivot(frame)
	if a.Mirrored {
		sprite = a.sheet.mirrored[frame]
	}
	if a.Mirrored && hasPivot {
		pivot.X = sprite.Size().X - pivot.X
	}
	return sprite, image.Pt(x, y).Sub(pivot)
}

// Draw draws the actor with its pivot at x, y. With no pivot, its top left corner is there.
func (a *Actor) Draw(b gfx.Bitmap, x, y int) {
	sprite, corner := a.Sprite(x, y)
	b.Draw(sprite, corner.X, corner.Y)
}

// Slice returns what a slice covers when the actor is drawn at x, y. That is empty in a frame that lacks
// the slice. It panics if the file has no such slice.
func (a *Actor) Slice(name string, x, y int) image.Rectangle {
	all := a.sheet.file.Slices
	i := slices.IndexFunc(all, func(s Slice) bool { return strings.EqualFold(s.Name, name) })
	if i < 0 {
		var names []string
		for _, s := range all {
			names = append(names, s.Name)
		}
		panic(fmt.Errorf("%s: there is no slice %q%s", a.sheet.name, name, plaintext.Perhaps(name, names)))
	}
	key, ok := all[i].At(a.Frame())
	if !ok {
		return image.Rectangle{}
	}
	box := key.Bounds
	sprite, corner := a.Sprite(x, y)
	if width := sprite.Size().X; a.Mirrored {
		box.Min.X, box.Max.X = width-box.Max.X, width-box.Min.X
	}
	return box.Add(corner)
}
