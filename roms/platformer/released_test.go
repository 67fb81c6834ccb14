package platformer

import (
	"fmt"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/released"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/vconsole"
)

func TestTheReleasedSavesOpenWhole(t *testing.T) {
	options := vconsole.Options{Disk: vconsole.FolderDisk(released.Folder(t, "saves/platformer"))}
	for game, score := range map[string]int{"acorn-run": 2460, "ember-and-brook": 900, "flipside": 3810} {
		r := boot(t, New(nil).Entry(game), options)
		check.Equal(t, game+": trouble with the save", r.play().load(saveSuffix), "")
		check.Equal(t, game+": its score", r.play().session.Score(), score)
		r.Run(100)
	}

	p := boot(t, New(nil), options).inside
	check.Equal(t, "the best score", p.scoresOf("acorn-run").At(1), 11890)
	check.Equal(t, "the language", p.language(), "fr")
	keys := map[binding]input.Key{{"acorn-run", "jump"}: input.KeyZ, {"flipside", "flip"}: input.KeyLeftShift}
	check.Equal(t, "the keys", fmt.Sprint(p.settings.Value.keys), fmt.Sprint(keys))
}

// The released save holds its whole level, from a time when the doors had no rules.
func TestEmberAndBrooksReleasedSaveCanStillBeWon(t *testing.T) {
	r := boot(t, New(nil).Entry("ember-and-brook"), vconsole.Options{Disk: vconsole.FolderDisk(released.Folder(t, "saves/platformer"))})
	check.Equal(t, "trouble with the save", r.play().load(saveSuffix), "")
	s := r.play().session
	check.Equal(t, "its level", s.World.Level.Name, "ferry")
	s.World.Player(0).Pos, s.World.Player(1).Pos = engine.CornerOf(engine.Vec{2, 4}), engine.CornerOf(engine.Vec{4, 4})
	r.Run(10)
	check.Equal(t, "with both at their doors", s.Phase, engine.Cleared)
}
