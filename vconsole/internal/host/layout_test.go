package host

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/vconsole/internal/check"
)

func TestEveryResolutionFillsAPhoneAlike(t *testing.T) {
	for _, picture := range []image.Point{{320, 200}, {640, 200}, {640, 400}} {
		check.Equal(t, "upright", fill(picture, image.Pt(1080, 1275)), image.Rect(0, 300, 1080, 975))
		check.Equal(t, "on its side", fill(picture, image.Pt(1880, 1050)), image.Rect(100, 0, 1780, 1050))
	}
}
