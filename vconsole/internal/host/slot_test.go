package host

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/jukebox"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/script"
)

// digits is a menu in which 1 chooses the first cartridge, and so on. Any other key quits.
type digits struct {
	cartridges []cartridge.Cartridge
	choose     func(cartridge.Cartridge)
}

func (digits) Info() cartridge.Info { return cartridge.Info{Name: "digits"} }

func (digits) Offer(cartridges []cartridge.Cartridge, choose func(cartridge.Cartridge)) cartridge.Cartridge {
	return digits{cartridges, choose}
}

func (d digits) Boot(bus cartridge.Bus) error {
	onKey(bus, func(key input.Key) {
		if i := int(key - input.Key1); i < len(d.cartridges) {
			d.choose(d.cartridges[i])
		}
	})
	return nil
}

// onKey powers off after the first key.
func onKey(bus cartridge.Bus, do func(input.Key)) {
	in := input.New(bus)
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		for key := range in.Presses {
			do(key)
			bus.PowerOff()
		}
	})
}

// brief saves a file named for its first key, and powers off.
type brief string

func (b brief) Info() cartridge.Info { return cartridge.Info{Name: string(b)} }

func (b brief) Boot(bus cartridge.Bus) error {
	if b == "broken" {
		return errors.New("no art")
	}
	onKey(bus, func(key input.Key) { bus.Disk().Write(key.String(), nil) })
	return nil
}

type desk struct {
	*session
	disks map[string]*vconsole.MemoryDisk
}

func newDesk(t *testing.T, first cartridge.Cartridge) desk {
	d := desk{disks: map[string]*vconsole.MemoryDisk{"one": {}, "two": {}, "broken": {}, "digits": {}}}
	optionsFor := func(cart cartridge.Cartridge) vconsole.Options {
		return vconsole.Options{Disk: d.disks[cart.Info().Name]}
	}
	var err error
	d.session, err = newSession(Config{
		Cartridge: first, Options: optionsFor(first), OptionsFor: optionsFor,
		Shelf: shelf.Shelf{brief("one"), digits{}, brief("two"), brief("broken")},
	})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// press returns what runs after a key, and what the user is told.
func (d desk) press(key input.Key) string {
	d.waiting.add(script.Key{Key: key, Down: true})
	for range 5 {
		d.step()
	}
	err := d.follow()
	switch {
	case d.stopped != nil:
		return "nothing"
	case err != nil:
		return fmt.Sprint(d.cartridge.Info().Name, ", as ", err)
	}
	return d.cartridge.Info().Name
}

func TestCartridgesGoBackToTheMenuAndKeepTheirOwnDisks(t *testing.T) {
	d := newDesk(t, digits{})
	for _, step := range []struct {
		key  input.Key
		want string
	}{
		{input.Key2, "two"}, {input.KeyB, "digits"}, {input.Key1, "one"}, {input.KeyA, "digits"},
		{input.Key3, "digits, as broken cannot start: broken: no art"}, {input.KeyQ, "nothing"},
	} {
		check.Equal(t, "after "+step.key.String(), d.press(step.key), step.want)
	}
	for name, want := range map[string]string{"one": "[A]", "two": "[B]", "digits": "[]"} {
		files, _ := d.disks[name].List()
		check.Equal(t, "the saves of "+name, fmt.Sprint(files), want)
	}
}

func TestACartridgeThatWasRunDirectlyQuits(t *testing.T) {
	check.Equal(t, "what follows", newDesk(t, brief("one")).press(input.KeyA), "nothing")
}

func TestARecordingEndsOnlyOnceAnotherCartridgeRuns(t *testing.T) {
	d, path := newDesk(t, brief("one")), filepath.Join(t.TempDir(), "game.play")
	check.Equal(t, "starting", d.startRecording(Recording{Path: path, Cartridge: "one"}), nil)
	d.step()
	check.Equal(t, "a broken one is refused", d.change(brief("broken")) != nil, true)
	d.step()
	d.step()
	check.Equal(t, "a good one", d.change(brief("two")), nil)
	d.step()
	check.Equal(t, "closing", d.close(), nil)
	recorded, err := script.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "frames recorded", recorded.End, 3)
}

func TestAChoiceDoesNotOutliveItsMenu(t *testing.T) {
	d := newDesk(t, digits{})
	d.cartridge.(digits).choose(brief("two")) // and a file is dropped while the menu fades out
	check.Equal(t, "the drop", d.change(brief("one")), nil)
	check.Equal(t, "what follows", d.press(input.KeyA), "digits")
}

func TestLeavingACrashReportsItsStack(t *testing.T) {
	var log strings.Builder
	d := newDesk(t, brief("one"))
	w := window{cfg: Config{Log: &log}, session: d.session}
	d.stopped = &vconsole.Fault{Cartridge: "one", Stack: "the stack"}
	w.noticeFault()
	check.Equal(t, "said while it shows", log.String(), "")
	w.goToMenu()
	w.noticeFault()
	w.noticeFault()
	check.Equal(t, "times said afterwards", strings.Count(log.String(), "the stack"), 1)
}

func TestACrashDuringBootShowsWithoutItsStack(t *testing.T) {
	var log strings.Builder
	w := window{cfg: Config{Log: &log}}
	w.complain("Oh:", &vconsole.Fault{Cartridge: "one", Cause: "no art", Stack: "the stack"})
	check.Equal(t, "shown", w.overlay.current().trouble.text, "one crashed during Boot: no art")
	check.Equal(t, "the log has the stack", strings.Contains(log.String(), "the stack"), true)
}

func TestAWatchedFilesMistakeDoesNotCoverTheNextCartridge(t *testing.T) {
	w := window{cfg: Config{Log: io.Discard}, session: newDesk(t, brief("one")).session, inserted: 1}
	w.reload(Reload{Err: errors.New("a typo")})
	w.noticeChange()
	check.Equal(t, "over the game", w.overlay.current().trouble.text, "a typo")
	w.goToMenu()
	w.noticeChange()
	check.Equal(t, "over the menu", w.overlay.current().trouble.text, "")
}

func TestDroppedFiles(t *testing.T) {
	score := &fstest.MapFile{Data: []byte("instrument i\n volume 15\npattern p\n A @i c4\ntune t\n loop p\n")}
	for _, tt := range []struct {
		files fs.FS
		want  string
	}{
		{fstest.MapFS{"a.score": score}, "jukebox"},
		{fstest.MapFS{"a.score": score, "b.score": score}, "jukebox"},
		{fstest.MapFS{"tunes/a.score": score}, "jukebox"},
		{fstest.MapFS{"a.txt": {}}, "a.txt: no cartridge here plays this kind of file"},
		{fstest.MapFS{"notes/a.txt": {}}, "notes: the folder holds nothing that a cartridge here plays"},
	} {
		cart, err := openDropped(shelf.Shelf{jukebox.New()}, tt.files)
		if err != nil {
			check.Equal(t, "the error", err.Error(), tt.want)
		} else {
			check.Equal(t, "the cartridge", cart.Info().Name, tt.want)
		}
	}
}
