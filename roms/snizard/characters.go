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

// characters is where the player picks a wizard. Each clan has a row.
type characters struct {
	page
	cards []wizardCard
	shown level.Character
}

type wizardCard struct {
	*ui.Button
	wizard   level.Character
	portrait [2]*gfx.Sprite // twice the size, in mid-step
}

func newCharacters(s *snizard, back func()) *characters {
	c := &characters{page: newPage(s, back), shown: s.profile.Character}
	for row, clan := range []level.Clan{level.Snakes, level.Snails} {
		for column, wizard := range clan.Characters() {
			card := wizardCard{wizard: wizard}
			card.Button = c.button(boxAt(7+44*column, 24+46*row, 42, 43), "", func() { c.choose(wizard) })
			for i, pose := range []rules.Pose{rules.Idle, rules.Stride} {
				card.portrait[i] = rules.Portrait(wizard, pose).Scaled(32, 32)
			}
			if c.cards = append(c.cards, card); wizard == c.shown {
				c.form.Focus = card.Button
			}
		}
	}
	c.button(footSlot(3), "Back", back)
	return c
}

func (c *characters) choose(wizard level.Character) {
	if !c.profile.Has(wizard) {
		c.refuse(errors.New("this wizard has not joined you yet"))
		return
	}
	c.profile.Character = wizard
	c.effect("ability")
	c.save()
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
	c.drawPage("Wizards", "Arrows: look     Return: choose     Esc: back")
	c.drawPurse()
	c.drawForm()
	for _, card := range c.cards {
		at, step := card.Rect.Min.Add(image.Pt(5, 5)), 0
		if c.focused(card.Button) {
			step = c.ticks / 12 % 2
		}
		if !c.profile.Has(card.wizard) {
			c.screen.Stamp(card.portrait[0], at.X, at.Y, inkSlate)
			continue
		}
		c.screen.Fill(card.Rect.Inset(3), inkBlue)
		c.screen.Fill(boxAt(at.X-2, at.Y+31, 36, 4), inkGreen)
		c.screen.Draw(card.portrait[step], at.X, at.Y)
		if card.wizard == c.profile.Character {
			c.screen.Outline(card.Rect.Inset(1), inkLime)
			c.screen.Outline(card.Rect.Inset(2), inkLime)
		}
	}
	drawFrame(c.screen, boxAt(7, 117, 306, 50), false)
	c.screen.Text(gfx.BoldFont(), 14, 122, inkGold, spelledOut(c.shown))
	status := c.status()
	c.screen.Text(gfx.SlimFont(), 306-gfx.SlimFont().Width(status), 122, inkLime, status)
	drawParagraph(c.screen, boxAt(14, 140, 292, 22), inkLight, rules.Ability(c.shown))
	c.drawPointer()
}

func (c *characters) status() string {
	rank := "Ability " + strings.Repeat("★", c.profile.Ability(c.shown))
	switch points, byPoints := profile.PointsFor(c.shown); {
	case c.shown == c.profile.Character:
		return "Chosen.  " + rank
	case c.profile.Has(c.shown):
		return rank
	case byPoints:
		return fmt.Sprintf("Joins at %d points", points)
	}
	return fmt.Sprintf("Finish the %s' campaign", c.shown.Clan())
}
