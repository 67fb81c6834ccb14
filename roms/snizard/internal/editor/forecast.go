package editor

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// forecasts are what the objects on the map will do, and what the held one would.
type forecasts struct {
	placed []rules.Forecast
	held   rules.Forecast
}

// refreshHeldForecast plays the held piece out whenever it has come to a new place.
func (e *Editor) refreshHeldForecast() {
	if e.hand == nil || !e.onMap {
		e.forecasts.held = rules.Forecast{}
		return
	}
	row := e.held()
	if row == e.forecasts.held.Row {
		return
	}
	e.forecasts.held = rules.Forecast{Row: row}
	if e.canPutDown(row) == nil {
		others := slices.DeleteFunc(e.plan.Layout().Rows, func(r level.Row) bool { return r == e.hand.lifted })
		e.forecasts.held.Points = rules.Predict(e.level, others, row)
	}
}

func (e *Editor) drawForecasts(view gfx.Bitmap) {
	for _, f := range e.forecasts.placed {
		switch {
		case e.hand != nil && f.Row == e.hand.lifted:
		case slices.Contains(e.level.Rows, f.Row):
			e.drawForecast(view, f.Points, look.Light)
		default:
			e.drawForecast(view, f.Points, look.Gold)
		}
	}
	e.drawForecast(view, e.forecasts.held.Points, look.Lime)
}

// drawForecast draws beads that march the way the thing will go, and a ring where it ends.
func (e *Editor) drawForecast(view gfx.Bitmap, points []image.Point, ink gfx.Ink) {
	const spacing = 8
	if len(points) == 0 {
		return
	}
	e.walk(points, func(at image.Point, step int) {
		if step%spacing == e.shell.Ticks/4%spacing {
			view.Fill(gfx.Box(at.X, at.Y, 2, 2), look.Dark)
			view.Fill(gfx.Box(at.X-1, at.Y-1, 2, 2), ink)
		}
	})
	end := e.camera.project(points[len(points)-1])
	view.Disc(end, 3, look.Dark)
	view.Disc(end, 2, ink)
	view.Disc(end, 1, look.Dark)
}

// drawTrails draws where each wizard went in the last try, and where a lost one ended.
func (e *Editor) drawTrails(view gfx.Bitmap) {
	for _, path := range e.lastTry.Paths {
		ink, lift := look.Lime, 0
		if path.Rival {
			ink, lift = look.Red, 2 // On flat ground the two would hide each other.
		}
		e.walk(path.Points, func(at image.Point, _ int) { view.Set(at.X, at.Y-lift, ink) })
	}
	if result := e.lastTry.Result; result != rules.Playing && result != rules.Won {
		view.DrawCentred(look.IconCross.Sprite(), e.camera.project(e.lastTry.At))
	}
}

// walk visits each pixel of the screen along a path. It skips a leap, such as a teleport's.
func (e *Editor) walk(points []image.Point, visit func(at image.Point, step int)) {
	const leap = 48
	step := 0
	for i := 1; i < len(points); i++ {
		if !points[i].Sub(points[i-1]).In(image.Rect(-leap, -leap, leap, leap)) {
			continue
		}
		from := e.camera.project(points[i-1])
		way := e.camera.project(points[i]).Sub(from)
		length := max(way.X, -way.X, way.Y, -way.Y)
		for n := range length {
			visit(from.Add(way.Mul(n).Div(length)), step)
			step++
		}
	}
}
