package capture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"testing"

	"github.com/vconsole/vconsole/vconsole/capture"
)

func TestPNGIsIndexedWhereTheColoursAllow(t *testing.T) {
	for colours, wantIndexed := range map[int]bool{1: true, 2: true, 3: true, 4: true, 5: true, 16: true, 17: true, 256: true, 257: false, 512: false} {
		picture := image.NewRGBA(image.Rect(0, 0, 32, 16))
		for i := range 512 {
			n := i % colours
			picture.SetRGBA(i%32, i/32, color.RGBA{uint8(n & 7 * 36), uint8(n >> 3 & 7 * 36), uint8(n >> 6 * 36), 255})
		}
		var file bytes.Buffer
		if err := capture.WritePNG(&file, capture.Snapshot(picture, 3)); err != nil {
			t.Fatal(err)
		}
		got, err := png.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		if _, indexed := got.(*image.Paletted); indexed != wantIndexed || got.Bounds().Size() != image.Pt(96, 48) {
			t.Errorf("%d colours gave a %T of %v", colours, got, got.Bounds())
		}
		for i := range 96 * 48 {
			if x, y := i%96, i/96; color.RGBAModel.Convert(got.At(x, y)) != picture.At(x/3, y/3) {
				t.Fatalf("%d colours: pixel %d,%d is wrong", colours, x, y)
			}
		}
	}
}

func TestPNGKeepsThePixelsOfPatternsAtAnyWidth(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		// A pattern with a few flaws has groups of pixels that repeat, and others that nearly do.
		picture := image.NewRGBA(image.Rect(0, 0, 4+4*rng.IntN(12), 1+rng.IntN(9)))
		colours, period, alpha := 1+rng.IntN(18), 1<<rng.IntN(5), []uint8{255, 255, 255, 0}[rng.IntN(4)]
		for i := range len(picture.Pix) / 4 {
			n := i % period % colours
			if rng.IntN(40) == 0 {
				n = rng.IntN(colours)
			}
			pixel := []uint8{uint8(n & 7 * 36), uint8(n >> 3 * 36), 0, 255}
			if n == 0 {
				pixel[3] = alpha
			}
			copy(picture.Pix[4*i:], pixel)
		}
		var file bytes.Buffer
		if err := capture.WritePNG(&file, capture.Snapshot(picture, 1)); err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(&file)
		if err != nil {
			t.Fatal(err)
		}
		got := image.NewRGBA(decoded.Bounds())
		draw.Draw(got, got.Rect, decoded, image.Point{}, draw.Src)
		if got.Rect != picture.Rect || !bytes.Equal(got.Pix, picture.Pix) {
			t.Fatalf("a picture of %v with %d colours came back changed", picture.Rect, colours)
		}
	}
}
