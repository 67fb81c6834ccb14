package snizard

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/vconsole/script"
)

func TestStoredWinsGoThroughTheScreens(t *testing.T) {
	for _, c := range level.Campaigns() {
		for _, l := range c.Levels {
			for _, clan := range c.Clans {
				character := clan.Characters()[0]
				name := strings.ReplaceAll(l.ID, "/", "-") + "-" + string(character)
				t.Run(name, func(t *testing.T) {
					r := atBlueprint(t, l)
					r.inside.profile.Character = character
					r.replayWin(filepath.Join("testdata", "wins", name))
					on[*victory](r)
				})
			}
		}
	}
}

// replayWin loads a stored layout into the blueprint and plays its script.
func (r *rig) replayWin(path string) {
	r.t.Helper()
	data, err := os.ReadFile(path + ".json")
	if err != nil {
		r.t.Fatal(err)
	}
	layout, err := level.ParseLayout(path+".json", data)
	if err != nil {
		r.t.Fatal(err)
	}
	s, err := script.Load(path + ".play")
	if err != nil {
		r.t.Fatal(err)
	}
	on[*blueprint](r).plan.Load(layout)
	r.Key(uint8(input.KeyP), true)
	r.Key(uint8(input.KeyP), false)
	r.Run(1)
	for frame, events := 1, s.Events; frame <= s.End+2; frame++ {
		for ; len(events) > 0 && events[0].Frame == frame; events = events[1:] {
			events[0].Action.Apply(r.Console)
		}
		r.Run(1)
	}
}
