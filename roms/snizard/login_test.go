package snizard

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/vconsole"
)

func TestLoginNeedsThePassword(t *testing.T) {
	r := enrolled(t, nil, "Hiss!")
	r.press("Log out")
	r.Tap(input.KeyReturn)
	r.enter("hiss")
	r.wantScreen("menus.credentials")
	r.wantNotice("not the password")
	r.Tap(input.KeyA)
	check.Equal(t, "the notice once the player types again", r.game.shell.Notice.Text, "")
	r.Tap(input.KeyBackspace)
	r.enter("Hiss!")
	r.wantMainMenu()
}

func TestLoginRefusesAnEmptyOrTakenName(t *testing.T) {
	r := boot(t, Cartridge{}, vconsole.Options{Disk: diskWith(t, profile.New("Ann"))})
	r.press("New player")
	r.press("Begin")
	r.wantNotice("Type a name")
	r.enter(" ANN ")
	r.enter("")
	r.wantNotice("taken")
	r.Tap(input.KeyEsc)
	r.button("New player")
}

func TestLoginPagesThroughManyProfiles(t *testing.T) {
	var family []*profile.Profile
	for name := range strings.SplitSeq("ABCDEFGH", "") {
		family = append(family, profile.New(name))
	}
	r := boot(t, Cartridge{}, vconsole.Options{Disk: diskWith(t, family...)})
	r.press("More")
	r.Tap(input.KeyRight, input.KeyRight, input.KeyReturn)
	check.Equal(t, "the player", r.profile().Name, "H")
}

func TestOddNamesComeBackAfterARestart(t *testing.T) {
	options := vconsole.Options{Disk: vconsole.FolderDisk(t.TempDir())}
	names := []string{"../../x", "CON", `"*?<>|:\`, "%s%n%d", "WWWWWWWWWWWWWWWW", "."}
	for i, name := range names {
		r := boot(t, Cartridge{}, options)
		if i > 0 {
			r.press("New player")
		}
		r.enter(name)
		r.enter("")
	}
	r := boot(t, Cartridge{}, options)
	for _, name := range names {
		r.press(name)
		check.Equal(t, "the player", r.profile().Name, name)
		r.press("Log out")
	}
}

func TestChangingThePassword(t *testing.T) {
	disk := &vconsole.MemoryDisk{}
	r := enrolled(t, disk, "old")
	r.press("Settings", "Change")
	r.enter("new")
	r.enter("nwe")
	r.wantNotice("differ")
	r.enter("new")
	r.enter("new")
	r.wantScreen("menus.settings")

	r = boot(t, Cartridge{}, vconsole.Options{Disk: disk})
	r.press("Ann")
	r.enter("old")
	r.wantScreen("menus.credentials")
	r.enter("new")
	r.press("Settings", "Change", "Change", "Back", "Log out", "Ann")
	r.wantMainMenu()
}

func TestDeletingAProfileLeavesTheOthers(t *testing.T) {
	disk := diskWith(t, profile.New("Ann"), profile.New("Bob"))
	r := boot(t, Cartridge{}, vconsole.Options{Disk: disk})
	r.press("Ann", "Settings", "Delete")
	r.Tap(input.KeyReturn)
	r.wantScreen("menus.settings")
	r.press("Delete", "Delete")
	check.Equal(t, "the first at the login", r.form().Focus.(*ui.Button).Label, "Bob")
	left, _ := profile.LoadAll(disk)
	check.Equal(t, "Bob alone is on the disk", len(left) == 1 && left[0].Name == "Bob", true)
}

func TestQuit(t *testing.T) {
	boot(t, Cartridge{}, vconsole.Options{}).wantOff("Quit")
	boot(t, Cartridge{}, vconsole.Options{Disk: diskWith(t, profile.New("Ann"))}).wantOff("Quit")
	enrolled(t, nil, "").wantOff("Quit")
}

// The first release typed by place. On a German keyboard, the keys for "Zoé" gave it "Yo=e".
func TestAPasswordFromBeforeLayoutsStillOpens(t *testing.T) {
	r := enrolled(t, nil, "Yo=e")
	r.press("Log out")
	r.Tap(input.KeyReturn)
	for _, key := range []struct {
		place input.Key
		char  rune
	}{{input.KeyY, 'Z'}, {input.KeyO, 'o'}, {input.KeyEquals, 0}, {input.KeyE, 'é'}} {
		r.Key(uint8(input.KeyLeftShift), key.char == 'Z')
		r.TypeKey(uint8(key.place), key.char)
		r.Key(uint8(key.place), false)
		r.Run(3)
	}
	r.Tap(input.KeyReturn)
	r.wantMainMenu()
}
