package rules

import "github.com/vconsole/vconsole/cartridge/fixed"

const (
	obstacleOneIn = 6 // for hedges, and for spikes
	obstacleLimit = 3 // of each in a row
)

// shuffledColumns spreads a row's limits evenly: in order, they would fill up at the left.
func shuffledColumns(dice *fixed.Rand) (columns [Columns]int) {
	for i := range columns {
		j := dice.IntN(i + 1)
		columns[i], columns[j] = columns[j], i
	}
	return columns
}

// terrain makes the rows in order. It remembers what it made, never what the player
// did, so one seed is one terrain however it is played.
type terrain struct {
	seed   uint64
	number int
	below  [Columns]Cell
	grades [SoloRows]Grade // This ring holds those of the last screenful.
}

func (t *terrain) next() Row {
	r := Row{Number: t.number}
	t.grades[t.number%SoloRows] = NoGrade
	const scatter = 0x9E3779B97F4A7C15
	r.dice = fixed.NewRand(t.seed, uint64(r.Number)*scatter)
	if r.Number > StartRow {
		r.Ground, r.Leftward = Ground(r.dice.IntN(len(traffics))), r.dice.OneIn(2)
		if r.Ground == Grass {
			t.plant(&r, Hedge)
			t.plant(&r, Spike)
		}
		populate(&r)
		t.award(&r)
	}
	t.below, t.grades[t.number%SoloRows] = r.Cells, r.Grade
	t.number++
	return r
}

func (t *terrain) plant(r *Row, obstacle Cell) {
	planted := 0
	for _, column := range shuffledColumns(&r.dice) {
		if planted == obstacleLimit || r.Cells[column] != Clear || !r.dice.OneIn(obstacleOneIn) {
			continue
		}
		r.Cells[column] = obstacle
		if leadsOn(&t.below, &r.Cells) {
			planted++
		} else {
			r.Cells[column] = Clear
		}
	}
}

// leadsOn reports whether every stretch between the hedges of one row has a way up
// into the next. Then the student never needs to go back, and is never shut in.
func leadsOn(below, above *[Columns]Cell) bool {
	for column := 0; column < Columns; column++ {
		start, open := column, false
		for ; column < Columns && below[column] != Hedge; column++ {
			open = open || above[column] != Hedge
		}
		if column > start && !open {
			return false
		}
	}
	return true
}

func populate(r *Row) {
	t := traffics[r.Ground]
	for _, cell := range shuffledColumns(&r.dice) {
		if r.dice.OneIn(t.oneIn) {
			r.add((2*cell + 1 + t.length) * t.ticksPerCell / 2) // centred on the cell
		}
	}
}

func (t *terrain) award(r *Row) {
	var onScreen [len(grades)]int
	for _, g := range t.grades {
		onScreen[g]++
	}
	for _, column := range shuffledColumns(&r.dice) {
		for g := GradeA; g <= GradeC && r.Cells[column] != Hedge; g++ {
			if onScreen[g] < grades[g].limit && r.dice.OneIn(grades[g].oneIn) {
				r.Grade, r.GradeColumn = g, column
				return
			}
		}
	}
}
