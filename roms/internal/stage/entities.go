package stage

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// The ways in which a picture can be turned, as they index an anim's frame.
const (
	mirrored = 1
	flipped  = 2
)

const blinkFrames = 3

func (s *Stage) drawEntities(layer engine.Layer) {
	w := s.world
	// Players go last, so that nothing of their layer hides them.
	for _, players := range [...]bool{false, true} {
		for i := range w.Entities {
			e := &w.Entities[i]
			if t := w.TypeOf(e); t.Layer == layer && t.Player == players && e.Immune/blinkFrames%2 == 0 {
				s.drawEntity(e, t)
			}
		}
	}
}

func (s *Stage) drawEntity(e *engine.Entity, t *engine.Type) {
	w, anim := s.world, s.world.AnimOf(t, e)
	if anim == nil {
		return
	}
	age := e.Age
	if anim.Timeline != nil {
		age = e.AnimAge
	}
	frame, turn := anim.FrameAt(age), 0
	if e.Facing < 0 && e.FacingY == 0 && t.Moves() {
		turn |= mirrored
	}
	if axis, down := w.Down(); t.Falls && axis == engine.Y && down < 0 {
		turn |= flipped
	}
	picture := anim.Frames[frame][turn]

	corner, room := s.origin.Add(e.Pos.Pixels()), t.Size.Pixels().Sub(picture.Size())
	corner.X += room.X >> 1
	if !t.Hangs && turn&flipped == 0 {
		corner.Y += room.Y
	}
	if pivot := anim.Pivots[frame]; pivot != nil {
		corner = s.origin.Add(e.Pos.Pixels()).Add(cornerByPivot(t, picture.Size(), *pivot, turn))
	}
	s.view.Draw(picture, corner.X, corner.Y)
	if t.Player && w.Level.Camera == engine.Both {
		s.drawStray(picture, corner)
	}

	// What leaves by a wrapping edge is already coming in by the other.
	for axis, span := range [...]image.Point{{X: w.Level.Width}, {Y: w.Level.Height}} {
		if w.Level.EdgeToward(axis, 1) == engine.Wrap {
			span = span.Mul(engine.TilePixels)
			s.view.Draw(picture, corner.X-span.X, corner.Y-span.Y)
			s.view.Draw(picture, corner.X+span.X, corner.Y+span.Y)
		}
	}
}

// cornerByPivot returns where in a type's box a picture's corner is. The pivot goes in the middle of the
// edge that the entity stands on or hangs from.
func cornerByPivot(t *engine.Type, size, pivot image.Point, turn int) image.Point {
	box := t.Size.Pixels()
	anchor := image.Pt(box.X/2, box.Y)
	if t.Hangs {
		anchor.Y = 0
	}
	corner := anchor.Sub(pivot)
	if turn&mirrored != 0 {
		corner.X = box.X - size.X - corner.X
	}
	if turn&flipped != 0 {
		corner.Y = box.Y - size.Y - corner.Y
	}
	return corner
}

// drawStray shows, framed at the edge, a player who is above or below the shared view.
func (s *Stage) drawStray(picture *gfx.Sprite, corner image.Point) {
	size, arrow := picture.Size(), "↑"
	switch bottom := engine.ViewTop + engine.ViewHeight; {
	case corner.Y+size.Y <= hudHeight:
		corner.Y = hudHeight + 3
	case corner.Y >= bottom:
		corner.Y, arrow = bottom-size.Y-3, "↓"
	default:
		return
	}
	s.view.Panel(image.Rectangle{corner, corner.Add(size)}.Inset(-3), s.dark, s.light)
	s.view.Draw(picture, corner.X, corner.Y)
	s.outlined(corner.X+size.X+5, corner.Y+2, arrow)
}

// PointAt draws an arrow over an entity of the world that was last drawn.
func (s *Stage) PointAt(e *engine.Entity) {
	const arrow, clearance, bobFrames = "↓", 16, 16
	top := s.origin.Add(engine.Vec{s.world.Middle(e)[engine.X], e.Pos[engine.Y]}.Pixels())
	s.outlined(top.X-gfx.SlimFont().Width(arrow)/2, top.Y-clearance+s.world.Frame/bobFrames%2, arrow)
}
