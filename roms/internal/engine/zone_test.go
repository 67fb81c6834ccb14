package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

func TestZonesFadeIntoEachOther(t *testing.T) {
	const zones = `<zone from="20" fade="10" sky="600" recolour="040 000"/> <zone from="40" sky="060"/>`
	for _, camera := range []string{"follow", "up"} {
		g := mustLoad(t, gameXML(`palette="040 777"`, level(`size="99 99" sky="006" camera="`+camera+`"`, "h #", zones)))
		w := startGame(t, g, 1).World
		for _, tt := range []struct {
			tiles            int
			top, bottom, ink gfx.Colour
		}{
			{10, 0x006, 0x006, 0x040},
			{15, 0x600, 0x006, 0x020},
			{20, 0x600, 0x600, 0x000},
			{50, 0x060, 0x060, 0x000},
		} {
			w.Camera = Vec{tt.tiles * Tile, 0}
			if camera == "up" {
				w.Camera = Vec{0, (99 - 12 - tt.tiles) * Tile}
			}
			m := w.Mood()
			got := [...]gfx.Colour{m.Sky[0], m.Sky[len(m.Sky)-1], m.Palette[1]}
			check.Equal(t, fmt.Sprint(camera, ": the colours after ", tt.tiles), got, [...]gfx.Colour{tt.top, tt.bottom, tt.ink})
		}
	}
}

func TestZonesOutOfOrderAreAMistake(t *testing.T) {
	_, err := load.Game(folderOf(gameXML("", level("", "h #", `<zone from="20"/><zone from="20"/>`))), ".")
	check.Equal(t, fmt.Sprint(err), strings.Contains(fmt.Sprint(err), "put the zones in order"), true)
}

func TestAnEntityKnowsItsPlaceInTheView(t *testing.T) {
	r := start(t, level(`size="99 99"`, "..h ###"))
	r.World.Camera = r.World.Middle(r.hero()).Sub(Vec{30 * Pixel, -5 * Pixel})
	r.expect("view-x = 30 and view-y(hero) = -5")
}
