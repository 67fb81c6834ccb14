package academia_test

import (
	"testing"

	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func TestGoldenScripts(t *testing.T) { golden.Scripts(t, "testdata", academia.Cartridge{}) }
