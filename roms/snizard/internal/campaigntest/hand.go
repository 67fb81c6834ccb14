package campaigntest

import (
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A hand plays as a person does: it holds keys until it sees something, and then reacts late.
type hand struct {
	run    *rules.Run
	lag    func() int   // It returns the frames from seeing to reacting.
	played []rules.Keys // It has an entry for each frame.
	watch  func()       // If it is set, it is called after each frame.
	lost   bool         // What it waited for never came.
}

// slowestLag is the most frames by which a hand reacts late, afresh each time.
const slowestLag = 5

// A step is one thing that a player means to do.
type step func(*hand)

const (
	patience  = 20 * rules.Second
	foresight = 4 * engine.Pixel  // A player lets go this far before a place.
	runUp     = 30 * engine.Pixel // A player means to jump this far before an obstacle.
)

// follow takes steps until the run is over or one of them fails, and returns the last that it began.
func (h *hand) follow(steps []writtenStep) (last writtenStep) {
	for _, s := range steps {
		if h.run.Over() || h.lost {
			break
		}
		s.take(h)
		last = s
	}
	return last
}

func (h *hand) hold(keys rules.Keys, frames int) {
	for ; frames > 0 && !h.run.Over() && !h.lost; frames-- {
		h.run.Step(rules.Controls{Held: keys})
		h.played = append(h.played, keys)
		if h.watch != nil {
			h.watch()
		}
	}
}

func (h *hand) until(keys rules.Keys, seen func() bool) {
	for waited := 0; !seen() && !h.run.Over() && !h.lost; waited++ {
		h.hold(keys, 1)
		h.lost = waited == patience
	}
	h.hold(keys, h.lag())
}

func (h *hand) body() *engine.Entity { return h.run.World().Player(0) }

func (h *hand) landed() bool { return h.run.World().Grounded(h.body()) }

// wayTo returns how far to the right the middle of a column is.
func (h *hand) wayTo(column int) int {
	return column*engine.Tile + engine.Tile/2 - h.run.World().Middle(h.body())[engine.X]
}

// toward returns the key that leads to the middle of a column, and a test for having got there.
func (h *hand) toward(column int) (key rules.Keys, there func() bool) {
	if h.wayTo(column) < 0 {
		return rules.Left, func() bool { return h.wayTo(column) >= -foresight }
	}
	return rules.Right, func() bool { return h.wayTo(column) <= foresight }
}

func walk(column int) step {
	return func(h *hand) { h.until(h.toward(column)) }
}

// leap jumps and steers for a column.
func leap(column int) step {
	return func(h *hand) {
		key, there := h.toward(column)
		h.hold(key|rules.Jump, 2)
		h.until(key|rules.Jump, func() bool { return there() || h.landed() })
		for !h.landed() && h.body().Vel[engine.Y] < 0 && !h.run.Over() && !h.lost {
			h.hold(rules.Jump, 1)
		}
		h.hold(0, 1)
		if !h.landed() {
			h.until(0, h.landed)
		}
	}
}

// hop runs at what is in a column, and jumps over it.
func hop(column int) step {
	return func(h *hand) {
		key, _ := h.toward(column)
		h.until(key, func() bool { return max(h.wayTo(column), -h.wayTo(column)) <= runUp })
		if key == rules.Left {
			leap(column - 2)(h)
		} else {
			leap(column + 2)(h)
		}
	}
}

// scramble walks to a column, and jumps out of any hole on the way.
func scramble(column int) step {
	return func(h *hand) {
		key, there := h.toward(column)
		h.until(key, func() bool { return there() || h.body().Walled(h.wayTo(column)) })
		if !there() {
			leap(column)(h)
		}
	}
}

// climb goes up vines to a row, and on to a column.
func climb(column, row int) step {
	return func(h *hand) {
		h.until(rules.Up, func() bool { return h.run.World().Box(h.body()).Max[engine.Y] <= (row+1)*engine.Tile })
		key, there := h.toward(column)
		h.until(rules.Up|key, there)
	}
}

func land(h *hand) { h.until(0, h.landed) }

func tap(keys rules.Keys) step {
	return func(h *hand) { h.hold(keys, 4+h.lag()) }
}

func pause(frames int) step {
	return func(h *hand) { h.hold(0, frames+h.lag()) }
}

// awaitEnd waits until a rival is beaten. Rivals count from 0, in the level's order.
func awaitEnd(rival int) step {
	return func(h *hand) { h.until(0, func() bool { return h.run.Rivals()[rival].Beaten }) }
}

// awaitRival waits until a rival is in a column, or beaten.
func awaitRival(rival, column int) step {
	return func(h *hand) {
		h.until(0, func() bool {
			r := h.run.Rivals()[rival]
			return r.Beaten || r.At.X/engine.TilePixels == column
		})
	}
}

// await waits until a ride or a shot next comes into a tile.
func await(thing string, column, row int) step {
	return func(h *hand) {
		w, wasThere := h.run.World(), true
		h.until(0, func() bool {
			there := false
			for i := range w.Entities {
				e := &w.Entities[i]
				there = there || w.TypeOf(e).Name == thing && w.Cell(e) == engine.Vec{column, row}
			}
			came := there && !wasThere
			wasThere = there
			return came
		})
	}
}

func awaitWarning(h *hand) {
	h.until(0, func() bool { return slices.Contains(h.run.Sounds(), "warn") })
}

func awaitCharge(h *hand) { h.until(0, func() bool { return h.run.Charge() == 100 }) }

// A feint is keys that are held for a while.
type feint struct {
	keys   rules.Keys
	frames int
}

// dodge keeps to a column, and out of harm's way, until the masters have so many lives left.
func dodge(column, lives int) step {
	return func(h *hand) {
		h.evade(column, false, func() bool {
			left, _ := h.run.Duel()
			return left <= lives
		})
	}
}

// outlast keeps to a column, and out of harm's way, until a rival is beaten.
func outlast(rival, column int) step {
	return func(h *hand) { h.evade(column, false, func() bool { return h.run.Rivals()[rival].Beaten }) }
}

// weave goes to a column, out of harm's way and over whatever is in it.
func weave(column int) step {
	return func(h *hand) {
		_, there := h.toward(column)
		h.evade(column, true, there)
	}
}

func (h *hand) evade(column int, hurdles bool, done func() bool) {
	var f feint
	var foreseen *rules.Run
	for end := h.run.Frame() + 2*patience; !done() && !h.run.Over() && !h.lost; h.lost = h.run.Frame() > end {
		f, foreseen = h.safeFeint(h.approaches(column, hurdles), foreseen)
		h.hold(f.keys, f.frames)
	}
}

// approaches returns the moves that lead to a column or keep the player there, the best first.
func (h *hand) approaches(column int, hurdles bool) []feint {
	key, there := h.toward(column)
	stay, stride, hurdle := feint{0, 4}, feint{key, 4}, feint{key | rules.Jump, 34}
	jumpIsHeld := len(h.played) > 0 && h.played[len(h.played)-1]&rules.Jump != 0
	switch {
	case there():
		return []feint{stay}
	case !hurdles || !h.landed() || jumpIsHeld:
		return []feint{stride, stay}
	case h.body().Walled(h.wayTo(column)):
		return []feint{hurdle, stay}
	}
	return []feint{stride, hurdle, stay}
}

// safeFeint tries some moves, and then others, on a copy of the run. It returns the first after which
// the player can stand unhurt for a moment. It looks no further ahead than a master's warning lasts.
// It also returns that copy, which the next call takes as foreseen: what comes of standing still.
func (h *hand) safeFeint(feints []feint, foreseen *rules.Run) (feint, *rules.Run) {
	const moment = 40 // This counts frames.
	for _, frames := range [...]int{10, 20, 30} {
		for _, keys := range [...]rules.Keys{rules.Left, rules.Right, rules.Jump, rules.Left | rules.Jump, rules.Right | rules.Jump} {
			feints = append(feints, feint{keys, frames})
		}
	}
	best, longest := feints[0], 0
	for _, f := range feints {
		try := hand{run: foreseen}
		if f.keys != 0 || foreseen == nil {
			try.run = h.run.Clone()
			try.hold(f.keys, f.frames)
		}
		try.hold(0, h.run.Frame()+moment-try.run.Frame())
		if !try.run.Over() || won(try.run) {
			return f, try.run
		}
		if try.run.Frame() > longest {
			best, longest = f, try.run.Frame()
		}
	}
	return best, nil
}
