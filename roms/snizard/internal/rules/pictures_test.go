package rules

import (
	"bytes"
	"image"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func TestARivalNeverHasThePlayersShape(t *testing.T) {
	for _, c := range level.Characters() {
		rival := loaded().Type("rival-" + string(c))
		for n, own := range loaded().Type(string(c)).Anims {
			for i, frame := range own.Frames {
				player, other := frame[0].Box(image.Point{}), rival.Anims[n].Frames[i][0].Box(image.Point{})
				if other.Dx() < player.Dx()+3 {
					t.Errorf("%s, %s %d: the rival is %d pixels wide and the player %d", c, own.Name, i, other.Dx(), player.Dx())
				}
			}
		}
	}
}

func TestAMasterShowsHisWindUpAndHisHurt(t *testing.T) {
	for _, clan := range []level.Clan{level.Snakes, level.Snails} {
		r := begin(t, sketch(`
			..@......r..........F.
			######################`, level.Rival{Character: clan.Master(), Mind: level.Master}), level.FireSnake)
		shown := func() string { return r.world.AnimOf(r.world.TypeOf(r.body(r.rival())), r.body(r.rival())).Name }
		for r.rival().Winding < 2 && r.Frame() < 10*Second && !r.Over() {
			r.hold(0, 1)
		}
		r.hold(0, 1)
		if shown() != "wind-up" {
			t.Errorf("the %s' master shows %q as he winds up", clan, shown())
		}
		r.hurtMaster(r.rival(), "the spikes")
		r.hold(0, 1)
		if shown() != "reeling" {
			t.Errorf("the %s' master shows %q when he is hurt", clan, shown())
		}
	}
}

// What was drawn before must leave no trace, as the camera moves and as earth is added.
func TestARunLooksTheSameHoweverOftenItIsDrawn(t *testing.T) {
	play := func(drawEvery int) []byte {
		r := begin(t, sketch(`
			..@...................................F.
			########################################`), level.FireSnake)
		pixels := make([]byte, 32000)
		s := stage.Stage{Screen: gfx.BitmapIn(pixels, 320, 200, 4)}
		for frame := 1; frame <= 3*Second; frame++ {
			r.hold(Right, 1)
			if frame == 2*Second {
				r.lay([]level.Row{one(level.Earth, 24, floor)})
			}
			if frame%drawEvery == 0 {
				s.Draw(r.World())
			}
		}
		return pixels
	}
	if !bytes.Equal(play(1), play(3*Second)) {
		t.Error("the last frame depends on those that were drawn before it")
	}
}
