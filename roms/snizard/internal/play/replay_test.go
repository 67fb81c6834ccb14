package play

import (
	"bytes"
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// uncovered returns the rows of the picture that no text of an attempt or a replay hides.
func (r *rig) uncovered() []byte {
	const belowTheGoal = 46
	picture := r.Picture()
	row := func(y int) int { return y * picture.Bounds().Dy() / 200 * picture.Stride }
	return bytes.Clone(picture.Pix[row(belowTheGoal):row(bagBox(0).Min.Y)])
}

func TestAReplayShowsExactlyTheFramesPlayed(t *testing.T) {
	r := prepare(t, yard(), speedPotion)
	r.placed = saltTrap
	r.Mouse(1, 1) // The pointer must be out of the way.
	r.start()
	r.Run(10)
	attempt, played := on[*attempt](r), map[int][]byte{}
	presses := map[int]input.Key{30: input.KeySpace, 110: input.KeyX, 250: input.Key1, 300: input.KeyRight}
	for !attempt.run.Over() && attempt.run.Frame() < 20*rules.Second {
		if key, ok := presses[attempt.run.Frame()]; ok {
			r.Key(uint8(key), true)
		}
		r.Run(1)
		played[attempt.run.Frame()] = r.uncovered()
	}
	for _, key := range presses {
		r.Key(uint8(key), false)
	}
	r.Run(lingerFrames + 2)
	on[*victory](r)
	r.Tap(input.KeyRight, input.KeyReturn)
	r.Run(8)

	replay, compared := on[*replay](r), 0
	for !replay.atEnd() {
		r.Run(1)
		if played[replay.frame] != nil {
			compared++
			if !bytes.Equal(r.uncovered(), played[replay.frame]) {
				t.Fatalf("frame %d is not as it was played", replay.frame)
			}
		}
	}
	check.Equal(t, "the last frame", replay.frame, attempt.run.Frame())
	check.Equal(t, "over five seconds were compared", compared > 5*rules.Second, true)

	r.Tap(input.KeyLeft, input.KeyLeft)
	check.Equal(t, "two steps back is as played", bytes.Equal(r.uncovered(), played[attempt.run.Frame()-2]), true)
	points := r.account.Profile.Points
	r.Tap(input.KeyReturn)
	on[*victory](r)
	check.Equal(t, "points, back at the victory", r.account.Profile.Points, points)
}

func TestALossIsReplayedAndLeadsToTheBlueprint(t *testing.T) {
	r := prepare(t, yard())
	r.start()
	r.walkToTheEnd()
	replay := on[*replay](r)
	check.Equal(t, "the result", replay.outcome.Result, rules.TooSoon)

	advance := func(ticks int) int {
		from := replay.frame
		r.Run(ticks)
		return replay.frame - from
	}
	check.Equal(t, "frames in 20 ticks", advance(20), 20)
	r.Tap(input.KeyS)
	check.Equal(t, "frames in slow motion", advance(20), 20/slowMotion)
	r.Tap(input.KeySpace)
	check.Equal(t, "frames while paused", advance(20), 0)
	for i, at := range []image.Point{gfx.Middle(timelineArea), {0, 100}} {
		r.Mouse(at.X, at.Y)
		r.Run(4)
		r.MouseButton(input.ButtonLeft, i == 0)
		r.Run(3)
	}
	check.Equal(t, "the frame, scrubbed to the left", replay.frame, 0)
	r.Hold(input.KeyRight, 4*rules.Second)
	check.Equal(t, "wound to the end", replay.atEnd(), true)

	at := stage.Origin(replay.shown.World()).Add(replay.outcome.At)
	check.Equal(t, "the mark's ink", r.screen.At(at.X-12, at.Y), look.Red)

	r.Tap(input.KeyReturn)
	on[blueprint](r)
}

func TestJumpingOnAfterALossLeavesTheReplayRunning(t *testing.T) {
	r := prepare(t, yard())
	r.start()
	r.Key(uint8(input.KeyRight), true)
	for attempt := on[*attempt](r); r.shell.Showing() == attempt; {
		r.Hold(input.KeySpace, 4)
	}
	for range 3 {
		r.Hold(input.KeySpace, 10)
		check.Equal(t, "paused", on[*replay](r).paused, false)
	}
}

func TestALossOutOfViewShowsInAnInset(t *testing.T) {
	l := yard()
	l.Rows[1].X, l.Rivals[0].X, l.Rivals[0].Mind = 23, 18, level.Racer
	r := prepare(t, l)
	r.start()
	r.Run(10 * rules.Second)
	check.Equal(t, "the result", on[*replay](r).outcome.Result, rules.Outrun)
	check.Equal(t, "the inset's rim", r.screen.At(insetArea.Min.X-1, insetArea.Min.Y), look.Red)
}
