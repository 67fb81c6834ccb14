package scene

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A Transition hides a part of a new scene, and less of it as that gets older. It is called
// after each frame's drawing, with the scene's age in frames.
type Transition func(screen gfx.Bitmap, age int)

// Dissolve brings a scene in through a thinning veil of one ink, in some frames.
func Dissolve(ink gfx.Ink, frames int) Transition {
	return func(screen gfx.Bitmap, age int) {
		if age < frames {
			screen.Shade(screen.Bounds(), ink, 16-16*age/frames)
		}
	}
}

// Wipe draws a curtain of one ink away to the right, in some frames.
func Wipe(ink gfx.Ink, frames int) Transition {
	return func(screen gfx.Bitmap, age int) {
		if age < frames {
			curtain := screen.Bounds()
			curtain.Min.X += curtain.Dx() * age / frames
			screen.Fill(curtain, ink)
		}
	}
}

// Fade raises a palette from black, in some frames.
func Fade(bus cartridge.Bus, palette gfx.Palette, frames int) Transition {
	return func(_ gfx.Bitmap, age int) {
		if age <= frames {
			palette.Faded(0x000, frames-age, frames).Show(bus)
		}
	}
}
