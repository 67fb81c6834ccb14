package capture_test

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"math"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/shifter"
	"github.com/vconsole/vconsole/vconsole/capture"
)

func makeGIF(t *testing.T, frames int, cycles int64, picture func(frame int) *image.RGBA) *gif.GIF {
	t.Helper()
	var file bytes.Buffer
	g := capture.NewGIF(&file, 1)
	for frame := range frames {
		g.Add(picture(frame), cycles)
	}
	if err := g.Close(); err != nil {
		t.Fatal(err)
	}
	clip, err := gif.DecodeAll(&file)
	if err != nil || clip.LoopCount != 0 && len(clip.Image) > 1 {
		t.Fatalf("%v, or the clip does not loop", err)
	}
	return clip
}

// dot is a pattern with one pixel whose place tells the frame.
func dot(frame int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, 64, 32))
	for i := range 64 * 32 {
		picture.SetRGBA(i%64, i/64, shifter.RGBA(uint16(i*i%5)*0x111))
	}
	picture.SetRGBA(frame%64, frame/64, shifter.RGBA(0x700))
	return picture
}

func TestGIFShowsEachMomentForItsTime(t *testing.T) {
	for _, cycles := range []int64{160256, 133604, 112224} {
		for _, frames := range []int{1, 2, 3, 50, 101, 1500} {
			clip, frameTime := makeGIF(t, frames, cycles, dot), 100*float64(cycles)/cartridge.ClockHz
			screen, now := image.NewRGBA(dot(0).Rect), 0
			for i, part := range clip.Image {
				draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Over)
				if want := min(int(float64(now+1)/frameTime), frames-1); !bytes.Equal(screen.Pix, dot(want).Pix) {
					t.Fatalf("%d frames of %d cycles: picture %d is not frame %d", frames, cycles, i, want)
				}
				now += clip.Delay[i]
				if i > 0 && part.Rect.Dy() > 2 {
					t.Errorf("picture %d covers %v, for two pixels", i, part.Rect)
				}
			}
			if want := float64(frames) * frameTime; math.Abs(float64(now)-want) > 1 || slices.Min(clip.Delay) < 2 {
				t.Errorf("%d frames of %d cycles last %d hundredths, want %.1f; the least delay is %d", frames, cycles, now, want, slices.Min(clip.Delay))
			}
		}
	}
}

func TestGIFOfAStillIsOnePictureForEachLongestDelay(t *testing.T) {
	still := dot(0)
	if clip := makeGIF(t, 700, cartridge.ClockHz, func(int) *image.RGBA { return still }); !slices.Equal(clip.Delay, []int{65500, 4500}) {
		t.Errorf("the delays are %v", clip.Delay)
	}
}

func TestGIFWithAllColoursAndAChangeOfSize(t *testing.T) {
	clip := makeGIF(t, 2, 160256, func(frame int) *image.RGBA {
		picture := image.NewRGBA(image.Rect(0, 0, 32<<frame, 16))
		for i := range len(picture.Pix) / 4 {
			n := uint16(i>>frame) * uint16(1-frame)
			picture.SetRGBA(i%picture.Rect.Dx(), i/picture.Rect.Dx(), shifter.RGBA(n&7|n>>3&7<<4|n>>6<<8))
		}
		return picture
	})
	if c := clip.Config; c.Width != 32 || len(clip.Image[0].Palette) != 256 || !clip.Image[1].Rect.In(clip.Image[0].Rect) {
		t.Errorf("the clip is %+v", c)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("full") }

func TestGIFReportsAFullDisk(t *testing.T) {
	g := capture.NewGIF(fullDisk{}, 1)
	var err error
	for frame := range 50 {
		err = g.Add(dot(frame), 160256)
	}
	if err == nil || g.Close() == nil {
		t.Error("no error")
	}
}

func TestGIFKeepsTheSTEsColoursApartFromTheSTs(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 32, 1))
	for n := range uint16(16) {
		picture.SetRGBA(int(n), 0, shifter.STERGBA(n*0x101))
		picture.SetRGBA(16+int(n), 0, shifter.RGBA(n*0x101))
	}
	clip := makeGIF(t, 1, 160256, func(int) *image.RGBA { return picture })
	for x := range 32 {
		if got, want := clip.Image[0].At(x, 0), picture.At(x, 0); got != want {
			t.Errorf("pixel %d is %v, want %v", x, got, want)
		}
	}
}
