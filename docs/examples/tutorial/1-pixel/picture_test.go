package main

import (
	"testing"

	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

func TestTheTutorialsPicture(t *testing.T) {
	rig := golden.Boot(t, Cartridge{}, vconsole.Options{})
	rig.Run(1)
	rig.ExpectPicture("testdata/frame.png")
}
