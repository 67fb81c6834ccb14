package main

import (
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func TestTheTutorialsPicture(t *testing.T) {
	rig := golden.Boot(t, Cartridge{}, vconsole.Options{})
	rig.Hold(input.KeyLeft, 18)
	rig.ExpectPicture("testdata/frame.png")
}
