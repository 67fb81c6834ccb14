package snizard

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/campaigntest"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A storedWin is a layout and a script in testdata/wins.
type storedWin struct {
	level     *level.Level
	character level.Character
}

func storedWins() (wins []storedWin) {
	for _, c := range level.Campaigns() {
		for _, l := range c.Levels {
			for _, hero := range campaigntest.Heroes(c, l) {
				wins = append(wins, storedWin{l, hero})
			}
		}
	}
	return wins
}

func (w storedWin) name() string {
	return strings.ReplaceAll(w.level.ID, "/", "-") + "-" + string(w.character)
}

// start builds the layout and presses P, so that the script's first frame comes next.
func (w storedWin) start(t testing.TB) (*rig, *script.Script) {
	t.Helper()
	path := filepath.Join("testdata", "wins", w.name())
	data, err := os.ReadFile(path + ".json")
	if err != nil {
		t.Fatal(err)
	}
	var layout level.Layout
	if err := json.Unmarshal(data, &layout); err != nil {
		t.Fatal(err)
	}
	keys, err := script.Load(path + ".play")
	if err != nil {
		t.Fatal(err)
	}
	r := atBlueprint(t, w.level)
	r.profile().Character = w.character
	r.profile().KeepLayout(w.level.ID, 0, layout.Rows)
	r.game.begin(w.level)
	r.Key(uint8(input.KeyP), true)
	r.Key(uint8(input.KeyP), false)
	r.Run(1)
	return r, keys
}

func (r *rig) playScript(s *script.Script) {
	for frame, events := 1, s.Events; frame <= s.End; frame++ {
		for ; len(events) > 0 && events[0].Frame == frame; events = events[1:] {
			events[0].Action.Apply(r.Console)
		}
		r.Run(1)
	}
}

func TestStoredWinsGoThroughTheScreens(t *testing.T) {
	for _, w := range storedWins() {
		t.Run(w.name(), func(t *testing.T) {
			t.Parallel()
			r, keys := w.start(t)
			r.playScript(keys)
			r.Run(2)
			r.wantScreen("play.victory")
		})
	}
}

type idleCartridge struct{}

func (idleCartridge) Info() cartridge.Info { return cartridge.Info{Name: "idle"} }

func (idleCartridge) Boot(bus cartridge.Bus) error {
	bus.Write8(cartridge.SyncMode, cartridge.Sync60Hz)
	return nil
}

// BenchmarkStoredWins plays every level through the console. The slowest is the busiest.
func BenchmarkStoredWins(b *testing.B) {
	report := func(b *testing.B, frames int) {
		b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(frames), "µs/frame")
		b.ReportMetric(float64(frames)/rules.Second/b.Elapsed().Seconds(), "x-real-time")
	}
	b.Run("baseline: an idle cartridge", func(b *testing.B) {
		c := golden.Boot(b, idleCartridge{}, vconsole.Options{})
		for b.Loop() {
			c.Run(1)
		}
		report(b, b.N)
	})
	for _, w := range storedWins() {
		b.Run(w.name(), func(b *testing.B) {
			frames := 0
			for b.Loop() {
				b.StopTimer()
				r, keys := w.start(b)
				b.StartTimer()
				r.playScript(keys)
				frames += keys.End
			}
			report(b, frames)
		})
	}
}
