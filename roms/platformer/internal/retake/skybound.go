package main

import (
	"errors"
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/route"
)

// playSkybound climbs. It uses the mouse too: it shoots foes and drags a few rafts, wherever the
// player can go on afterwards.
func playSkybound(k take) error {
	const (
		summit       = 650 // tiles
		maxDrags     = 4
		betweenDrags = 30 // tiles
	)
	drags, nextDrag := 0, 0
	for k.World.Height < summit {
		climb(k, 1)
		if k.Err() != nil {
			return k.Err()
		}
		if shot := k.fork(); shoot(shot) && canGoOn(shot) {
			k = shot
		}
		if drags == maxDrags || k.World.Height < nextDrag {
			continue
		}
		if dragged := k.fork(); drag(dragged) && canGoOn(dragged) {
			k, drags, nextDrag = dragged, drags+1, dragged.World.Height+betweenDrags+1
		}
	}
	if drags == 0 {
		return errors.New("no raft could be dragged")
	}
	return errors.Join(k.writeScript("climb.play"), k.writeClip(800))
}

// climb gains at least some tiles, and stops just after a bounce, so that there is time
// to use the mouse.
func climb(k take, tiles int) {
	const (
		stage       = 3         // tiles for each search
		bounceSpeed = 1100      // upwards, in 256ths of a pixel a frame
		farAbove    = 1_000_000 // pixels; keeps the distance positive
	)
	for top := k.World.Height + tiles; k.Err() == nil && k.World.Height < top; {
		next := k.World.Height + stage
		k.Reach(route.Goal{
			Keys: []string{"left|right"}, Stride: 6, Period: 300, Budget: 6000, Avoid: hurt,
			Distance: func(w *engine.World) int { return w.Player(0).Pos[engine.Y]/engine.Pixel + farAbove },
			Until: func(s *engine.Session) bool {
				p := s.World.Player(0)
				return (s.World.Start-p.Pos[engine.Y])/engine.Tile >= next && p.Vel[engine.Y] < -bounceSpeed
			},
		})
	}
}

func canGoOn(k take) bool {
	ahead := k.fork()
	climb(ahead, 4)
	return ahead.Err() == nil
}

// shoot clicks on a foe, and reports whether there was one.
func shoot(k take) bool {
	foe := inView(k.World, "wasp", "bat", "storm")
	if foe == nil {
		return false
	}
	k.PointAt(foe)
	k.Wait(2)
	k.Click()
	return true
}

// drag pulls a raft towards the middle of the screen, and reports whether one moved.
func drag(k take) bool {
	const gripX, gripY = 20, 14 // the pointer from the raft's corner, in pixels
	raft := inView(k.World, "raft")
	if raft == nil {
		return false
	}
	from, camera := raft.Pos, k.World.Camera
	at, speed := from.Pixels().Sub(camera.Pixels()), 3
	if at.X > engine.ViewWidth/2 {
		speed = -speed
	}
	k.Wait(1)
	raft = inView(k.World, "raft")
	if raft == nil {
		return false
	}
	k.PointAt(raft)
	k.Button(true)
	k.Wait(2)
	for frame := range 20 {
		scrolled := (camera[engine.Y] - k.World.Camera[engine.Y]) / engine.Pixel
		k.Point(at.X+gripX+speed*frame, at.Y+gripY+scrolled)
		k.Wait(1)
	}
	k.Button(false)
	k.Wait(1)
	raft = inView(k.World, "raft")
	return raft != nil && raft.Pos[engine.X] != from[engine.X]
}

// inView is like find, for entities well inside the view.
func inView(w *engine.World, names ...string) *engine.Entity {
	const top, bottom = 14, 165 // pixels
	for i := range w.Entities {
		e := &w.Entities[i]
		y := (e.Pos[engine.Y] - w.Camera[engine.Y]) / engine.Pixel
		if top < y && y < bottom && slices.Contains(names, w.TypeOf(e).Name) {
			return e
		}
	}
	return nil
}
