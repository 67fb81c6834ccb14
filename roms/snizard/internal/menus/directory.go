package menus

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/scenery"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// A directory shows a campaign as a road of cards, each with its world and its medals.
type directory struct {
	*shell.Form
	shell    *shell.Shell
	account  *account.Account
	place    *Place
	campaign level.Campaign
	cards    []ui.Widget
	picture  thumbnail
}

// A Place is what the directory and the records show: a campaign in the player's order, and
// one of its levels.
type Place struct{ Campaign, Level int }

// Furthest returns the place of the last level that the player may play in a campaign.
func Furthest(acct *account.Account, campaign int) Place {
	c := acct.Profile.Campaigns()[campaign]
	return Place{campaign, min(acct.Profile.Reached(c), len(c.Levels)-1)}
}

// DirectoryExits are the ways out of the directory.
type DirectoryExits struct {
	Begin, Story                  func(*level.Level)
	Wizards, Store, Records, Back func()
}

const cardsInRow = 6

// cardBox lays the levels out in two rows.
func cardBox(i int) image.Rectangle { return gfx.Box(5+i%cardsInRow*52, 37+i/cardsInRow*35, 50, 34) }

// Directory returns the screen of a campaign's levels. It keeps *place up with what it shows.
func Directory(sh *shell.Shell, acct *account.Account, place *Place, exits DirectoryExits) scene.Scene {
	d := &directory{Form: sh.NewForm(ui.Menu), shell: sh, account: acct, place: place, campaign: acct.Profile.Campaigns()[place.Campaign]}
	d.picture.area = gfx.Box(6, 110, 128, 56)
	addTabs(d.Form, acct.Profile, func(chosen int) {
		*place = Furthest(acct, chosen)
		next := Directory(sh, acct, place, exits).(*directory)
		next.Focus = next.Widgets[chosen]
		sh.Replace(next)
	})
	for i := range d.campaign.Levels {
		paint := func(b gfx.Bitmap, box image.Rectangle, _ bool) { d.drawCard(b, box.Inset(2), i) }
		d.cards = append(d.cards, d.AddCard(cardBox(i), func() { d.enter(i, exits.Begin) }, paint))
	}
	d.Add(ui.Row(gfx.Box(4, 171, 60, 15), image.Pt(63, 0),
		Button("Wizards", exits.Wizards), Button("Store", exits.Store), Button("Records", exits.Records),
		Button("Story", func() { exits.Story(d.campaign.Levels[min(place.Level, d.reached())]) }),
		&ui.Button{Label: "Back", Key: input.KeyEsc, OnPress: exits.Back},
	)...)
	d.Focus = d.cards[place.Level]
	return d
}

func (d *directory) reached() int { return d.account.Profile.Reached(d.campaign) }

func (d *directory) enter(i int, begin func(*level.Level)) {
	d.place.Level = i
	if i > d.reached() {
		d.shell.Refuse(errors.New("win the levels before this one first"))
	} else {
		begin(d.campaign.Levels[i])
	}
}

func (d *directory) Update(in *input.Driver) {
	d.Form.Update(in)
	if i := slices.Index(d.cards, d.Focus); i >= 0 && d.shell.Showing() == scene.Scene(d) {
		d.place.Level = i
	}
}

func (d *directory) medalsOf(l *level.Level) []look.Medal {
	return look.MedalsOf(l.Par, d.account.Profile.Medals(l.ID, l.Par))
}

func (d *directory) Draw(screen gfx.Bitmap) {
	drawPage(screen, d.shell, d.campaign.Title, "choose")
	drawPurse(screen, d.account.Profile)
	d.drawMedalCount(screen)
	d.Form.Draw(screen)
	look.MarkChosen(screen, tabBox(d.place.Campaign))
	d.describe(screen, d.campaign.Levels[d.place.Level])
}

func (d *directory) drawMedalCount(screen gfx.Bitmap) {
	earned, offered := 0, 0
	for _, l := range d.campaign.Levels {
		for _, m := range d.medalsOf(l) {
			offered++
			if m.Earned {
				earned++
			}
		}
	}
	screen.Draw(look.Medal{Earned: true}.Sprite(), 166, 4)
	screen.Text(gfx.SlimFont(), 179, 4, look.Light, fmt.Sprintf("%d/%d", earned, offered))
}

// emblems has a small picture of each world.
var emblems = sync.OnceValue(func() []*gfx.Sprite {
	return gfx.Must(gfx.LoadSprite(files, "art/worlds.png", look.Palette)).Tiles(46, 18)
})

func (d *directory) drawCard(screen gfx.Bitmap, box image.Rectangle, i int) {
	l, view := d.campaign.Levels[i], gfx.Box(box.Min.X, box.Min.Y, box.Dx(), 18)
	foot := image.Pt(gfx.Middle(box).X, view.Max.Y+1)
	screen.Draw(emblems()[slices.Index(level.Worlds(), l.Setting())], view.Min.X, view.Min.Y)
	if i > d.reached() {
		screen.Shade(view, look.Dark, 8)
		screen.Draw(look.IconLock.Sprite(), foot.X-look.IconSize/2, foot.Y)
		look.DrawOutlined(screen, view.Min.X+2, view.Min.Y+1, look.Grey, strconv.Itoa(i+1))
		return
	}
	look.DrawOutlined(screen, view.Min.X+2, view.Min.Y+1, look.Light, strconv.Itoa(i+1))
	medals := d.medalsOf(l)
	for n, m := range medals {
		screen.Draw(m.Sprite(), foot.X-len(medals)*13/2+1+13*n, foot.Y)
	}
	if i == d.reached() {
		screen.Draw(rules.Portrait(d.account.Profile.WizardFor(l), look.WalkingPose(d.shell.Ticks)), view.Max.X-17, view.Min.Y+2)
	}
}

func (d *directory) describe(screen gfx.Bitmap, l *level.Level) {
	const left = 139
	font, panel := gfx.SlimFont(), image.Rect(4, 108, 316, 168)
	look.DrawFrame(screen, panel, false)
	d.picture.draw(screen, l)
	d.picture.showPalette(d.shell)
	world := look.SpelledOut(l.Setting())
	screen.TextWithin(font, left, 110, 168-font.Width(world), look.Gold, l.Title)
	screen.Text(font, 312-font.Width(world), 110, look.Grey, world)
	for i, m := range d.medalsOf(l) {
		screen.Draw(m.Sprite(), left, 124+14*i)
		screen.Text(font, left+14, 124+14*i, m.Ink(), m.Terms)
	}
	d.drawLineUp(screen, gfx.Box(214, 123, 100, 20), l)

	score, time := "–", "–"
	if best := d.account.Profile.Levels[l.ID]; best.Frames > 0 {
		score, time = strconv.Itoa(best.Score), look.Stopwatch(best.Frames)
	}
	look.DrawFigure(screen, 214, 144, look.IconPoints, look.Gold, score)
	look.DrawFigure(screen, 266, 144, look.IconClock, look.Gold, time)
	if l.Lend != "" {
		screen.TextWithin(font, 214, 155, 100, look.Lime, look.SpelledOut(l.Lend)+" lent")
	}
}

// drawLineUp draws who plays against whom.
func (d *directory) drawLineUp(screen gfx.Bitmap, box image.Rectangle, l *level.Level) {
	look.DrawStand(screen, box, 3)
	x, y := box.Min.X, box.Min.Y+1
	screen.Draw(rules.Portrait(cmp.Or(l.Lend, d.account.Profile.WizardFor(l)), look.WalkingPose(d.shell.Ticks)), x+2, y)
	screen.Text(gfx.SlimFont(), x+20, y+3, look.Dark, "vs.")
	pitch := min(17, (box.Dx()-52)/max(len(l.Rivals)-1, 1))
	for i, r := range l.Rivals {
		screen.Draw(scenery.Rival(look.RivalIcon(r.Character, r.Mind), 0), x+35+i*pitch, y)
	}
}
