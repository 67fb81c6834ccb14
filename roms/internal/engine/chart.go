package engine

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// RoomTiles is the size of a room, which fills the view.
var RoomTiles = Vec{ViewWidth / TilePixels, ViewHeight / TilePixels}

// A Room is a named part of a level.
type Room struct {
	At    Vec // This counts rooms from the level's corner.
	Title Text
	Icon  *gfx.Sprite // The chart shows it while When holds. Both may be nil.
	When  Expr
}

// A Chart is a map of the rooms of several levels, which fills in as they are visited.
type Chart struct {
	Title, Help Text
	Key         uint32
	When        Expr // It shows while this holds too, but play goes on. It may be nil.
	Parts       []ChartPart
}

// A ChartPart is a level, with its corner so many rooms from the chart's.
type ChartPart struct {
	Level *Level
	At    Vec
}

// A Visit names a room in a way that outlasts a change to the chart.
type Visit struct {
	Level string
	Room  Vec
}

// An Exit leads straight to an entrance while a condition holds.
type Exit struct {
	When Expr
	To   *Entrance
}

// Room returns the one in the middle of the view, or nil.
func (w *World) Room() *Room {
	for i := range w.Level.Rooms {
		cell := CellOf(w.view().Middle())
		if r := &w.Level.Rooms[i]; r.At == (Vec{cell[X] / RoomTiles[X], cell[Y] / RoomTiles[Y]}) {
			return r
		}
	}
	return nil
}

// HasVisited reports whether the run has been in a room.
func (s *Session) HasVisited(l *Level, r *Room) bool {
	return slices.Contains(s.Visits, Visit{l.Name, r.At})
}

// ShowsChart reports whether the chart covers the view.
func (s *Session) ShowsChart() bool {
	c := s.Game.Chart
	return s.charting || s.Phase == Playing && c != nil && c.When != nil && s.World.Peek(c.When, s.World.Player(0)) != 0
}

// followChart notes the room, and opens or closes the chart.
func (s *Session) followChart(in Input) {
	if r := s.World.Room(); r != nil && !s.HasVisited(s.World.Level, r) {
		s.Visits = append(slices.Clip(s.Visits), Visit{s.World.Level.Name, r.At}) // Clones share the list.
	}
	if in.Pressed&s.Game.Chart.Key != 0 {
		s.charting = !s.charting
	}
}

// takeExit leaves the level by the first exit that holds, unless a door has done so.
func (w *World) takeExit() {
	for _, e := range w.Level.Exits {
		if w.leavingFor == nil && e.When.holds(w, w.Player(0)) {
			w.leavingFor = e.To
		}
	}
}
