package load

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// chartRooms is as much as fits the screen, at a pixel for each tile.
var chartRooms = image.Rect(0, 0, 15, 10)

func (r *reader) readRoomsAndExits(l *engine.Level) {
	for _, e := range r.each("exit") {
		e.needed("to")
		l.Exits = append(l.Exits, engine.Exit{When: e.NeededExpr("when"), To: e.Entrance("to")})
	}
	for _, e := range r.each("room") {
		e.needed("at")
		e.needed("title")
		at := e.Vec("at", 0, 0).Pixels()
		room := engine.Room{At: engine.Vec{at.X, at.Y}, Title: e.text("title"), When: e.Expr("when")}
		if e.find("sheet") != nil {
			if frames := e.frames(); len(frames) > 0 {
				room.Icon = frames[0][0]
			}
		}
		switch corner := image.Pt(at.X*engine.RoomTiles[engine.X], at.Y*engine.RoomTiles[engine.Y]); {
		case !corner.In(image.Rect(0, 0, l.Width, l.Height)):
			e.mistake(e.line, "the room is outside the level; at counts rooms of 20x12 tiles from 0")
		case slices.ContainsFunc(l.Rooms, func(o engine.Room) bool { return o.At == room.At }):
			e.reject(e.find("at"), "another room is there already")
		default:
			l.Rooms = append(l.Rooms, room)
		}
	}
}

func (r *reader) readChart() {
	levels := map[string]*engine.Level{}
	for _, l := range r.game.Levels {
		levels[l.Name] = l
	}
	for _, c := range r.each("chart") {
		if r.game.Chart != nil {
			c.mistake(c.line, "a game can have one <chart>; put all the parts in it")
		}
		r.game.Chart = &engine.Chart{Title: c.text("title"), Help: c.Message("help"), Key: c.Key("key", "map"), When: c.Expr("when")}
		taken := map[image.Point]bool{}
		for _, p := range c.each("part") {
			p.needed("at")
			at := p.Vec("at", 0, 0).Pixels()
			if l := named(p, "level", "level", levels); l != nil {
				p.checkPart(l, at, taken)
				r.game.Chart.Parts = append(r.game.Chart.Parts, engine.ChartPart{Level: l, At: engine.Vec{at.X, at.Y}})
			}
		}
	}
}

func (r *reader) checkPart(l *engine.Level, corner image.Point, taken map[image.Point]bool) {
	if len(l.Rooms) == 0 {
		r.mistake(r.line, "the level has nothing to chart; give it a <room at=\"0 0\" title=\"…\"/>")
	}
	for _, room := range l.Rooms {
		at := corner.Add(image.Pt(room.At[engine.X], room.At[engine.Y]))
		if !at.In(chartRooms) {
			r.mistake(r.line, "a room lies at %d %d, off the chart, which is %d rooms by %d", at.X, at.Y, chartRooms.Dx(), chartRooms.Dy())
		} else if taken[at] {
			r.mistake(r.line, "two rooms lie at %d %d on the chart; move one of their levels", at.X, at.Y)
		}
		taken[at] = true
	}
}
