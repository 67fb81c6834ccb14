package main

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

const gravity, flapSpeed = fixed.One / 5, 3 * fixed.One
const spacing, reach, treetops = 40, 18 * fixed.One, 185 * fixed.One

type kind int

const owl, hurtOwl, star, spark, storm kind = 0, 1, 2, 3, 4

type thing struct {
	kind   kind
	middle fixed.Vec
}

type game struct {
	dice            fixed.Rand
	owl             thing
	things          []thing
	flying          bool
	fall            fixed.Num
	distance, score int
}

func newGame(seed uint64) *game {
	return &game{dice: fixed.NewRand(seed, 0), owl: thing{owl, fixed.Pt(64, 104)}}
}

// update plays one frame, and returns the name of an effect to sound, or "".
func (g *game) update(flap bool) (effect string) {
	if flap && g.owl.kind == owl {
		g.flying, g.fall, effect = true, -flapSpeed, "flap"
	}
	speed := 2 + g.score/10
	g.distance += speed
	if !g.flying {
		return effect
	}
	if g.distance%spacing < speed {
		next := []kind{star, star, storm}[g.dice.IntN(3)]
		g.things = append(g.things, thing{next, fixed.Pt(340, g.dice.Between(8, 167))})
	}
	g.things = slices.DeleteFunc(g.things, func(t thing) bool { return t.middle.X < -reach })
	g.fall += gravity
	g.owl.middle.Y = max(g.owl.middle.Y+g.fall, 0)

	crashed := g.owl.middle.Y > treetops
	for i, t := range g.things {
		g.things[i].middle.X -= fixed.Int(speed)
		touched := t.middle.Sub(g.owl.middle).Length() < reach
		if touched && t.kind == star && g.owl.kind == owl {
			g.things[i].kind, g.score, effect = spark, g.score+1, "star"
		}
		crashed = crashed || touched && t.kind == storm
	}
	if crashed && g.owl.kind == owl {
		g.owl.kind, g.fall, effect = hurtOwl, -flapSpeed, "crash"
	}
	return effect
}
