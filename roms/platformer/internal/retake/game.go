package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/expr"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
	"github.com/vconsole/vconsole/roms/internal/route"
)

// A game is a built-in game, with its routes and what they are to prove.
type game struct {
	*engine.Game
	root, name string
	plans      []*plan

	// These come from proofFile.
	whole        bool // Every level and every win must have a route.
	minimum      int  // The main routes last at least this many seconds.
	collectables engine.Selector
	exceptions   []string // These routes need not survive late presses.
	settings     []line   // Every route starts with these.
}

const proofFile = "proof.txt"

func gamesIn(root string) (names []string) {
	files, _ := filepath.Glob(filepath.Join(root, "games", "*", load.FileName))
	for _, file := range files {
		names = append(names, filepath.Base(filepath.Dir(file)))
	}
	return names
}

func openGame(root, name string) (*game, error) {
	loaded, err := load.Game(os.DirFS(filepath.Join(root, "games")), name)
	if err != nil {
		return nil, err
	}
	g := &game{Game: loaded, root: root, name: name}
	if err := g.readProof(); err != nil {
		return nil, err
	}
	files, _ := filepath.Glob(g.path("*.route"))
	for _, file := range files {
		p, err := g.readPlan(file)
		if err != nil {
			return nil, err
		}
		g.plans = append(g.plans, p)
	}
	slices.SortStableFunc(g.plans, func(a, b *plan) int { return slices.Compare(a.order(), b.order()) })
	return g, nil
}

func (g *game) path(file string) string { return filepath.Join(g.root, "testdata", g.name, file) }

func (g *game) readProof() error {
	lines, err := readLines(g.path(proofFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, l := range lines {
		switch l.verb {
		case "whole":
			g.whole = true
		case "minimum":
			g.minimum, err = strconv.Atoi(l.rest)
		case "collectables":
			g.collectables, err = g.kinds(l.rest)
		case "exception":
			name, reason, _ := strings.Cut(l.rest, " ")
			g.exceptions = append(g.exceptions, name)
			if reason == "" {
				err = errors.New("give the route's name, and then the reason")
			}
		default:
			g.settings = append(g.settings, l)
		}
		if err != nil {
			return l.blame(err)
		}
	}
	return err
}

func (g *game) plan(name string) *plan {
	if i := slices.IndexFunc(g.plans, func(p *plan) bool { return p.name == name }); i >= 0 {
		return g.plans[i]
	}
	return nil
}

// plansNamed returns all if there are no names.
func (g *game) plansNamed(names []string) (plans []*plan, err error) {
	for _, name := range names {
		if g.plan(name) == nil {
			return nil, fmt.Errorf("there is no %s", g.path(name+".route"))
		}
		plans = append(plans, g.plan(name))
	}
	if plans == nil {
		return g.plans, nil
	}
	return plans, nil
}

// kindsOf selects the types that some names or tags mean.
func kindsOf(g *engine.Game, words string) engine.Selector {
	kinds := make(engine.Selector, len(g.Types))
	for _, t := range g.Types[1:] {
		kinds[t.ID] = slices.ContainsFunc(strings.Fields(words), t.Is)
	}
	return kinds
}

func (g *game) kinds(words string) (engine.Selector, error) {
	for word := range strings.FieldsSeq(words) {
		if !slices.Contains(kindsOf(g.Game, word), true) {
			return nil, fmt.Errorf("the game has no entity or tag %q", word)
		}
	}
	return kindsOf(g.Game, words), nil
}

// A condition is about a session. Its "me" is the first player, unless another is being steered.
type condition func(s *engine.Session, player int) bool

func (g *game) condition(text string) (condition, error) {
	if text == "won" {
		return func(s *engine.Session, _ int) bool { return route.Cleared(s) }, nil
	}
	if name, found := strings.CutPrefix(text, "in "); found {
		level, err := g.level(name)
		return func(s *engine.Session, _ int) bool { return s.Level == level }, err
	}
	if strings.Contains(text, "touch(") {
		return nil, errors.New("a route cannot ask about touch(…); ask about what the touch does")
	}
	value, err := expr.Scope{Game: g.Game, Select: g.kinds}.Parse(text)
	return func(s *engine.Session, player int) bool {
		return s.World != nil && s.World.Peek(value, s.World.Player(player)) != 0
	}, err
}

func (g *game) level(name string) (int, error) {
	i := slices.IndexFunc(g.Levels, func(l *engine.Level) bool { return l.Name == name })
	if i < 0 {
		return 0, fmt.Errorf("the game has no level %q", name)
	}
	return i, nil
}
