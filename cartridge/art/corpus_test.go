package art_test

import (
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/check"
)

// colourAt makes all clear pixels alike.
func colourAt(img image.Image, x, y int) color.NRGBA {
	if c := color.NRGBAModel.Convert(img.At(x, y)).(color.NRGBA); c.A != 0 {
		return c
	}
	return color.NRGBA{}
}

// NAME_01.png is frame 1 of NAME.aseprite, as Aseprite drew it.
func TestCorpusFramesEqualAsepritesOwn(t *testing.T) {
	corpus := os.DirFS(filepath.Join(check.Corpus(t), "aseprite"))
	names := gfx.Must(fs.Glob(corpus, "*_[0-9][0-9].png"))
	if len(names) == 0 {
		t.Fatal("the corpus has no frames")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			var number int
			cut := strings.LastIndex(name, "_")
			_, err := fmt.Sscanf(name[cut:], "_%d.png", &number)
			check.Must(t, err)
			file, err := art.LoadAseprite(corpus, name[:cut]+".aseprite")
			check.Must(t, err)
			got, want := file.Frames[number-1].Image, gfx.Must(gfx.LoadImage(corpus, name))
			check.Equal(t, "the bounds", got.Bounds(), want.Bounds())
			for y := range file.Size.Y {
				for x := range file.Size.X {
					if g, w := colourAt(got, x, y), colourAt(want, x, y); g != w {
						t.Fatalf("the pixel at %d,%d is %v, want %v", x, y, g, w)
					}
				}
			}
			if want, ok := want.(*image.Paletted); ok {
				check.Equal(t, "the indices are kept", string(got.(*image.Paletted).Pix) == string(want.Pix), true)
			}
		})
	}
}
