package snizard

import (
	"bytes"
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// uncovered returns the rows of the picture that no text of a try or a replay hides.
func (r *rig) uncovered() []byte {
	const belowTheGoal = 46
	picture := r.Picture()
	row := func(y int) int { return y * picture.Bounds().Dy() / 200 * picture.Stride }
	return bytes.Clone(picture.Pix[row(belowTheGoal):row(bagBox(0).Min.Y)])
}

func TestAReplayShowsExactlyTheFramesPlayed(t *testing.T) {
	r := atBlueprint(t, yard(), speedPotion)
	r.dragPiece(saltTray, 7, yardFloor)
	r.Mouse(0, 0)
	r.Tap(input.KeyP)
	r.Run(10)
	try, played := on[*try](r), map[int][]byte{}
	presses := map[int]input.Key{30: input.KeySpace, 110: input.KeyX, 250: input.Key1, 300: input.KeyRight}
	for !try.run.Over() && try.run.Frame() < 20*rules.Second {
		if key, ok := presses[try.run.Frame()]; ok {
			r.Key(uint8(key), true)
		}
		r.Run(1)
		played[try.run.Frame()] = r.uncovered()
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
		if r.Run(1); played[replay.frame] != nil {
			if compared++; !bytes.Equal(r.uncovered(), played[replay.frame]) {
				t.Fatalf("frame %d is not as it was played", replay.frame)
			}
		}
	}
	check.Equal(t, "the last frame", replay.frame, try.run.Frame())
	check.Equal(t, "over five seconds were compared", compared > 5*rules.Second, true)

	r.Tap(input.KeyLeft, input.KeyLeft)
	check.Equal(t, "two steps back is as played", bytes.Equal(r.uncovered(), played[try.run.Frame()-2]), true)
	points := r.inside.profile.Points
	r.Tap(input.KeyReturn)
	on[*victory](r)
	check.Equal(t, "points, back at the victory", r.inside.profile.Points, points)
}

func TestALossIsReplayedAndLeadsToTheSameBlueprint(t *testing.T) {
	r := atBlueprint(t, yard())
	r.dragPiece(plankTray, 4, 3)
	before := on[*blueprint](r)
	r.Tap(input.KeyP)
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
	r.dragFrom(gfx.Middle(timelineArea), image.Pt(0, 100))
	check.Equal(t, "the frame, scrubbed to the left", replay.frame, 0)
	r.Hold(input.KeyRight, 4*rules.Second)
	check.Equal(t, "wound to the end", replay.atEnd(), true)

	at := stage.Origin(replay.shown.World()).Add(replay.outcome.At)
	check.Equal(t, "the mark's ink", r.inside.screen.At(at.X-12, at.Y), inkRed)

	r.Tap(input.KeyReturn)
	check.Equal(t, "the blueprint", on[*blueprint](r), before)
	r.Tap(input.KeyU)
	r.wantPlaced("undone after the try")
}

func TestJumpingOnAfterALossLeavesTheReplayRunning(t *testing.T) {
	r := atBlueprint(t, yard())
	r.Tap(input.KeyP)
	r.Key(uint8(input.KeyRight), true)
	for try := on[*try](r); r.inside.scene == scene(try); {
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
	r := atBlueprint(t, l)
	r.Tap(input.KeyP)
	r.Run(10 * rules.Second)
	check.Equal(t, "the result", on[*replay](r).outcome.Result, rules.Outrun)
	check.Equal(t, "the inset's rim", r.inside.screen.At(insetArea.Min.X-1, insetArea.Min.Y), inkRed)
}
