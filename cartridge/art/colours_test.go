package art_test

import (
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge/art"
)

var levels = map[art.Gamut][]uint8{
	art.ST:  {0, 36, 73, 109, 146, 182, 219, 255},
	art.STE: {0, 17, 34, 51, 68, 85, 102, 119, 136, 153, 170, 187, 204, 221, 238, 255},
}

func rowOf(colours ...color.Color) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(3, 5, 3+len(colours), 6))
	for x, c := range colours {
		img.Set(3+x, 5, c)
	}
	return img
}

func randomColours(r *rand.Rand, n int) (colours color.Palette) {
	for range n {
		colours = append(colours, color.RGBA{uint8(r.Uint32()), uint8(r.Uint32()), uint8(r.Uint32()), 255})
	}
	return colours
}

func grey(level uint8) color.Color { return color.RGBA{level, level, level, 255} }

func TestConvertFindsTheNearestLevel(t *testing.T) {
	for gamut, levels := range levels {
		for v := range 256 {
			away := func(level uint8) int { return max(int(level)-v, v-int(level)) }
			want := slices.MinFunc(levels, func(a, b uint8) int { return away(a) - away(b) })
			if got := gamut.Convert(grey(uint8(v))); got != grey(want) {
				t.Errorf("gamut %d: %d becomes %v, want %d", gamut, v, got, want)
			}
		}
	}
}

func TestColoursThatFitAreKept(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for try := range 100 {
		gamut := art.Gamut(try % 2)
		colours := randomColours(r, 1+r.IntN(40))
		n := len(colours)
		for i, c := range colours {
			colours[i] = gamut.Convert(c)
		}
		for range 500 { // One colour far outweighs the others.
			colours = append(colours, colours[0])
		}
		img := rowOf(colours...)
		if d := art.Moved(img, art.Choose(gamut, n, img)); d.Worst != 0 {
			t.Fatalf("try %d: %d colours moved by %v", try, n, d)
		}
	}
}

func TestChoiceIsInTheGamutAndFull(t *testing.T) {
	img := rowOf(randomColours(rand.New(rand.NewPCG(3, 4)), 2000)...)
	for gamut := range levels {
		for _, n := range []int{0, 1, 2, 16, 100} {
			palette := art.Choose(gamut, n, img)
			if len(palette) != n {
				t.Errorf("gamut %d: got %d colours, want %d", gamut, len(palette), n)
			}
			for i, c := range palette {
				if gamut.Convert(c) != c || slices.Index(palette, c) != i {
					t.Errorf("gamut %d: %v is outside it, or there twice", gamut, c)
				}
			}
		}
	}
}

// Rounding afterwards would turn the two greys that are best for these pixels into one.
func TestChoiceIsMadeInTheGamut(t *testing.T) {
	img := rowOf(grey(56), grey(56), grey(56), grey(85), grey(85), grey(85), grey(100))
	if got, want := art.Choose(art.ST, 2, img), (color.Palette{grey(73), grey(109)}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestMapAgreesWithTheStandardLibrary(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	source, palette := rowOf(append(randomColours(r, 3000), color.Black)...), randomColours(r, 16)
	b := source.Bounds()
	for _, img := range []draw.Image{image.NewNRGBA(b), image.NewRGBA(b), image.NewGray(b), image.NewPaletted(b, randomColours(r, 200))} {
		draw.Draw(img, b, source, b.Min, draw.Src)
		mapped := art.Map(img, palette)
		for x := b.Min.X; x < b.Max.X; x++ {
			if got, want := int(mapped.ColorIndexAt(x, 5)), palette.Index(img.At(x, 5)); got != want {
				t.Fatalf("%T: pixel %d has index %d, want %d", img, x, got, want)
			}
		}
	}
}

func TestClearPixels(t *testing.T) {
	img := rowOf(color.NRGBA{255, 0, 0, 127}, color.NRGBA{255, 255, 255, 128})
	palette := art.Choose(art.ST, 16, img)
	if !slices.Equal(palette, color.Palette{grey(255)}) {
		t.Fatalf("the palette is %v, want white alone", palette)
	}
	if m := art.Map(img, palette); !slices.Equal(m.Pix, []uint8{1, 0}) || m.Palette[1] != (color.NRGBA{}) {
		t.Errorf("got the pixels %v of %v", m.Pix, m.Palette)
	}
	if m := art.Map(img, color.Palette{color.Transparent, grey(0)}); !slices.Equal(m.Pix, []uint8{0, 1}) || len(m.Palette) != 2 {
		t.Errorf("with a clear entry, got the pixels %v of %v", m.Pix, m.Palette)
	}
}

func TestMoved(t *testing.T) {
	got := art.Moved(rowOf(grey(10), color.RGBA{255, 255, 225, 255}, color.Transparent), color.Palette{grey(0), grey(255)})
	// The root of (3*100 + 900) / 6 is 14.1.
	if want := (art.Drift{Pixels: 2, Squares: 1200, Worst: 30}); got != want || got.Mean() != 14 {
		t.Errorf("got %#v with the mean %d, want %#v and 14", got, got.Mean(), want)
	}
}
