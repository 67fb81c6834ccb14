package rules

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

var legend = map[rune]level.Object{
	'#': level.Earth, '~': level.Water, '@': level.Spawn, 'F': level.Flag, '^': level.Spike, '-': level.Plank,
	'B': level.BreakableBlock, '|': level.Vines, 'm': level.FireBeetle, 's': level.Salt, 'c': level.Coin,
}

// floor is the row that wizards stand in on a map's last line of ground.
const floor = 10

// sketch returns a level whose bottom lines are drawn. An r is the rival, if one is given.
func sketch(drawing string, rival ...level.Rival) *level.Level {
	lines := strings.Fields(drawing)
	l := &level.Level{Width: len(lines[0]), Height: 12, Light: level.Day, Dark: level.Night}
	for i, line := range lines {
		for column, char := range line {
			row := l.Height - len(lines) + i
			if object, ok := legend[char]; ok {
				l.Rows = append(l.Rows, one(object, column, row))
			} else if char == 'r' && len(rival) > 0 {
				l.Rivals = append(l.Rivals, level.Rival{Character: rival[0].Character, Mind: rival[0].Mind, X: column, Y: row})
			}
		}
	}
	return l
}

func one(o level.Object, column, row int) level.Row {
	return level.Row{Object: o, X: column, Y: row, Length: 1}
}

func turned(row level.Row) level.Row {
	row.Facing = level.Left
	return row
}

var follower = level.Rival{Character: level.FireSnail, Mind: level.Follower}

func begin(t testing.TB, l *level.Level, c level.Character, placed ...level.Row) *Run {
	t.Helper()
	return beginWith(t, Setup{Level: l, Character: c, Placed: placed})
}

// beginWith returns a run whose wizards have found their feet.
func beginWith(t testing.TB, s Setup) *Run {
	t.Helper()
	r, err := New(s)
	if err != nil {
		t.Fatal(err)
	}
	r.hold(0, 1)
	return r
}

func (r *Run) hold(keys Keys, frames int) {
	for range frames {
		r.Step(Controls{Held: keys})
	}
}

// until holds keys until something is so, and reports whether it was within 20 seconds.
func (r *Run) until(keys Keys, done func() bool) bool {
	for range 20 * Second {
		if done() {
			return true
		}
		r.hold(keys, 1)
	}
	return false
}

func (r *Run) cell(z *wizard) engine.Vec { return r.world.Cell(r.body(z)) }
func (r *Run) rival() *wizard            { return &r.wizards[1] }
func (r *Run) count(name string) int     { return r.world.Alive[r.Type(name).ID] }
