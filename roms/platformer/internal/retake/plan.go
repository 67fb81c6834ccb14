package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/internal/playfile"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/route"
)

// A plan is a .route file: where a script starts, its steps, and what it is to show.
type plan struct {
	game *game
	name string

	level        int    // It is -1 for a start at the cover, or after another route.
	after        string // It starts where the script of this route ends.
	seed         uint64
	preparations []func(*engine.Session) // These set counters and forms before a level begins.
	isAside      bool                    // It is off the main way.
	clipFrames   int                     // The script is cut to this length, unless it is 0.
	shotFrames   []int                   // The contact sheet shows these frames.
	expectations []expectation
	steps        []line

	take *take // It is nil until the script has been played.
}

type expectation struct {
	line
	holds condition
}

// clipName is the route whose script is the game's clip.
const clipName = "clip"

// A line is a word, and the rest of a line or of what a semicolon sets apart.
type line struct {
	file       string
	number     int
	verb, rest string
}

func (l line) blame(err error) error {
	return fmt.Errorf("%s:%d: %s: %w", l.file, l.number, strings.TrimSpace(l.verb+" "+l.rest), err)
}

func readLines(file string) (lines []line, err error) {
	text, err := plaintext.ReadFile(os.DirFS(filepath.Dir(file)), filepath.Base(file), 1<<20)
	for number, whole := range plaintext.Lines(text) {
		whole, _, _ = strings.Cut(whole, "#")
		for part := range strings.SplitSeq(whole, ";") {
			if words := strings.Fields(part); len(words) > 0 {
				lines = append(lines, line{file, number, words[0], strings.Join(words[1:], " ")})
			}
		}
	}
	return lines, err
}

func (g *game) readPlan(file string) (*plan, error) {
	lines, err := readLines(file)
	p := &plan{game: g, name: strings.TrimSuffix(filepath.Base(file), ".route"), level: -1, seed: 1}
	p.isAside = p.name == clipName
	for _, l := range lines {
		if err := p.read(l); err != nil {
			return nil, l.blame(err)
		}
	}
	return p, err
}

func (p *plan) read(l line) (err error) {
	switch l.verb {
	case "level":
		p.level, err = p.game.level(l.rest)
	case "after":
		p.after = l.rest
	case "seed":
		p.seed, err = strconv.ParseUint(l.rest, 10, 64)
	case "aside":
		p.isAside = true
	case "cut":
		p.clipFrames, err = strconv.Atoi(l.rest)
	case "shots":
		p.shotFrames, err = numbers(l.rest)
	case "set":
		name, text, _ := strings.Cut(l.rest, " ")
		counter := p.game.Counter(name)
		value, err := strconv.Atoi(text)
		if counter < 0 || err != nil {
			return errors.New("expected a counter and a number")
		}
		p.preparations = append(p.preparations, func(s *engine.Session) { s.Counters[counter] = value })
	case "form":
		form := p.game.Type(l.rest)
		if form == nil || !form.Player {
			return errors.New("expected a kind of player")
		}
		p.preparations = append(p.preparations, func(s *engine.Session) { s.Forms = slices.Repeat([]int{form.ID}, len(s.Forms)) })
	case "expect":
		holds, err := p.game.condition(l.rest)
		p.expectations = append(p.expectations, expectation{l, holds})
		return err
	default:
		p.steps = append(p.steps, l)
	}
	return err
}

func numbers(text string) (all []int, err error) {
	all = []int{}
	for word := range strings.FieldsSeq(text) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%q is not a whole number", word)
		}
		all = append(all, n)
	}
	return all, nil
}

// maxChain stops routes that come after each other in a ring.
const maxChain = 200

// order sorts routes by their levels, and puts each behind the one that it comes after.
func (p *plan) order() []int {
	links := 0
	for ; p.game.plan(p.after) != nil && links < maxChain; links++ {
		p = p.game.plan(p.after)
	}
	return []int{p.level, links}
}

// lateness lists the ways of being late that the route must survive.
func (p *plan) lateness() []route.Lateness {
	if p.isAside || slices.Contains(p.game.exceptions, p.name) {
		return nil
	}
	return route.Slack
}

func (p *plan) scriptFile() string {
	switch {
	case p.name == clipName:
		return filepath.Join(p.game.root, "games", p.game.name, "clip.play")
	case p.level < 0 && p.after == "":
		return p.game.path(p.name + ".play")
	}
	return p.game.path(p.name + ".keys") // No console could play it, as it does not start at the cover.
}

// start returns the session that the script's first frame is played on.
func (p *plan) start() (*engine.Session, error) {
	if p.after != "" {
		before := p.game.plan(p.after)
		if before == nil || p.order()[1] == maxChain {
			return nil, fmt.Errorf("%s: it cannot come after %q", p.name, p.after)
		}
		t, err := before.stored()
		if err != nil {
			return nil, err
		}
		return t.end.Clone(), nil
	}
	s := engine.NewSession(p.game.Game, p.seed)
	for _, prepare := range p.preparations {
		prepare(s)
	}
	if p.level >= 0 {
		s.Begin(p.level)
		for s.Phase == engine.Card {
			s.Step(engine.Input{})
		}
	}
	return s, nil
}

// stored returns the take of the route's script.
func (p *plan) stored() (*take, error) {
	if p.take != nil {
		return p.take, nil
	}
	start, err := p.start()
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(p.scriptFile())
	if err != nil {
		return nil, fmt.Errorf("%w; run: retake %s %s", err, p.game.name, p.name)
	}
	script, err := playfile.Parse(p.scriptFile(), string(text))
	if err != nil {
		return nil, err
	}
	frames, err := route.Frames(p.game.Game, script)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", p.scriptFile(), err)
	}
	t, err := newTake(p, start, frames)
	if err == nil {
		p.take = t
	}
	return t, err
}

// find plays the steps, and stores their script if it shows what it should.
func (p *plan) find() (*take, error) {
	start, err := p.start()
	if err != nil {
		return nil, err
	}
	d := &director{Recorder: route.From(start.Clone(), p.lateness()...), game: p.game, keysOf: map[int][]string{}}
	if d.Phase == engine.Cover {
		d.Next()
	} else {
		d.Wait(1) // A script has no events in frame 0.
	}
	failure := d.follow(slices.Concat(p.game.settings, p.steps))
	d.Join()
	if d.Phase == engine.Cleared {
		d.Wait(engine.Second/2 - d.Age) // Late presses win later.
	}
	frames := d.Tape()
	if p.clipFrames > 0 && failure == nil {
		frames = frames[:min(p.clipFrames, len(frames))]
	}
	t, err := newTake(p, start, frames)
	if err := cmp.Or(failure, d.Err(), err); err != nil {
		return t, err
	}
	if err := t.playLate(p.lateness()...); err != nil {
		return t, err
	}
	p.take = t
	script := "# Not a test: it expects nothing.\n" + d.Clip("platformer:"+p.game.name, len(frames))
	return t, os.WriteFile(p.scriptFile(), []byte(script), 0o644)
}
