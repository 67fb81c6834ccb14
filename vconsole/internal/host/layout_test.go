package host

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

func TestEveryResolutionFillsAPhoneAlike(t *testing.T) {
	for _, picture := range []image.Point{{320, 200}, {640, 200}, {640, 400}} {
		check.Equal(t, "upright", fill(picture, image.Pt(1080, 1275)), image.Rect(0, 300, 1080, 975))
		check.Equal(t, "on its side", fill(picture, image.Pt(1880, 1050)), image.Rect(100, 0, 1780, 1050))
	}
}

func TestOnlyAPictureWithItsBorderGetsAFraction(t *testing.T) {
	plain, bordered := image.Rect(0, 0, 320, 200), image.Rect(0, 0, 416, 276)
	shown := func(picture, screen image.Rectangle, window image.Point) image.Point {
		return placementFor(picture, screen)(picture.Size(), window).Size()
	}
	check.Equal(t, "no border", shown(plain, plain, image.Pt(1200, 790)), image.Pt(960, 600))
	screen := plain.Add(image.Pt(48, 29))
	check.Equal(t, "in the menu's window", shown(bordered, screen, image.Pt(1280, 800)), image.Pt(1205, 800))
	check.Equal(t, "in its own", shown(bordered, screen, image.Pt(1248, 828)), image.Pt(1248, 828))
}

func TestAChosenScaleStaysOnTheMonitor(t *testing.T) {
	monitor := image.Pt(1920, 1080)
	check.Equal(t, "colour", firstWindowSize(image.Pt(320, 200), 3, monitor), image.Pt(960, 600))
	check.Equal(t, "mono", firstWindowSize(image.Pt(640, 400), 3, monitor), image.Pt(1280, 800))
}
