package main

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// check replays a game's stored scripts, reports their lengths, and returns all that they fail to show.
func (g *game) check(report io.Writer) error {
	var faults []error
	var takes []*take
	total := 0
	for _, p := range g.plans {
		t, err := p.stored()
		if err != nil {
			faults = append(faults, err)
			continue
		}
		takes = append(takes, t)
		faults = append(faults, t.faults()...)
		if !p.isAside {
			total += t.played
			fmt.Fprintf(report, "%s: %.1f s, %d%% idle\n", p.name, float64(t.played)/engine.Second, 100*t.idle/max(t.played, 1))
		}
	}
	fmt.Fprintf(report, "%s: the main routes last %d s\n", g.name, total/engine.Second)
	if total < g.minimum*engine.Second {
		faults = append(faults, fmt.Errorf("the main routes last %d s, and should last %d", total/engine.Second, g.minimum))
	}
	for _, name := range g.exceptions {
		if g.plan(name) == nil {
			faults = append(faults, fmt.Errorf("the exception %q is no route", name))
		}
	}
	return errors.Join(slices.Concat(faults, g.missedWins(takes), g.missedItems(takes))...)
}

func (t *take) faults() (faults []error) {
	leadsOn := slices.ContainsFunc(t.game.plans, func(p *plan) bool { return p.after == t.name })
	if len(t.wins)+len(t.collected)+len(t.expectations) == 0 && !leadsOn && t.name != clipName {
		faults = append(faults, fmt.Errorf("%s: it wins, collects and expects nothing", t.name))
	}
	if t.isAside {
		return faults
	}
	return append(append(faults, t.playLate(t.lateness()...)), t.ambushes()...)
}

// missedWins also finds a win that two main routes count towards the length.
func (g *game) missedWins(takes []*take) (faults []error) {
	visited, won, counted := map[int]bool{}, map[win]bool{}, map[win]string{}
	for _, t := range takes {
		maps.Copy(visited, t.visited)
		for _, w := range t.wins {
			won[w] = true
			if t.isAside {
				continue
			}
			if counted[w] != "" {
				faults = append(faults, fmt.Errorf("%s and %s have the same win; mark one as aside", counted[w], t.name))
			}
			counted[w] = t.name
		}
	}
	for i, l := range g.Levels {
		if g.whole && !visited[i] {
			faults = append(faults, fmt.Errorf("no route plays the level %q", l.Name))
		}
		for j, ending := range l.Endings {
			if g.whole && ending.Wins && !won[win{i, j}] {
				faults = append(faults, fmt.Errorf("no route gets ending %d of the level %q", j+1, l.Name))
			}
		}
	}
	return faults
}

func (g *game) missedItems(takes []*take) (faults []error) {
	for level := range g.Levels {
		s := engine.NewSession(g.Game, 1)
		s.Begin(level)
		for _, i := range itemsIn(s.World, g.collectables) {
			if !slices.ContainsFunc(takes, func(t *take) bool { return slices.Contains(t.collected, i) }) {
				faults = append(faults, fmt.Errorf("no route collects %v", i))
			}
		}
	}
	return faults
}
