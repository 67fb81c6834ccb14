package rules

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func ranked(drawing string, c level.Character, mind level.Mind) *level.Level {
	l := sketch(drawing, level.Rival{Character: c, Mind: mind})
	l.Rivals[0].Rank = 1
	return l
}

func TestEveryRankedRivalAnnouncesItsSpell(t *testing.T) {
	for _, c := range level.Characters() {
		for _, mind := range []level.Mind{level.Follower, level.Pathfinder} {
			if abilities[c].rechargeFrames == 0 {
				continue
			}
			r := begin(t, ranked(`
				......B...............
				......B...............
				r.....B@............F.
				######################`, c, mind), level.FireSnake)
			warnedAt := 0
			cast := r.until(0, func() bool {
				if slices.Contains(r.Sounds(), "warn") && r.count("warning") == 1 {
					warnedAt = r.Frame()
				}
				return r.rival().Casting > 0
			})
			if !cast || r.Frame()-warnedAt != 39 {
				t.Errorf("%s, %s: cast is %t in frame %d, after a warning in frame %d", c, mind, cast, r.Frame(), warnedAt)
			}
		}
	}
}

func TestRankedHuntersGetPastAWall(t *testing.T) {
	course := strings.NewReplacer("@", "r", "F..", "F.@").Replace(cliff)
	for _, c := range []level.Character{level.Slug, level.GhostSnail, level.BabySnake, level.GardenSnake} {
		for _, mind := range []level.Mind{level.Follower, level.Pathfinder} {
			r := begin(t, ranked(course, c, mind), level.FireSnake)
			check.Equal(t, fmt.Sprint(c, " ", mind), r.until(0, func() bool { return r.cell(r.rival())[x] > 6 }), true)
		}
	}
}

func TestARivalBreaksTheBlockUnderThePlayer(t *testing.T) {
	for _, c := range []level.Character{level.FireSnail, level.CrystalSnail} {
		r := begin(t, ranked(`
			r......@............F.
			#######B##############`, c, level.Follower), level.FireSnake)
		r.until(0, r.Over)
		check.Equal(t, string(c), r.Outcome().Cause, "the fall")
	}
}

func TestARivalSetsOffACrossbow(t *testing.T) {
	r := begin(t, ranked(duel, level.FireSnail, level.Follower), level.FireSnake, turned(one(level.Crossbow, 4, floor)))
	r.rival().Waiting = 0
	r.until(0, r.Over)
	check.Equal(t, "cause", r.Outcome().Cause, "the arrow")
	check.Equal(t, "before the crossbow's own first shot", r.Frame() < 100, true)
}

func TestABlastBuriesOneRivalInALevel(t *testing.T) {
	r := begin(t, sketch(`
		r.r.@...............F.
		######################`, follower), level.ExplodingSnake)
	for range 3 {
		r.hold(0, 4*Second)
		r.hold(Act, Second)
		check.Equal(t, "rivals left", r.RivalsLeft(), 1)
	}
}

func TestDifficultySetsARivalsSpeedAndWits(t *testing.T) {
	last := 0
	for _, d := range level.Difficulties() {
		r := beginWith(t, Setup{Level: sketch(duel, level.Rival{Character: level.BabySnail, Mind: level.Follower}), Character: level.FireSnake, Difficulty: d})
		r.until(0, func() bool { return r.body(r.rival()).Vel[x] != 0 || r.rival().Winding > 0 })
		check.Equal(t, "casts with no rank on "+d.String(), r.until(0, func() bool { return r.hero().Frozen > 0 }), d == level.Hard)
		r = beginWith(t, Setup{Level: sketch(duel, follower), Character: level.FireSnake, Difficulty: d})
		r.hold(0, rivalWait+10)
		speed := -r.body(r.rival()).Vel[x]
		check.Equal(t, "faster on "+d.String(), speed > last, true)
		last = speed
	}
}

func TestWhatLosesItsGlueFalls(t *testing.T) {
	spike := one(level.Spike, 4, floor-1)
	r := begin(t, sketch(meadow), level.CrystalSnail, one(level.Glue, 4, floor), spike)
	r.hold(0, Second)
	check.Equal(t, "with its glue", r.world.Cell(r.objectFrom(cellOfRow(spike))), cellOfRow(spike))
	r.hold(Act|Down, Second)
	check.Equal(t, "without", r.world.Cell(r.objectFrom(cellOfRow(spike))), engine.Vec{4, floor})
}

func TestReport(t *testing.T) {
	l := sketch(meadow)
	l.Marks = []image.Point{{6, floor}, {6, 2}}
	for _, tt := range []struct {
		par   level.Par
		cheat Cheat
		want  Medals
		score int
	}{
		{level.Par{Pieces: 2, Seconds: 20}, NoCheat, Medals{true, true, true}, 2 * 1300}, // Normal doubles it.
		{level.Par{Pieces: 1, Seconds: 1}, NoCheat, Medals{Won: true}, 2 * 1300},
		{level.Par{Pieces: 2, Seconds: 20}, CheatWin, Medals{}, 0},
	} {
		l.Par = tt.par
		r := begin(t, l, level.FireSnake, one(level.Plank, 4, 3), one(level.Plank, 5, 3))
		r.Step(Controls{Cheat: tt.cheat})
		r.until(Right, r.Over)
		rep := r.Report()
		check.Equal(t, "medals", rep.Medals, tt.want)
		check.Equal(t, "score", rep.Score, tt.score)
		check.Equal(t, "the path's end", rep.Paths[0].Points[len(rep.Paths[0].Points)-1], rep.At)
	}
}

func TestHopeless(t *testing.T) {
	const pit = `
		...#.#................
		...#.#................
		...#@#..............F.
		######################`
	const hatch = `
		..@...................
		##--##################
		....................F.
		######################`
	for _, tt := range []struct {
		drawing   string
		character level.Character
		placed    []level.Row
		want      string
	}{
		{pit, level.FireSnake, nil, "You cannot reach the flag from here."},
		{hatch, level.FireSnake, nil, "You cannot reach the flag from here."},
		{pit, level.GardenSnake, nil, ""},
		{pit, level.FireSnake, []level.Row{one(level.Plank, 4, floor-1)}, ""},
		{duel, level.FireSnake, nil, "No trap can catch the fire snail."},
		{duel, level.FireSnake, []level.Row{one(level.SnakeCharmer, 20, floor)}, "No trap can catch the fire snail."},
		{duel, level.FireSnake, []level.Row{one(level.Salt, 20, floor)}, ""},
		{duel, level.ExplodingSnake, nil, ""},
	} {
		r := begin(t, sketch(tt.drawing, follower), tt.character, tt.placed...)
		check.Equal(t, fmt.Sprint(tt.character, tt.placed), r.Hopeless(), tt.want)
	}
}

// Hopeless rests on this: no wizard ever gets outside a range that was worked out for it earlier.
func TestWizardsStayWithinTheirRanges(t *testing.T) {
	bounded := 0
	for seed := range uint64(40) {
		dice := rand.New(rand.NewPCG(seed, 3))
		l := sketch(meadow)
		l.Rivals = []level.Rival{{Character: level.Characters()[seed%14], Mind: level.Minds()[seed%3], X: 12, Y: floor, Rank: 2}}
		for range 8 {
			l.Rows = append(l.Rows, stretch(level.Tree, 4+dice.IntN(7), floor, 1+dice.IntN(4))...)
		}
		var placed []level.Row
		for range 3 {
			row := one(level.Objects()[dice.IntN(len(level.Objects()))], dice.IntN(16), floor-dice.IntN(3))
			if l.CanPlace(row, placed) == nil {
				placed = append(placed, row)
			}
		}
		r := begin(t, l, level.Characters()[dice.IntN(14)], placed...)
		ranges := []*region{r.rangeOf(r.hero()), r.rangeOf(r.rival())}
		if !ranges[0].touches(engine.Vec{l.Flag().X, floor}, 1) {
			bounded++
		}
		for r.Frame() < 6*Second && !r.Over() {
			r.hold(Keys(dice.IntN(64))&^Left|Right, 8)
			for i, g := range ranges {
				if z := &r.wizards[i]; !z.Beaten && !g.touches(r.cell(z), 1) {
					t.Fatalf("seed %d: the %s is at %v", seed, z.character, r.cell(z))
				}
			}
		}
	}
	check.Equal(t, "some players were walled in", bounded > 0, true)
}

func TestAGardenerLeavesHisVinesForAPlayerBehindHim(t *testing.T) {
	l := sketch(`
		########################
		...........#............
		...........#............
		.@.........#.r........F.
		########################`, level.Rival{Character: level.GardenSnake, Mind: level.Follower})
	l.Rivals[0].Rank = MaxRank
	r := begin(t, l, level.ShadowSnake)
	if !r.until(0, func() bool { return r.cell(r.rival())[y] == floor-2 }) {
		t.Fatal("he does not climb the wall")
	}
	r.putAt(r.hero(), engine.Vec{18, floor})
	if !r.until(0, func() bool { return r.cell(r.rival())[x] >= 17 }) {
		t.Errorf("he stays at %v", r.cell(r.rival()))
	}
}

func TestAHexHitsFromAsFarAsItIsAimed(t *testing.T) {
	for rank := 1; rank <= MaxRank; rank++ {
		l := sketch(`
			r...............@.....F.
			################B#######
			########################`, level.Rival{Character: level.CrystalSnail, Mind: level.Follower})
		l.Rivals[0].Rank = rank
		r := begin(t, l, level.ShadowSnake)
		r.until(0, func() bool { return r.count("spark") > 0 })
		r.hold(0, Second/2)
		if r.world.TileAt(engine.Vec{16, floor}, false) != nil {
			t.Errorf("at rank %d, the first hex misses the block under the player", rank)
		}
	}
}
