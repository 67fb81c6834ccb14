package snizard

import (
	"slices"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/vconsole/script"
)

const journey = "testdata/journey/journey.play"

func TestGoldenScripts(t *testing.T) { golden.Scripts(t, journey, Cartridge{}) }

// The script's reset keeps a disk in memory. This plays it on a real folder, and starts anew.
func TestTheJourneyLeavesEverythingInItsFolder(t *testing.T) {
	s, err := script.Load(journey)
	check.Must(t, err)
	options := vconsole.Options{Disk: vconsole.FolderDisk(t.TempDir())}
	c, events := golden.Boot(t, Cartridge{}, options), s.Events
	for frame := 1; frame <= s.End; frame++ {
		for ; len(events) > 0 && events[0].Frame == frame; events = events[1:] {
			events[0].Action.Apply(c.Console)
		}
		c.Run(1)
	}

	r := boot(t, Cartridge{}, options)
	r.press("Ann")
	r.enter("hiss")
	p := on[*menu](r).profile
	check.Equal(t, "the potion is kept", slices.Equal(p.Inventory, []profile.Item{{Potion: level.Shield}}), true)
	score := r.inside.records()["snakes/1"].Score
	check.Equal(t, "the high score", score, profile.Record{Holder: "Ann", Value: p.Points})
	check.Equal(t, "pieces in the saved layout", len(p.Layout("snakes/1", 0)), 1)
	r.press("Play")
	check.Equal(t, "levels won", on[*directory](r).reached, 1)
}
