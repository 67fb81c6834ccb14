package snizard

import (
	"errors"
	"image"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// A rig works the cartridge through the keyboard's controller alone, and can look inside.
type rig struct {
	golden.Rig
	t    testing.TB
	game *game
}

func boot(t testing.TB, cart cartridge.Cartridge, options vconsole.Options) *rig {
	r := &rig{t: t}
	r.Rig = golden.Boot(t, check.Spy(cart, func(bus cartridge.Bus) func() {
		r.game = newGame(bus, cart.(Cartridge).opened)
		return r.game.tick
	}), options)
	r.Run(2)
	return r
}

// enrolled returns a rig at the menu, with a new profile on an empty disk.
func enrolled(t *testing.T, disk cartridge.Disk, password string) *rig {
	r := boot(t, Cartridge{}, vconsole.Options{Disk: disk})
	r.enter("Ann")
	r.enter(password)
	r.wantMainMenu()
	return r
}

func diskWith(t *testing.T, profiles ...*profile.Profile) cartridge.Disk {
	disk := &vconsole.MemoryDisk{}
	for _, p := range profiles {
		if err := profile.Open(disk, p.Name).Replace(*p); err != nil {
			t.Fatal(err)
		}
	}
	return disk
}

// yard is flat, with a snail between the start and the flag. Its bank has salt, a plank and a fan.
func yard() *level.Level {
	const file = "testdata/yard.json"
	return gfx.Must(level.Parse(file, gfx.Must(os.ReadFile(file))))
}

func atBlueprint(t testing.TB, l *level.Level, inventory ...profile.Item) *rig {
	r := boot(t, Cartridge{opened: l}, vconsole.Options{})
	r.profile().Inventory = inventory
	r.game.begin(l)
	r.Run(10)
	return r
}

func (r *rig) profile() *profile.Profile { return r.game.account.Profile }

// enter types a line and Return.
func (r *rig) enter(line string) {
	for _, char := range line {
		key, shift, _ := input.KeyFor(char)
		r.Key(uint8(input.KeyLeftShift), shift)
		r.Tap(key)
		r.Key(uint8(input.KeyLeftShift), false)
	}
	r.Tap(input.KeyReturn)
}

func (r *rig) clickIn(box image.Rectangle) {
	r.Click(gfx.Middle(box).X, gfx.Middle(box).Y)
}

// placeFirstPiece puts it some tiles from the cursor, which starts where the player does.
func (r *rig) placeFirstPiece(right, down int) {
	r.Tap(input.KeyTab)
	r.Tap(slices.Repeat([]input.Key{input.KeyRight}, right)...)
	r.Tap(slices.Repeat([]input.Key{input.KeyDown}, down)...)
	r.Tap(input.KeySpace)
}

// wantLayout holds the first layout of a level, as the profile has it.
func (r *rig) wantLayout(id, when string, want ...level.Row) {
	r.t.Helper()
	if got := r.profile().Layout(id, 0); !slices.Equal(got, want) {
		r.t.Errorf("%s: the layout is %v, want %v", when, got, want)
	}
}

// screen returns the type of the screen that is showing, such as "menus.store".
func (r *rig) screen() string { return reflect.TypeOf(r.game.shell.Showing()).Elem().String() }

func (r *rig) wantScreen(want string) {
	r.t.Helper()
	if r.screen() != want {
		r.t.Fatalf("the screen is a %s, want a %s", r.screen(), want)
	}
}

func (r *rig) wantMainMenu() {
	r.t.Helper()
	r.wantScreen("menus.titleMenu")
	r.button("Play")
}

// join skips the story, and joins the snakes.
func (r *rig) join() {
	r.t.Helper()
	r.press("Play", "{Esc}", "Join")
	r.wantScreen("menus.directory")
}

// skipScene gets past a level's scene, if it has one.
func (r *rig) skipScene() {
	if r.screen() == "menus.narration" {
		r.Tap(input.KeyEsc)
	}
}

// field returns a field of the screen that is showing.
func (r *rig) field(name string) reflect.Value {
	return reflect.ValueOf(r.game.shell.Showing()).Elem().FieldByName(name)
}

// form returns the form of the screen that is showing.
func (r *rig) form() *ui.Form {
	if f, ok := r.field("Form").Interface().(*shell.Form); ok {
		return &f.Form
	}
	return r.field("Form").Addr().Interface().(*ui.Form) // A dialog has a plain one.
}

// button returns the first button whose label starts with some words.
func (r *rig) button(words string) *ui.Button {
	r.t.Helper()
	for _, w := range r.form().Widgets {
		if b, ok := w.(*ui.Button); ok && strings.HasPrefix(b.Label, words) {
			return b
		}
	}
	r.t.Fatalf("the %s has no button %q", r.screen(), words)
	return nil
}

// press clicks buttons, one after another.
func (r *rig) press(labels ...string) {
	r.t.Helper()
	for _, words := range labels {
		r.clickIn(r.button(words).Rect)
	}
}

func (r *rig) wantNotice(words string) {
	r.t.Helper()
	if text := r.game.shell.Notice.Text; !strings.Contains(text, words) {
		r.t.Errorf("the notice is %q, want one with %q", text, words)
	}
}

func (r *rig) wantDialog(words string) {
	r.t.Helper()
	r.wantScreen("menus.dialog")
	if text := r.field("text").String(); !strings.Contains(text, words) {
		r.t.Errorf("the dialog says %q, want %q in it", text, words)
	}
}

// wantOff clicks a button, and expects that to switch the console off.
func (r *rig) wantOff(words string) {
	r.t.Helper()
	at := gfx.Middle(r.button(words).Rect)
	r.Mouse(at.X, at.Y)
	r.Run(3)
	r.MouseButton(input.ButtonLeft, true)
	for range 4 {
		if errors.Is(r.Step(), vconsole.ErrPoweredOff) {
			return
		}
	}
	r.t.Errorf("the console is still on after %q", words)
}

// runOf returns the run that a screen keeps to itself.
func runOf(field reflect.Value) *rules.Run { return (*rules.Run)(field.UnsafePointer()) }

func (r *rig) pausedRun() *rules.Run {
	r.t.Helper()
	r.wantScreen("play.pause")
	return runOf(r.field("attempt").Elem().FieldByName("run"))
}

// wizardInPlay starts an attempt from the blueprint, and returns who plays it.
func (r *rig) wizardInPlay() level.Character {
	r.t.Helper()
	r.Tap(input.KeyP, input.KeyEsc)
	return r.pausedRun().Setup().Character
}
