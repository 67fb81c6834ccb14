package rules

import (
	"image"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func TestAJumpClearsThreeTilesAndNoMore(t *testing.T) {
	for gap := 3; gap <= 4; gap++ {
		l := sketch("@" + strings.Repeat(".", 18) + "F ####" + strings.Repeat(".", gap) + strings.Repeat("#", 16-gap))
		cleared := false
		for wait := range Second {
			r := begin(t, l, level.FireSnake)
			r.hold(Right, wait)
			r.until(Right|Jump, r.Over)
			cleared = cleared || r.Outcome().Result == Won
		}
		check.Equal(t, "cleared", cleared, gap == 3)
	}
}

func TestJumpsAndPotions(t *testing.T) {
	jump := func(p level.Potion) (tiles, frames, across int) {
		r := begin(t, sketch(meadow), level.FireSnake)
		from := r.body(r.hero()).Pos
		r.Step(Controls{Held: Right | Up, Drink: p})
		r.until(Right|Up, func() bool {
			tiles = max(tiles, (from[y]-r.body(r.hero()).Pos[y])/tile)
			return r.world.Grounded(r.body(r.hero()))
		})
		return tiles, r.Frame(), r.body(r.hero()).Vel[x]
	}
	tiles, frames, speed := jump("")
	check.Equal(t, "height", tiles, 2)
	high, _, _ := jump(level.HighJump)
	check.Equal(t, "height of a high jump", high, 4)
	_, slow, _ := jump(level.SlowFall)
	check.Equal(t, "a slow fall lasts longer", slow > frames+15, true)
	_, _, fast := jump(level.Speed)
	check.Equal(t, "speed", fast, speed*3/2)

	r := begin(t, sketch(meadow), level.FireSnake, one(level.Spike, 5, floor), one(level.Water, 9, floor))
	r.Step(Controls{Drink: level.Shield})
	r.until(Right, r.Over)
	check.Equal(t, "what a shield does not stop", r.Outcome().String(), "You were beaten by the water.")
}

func TestWinningNeedsEveryRivalBeaten(t *testing.T) {
	l := sketch(`
		r......@............F.
		######################`, follower)
	r := begin(t, l, level.FireSnake)
	r.until(Right, r.Over)
	check.Equal(t, "with no trap", r.Outcome().Result, TooSoon)

	r = begin(t, l, level.FireSnake)
	r.Step(Controls{Place: one(level.Salt, 3, floor)})
	r.hold(0, 3*Second)
	r.until(Right, r.Over)
	check.Equal(t, "with salt placed in play", r.Outcome().Result, Won)
	check.Equal(t, "placed", r.Rivals()[0].Placed, true)
	check.Equal(t, "points", r.world.Counters[engine.Score], rivalPoints+flagPoints)
	check.Equal(t, "cheated", r.Cheated(), false)

	r = begin(t, l, level.FireSnake)
	r.Step(Controls{Cheat: CheatWin})
	check.Equal(t, "with a cheat", r.Outcome().Result, Won)
	check.Equal(t, "cheated", r.Cheated(), true)
}

func TestAFanGetsTheCreditForTheWater(t *testing.T) {
	r := begin(t, sketch(`
		r..................F.@
		#########~~~~#########`, level.Rival{Character: level.FireSnail, Mind: level.Racer}), level.FireSnake, one(level.Fan, 5, floor))
	r.until(0, func() bool { return r.RivalsLeft() == 0 })
	check.Equal(t, "cause", r.Rivals()[0].Cause, "the water")
	check.Equal(t, "by", r.Rivals()[0].By, level.Fan)
}

func TestNothingIsPlacedOnAWizard(t *testing.T) {
	r := begin(t, sketch(meadow), level.FireSnake)
	for r.hold(Right, Second); r.cell(r.hero())[x] < 10; r.hold(Right, 1) {
		column, row := r.Ahead()
		if err := r.CanPlace(one(level.Earth, column, row)); err != nil {
			t.Fatalf("ahead of the player: %v", err)
		}
	}
	earth := r.count("earth")
	r.Step(Controls{Place: one(level.Earth, 10, floor)})
	check.Equal(t, "earth", r.count("earth"), earth)
}

// fair returns a level with one of every object, and rivals of every mind.
func fair() *level.Level {
	l := sketch("@" + strings.Repeat(".", 62) + "F " + strings.Repeat("#", 64))
	for i, o := range level.Objects() {
		if o != level.Flag && o != level.Spawn {
			l.Rows = append(l.Rows, one(o, 2+2*i, floor-3), one(level.Plank, 2+2*i, floor-2))
		}
	}
	l.Rows = append(l.Rows, stretch(level.Tree, 61, floor, 11)...)
	for i := range level.MaxRivals {
		l.Rivals = append(l.Rivals, level.Rival{Character: level.Characters()[i], Mind: level.Minds()[i%3], X: 3 * i, Y: floor})
	}
	return l
}

func TestNewRefusesWhatItLacks(t *testing.T) {
	for _, tt := range []struct {
		setup Setup
		want  string
	}{
		{Setup{Character: "toad"}, `there is no wizard "toad"`},
		{Setup{Character: level.Slug, Placed: []level.Row{one("anvil", 5, 5)}}, `there is no object "anvil"`},
		{Setup{Character: level.Slug, Placed: []level.Row{one(level.Fan, 99, 5)}}, "the fan at 99,5 is outside the level"},
	} {
		tt.setup.Level = sketch(meadow)
		if _, err := New(tt.setup); err == nil || err.Error() != tt.want {
			t.Errorf("error %v, want %s", err, tt.want)
		}
	}
}

func BenchmarkBusyLevel(b *testing.B) {
	const frames = 20 * Second
	for b.Loop() {
		r := begin(b, fair(), level.FireSnake)
		r.hold(0, frames)
		if r.Over() {
			b.Fatal(r.Outcome())
		}
	}
	b.ReportMetric(float64(b.N*frames/Second)/b.Elapsed().Seconds(), "x-real-time")
}

func TestACharmedRivalCanLoseItsFloor(t *testing.T) {
	r := begin(t, sketch(`
		..@..r..............F.
		###BBB################`, level.Rival{Character: level.FireSnake, Mind: level.Follower}), level.ExplodingSnake, one(level.SnakeCharmer, 5, floor))
	r.hero().rank = MaxRank
	r.hold(Act, 5*Second)
	check.Equal(t, "cause", r.Rivals()[0].Cause, "the snake charmer")
	check.Equal(t, "the second entity", r.world.TypeOf(r.body(r.rival())).Name, "rival-fire-snake")
	check.Equal(t, "points", r.world.Counters[engine.Score], rivalPoints+3*20)
}

func TestTheViewFollowsThePlayerAcrossTheLargestLevel(t *testing.T) {
	const bottom = level.MaxHeight - 1
	l := &level.Level{Width: level.MaxWidth, Height: level.MaxHeight, Rows: []level.Row{
		one(level.Spawn, 0, 1), one(level.Earth, 0, 2), one(level.Flag, level.MaxWidth-1, bottom-1),
		{Object: level.Earth, Y: bottom, Length: level.MaxWidth},
	}}
	r := begin(t, l, level.FireSnake)
	r.until(Right, func() bool {
		onScreen := r.world.Middle(r.body(r.hero())).Sub(r.world.Camera).Pixels()
		return r.Over() || !onScreen.In(image.Rect(0, 0, engine.ViewWidth, 12*engine.TilePixels))
	})
	check.Equal(t, "result", r.Outcome().Result, Won)
}
