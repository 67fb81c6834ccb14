package profile

import (
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// Choose makes a wizard the player's. One of the other clan rests until it is needed.
func (p *Profile) Choose(c level.Character) {
	if c.Clan() != p.Character.Clan() {
		p.Resting = p.Character
	}
	p.Character = c
}

// Favourite returns the wizard of a clan who was chosen last, or else its first.
func (p *Profile) Favourite(clan level.Clan) level.Character {
	switch {
	case p.Character.Clan() == clan:
		return p.Character
	case p.Resting != "":
		return p.Resting
	}
	return clan.Characters()[0]
}

// WizardFor returns the chosen wizard, or the other clan's favourite if the level is
// for that clan alone. Outside the campaigns, the rivals decide whom it is for.
func (p *Profile) WizardFor(l *level.Level) level.Character {
	clan := p.Character.Clan()
	fits := len(l.Rivals) == 0 || slices.ContainsFunc(l.Rivals, func(r level.Rival) bool { return r.Character.Clan() != clan })
	if campaign, found := CampaignOf(l); found {
		fits = slices.Contains(campaign.Clans, clan)
	}
	if fits {
		return p.Character
	}
	return p.Favourite(clan.Other())
}

// CampaignOf returns the campaign that a level is part of, if there is one.
func CampaignOf(l *level.Level) (campaign level.Campaign, found bool) {
	for _, c := range level.Campaigns() {
		if slices.ContainsFunc(c.Levels, func(own *level.Level) bool { return own.ID == l.ID }) {
			return c, true
		}
	}
	return level.Campaign{}, false
}
