package snizard

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// offerValues names what a script may expect. The shell offers "scene".
func (g *game) offerValues() {
	cartridge.Offer(g.bus, "score", g.score)
	cartridge.Offer(g.bus, "points", func() int { return g.profileOrEmpty().Points })
	cartridge.Offer(g.bus, "coins", func() int { return g.profileOrEmpty().Coins })
}

// score returns the points of the attempt that is on the screen, or 0.
func (g *game) score() int {
	if screen, ok := g.shell.Showing().(interface{ Score() int }); ok {
		return screen.Score()
	}
	return 0
}

func (g *game) profileOrEmpty() *profile.Profile {
	if g.account == nil {
		return new(profile.Profile)
	}
	return g.account.Profile
}
