package menus

import (
	"fmt"
	"image"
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

// clans is the crossroads at which a player joins a clan. That is for good, so a side is
// chosen first, and then the button joins it.
type clans struct {
	*shell.Form
	shell  *shell.Shell
	chosen level.Clan
	join   *ui.Button
}

// A crossroads is the picture as a widget. Left, Right or a click chooses a side of it.
type crossroads struct{ *clans }

func (crossroads) Bounds() image.Rectangle { return image.Rect(0, 0, 320, panelTop) }

func (w crossroads) Activate() { w.Focus = w.join }

func (w crossroads) Draw(b gfx.Bitmap, _ *ui.Theme, focused bool) {
	if focused {
		b.TextOutlined(gfx.BoldFont(), 148-w.shell.Ticks/15%2, 72, look.Gold, look.Dark, "←")
		b.TextOutlined(gfx.BoldFont(), 164+w.shell.Ticks/15%2, 72, look.Gold, look.Dark, "→")
	}
}

func (w crossroads) TakeKey(key input.Key, _ rune) bool {
	switch key {
	case input.KeyLeft:
		w.choose(level.Snakes)
	case input.KeyRight:
		w.choose(level.Snails)
	default:
		return false
	}
	return true
}

func (crossroads) Hover(image.Point, *ui.Theme) {}

func (w crossroads) Click(at image.Point, _ *ui.Theme) {
	if at.In(campBox(level.Snakes)) {
		w.choose(level.Snakes)
	} else {
		w.choose(level.Snails)
	}
	w.Activate()
}

func (c *clans) choose(clan level.Clan) {
	c.chosen = clan
	c.shell.PlayEffect("tick")
}

// Clans returns the screen on which the player joins a clan.
func Clans(sh *shell.Shell, acct *account.Account, joined, back func()) scene.Scene {
	sh.PlayTune("story")
	c := &clans{Form: sh.NewForm(ui.Menu), shell: sh, chosen: acct.Profile.Character.Clan()}
	c.Add(crossroads{c})
	c.join = c.AddButton(gfx.Box(110, 175, 100, 13), "Join", func() {
		acct.Change(func(p *profile.Profile) { p.Join(c.chosen) })
		sh.PlayEffect("ability")
		joined()
	})
	c.AddKeyButton(gfx.Box(266, 175, 50, 13), "Back", input.KeyEsc, back)
	return c
}

func campBox(clan level.Clan) image.Rectangle {
	if clan == level.Snakes {
		return gfx.Box(0, 0, 160, panelTop)
	}
	return gfx.Box(160, 0, 160, panelTop)
}

var clanArea = gfx.Box(4, 152, 312, 22)

func aboutClan(clan level.Clan) string {
	p := profile.New("")
	p.Join(clan)
	return fmt.Sprintf("You start as the %s in %s, against the %s and their master, %s.",
		strings.ToLower(look.SpelledOut(p.Character)), p.Campaigns()[0].Title, clan.Other(), masterName(clan.Other()))
}

func (c *clans) Draw(screen gfx.Bitmap) {
	drawBackdrop(screen, c.shell, "clans")
	c.drawCamp(screen, level.Snakes)
	c.drawCamp(screen, level.Snails)
	screen.Shade(campBox(c.chosen.Other()), look.Dark, 8)
	c.drawCrafts(screen)
	drawPanel(screen)
	look.DrawParagraph(screen, clanArea, look.Light, aboutClan(c.chosen))
	c.join.Label = "Join the " + string(c.chosen)
	c.Form.Draw(screen)
	look.DrawBanner(screen, 3, "Join a clan")
	look.DrawHelp(screen, c.shell.Input.Help("← →, or click: choose a side, for good     {Return}: join", "← →: choose a side, for good     {fire}: join", "Tap a side, then Join. It is for good"))
}

// drawCamp draws a clan's master behind two of its wizards, who cheer if they are chosen.
func (c *clans) drawCamp(screen gfx.Bitmap, clan level.Clan) {
	for i, who := range []level.Character{clan.Master(), clan.Characters()[1], clan.Characters()[0]} {
		feet, pose := image.Pt(52+36*i, stageFloor), rules.Idle
		if clan == level.Snails {
			feet.X = look.WholeScreen.Dx() - feet.X
		}
		if t := (c.shell.Ticks + 14*i) % 48; clan == c.chosen && t < 24 {
			feet.Y, pose = feet.Y-t*(24-t)/16, rules.Leap
		}
		picture := look.LargePortrait(who, pose)
		if who == clan.Master() {
			picture = look.LargeMaster(clan, pose)
		}
		drawStanding(screen, picture, feet, clan == level.Snails)
	}
}

// drawCrafts shows what the chosen clan sells to its members for less.
func (c *clans) drawCrafts(screen gfx.Bitmap) {
	box := gfx.Box(8, stageFloor, 304, 17)
	look.DrawFrame(screen, box, false)
	screen.Text(gfx.SlimFont(), box.Min.X+4, box.Min.Y+3, look.Gold, "The store will sell you these at half price:")
	screen.Fill(image.Rect(box.Max.X-87, box.Min.Y+1, box.Max.X-1, box.Max.Y-1), look.Blue)
	for i, item := range profile.Crafts(c.chosen) {
		screen.Draw(look.ItemPicture(item), box.Max.X-86+17*i, box.Min.Y)
	}
}
