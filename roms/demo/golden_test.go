package demo_test

import (
	"testing"

	"github.com/vconsole/vconsole/roms/demo"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func TestGoldenScripts(t *testing.T) { golden.Scripts(t, "testdata", demo.Cartridge{}) }
