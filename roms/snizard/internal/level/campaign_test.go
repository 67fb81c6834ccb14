package level

import (
	"bytes"
	"io/fs"
	"slices"
	"testing"
)

func TestCampaignFilesAreAllReadAndWrittenBackTheSame(t *testing.T) {
	names, _ := fs.Glob(campaignFiles, "campaigns/*/*")
	for _, name := range names {
		l := ByID(name[len("campaigns/") : len(name)-len(".json")])
		if l == nil {
			t.Errorf("%s is in no campaign; number the files from 1", name)
			continue
		}
		if data, _ := fs.ReadFile(campaignFiles, name); !bytes.Equal(data, l.Encode()) {
			t.Errorf("%s is written back as\n%s", name, l.Encode())
		}
	}
}

func TestEachLevelBringsSomethingNew(t *testing.T) {
	for _, c := range Campaigns() {
		if len(c.Levels) < 5 {
			t.Errorf("%s has %d levels, want 5 or more", c.Name, len(c.Levels))
		}
		seen := map[string]bool{}
		for _, l := range c.Levels {
			before := len(seen)
			for _, p := range l.Bank {
				seen[string(p.Object)] = true
			}
			for _, r := range l.Rivals {
				seen[string(r.Mind)] = true
			}
			if len(seen) == before {
				t.Errorf("%s has no new object in its bank and no new mind", l.ID)
			}
			if len(l.Bank) < 6 || l.Hint == "" {
				t.Errorf("%s has a bank of %d and the hint %q", l.ID, len(l.Bank), l.Hint)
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

func TestBanksGrowMeaner(t *testing.T) {
	footing := []Object{Plank, Earth, Vines, BreakableBlock, Broomstick, LevitatingPlatform, ConveyorBelt}
	for _, c := range Campaigns() {
		most := MaxBank
		for _, l := range c.Levels {
			n := 0
			for _, p := range l.Bank {
				if slices.Contains(footing, p.Object) {
					n++
				}
			}
			if n > most {
				t.Errorf("%s offers %d footings, and the level before it %d", l.ID, n, most)
			}
			most = n
		}
		if most > 1 {
			t.Errorf("%s ends with %d footings, want 1 at most", c.Name, most)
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
