package gallery

import (
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

func TestALongPathKeepsItsFilesName(t *testing.T) {
	const path = "Artist/1989/Party/sun.pi1"
	font := gfx.BoldFont()
	for _, want := range []string{path, ".../Party/sun.pi1", ".../sun.pi1"} {
		if got := shorten(path, font, font.Width(want)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := shorten(path, font, 1); got != ".../sun.pi1" {
		t.Errorf("with no room, got %q", got)
	}
}
