package stage

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

var roomSize = image.Pt(engine.RoomTiles[engine.X], engine.RoomTiles[engine.Y])

func (s *Stage) drawRoomTitle() {
	if room := s.world.Room(); room != nil {
		font, title := gfx.SlimFont(), room.Title.In(s.Language)
		box := gfx.Box((engine.ViewWidth-font.Width(title))/2-4, 189, font.Width(title)+8, 11)
		s.view.Fill(box, s.dark)
		s.view.TextCentred(font, box, s.light, title)
	}
}

// cornerOf returns the first tile of the room at a place.
func cornerOf(room engine.Vec) image.Point {
	return image.Pt(room[engine.X]*roomSize.X, room[engine.Y]*roomSize.Y)
}

// DrawChart covers the world that was last drawn with its game's chart, at a pixel for each tile.
func (s *Stage) DrawChart(run *engine.Session) {
	const blinkFrames = 12
	chart, w := run.Game.Chart, s.world
	var all image.Rectangle
	for _, part := range chart.Parts {
		for _, room := range part.Level.Rooms {
			all = all.Union(image.Rectangle{Max: roomSize}.Add(cornerOf(part.At.Add(room.At))))
		}
	}
	shift := image.Pt(engine.ViewWidth, 200).Sub(all.Size()).Div(2).Sub(all.Min)
	s.view.Clear(s.dark)
	s.view.Outline(all.Add(shift).Inset(-6), s.light)
	s.view.TextCentred(gfx.BoldFont(), gfx.Box(0, 18, engine.ViewWidth, 12), s.light, chart.Title.In(s.Language))
	s.view.TextCentred(gfx.SlimFont(), gfx.Box(0, 172, engine.ViewWidth, 12), s.light, s.withKeyNames(chart.Help))
	s.drawRoomTitle()

	wall := 1 + w.Level.Palette[1:].Nearest(0x334)
	for _, part := range chart.Parts {
		corner := shift.Add(cornerOf(part.At))
		for i := range part.Level.Rooms {
			room := &part.Level.Rooms[i]
			tiles := image.Rectangle{Max: roomSize}.Add(cornerOf(room.At))
			box := tiles.Add(corner)
			if run.HasVisited(part.Level, room) {
				s.drawWalls(part.Level, tiles, corner, wall)
			} else {
				s.view.Shade(box.Inset(1), wall, 4)
			}
			if room.Icon != nil && (room.When == nil || w.Peek(room.When, w.Player(0)) != 0) {
				s.view.DrawCentred(room.Icon, box.Min.Add(roomSize.Div(2)))
			}
			if room == w.Room() && run.Age/blinkFrames%3 != 2 {
				s.view.Outline(box, s.light)
			}
		}
	}
}

// drawWalls draws the solid ones among some tiles of a level's rows.
func (s *Stage) drawWalls(l *engine.Level, tiles image.Rectangle, corner image.Point, ink gfx.Ink) {
	game, hero := s.world.Game, s.world.Player(0)
	for _, grid := range l.Grids {
		part := tiles.Intersect(image.Rect(0, 0, grid.Width, grid.Height))
		for y := part.Min.Y; y < part.Max.Y && !grid.Back && hero != nil; y++ {
			for x := part.Min.X; x < part.Max.X; x++ {
				kind := int(grid.Cells[y*grid.Width+x])
				if kind != 0 && game.Types[kind].IsTile && game.Relation(kind, hero.Type).Blocks != 0 {
					s.view.Set(corner.X+x, corner.Y+y, ink)
				}
			}
		}
	}
}
