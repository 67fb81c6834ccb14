package play

import (
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

func TestRisingPointsAreWhatTheScoreGains(t *testing.T) {
	for _, difficulty := range level.Difficulties() {
		run, err := rules.New(rules.Setup{Level: yard(), Placed: saltTrap, Character: level.ShadowSnake, Difficulty: difficulty})
		check.Must(t, err)
		for run.Points() == 0 && run.Frame() < 20*rules.Second {
			run.Step(rules.Controls{})
		}
		size := look.WholeScreen.Size()
		got, want := gfx.NewBitmap(size.X, size.Y, 4), gfx.NewBitmap(size.X, size.Y, 4)
		view := runView{rasters: &gfx.Rasters{}}
		view.draw(got, run)

		w := run.World().Clone()
		w.Popups[0].Points = run.Points()
		plain := stage.Stage{Screen: want}
		plain.Draw(w)
		around := image.Rect(-20, -16, 20, 0).Add(stage.Origin(w)).Add(w.Popups[0].At.Pixels())
		check.Equal(t, "the number is on the screen", run.Points() > 0 && around.In(look.WholeScreen), true)
		for y := around.Min.Y; y < around.Max.Y; y++ {
			for x := around.Min.X; x < around.Max.X; x++ {
				if got.At(x, y) != want.At(x, y) {
					t.Fatalf("on %v, the number that rises is not %d", difficulty, run.Points())
				}
			}
		}
	}
}
