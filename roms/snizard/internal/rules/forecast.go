package rules

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// A Forecast is what one object will do: where it throws a wizard, where its shot flies, or
// where it travels.
type Forecast struct {
	Row    level.Row
	Points []image.Point // These are pixels of the level, a few frames apart.
}

// forecastFrames is long enough for the slowest shooter's first shot to land.
const forecastFrames = 5 * Second

// Forecasts plays a level and its placed rows with nobody in the way, and returns what each
// object that throws, shoots or travels does there.
func Forecasts(l *level.Level, placed []level.Row) (all []Forecast) {
	for _, row := range slices.Concat(l.Rows, placed) {
		if points := Predict(l, placed, row); len(points) > 0 {
			all = append(all, Forecast{row, points})
		}
	}
	return all
}

// Predict returns the points of one row's forecast, or nil if it stays put and does nothing.
// The row is one of the level's, one of those placed, or one that may yet be.
func Predict(l *level.Level, placed []level.Row, row level.Row) []image.Point {
	d := loaded()
	t := d.Type(string(row.Object))
	if t == nil || !t.Is("throws") && !t.Is("shoots") && !t.Is("ride") {
		return nil
	}
	// Other shooters are left out, so that any shot is this one's.
	distracts := func(other level.Row) bool {
		kind := d.Type(string(other.Object))
		return other == row || kind != nil && kind.Is("shoots")
	}
	empty := l.Clone()
	empty.Rivals, empty.Marks, empty.Rows = nil, nil, slices.DeleteFunc(empty.Rows, distracts)
	r, err := New(Setup{Level: empty, Placed: append(slices.DeleteFunc(slices.Clone(placed), distracts), row), Character: level.ShadowSnake})
	if err != nil {
		return nil
	}
	cell := engine.Vec{row.X, row.Y}
	if t.Is("throws") {
		return r.traceThrow(cell)
	}
	r.body(r.hero()).Pinned = true
	if t.Is("ride") {
		return r.trace(func() *engine.Entity { return r.objectFrom(cell) })
	}
	return r.trace(r.firstShot)
}

// traceThrow puts the player in a cell, and follows it until it is down again.
func (r *Run) traceThrow(cell engine.Vec) (points []image.Point) {
	r.putAt(r.hero(), cell)
	for r.Frame() < forecastFrames && !r.Over() {
		r.Step(Controls{})
		landed := r.Frame() > pathEvery && r.body(r.hero()).Thrown == 0 && r.world.Grounded(r.body(r.hero()))
		if r.Frame()%2 == 1 || landed || r.Over() {
			points = append(points, r.positionOf(r.hero()))
		}
		if landed {
			break
		}
	}
	return points
}

// putAt stands a wizard in the middle of a cell.
func (r *Run) putAt(z *wizard, cell engine.Vec) {
	e := r.body(z)
	size := r.world.TypeOf(e).Size
	e.Pos, e.Vel, e.Thrown = engine.Vec{middleOf(cell[x]) - size[x]/2, (cell[y]+1)*tile - size[y]}, engine.Vec{}, 0
}

func (r *Run) firstShot() *engine.Entity {
	for i := range r.world.Entities {
		if e := &r.world.Entities[i]; r.world.TypeOf(e).Is("shot") {
			return e
		}
	}
	return nil
}

// trace follows a thing from when it is first there until it is gone, or stops.
func (r *Run) trace(find func() *engine.Entity) (points []image.Point) {
	for r.Frame() < forecastFrames {
		r.moveAttached()
		r.world.Step(engine.Input{})
		e := find()
		if len(points) > 1 && (e == nil || e.Vel == engine.Vec{}) {
			break
		}
		if e == nil || r.Frame()%2 == 1 {
			continue
		}
		if at := r.world.Middle(e).Pixels(); !slices.Contains(points, at) {
			points = append(points, at)
		}
	}
	return points
}
