package rules

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

const manyRows = 100_000

func makeRows() []Row {
	world, rows := terrain{seed: 2023}, make([]Row, StartRow+1+manyRows)
	for i := range rows {
		rows[i] = world.next()
	}
	return rows[StartRow+1:]
}

// likely fails if a count is more than four standard deviations from its chance.
func likely(t *testing.T, what string, hits, tries int, chance float64) {
	t.Helper()
	want := float64(tries) * chance
	if tries < 500 || math.Abs(float64(hits)-want) > 4*math.Sqrt(want*(1-chance)) {
		t.Errorf("%s: %d in %d, want about %.0f", what, hits, tries, want)
	}
}

// capped returns the chance of k hits in some rolls, when hits stop at a limit.
func capped(k, limit, rolls int, p float64) float64 {
	if k == limit {
		rest := 1.0
		for fewer := range limit {
			rest -= capped(fewer, limit, rolls, p)
		}
		return rest
	}
	ways := 1.0
	for i := range k {
		ways *= float64(rolls-i) / float64(i+1)
	}
	return ways * math.Pow(p, float64(k)) * math.Pow(1-p, float64(rolls-k))
}

func count(r *Row, cell Cell) (n int) {
	for _, c := range r.Cells {
		if c == cell {
			n++
		}
	}
	return n
}

func TestSpawnChancesAndLimits(t *testing.T) {
	rows := makeRows()
	// tally checks how often each count comes up, among the rows that a figure applies to.
	tally := func(what string, limit int, chance func(k int) float64, figure func(r *Row) (n int, applies bool)) {
		counts, tries := make([]int, limit+1), 0
		for i := range rows {
			if n, applies := figure(&rows[i]); applies && n > limit {
				t.Fatalf("%s: row %d has %d, past the limit of %d", what, i, n, limit)
			} else if applies {
				counts[n]++
				tries++
			}
		}
		for k, hits := range counts {
			if chance(k) >= 0 {
				likely(t, fmt.Sprintf("%d of %s", k, what), hits, tries, chance(k))
			}
		}
	}
	rolled := func(limit, rolls int, p float64) func(int) float64 {
		return func(k int) float64 { return capped(k, limit, rolls, p) }
	}
	tally("grounds", 2, func(int) float64 { return 1.0 / 3 }, func(r *Row) (int, bool) { return int(r.Ground), true })
	tally("directions", 1, func(int) float64 { return 0.5 }, func(r *Row) (int, bool) { return map[bool]int{true: 1}[r.Leftward], true })
	tally("cars", 5, rolled(5, 19, 1.0/5), func(r *Row) (int, bool) { return r.count, r.Ground == Road })
	tally("fowl", 2, rolled(2, 19, 1.0/10), func(r *Row) (int, bool) { return r.count, r.Ground == Grass })
	// A second train also needs room, so only the chance of none is simple.
	tally("trains", 2, func(k int) float64 { return []float64{math.Pow(0.9, 19), -1, -1}[k] },
		func(r *Row) (int, bool) { return r.count, r.Ground == Track })
	tally("hedges", 3, rolled(3, 19, 1.0/6), func(r *Row) (int, bool) { return count(r, Hedge), r.Ground == Grass })
	tally("spikes among three hedges", 3, rolled(3, 16, 1.0/6), func(r *Row) (int, bool) { return count(r, Spike), count(r, Hedge) == 3 })
	tally("spikes anywhere", 3, func(int) float64 { return -1 }, func(r *Row) (int, bool) { return count(r, Spike), true })
	tally("obstacles off the grass", 0, func(int) float64 { return -1 }, func(r *Row) (int, bool) { return 19 - count(r, Clear), r.Ground != Grass })
}

func TestShuffledOrderSpreadsObstaclesEvenly(t *testing.T) {
	var spikes [Columns]int
	total := 0
	for _, r := range makeRows() {
		for column, cell := range r.Cells {
			if cell == Spike {
				spikes[column]++
				total++
			}
		}
	}
	for column, n := range spikes {
		likely(t, fmt.Sprint("spikes in column ", column), n, total, 1.0/Columns)
	}
}

func TestGradeChancesAndLimits(t *testing.T) {
	rows := makeRows()
	limits, chances := [4]int{SoloRows, 1, 2, 3}, [4]float64{0, 1.0 / 40, 1.0 / 30, 1.0 / 20}
	var tries, hits [4]int // in rows without hedges, where only that grade had room
	for i := SoloRows; i < len(rows); i++ {
		r, room := &rows[i], limits
		for _, earlier := range rows[i-SoloRows+1 : i] {
			room[earlier.Grade]--
		}
		if r.Grade != NoGrade && (room[r.Grade] == 0 || r.Cells[r.GradeColumn] == Hedge) {
			t.Fatalf("row %d: grade %d is past its limit, or on a hedge", i, r.Grade)
		}
		for g := GradeA; g <= GradeC; g++ {
			if r.Ground != Grass && room[g] > 0 && room[g] == room[GradeA]+room[GradeB]+room[GradeC] {
				tries[g]++
				if r.Grade == g {
					hits[g]++
				}
			}
		}
	}
	for g := GradeA; g <= GradeC; g++ {
		likely(t, fmt.Sprint("grade ", g), hits[g], tries[g], 1-math.Pow(1-chances[g], 19))
	}
}

func TestHedgesNeverShutThePlayerIn(t *testing.T) {
	rows := makeRows()
	for i := range rows[1:] {
		here, above := &rows[i].Cells, &rows[i+1].Cells
		for start := range here {
			escapes := here[start] == Hedge
			for _, way := range []int{-1, 1} {
				for c := start; c >= 0 && c < Columns && here[c] != Hedge; c += way {
					escapes = escapes || above[c] != Hedge
				}
			}
			if !escapes {
				t.Fatalf("row %d, column %d has no way forward", i, start)
			}
		}
	}
}

func TestNewHazardsComeEachSecondWithinLimitsAndNeverOverlap(t *testing.T) {
	limits, lengths := [3]int{2, 5, 2}, [3]int{1, 1, 3}
	var tries, hits [3]int
	for i, r := range makeRows() {
		ticks := 1
		if i < 1500 {
			ticks = 30 * Second
		}
		for tick := 1; tick <= ticks; tick++ {
			spawned := r.tick()
			if spawned && tick%Second != 0 || r.count > limits[r.Ground] {
				t.Fatalf("row %d has %d hazards at tick %d", i, r.count, tick)
			}
			if tick%Second == 0 && (spawned || r.count < limits[r.Ground]) {
				tries[r.Ground]++
				if spawned {
					hits[r.Ground]++
				}
			}
			for j, a := range r.Hazards() {
				const width = 168 // a whole number of pixels a tick at every speed
				if slices.ContainsFunc(r.Hazards()[:j], func(b Hazard) bool {
					gap := r.Left(a, width) - r.Left(b, width)
					return max(gap, -gap) < lengths[r.Ground]*width
				}) {
					t.Fatalf("row %d: hazards overlap at tick %d", i, tick)
				}
			}
		}
	}
	likely(t, "new fowl", hits[Grass], tries[Grass], 1.0/10)
	likely(t, "new cars", hits[Road], tries[Road], 1.0/5)
	likely(t, "new trains", hits[Track], tries[Track], 1.0/10)
}
