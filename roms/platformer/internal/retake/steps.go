package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/route"
)

// A director plays the steps of a route.
type director struct {
	*route.Recorder
	game    *game
	manner  route.Goal       // Each search starts from these settings.
	keysOf  map[int][]string // Each player keeps its own setting of "keys".
	avoided condition
	nesting int
}

// slowStates is how long a step may search before it is worth a word.
const slowStates = 2000

func (d *director) follow(steps []line) error {
	for _, l := range steps {
		before := d.Searched
		if err := cmp.Or(d.step(l), d.Err()); err != nil {
			return l.blame(err)
		}
		if states := d.Searched - before; states > slowStates {
			fmt.Println(l.blame(fmt.Errorf("%d states were searched; a waypoint before it may help", states)))
		}
	}
	return nil
}

func (d *director) step(l line) (err error) {
	rest, until, _ := strings.Cut(" "+l.rest, " until ")
	words := strings.Fields(rest)
	var done func(*engine.Session) bool
	if until != "" {
		holds, err := d.game.condition(until)
		if err != nil {
			return err
		}
		done = func(s *engine.Session) bool { return holds(s, d.manner.Player) }
	}
	switch l.verb {
	case "keys":
		d.manner.Keys, d.keysOf[d.manner.Player] = words, words
	case "holding":
		d.manner.Hold = words
	case "stride":
		d.manner.Stride, err = strconv.Atoi(l.rest)
	case "period":
		d.manner.Period, err = strconv.Atoi(l.rest)
	case "budget":
		d.manner.Budget, err = strconv.Atoi(l.rest)
	case "avoid":
		return d.avoid(l.rest)
	case "player":
		return d.steer(l.rest)
	case "go", "touch", "stop", "win":
		return d.goTo(l.verb, words, done)
	case "chase":
		return d.chase(words, done)
	case "beat":
		return d.beat(words)
	case "collect":
		return d.collect(words)
	case "climb":
		return d.climb(l.rest)
	case "wait", "hold":
		return d.hold(words, done)
	case "together":
		d.Together()
	case "meanwhile":
		d.Meanwhile()
	case "join":
		d.Join()
	case "point":
		return d.point(words)
	case "click":
		d.Click()
	case "press", "release":
		d.Button(l.verb == "press")
	case "next":
		return d.next(words)
	case "do":
		return d.include(l.rest)
	default:
		return errors.New("there is no such step; docs/platformer-routes.md lists them")
	}
	return err
}

func (d *director) avoid(text string) (err error) {
	switch text {
	case "nothing":
		d.avoided = nil
	case "hurt":
		d.avoided = func(s *engine.Session, _ int) bool { return s.World.Harmer != nil }
	default:
		d.avoided, err = d.game.condition(text)
	}
	return err
}

func (d *director) steer(kind string) error {
	for n := 0; d.World != nil && d.World.Player(n) != nil; n++ {
		if p := d.World.Player(n); d.World.TypeOf(p).Is(kind) || d.Game.Types[p.Born].Is(kind) {
			d.manner.Player = n
			d.manner.Keys = d.keysOf[n]
			return nil
		}
	}
	return errors.New("the level has no such player")
}

// goal returns one with the settings so far.
func (d *director) goal() route.Goal {
	g := d.manner
	if d.avoided != nil {
		g.Avoid = func(w *engine.World) bool {
			return d.avoided(&engine.Session{World: w, Progress: d.Progress}, g.Player)
		}
	}
	return g
}

func (d *director) goTo(verb string, words []string, done func(*engine.Session) bool) error {
	if len(words) != 2 {
		return errors.New("expected a column and a row")
	}
	x, errX := strconv.ParseFloat(words[0], 64)
	y, errY := strconv.Atoi(words[1])
	if err := cmp.Or(errX, errY); err != nil {
		return err
	}
	g := d.goal()
	g.X, g.Y, g.Shift = int(x), y, int((x-math.Trunc(x))*engine.TilePixels)
	g.Air, g.Still, g.Until = verb == "touch", verb == "stop", done
	if verb == "win" {
		g.Until = route.Cleared
	}
	d.Reach(g)
	return nil
}

// toward returns a goal that leads to the first entity of a kind, or to some pixels beside it.
func (d *director) toward(words []string) (g route.Goal, kinds engine.Selector, err error) {
	if len(words) != 1 && len(words) != 3 {
		return g, nil, errors.New("expected a kind of entity, and perhaps two numbers")
	}
	kinds, errKinds := d.game.kinds(words[0])
	offset, errOffset := numbers(strings.Join(words[1:], " ") + " 0 0")
	g = d.goal()
	g.Period = cmp.Or(g.Period, 200)
	g.Distance = func(w *engine.World) int {
		target := w.First(kinds)
		if target == nil {
			return 0
		}
		way := w.Middle(target).Sub(w.Middle(w.Player(g.Player))).Pixels()
		return fixed.Abs(way.X+offset[0]) + fixed.Abs(way.Y+offset[1])
	}
	return g, kinds, cmp.Or(errKinds, errOffset)
}

func (d *director) chase(words []string, done func(*engine.Session) bool) error {
	g, _, err := d.toward(words)
	if err != nil || done == nil {
		return cmp.Or(err, errors.New(`expected "until" and a condition`))
	}
	g.Until = done
	d.Reach(g)
	return nil
}

// beat searches for one blow at a time.
func (d *director) beat(words []string) error {
	g, kinds, err := d.toward(words)
	if err != nil {
		return err
	}
	health := func(w *engine.World) (sum int) {
		for _, e := range w.Entities {
			sum += e.Health * engine.Truth(kinds[e.Type])
		}
		return sum
	}
	destroyed := func(w *engine.World) (sum int) {
		for kind, n := range w.Destroyed {
			sum += n * engine.Truth(kinds[kind])
		}
		return sum
	}
	if d.World.First(kinds) == nil {
		return errors.New("none is awake; go nearer first")
	}
	for d.Err() == nil && d.Phase == engine.Playing && d.World.First(kinds) != nil {
		healthBefore, destroyedBefore := health(d.World), destroyed(d.World)
		g.Until = func(s *engine.Session) bool {
			return health(s.World) < healthBefore || destroyed(s.World) > destroyedBefore
		}
		d.Reach(g)
	}
	return nil
}

// collect takes the nearest item first.
func (d *director) collect(words []string) error {
	if len(words) != 1 && len(words) != 5 {
		return errors.New("expected a kind of entity, and perhaps two corners")
	}
	kinds, errKinds := d.game.kinds(words[0])
	corners, errCorners := numbers(strings.Join(words[1:], " ") + " 0 0 8192 8192")
	if err := cmp.Or(errKinds, errCorners); err != nil {
		return err
	}
	area := image.Rect(corners[0], corners[1], corners[2]+1, corners[3]+1)
	for d.Err() == nil && d.Phase == engine.Playing {
		left := slices.DeleteFunc(itemsIn(d.World, kinds), func(i item) bool { return !image.Pt(i.cell[engine.X], i.cell[engine.Y]).In(area) })
		if len(left) == 0 {
			break
		}
		here := d.World.Cell(d.World.Player(d.manner.Player))
		nearest := slices.MinFunc(left, func(a, b item) int {
			return engine.CornerOf(a.cell.Sub(here)).Length() - engine.CornerOf(b.cell.Sub(here)).Length()
		})
		g := d.goal()
		g.X, g.Y = nearest.cell[engine.X], nearest.cell[engine.Y]
		g.Until = func(s *engine.Session) bool { return !nearest.isIn(s.World) }
		d.Reach(g)
	}
	return nil
}

// climb goes up in stages. Each is found with some tiles to spare, so that it ends in no trap.
func (d *director) climb(text string) error {
	const stage, spare = 30, 8
	top, err := strconv.Atoi(text)
	if err != nil {
		return err
	}
	for d.Err() == nil && d.World.Height < top {
		ahead, g, height := d.Clone(), d.goal(), min(d.World.Height+stage, top)
		g.Until = func(s *engine.Session) bool { return s.World.Height >= height+spare }
		g.Distance = func(w *engine.World) int {
			// The camera counts most, as it does not fall back after each bounce.
			summit := w.Start - (height+2*spare)*engine.Tile
			return (w.Camera[engine.Y] - summit + (w.Player(g.Player).Pos[engine.Y]-summit)/4) / engine.Pixel
		}
		ahead.Reach(g)
		for _, f := range ahead.Tape()[d.Frame():] {
			if ahead.Err() != nil || d.World.Height < height || height == top {
				d.Repeat(f)
			}
		}
		if ahead.Err() != nil {
			return fmt.Errorf("at a height of %d: %w", d.World.Height, ahead.Err())
		}
	}
	return nil
}

func (d *director) hold(words []string, done func(*engine.Session) bool) error {
	if done != nil {
		d.HoldUntil(done, words...)
		return nil
	}
	if len(words) == 0 {
		return errors.New(`expected a number of frames, or "until"`)
	}
	frames, err := strconv.Atoi(words[0])
	d.Hold(frames, words[1:]...)
	return err
}

func (d *director) point(words []string) error {
	if at, err := numbers(strings.Join(words, " ")); err == nil && len(at) == 2 {
		d.Point(at[0], at[1])
		return nil
	}
	kinds, err := d.game.kinds(strings.Join(words, " "))
	if err != nil {
		return err
	}
	for i := range d.World.Entities {
		if e := &d.World.Entities[i]; kinds[e.Type] && inView(d.World, d.World.Box(e)) {
			d.PointAt(e)
			return nil
		}
	}
	return errors.New("none is in view")
}

func (d *director) next(words []string) error {
	var steps []int
	for _, word := range words {
		steps = append(steps, slices.Index([]string{"left", "right", "up", "down"}, word))
	}
	if slices.Contains(steps, -1) {
		return errors.New("a step on a map is left, right, up or down")
	}
	d.Next(steps...)
	return nil
}

func (d *director) include(name string) error {
	p := d.game.plan(name)
	if p == nil || d.nesting == maxChain {
		return errors.New("there is no such route, or it includes itself")
	}
	d.nesting++
	defer func() { d.nesting-- }()
	return d.follow(p.steps)
}
