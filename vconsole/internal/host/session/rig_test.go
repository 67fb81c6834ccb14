package session

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/expect"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A rig works a session as a window does, but a frame at a time.
type rig struct {
	*Session
	t *testing.T
}

func start(t *testing.T, cfg Config) *rig {
	t.Helper()
	s, err := New(cfg, Desk{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return &rig{s, t}
}

// record starts a session in an empty working directory, and records it to game.play.
func record(t *testing.T, cfg Config) *rig {
	t.Helper()
	t.Chdir(t.TempDir())
	r := start(t, cfg)
	check.Must(t, r.Record(Recording{Path: "game.play", Cartridge: cfg.Cartridge.Info().Name}))
	return r
}

// hold runs some frames with just these keys held.
func (r *rig) hold(frames int, keys ...input.Key) {
	var next Controls
	for _, k := range keys {
		next.Keys[k] = true
	}
	for ; frames > 0 && r.stopped == nil; frames-- {
		r.Hold(next)
		r.step()
	}
}

func (r *rig) tap(keys ...input.Key) {
	for _, k := range keys {
		r.hold(2, k)
		r.hold(3)
	}
}

// enter types a line and Return.
func (r *rig) enter(line string) {
	for _, char := range line {
		key, shift, _ := input.KeyFor(char)
		if shift {
			r.hold(12, input.KeyLeftShift)
			r.hold(2, input.KeyLeftShift, key)
			r.hold(3)
		} else {
			r.tap(key)
		}
	}
	r.tap(input.KeyReturn)
}

func (r *rig) rewind() {
	r.Rewind()
	for r.replay != nil {
		check.Equal(r.t, "progress shows", strings.HasPrefix(r.Status(), "Going back: "), true)
		r.replayFor(time.Millisecond)
	}
}

func (r *rig) picture() string { return string(r.guest.Picture().Pix) }

func (r *rig) recorded() string {
	text, err := os.ReadFile("game.play")
	check.Must(r.t, err)
	return string(text)
}

// judged plays the recording as the test command would, even while it is still open.
func (r *rig) judged() expect.Result {
	return new(expect.Judge).Script(r.t.Context(), shelf.Shelf{r.cartridge}, "game.play")
}

// replayed plays the recording to its end, and gives each frame to a function.
func (r *rig) replayed(each func(*vconsole.Console)) *vconsole.Console {
	r.t.Helper()
	recorded, err := script.Load("game.play")
	check.Must(r.t, err)
	console, err := vconsole.New(r.cartridge, recorded.Options())
	check.Must(r.t, err)
	for player := script.Play(recorded, console); console.Frame() < recorded.End; each(console) {
		check.Must(r.t, player.Step())
	}
	return console
}

func textOn(disk cartridge.Disk, name string) string {
	data, _ := disk.Read(name)
	return string(data)
}
