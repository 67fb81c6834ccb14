package main

import (
	"image"
	"math/rand/v2"
)

const owlSpeed = 3 // pixels a frame

type game struct {
	frames int
	owl    image.Point // its middle

	dice        *rand.Rand
	stars       []image.Point
	score, best int
}

func newGame(seed uint64) *game {
	return &game{owl: image.Pt(160, 150), dice: rand.New(rand.NewPCG(seed, 0))}
}

// dropStars moves the stars on by a frame.
func (g *game) dropStars() (caught, missed bool) {
	if g.frames%60 == 0 {
		g.stars = append(g.stars, image.Pt(60+g.dice.IntN(200), -10))
	}
	reach := image.Rect(-18, -14, 18, 14).Add(g.owl)
	var falling []image.Point
	for _, star := range g.stars {
		star.Y += 1 + g.score/5
		switch {
		case star.In(reach):
			g.score, caught = g.score+1, true
		case star.Y > 190:
			g.score, missed = 0, true
		default:
			falling = append(falling, star)
		}
	}
	g.stars, g.best = falling, max(g.best, g.score)
	return caught, missed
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
