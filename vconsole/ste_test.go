package vconsole_test

import (
	"image/color"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

func TestSTEColoursComeOnlyWhenAskedFor(t *testing.T) {
	var on bool
	var read uint16
	c, err := vconsole.New(check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		return func() {
			cartridge.UseSTEColours(bus, on)
			bus.Write16(cartridge.Palette, 0xF79F)
			read = bus.Read16(cartridge.Palette)
		}
	}), vconsole.Options{})
	check.Must(t, err)
	for _, on = range []bool{false, true, false} {
		check.Must(t, c.Step())
		wantRead, want := uint16(0x717), color.RGBA{255, 36, 255, 255}
		if on {
			wantRead, want = 0x79F, color.RGBA{14 * 17, 3 * 17, 15 * 17, 255}
		}
		check.Equal(t, "the register", read, wantRead)
		check.Equal(t, "the pixel", c.Picture().RGBAAt(0, 0), want)
		check.Equal(t, "the inspector", c.Inspect().STEColours, on)
	}
}
