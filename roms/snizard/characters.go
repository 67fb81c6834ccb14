package snizard

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// characters is where the player picks a wizard of each clan. Each clan has a row.
type characters struct {
	page
	cards []wizardCard
	shown level.Character
}

type wizardCard struct {
	*ui.Button
	wizard level.Character
}

func newCharacters(s *snizard, back func()) *characters {
	c := &characters{page: newPage(s), shown: s.profile.Character}
	for row, clan := range []level.Clan{level.Snakes, level.Snails} {
		for column, wizard := range clan.Characters() {
			button := c.button(gfx.Box(7+44*column, 24+46*row, 42, 43), "", func() { c.choose(wizard) })
			if c.cards = append(c.cards, wizardCard{button, wizard}); wizard == c.shown {
				c.Focus = button
			}
		}
	}
	c.addBack(back)
	return c
}

func (c *characters) choose(wizard level.Character) {
	if !c.profile.Has(wizard) {
		c.refuse(errors.New("this wizard has not joined you yet"))
		return
	}
	c.effect("ability")
	c.change(func(p *profile.Profile) { p.Choose(wizard) })
}

func (c *characters) update() {
	c.page.update()
	for _, card := range c.cards {
		if c.focused(card.Button) {
			c.shown = card.wizard
		}
	}
}

func (c *characters) draw() {
	c.drawPage("Wizards", c.menuHelp("choose"))
	c.drawPurse()
	c.Draw(c.screen)
	for _, card := range c.cards {
		c.drawCard(card)
	}
	c.describe()
	c.drawPointer()
}

func (c *characters) drawCard(card wizardCard) {
	at, corner := card.Rect.Min.Add(image.Pt(5, 5)), card.Rect.Max.Sub(image.Pt(13, 13))
	if !c.profile.Has(card.wizard) {
		c.screen.Fill(card.Rect.Inset(2), inkSlate)
		c.screen.Stamp(largePortrait(card.wizard, rules.Idle), at.X, at.Y, inkDark)
		c.screen.Draw(iconLock.sprite(), corner.X, corner.Y)
		return
	}
	pose := rules.Idle
	if c.focused(card.Button) {
		pose = walking(c.ticks)
	}
	drawStand(c.screen, card.Rect.Inset(2), 4)
	c.screen.Draw(largePortrait(card.wizard, pose), at.X, at.Y)
	if card.wizard == c.profile.Favourite(card.wizard.Clan()) {
		c.screen.Draw(iconStar.sprite(), card.Rect.Min.X, card.Rect.Min.Y)
	}
}

var abilityArea = gfx.Box(61, 133, 248, 22)

func (c *characters) describe() {
	font, status := gfx.SlimFont(), c.status()
	drawFrame(c.screen, gfx.Box(7, 116, 306, 51), false)
	drawStand(c.screen, gfx.Box(9, 118, 46, 47), 3)
	drawCheering(c.screen.Clip(gfx.Box(9, 118, 46, 47)), c.shown, image.Pt(16, 130), c.ticks)
	c.screen.Text(gfx.BoldFont(), 61, 121, inkGold, spelledOut(c.shown))
	drawFlushLeft(c.screen, abilityArea, inkLight, rules.Ability(c.shown))
	c.screen.Text(font, 308-font.Width(status), 154, inkLime, status)
	if c.profile.Has(c.shown) {
		rank := "Rank " + strings.Repeat("★", c.profile.Ability(c.shown))
		c.screen.Text(font, 308-font.Width(rank), 120, inkSand, rank)
	}
}

func (c *characters) status() string {
	clan := c.shown.Clan()
	switch points, byPoints := profile.PointsFor(c.shown); {
	case c.shown == c.profile.Character:
		return "Your wizard"
	case c.shown == c.profile.Favourite(clan):
		return fmt.Sprintf("Your wizard in the %s' campaign", clan)
	case c.profile.Has(c.shown):
		return "Ready to be chosen"
	case byPoints:
		return fmt.Sprintf("Joins you at %d points", points)
	}
	return fmt.Sprintf("Joins you when the %s' campaign is won", clan)
}
