package main

import "image"

const owlSpeed = 3 // pixels a frame

type game struct {
	frames int
	owl    image.Point // its middle
}

func newGame() *game {
	return &game{owl: image.Pt(160, 150)}
}

func (g *game) steer(left, right bool) {
	g.frames++
	if left {
		g.owl.X = max(g.owl.X-owlSpeed, 16)
	}
	if right {
		g.owl.X = min(g.owl.X+owlSpeed, 304)
	}
}
