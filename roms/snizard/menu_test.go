package snizard

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole"
)

func TestStoryIsToldOnceUnasked(t *testing.T) {
	r := enrolled(t, nil, "")
	r.press("Play")
	for range 4 {
		r.wantScreen("menus.narration")
		r.Tap(input.KeySpace, input.KeySpace)
	}
	r.press("Join")
	r.wantScreen("menus.directory")
	r.Tap(input.KeyEsc, input.KeyReturn)
	r.wantScreen("menus.directory")
	r.Tap(input.KeyEsc)
	r.press("Story")
	r.wantScreen("menus.narration")
	r.Tap(input.KeyEsc)
	r.wantMainMenu()
}

func TestWhatIsLockedSaysWhy(t *testing.T) {
	r := enrolled(t, nil, "")
	r.press("Freeplay")
	r.wantNotice("Finish a campaign")
	r.press("Wizards")
	r.Tap(input.KeyRight, input.KeyReturn)
	r.wantNotice("not joined")
	r.Tap(input.KeyLeft, input.KeyDown, input.KeyReturn, input.KeyEsc)
	check.Equal(t, "the wizard", r.profile().Character, level.FireSnail)
	r.press("Store")
	r.Tap(input.KeyReturn, input.KeyReturn)
	r.wantNotice("you have 5")
	r.Tap(input.KeyEsc)
	r.join()
	r.Tap(input.KeyRight, input.KeyReturn)
	r.wantNotice("Win the levels before")
	r.Tap(input.KeyLeft, input.KeyReturn)
	r.skipScene()
	r.wantScreen("editor.Editor")
}

func TestEachCampaignHasAnEnding(t *testing.T) {
	for _, campaign := range level.Campaigns() {
		r := enrolled(t, nil, "")
		last := len(campaign.Levels) - 1
		for _, l := range campaign.Levels[:last] {
			r.profile().Finish(l.ID, rules.Report{})
		}
		r.game.begin(campaign.Levels[last])
		r.Tap(input.KeyP, input.KeyF4)
		r.Run(rules.Second)
		r.press("The ending")
		r.wantScreen("menus.narration")
		for presses := 0; r.screen() == "menus.narration" && presses < 20; presses++ {
			r.Tap(input.KeyReturn)
		}
		r.press("Freeplay")
		r.wantScreen("menus.freeplay")
	}
}

func TestOpenALevelsFile(t *testing.T) {
	first := level.Campaigns()[1].Levels[0]
	folder := fstest.MapFS{"Mine.JSON": {Data: first.Encode()}, "bad.json": {Data: []byte("{")}, "notes.txt": {}}
	if _, err := (Cartridge{}).Open(folder, "notes.txt"); !errors.Is(err, cartridge.ErrNotMine) {
		t.Errorf("a text file: %v", err)
	}
	if _, err := (Cartridge{}).Open(folder, "bad.json"); err == nil || !strings.Contains(err.Error(), "bad.json") {
		t.Errorf("a broken level: %v", err)
	}
	cart, err := Cartridge{}.Open(folder, "Mine.JSON")
	if err != nil {
		t.Fatal(err)
	}
	if text, err := cart.(cartridge.Checker).Check(); err != nil || !strings.Contains(text, first.Title) {
		t.Errorf("Check gives %q, %v", text, err)
	}
	r := boot(t, cart, vconsole.Options{})
	r.skipScene()
	r.wantScreen("editor.Editor")
	check.Equal(t, "the guest's clan", r.wizardInPlay().Clan(), level.Snails)
}
