package snizard

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// epilogues say how each campaign ends.
var epilogues = map[string]string{
	"snakes": "The snails go home, which takes them until spring. The King Cobra bows, and joins you.",
	"snails": "The snakes slink off to sulk under a rock. The Slug arrives, late, and joins you.",
	"both":   "With nobody left to trap, the clans make peace. They agree to share the name.",
}

const freeplayNews = "Freeplay is open: choose a ground, pick your rivals, and build levels of your own to pass on."

// An ending is the party after a campaign's last level.
type ending struct {
	narration
	title  string
	guests []level.Character
}

func newEnding(s *snizard, campaign level.Campaign) *ending {
	s.play("ending")
	captions := []string{epilogues[campaign.Name], freeplayNews}
	e := &ending{narration: narration{page: newPage(s), captions: captions, then: s.showMenu}, title: campaign.Title}
	for i := range campaign.Clans[0].Characters() {
		e.guests = append(e.guests, campaign.Clans[i%len(campaign.Clans)].Characters()[i])
	}
	e.addButtons(func() { e.advance() })
	return e
}

func (e *ending) update() {
	e.letters++
	e.page.update()
}

func (e *ending) draw() {
	const ground = panelTop - engine.TilePixels
	e.screen.Clear(inkSky)
	e.screen.Draw(menuBackground(), 0, ground+22-wholeScreen.Dy())
	drawFireworks(e.screen, image.Rect(20, 16, 300, 84), e.ticks)
	drawBanner(e.screen, 18, "The End")
	outlinedAround(e.screen, gfx.Middle(wholeScreen).X, 42, inkLight, e.profile.Name+" has won "+e.title)
	e.screen.Draw(lawn(), 0, ground)
	for i, guest := range e.guests {
		drawCheering(e.screen, guest, image.Pt(24+40*i, ground-32), e.ticks+7*i)
	}
	e.drawPanel()
	e.drawCaption()
	e.rasters.Palette(0, palette)
	e.rasters.Sky(0, ground, duskSky...)
}

// sparkDirections lie round a circle with a radius of 16.
var sparkDirections = [...]image.Point{
	{16, 0}, {14, 8}, {8, 14}, {0, 16}, {-8, 14}, {-14, 8}, {-16, 0}, {-14, -8}, {-8, -14}, {0, -16}, {8, -14}, {14, -8},
}

// drawFireworks draws bursts that take turns, each at a new place in an area.
func drawFireworks(b gfx.Bitmap, area image.Rectangle, ticks int) {
	const life, reach = 60, 26
	inks := [...]gfx.Ink{inkGold, inkLime, inkRed, inkBlue}
	for i, ink := range inks {
		t := ticks + i*life/len(inks)
		burst, age := t/life*len(inks)+i, t%life
		centre := area.Min.Add(image.Pt(burst*107%area.Dx(), burst*29%area.Dy()+age*age/400))
		radius := reach - reach*(life-age)*(life-age)/(life*life) // fast, and then slowing
		size := 2 - age*3/(2*life)
		for _, direction := range sparkDirections {
			outer, inner := centre.Add(direction.Mul(radius).Div(16)), centre.Add(direction.Mul(radius).Div(26))
			b.Fill(gfx.Box(outer.X, outer.Y, size, size), ink)
			b.Fill(gfx.Box(inner.X, inner.Y, size-1, size-1), inkLight)
		}
	}
}
