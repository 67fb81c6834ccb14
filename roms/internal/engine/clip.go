package engine

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/playfile"
)

// A Projector plays the keys and the mouse of a game's clip, on a session of its own.
type Projector struct {
	*Session
	events []playfile.Event
	frame  int
	down   [128]bool
	input  Input
}

// NewProjector starts a game that has a clip.
func NewProjector(g *Game) *Projector {
	return &Projector{Session: NewSession(g, g.Clip.Seed), events: g.Clip.Events, input: Input{Pointer: image.Pt(160, 100-ViewTop)}}
}

// Step runs a frame, and reports whether the clip has more.
func (p *Projector) Step() bool {
	var pressed [128]bool
	p.input = Input{Pointer: p.input.Pointer, Button: p.input.Button}
	p.frame++
	// As through the keyboard's controller, an event is seen in the frame after its own.
	for ; len(p.events) > 0 && p.events[0].Frame < p.frame; p.events = p.events[1:] {
		switch a := p.events[0].Action.(type) {
		case playfile.Key:
			if a.Down && !p.down[a.Key] {
				pressed[a.Key] = true
			}
			p.down[a.Key] = a.Down
		case playfile.Typed:
			pressed[a.Key], p.down[a.Key] = true, true
		case playfile.Mouse:
			p.input.Pointer = image.Pt(a.X, a.Y-ViewTop)
		case playfile.Button:
			if a.Button == input.ButtonLeft { // No game sees the right one.
				p.input.Click = p.input.Click || a.Down
				p.input.Button = a.Down
			}
		}
	}
	p.input.Start = pressed[input.KeyReturn] || pressed[input.KeySpace] || p.input.Click
	for way, arrow := range [...]input.Key{input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown} {
		if pressed[arrow] {
			p.input.Step = Steps[way]
		}
	}
	for i, key := range p.Game.Keys {
		for _, k := range key.Keys {
			p.input.Held |= uint32(Truth(p.down[k] || pressed[k])) << i
			p.input.Pressed |= uint32(Truth(pressed[k])) << i
		}
	}
	p.Session.Step(p.input)
	return p.frame <= p.Game.Clip.End && p.Phase != Ended
}
