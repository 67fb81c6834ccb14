package gallery_test

import (
	"testing"

	"github.com/vconsole/vconsole/roms/gallery"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func TestGoldenScripts(t *testing.T) { golden.Scripts(t, "testdata", gallery.Cartridge{}) }
