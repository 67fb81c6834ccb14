package engine

import (
	"cmp"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// An Anim is a run of pictures.
type Anim struct {
	Name   string
	Frames [][4]*gfx.Sprite // Each comes as drawn, mirrored, flipped, and both.
	Pivots []*image.Point   // Each of Frames has one, which may be nil.
	Speed  int              // Each picture shows for this many frames.
	Once   bool
	When   Expr

	// An anim from Aseprite has a Timeline in place of Speed and Once. Frames[0] is its frame FirstFrame.
	Timeline   *art.Timeline
	FirstFrame int
}

const millisecondsPerFrame = 20

// FrameAt returns the index of the picture that shows so many frames after the anim's start.
func (a *Anim) FrameAt(age int) int {
	if a.Timeline != nil {
		frame, _ := a.Timeline.At(int64(age) * millisecondsPerFrame)
		return frame - a.FirstFrame
	}
	if a.Once {
		return min(age/a.Speed, len(a.Frames)-1)
	}
	return age / a.Speed % len(a.Frames)
}

// timeAnims counts how long each entity has shown its anim, where that matters.
func (w *World) timeAnims() {
	for i := range w.Entities {
		e := &w.Entities[i]
		t := w.TypeOf(e)
		if !t.TimesAnims {
			continue
		}
		if shown := 1 + slices.Index(t.Anims, w.AnimOf(t, e)); shown != e.Anim {
			e.Anim, e.AnimAge = shown, 0
		} else {
			e.AnimAge = min(e.AnimAge+1, e.Age) // It starts again when the entity becomes another.
		}
	}
}

// AnimOf chooses among a type's anims. e is nil for a tile.
func (w *World) AnimOf(t *Type, e *Entity) *Anim {
	if len(t.Anims) == 0 {
		return nil
	}
	if len(t.Anims) == 1 {
		return t.Anims[0]
	}
	for _, a := range t.Anims {
		if a.When != nil && w.Peek(a.When, e) != 0 {
			return a
		}
	}
	if e != nil {
		if a := w.animForState(t, e); a != nil {
			return a
		}
	}
	return cmp.Or(t.Anim("idle"), t.Anims[0])
}

func (w *World) animForState(t *Type, e *Entity) *Anim {
	axis, down := w.Down()
	aloft := t.Falls && !w.Grounded(e) && e.Age > 0
	for _, state := range [...]struct {
		name  string
		holds bool
	}{
		{"hurt", e.Immune > 0},
		{"climb", e.Hanging()},
		{"cling", e.Clinging},
		{"swim", e.Wet > 0 && aloft},
		{"fall", aloft && e.Vel[axis]*down > 0},
		{"jump", aloft},
		{"walk-up", e.FacingY < 0 && e.Vel != Vec{}},
		{"walk-down", e.FacingY > 0 && e.Vel != Vec{}},
		{"up", e.FacingY < 0},
		{"down", e.FacingY > 0},
		{"walk", e.Vel[1-axis] != 0 || e.FacingY != 0 && e.Vel[Y] != 0},
	} {
		if !state.holds {
			continue
		}
		if a := t.Anim(state.name); a != nil {
			return a
		}
	}
	return nil
}

// Anim returns the anim that has a name and no condition, or nil.
func (t *Type) Anim(name string) *Anim {
	for _, a := range t.Anims {
		if a.When == nil && a.Name == name {
			return a
		}
	}
	return nil
}
