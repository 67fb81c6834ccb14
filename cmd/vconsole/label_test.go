package main

import (
	"path/filepath"
	"testing"

	"github.com/vconsole/vconsole/vconsole/golden"
)

// After a change of look, VCONSOLE_UPDATE=1 writes the frames again.
func TestLabelsShowRealFrames(t *testing.T) {
	scripts, _ := filepath.Glob("../../roms/*/label/frame.play")
	if len(scripts) == 0 {
		t.Fatal("no cartridge has a label/frame.play")
	}
	for _, script := range scripts {
		golden.Scripts(t, script, cartridges()...)
	}
}
