package gfx_test

import (
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

func TestAParagraphIsFlushLeftAndStaysInItsBox(t *testing.T) {
	font, got, want := gfx.BoldFont(), gfx.NewBitmap(64, 48, 1), gfx.NewBitmap(64, 48, 1)
	got.Paragraph(font, gfx.Box(3, 2, 48, 2*font.Height()), 1, "one by two three")
	want.Text(font, 3, 2, 1, "one by")
	want.Text(font, 3, 2+font.Height(), 1, "two")
	for i := range 64 * 48 {
		if x, y := i%64, i/64; got.At(x, y) != want.At(x, y) {
			t.Fatalf("the pixel at %d,%d is %d", x, y, got.At(x, y))
		}
	}
}
