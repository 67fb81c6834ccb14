package session

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/released"
	"github.com/vconsole/vconsole/roms/platformer"
	"github.com/vconsole/vconsole/roms/snizard"
	"github.com/vconsole/vconsole/vconsole"
)

// These tests play the built-in games on what users stored with the first release.

// releasedDisk returns a copy of a cartridge's saves.
func releasedDisk(t *testing.T, name string) vconsole.FolderDisk {
	return vconsole.FolderDisk(released.Folder(t, "saves/"+name))
}

func (r *rig) wantNoneOf(secrets ...string) {
	r.t.Helper()
	for _, secret := range secrets {
		if strings.Contains(r.recorded(), secret) {
			r.t.Errorf("the recording holds %q", secret)
		}
	}
}

// wantSameEnd closes the recording, and holds its last frame to the one that the player saw.
func (r *rig) wantSameEnd() {
	r.t.Helper()
	r.hold(20)
	check.Must(r.t, r.Close())
	replayed := r.replayed(func(*vconsole.Console) {})
	check.Equal(r.t, "the recording ends in the same picture", string(replayed.Picture().Pix) == r.picture(), true)
}

// family returns Snizard's saves with Ann, whose password is hiss, and Bartholomew after her.
func family(t *testing.T) Config {
	cfg := Config{Cartridge: snizard.Cartridge{}, Options: vconsole.Options{Disk: releasedDisk(t, "snizard")}}
	r := start(t, cfg)
	r.tap(input.KeyTab, input.KeyReturn)
	r.enter("Bartholomew")
	r.enter("moor")
	check.Must(t, r.Close())
	names, _ := cfg.Options.Disk.List()
	check.Equal(t, "profiles", len(names), 2)
	return cfg
}

func TestARecordingOfSnizardHoldsNoPasswordAndNoOtherPlayer(t *testing.T) {
	cfg := family(t)
	names, _ := cfg.Options.Disk.List()
	r := record(t, cfg)
	r.tap(input.KeyTab, input.KeyReturn)
	r.enter("Mow")
	r.tap(input.KeyEsc)
	r.ExpectFrame()
	r.tap(input.KeyReturn)
	r.enter("miss")
	for _, key := range []input.Key{input.KeyH, input.KeyI, input.KeyS, input.KeyS} {
		for range 4 {
			r.hold(1, key)
			r.wantNoneOf("down H", "down I", "down S") // A kill at any moment finds none either.
		}
		r.hold(1)
	}
	r.tap(input.KeyReturn, input.KeyReturn)
	r.hold(260)
	r.rewind() // This lands in the middle of the password.
	r.tap(slices.Repeat([]input.Key{input.KeyBackspace}, 4)...)
	r.enter("hiss")
	r.ExpectFrame()
	r.wantSameEnd()

	others := slices.DeleteFunc(names, func(name string) bool { return name == "profile-49915e0d7d4b.json" })
	r.wantNoneOf("Bartholomew", others[0], "salt\\\":", "hash", "d8UKJkP0", "8Nht6jvx", "down M", "down O", "down W", "down H", "down I", "down S", "Shift")
	check.Equal(t, "it has Ann's progress", strings.Contains(r.recorded(), `\"points\": 3000`), true)
	check.Equal(t, "its expectations", fmt.Sprint(r.judged().Failures), "[]")
}

func TestARecordingOfANewPasswordRepeats(t *testing.T) {
	for _, again := range []string{"hoop", "pooh"} {
		r := record(t, Config{Cartridge: snizard.Cartridge{}, Options: vconsole.Options{Disk: new(vconsole.MemoryDisk)}})
		r.enter("Cy")
		r.hold(1, input.KeyS) // These keys overlap.
		r.hold(1, input.KeyS, input.KeyU)
		r.hold(1, input.KeyU, input.KeyM)
		r.hold(3)
		r.tap(input.KeyReturn)
		r.tap(slices.Repeat([]input.Key{input.KeyTab}, 6)...)
		r.tap(input.KeyReturn, input.KeyTab, input.KeyTab, input.KeyReturn)
		r.enter("hoop")
		r.enter(again)
		r.wantSameEnd()
		r.wantNoneOf("down S\n", "down U", "down M", "down H", "down O", "down P", "hash")
		check.Equal(t, "keys with stand-ins", len(r.guest.concealed), 11)
		check.Equal(t, "the name is typed as it was", strings.Contains(r.recorded(), "down LeftShift") && strings.Contains(r.recorded(), "down C"), true)
	}
}

func TestARecordingOfAPlatformGameHoldsNoOtherGame(t *testing.T) {
	games := platformer.New(nil)
	r := record(t, Config{Cartridge: games.Entry("ember-and-brook"), Options: vconsole.Options{Disk: releasedDisk(t, "platformer")}})
	r.hold(5)
	r.tap(input.KeyEsc)
	r.hold(60)
	r.tap(input.KeyRight, input.KeyReturn)
	r.wantSameEnd()
	r.wantNoneOf("acorn-run", "11890", "flipside")
	check.Equal(t, "it has its own save and the language", strings.Contains(r.recorded(), "save ember-and-brook.save") && strings.Contains(r.recorded(), "language fr"), true)
}

func TestGoingBackOverASnizardWinKeepsIt(t *testing.T) {
	disk := releasedDisk(t, "snizard")
	r := record(t, Config{Cartridge: snizard.Cartridge{}, Options: vconsole.Options{Disk: disk}})
	r.tap(input.KeyReturn)
	r.enter("hiss")
	r.tap(input.KeyReturn, input.KeyReturn, input.KeyReturn) // Ann presses Play, and joins the snakes.
	r.tap(input.KeyReturn)
	if scene, _ := r.guest.Value("scene"); scene.String() == `"story"` {
		r.tap(input.KeyEsc)
	}
	r.hold(290)
	r.tap(input.KeyP, input.KeyF4)
	won := textOn(disk, "profile-49915e0d7d4b.json")
	check.Equal(t, "the second level is won", strings.Count(won, `"won": true`), 2)
	r.rewind()
	r.tap(input.KeyTab, input.KeyReturn, input.KeyRight, input.KeyRight, input.KeySpace, input.KeyEsc, input.KeyEsc)
	r.tap(input.KeyRight, input.KeyRight, input.KeyDown, input.KeyReturn, input.KeyReturn) // This changes a setting.
	r.wantSameEnd()
	after := textOn(disk, "profile-49915e0d7d4b.json")
	check.Equal(t, "something was saved after going back", after != won, true)
	check.Equal(t, "it is still won", strings.Count(after, `"won": true`), 2)
}

// A machine is a user's folders, with the working directory in the middle.
type machine struct{ fstest.MapFS }

func (machine) StartFolder() string { return "home/ann/work" }

func TestLoadGameLeavesTheWorkingDirectoryAndReplaysWithoutIt(t *testing.T) {
	const game = `<game title="Stroll"><entity name="hero" player="true"/><legend>@=hero</legend><level><rows>@</rows><win when="0"/></level></game>`
	files := fstest.MapFS{"home/ann/work/notes.txt": {}, "home/ann/diary/1.txt": {}, "home/ann/stroll/game.xml": {Data: []byte(game)}, "home/ann/stroll/plans.txt": {Data: []byte("x")}}
	r := record(t, Config{Cartridge: platformer.New(machine{files})})
	r.hold(3)
	r.tap(input.KeyRight, input.KeyRight, input.KeyReturn, input.KeyReturn, input.KeyDown, input.KeyDown, input.KeyReturn, input.KeySpace)
	clear(files)
	r.hold(300)
	r.rewind()
	r.hold(100)
	scene, err := r.guest.Value("scene")
	check.Must(t, err)
	check.Equal(t, "the screen", scene.String(), `"play"`)
	r.wantSameEnd()
	r.wantNoneOf("ann", "diary", "work", "plans")
}
