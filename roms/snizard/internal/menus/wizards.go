package menus

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

type wizards struct {
	*shell.Form
	shell   *shell.Shell
	account *account.Account
	shown   level.Character
}

// Wizards returns the screen on which the player picks a wizard of each clan. Each clan has a row.
func Wizards(sh *shell.Shell, acct *account.Account, back func()) scene.Scene {
	w := &wizards{Form: sh.NewForm(ui.Menu), shell: sh, account: acct, shown: acct.Profile.Character}
	for row, clan := range []level.Clan{level.Snakes, level.Snails} {
		for column, wizard := range clan.Characters() {
			paint := func(b gfx.Bitmap, box image.Rectangle, focused bool) { w.drawCard(b, box, wizard, focused) }
			card := w.AddCard(gfx.Box(7+44*column, 24+46*row, 42, 43), func() { w.choose(wizard) }, paint)
			if wizard == w.shown {
				w.Focus = card
			}
		}
	}
	addBack(w.Form, back)
	return w
}

func (w *wizards) choose(wizard level.Character) {
	if !w.account.Profile.Has(wizard) {
		w.shell.Refuse(errors.New("this wizard has not joined you yet"))
		return
	}
	w.shell.PlayEffect("ability")
	w.account.Change(func(p *profile.Profile) { p.Choose(wizard) })
}

func (w *wizards) Update(in *input.Driver) {
	w.Form.Update(in)
	if i, all := slices.Index(w.Widgets, w.Focus), level.Characters(); i < len(all) {
		w.shown = all[i]
	}
}

func (w *wizards) Draw(screen gfx.Bitmap) {
	drawPage(screen, w.shell, "Wizards", "choose")
	drawPurse(screen, w.account.Profile)
	w.Form.Draw(screen)
	w.describe(screen)
}

func (w *wizards) drawCard(screen gfx.Bitmap, box image.Rectangle, wizard level.Character, focused bool) {
	at, corner := box.Min.Add(image.Pt(5, 5)), box.Max.Sub(image.Pt(13, 13))
	if !w.account.Profile.Has(wizard) {
		screen.Fill(box.Inset(2), look.Slate)
		screen.Stamp(look.LargePortrait(wizard, rules.Idle), at.X, at.Y, look.Dark)
		screen.Draw(look.IconLock.Sprite(), corner.X, corner.Y)
		return
	}
	pose := rules.Idle
	if focused {
		pose = look.WalkingPose(w.shell.Ticks)
	}
	look.DrawStand(screen, box.Inset(2), 4)
	screen.Draw(look.LargePortrait(wizard, pose), at.X, at.Y)
	if wizard == w.account.Profile.Favourite(wizard.Clan()) {
		screen.Draw(look.IconHeart.Sprite(), box.Min.X, box.Min.Y)
	}
}

var abilityArea = gfx.Box(61, 133, 248, 22)

func (w *wizards) describe(screen gfx.Bitmap) {
	font, status := gfx.SlimFont(), w.status()
	look.DrawFrame(screen, gfx.Box(7, 116, 306, 51), false)
	look.DrawStand(screen, gfx.Box(9, 118, 46, 47), 3)
	look.DrawCheering(screen.Clip(gfx.Box(9, 118, 46, 47)), w.shown, image.Pt(16, 130), w.shell.Ticks)
	screen.Text(gfx.BoldFont(), 61, 121, look.Gold, look.SpelledOut(w.shown))
	screen.Paragraph(font, abilityArea, look.Light, rules.Ability(w.shown))
	screen.Text(font, 308-font.Width(status), 154, look.Lime, status)
	if w.account.Profile.Has(w.shown) {
		rank := "Rank " + strings.Repeat("★", w.account.Profile.Ability(w.shown))
		screen.Text(font, 308-font.Width(rank), 120, look.Sand, rank)
	}
}

func (w *wizards) status() string {
	clan := w.shown.Clan()
	switch points, byPoints := profile.PointsFor(w.shown); {
	case w.shown == w.account.Profile.Character:
		return "Your wizard"
	case w.shown == w.account.Profile.Favourite(clan):
		return fmt.Sprintf("Your wizard in the %s' campaign", clan)
	case w.account.Profile.Has(w.shown):
		return "Ready to be chosen"
	case byPoints:
		return fmt.Sprintf("Joins you at %d points", points)
	}
	return fmt.Sprintf("Joins you when the %s' campaign is won", clan)
}
