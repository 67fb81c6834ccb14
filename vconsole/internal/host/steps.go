package host

import (
	"image"
	"time"

	"github.com/vconsole/vconsole/cartridge/input"
)

// steps turns the controls into moves on the console's own panel and keyboard.
type steps struct {
	before controlState
	repeat time.Time // A direction that is still held steps again then.
}

// A move is what one reading asks for.
type move struct {
	step          image.Point
	choose, leave bool
}

func (s *steps) follow(held controlState, now time.Time) (m move) {
	const delay, interval = 350 * time.Millisecond, 90 * time.Millisecond
	before := s.before
	s.before = held
	pressed := func(key input.Key) bool { return held.Keys[key] && !before.Keys[key] }
	m.choose = held.fires() && !before.fires() || pressed(input.KeyReturn) || pressed(input.KeyEnter) || pressed(input.KeySpace)
	m.leave = pressed(input.KeyEsc)
	switch direction := held.direction(); {
	case direction != before.direction():
		m.step, s.repeat = direction, now.Add(delay)
	case now.After(s.repeat):
		m.step, s.repeat = direction, now.Add(interval)
	}
	return m
}

func (s controlState) fires() bool { return (s.Sticks[0]|s.Sticks[1])&input.StickFire != 0 }

func (s controlState) direction() image.Point {
	stick := s.Sticks[0] | s.Sticks[1]
	switch {
	case s.Keys[input.KeyUp] || stick&input.StickUp != 0:
		return image.Pt(0, -1)
	case s.Keys[input.KeyDown] || stick&input.StickDown != 0:
		return image.Pt(0, 1)
	case s.Keys[input.KeyLeft] || stick&input.StickLeft != 0:
		return image.Pt(-1, 0)
	case s.Keys[input.KeyRight] || stick&input.StickRight != 0:
		return image.Pt(1, 0)
	}
	return image.Point{}
}
