package scenery

import (
	"fmt"
	"hash/crc32"
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func TestAllViewsDiffer(t *testing.T) {
	seen, screen := map[uint32]string{}, make([]byte, 32000)
	b := gfx.BitmapIn(screen, screenWidth, screenHeight, 4)
	for name, w := range worlds() {
		for _, light := range []*lighting{&w.day, &w.night} {
			for n := range views {
				v := &view{world: w, light: light, hour: &light.hours[n%hours], number: n}
				v.drawLayers(b, shot{})
				sum, this := crc32.ChecksumIEEE(fmt.Append(screen, v.hour.sky)), fmt.Sprint(name, " ", n)
				if other, ok := seen[sum]; ok {
					t.Errorf("%s looks like %s", this, other)
				}
				seen[sum] = this
			}
		}
	}
	if want := len(level.Worlds()) * 2 * views; len(seen) != want {
		t.Errorf("there are %d views, want %d", len(seen), want)
	}
}

func TestAWorldUsesAllItsViewsBeforeItRepeatsOne(t *testing.T) {
	uses, levels := map[level.World][views]int{}, map[level.World]int{}
	for _, c := range level.Campaigns() {
		for _, l := range c.Levels {
			counts := uses[l.Setting()]
			counts[viewNumber(l)]++
			uses[l.Setting()] = counts
			levels[l.Setting()]++
		}
	}
	for world, counts := range uses {
		for n, count := range counts {
			if count > (levels[world]+views-1)/views {
				t.Errorf("%d of the %s's %d levels have view %d", count, world, levels[world], n)
			}
		}
	}
}

func TestTintsKeepShadowsDarkerThanHighlights(t *testing.T) {
	const brownInk, greenInk = 6, 9
	ramps := [][]gfx.Ink{{darkInk, slateInk, greyInk, whiteInk}, {darkInk, mossInk, greenInk}, {darkInk, umberInk, brownInk, sandInk}, {navyInk, blueInk, whiteInk}}
	for name, w := range worlds() {
		for _, h := range append(w.day.hours[:], w.night.hours[:]...) {
			palette := (&view{hour: &h}).palette(sheetPalette)
			for _, ramp := range ramps {
				for i := 1; i < len(ramp); i++ {
					if dark, pale := palette[ramp[i-1]], palette[ramp[i]]; dark.Brightness() >= pale.Brightness() {
						t.Errorf("%s: ink %d is %03X, which is no darker than ink %d, %03X", name, ramp[i-1], dark, ramp[i], pale)
					}
				}
			}
		}
	}
}

func TestGroundIsWholeWithinAndHasALineOnTop(t *testing.T) {
	floor := buried &^ (neighbour(-1, -1) | neighbour(0, -1) | neighbour(1, -1))
	for name, w := range worlds() {
		for n := range patternTiles * patternTiles {
			cell := engine.Vec{n % patternTiles, n / patternTiles}
			for _, s := range []shape{floor, buried, buried | holdsFind, buried &^ neighbour(-1, -1)} {
				for p := range tile * tile {
					ink, opaque := w.ground().tile(s, cell).At(p%tile, p/tile)
					if !opaque || ink == skyInk || s == floor && p < tile && ink != darkInk {
						t.Fatalf("%s, shape %09b at %v: pixel %d,%d has ink %d, and opaque is %t", name, s, cell, p%tile, p/tile, ink, opaque)
					}
				}
			}
		}
	}
}

func TestARoofStaysShutAtTheTopOfATallLevel(t *testing.T) {
	const belowHUD = 17
	for _, name := range []level.World{level.Cavern, level.Tower} {
		w, b := worlds()[name], gfx.NewBitmap(screenWidth, screenHeight, 4)
		v := &view{world: w, light: &w.day, hour: &w.day.hours[0]}
		atTheTop := &engine.World{Level: &engine.Level{Height: level.MaxHeight}}
		v.drawLayers(b, shotOf(atTheTop, image.Point{}))
		for x := range screenWidth {
			if b.At(x, belowHUD) == skyInk {
				t.Fatalf("%s: the sky shows at %d,%d", name, x, belowHUD)
			}
		}
	}
}
