package main

import (
	"errors"

	"github.com/vconsole/vconsole/roms/internal/route"
)

var flipsideLevels = [][]route.Goal{
	{ // Needle Drop
		{X: 6, Y: 9}, {X: 9, Y: 2}, {X: 16, Y: 9}, {X: 29, Y: 8, Air: true},
		{X: 38, Y: 9}, {X: 48, Y: 3, Air: true}, {X: 51, Y: 9}, exit(57, 9),
	},
	{ // Surface Noise
		{X: 11, Y: 6, Air: true}, {X: 21, Y: 7}, {X: 29, Y: 3, Air: true},
		{X: 41, Y: 9}, {X: 49, Y: 2}, {X: 54, Y: 9}, exit(57, 9),
	},
	{ // Tape Loop
		{X: 12, Y: 5, Air: true}, {X: 18, Y: 8}, {X: 24, Y: 8}, {X: 29, Y: 5, Air: true},
		{X: 29, Y: 3}, {X: 41, Y: 8}, {X: 54, Y: 8}, exit(57, 8),
	},
	{ // High Strung
		{X: 16, Y: 8}, {X: 22, Y: 8}, {X: 30, Y: 2}, {X: 32, Y: 6, Air: true},
		{X: 41, Y: 8}, {X: 49, Y: 6, Air: true}, exit(57, 8),
	},
	{ // Deep Cut
		{X: 10, Y: 20}, {X: 1, Y: 17, Air: true}, {X: 10, Y: 20}, {X: 34, Y: 20},
		{X: 28, Y: 14, Air: true}, {X: 25, Y: 9, Air: true}, {X: 32, Y: 2}, exit(37, 4),
	},
	{ // Run-Out Groove
		{X: 13, Y: 6, Air: true}, {X: 21, Y: 8}, {X: 29, Y: 4}, {X: 41, Y: 8}, {X: 49, Y: 3},
		{X: 50, Y: 5, Air: true}, {X: 50, Y: 7}, {X: 61, Y: 8}, {X: 72, Y: 8}, exit(77, 8),
	},
}

func playFlipside(k take) error {
	flipping := func(g *route.Goal) {
		g.Keys = []string{"left|right", "flip"}
		g.Stride, g.Period, g.Budget = 8, 320, 12_000
	}
	for _, goals := range flipsideLevels {
		k.Wait(20)
		if err := k.win(flipping, goals); err != nil {
			return err
		}
	}
	if err := k.finish(); err != nil {
		return err
	}
	return errors.Join(k.writeScript("win.play"), k.writeClip(750))
}
