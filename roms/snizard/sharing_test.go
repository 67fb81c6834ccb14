package snizard

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole"
)

// twoWindows returns two consoles on one disk, both started before either has done anything.
func twoWindows(t *testing.T, profiles ...*profile.Profile) (first, second *rig, disk cartridge.Disk) {
	options := vconsole.Options{Disk: diskWith(t, profiles...)}
	return boot(t, Cartridge{}, options), boot(t, Cartridge{}, options), options.Disk
}

func veteran() *profile.Profile {
	p := profile.New("Ann")
	p.SeenStory, p.Clan, p.SeenScenes = true, level.Snakes, []string{"snakes-meadow"}
	return p
}

func (r *rig) winFirstLevel() {
	r.press("Play")
	r.Tap(input.KeyReturn, input.KeyP, input.KeyF4)
	r.Run(rules.Second)
	r.wantScreen("play.victory")
}

func TestTwoWindowsOnOneProfileLoseNothing(t *testing.T) {
	first, second, disk := twoWindows(t, veteran())
	first.press("Ann")
	second.press("Ann")
	second.wantNotice("Ann is also playing in another window")
	second.press("Settings")

	first.press("Settings", "Set one")
	first.enter("hiss")
	first.enter("hiss")
	first.press("Back")
	first.winFirstLevel()
	second.press("Normal")

	ann := profile.Open(disk, "Ann").Value
	check.Equal(t, "the first's win", ann.Levels["snakes/1"].Won, true)
	check.Equal(t, "the first's password", ann.Password.Matches("hiss") && ann.Password.IsSet(), true)
	check.Equal(t, "the second's difficulty", ann.Settings.Difficulty, level.Hard)
	second.button("Change")
}

func TestAProfileInUseElsewhereIsNotDeleted(t *testing.T) {
	first, second, disk := twoWindows(t, veteran())
	first.press("Ann")
	second.press("Ann", "Settings", "Delete", "Delete")
	second.wantNotice("Ann is playing in another window")
	first.SwitchOff()
	second.press("Delete")
	check.Equal(t, "it exists once the first has gone", profile.Open(disk, "Ann").Exists(), false)
}

func TestADeletedProfileStaysDeleted(t *testing.T) {
	for _, enrolsAgain := range []bool{false, true} {
		first, second, disk := twoWindows(t, veteran())
		first.press("Ann")
		second.press("Ann", "Settings")
		first.press("Settings", "Delete", "Delete")
		if enrolsAgain {
			first.enter("Ann")
			first.enter("new")
		}
		before := profile.Open(disk, "Ann").Value
		second.Tap(input.KeyReturn)
		second.wantNotice("Ann has been deleted elsewhere")
		check.Equal(t, "logged in", second.game.account != nil, false)
		check.Equal(t, "the file is as it was", reflect.DeepEqual(profile.Open(disk, "Ann").Value, before), true)
	}
}

func TestEnrollingANameThatAnotherWindowHasTaken(t *testing.T) {
	first, second, disk := twoWindows(t)
	first.enter("Ann")
	first.enter("hiss")
	second.enter("ann")
	second.enter("")
	second.wantNotice("taken")
	check.Equal(t, "still protected", profile.Open(disk, "Ann").Value.Password.IsSet(), true)
}

func TestSwitchingOffInALevelKeepsThePlaceAndTheSavedGame(t *testing.T) {
	r, again, disk := twoWindows(t, veteran())
	r.press("Ann", "Play")
	r.Tap(input.KeyReturn, input.KeyP, input.KeyEsc, input.KeyS, input.KeyEsc)
	saved := profile.Open(disk, "Ann").Value.Levels["snakes/1"].Suspended
	r.Run(20)
	frame := runOf(r.field("run")).Frame()
	r.SwitchOff()

	again.press("Ann", "Play")
	again.Tap(input.KeyReturn)
	check.Equal(t, "the frame", again.pausedRun().Frame(), frame)
	now := profile.Open(disk, "Ann").Value.Levels["snakes/1"]
	check.Equal(t, "the player's own save is as it was", len(saved) > 0 && bytes.Equal(now.Suspended, saved), true)
	check.Equal(t, "it is offered only once", len(now.BrokenOff), 0)
}

func TestSwitchingOffInThePauseKeepsThePlace(t *testing.T) {
	r, _, disk := twoWindows(t, veteran())
	r.press("Ann", "Play")
	r.Tap(input.KeyReturn, input.KeyP, input.KeyEsc)
	r.wantScreen("play.pause")
	r.SwitchOff()
	check.Equal(t, "there is a game to go on with", len(profile.Open(disk, "Ann").Value.Levels["snakes/1"].BrokenOff) > 0, true)
}

func TestTheRecordsFollowAWinInAnotherWindow(t *testing.T) {
	r, _, disk := twoWindows(t, veteran())
	r.press("Ann", "Records")
	check.Equal(t, "levels with a record at first", r.field("best").Len(), 0)
	check.Must(t, profile.Open(disk, "Ann").Change(func(p *profile.Profile) { p.Finish("snakes/1", rules.Report{Score: 9, Frames: 9}) }))
	r.Run(rules.Second)
	check.Equal(t, "levels with a record", r.field("best").Len(), 1)
}
