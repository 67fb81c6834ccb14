package host

import (
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

func TestEachCommandFitsItsButtonOnAPhone(t *testing.T) {
	const buttonWidth = 154 // There are two columns in 320 pixels, less their margins.
	for _, c := range panelCommands {
		if width := gfx.SlimFont().Width(c.what); width > buttonWidth {
			t.Errorf("%q is %d pixels wide", c.what, width)
		}
	}
}
