package campaigntest

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// marksCanBeReached plays detours from the stored win, until one takes each mark and lands alive.
func marksCanBeReached(a attempt, keys []rules.Keys) error {
	const every = 12 // This counts frames.
	layout := slices.Concat(a.layout(), a.ways()[0].aids)
	if err := a.build(solution{layout: layout}); err != nil {
		return err
	}
	var moments []moment
	run := a.start(layout)
	for frame, held := range keys {
		if frame%every == 0 {
			moments = append(moments, momentOf(run.Clone()))
		}
		run.Step(rules.Controls{Held: held})
	}
	if !won(run) {
		return fmt.Errorf("the aids spoil the win: %s", describe(run))
	}
	slices.Reverse(moments) // Of two that are as near, the later has fewer rivals about.
	var errs []error
	for _, mark := range a.level.Marks {
		if cell := (engine.Vec{mark.X, mark.Y}); hasMark(run, cell) && !detourTakes(cell, slices.Clone(moments)) {
			errs = append(errs, fmt.Errorf("no way was found to the mark at %d,%d; move it, or add an aid", mark.X, mark.Y))
		}
	}
	return errors.Join(errs...)
}

// A moment is a run that a detour can start from, and the player's tile.
type moment struct {
	run *rules.Run
	at  engine.Vec
}

func momentOf(run *rules.Run) moment { return moment{run, run.World().Cell(run.World().Player(0))} }

// quickHand returns a hand that plays a copy of a run.
func quickHand(run *rules.Run) *hand { return &hand{run: run.Clone(), lag: func() int { return 1 }} }

func hasMark(run *rules.Run, cell engine.Vec) bool {
	w := run.World()
	return slices.ContainsFunc(w.Entities, func(e engine.Entity) bool { return w.TypeOf(&e).Name == "mark" && w.Cell(&e) == cell })
}

// detours are what a player may try next. Each ends with letting go until the wizard is steady.
var detours = func() [][]feint {
	all := [][]feint{{{rules.Jump, 20}}, {{rules.Up, 32}}, {{0, 30}}}
	for _, way := range [...]rules.Keys{rules.Left, rules.Right} {
		all = append(all,
			[]feint{{way, 11}},
			[]feint{{way | rules.Jump, 20}},
			[]feint{{way | rules.Jump, 40}},
			[]feint{{way, 2}, {rules.Act, 2}, {0, 16}},
			[]feint{{way | rules.Jump, 16}, {way | rules.Jump | rules.Act, 24}},
		)
	}
	return all
}()

// detourTakes tries every detour from the moment that is nearest to a mark, and then again with
// the moments that those lead to. A tile counts as further off each time that it has been tried.
func detourTakes(mark engine.Vec, moments []moment) bool {
	const rounds, staleness = 300, 6
	tried := map[engine.Vec]int{}
	remoteness := func(m moment) int {
		return fixed.Abs(m.at[engine.X]-mark[engine.X]) + fixed.Abs(m.at[engine.Y]-mark[engine.Y]) + staleness*tried[m.at]
	}
	for round := 0; round < rounds && len(moments) > 0; round++ {
		from := slices.MinFunc(moments, func(a, b moment) int { return remoteness(a) - remoteness(b) })
		moments = slices.DeleteFunc(moments, func(m moment) bool { return m == from })
		tried[from.at]++
		charged := sync.OnceValue(func() *rules.Run {
			h := quickHand(from.run)
			awaitCharge(h)
			return h.run
		})
		for _, detour := range detours {
			start := from.run
			if slices.ContainsFunc(detour, func(f feint) bool { return f.keys&rules.Act != 0 }) {
				if start.Setup().Level.Lend == "" {
					continue // The player may have brought any wizard.
				}
				start = charged()
			}
			h := quickHand(start)
			for _, f := range detour {
				h.hold(f.keys, f.frames)
			}
			h.until(0, func() bool { return h.landed() || h.body().Hanging() })
			if h.run.Over() && !won(h.run) {
				continue
			}
			if !hasMark(h.run, mark) {
				return true
			}
			moments = append(moments, momentOf(h.run))
		}
	}
	return false
}
