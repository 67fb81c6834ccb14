package capture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"github.com/vconsole/vconsole/vconsole/capture"
)

func TestPNGIsIndexedWhereTheColoursAllow(t *testing.T) {
	for colours, wantIndexed := range map[int]bool{1: true, 2: true, 16: true, 256: true, 257: false, 512: false} {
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
