package platformer

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

func TestAGameOffersItsValuesWhileItIsPlayed(t *testing.T) {
	game := strings.Replace(walk, "<legend>", `<counter name="gems" start="4"/><counter name="level" start="7"/><legend>`, 1)
	r := boot(t, opened(t, folderWith(game), "walk"), vconsole.Options{})
	r.Run(2)
	r.ExpectValue(`scene = "cover"`)
	r.ExpectValue("player.x = 0")
	r.leaveCover()
	for _, condition := range []string{`scene = "play"`, "level = 1", "counter.level = 7", "gems = 4", "lives = 2", "player.x = 24", "player.y = 8"} {
		r.ExpectValue(condition)
	}
	r.Hold(input.KeyRight, 200)
	r.ExpectValue("level = 2")
	r.ExpectValue("score > 0")
	r.Tap(input.KeyEsc)
	r.ExpectValue(`scene = "pause"`)

	r.inside.showMenu()
	r.ExpectValue(`scene = "menu"`)
	check.Equal(t, "names in the menu", strings.Join(r.ValueNames(), " "), "scene")
}
