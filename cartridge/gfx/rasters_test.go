package gfx_test

import (
	"image"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// rowColours returns the colour of each row, which must have just one.
func rowColours(t *testing.T, picture *image.RGBA) (colours []gfx.Colour) {
	t.Helper()
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.At(x, y) != picture.At(0, y) {
				t.Fatalf("row %d changes colour at x = %d", y, x)
			}
		}
		colours = append(colours, gfx.ColourOf(picture.At(0, y)))
	}
	return colours
}

func TestASkyShadesThroughItsColours(t *testing.T) {
	for _, sync := range []uint8{cartridge.Sync50Hz, cartridge.Sync60Hz} {
		rig := golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
			bus.Write8(cartridge.SyncMode, sync)
			var rasters gfx.Rasters
			return func() {
				rasters.Palette(190, gfx.Palette{0x070}) // out of order
				rasters.Palette(0, gfx.Palette{0x111})
				rasters.Sky(10, 170, 0x007, 0x707, 0x700)
				rasters.Sky(170, 180)                     // no colours
				rasters.Palette(5000, gfx.Palette{0x777}) // far below the screen
				rasters.Show(bus)
			}
		}), vconsole.Options{})
		rig.Run(3)
		rows := rowColours(t, rig.Picture())
		for y, want := range map[int]gfx.Colour{0: 0x111, 9: 0x111, 10: 0x007, 90: 0x707, 169: 0x700, 189: 0x700, 190: 0x070} {
			if rows[y] != want {
				t.Errorf("sync mode %d: row %d is %03X, want %03X", sync, y, rows[y], want)
			}
		}
		if shades := slices.Compact(slices.Sorted(slices.Values(rows[10:170]))); len(shades) != 15 {
			t.Errorf("sync mode %d: the sky has the shades %03X, want all 15 on the way", sync, shades)
		}
	}
}

func TestRastersHoldStillAndLoseNoKeyWhileSomeoneTypes(t *testing.T) {
	stripes := [2]gfx.Palette{slices.Repeat(gfx.Palette{0x700}, 16), slices.Repeat(gfx.Palette{0x007}, 16)}
	var seen, typed []input.Key
	rig := golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		var rasters gfx.Rasters
		in := input.New(bus)
		gfx.Screen(bus).Clear(15) // the last ink to be written
		return func() {
			in.Update()
			seen = slices.AppendSeq(seen, in.Presses)
			for y := range 200 {
				rasters.Palette(y, stripes[y%2])
			}
			rasters.Show(bus)
		}
	}), vconsole.Options{})
	for frame := range 40 {
		for _, key := range []input.Key{input.KeyA, input.KeyB, input.KeyC}[:frame%4] {
			rig.Key(uint8(key), true)
			rig.Key(uint8(key), false)
			typed = append(typed, key)
		}
		rig.Run(1)
		for y, colour := range rowColours(t, rig.Picture()) {
			if colour != stripes[y%2][15] {
				t.Fatalf("frame %d: row %d is %03X", frame, y, colour)
			}
		}
	}
	rig.Run(5)
	if !slices.Equal(seen, typed) {
		t.Errorf("the driver saw %v, want %v", seen, typed)
	}
}
