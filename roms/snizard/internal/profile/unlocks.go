package profile

import (
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// thresholds are the points that unlock a clan's first six wizards.
var thresholds = [...]int{0, 2500, 8000, 13000, 21000, 30000}

// Guest returns a profile for trying out a level's file, with every wizard that points unlock.
func Guest() *Profile {
	p := New("Guest")
	p.Points = slices.Max(thresholds[:])
	return p
}

// PointsFor returns the points that unlock a wizard. It reports false for the seventh
// of a clan, who comes with the clan's finished campaign.
func PointsFor(c level.Character) (points int, ok bool) {
	i := slices.Index(c.Clan().Characters(), c)
	if i < 0 || i >= len(thresholds) {
		return 0, false
	}
	return thresholds[i], true
}

// Has reports whether a wizard is unlocked.
func (p *Profile) Has(c level.Character) bool {
	if points, ok := PointsFor(c); ok {
		return p.Points >= points
	}
	return slices.ContainsFunc(level.Campaigns(), func(campaign level.Campaign) bool {
		return slices.Equal(campaign.Clans, []level.Clan{c.Clan()}) && p.Finished(campaign)
	})
}

func (p *Profile) unlocked() []level.Character {
	return slices.DeleteFunc(slices.Clone(level.Characters()), func(c level.Character) bool { return !p.Has(c) })
}

// Reached returns how many of a campaign's levels are won before the first that is not.
// Those and the next may be played.
func (p *Profile) Reached(c level.Campaign) int {
	for i, l := range c.Levels {
		if !p.Levels[l.ID].Won {
			return i
		}
	}
	return len(c.Levels)
}

// Finished reports whether every level of a campaign is won.
func (p *Profile) Finished(c level.Campaign) bool { return p.Reached(c) == len(c.Levels) }

// HasFreeplay reports whether any campaign is finished.
func (p *Profile) HasFreeplay() bool { return slices.ContainsFunc(level.Campaigns(), p.Finished) }
