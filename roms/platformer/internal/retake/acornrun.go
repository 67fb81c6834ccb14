package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/route"
)

// cycle is about how many frames Acorn Run's logs and foes take to come round.
const cycle = 260

var (
	// The wood shows off the power-ups and the foes, because the clip is cut from it.
	wood = []route.Goal{
		{X: 13, Y: 6, Air: true},
		{X: 19, Y: 9, Period: cycle, Until: destroyed("beetle")},
		{X: 25, Y: 8, Air: true},
		{X: 27, Y: 8, Until: alive("cap")},
		{X: 27, Y: 6, Until: alive("hazel-cap")},
		{X: 43, Y: 9},
		{X: 47, Y: 9, Until: alive("shell")},
		{X: 45, Y: 9},
		{X: 47, Y: 9, Period: cycle, Until: alive("rolling-shell")},
		{X: 60, Y: 9},
		{X: 72, Y: 8, Until: alive("scarf")},
		{X: 72, Y: 6, Until: alive("hazel-scarf")},
		{X: 74, Y: 9},
		{X: 84, Y: 9, Period: cycle, Keys: []string{"left|right", "jump", "throw"}, Until: destroyed("hedgehog")},
		exit(116, 9),
	}
	brook = []route.Goal{
		{X: 18, Y: 9, Air: true}, {X: 24, Y: 7}, {X: 52, Y: 6}, {X: 60, Y: 7},
		{X: 72, Y: 7, Period: cycle}, exit(120, 8),
	}
	burrowToFork = []route.Goal{{X: 28, Y: 11}, {X: 52, Y: 9}, {X: 69, Y: 11}}
	burrow       = slices.Concat(burrowToFork, []route.Goal{exit(113, 11)})
	goldenDoor   = slices.Concat(burrowToFork, []route.Goal{
		{X: 72, Y: 10, Air: true}, {X: 76, Y: 4}, {X: 83, Y: 4}, {X: 97, Y: 4, Period: cycle}, exit(105, 4),
	})
	marsh = []route.Goal{
		{X: 27, Y: 8, Air: true}, {X: 42, Y: 8}, {X: 56, Y: 8, Period: cycle}, {X: 92, Y: 8}, exit(118, 8),
	}
	peaks = []route.Goal{
		{X: 14, Y: 11}, {X: 26, Y: 11, Period: cycle}, {X: 36, Y: 7, Period: cycle}, {X: 55, Y: 9},
		{X: 65, Y: 11}, {X: 77, Y: 11, Period: cycle}, {X: 84, Y: 11}, {X: 92, Y: 7, Period: cycle},
		{X: 104, Y: 8, Period: cycle}, exit(116, 11),
	}
	roost = []route.Goal{
		{X: 32, Y: 7}, {X: 55, Y: 7}, {X: 67, Y: 7, Period: cycle}, {X: 80, Y: 5}, {X: 86, Y: 9},
		fight(9), fight(6), fight(3), fight(0),
		{Period: cycle, Until: route.Cleared, Distance: toBaronOrPrize},
	}
)

func playAcornRun(long take) error {
	if err := long.win(unhurt, wood, brook); err != nil {
		return err
	}
	short := long.fork()
	if err := cmp.Or(long.win(unhurt, burrow, marsh, peaks, roost), long.finish()); err != nil {
		return err
	}
	if err := cmp.Or(short.win(unhurt, goldenDoor, peaks, roost), short.finish()); err != nil {
		return fmt.Errorf("by the golden door: %w", err)
	}
	return errors.Join(long.writeScript("win.play"), short.writeScript("win-golden-door.play"), long.writeClip(850))
}

func unhurt(g *route.Goal) { g.Stride, g.Avoid = 6, hurt }

func alive(name string) func(*engine.Session) bool {
	return func(s *engine.Session) bool { return find(s.World, name) != nil }
}

func destroyed(name string) func(*engine.Session) bool {
	return func(s *engine.Session) bool {
		return slices.ContainsFunc(s.Game.Types[1:], func(t *engine.Type) bool {
			return t.Name == name && s.World.Destroyed[t.ID] > 0
		})
	}
}

// fight is the goal of bringing the baron down to some health.
func fight(health int) route.Goal {
	return route.Goal{Period: 200, Distance: toBaronOrPrize, Until: func(s *engine.Session) bool {
		baron := find(s.World, "baron")
		return baron == nil || baron.Health <= health
	}}
}

// toBaronOrPrize leads to just above the baron, and once he is beaten to the great acorn.
func toBaronOrPrize(w *engine.World) int {
	const above = 20 // pixels
	hazel := w.Player(0).Pos.Pixels()
	if baron := find(w, "baron"); baron != nil {
		d := baron.Pos.Pixels().Sub(hazel)
		return fixed.Abs(d.X) + fixed.Abs(d.Y-above)
	}
	if prize := find(w, "great-acorn"); prize != nil {
		return fixed.Abs(prize.Pos.Pixels().X - hazel.X)
	}
	return 0
}
