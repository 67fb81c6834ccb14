package stage

import (
	"image"
	"image/color"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/asetest"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

func TestATagStartsWhenItIsChosenAndStandsOnItsPivot(t *testing.T) {
	// Frame n has one pixel, in ink n+1, above and to the right of the pivot.
	pixel := func(red uint8) []byte {
		return asetest.Cel{X: 3, Y: 4}.Packed(1, 1, asetest.RGBA(color.NRGBA{red, 0, 0, 255}))
	}
	sheet := asetest.Header{Width: 30, Height: 20}.File(
		asetest.Frame(20, asetest.Layer{}.Chunk(), pixel(73),
			asetest.Tags(asetest.Tag{Name: "idle"}, asetest.Tag{Name: "walk", First: 1, Last: 2, Repeats: 1}),
			asetest.Slice("feet", true, asetest.Key{Bounds: gfx.Box(1, 1, 9, 9), Pivot: image.Pt(2, 4)})),
		asetest.Frame(40, pixel(146)), asetest.Frame(20, pixel(219)))
	game := `<game><sheet name="s" file="s.aseprite"/> <key name="left" keys="A"/> <key name="right" keys="B"/>
		<entity name="hero" player="true"><run speed="1" accel="1" brake="1" air="1"/>
			<anim sheet="s" tag="idle"/><anim sheet="s" tag="walk"/></entity>
		<legend>@=hero</legend><level size="20 12"><rows>...@</rows><win when="0"/></level></game>`
	g, err := load.Game(fstest.MapFS{"game.xml": {Data: []byte(game)}, "s.aseprite": {Data: sheet}}, ".")
	check.Must(t, err)
	w := engine.NewWorld(g, g.Levels[0], make([]int, len(g.Counters)), 0)
	s := Stage{Screen: gfx.NewBitmap(320, 200, 4)}

	const left = 1
	for frame, step := range []struct {
		held uint32
		ink  gfx.Ink
	}{{0, 1}, {0, 1}, {0, 1}, {0, 1}, {left, 2}, {left, 2}, {left, 3}, {left, 3}, {left, 3}, {0, 1}, {left, 2}} {
		w.Step(engine.Input{Held: step.held})
		s.Draw(w)
		hero := w.Player(0)
		at := Origin(w).Add(hero.Pos.Pixels()).Add(image.Pt(8+min(hero.Facing, 0), 15))
		if got := s.Screen.At(at.X, at.Y); got != step.ink {
			t.Errorf("in frame %d the pixel by the feet has ink %d, want %d", frame, got, step.ink)
		}
	}
}
