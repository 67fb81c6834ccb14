package engine

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A Mood is how a level looks and sounds in one place.
type Mood struct {
	Tune    string
	Palette gfx.Palette
	Sky     []gfx.Colour // The colours go from the top down.
}

// A Zone is a stretch of a level with a mood of its own.
type Zone struct {
	Mood
	From int // It begins when the camera has come this many tiles.
	Fade int // Its colours come in over this many tiles before that.
}

// travelled returns how far the camera has come: upward in a climb, and otherwise to the right.
func (w *World) travelled() int {
	if w.Level.Camera == Upward || w.Level.growsAlong(Y) {
		return w.Risen()
	}
	return w.Camera[X]
}

// Mood returns that of the camera's place.
func (w *World) Mood() Mood {
	mood := Mood{w.Level.Tune, w.Level.Palette, w.Level.Sky}
	for _, z := range w.Level.Zones {
		ahead, fade := z.From*Tile-w.travelled(), z.Fade*Tile
		if ahead <= 0 {
			mood = z.Mood
		} else if ahead < fade {
			return mood.toward(z.Mood, (fade-ahead)/Pixel, fade/Pixel)
		}
	}
	return mood
}

// skyBands is how many colours a sky has while it fades.
const skyBands = 25

// toward returns a mood whose colours have gone some steps of the way to another's.
func (m Mood) toward(next Mood, step, steps int) Mood {
	mixed := Mood{m.Tune, slices.Clone(m.Palette), make([]gfx.Colour, skyBands)}
	for ink := 1; ink < len(m.Palette); ink++ {
		mixed.Palette[ink] = m.Palette[ink].Mix(next.Palette[ink], step, steps)
	}
	// The top leads, since a whole sky that took each of the ST's few shades at once would jump.
	for band := range mixed.Sky {
		mixed.Sky[band] = m.skyAt(band).Mix(next.skyAt(band), 2*step-band*steps/skyBands, steps)
	}
	return mixed
}

func (m Mood) skyAt(band int) gfx.Colour {
	const gaps = skyBands - 1
	last := len(m.Sky) - 1
	stop := band * last / gaps
	return m.Sky[stop].Mix(m.Sky[min(stop+1, last)], band*last%gaps, gaps)
}
