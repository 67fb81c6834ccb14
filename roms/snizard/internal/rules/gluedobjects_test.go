package rules

import (
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func cellOfRow(row level.Row) engine.Vec { return engine.Vec{row.X, row.Y} }

func TestGlueJoinsTwoObjects(t *testing.T) {
	const oneWay = 80 // frames that take a ride to its far stop
	broom, stone, glue := one(level.Broomstick, 8, 5), one(level.LevitatingPlatform, 9, 6), one(level.Glue, 9, 5)
	for _, tt := range []struct {
		name       string
		ride, load level.Row
		moved      engine.Vec
	}{
		{"a spike beside a broom", broom, one(level.Spike, 10, 5), engine.Vec{3, 0}},
		{"a minion beside a broom", broom, one(level.FireScarab, 10, 5), engine.Vec{3, 0}},
		{"a stone beside a broom", broom, one(level.LevitatingPlatform, 10, 5), engine.Vec{3, 0}},
		{"a fly trap on a stone", stone, one(level.FlyTrap, 9, 4), engine.Vec{0, -3}},
		{"earth beside a broom", broom, one(level.Earth, 10, 5), engine.Vec{}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			rows := []level.Row{tt.ride, glue, tt.load}
			r := begin(t, sketch(meadow), level.FireSnake, rows...)
			r.hold(0, oneWay)
			for _, row := range rows {
				if row.Object != level.Earth {
					at := r.world.Cell(r.objectFrom(cellOfRow(row)))
					check.Equal(t, "the move of the "+string(row.Object), engine.Vec{at[x] - row.X, at[y] - row.Y}, tt.moved)
				}
			}
		})
	}
}

func TestAGluedSpikeIsCarriedToARival(t *testing.T) {
	l := sketch(`
		..@..........r......F.
		######################`, follower)
	l.Rivals[0].Delay = level.MaxDelay
	broom, spike := one(level.Broomstick, 8, floor), one(level.Spike, 10, floor)
	for _, placed := range [][]level.Row{{broom, spike}, {broom, spike, one(level.Glue, 9, floor)}} {
		r := begin(t, l, level.FireSnake, placed...)
		r.hold(0, 3*Second)
		check.Equal(t, "beaten by the spike", r.Rivals()[0].By == level.Spike, len(placed) == 3)
	}
}

func TestAGluedSpikeComesBackThroughAPlank(t *testing.T) {
	const thereAndBack = 175 // frames
	spike := one(level.Spike, 9, 6)
	r := begin(t, sketch(meadow), level.FireSnake, one(level.LevitatingPlatform, 9, 8), one(level.Glue, 9, 7), spike, one(level.Plank, 9, 4))
	r.hold(0, thereAndBack)
	check.Equal(t, "the spike's cell", r.world.Cell(r.objectFrom(cellOfRow(spike))), cellOfRow(spike))
}

func TestFireBurnsGlue(t *testing.T) {
	r := begin(t, sketch(meadow), level.FireSnail, one(level.Glue, 3, floor))
	r.hold(Act|Down, Second)
	check.Equal(t, "glue", r.count("glue"), 0)
}
