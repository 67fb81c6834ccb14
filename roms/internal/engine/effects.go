package engine

import "github.com/vconsole/vconsole/cartridge/gfx"

// A Fade is the course of an effect that dies away.
type Fade struct{ Frames, FramesLeft int }

// Of returns what is left of a strength, rounded up.
func (f Fade) Of(strength int) int {
	if f.FramesLeft <= 0 || f.Frames < f.FramesLeft {
		return 0
	}
	return (strength*f.FramesLeft + f.Frames - 1) / f.Frames
}

// A Shake jolts the picture. It changes nothing in the world.
type Shake struct {
	Fade
	Pixels int
}

// A Flash covers the picture with a colour.
type Flash struct {
	Fade
	Colour gfx.Colour
}

func shake(p Params) Action {
	pixels, frames := p.Whole("pixels", 3, 0, 16), p.Whole("frames", 15, 1, 1000)
	return func(w *World, me, _ *Entity) {
		if pixels, frames := pixels.of(w, me), frames.of(w, me); pixels >= w.Shake.Of(w.Shake.Pixels) {
			w.Shake = Shake{Fade{frames, frames}, pixels}
		}
	}
}

func flash(p Params) Action {
	colour, frames := p.Colour("colour", 0x777), p.Whole("frames", 6, 1, 1000)
	return func(w *World, me, _ *Entity) {
		frames := frames.of(w, me)
		w.Flash = Flash{Fade{frames, frames}, colour}
	}
}

func (w *World) fadeEffects() {
	w.Shake.FramesLeft--
	if w.Shake.FramesLeft <= 0 {
		w.Shake = Shake{}
	}
	w.Flash.FramesLeft--
	if w.Flash.FramesLeft <= 0 {
		w.Flash = Flash{}
	}
}
