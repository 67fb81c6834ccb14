package engine

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// ViewTop is the row of the screen at which the view starts.
const ViewTop = 200 - ViewHeight

// A Clip is a recording of the game from its cover on, for a menu to show. It is the
// console's own .play script, of which it takes the keys, the mouse and the seed.
type Clip struct {
	Seed   uint64
	Frames int
	events []clipEvent
}

type clipEvent struct {
	frame   int
	key     input.Key // or 0 for the mouse
	down    bool
	pointer *image.Point // or nil for its button
}

func (r *reader) readClip() {
	file := r.filePath("clip")
	if file == "" {
		return
	}
	text, err := plaintext.ReadFile(r.fsys, file, 1<<20)
	if err != nil {
		r.reject(r.find("clip"), "%v", err)
	}
	c := new(Clip)
	for number, line := range plaintext.Lines(strings.ToLower(text)) {
		line, _, _ = strings.Cut(line, "#")
		if words := strings.Fields(line); len(words) >= 2 && !c.add(words) {
			r.note(mistake{r.line, fmt.Sprintf("%s:%d: a clip cannot use this line; record it again with --record", file, number)})
		}
	}
	slices.SortStableFunc(c.events, func(a, b clipEvent) int { return a.frame - b.frame })
	r.game.Clip = c
}

func (c *Clip) add(words []string) (ok bool) {
	frame, err := strconv.Atoi(words[0])
	if words[0] == "seed" {
		c.Seed, err = strconv.ParseUint(words[1], 10, 64)
		return err == nil
	} else if err != nil {
		return true // the rest of the header
	}
	words = append(words, "", "")
	c.Frames = max(c.Frames, frame)
	e := clipEvent{frame: frame, down: words[1] != "up" && words[1] != "release"}
	switch words[1] {
	case "down", "up", "tap":
		e.key, ok = input.ParseKey(words[2])
		if !ok {
			return false
		}
	case "mouse":
		x, errX := strconv.Atoi(words[2])
		y, errY := strconv.Atoi(words[3])
		e.pointer = &(image.Point{x, y - ViewTop})
		if errX != nil || errY != nil {
			return false
		}
	case "press", "release", "click":
		if words[2] == "right" {
			return true // no game sees it
		}
	default:
		return slices.Contains([]string{"end", "expect", "save", "erase", "fail", "answer"}, words[1])
	}
	c.events = append(c.events, e)
	if words[1] == "tap" || words[1] == "click" {
		c.events = append(c.events, clipEvent{frame: frame + 2, key: e.key})
	}
	return true
}

// A Projector plays a game's clip on a session of its own.
type Projector struct {
	*Session
	events []clipEvent
	frame  int
	down   [128]bool
	input  Input
}

// NewProjector starts a game that has a clip.
func NewProjector(g *Game) *Projector {
	return &Projector{Session: NewSession(g, g.Clip.Seed), events: g.Clip.events, input: Input{Pointer: image.Pt(160, 100-ViewTop)}}
}

// Step runs a frame, and reports whether the clip has more.
func (p *Projector) Step() bool {
	var pressed [128]bool
	p.input = Input{Pointer: p.input.Pointer, Button: p.input.Button}
	// As through the keyboard's controller, an event is seen in the frame after its own.
	for p.frame++; len(p.events) > 0 && p.events[0].frame < p.frame; p.events = p.events[1:] {
		switch e := p.events[0]; {
		case e.key != 0:
			pressed[e.key], p.down[e.key] = pressed[e.key] || e.down && !p.down[e.key], e.down
		case e.pointer != nil:
			p.input.Pointer = *e.pointer
		default:
			p.input.Click, p.input.Button = p.input.Click || e.down, e.down
		}
	}
	p.input.Start = pressed[input.KeyReturn] || pressed[input.KeySpace] || p.input.Click
	for i, key := range p.Game.Keys {
		for _, k := range key.Keys {
			p.input.Held |= uint32(truth(p.down[k] || pressed[k])) << i
			p.input.Pressed |= uint32(truth(pressed[k])) << i
		}
	}
	p.Session.Step(p.input)
	return p.frame <= p.Game.Clip.Frames && p.Phase != Ended
}
