package capture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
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

func TestWAVBytes(t *testing.T) {
	for _, tt := range []struct {
		format capture.WAVFormat
		want   string
	}{
		{capture.WAVFormat{SampleRate: 8000, Samples: 4},
			"RIFF\x2C\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1F\x00\x00\x80\x3E\x00\x00\x02\x00\x10\x00" +
				"data\x08\x00\x00\x00\x00\x40\x00\x80\xFF\x7F\xFF\xFF"},
		{capture.WAVFormat{SampleRate: 8000, Samples: 1, Float: true, Title: "Hi", Author: "A"},
			"RIFF\x58\x00\x00\x00WAVEfmt \x12\x00\x00\x00\x03\x00\x01\x00\x40\x1F\x00\x00\x00\x7D\x00\x00\x04\x00\x20\x00\x00\x00" +
				"fact\x04\x00\x00\x00\x01\x00\x00\x00LIST\x1A\x00\x00\x00INFOINAM\x03\x00\x00\x00Hi\x00\x00IART\x02\x00\x00\x00A\x00" +
				"data\x04\x00\x00\x00\x00\x00\x00\x3F"},
	} {
		var file bytes.Buffer
		w, err := capture.NewWAVWriter(&file, tt.format)
		if err != nil || w.Close() == nil {
			t.Fatalf("NewWAVWriter gave %v, or a short file closed", err)
		}
		if err := w.Write([]float32{0.5, -1, 1, -0.6 / 32768, 0.25}); err != nil || w.Close() != nil {
			t.Fatal(err)
		}
		if file.String() != tt.want {
			t.Errorf("got  %q\nwant %q", file.String(), tt.want)
		}
	}
}

func TestWAVPast4GiBIsRefused(t *testing.T) {
	if _, err := capture.NewWAVWriter(io.Discard, capture.WAVFormat{SampleRate: 44100, Samples: 1 << 31}); err == nil {
		t.Error("no error")
	}
}
