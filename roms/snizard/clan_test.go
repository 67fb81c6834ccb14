package snizard

import (
	"fmt"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

func TestJoiningAClanShapesWhatFollows(t *testing.T) {
	for _, tt := range []struct {
		side   input.Key
		clan   level.Clan
		wizard level.Character
		salt   int
	}{{input.KeyLeft, level.Snakes, level.ShadowSnake, 20}, {input.KeyRight, level.Snails, level.FireSnail, 40}} {
		r := enrolled(t, nil, "")
		r.press("Play", "{Esc}")
		r.Tap(tt.side, input.KeyReturn)
		check.Equal(t, "the clan after one press", r.profile().Clan, "")
		r.Tap(input.KeyReturn)
		check.Equal(t, "the clan", r.profile().Clan, tt.clan)
		check.Equal(t, "the price of salt", r.profile().PriceOf(profile.Item{Object: level.Salt}), tt.salt)
		r.Tap(input.KeyReturn)
		r.skipScene()
		check.Equal(t, "the first wizard", r.wizardInPlay(), tt.wizard)
		check.Equal(t, "the first rival's clan", r.pausedRun().Rivals()[0].Character.Clan(), tt.clan.Other())

		r.game.begin(r.profile().Campaigns()[1].Levels[0])
		check.Equal(t, "the side in the second campaign", r.wizardInPlay().Clan(), tt.clan.Other())
		r.game.begin(r.profile().Campaigns()[2].Levels[0])
		check.Equal(t, "the wizard in the third", r.wizardInPlay(), tt.wizard)
	}
}

func TestALevelsSceneIsShownOnce(t *testing.T) {
	r, l := enrolled(t, nil, ""), yard()
	l.Scene = "snakes-cavern"
	r.game.approach(l)
	r.wantScreen("menus.narration")
	r.Tap(input.KeyEsc)
	r.wantScreen("editor.Editor")
	r.game.approach(l)
	r.wantScreen("editor.Editor")
}

func TestAVictoryHasOneScore(t *testing.T) {
	for _, difficulty := range level.Difficulties() {
		r := atBlueprint(t, yard())
		r.profile().Settings.Difficulty = difficulty
		before := r.profile().Points
		r.placeFirstPiece(6, 0)
		r.Tap(input.KeyP)
		r.Run(8 * rules.Second)
		r.walkUntil("play.victory")
		inPlay := runOf(r.field("run")).Points()
		check.Equal(t, "the victory's score", r.game.score(), inPlay)
		check.Equal(t, "what the total has gained", r.profile().Points-before, inPlay)
		check.Equal(t, "the record", r.profile().Levels["own/Yard"].Score, inPlay)
	}
}

func TestHintsComeInStepsAfterLosses(t *testing.T) {
	l := yard()
	l.Hints = []string{"Look at the snail.", "It dislikes salt."}
	r := atBlueprint(t, l)
	r.Tap(input.KeyP, input.KeyR, input.KeyEsc, input.KeyB) // A try that is given up at once is no loss.
	for losses, want := range []int64{0, 1, 1, 2} {
		check.Equal(t, fmt.Sprint("the hint shown after losses: ", losses), r.field("hintStep").Int(), want)
		r.Tap(input.KeyP)
		r.walkUntil("play.replay")
		r.Tap(input.KeyReturn)
	}
	check.Equal(t, "paths of the last try", r.field("lastTry").FieldByName("Paths").Len(), 2)
}

func TestALentWizardPlaysOnlyItsLevel(t *testing.T) {
	l := yard()
	l.Lend = level.SpeedySnake
	r := enrolled(t, nil, "")
	r.game.begin(l)
	check.Equal(t, "the wizard", r.wizardInPlay(), level.SpeedySnake)
	r.Tap(input.KeyB)
	r.Click(266, 155)
	check.Equal(t, "the wizard once the loan is declined", r.wizardInPlay(), level.ShadowSnake)
	check.Equal(t, "the lent one is owned", r.profile().Has(level.SpeedySnake), false)
}

func TestTheDirectoryRetellsTheStorySoFar(t *testing.T) {
	r := enrolled(t, nil, "")
	r.join()
	r.Tap(input.KeyRight) // That level is locked.
	r.press("Story")
	r.wantScreen("menus.narration")
	check.Equal(t, "it is the opening scene", strings.Contains(r.field("captions").Index(0).String(), "Sun Stone"), true)
	r.Tap(input.KeyEsc)
	r.wantScreen("menus.directory")
}
