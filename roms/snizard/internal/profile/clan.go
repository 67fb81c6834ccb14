package profile

import (
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// Join makes the player a member of a clan, for good, and gives them its wizard. What the
// bag holds may now sell for less, so the difference is paid out.
func (p *Profile) Join(clan level.Clan) {
	if p.Clan != "" {
		return
	}
	p.Clan = clan
	p.Choose(p.Favourite(clan))
	for _, item := range p.Inventory {
		p.Coins += item.Price() - p.PriceOf(item)
	}
}

// Campaigns returns the campaigns in the player's order: their clan's, their rivals', and
// the one for both.
func (p *Profile) Campaigns() []level.Campaign {
	campaigns := level.Campaigns()
	own := slices.IndexFunc(campaigns, func(c level.Campaign) bool { return slices.Equal(c.Clans, []level.Clan{p.Clan}) })
	if own > 0 {
		campaigns[0], campaigns[own] = campaigns[own], campaigns[0]
	}
	return campaigns
}

// Crafts returns the wares that a clan makes itself, and sells to its members for less.
func Crafts(clan level.Clan) []Item {
	switch clan {
	case level.Snakes:
		return []Item{{Object: level.Salt}, {Object: level.Crossbow}, {Object: level.FireScarab}, {Object: level.WaterScarab}, {Potion: level.Speed}}
	case level.Snails:
		return []Item{{Object: level.SnakeCharmer}, {Object: level.Glue}, {Object: level.FireBeetle}, {Object: level.WaterBeetle}, {Potion: level.Shield}}
	}
	return nil
}

// PriceOf returns what the player pays for an item, and gets for it.
func (p *Profile) PriceOf(item Item) int {
	if slices.Contains(Crafts(p.Clan), item) {
		return item.Price() / 2
	}
	return item.Price()
}
