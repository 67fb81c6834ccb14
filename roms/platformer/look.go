package platformer

import (
	"cmp"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A look is the colours of a game's menus.
type look struct{ paper, ink, accent, frame gfx.Colour }

// lookOf takes from the cover, or else from the game's art, what the author has not chosen.
func lookOf(g *engine.Game, cover *gfx.Picture) look {
	l := look{paper: housePalette[inkDark], ink: housePalette[inkLight], accent: housePalette[inkAccent]}
	colours := g.Palette
	if cover != nil {
		colours = cover.Palette
	}
	best := 0
	for _, c := range colours {
		if glow(c) > best && c.Brightness() >= gfx.Colour(0x444).Brightness() {
			l.accent, best = c, glow(c)
		}
	}
	if cover != nil {
		l.paper = darkened(commonestColour(cover))
	}
	l.paper, l.ink, l.accent = *cmp.Or(g.Look.Paper, &l.paper), *cmp.Or(g.Look.Ink, &l.ink), *cmp.Or(g.Look.Accent, &l.accent)
	l.frame = l.paper.Mix(l.accent, 1, 2)
	return l
}

// glow is high for a colour that is both bright and strong.
func glow(c gfx.Colour) int {
	r, g, b := int(c>>8&7), int(c>>4&7), int(c&7)
	return (max(r, g, b) - min(r, g, b)) * c.Brightness()
}

// darkened returns a dark colour of about the same hue.
func darkened(c gfx.Colour) (dark gfx.Colour) {
	const top = 2
	r, g, b := c>>8&7, c>>4&7, c&7
	low, high := min(r, g, b)/2, max(r, g, b, 1)
	for _, part := range [...]gfx.Colour{r, g, b} {
		dark = dark<<4 | (part-low)*top/(high-low)
	}
	return dark
}

// commonestColour passes over the greys.
func commonestColour(p *gfx.Picture) gfx.Colour {
	var uses [16]int
	for y := range p.Sprite.Size().Y {
		for x := range p.Sprite.Size().X {
			ink, _ := p.Sprite.At(x, y)
			uses[ink] += min(glow(p.Palette[ink]), 1)
		}
	}
	return p.Palette[slices.Index(uses[:], slices.Max(uses[:]))]
}

// A dress is a look as four inks of a palette.
type dress struct{ paper, ink, accent, frame gfx.Ink }

func (d dress) theme() ui.Theme {
	return ui.Theme{
		Font: gfx.SlimFont(), Ink: d.ink, Paper: d.paper, FocusInk: d.paper, FocusPaper: d.accent,
		DrawButton: func(b gfx.Bitmap, button *ui.Button, focused bool) {
			ink, paper, edge := d.ink, d.paper, d.frame
			if focused {
				ink, paper, edge = d.paper, d.accent, d.ink
			}
			roundedPanel(b, button.Rect, paper, edge)
			b.TextCentred(gfx.SlimFont(), button.Rect, ink, button.Label)
		},
	}
}

func roundedPanel(b gfx.Bitmap, box image.Rectangle, paper, edge gfx.Ink) {
	b.Fill(image.Rect(box.Min.X+1, box.Min.Y, box.Max.X-1, box.Max.Y), edge)
	b.Fill(image.Rect(box.Min.X, box.Min.Y+1, box.Max.X, box.Max.Y-1), edge)
	b.Fill(box.Inset(1), paper)
}

// wear gives a look the four inks that matter least to a palette, and returns the new palette.
// Ink 0 stays as it is. Each ink's pixels are to take the ink that moved has for it.
func (l look) wear(colours gfx.Palette, uses [16]int) (palette gfx.Palette, d dress, moved [16]gfx.Ink) {
	palette = make(gfx.Palette, 16)
	copy(palette, colours)
	var kept, freed []gfx.Ink
	for ink := range gfx.Ink(16) {
		moved[ink], kept = ink, append(kept, ink)
	}
	kept = kept[1:]
	twinOf := func(ink gfx.Ink) gfx.Ink {
		others := slices.DeleteFunc(slices.Clone(kept), func(other gfx.Ink) bool { return other == ink })
		return slices.MinFunc(others, func(a, b gfx.Ink) int { return palette[ink].Distance(palette[a]) - palette[ink].Distance(palette[b]) })
	}
	loss := func(ink gfx.Ink) int { return uses[ink] * palette[ink].Distance(palette[twinOf(ink)]) }
	for range 4 {
		ink := slices.MinFunc(kept, func(a, b gfx.Ink) int { return loss(a) - loss(b) })
		twin := twinOf(ink)
		for from, to := range moved {
			if to == ink {
				moved[from] = twin
			}
		}
		uses[twin] += uses[ink]
		kept, freed = slices.DeleteFunc(kept, func(other gfx.Ink) bool { return other == ink }), append(freed, ink)
	}
	d = dress{freed[0], freed[1], freed[2], freed[3]}
	palette[d.paper], palette[d.ink], palette[d.accent], palette[d.frame] = l.paper, l.ink, l.accent, l.frame
	return palette, d, moved
}

// A dimmed is a still of a screen in a darker palette, which has a look's inks too.
type dimmed struct {
	dress
	still   gfx.Bitmap
	palette gfx.Palette
	sky     []gfx.Colour
}

// dim copies a screen. The rows above top keep their inks, so that they can keep their palette.
func (l look) dim(screen gfx.Bitmap, top int, colours, sky gfx.Palette) *dimmed {
	var uses [16]int
	for y := top; y < 200; y++ {
		for x := range 320 {
			uses[screen.At(x, y)]++
		}
	}
	const step, steps = 5, 9
	d := &dimmed{still: gfx.NewBitmap(320, 200, 4), sky: sky.Faded(0, step, steps)}
	var moved [16]gfx.Ink
	d.palette, d.dress, moved = l.wear(colours.Faded(0, step, steps), uses)
	if len(d.sky) > 0 {
		d.palette[0] = d.sky[0] // It shows until the sky next changes.
	}
	d.still.Paste(screen, 0)
	for y := top; y < 200; y++ {
		for x := range 320 {
			d.still.Set(x, y, moved[screen.At(x, y)])
		}
	}
	return d
}

// showDimmed shows a still's palette from a row on.
func (p *platformer) showDimmed(d *dimmed, top int) {
	p.screen.Paste(d.still, 0)
	p.Rasters.Palette(top, d.palette)
	p.Rasters.Sky(0, 200, d.sky...)
}
