package rules

import (
	"math"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

// lawn returns a game whose first screen is empty, and stays so.
func lawn() *Game {
	g := New(1, SoloRows)
	for n := range SoloRows {
		*g.RowAt(n) = Row{}
	}
	return g
}

func (g *Game) wait(ticks int) (events Events) {
	for range ticks {
		events |= g.Tick(Controls{})
	}
	return events
}

// step presses a direction, and waits until the next hop is allowed.
func (g *Game) step(d Direction) Events { return g.Tick(Controls{Pressed: d}) | g.wait(HopTicks-1) }

func TestStartState(t *testing.T) {
	g := New(1, SoloRows)
	check.Equal(t, "student", g.Student, Student{Column: 9, Row: 2, Facing: Down, Lives: 3})
	check.Equal(t, "rows", g.Height, 11)
}

func TestNothingEverSpawnsOnTheStartingRows(t *testing.T) {
	for seed := range uint64(20) {
		g := New(seed, SoloRows)
		for range 100 {
			g.wait(Second)
			for n := range 3 {
				r := g.RowAt(n)
				check.Equal(t, "a starting row is bare grass", r.Ground == Grass && r.Cells == [Columns]Cell{} && r.Grade == NoGrade && r.count == 0, true)
			}
		}
	}
}

func TestHopHappensOnThePress(t *testing.T) {
	for d, want := range map[Direction][2]int{Up: {9, 3}, Down: {9, 1}, Left: {8, 2}, Right: {10, 2}} {
		g := lawn()
		check.Equal(t, "hopped", g.Tick(Controls{Pressed: d})&Hopped, Hopped)
		check.Equal(t, "place", [2]int{g.Column, g.Row}, want)
		check.Equal(t, "facing", g.Facing, d)
	}
}

func TestHeldKeyHopsEvery35Ticks(t *testing.T) {
	g := lawn()
	for tick := range 120 {
		check.Equal(t, "hopped", g.Tick(Controls{Held: Left})&Hopped != 0, tick%35 == 0)
	}
}

func TestOneEarlyPressIsRemembered(t *testing.T) {
	g := lawn()
	for range 3 {
		g.Tick(Controls{Pressed: Left})
	}
	g.wait(32)
	check.Equal(t, "column before the 35th tick", g.Column, 8)
	g.wait(1)
	check.Equal(t, "column on it", g.Column, 7)
	g.wait(100)
	check.Equal(t, "column in the end", g.Column, 7)
}

func TestBordersBlock(t *testing.T) {
	for d, hops := range map[Direction]int{Left: 9, Right: 9, Down: 2} {
		g := lawn()
		for range hops {
			check.Equal(t, "inside", g.step(d), Hopped)
		}
		check.Equal(t, "at the border", g.step(d), Blocked)
	}
}

func TestHedgeBlocksWithoutHarmOrDelay(t *testing.T) {
	g := lawn()
	g.RowAt(3).Cells[9] = Hedge
	check.Equal(t, "into the hedge", g.Tick(Controls{Pressed: Up, Held: Up}), Blocked)
	check.Equal(t, "still held", g.Tick(Controls{Held: Up}), 0)
	check.Equal(t, "student", g.Student, Student{Column: 9, Row: 2, Facing: Up, Lives: 3})
	check.Equal(t, "a press at once", g.Tick(Controls{Pressed: Left}), Hopped)
}

func TestOnlyNewRowsShiftTheWorldAndScore(t *testing.T) {
	g := lawn()
	for _, tt := range []struct {
		d      Direction
		bottom int
		score  uint32
	}{{Up, 1, 100}, {Up, 2, 200}, {Down, 2, 200}, {Down, 2, 200}, {Down, 2, 200}, {Up, 2, 200}, {Up, 2, 200}, {Up, 3, 300}} {
		g.step(tt.d)
		check.Equal(t, "bottom row", g.Bottom, tt.bottom)
		check.Equal(t, "score", g.Score, tt.score)
	}
	check.Equal(t, "the new top row", g.RowAt(13).Number, 13)
}

func TestGradesScoreOnce(t *testing.T) {
	for grade, points := range map[Grade]uint32{GradeA: 500, GradeB: 200, GradeC: 100} {
		g := lawn()
		g.RowAt(2).Grade, g.RowAt(2).GradeColumn = grade, 8
		check.Equal(t, "events", g.step(Left), Hopped|Collected)
		check.Equal(t, "coming back", g.step(Right)|g.step(Left), Hopped)
		check.Equal(t, "score", g.Score, points)
	}
}

func TestScoreStopsAtTheLargest32BitValue(t *testing.T) {
	g := lawn()
	g.Score = math.MaxUint32 - 150
	g.step(Up)
	g.step(Up)
	g.step(Up)
	check.Equal(t, "score", g.Score, math.MaxUint32)
}

func TestSpikeHurtsAgainAfterTwoSecondsOfImmunity(t *testing.T) {
	g := lawn()
	g.RowAt(2).Cells[8] = Spike
	check.Equal(t, "stepping on it", g.Tick(Controls{Pressed: Left}), Hopped|Hurt)
	check.Equal(t, "while immune", g.wait(139), 0)
	check.Equal(t, "after that", g.wait(1), Hurt)
	check.Equal(t, "the last life", g.wait(140), Hurt|Died)
	check.Equal(t, "afterwards", g.step(Right)|g.wait(200), 0)
	check.Equal(t, "lives", g.Lives, 0)
	check.Equal(t, "column", g.Column, 8)
}

func TestHazardsCrossAtTheirSpeedsOnTheCellOfTheirCentre(t *testing.T) {
	for _, tt := range []struct {
		ground        Ground
		ticks, length int
	}{{Road, 56, 1}, {Track, 14, 3}, {Grass, 42, 1}} {
		for _, leftward := range []bool{false, true} {
			r := Row{Ground: tt.ground, Leftward: leftward}
			r.add(0)
			var covered [Columns]int
			ticks := 0
			for ; r.count > 0; ticks++ {
				centre := r.Left(r.hazards[0], 2*tt.ticks) + tt.length*tt.ticks // in cells 2*ticks wide
				for column := range Columns {
					distance := max(centre-(2*column+1)*tt.ticks, (2*column+1)*tt.ticks-centre)
					if edge := tt.length * tt.ticks; distance != edge {
						check.Equal(t, "hurts", r.Hurts(column), distance < edge)
					}
					if r.Hurts(column) {
						covered[column]++
					}
				}
				r.tick()
			}
			check.Equal(t, "ticks until it has left", ticks, (19+tt.length)*tt.ticks)
			for _, n := range covered {
				check.Equal(t, "ticks on a cell", n, tt.length*tt.ticks)
			}
		}
	}
}

func TestHazardsMoveBeforeTheStudentAndAreUnharmed(t *testing.T) {
	g := lawn()
	r := g.RowAt(2)
	r.Ground = Road
	r.add(9*56 + 28 - 1)
	check.Equal(t, "hopping away as it arrives", g.Tick(Controls{Pressed: Down}), Hurt|Hopped)
	g.wait(10)
	check.Equal(t, "the car's travel", r.hazards[0].Travel, 9*56+28+10)
}

func TestHornAndSignalComeASecondBeforeATrain(t *testing.T) {
	g := lawn()
	r := g.RowAt(5)
	r.Number, r.Ground = 5, Track
	for g.wait(1)&TrainComing == 0 {
		check.Equal(t, "warning before the horn", r.Warning(), false)
	}
	for range Second {
		check.Equal(t, "warning, with the train out of sight", r.Warning() && r.Left(r.hazards[0], 32) <= -96, true)
		g.wait(1)
	}
	check.Equal(t, "the train's nose", r.Left(r.hazards[0], 32)+96, 0)
}

func TestOneSeedIsOneTerrainHoweverItIsPlayed(t *testing.T) {
	play := func(seed uint64, height, dawdle int, greedy bool) (rows []Row) {
		g := New(seed, height)
		for g.Bottom < 300 {
			g.Lives, g.RowAt(g.Row + 1).Cells[g.Column] = StartLives, Clear
			if greedy {
				g.RowAt(g.Row + 1).GradeColumn = g.Column
			}
			g.wait(dawdle)
			for g.Tick(Controls{Pressed: Up})&Shifted == 0 {
				g.Lives = StartLives
			}
			if top := g.RowAt(g.Bottom + height - 1); top.Number >= SoloRows && top.Number < 300 {
				rows = append(rows, *top)
			}
		}
		return rows
	}
	hasty, slow, other := play(5, SoloRows, 0, false), play(5, 10, 100, true), play(6, SoloRows, 0, false)
	alike := 0
	for i := range hasty {
		check.Equal(t, "row", slow[i], hasty[i])
		if other[i].Ground == hasty[i].Ground {
			alike++
		}
	}
	check.Equal(t, "another seed is another world", alike < len(hasty)/2, true)
}

func TestOneWhoNeverMovesLosesOnlyAGameForTwo(t *testing.T) {
	for seed := range uint64(20) {
		solo, duel := New(seed, SoloRows), New(seed, DuelRows)
		for tick := 0; tick < 3*60*Second && !duel.Over(); tick++ {
			solo.Tick(Controls{})
			if duel.Tick(Controls{})&Hurt != 0 && tick < DuelGraceTicks {
				t.Fatalf("seed %d: hurt at tick %d", seed, tick)
			}
		}
		if !duel.Over() || solo.Lives != StartLives {
			t.Errorf("seed %d: the lives are %d for two, and %d for one", seed, duel.Lives, solo.Lives)
		}
	}
}
