package snizard

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/vconsole"
)

// The buttons of the menu.
const (
	menuPlay = iota
	menuWizards
	menuStore
	menuSettings
	menuFreeplay
	menuRecords
	menuStory
	menuLogOut
)

func (r *rig) pressInMenu(button int) {
	r.t.Helper()
	on[*menu](r)
	r.clickIn(panelSlot(button))
}

func (r *rig) wantNotice(words string) {
	r.t.Helper()
	if n := r.inside.notice; n.frames == 0 || !strings.Contains(n.text, words) {
		r.t.Errorf("the notice is %+v, want one with %q", n, words)
	}
}

// enrolled returns a rig at the menu, with a new profile on an empty disk.
func enrolled(t *testing.T, disk cartridge.Disk, password string) *rig {
	r := boot(t, Cartridge{}, vconsole.Options{Disk: disk})
	r.enter("Ann")
	r.enter(password)
	on[*menu](r)
	return r
}

func diskWith(t *testing.T, profiles ...*profile.Profile) cartridge.Disk {
	disk := &vconsole.MemoryDisk{}
	for _, p := range profiles {
		if err := p.Save(disk); err != nil {
			t.Fatal(err)
		}
	}
	return disk
}

func TestLoginNeedsThePassword(t *testing.T) {
	r := enrolled(t, nil, "Hiss!")
	r.pressInMenu(menuLogOut)
	r.Tap(input.KeyReturn)
	r.enter("hiss")
	on[*credentials](r)
	r.wantNotice("not the password")
	r.enter("Hiss!")
	on[*menu](r)
}

func TestLoginRefusesAnEmptyOrTakenName(t *testing.T) {
	r := boot(t, Cartridge{}, vconsole.Options{Disk: diskWith(t, profile.New("Ann"))})
	r.clickIn(panelSlot(7))
	r.Tap(input.KeyReturn, input.KeyReturn)
	r.wantNotice("Type a name")
	r.enter(" ANN ")
	r.enter("")
	r.wantNotice("taken")
	r.Tap(input.KeyEsc)
	on[*login](r)
}

func TestLoginPagesThroughManyProfiles(t *testing.T) {
	var family []*profile.Profile
	for name := range strings.SplitSeq("ABCDEFGH", "") {
		family = append(family, profile.New(name))
	}
	r := boot(t, Cartridge{}, vconsole.Options{Disk: diskWith(t, family...)})
	r.clickIn(panelSlot(6))
	r.Tap(input.KeyRight, input.KeyReturn)
	check.Equal(t, "the player", on[*menu](r).profile.Name, "H")
}

func TestDamagedProfileIsReportedAndTheRestWork(t *testing.T) {
	disk := diskWith(t, profile.New("Ann"))
	if err := disk.Write("profile-0.json", []byte("{")); err != nil {
		t.Fatal(err)
	}
	r := boot(t, Cartridge{}, vconsole.Options{Disk: disk})
	check.Equal(t, "problems", len(on[*report](r).problems), 1)
	r.Tap(input.KeyReturn, input.KeyReturn)
	check.Equal(t, "the player", on[*menu](r).profile.Name, "Ann")
}

// A failingDisk refuses every write while it has an error.
type failingDisk struct {
	vconsole.MemoryDisk
	err error
}

func (d *failingDisk) Write(name string, data []byte) error {
	if d.err != nil {
		return d.err
	}
	return d.MemoryDisk.Write(name, data)
}

func TestFailedSaveIsReportedAndMadeUpFor(t *testing.T) {
	for _, failure := range []error{errors.New("no space left on device"), fs.ErrPermission} {
		disk := &failingDisk{}
		saved := func() profile.Settings {
			profiles, _ := profile.LoadAll(disk)
			return profiles[0].Settings
		}
		r := enrolled(t, disk, "")
		r.pressInMenu(menuSettings)
		disk.err = &fs.PathError{Op: "write", Path: "profile.json", Err: failure}
		r.Tap(input.KeyReturn)
		r.wantNotice("Not saved: " + failure.Error())
		check.Equal(t, "on the disk", saved(), profile.Settings{Difficulty: profile.Normal})
		disk.err = nil
		r.Tap(input.KeyDown, input.KeyReturn)
		check.Equal(t, "on the mended disk", saved(), profile.Settings{Difficulty: profile.Hard, Dark: true})
	}
}

func TestStoryIsToldOnceUnasked(t *testing.T) {
	r := enrolled(t, nil, "")
	r.pressInMenu(menuPlay)
	for chapter := range story {
		check.Equal(t, "chapter", on[*cutscene](r).chapter, chapter)
		r.Tap(input.KeySpace, input.KeySpace)
	}
	on[*directory](r)
	r.Tap(input.KeyEsc, input.KeyReturn)
	on[*directory](r)
	r.Tap(input.KeyEsc)
	r.pressInMenu(menuStory)
	on[*cutscene](r)
	r.Tap(input.KeyEsc)
	on[*menu](r)
}

func TestCaptionsFitTheirPanel(t *testing.T) {
	for _, caption := range story {
		check.Equal(t, caption, len(gfx.SlimFont().Wrap(caption, captionWidth)) <= 2, true)
	}
}

func TestWhatIsLockedSaysWhy(t *testing.T) {
	r := enrolled(t, nil, "")
	r.pressInMenu(menuFreeplay)
	r.wantNotice("Finish a campaign")
	r.pressInMenu(menuWizards)
	r.Tap(input.KeyRight, input.KeyReturn)
	r.wantNotice("not joined")
	r.Tap(input.KeyLeft, input.KeyDown, input.KeyReturn, input.KeyEsc)
	check.Equal(t, "the wizard", r.inside.profile.Character, level.FireSnail)
	r.pressInMenu(menuStore)
	r.Tap(input.KeyReturn, input.KeyEsc)
	r.wantNotice("you have 5")
	r.pressInMenu(menuPlay)
	r.Tap(input.KeyEsc, input.KeyDown, input.KeyReturn)
	r.wantNotice("Win the levels before")
	r.Tap(input.KeyUp, input.KeyReturn)
	on[*blueprint](r)
	check.Equal(t, "the wizard in the snakes' campaign", r.inside.profile.Character, level.ShadowSnake)
}

func TestOpenALevelsFile(t *testing.T) {
	first := level.ByID("snails/1")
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
