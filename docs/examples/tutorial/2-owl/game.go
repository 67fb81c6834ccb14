package main

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

const owlSpeed = 3

type game struct {
	frames int
	owl    image.Point
}

func newGame() *game { return &game{owl: image.Pt(160, 150)} }

func (g *game) steer(direction int) {
	g.frames++
	g.owl.X = fixed.Clamp(g.owl.X+direction*owlSpeed, 16, 304)
}
