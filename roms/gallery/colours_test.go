package gallery_test

import (
	"image/color"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/gallery"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// blankNEO returns a picture that is all colour 0, with some colours and its two words for cycling.
func blankNEO(colours, cycling string) *fstest.MapFile {
	data := make([]byte, 32128)
	copy(data[4:], colours)
	copy(data[48:], cycling)
	return &fstest.MapFile{Data: data}
}

func openFolder(t *testing.T, files fstest.MapFS) viewer {
	cart, err := gallery.Cartridge{}.Open(files, ".")
	check.Must(t, err)
	return viewer{golden.Boot(t, cart, vconsole.Options{}), t}
}

func TestOnlyAPictureWithTheFourthBitGetsTheSTEsColours(t *testing.T) {
	v := openFolder(t, fstest.MapFS{"a.neo": blankNEO("\x07\x8F", ""), "b.neo": blankNEO("\x07\x01", "")})
	v.Run(1)
	check.Equal(t, "$78F", v.Picture().RGBAAt(0, 0), color.RGBA{238, 17, 255, 255})
	v.tap(input.KeyRight, 3)
	check.Equal(t, "$701", v.Picture().RGBAAt(0, 0), color.RGBA{255, 0, 36, 255})
}

func TestColoursCycleFromTheSecondStep(t *testing.T) {
	// Colours 0 to 2 move up every second frame.
	v := openFolder(t, fstest.MapFS{"a.neo": blankNEO("\x07\x00\x00\x70\x00\x07", "\x80\x02\x80\x02")})
	red, green, blue := color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}, color.RGBA{B: 255, A: 255}
	for _, want := range []color.RGBA{red, red, blue, blue, green, green, red} {
		v.Run(1)
		check.Equal(t, "colour 0", v.Picture().RGBAAt(0, 0), want)
	}
}
