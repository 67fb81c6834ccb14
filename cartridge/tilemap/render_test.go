package tilemap_test

import (
	"image"
	"os"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/tilemap"
	"github.com/vconsole/vconsole/internal/check"
)

// Each PNG in testdata is what "tmxrasterizer --no-smoothing" of Tiled 1.8.2 made of the map with
// its name. Each map that ends in .tmj, or has an encoding in its name, was saved by that Tiled.
var samples = os.DirFS("testdata")

func TestRenderEqualsTiledsPicture(t *testing.T) {
	for picture, maps := range map[string][]string{
		"flips":    {"flips.tmx", "flips.tmj", "flips-elements.tmx", "flips-base64.tmx", "flips-gzip.tmx", "flips-zlib.tmj", "flips-zstd.tmx"},
		"order":    {"order.tmx"},
		"layers":   {"layers.tmx", "layers.tmj"},
		"infinite": {"infinite.tmx", "infinite-zstd.tmj"},
	} {
		for _, name := range maps {
			t.Run(name, func(t *testing.T) { compare(t, "testdata", name, readPNG(t, "testdata/"+picture+".png"), 0) })
		}
	}
}

func TestOpacityAndTintDifferFromTiledsOnlyByRounding(t *testing.T) {
	compare(t, "testdata", "glass.tmx", readPNG(t, "testdata/glass.png"), 1)
}

func load(t testing.TB, name string) *tilemap.Map {
	t.Helper()
	m, err := tilemap.Load(samples, name)
	check.Must(t, err)
	return m
}

// The samples have few colours, all of them the ST's, so drawing loses nothing.
func TestDrawEqualsTiledsPictureThroughAnyWindow(t *testing.T) {
	const unused = 15
	for _, name := range []string{"flips", "order", "infinite", "scenery"} {
		m, want := load(t, name+".tmx"), readPNG(t, "testdata/"+name+".png")
		screen, camera := gfx.NewBitmap(48, 32, 4), tilemap.Camera{View: gfx.Box(5, 3, 23, 17)}
		for top := 0; top+camera.View.Dy() <= want.Bounds().Dy(); top += 5 {
			for left := 0; left+camera.View.Dx() <= want.Bounds().Dx(); left += 7 {
				camera.Corner = m.Bounds().Min.Add(image.Pt(left, top))
				screen.Clear(unused)
				m.Draw(screen, camera, 0)
				for i := range 48 * 32 {
					p := image.Pt(i%48, i/48)
					at := camera.ToMap(p).Sub(m.Bounds().Min)
					colour, ink := want.At(at.X, at.Y), screen.At(p.X, p.Y)
					_, _, _, alpha := colour.RGBA()
					if shows := alpha > 0 && p.In(camera.View); shows != (ink != unused) || shows && m.Palette[ink] != gfx.ColourOf(colour) {
						t.Fatalf("%s from %v: the pixel %v has ink %d of %03X, and Tiled has %v", name, camera.Corner, at, ink, m.Palette, colour)
					}
				}
			}
		}
	}
}
