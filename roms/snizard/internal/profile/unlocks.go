package profile

import (
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// thresholds are the points that unlock a clan's first six wizards.
var thresholds = [...]int{0, 8000, 30000, 58000, 90000, 125000}

// Guest returns a profile for trying out a level's file, with every wizard that points unlock.
func Guest() *Profile {
	p := New("Guest")
	p.Points = slices.Max(thresholds[:])
	return p
}

// PointsFor returns the points that unlock a wizard. It reports false for the seventh
// of a clan, who comes with a fair win of its campaign's last level.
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
		return p.Points >= points || slices.Contains(p.Veterans, c)
	}
	return slices.ContainsFunc(level.Campaigns(), func(campaign level.Campaign) bool {
		last := campaign.Levels[len(campaign.Levels)-1]
		earned := p.Levels[last.ID].wonFairly() || slices.Contains(p.Honours, campaign.Name)
		return earned && slices.Equal(campaign.Clans, []level.Clan{c.Clan()})
	})
}

func (p *Profile) unlocked() []level.Character {
	return slices.DeleteFunc(slices.Clone(level.Characters()), func(c level.Character) bool { return !p.Has(c) })
}

// Reached returns the place in a campaign of the furthest level that may be played, or the
// number of its levels once the last is won. Every level before it may be played too.
func (p *Profile) Reached(c level.Campaign) int {
	for i, l := range slices.Backward(c.Levels) {
		if progress := p.Levels[l.ID]; progress.Won {
			return i + 1
		} else if progress.Open {
			return i
		}
	}
	return 0
}

// HasFreeplay reports whether any campaign is finished.
func (p *Profile) HasFreeplay() bool {
	return len(p.Honours) > 0 || slices.ContainsFunc(level.Campaigns(), func(c level.Campaign) bool { return p.Reached(c) == len(c.Levels) })
}
