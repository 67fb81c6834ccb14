package host

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/roms/jukebox"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/host/speaker"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/script"
)

// faulty crashes in its first frame, if it is named so.
type faulty string

func (f faulty) Info() cartridge.Info { return cartridge.Info{Name: string(f)} }

func (f faulty) Boot(bus cartridge.Bus) error {
	if f == "crash" {
		bus.Handle(cartridge.VBL, func() { panic("the cause") })
	}
	return nil
}

type menu struct{ faulty }

func (m menu) Offer([]cartridge.Cartridge, func(cartridge.Cartridge)) cartridge.Cartridge { return m }

type doubtful struct{ faulty }

func (doubtful) Warnings() error { return errors.New("game.xml:3: uneven") }

func windowOn(t *testing.T, cart cartridge.Cartridge, log io.Writer) *window {
	optionsFor := func(cartridge.Cartridge) vconsole.Options { return vconsole.Options{} }
	s, err := session.New(session.Config{Cartridge: cart, Shelf: shelf.Shelf{cart, menu{"menu"}}, OptionsFor: optionsFor}, session.Desk{})
	if err != nil {
		t.Fatal(err)
	}
	return &window{cfg: Config{Log: log}, player: s, local: s, insertions: 1, sound: speaker.NewQueue()}
}

func TestLeavingACrashReportsItsStack(t *testing.T) {
	var log strings.Builder
	w := windowOn(t, faulty("crash"), &log)
	w.local.CatchUp(time.Now())
	w.noticeFault()
	check.Equal(t, "said while it shows", log.String(), "")
	w.goToMenu()
	w.noticeFault()
	w.noticeFault()
	w.passOnNews()
	check.Equal(t, "times said afterwards", strings.Count(log.String(), "crashed in frame 1: the cause\nat window_test.go:"), 1)
}

func TestACrashDuringBootShowsWithoutItsStack(t *testing.T) {
	var log strings.Builder
	w := window{cfg: Config{Log: &log}}
	w.complain("Oh:", &vconsole.Fault{Cartridge: "one", Cause: "no art", Stack: "the stack"})
	check.Equal(t, "shown", w.overlay.Current().Trouble.Text, "one crashed during Boot: no art")
	check.Equal(t, "the log has the stack", strings.Contains(log.String(), "the stack"), true)
}

func TestAWatchedFilesMistakeDoesNotCoverTheNextCartridge(t *testing.T) {
	w := windowOn(t, faulty("one"), io.Discard)
	w.reload(session.Reload{Err: errors.New("a typo")})
	w.noticeChange()
	check.Equal(t, "over the game", w.overlay.Current().Trouble.Text, "a typo")
	w.goToMenu()
	w.noticeChange()
	check.Equal(t, "over the menu", w.overlay.Current().Trouble.Text, "")
}

func (w *window) reloadFully(t *testing.T, cart cartridge.Cartridge) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	w.local.Lock()
	w.reload(session.Reload{Cartridge: cart})
	w.local.Unlock()
	go w.local.Run(ctx)
	for before := w.verdicts; w.verdicts == before; runtime.Gosched() {
		w.local.Lock()
		w.noticeVerdict()
		w.local.Unlock()
	}
}

func TestAWatchedFilesWarningsShowWhileItPlays(t *testing.T) {
	w := windowOn(t, faulty("one"), io.Discard)
	w.reloadFully(t, doubtful{"two"})
	check.Equal(t, "what plays", w.local.Console().Info().Name, "two")
	check.Equal(t, "what shows", w.overlay.Current().Trouble.Text, "game.xml:3: uneven")
	w.reloadFully(t, faulty("three"))
	check.Equal(t, "once it is mended", w.overlay.Current().Trouble.Text, "")
}

func TestOnlyAHeldButtonGoesToTheMenu(t *testing.T) {
	for presses, want := range map[string]bool{"#": false, "##.##.###.####.": false, "########": true} {
		var h menuHold
		start, gone := time.Now(), false
		for tenth, state := range presses {
			gone = h.follow(state == '#', start.Add(time.Duration(tenth)*time.Second/10)) == holdDone || gone
		}
		check.Equal(t, presses, gone, want)
	}
}

func TestADroppedFileKeepsTheScoreOfTheGameThatItEnds(t *testing.T) {
	oneHop, err := script.Parse("hop.play", "5 tap Tab\n10 tap Return\n40 tap Up\n60 end")
	check.Equal(t, "the script's error", err, nil)
	disk := new(vconsole.MemoryDisk)
	s, err := session.New(session.Config{
		Cartridge: academia.Cartridge{}, Script: oneHop, Options: vconsole.Options{Seed: 21, Disk: disk},
		OptionsFor: func(cartridge.Cartridge) vconsole.Options { return vconsole.Options{} },
	}, session.Desk{})
	check.Equal(t, "the session's error", err, nil)
	s.TogglePause()
	for range oneHop.End {
		s.NextFrame()
	}
	w := &window{cfg: Config{Log: io.Discard}, player: s, local: s, dropped: make(chan drop, 1)}
	scoresAfter := func(dropped session.Reload) string {
		w.dropped <- drop{Reload: dropped}
		w.takeDrops()
		scores, _ := disk.Read("scores.txt")
		return string(scores)
	}
	check.Equal(t, "after a file that cannot be opened", scoresAfter(session.Reload{Err: errors.New("not a tune")}), "")
	check.Equal(t, "after one that can", scoresAfter(session.Reload{Cartridge: faulty("next")}), "version 1\n100\n")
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
		{fstest.MapFS{"a.score": score, "b.pi1": {}, "c.json": {}}, "jukebox; Passed over: b.pi1, c.json. Open each kind by itself."},
		{fstest.MapFS{"all/a.score": score, "all/b.pi1": {}}, "jukebox; all: warning: the folder opens as tunes, so its pictures are passed over (1, such as b.pi1); open them by themselves"},
		{fstest.MapFS{"a.json": {}, "b.json": {}}, "a.json, b.json: no cartridge here plays these together; open one at a time"},
		{fstest.MapFS{"a.txt": {}}, "a.txt: no cartridge here plays this kind of file"},
		{fstest.MapFS{"a.nsf": {Data: []byte("NESM\x1A")}}, "a.nsf: this is NSF (NES) music, and no cartridge here plays this kind of file"},
		{fstest.MapFS{"notes/a.txt": {}}, "notes: the folder holds nothing that a cartridge here plays"},
	} {
		d := openDropped(shelf.Shelf{jukebox.New()}, tt.files)
		if d.Err != nil {
			check.Equal(t, "the error", d.Err.Error(), tt.want)
		} else {
			check.Equal(t, "the cartridge, and what is left out", strings.Join(append([]string{d.Cartridge.Info().Name}, d.passedOver...), "; "), tt.want)
		}
	}
}
