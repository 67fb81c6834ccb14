package platformer

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/vconsole"
)

func (r *rig) winLevel() {
	r.Hold(input.KeyRight, 60)
	r.Run(engine.ClearedFrames + engine.CardFrames)
}

func TestAFinishedGameKeepsItsScoreAndReturnsToItsCover(t *testing.T) {
	disk := new(vconsole.MemoryDisk)
	cart := opened(t, folderWith(walk), "walk")
	r := boot(t, cart, vconsole.Options{Disk: disk})
	r.leaveCover()
	r.winLevel()
	r.winLevel()
	check.Equal(t, "the phase", r.play().session.Phase, engine.Finished)
	score := r.play().session.Score()
	r.Tap(input.KeyReturn, input.KeySpace) // The first signs the table.
	check.Equal(t, "the phase after it", r.play().session.Phase, engine.Cover)

	again := boot(t, cart, vconsole.Options{Disk: disk})
	check.Equal(t, "the best score", again.play().scores.At(1), uint32(score))
	check.Equal(t, "there is one", score > 0, true)
}

func TestAGameFromTheMenuReturnsThere(t *testing.T) {
	r := boot(t, opened(t, folderWith(walk), "."), vconsole.Options{})
	r.Tap(input.KeyReturn)
	r.leaveCover()
	r.winLevel()
	r.winLevel()
	r.Tap(input.KeyReturn, input.KeySpace)
	check.Equal(t, "the menu shows", r.inside.Scenes.Top() == r.inside.menu, true)
}

func TestPauseHoldsTheGameAndExitKeepsItApartFromTheSave(t *testing.T) {
	disk := new(vconsole.MemoryDisk)
	r := boot(t, opened(t, folderWith(walk), "walk"), vconsole.Options{Disk: disk})
	r.leaveCover()
	r.Tap(input.KeyEsc)
	frame := r.play().session.World.Frame
	r.Run(30)
	check.Equal(t, "the paused frame", r.play().session.World.Frame, frame)
	r.pressInPause(pauseResume)
	check.Equal(t, "it goes on", r.play().session.World.Frame > frame, true)
	r.Tap(input.KeyEsc)
	r.pressInPause(pauseExit)
	r.pressInMenu(menuContinue)
	check.Equal(t, "it goes on from there", r.play().session.World.Frame > frame, true)
	check.Equal(t, "the player's own save", r.play().load(saveSuffix), r.inside.say("save-missing"))
}

func TestContinueStartsAGameFromItsSave(t *testing.T) {
	for kind, wantsSpot := range map[string]bool{"spot": true, "level": false} {
		r := boot(t, opened(t, folderWith(strings.Replace(walk, "spot", kind, 1)), "walk"), vconsole.Options{})
		r.leaveCover()
		r.winLevel()
		start := r.heroX()
		r.Hold(input.KeyRight, 15)
		r.Run(20)
		spot := r.heroX()
		r.Tap(input.KeyEsc)
		r.pressInPause(pauseSave)
		r.pressInPause(pauseExit)
		r.pressInMenu(menuContinue)
		check.Equal(t, kind+": the level", r.play().session.Level, 1)
		check.Equal(t, kind+": on the spot", r.heroX() == spot, wantsSpot)
		check.Equal(t, kind+": at the start", r.heroX() == start, !wantsSpot)

		r.Tap(input.KeyEsc)
		r.pressInPause(pauseExit)
		r.pressInMenu(menuPlay)
		r.flick(input.StickDown)
		check.Equal(t, kind+": the level from the cover", r.play().session.Level, 1)
	}
}

func TestGamesInFoldersOfOneNameKeepTheirSavesApart(t *testing.T) {
	disk := new(vconsole.MemoryDisk)
	fsys := fstest.MapFS{
		"ann/game/game.xml":   {Data: []byte(walk)},
		"moved/game/game.xml": {Data: []byte(walk)},
		"bob/game/game.xml":   {Data: []byte(strings.Replace(walk, "Walk", "Stroll", 1))},
	}
	r := boot(t, opened(t, fsys, "ann/game"), vconsole.Options{Disk: disk})
	r.leaveCover()
	r.Tap(input.KeyEsc)
	r.pressInPause(pauseSave)
	for folder, want := range map[string]string{"moved/game": "", "bob/game": r.inside.say("save-missing")} {
		check.Equal(t, "loading in "+folder, boot(t, opened(t, fsys, folder), vconsole.Options{Disk: disk}).play().load(saveSuffix), want)
	}
	check.Equal(t, "the name on the disk, which must last", r.play().id, "game-3f645988")
}

func TestABadSaveIsReportedAndReplacedOnlyWhenAskedTwice(t *testing.T) {
	disk, cart := new(vconsole.MemoryDisk), opened(t, folderWith(walk), "walk")
	name, damaged := cart.start.id+saveSuffix, []byte("platformer save 1 00000000\n{")
	if err := disk.Write(name, damaged); err != nil {
		t.Fatal(err)
	}
	kept := func() bool {
		data, _ := disk.Read(name)
		return bytes.Equal(data, damaged)
	}
	r := boot(t, cart, vconsole.Options{Disk: disk})
	r.leaveCover()
	r.Tap(input.KeyEsc)
	r.pressInPause(pauseLoad)
	check.Equal(t, "the news", r.play().pause.news[0], r.inside.say("save-damaged"))
	r.pressInPause(pauseSave)
	check.Equal(t, "kept after one Save", kept(), true)
	r.pressInPause(pauseSave)
	check.Equal(t, "kept after two", kept(), false)
}

func TestAnEditComesBackToTheSameLevel(t *testing.T) {
	disk := new(vconsole.MemoryDisk)
	r := boot(t, opened(t, folderWith(walk), "walk"), vconsole.Options{Disk: disk})
	r.leaveCover()
	r.winLevel()
	data, _ := disk.Read(r.play().id + placeSuffix)
	check.Equal(t, "the file", string(data), string(sample(t, "version2.place")))
	old, err := placeFormat().Decode(sample(t, "version1.place"))
	check.Equal(t, "the level in version 1", fmt.Sprintf("%s %v", old.Level, err), "two <nil>")

	edited := opened(t, folderWith(strings.Replace(walk, "<run/>", `<run speed="3"/>`, 1)), "walk")
	r = boot(t, edited.Resumed(), vconsole.Options{Disk: disk})
	r.Run(2)
	check.Equal(t, "the level", r.play().session.Level, 1)
	check.Equal(t, "the phase", r.play().session.Phase, engine.Playing)

	boot(t, edited, vconsole.Options{Disk: disk}).Run(1)
	r = boot(t, edited.Resumed(), vconsole.Options{Disk: disk})
	check.Equal(t, "the phase after a fresh start", r.play().session.Phase, engine.Cover)
}

func TestTheRowUnderThePointerGrowsAndPlaysItsClip(t *testing.T) {
	r := boot(t, New(nil), vconsole.Options{})
	r.Run(10)
	r.Mouse(100, 170)
	r.Run(framesBeforeClip + 20)
	m := r.inside.menu
	check.Equal(t, "the chosen row", m.chosen, 3)
	check.Equal(t, "its height", m.rows[3].height, largeRow)
	check.Equal(t, "the first row's", m.rows[0].height, smallRow)
	check.Equal(t, "the clip's game", m.clip.Game.Title.In(""), m.rows[3].Title.In(""))
	r.Click(100, 170)
	check.Equal(t, "the game", r.play().id, m.rows[3].id)
}

func TestBrokenGamesLeaveTheMenuStanding(t *testing.T) {
	fsys := fstest.MapFS{
		"empty/game.xml":   {},
		"picture/game.xml": {Data: []byte(strings.Replace(walk, "<game", `<game cover="a.png"`, 1))},
		"picture/a.png":    {Data: []byte("no picture")},
		"typos/game.xml":   {Data: []byte(strings.NewReplacer("<fall/>", "<fal/>", "@=hero", "@=herro").Replace(walk))},
	}
	cart := New(nil)
	cart.shelf = append(gamesIn(fsys, "."), cart.shelf...)
	r := boot(t, cart, vconsole.Options{})
	for i, want := range []string{"empty/game.xml:1:", "a.png", "fall?"} {
		r.Run(framesBeforeClip + 5)
		check.Equal(t, "marked as broken", r.inside.menu.rows[i].broken, true)
		r.Tap(input.KeyReturn)
		if report := strings.Join(r.inside.Scenes.Top().(*listing).list.Items, " "); !strings.Contains(report, want) {
			t.Errorf("the report %q lacks %s", report, want)
		}
		r.Tap(input.KeyEsc, input.KeyDown)
	}
	r.Tap(input.KeyReturn)
	check.Equal(t, "the next game", r.play().id, "acorn-run")
}

func TestAGameWithABrokenThumbnailStartsAndCheckNamesIt(t *testing.T) {
	fsys := fstest.MapFS{
		"g/game.xml": {Data: []byte(strings.Replace(walk, "<game", `<game thumbnail="a.png"`, 1))},
		"g/a.png":    {Data: []byte("no picture")},
	}
	cart, err := New(nil).Open(fsys, "g")
	check.Must(t, err)
	check.Equal(t, "the game", boot(t, cart, vconsole.Options{}).play().game.Title.In(""), "Walk")
	if _, err := cart.(Cartridge).Check(); err == nil || !strings.Contains(err.Error(), `thumbnail="a.png"`) {
		t.Errorf("check says %v", err)
	}
}

func TestLoadGameBrowsesFolders(t *testing.T) {
	r := boot(t, New(fstest.MapFS{"mine/Walk/GAME.XML": {Data: []byte(walk)}, ".git/config": {}, "notes.txt": {}}), vconsole.Options{})
	r.pressInMenu(menuBrowse)
	check.Equal(t, "the top folder", strings.Join(r.inside.Scenes.Top().(*listing).list.Items, ","), "mine/")
	r.Tap(input.KeyReturn, input.KeyDown, input.KeyReturn)
	check.Equal(t, "the game", r.play().game.Title.In(""), "Walk")
	r.Tap(input.KeyEsc)
	check.Equal(t, "the menu's rows", len(r.inside.menu.rows), 5)
}

func TestOpenTakesGamesAlone(t *testing.T) {
	fsys := fstest.MapFS{"all/walk/game.xml": {Data: []byte(walk)}, "all/bad/game.xml": {Data: []byte("<game/>")}, "tunes/a.score": {}}
	for _, name := range []string{"tunes", "tunes/a.score"} {
		_, err := New(nil).Open(fsys, name)
		check.Equal(t, name+" is not mine", errors.Is(err, cartridge.ErrNotMine), true)
	}
	check.Equal(t, "the title by game.xml", opened(t, fsys, "all/walk/game.xml").Info().Title, "Walk")
	_, err := New(nil).Open(fsys, "all/bad")
	check.Equal(t, "no levels", err != nil && strings.Contains(err.Error(), "all/bad/game.xml:1: the game has no levels"), true)
	description, err := opened(t, fsys, "all").Check()
	check.Equal(t, "the good one", strings.HasPrefix(description, "all/walk: "), true)
	check.Equal(t, "the bad one", err != nil && strings.HasPrefix(err.Error(), "all/bad/game.xml:1:"), true)
}

func TestOptionsAreKeptAndUsed(t *testing.T) {
	disk, cart := new(vconsole.MemoryDisk), opened(t, folderWith(walk), "walk")
	r := boot(t, cart, vconsole.Options{Disk: disk})
	r.Tap(input.KeyEsc)
	r.pressInMenu(menuOptions)
	r.Click(160, 30) // the language
	r.Click(160, 74) // the second key
	r.Tap(input.KeyP)

	r = boot(t, cart, vconsole.Options{Disk: disk})
	check.Equal(t, "the language", r.inside.say("cleared"), "BIEN JOUÉ !")
	r.leaveCover()
	start := r.heroX()
	r.Hold(input.KeyRight, 10)
	check.Equal(t, "x after the old key", r.heroX(), start)
	r.Hold(input.KeyP, 10)
	check.Equal(t, "the new key moves", r.heroX() > start, true)
}

func TestACheatWorksAndKeepsNoScore(t *testing.T) {
	r := boot(t, opened(t, folderWith(walk), "walk"), vconsole.Options{})
	r.Tap(input.KeyEsc)
	r.pressInMenu(menuOptions)
	r.Click(200, 150)
	r.Tap(input.KeyM, input.KeyO, input.KeyR, input.KeyE, input.KeyReturn, input.KeyEsc)
	r.pressInMenu(menuPlay)
	r.leaveCover()
	check.Equal(t, "the lives", r.play().session.World.Counters[engine.Lives], 9)
	r.winLevel()
	r.winLevel()
	check.Equal(t, "the phase", r.play().session.Phase, engine.Finished)
	check.Equal(t, "the best score", r.play().scores.At(1), 0)
}

func TestSettingsFiles(t *testing.T) {
	clean := string(sample(t, "settings-version1.txt"))
	load := func(text string) (*vconsole.MemoryDisk, *save.File[settings]) {
		disk := new(vconsole.MemoryDisk)
		if err := disk.Write(settingsFile, []byte(text)); err != nil {
			t.Fatal(err)
		}
		return disk, save.Open(disk, settingsFile, settingsFormat())
	}
	for text, files := range map[string]int{
		clean: 1, "\uFEFF" + strings.ReplaceAll(strings.ToUpper(clean), "\n", " \r\n\r\n"): 1, clean + "nonsense\n": 2,
	} {
		disk, s := load(text)
		check.Equal(t, "stored", s.Change(func(*settings) {}), nil)
		data, _ := disk.Read(settingsFile)
		check.Equal(t, "the file", string(data), clean)
		names, _ := disk.List()
		check.Equal(t, "the files, with any copy", len(names), files)
	}
	_, s := load("version 2\n")
	check.Equal(t, "a newer file is refused", errors.Is(s.Change(func(*settings) {}), save.ErrNewer), true)
}

func TestEachLanguageHasEveryTextAndFits(t *testing.T) {
	names := slices.Sorted(maps.Keys(languages()[defaultLanguage]))
	for code, texts := range languages() {
		check.Equal(t, code+" has the same names", slices.Equal(slices.Sorted(maps.Keys(texts)), names), true)
		for name, text := range texts {
			if font := gfx.SlimFont(); font.Width(text) > 300 || strings.ContainsFunc(text, func(r rune) bool { return !font.Has(r) }) {
				t.Errorf("%s: %s cannot be shown on one line", code, name)
			}
		}
	}
}
