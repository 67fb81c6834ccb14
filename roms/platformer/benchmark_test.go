package platformer

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// crowd scrolls without end, with a backdrop, a raster sky, and 50 walkers in the view.
const crowd = `<game>
	<key name="left" keys="Left"/> <key name="right" keys="Right"/>
	<sheet name="art" file="art.png"/> <show text="Score {score}"/>
	<entity name="hero" player="true" size="10 14"><anim sheet="art" frames="0 1"/><fall/><run speed="1"/></entity>
	<entity name="beetle" size="12 10"><anim sheet="art" frames="6 7"/><fall/><patrol speed="1"/>
		<on event="start"><turn to="right"/></on> <on touch="hero beetle"><score points="1"/></on></entity>
	<entity name="ground" tile="true" solid="true"><anim sheet="art" frames="2"/></entity>
	<legend>@=hero b=beetle #=ground</legend>
	<level sky="247 357 467 577"><backdrop file="art.png" y="20" tiled="true"/>
		<rows>CROWD</rows><generate toward="right"><piece>GROUND</piece></generate></level>
</game>`

type idle struct{}

func (idle) Info() cartridge.Info     { return cartridge.Info{Name: "idle"} }
func (idle) Boot(cartridge.Bus) error { return nil }

func BenchmarkScrollingFrame(b *testing.B) {
	timeFrames := func(b *testing.B, c golden.Rig, picture bool) {
		b.ReportAllocs()
		for b.Loop() {
			c.Run(1)
			if picture {
				c.Picture()
			}
		}
		b.ReportMetric(float64(b.N)/50/b.Elapsed().Seconds(), "x-real-time")
	}
	b.Run("baseline: an idle cartridge", func(b *testing.B) { timeFrames(b, golden.Boot(b, idle{}, vconsole.Options{}), false) })

	art, err := os.ReadFile("testdata/crowd.png")
	if err != nil {
		b.Fatal(err)
	}
	const floor, walkers = "####################\n", "....bbbbbbbbbb......\n"
	game := strings.NewReplacer(
		"CROWD", strings.Repeat(walkers+floor, 5)+"..........@.........\n"+floor,
		"GROUND", strings.Repeat("....................\n"+floor, 6),
	).Replace(crowd)
	cart := opened(b, fstest.MapFS{"g/game.xml": {Data: []byte(game)}, "g/art.png": {Data: art}}, "g")
	for _, picture := range []bool{false, true} {
		b.Run(map[bool]string{false: "50 entities", true: "50 entities, and the picture"}[picture], func(b *testing.B) {
			r := boot(b, cart, vconsole.Options{})
			r.Key(uint8(input.KeyRight), true)
			r.leaveCover()
			timeFrames(b, r.Rig, picture)
			w, inView := r.play().session.World, 0
			for _, e := range w.Entities {
				if x := e.Pos.Pixels().X - w.Camera.Pixels().X; x >= 0 && x < 320 {
					inView++
				}
			}
			check.Equal(b, "the entities in the view", inView, 51)
		})
	}
}
