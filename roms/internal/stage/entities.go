package stage

import (
	"cmp"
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
	w, anim := s.world, s.anim(t, e)
	if anim == nil {
		return
	}
	frame, turn := e.Age/anim.Speed, 0
	if anim.Once {
		frame = min(frame, len(anim.Frames)-1)
	}
	if e.Facing < 0 && e.FacingY == 0 && t.Moves() {
		turn |= mirrored
	}
	if axis, down := w.Down(); t.Falls && axis == engine.Y && down < 0 {
		turn |= flipped
	}
	picture := anim.Frames[frame%len(anim.Frames)][turn]

	corner, room := s.origin.Add(e.Pos.Pixels()), t.Size.Pixels().Sub(picture.Size())
	corner.X += room.X >> 1
	if !t.Hangs && turn&flipped == 0 {
		corner.Y += room.Y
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

// anim chooses among a type's anims. e is nil for a tile.
func (s *Stage) anim(t *engine.Type, e *engine.Entity) *engine.Anim {
	if len(t.Anims) == 0 {
		return nil
	}
	if len(t.Anims) == 1 {
		return t.Anims[0]
	}
	for _, a := range t.Anims {
		if a.When != nil && s.world.Peek(a.When, e) != 0 {
			return a
		}
	}
	if e != nil {
		if a := s.animForState(t, e); a != nil {
			return a
		}
	}
	return cmp.Or(named(t, "idle"), t.Anims[0])
}

func (s *Stage) animForState(t *engine.Type, e *engine.Entity) *engine.Anim {
	axis, down := s.world.Down()
	aloft := t.Falls && !s.world.Grounded(e) && e.Age > 0
	for _, state := range [...]struct {
		name  string
		holds bool
	}{
		{"hurt", e.Immune > 0},
		{"climb", e.Hanging()},
		{"cling", e.Clinging},
		{"swim", e.Wet > 0 && aloft},
		{"fall", aloft && e.Vel[axis]*down > 0},
		{"jump", aloft},
		{"walk-up", e.FacingY < 0 && e.Vel != engine.Vec{}},
		{"walk-down", e.FacingY > 0 && e.Vel != engine.Vec{}},
		{"up", e.FacingY < 0},
		{"down", e.FacingY > 0},
		{"walk", e.Vel[1-axis] != 0 || e.FacingY != 0 && e.Vel[engine.Y] != 0},
	} {
		if !state.holds {
			continue
		}
		if a := named(t, state.name); a != nil {
			return a
		}
	}
	return nil
}

func named(t *engine.Type, name string) *engine.Anim {
	for _, a := range t.Anims {
		if a.When == nil && a.Name == name {
			return a
		}
	}
	return nil
}
