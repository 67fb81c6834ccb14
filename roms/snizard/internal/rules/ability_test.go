package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// eachRank starts a level at every rank of a character, with any rival ready to set off.
func eachRank(t *testing.T, c level.Character, drawing string, try func(t *testing.T, r *Run, rank int)) {
	for rank := 1; rank <= MaxRank; rank++ {
		t.Run(fmt.Sprint(c, " ", rank), func(t *testing.T) {
			r := beginWith(t, Setup{Level: sketch(drawing, follower), Character: c, Rank: rank})
			for i := range r.rivals() {
				r.rivals()[i].Waiting = 0
			}
			r.hold(0, 1)
			try(t, r, rank)
		})
	}
}

const duel = `
	..@...r...............................F.
	########################################`

// stillFor counts the frames until the rival moves.
func (r *Run) stillFor() int {
	at, from := r.body(r.rival()).Pos, r.Frame()
	r.until(0, func() bool { return r.body(r.rival()).Pos != at })
	return r.Frame() - from
}

func TestShadowAndCutenessStopARival(t *testing.T) {
	for _, c := range []level.Character{level.ShadowSnake, level.BabySnail} {
		eachRank(t, c, duel, func(t *testing.T, r *Run, rank int) {
			r.hold(Act, 1)
			check.Equal(t, "charge", r.Charge(), 0)
			check.Equal(t, "frames", r.stillFor(), (rank+1)*Second)
		})
	}
}

func TestAPathfinderLandsItsJumpAndThenWaitsForAHiddenSnake(t *testing.T) {
	r := begin(t, sketch(`
		r...................@F
		###..#..#..###########`, level.Rival{Character: level.FireSnail, Mind: level.Pathfinder}), level.ShadowSnake)
	r.until(0, func() bool { return r.rival().Route.Aloft })
	r.hold(Act, 2*Second-1)
	check.Equal(t, "cell", r.cell(r.rival()), engine.Vec{5, floor})
}

func TestShotsMissAHiddenSnake(t *testing.T) {
	r := begin(t, sketch(meadow), level.ShadowSnake, turned(one(level.Crossbow, 6, floor)))
	r.hold(0, 90)
	r.hold(Act, 100)
	check.Equal(t, "over while hidden", r.Over(), false)
	r.until(0, r.Over)
	check.Equal(t, "cause", r.Outcome().Cause, "the arrow")
}

func TestSpells(t *testing.T) {
	for _, c := range []level.Character{level.FireSnake, level.FireSnail, level.CrystalSnail, level.ExplodingSnake} {
		for _, tt := range []struct {
			target level.Object
			leaves string
			points int
		}{
			{level.FireBeetle, "puff", 100},
			{level.BreakableBlock, "puff", 20},
			{level.Chest, "open-chest", 200},
			{level.Crossbow, "arrow", 0},
			{level.PotionThrower, "flask-speed", 0},
		} {
			t.Run(fmt.Sprint(c, " at ", tt.target), func(t *testing.T) {
				r := begin(t, sketch(meadow), c, one(tt.target, 3, floor))
				r.hold(Act, 10)
				check.Equal(t, tt.leaves, r.count(tt.leaves), 1)
				check.Equal(t, "points", r.world.Counters[engine.Score], tt.points)
			})
		}
		eachRank(t, c, strings.Replace(duel, "...r", "r...", 1), func(t *testing.T, r *Run, _ int) {
			r.hold(Act, Second)
			check.Equal(t, "beaten by a direct hit", r.RivalsLeft() == 0, c == level.ExplodingSnake)
		})
	}
}

func TestSpellsTakeTheFloorFromARival(t *testing.T) {
	for _, c := range []level.Character{level.FireSnake, level.FireSnail, level.CrystalSnail, level.ExplodingSnake} {
		eachRank(t, c, `
			..@..r................................F.
			###BBB##################################`, func(t *testing.T, r *Run, _ int) {
			r.hero().BlastSpent = true
			r.hold(Act|Down, 2*Second)
			check.Equal(t, "cause", r.Rivals()[0].Cause, "the fall")
		})
	}
}

func TestRankLengthensASpell(t *testing.T) {
	for _, c := range []level.Character{level.FireSnake, level.FireSnail, level.CrystalSnail, level.ExplodingSnake} {
		last := 0
		eachRank(t, c, meadow, func(t *testing.T, r *Run, _ int) {
			reach := 0
			for range Second {
				r.hold(Act, 1)
				for i := range r.world.Entities {
					if e := &r.world.Entities[i]; r.world.TypeOf(e).Is("spell") {
						reach = max(reach, e.Pos[x])
					}
				}
			}
			check.Equal(t, "further than the rank before", reach > last, true)
			last = reach
		})
	}
}

func TestFireDazesAFlyTrap(t *testing.T) {
	r := begin(t, sketch(meadow), level.FireSnake, one(level.FlyTrap, 5, floor))
	r.hold(Act, 20)
	r.hold(Right, Second)
	check.Equal(t, "cell", r.cell(r.hero()), engine.Vec{8, floor})
}

func TestGardenSnake(t *testing.T) {
	eachRank(t, level.GardenSnake, meadow, func(t *testing.T, r *Run, rank int) {
		r.hold(Act, 1)
		height := []int{3, 4, 6}[rank-1]
		check.Equal(t, "vines", r.count("vines"), height)
		r.hold(Up, height*engine.TilePixels-4)
		check.Equal(t, "row", r.cell(r.hero())[y], floor-height)
	})
}

func TestBabySnake(t *testing.T) {
	eachRank(t, level.BabySnake, `
		..@.#.................................F.
		########################################`, func(t *testing.T, r *Run, rank int) {
		r.hold(Act, 1)
		r.hold(0, 1)
		r.hold(Act, 1) // too soon for another
		check.Equal(t, "column", r.cell(r.hero())[x], 4+rank)
	})
}

func TestSpeedySnake(t *testing.T) {
	eachRank(t, level.SpeedySnake, meadow, func(t *testing.T, r *Run, rank int) {
		r.hold(Right|Act, rank*Second)
		check.Equal(t, "speed", r.body(r.hero()).Vel[x], 2*walkSpeed)
		r.hold(Right, 5)
		check.Equal(t, "speed afterwards", r.body(r.hero()).Vel[x], walkSpeed)
	})
}

func TestKingCobra(t *testing.T) {
	for _, away := range []int{4, 6, 8, 10} {
		drawing := "..@" + strings.Repeat(".", away-1) + "r" + strings.Repeat(".", 20-away) + "F " + strings.Repeat("#", 24)
		eachRank(t, level.KingCobra, drawing, func(t *testing.T, r *Run, rank int) {
			r.hold(Act, 30)
			check.Equal(t, "turned", r.body(r.rival()).Vel[x] > 0, away <= 3+2*rank)
		})
	}
}

func TestInkSnail(t *testing.T) {
	eachRank(t, level.InkSnail, `
		r.@...................................F.
		########################################`, func(t *testing.T, r *Run, rank int) {
		r.hold(Right|Act, 3*Second)
		check.Equal(t, "its own speed", r.body(r.hero()).Vel[x], walkSpeed)
		check.Equal(t, "the rival's", r.body(r.rival()).Vel[x], followSpeed/2)
		check.Equal(t, "blots", r.count("ink"), []int{6, 12, 18}[rank-1])
	})
}

func TestZombieSnail(t *testing.T) {
	for _, drawing := range []string{ditch, strings.Replace(meadow, "@....", "@...^", 1)} {
		eachRank(t, level.ZombieSnail, drawing, func(t *testing.T, r *Run, rank int) {
			for lives := rank; lives > 0; lives-- {
				check.Equal(t, "lives", r.Lives(), lives)
				r.until(Right, func() bool { return r.Lives() < lives })
				r.hold(0, 3*Second)
			}
			check.Equal(t, "over with no life to spare", r.Over(), false)
			r.until(Right, r.Over)
			check.Equal(t, "result", r.Outcome().Result, Died)
		})
	}
}

func TestARacingZombieNeedsATrapForEachLife(t *testing.T) {
	for rank := 1; rank <= MaxRank; rank++ {
		for _, traps := range []int{rank, rank + 1} {
			l := sketch("@r"+strings.Repeat(".", 50)+"F. "+strings.Repeat("#", 54), level.Rival{Character: level.ZombieSnail, Mind: level.Racer})
			l.Rivals[0].Rank = rank
			var placed []level.Row
			for i := range traps {
				placed = append(placed, one(level.FlyTrap, 5+12*i, floor))
			}
			r := begin(t, l, level.FireSnake, placed...)
			r.until(0, r.Over)
			check.Equal(t, fmt.Sprint("rank ", rank, " outruns ", traps, " traps"), r.Outcome().Result == Outrun, traps == rank)
		}
	}
}

func TestGhostSnail(t *testing.T) {
	for thickness := 1; thickness <= 4; thickness++ {
		drawing := "..@" + strings.Repeat("#", thickness) + strings.Repeat(".", 20-thickness) + "F " + strings.Repeat("#", 24)
		eachRank(t, level.GhostSnail, drawing, func(t *testing.T, r *Run, rank int) {
			r.hold(Act, Second)
			want := engine.Vec{2, floor}
			if thickness <= rank {
				want[x] += thickness + 1
			}
			check.Equal(t, "cell", r.cell(r.hero()), want)
		})
	}
}

const cliff = `
	......#...............
	......#...............
	......#...............
	..@...#............F..
	######################`

func TestSlug(t *testing.T) {
	last := 20 * Second
	eachRank(t, level.Slug, cliff, func(t *testing.T, r *Run, _ int) {
		r.until(Right, r.Over)
		check.Equal(t, "result", r.Outcome().Result, Won)
		check.Equal(t, "sooner than the rank before", r.Frame() < last, true)
		last = r.Frame()
	})
}

func TestOnlyRacersUseAbilitiesWithNoRank(t *testing.T) {
	course := strings.NewReplacer("@", "r", "F..", "F.@").Replace(cliff)
	blocks := strings.Replace(course, "r...#", "r...B", 1)
	for _, tt := range []struct {
		character level.Character
		drawing   string
	}{
		{level.Slug, course}, {level.GhostSnail, course}, {level.BabySnake, course}, {level.GardenSnake, course},
		{level.FireSnake, blocks}, {level.FireSnail, blocks}, {level.CrystalSnail, blocks}, {level.ExplodingSnake, blocks},
	} {
		for _, mind := range level.Minds() {
			r := begin(t, sketch(tt.drawing, level.Rival{Character: tt.character, Mind: mind}), level.FireSnake)
			r.until(0, r.Over)
			check.Equal(t, fmt.Sprint(tt.character, " ", mind, " gets past"), r.Outcome().Result == Outrun, mind == level.Racer)
		}
	}
}

func TestRacersCastAsTheyRun(t *testing.T) {
	for _, c := range []level.Character{level.ShadowSnake, level.SpeedySnake, level.KingCobra, level.InkSnail, level.BabySnail} {
		r := begin(t, sketch(`
			r.....@..........^....F.
			############..##########`, level.Rival{Character: c, Mind: level.Racer}), level.FireSnake)
		check.Equal(t, string(c)+" casts", r.until(0, func() bool { return r.rival().Casting > 0 }), true)
		r.until(0, r.Over)
		check.Equal(t, string(c)+"'s result", r.Outcome().Result, Outrun)
	}
}
