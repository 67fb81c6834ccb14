package rules

import (
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func TestForecastsEndWhereTheDocsSay(t *testing.T) {
	for _, tt := range []struct {
		row         level.Row
		least, most int // These are columns.
	}{
		{one(level.Fan, 5, floor), 10, 12},
		{turned(one(level.Fan, 12, floor)), 5, 7},
		{one(level.Cauldron, 4, floor), 15, 17},
		{one(level.Crossbow, 4, floor), 15, 16},
		{one(level.FireBeetle, 4, floor), 9, 10},
		{one(level.PotionThrower, 4, floor), 7, 8},
		{one(level.Broomstick, 4, 5), 7, 7},
	} {
		points := Predict(sketch(meadow), []level.Row{turned(one(level.Crossbow, 3, floor))}, tt.row)
		if len(points) == 0 {
			t.Errorf("%v has no forecast", tt.row)
		} else if end := points[len(points)-1].X / engine.TilePixels; end < tt.least || end > tt.most {
			t.Errorf("%v ends in column %d, want %d to %d", tt.row, end, tt.least, tt.most)
		}
	}
}

func TestAWallCutsAForecastShort(t *testing.T) {
	all := Forecasts(sketch(meadow), []level.Row{one(level.Crossbow, 4, floor), one(level.Earth, 8, floor)})
	check.Equal(t, "forecasts", len(all), 1)
	check.Equal(t, "last column", all[0].Points[len(all[0].Points)-1].X/engine.TilePixels, 7)
}
