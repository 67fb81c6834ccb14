package jukebox

import (
	"bytes"
	"fmt"
	"image"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
)

// scoreFile has a tune of under a second for each name.
func scoreFile(title, author string, tunes ...string) *fstest.MapFile {
	text := fmt.Sprintf("title %s\nauthor %s\npattern p\nA a4:4\n", title, author)
	for _, name := range tunes {
		text += "tune " + name + "\nloop p\n"
	}
	return &fstest.MapFile{Data: []byte(text)}
}

var collection = fstest.MapFS{
	"m/Ann/1.score":      scoreFile("Apple", "Ann", "t"),
	"m/Ann/2.score":      scoreFile("Berry", "Ann", "intro", "game", "end"),
	"m/Ann/Late/3.score": scoreFile("Cherry", "Ann", "t"),
	"m/Bo/4.score":       scoreFile("Déjà Vu", "Björn O'Hara", "t"),
	"m/Bo/5.score":       scoreFile("Elder", "Björn O'Hara", "t"),
}

// browsing returns a jukebox that stays on each tune.
func browsing(t *testing.T, files fs.FS) *listener {
	l := listen(t, files, "m").run(2)
	l.Tap(input.KeyR)
	return l
}

func (l *listener) expect(scene, title string) {
	l.ExpectValue(fmt.Sprintf("scene = %q", scene))
	l.ExpectValue(fmt.Sprintf("title = %q", title))
}

func (l *listener) title() string {
	value, _ := l.Value("title")
	return strings.Trim(fmt.Sprint(value), `"`)
}

// heard returns the titles that play in some frames.
func (l *listener) heard(frames int) []string {
	var titles []string
	for range frames {
		titles = append(titles, l.title())
		l.Run(1)
	}
	return slices.Compact(titles)
}

func (l *listener) clickOn(box image.Rectangle) {
	l.Click(gfx.Middle(box).X, gfx.Middle(box).Y)
	l.Run(1)
}

func (l *listener) typeText(text string) {
	for _, char := range text {
		key, _, _ := input.KeyFor(char)
		l.Tap(key)
	}
}

func rowBox(row int) image.Rectangle {
	height := gfx.SlimFont().Height()
	return gfx.Box(listBox.Min.X, listBox.Min.Y+2+row*height, 100, height)
}

func TestBrowsingWithKeys(t *testing.T) {
	l := browsing(t, collection)
	l.Tap(input.KeyReturn, input.KeyDown, input.KeyDown, input.KeyReturn, input.KeyUndo, input.KeyReturn)
	l.expect("browser", "Elder")
	l.Tap(input.KeyLeft, input.KeyUp, input.KeyReturn, input.KeyUndo, input.KeyReturn)
	l.expect("subtunes", "Berry: intro")
	l.Tap(input.KeyDown, input.KeyReturn)
	l.expect("subtunes", "Berry: game")
	l.Tap(input.KeyReturn, input.KeyDown)
	l.expect("player", "Berry: end")
	l.Tap(input.KeyDown, input.KeyDown)
	l.expect("player", "Apple") // It keeps to the folder that was chosen from.
	l.Tap(input.KeyDown, input.KeyUndo)
	l.expect("player", "Cherry")
	l.Tap(input.KeyReturn, input.KeyBackspace)
	l.expect("browser", "Cherry")
	l.Tap(input.KeyEsc)
	l.expect("player", "Cherry")
}

func TestBrowsingWithAPad(t *testing.T) {
	l := browsing(t, collection)
	l.SetHands(input.Pad)
	push := func(parts ...input.Stick) {
		for _, part := range parts {
			l.HoldStick(part, 3)
			l.run(3)
		}
	}
	push(input.StickFire)
	check.Equal(t, "the volume after a tap", l.Inspect().Sound[8], 0)
	l.HoldStick(input.StickFire, holdFrames+10)
	l.expect("browser", "Apple")
	l.HoldStick(input.StickDown, 40)
	push(input.StickFire, input.StickDown, input.StickFire)
	l.expect("browser", "Déjà Vu")
	push(input.StickRight, input.StickFire)
	l.expect("search", "Déjà Vu")
	check.Equal(t, "the pad's keyboard is offered", l.TextBoxes()[0].Focused, true)
	push(input.StickRight, input.StickDown, input.StickDown, input.StickDown, input.StickDown, input.StickFire)
	l.expect("player", "Déjà Vu")
}

func TestBrowsingWithAMouseOrAFinger(t *testing.T) {
	for _, hands := range []input.Hands{input.Keyboard, input.Touch} {
		l := browsing(t, collection)
		l.SetHands(hands)
		l.clickOn(buttonBox(5))
		l.clickOn(rowBox(1))
		l.clickOn(rowBox(1))
		l.clickOn(rowBox(0))
		l.expect("browser", "Cherry")
		l.clickOn(firstSideButton.Add(sideButtonStep))
		l.clickOn(rowBox(3))
		l.clickOn(rowBox(2))
		l.expect("subtunes", "Berry: end")
		l.clickOn(nowPlayingBox)
		l.expect("player", "Berry: end")
	}
}

func TestSearch(t *testing.T) {
	for query, want := range map[string]string{
		"deja": "Déjà Vu", "ohara eld": "Elder", "bjorn": "Déjà Vu", "late": "Cherry", "intro": "Berry: intro", "score": "Apple", "ann vu": "Apple",
	} {
		l := browsing(t, collection)
		l.Hold(input.KeyF, 25) // This is long enough to repeat.
		l.typeText(query)
		l.Tap(input.KeyReturn, input.KeyReturn)
		check.Equal(t, query, l.title(), want)
	}
}

func TestRepeat(t *testing.T) {
	const all = "Apple|Berry: intro|Berry: game|Berry: end|Cherry|Déjà Vu|Elder|Apple"
	for presses, want := range []string{all + "|Berry: intro", "Apple", all} {
		l := listen(t, collection, "m").run(1)
		l.Tap(slices.Repeat([]input.Key{input.KeyR}, presses)...)
		heard := l.heard(300)
		check.Equal(t, repeatMode(presses).String(), strings.Join(heard[:min(len(heard), 9)], "|"), want)
	}
}

func TestAShufflePlaysEachFileOnce(t *testing.T) {
	files := fstest.MapFS{}
	var inOrder []string
	for letter := 'A'; letter <= 'L'; letter++ {
		files[fmt.Sprintf("m/%c.score", letter)] = scoreFile(string(letter), "Ann", "t")
		inOrder = append(inOrder, string(letter))
	}
	l := browsing(t, files)
	l.Tap(input.KeyS)
	var heard []string
	for range inOrder {
		heard = append(heard, l.title())
		l.Tap(input.KeyDown)
	}
	check.Equal(t, "in order", slices.Equal(heard, inOrder), false)
	check.Equal(t, "sorted", strings.Join(slices.Sorted(slices.Values(heard)), ""), strings.Join(inOrder, ""))
	l.Tap(input.KeyUp, input.KeyUp)
	check.Equal(t, "two back", l.title(), heard[len(heard)-2])
}

// An archiveFS is 6,000 tunes in 100 folders. It counts how often each is opened.
type archiveFS struct {
	folders map[string]fstest.MapFS
	opened  map[string]int
}

func newArchive(t *testing.T) *archiveFS {
	a := &archiveFS{map[string]fstest.MapFS{"m": {}}, map[string]int{}}
	plain := ymFile(t, 2e6, 50, 1, nil)
	for n := range 6000 {
		folder := fmt.Sprintf("m/%02d", n/60)
		if a.folders[folder] == nil {
			a.folders[folder], a.folders["m"][folder] = fstest.MapFS{}, &fstest.MapFile{Mode: fs.ModeDir}
		}
		a.folders[folder][fmt.Sprintf("%s/%02d.ym", folder, n%60)] = plain
	}
	a.folders["m/99"]["m/99/z.score"] = scoreFile("Needle", "Zed", "t")
	delete(a.folders["m/99"], "m/99/59.ym")
	return a
}

func (a *archiveFS) Open(name string) (fs.File, error) {
	if folder, ok := a.folders[name]; ok {
		return folder.Open(name)
	}
	a.opened[name]++
	return a.folders[path.Dir(name)].Open(name)
}

func TestAnArchiveIsReadOnlyAsFarAsItShows(t *testing.T) {
	archive := newArchive(t)
	l := browsing(t, archive)
	l.Tap(input.KeyReturn)
	l.run(10)
	check.Equal(t, "files opened for the first tune and the folders", len(archive.opened), 1)
	l.Tap(input.KeyUndo, input.KeyReturn)
	l.run(10)
	opened := slices.Sorted(maps.Keys(archive.opened))
	check.Equal(t, "for a page of nine tunes", fmt.Sprintf("%d, to %s", len(opened), opened[len(opened)-1]), "10, to m/09/08.ym")
}

func TestASearchOfAnArchiveGoesFrameByFrameAndRepeatsItself(t *testing.T) {
	archive := newArchive(t)
	l, twin := browsing(t, archive), browsing(t, newArchive(t))
	for _, each := range []*listener{l, twin} {
		each.Tap(input.KeyF)
		each.typeText("zed")
	}
	check.Equal(t, "the same picture", bytes.Equal(l.Picture().Pix, twin.Picture().Pix), true)
	for len(archive.opened) < 6000 {
		before := len(archive.opened)
		l.Run(1)
		if read := len(archive.opened) - before; read < 1 || read > 6 {
			t.Fatalf("a frame read %d files", read)
		}
	}
	l.Tap(input.KeyReturn, input.KeyReturn)
	l.expect("search", "Needle")
	check.Equal(t, "readings of one file", archive.opened["m/50/30.ym"], 1)
}
