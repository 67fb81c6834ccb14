package main

import (
	"image"
	"math/rand/v2"
	"slices"
)

const (
	gravity, flapSpeed = 1, 16 // in fifths of a pixel a frame
	spacing            = 40    // pixels from one thing to the next
	treetops           = 185
)

type kind int

const owl, hurtOwl, star, spark, storm kind = 0, 1, 2, 3, 4

type thing struct {
	kind kind
	at   image.Point // its middle
}

type game struct {
	dice                        *rand.Rand
	owl                         thing
	things                      []thing
	flying                      bool
	fall, distance, score, best int
}

var perched = thing{owl, image.Pt(64, 104)}

func newGame(seed uint64) *game { return &game{dice: rand.New(rand.NewPCG(seed, 0)), owl: perched} }

// update plays one frame, and returns the name of an effect to sound, or "".
func (g *game) update(flap bool) (effect string) {
	if flap && !g.flying {
		g.flying, g.score = true, 0
	}
	if flap && g.owl.kind == owl {
		g.fall, effect = -flapSpeed, "flap"
	}
	speed := 2 + g.score/10
	if g.distance += speed; !g.flying {
		return effect
	}
	if g.distance%spacing < speed {
		next := []kind{star, star, storm}[g.dice.IntN(3)]
		g.things = append(g.things, thing{next, image.Pt(340, 8+g.dice.IntN(160))})
	}
	g.things = slices.DeleteFunc(g.things, func(t thing) bool { return t.at.X < -20 })
	g.fall += gravity
	g.owl.at.Y = max(g.owl.at.Y+g.fall/5, 0)

	crashed, reach := g.owl.at.Y > treetops, image.Rect(-17, -15, 17, 15).Add(g.owl.at)
	for i, t := range g.things {
		g.things[i].at.X -= speed
		if t.kind == star && t.at.In(reach) && g.owl.kind == owl {
			g.things[i].kind, g.score, effect = spark, g.score+1, "star"
		}
		crashed = crashed || t.kind == storm && t.at.In(reach)
	}
	if crashed && g.owl.kind == owl {
		g.owl.kind, g.fall, effect = hurtOwl, -flapSpeed, "crash"
	}
	if g.owl.at.Y > 2*treetops { // it has tumbled far out of sight
		g.owl, g.things, g.flying, g.best = perched, nil, false, max(g.best, g.score)
	}
	return effect
}
