package gfx_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/check"
)

func TestOverlapMatchesPixelByPixel(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	specks := func() (*gfx.Sprite, image.Point, map[image.Point]bool) {
		at, pixels := image.Pt(rng.IntN(30)-15, rng.IntN(6)-3), map[image.Point]bool{}
		return gfx.NewSprite(1+rng.IntN(50), 1+rng.IntN(8), func(x, y int) (gfx.Ink, bool) {
			opaque := rng.IntN(8) == 0
			if opaque {
				pixels[at.Add(image.Pt(x, y))] = true
			}
			return gfx.Ink(rng.IntN(16)), opaque
		}), at, pixels
	}
	hits := 0
	for round := range 2000 {
		a, atA, pixelsA := specks()
		b, atB, pixelsB := specks()
		var box image.Rectangle
		touch := false
		for p := range pixelsA {
			box, touch = box.Union(gfx.Box(p.X, p.Y, 1, 1)), touch || pixelsB[p]
		}
		if !a.Box(atA).Eq(box) || a.Touches(atA, b, atB) != touch {
			t.Fatalf("round %d: want the box %v and a touch: %v", round, box, touch)
		}
		if touch {
			hits++
		}
	}
	check.Equal(t, "both answers came often", hits > 200 && hits < 1800, true)
}

func TestShiftMatchesPixelByPixel(t *testing.T) {
	const width, height = 64, 8
	rng := rand.New(rand.NewPCG(5, 6))
	for round := range 600 {
		b := gfx.NewBitmap(width, height, 1<<(round%3))
		before := map[image.Point]gfx.Ink{}
		for i := range width * height {
			b.Set(i%width, i/width, gfx.Ink(rng.IntN(16)))
			before[image.Pt(i%width, i/width)] = b.At(i%width, i/width)
		}
		clipped := b.Clip(image.Rect(rng.IntN(30)-10, rng.IntN(4)-2, 40+rng.IntN(40), 5+rng.IntN(6)))
		by := image.Pt(rng.IntN(71)-35, rng.IntN(5)-2)
		clipped.Shift(by)
		for p, want := range before {
			if from := p.Sub(by); p.In(clipped.Bounds()) && from.In(clipped.Bounds()) {
				want = before[from]
			}
			if got := b.At(p.X, p.Y); got != want {
				t.Fatalf("round %d: after a shift by %v, %v is %d, want %d", round, by, p, got, want)
			}
		}
	}
}

func TestDisc(t *testing.T) {
	b := gfx.NewBitmap(16, 5, 1)
	b.Disc(image.Pt(2, 2), 2, 1)
	check.Equal(t, "the pixels", rows(b, 6, 5), "011100 111110 111110 111110 011100")
}

func ExampleShake() {
	var shake gfx.Shake
	shake.Start(3, 3)
	screen := gfx.NewBitmap(16, 16, 1)
	for range 4 {
		screen.Clear(0)
		screen.Fill(gfx.Box(6, 4, 1, 8), 1)
		shake.Apply(screen)
		for x := range 12 {
			fmt.Print(screen.At(x, 8))
		}
		fmt.Println()
	}
	// Output:
	// 000000000100
	// 000010000000
	// 000000010000
	// 000000100000
}

func ExampleSprite_Touches() {
	hook := gfx.Must(gfx.ParseSprite("111 1.. 1.."))
	dot := gfx.Must(gfx.ParseSprite("1"))
	corner, inside := image.Pt(0, 0), image.Pt(2, 2)
	fmt.Println("by box:", hook.Box(corner).Overlaps(dot.Box(inside)))
	fmt.Println("by pixel:", hook.Touches(corner, dot, inside))
	// Output:
	// by box: true
	// by pixel: false
}

func ExamplePalette_Faded() {
	palette := gfx.Palette{0x246, 0x600}
	for step := range 3 {
		fmt.Printf("%03X\n", palette.Faded(0x000, step, 2)) // A game calls Show on it.
	}
	// Output:
	// [246 600]
	// [123 300]
	// [000 000]
}

func TestDrawCentredAndRepeated(t *testing.T) {
	b := gfx.NewBitmap(16, 3, 2)
	b.DrawRepeated(gfx.Must(gfx.ParseSprite("12.")), -100, 1)
	b.DrawCentred(gfx.Must(gfx.ParseSprite("333")), image.Pt(4, 2))
	check.Equal(t, "the pixels", rows(b, 8, 3), "00000000 20120120 00033300")
}
