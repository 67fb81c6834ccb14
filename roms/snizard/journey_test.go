package snizard

import (
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole"
)

// winFirstLevel does as its hint says: salt on the ground, a wait, and a run to the flag.
func (r *rig) winFirstLevel() {
	r.t.Helper()
	on[*blueprint](r)
	r.Tap(input.KeyTab)
	r.Tap(slices.Repeat([]input.Key{input.KeyRight}, 9)...)
	r.Tap(input.KeySpace, input.KeyP)
	r.Run(5 * rules.Second)
	check.Equal(r.t, "rivals left", on[*try](r).run.RivalsLeft(), 0)
	r.Key(uint8(input.KeyRight), true)
	for range 10 {
		if _, playing := r.inside.scene.(*try); playing {
			r.Hold(input.KeySpace, 40)
		}
	}
	r.Key(uint8(input.KeyRight), false)
	r.Run(lingerFrames)
	on[*victory](r)
}

func TestFromANewProfileToASecondStart(t *testing.T) {
	options := vconsole.Options{Disk: vconsole.FolderDisk(t.TempDir())}
	r := enrolled(t, options.Disk, "hiss")
	r.pressInMenu(menuPlay)
	on[*cutscene](r)
	r.Tap(input.KeyEsc, input.KeyReturn)
	r.winFirstLevel()
	r.Tap(input.KeyEsc)
	on[*directory](r)
	r.clickIn(footSlot(1))
	shop, potion := on[*store](r), profile.Item{Potion: level.Shield}
	coins, points := shop.profile.Coins, shop.profile.Points
	r.clickIn(shop.shelf[slices.Index(shop.wares, potion)].Rect)

	r = boot(t, Cartridge{}, options)
	r.Tap(input.KeyReturn)
	r.enter("hiss")
	p := on[*menu](r).profile
	check.Equal(t, "coins", p.Coins, coins-potion.Price())
	check.Equal(t, "the points are kept", p.Points == points && points > 0, true)
	check.Equal(t, "the potion is kept", slices.Equal(p.Inventory, []profile.Item{potion}), true)
	score, _ := profile.Records(r.inside.profiles, "snakes/1")
	check.Equal(t, "the high score", score, profile.Record{Holder: "Ann", Value: points})
	r.pressInMenu(menuPlay)
	check.Equal(t, "levels won", on[*directory](r).reached, 1)
	r.Tap(input.KeyUp, input.KeyReturn)
	check.Equal(t, "pieces in the saved layout", len(on[*blueprint](r).plan.Layout().Rows), 1)
}
