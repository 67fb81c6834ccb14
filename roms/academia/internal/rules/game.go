// Package rules is Academia without its pictures and sounds: the world, the student
// and the score. Time is in ticks, 70 to a second.
package rules

import "math"

// The size of the world and the student's lot.
const (
	Columns     = 19
	SoloRows    = 11
	DuelRows    = 10
	StartLives  = 3
	StartColumn = 9
	StartRow    = 2 // also the highest on screen that the student can stand on

	Second        = 70
	HopTicks      = 35
	ImmunityTicks = 2 * Second
	RowPoints     = 100

	DuelGraceTicks = 15 * Second // In a game for two, the starting rows are safe for this long.
)

// Direction is a way to face or to hop.
type Direction uint8

// The directions. Up is forward.
const (
	None Direction = iota
	Up
	Down
	Left
	Right
)

// Offset returns how a hop changes the column and the row.
func (d Direction) Offset() (columns, rows int) {
	return [...]int{Left: -1, Right: 1}[d], [...]int{Up: 1, Down: -1, Right: 0}[d]
}

// Controls are what the player does in one tick.
type Controls struct{ Pressed, Held Direction }

// Events is a set of what happened in one tick.
type Events uint8

// The events.
const (
	Hopped Events = 1 << iota
	Blocked
	Shifted // the world moved down a row
	Collected
	Hurt
	Died
	TrainComing
)

// A Student is the player.
type Student struct {
	Column, Row int // Rows count up from the first one of the game.
	Facing      Direction
	Lives       int
	Immunity    int // It counts the ticks that are left.
	Score       uint32
}

// A Game is one student's run through one world.
type Game struct {
	Student
	Bottom    int   // This is the number of the lowest row on the screen.
	Height    int   // So many rows are on the screen.
	LastGrade Grade // It was collected last.

	terrain terrain
	rows    [SoloRows + 1]Row // This ring also keeps the row that has just left.

	hopWait, bumpWait int
	remembered        Direction
}

// New starts a game with up to SoloRows on screen.
func New(seed uint64, height int) *Game {
	g := &Game{
		Student: Student{Column: StartColumn, Row: StartRow, Facing: Down, Lives: StartLives},
		Height:  height,
		terrain: terrain{seed: seed},
	}
	for n := range height {
		*g.RowAt(n) = g.terrain.next()
	}
	return g
}

// RowAt returns a row that is on screen, or the one below those.
func (g *Game) RowAt(number int) *Row { return &g.rows[number%len(g.rows)] }

// Over reports whether the last life is lost.
func (g *Game) Over() bool { return g.Lives == 0 }

// Tick moves the hazards, and then the student.
func (g *Game) Tick(c Controls) (events Events) {
	for n := g.Bottom; n < g.Bottom+g.Height; n++ {
		row := g.RowAt(n)
		if g.Height == DuelRows && row.age == DuelGraceTicks {
			row.isOpened = true // Or one who never moves would hold the result up for ever.
		}
		if row.tick() && row.Ground == Track {
			events |= TrainComing
		}
	}
	if g.Over() {
		return 0
	}
	g.Immunity = max(g.Immunity-1, 0)
	events |= g.collide()
	if g.Over() {
		return events
	}
	events |= g.steer(c)
	return events | g.collide()
}

func (g *Game) steer(c Controls) Events {
	g.hopWait, g.bumpWait = max(g.hopWait-1, 0), max(g.bumpWait-1, 0)
	if c.Pressed != None {
		g.remembered = c.Pressed
	}
	if g.hopWait > 0 {
		return 0
	}
	direction := g.remembered
	g.remembered = None
	if direction == None && g.bumpWait == 0 {
		direction = c.Held
	}
	if direction == None {
		return 0
	}
	return g.hop(direction)
}

func (g *Game) hop(d Direction) Events {
	g.Facing = d
	columns, rows := d.Offset()
	column, row := g.Column+columns, g.Row+rows
	if column < 0 || column >= Columns || row < g.Bottom || g.RowAt(row).Cells[column] == Hedge {
		// A bump does not delay the next press, only the held key's next try.
		g.bumpWait = HopTicks
		return Blocked
	}
	g.Column, g.Row, g.hopWait = column, row, HopTicks

	events := Hopped
	if row > g.Bottom+StartRow {
		*g.RowAt(g.Bottom + g.Height) = g.terrain.next()
		g.Bottom++
		g.earn(RowPoints)
		events |= Shifted
	}
	if r := g.RowAt(row); r.Grade != NoGrade && r.GradeColumn == column {
		g.earn(r.Grade.Points())
		g.LastGrade, r.Grade = r.Grade, NoGrade
		events |= Collected
	}
	return events
}

func (g *Game) earn(points uint32) { g.Score += min(points, math.MaxUint32-g.Score) }

func (g *Game) collide() Events {
	if g.Immunity > 0 || !g.RowAt(g.Row).Hurts(g.Column) {
		return 0
	}
	g.Lives--
	g.Immunity = ImmunityTicks
	if g.Over() {
		return Hurt | Died
	}
	return Hurt
}
