package level

import (
	"bytes"
	"io/fs"
	"slices"
	"testing"
)

func TestCampaignFilesAreAllReadAndWrittenBackTheSame(t *testing.T) {
	names, _ := fs.Glob(campaignFiles, "campaigns/*/*.json")
	for _, name := range names {
		l := byID(name[len("campaigns/") : len(name)-len(".json")])
		if l == nil {
			t.Errorf("%s is in no campaign; list it in order.txt", name)
			continue
		}
		if data, _ := fs.ReadFile(campaignFiles, name); !bytes.Equal(data, l.Encode()) {
			t.Errorf("%s is written back as\n%s", name, l.Encode())
		}
	}
}

func TestCampaignsAreComplete(t *testing.T) {
	for _, c := range Campaigns() {
		if len(c.Levels) < 5 {
			t.Errorf("%s has %d levels, want 5 or more", c.Name, len(c.Levels))
		}
		for _, l := range c.Levels {
			if len(l.Bank) < 6 || len(l.Hints) == 0 {
				t.Errorf("%s has a bank of %d and the hints %q", l.ID, len(l.Bank), l.Hints)
			}
		}
	}
}

func TestRivalsComeFromTheOtherClan(t *testing.T) {
	for _, c := range Campaigns() {
		for _, l := range c.Levels {
			for _, clan := range []Clan{Snakes, Snails} {
				got := slices.ContainsFunc(l.Rivals, func(r Rival) bool { return r.Character.Clan() == clan })
				if want := slices.Contains(c.Clans, clan.Other()); got != want {
					t.Errorf("%s has %s for rivals: %t, want %t", l.ID, clan, got, want)
				}
			}
		}
	}
}

// footing counts the tiles in a level's bank that bear a wizard.
func footing(l *Level) (tiles int) {
	for _, p := range l.Bank {
		if p.Object.Kind().Floor || slices.Contains([]Object{Vines, Broomstick, LevitatingPlatform}, p.Object) {
			tiles += p.Length
		}
	}
	return tiles
}

func TestBanksGrowMeaner(t *testing.T) {
	for _, c := range Campaigns() {
		var tiles []int
		for _, l := range c.Levels {
			tiles = append(tiles, footing(l))
		}
		shrinks := slices.IsSortedFunc(tiles, func(a, b int) int { return b - a })
		if !shrinks || tiles[len(tiles)-1] > tiles[0]/3 {
			t.Errorf("%s offers %v tiles of footing; want them to shrink to a third or less", c.Name, tiles)
		}
	}
}

func TestCampaignsUseEveryObject(t *testing.T) {
	used := map[Object]bool{}
	for _, c := range Campaigns() {
		for _, l := range c.Levels {
			for _, r := range l.Rows {
				used[r.Object] = true
			}
			for _, p := range l.Bank {
				used[p.Object] = true
			}
		}
	}
	for _, o := range Objects() {
		if !used[o] {
			t.Errorf("no level has a %s", o)
		}
	}
}

func byID(id string) *Level {
	for _, c := range Campaigns() {
		if i := slices.IndexFunc(c.Levels, func(l *Level) bool { return l.ID == id }); i >= 0 {
			return c.Levels[i]
		}
	}
	return nil
}
