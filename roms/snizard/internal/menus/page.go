// Package menus has Snizard's screens outside a level, from the login to the endings.
// Each is given where its buttons lead.
package menus

import (
	"embed"
	"image"
	"strconv"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

//go:embed art scenes.json grounds/*.json
var files embed.FS

var (
	menuBackground = sync.OnceValue(func() *gfx.Sprite { return gfx.Must(gfx.LoadSprite(files, "art/menu.png", look.Palette)) })
	duskSky        = []gfx.Colour{0x002, 0x103, 0x214, 0x424, 0x623, 0x742}
	headingArea    = image.Rect(0, 0, 320, 18)
)

// drawPage draws the background of a whole screen. Its help says that Return does what verb says.
func drawPage(screen gfx.Bitmap, sh *shell.Shell, heading, verb string) {
	screen.Clear(look.Sky)
	screen.Draw(menuBackground(), 0, 0)
	screen.Fill(headingArea, look.Dark)
	screen.Fill(gfx.Box(0, headingArea.Max.Y, headingArea.Dx(), 1), look.Brown)
	screen.Text(gfx.BoldFont(), 9, 5, look.Umber, heading)
	screen.Text(gfx.BoldFont(), 8, 4, look.Gold, heading)
	look.DrawHelp(screen, sh.MenuHelp(verb))
	sh.Rasters.Palette(0, look.Palette)
	sh.Rasters.Sky(0, look.WholeScreen.Dy(), duskSky...)
}

// drawPurse draws the player's points and coins at the end of the heading.
func drawPurse(screen gfx.Bitmap, p *profile.Profile) {
	points, coins := strconv.Itoa(p.Points), strconv.Itoa(p.Coins)
	x := 312 - figureWidth(coins)
	look.DrawFigure(screen, x, 4, look.IconCoin, look.Gold, coins)
	look.DrawFigure(screen, x-8-figureWidth(points), 4, look.IconPoints, look.Light, points)
}

func figureWidth(figure string) int { return look.IconSize + 1 + gfx.SlimFont().Width(figure) }

// footSlot returns one of four places for buttons at the foot of a page.
func footSlot(i int) image.Rectangle { return gfx.Box(4+i*79, 170, 75, 15) }

// addBack adds the way out, in the corner where every page has it.
func addBack(f *shell.Form, back func()) { f.AddKeyButton(footSlot(3), "Back", input.KeyEsc, back) }

func tabBox(campaign int) image.Rectangle { return gfx.Box(4+campaign*105, 21, 102, 14) }

// addTabs adds a button for each campaign, in the player's order.
func addTabs(f *shell.Form, p *profile.Profile, choose func(campaign int)) {
	for i, c := range p.Campaigns() {
		f.AddButton(tabBox(i), look.SpelledOut(c.Name), func() { choose(i) })
	}
}

// A thumbnail is a menu's picture of whichever level it was last asked to draw.
type thumbnail struct {
	area     image.Rectangle
	level    *level.Level
	overview look.Overview
	palette  gfx.Palette // The level's world has this.
}

func (t *thumbnail) draw(screen gfx.Bitmap, l *level.Level) {
	if l != t.level {
		t.level, t.overview, t.palette = l, look.NewOverview(l, t.area), look.Palette
		if run, err := rules.New(rules.Setup{Level: l, Character: level.ShadowSnake, Rank: 1}); err == nil {
			t.overview.Paint(run.World())
			t.palette = run.World().Level.Palette
		}
	}
	screen.Fill(t.area, look.Dark)
	screen.Fill(t.overview.Box.Intersect(t.area), look.Blue)
	t.overview.Draw(screen.Clip(t.area))
}

// showPalette gives the picture's rows the colours of its world. Call it after drawPage.
func (t *thumbnail) showPalette(sh *shell.Shell) {
	top, bottom := t.area.Min.Y-1, t.area.Max.Y+1
	sh.Rasters.Palette(top, look.WithSky(t.palette, duskAt(top)))
	sh.Rasters.Palette(bottom, look.WithSky(look.Palette, duskAt(bottom)))
}

// duskAt returns the colour of a page's sky in a row.
func duskAt(y int) gfx.Colour {
	band := look.WholeScreen.Dy() / (len(duskSky) - 1)
	return duskSky[y/band].Mix(duskSky[y/band+1], y%band, band)
}

// A dialog tells or asks something, and waits for an answer.
type dialog struct {
	*ui.Alert
	shell         *shell.Shell
	heading, text string
}

// Ask shows a dialog. Its first answer is the harmless one, which Esc gives too.
func Ask(sh *shell.Shell, heading, text string, answers ...*ui.Button) {
	for i, answer := range answers {
		answer.Rect = footSlot((i + 3) % 4) // The first lies where other pages have Back.
	}
	d := &dialog{shell: sh, heading: heading, text: text}
	d.Alert = ui.NewAlert(look.Theme(), d.drawBox, answers...)
	sh.Show(d)
}

// Button returns an answer for Ask, or an entry for Main.
func Button(label string, press func()) *ui.Button { return &ui.Button{Label: label, OnPress: press} }

func (d *dialog) Update(*input.Driver) { d.shell.UpdateForm(&d.Form) }

func (d *dialog) drawBox(screen gfx.Bitmap) {
	drawPage(screen, d.shell, d.heading, "choose")
	font, box := gfx.SlimFont(), gfx.Box(28, 30, 264, 130)
	const margin = 10
	lines := len(font.Wrap(d.text, box.Dx()-2*margin))
	spare := max(box.Dy()-2*margin-lines*font.Height(), 0)
	box.Min.Y, box.Max.Y = box.Min.Y+spare/2, box.Max.Y-spare/2
	look.DrawFrame(screen, box, false)
	look.DrawParagraph(screen, box.Inset(margin), look.Light, d.text)
}
