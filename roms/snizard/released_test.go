package snizard

import (
	"fmt"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/released"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/vconsole"
)

func TestTheReleasedProfileOpensWhole(t *testing.T) {
	r := boot(t, Cartridge{}, vconsole.Options{Disk: vconsole.FolderDisk(released.Folder(t, "saves/snizard"))})
	r.Tap(input.KeyReturn)
	r.enter("hiss")
	ann := r.profile()
	check.Equal(t, "name, points and coins", fmt.Sprint(ann.Name, " ", ann.Points, ann.Coins), "Ann 3000 15")
	check.Equal(t, "the bag", len(ann.Inventory) == 1 && ann.Inventory[0].Potion == "shield", true)
	first := ann.Levels["snakes/1"]
	check.Equal(t, "the first level", fmt.Sprint(first.Won, first.Score, first.Frames), "true 3000 500")
	salt := first.Layouts[0][0]
	check.Equal(t, "its layout", fmt.Sprintf("%v %d,%d", salt.Object, salt.X, salt.Y), "salt 8,9")

	r.game.begin(level.Campaigns()[0].Levels[0])
	r.Tap(input.KeyL)
	run := r.pausedRun()
	check.Equal(t, "the saved game is under way", run.Frame() > 0 && !run.Over(), true)
}
