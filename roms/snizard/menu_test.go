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
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/vconsole"
)

func TestStoryIsToldOnceUnasked(t *testing.T) {
	r := enrolled(t, nil, "")
	r.press("Play")
	for chapter := range story {
		check.Equal(t, "chapter", on[*cutscene](r).chapter, chapter)
		r.Tap(input.KeySpace, input.KeySpace)
	}
	on[*directory](r)
	r.Tap(input.KeyEsc, input.KeyReturn)
	on[*directory](r)
	r.Tap(input.KeyEsc)
	r.press("Story")
	on[*cutscene](r)
	r.Tap(input.KeyEsc)
	on[*menu](r)
}

func TestWhatIsLockedSaysWhy(t *testing.T) {
	r := enrolled(t, nil, "")
	r.press("Freeplay")
	r.wantNotice("Finish a campaign")
	r.press("Wizards")
	r.Tap(input.KeyRight, input.KeyReturn)
	r.wantNotice("not joined")
	r.Tap(input.KeyLeft, input.KeyDown, input.KeyReturn, input.KeyEsc)
	check.Equal(t, "the wizard", r.inside.profile.Character, level.FireSnail)
	r.press("Store")
	r.Tap(input.KeyReturn, input.KeyEsc)
	r.wantNotice("you have 5")
	r.press("Play")
	r.Tap(input.KeyEsc, input.KeyDown, input.KeyReturn)
	r.wantNotice("Win the levels before")
	r.Tap(input.KeyUp, input.KeyReturn)
	on[*blueprint](r)
	check.Equal(t, "the wizard in the snakes' campaign", r.inside.profile.Character, level.ShadowSnake)
}

func TestEachCampaignHasAnEnding(t *testing.T) {
	for _, campaign := range level.Campaigns() {
		r := enrolled(t, nil, "")
		last := len(campaign.Levels) - 1
		for _, l := range campaign.Levels[:last] {
			r.inside.profile.Finish(l.ID, profile.Result{})
		}
		r.inside.begin(campaign.Levels[last])
		r.Tap(input.KeyP, input.KeyF4)
		r.Run(lingerFrames)
		r.press("The ending")
		check.Equal(t, "it has an epilogue", on[*ending](r).captions[0] != "", true)
		r.Tap(input.KeyReturn, input.KeyReturn, input.KeyReturn, input.KeyReturn)
		r.press("Freeplay")
		on[*freeplay](r)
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
	on[*blueprint](r)
	check.Equal(t, "the guest's clan", r.inside.profile.Character.Clan(), level.Snails)
}
