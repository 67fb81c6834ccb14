package jukebox_test

import (
	"testing"

	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/roms/demo"
	"github.com/vconsole/vconsole/roms/jukebox"
	"github.com/vconsole/vconsole/roms/platformer"
	"github.com/vconsole/vconsole/roms/snizard"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func TestGoldenScripts(t *testing.T) {
	golden.Scripts(t, "testdata", jukebox.New(jukebox.Showpiece{}, academia.Cartridge{}, demo.Cartridge{}, platformer.New(nil), snizard.Cartridge{}))
}
