package rules

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// Ground is the kind of a row. Each has its own moving hazard.
type Ground uint8

// The grounds, for Mr. Feathers, cars and trains.
const (
	Grass Ground = iota
	Road
	Track
)

// A traffic describes one kind of moving hazard.
type traffic struct {
	ticksPerCell int
	length       int // It covers so many cells.
	oneIn        int // This is its chance at each roll.
	limit        int // A row has so many at most.
	warningTicks int // They pass between its spawning and its entry.
}

var traffics = [...]traffic{
	Grass: {ticksPerCell: 42, length: 1, oneIn: 10, limit: 2},
	Road:  {ticksPerCell: 56, length: 1, oneIn: 5, limit: maxHazards},
	Track: {ticksPerCell: 14, length: 3, oneIn: 10, limit: 2, warningTicks: Second},
}

const maxHazards = 5

// Cell is what stands on a piece of ground.
type Cell uint8

// Hedges and spikes grow on grass only.
const (
	Clear Cell = iota
	Hedge
	Spike
)

// Grade is a letter to collect.
type Grade uint8

// The grades.
const (
	NoGrade Grade = iota
	GradeA
	GradeB
	GradeC
)

var grades = [...]struct {
	points       uint32
	oneIn, limit int // The limit is for the whole screen.
}{
	GradeA: {500, 40, 1},
	GradeB: {200, 30, 2},
	GradeC: {100, 20, 3},
}

// Points returns what a grade is worth.
func (g Grade) Points() uint32 { return grades[g].points }

// A Hazard is a car, a train or Mr. Feathers.
type Hazard struct {
	Travel int   // It counts the ticks since its nose entered the row, and is negative before that.
	Look   uint8 // It tells one car from another.
}

// A Row is one line of the world.
type Row struct {
	Number      int
	Ground      Ground
	Leftward    bool
	Cells       [Columns]Cell
	Grade       Grade
	GradeColumn int

	hazards  [maxHazards]Hazard
	count    int
	age      int
	dice     fixed.Rand
	isOpened bool // Hazards enter it, although it is a starting row.
}

// Hazards returns the row's moving hazards.
func (r *Row) Hazards() []Hazard { return r.hazards[:r.count] }

// Left returns where a hazard's left end is, with cells of the given width.
func (r *Row) Left(h Hazard, cellWidth int) int {
	t := traffics[r.Ground]
	nose := h.Travel * cellWidth / t.ticksPerCell
	if r.Leftward {
		return Columns*cellWidth - nose
	}
	return nose - t.length*cellWidth
}

// Warning reports whether a train is about to enter.
func (r *Row) Warning() bool {
	return slices.ContainsFunc(r.Hazards(), func(h Hazard) bool { return h.Travel < 0 })
}

// Hurts reports whether a cell costs a life. A hazard is on the cell that holds its
// centre, and a train on the cell at each side of that too.
func (r *Row) Hurts(column int) bool {
	if r.Cells[column] == Spike {
		return true
	}
	if r.Leftward {
		column = Columns - 1 - column
	}
	t := traffics[r.Ground]
	return slices.ContainsFunc(r.Hazards(), func(h Hazard) bool {
		past := h.Travel - t.ticksPerCell/2 - column*t.ticksPerCell // since it reached the cell
		return past >= 0 && past < t.length*t.ticksPerCell
	})
}

// tick moves the hazards, and reports whether a new one has spawned.
func (r *Row) tick() (spawned bool) {
	t := traffics[r.Ground]
	for i := range r.Hazards() {
		r.hazards[i].Travel++
	}
	r.count = len(slices.DeleteFunc(r.Hazards(), func(h Hazard) bool { return h.Travel >= (Columns+t.length)*t.ticksPerCell }))
	r.age++
	return (r.Number > StartRow || r.isOpened) && r.age%Second == 0 && r.dice.OneIn(t.oneIn) && r.add(-t.warningTicks)
}

// add puts a hazard on the row, if the limit and the others leave room.
func (r *Row) add(travel int) bool {
	t := traffics[r.Ground]
	overlaps := func(h Hazard) bool { return max(h.Travel-travel, travel-h.Travel) < t.length*t.ticksPerCell }
	if r.count == t.limit || slices.ContainsFunc(r.Hazards(), overlaps) {
		return false
	}
	r.hazards[r.count] = Hazard{travel, uint8(r.dice.IntN(256))}
	r.count++
	return true
}
