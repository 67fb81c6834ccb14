package main

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

const owlSpeed = 3

type game struct {
	frames int
	owl    image.Point

	dice        fixed.Rand
	stars       []image.Point
	score, best int
}

func newGame(seed uint64) *game { return &game{owl: image.Pt(160, 150), dice: fixed.NewRand(seed, 0)} }

// dropStars moves the stars on by a frame. It returns "catch", "miss" or "".
func (g *game) dropStars() (event string) {
	if g.frames%60 == 0 {
		g.stars = append(g.stars, image.Pt(g.dice.Between(60, 259), -10))
	}
	reach := image.Rect(-18, -14, 18, 14).Add(g.owl)
	var falling []image.Point
	for _, star := range g.stars {
		star.Y += 1 + g.score/5
		switch {
		case star.In(reach):
			g.score, event = g.score+1, "catch"
		case star.Y > 190:
			g.score, event = 0, "miss"
		default:
			falling = append(falling, star)
		}
	}
	g.stars, g.best = falling, max(g.best, g.score)
	return event
}

func (g *game) steer(direction int) {
	g.frames++
	g.owl.X = fixed.Clamp(g.owl.X+direction*owlSpeed, 16, 304)
}
