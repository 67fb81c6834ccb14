package platformer

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A closing is the last screen of a run, lost or won. It has a strip of a picture, and below that
// the best scores in the game's own palette.
type closing struct {
	*play
	heading string
	outro   engine.Text
	strip   *gfx.Picture // With nil, the game's title shows there.
	stripY  int          // The strip starts at this row of its picture.
	top     int          // The scores' palette starts at this row.
	palette gfx.Palette
	dress
	heroes [][]*gfx.Sprite // Each has the frames of an anim.

	place     int
	signature *ui.Form // It is nil unless the score is among the best, and has no name yet.
}

// deafFrames is how long a player may still be steering and jumping after a run's end.
const deafFrames = engine.Second / 2

const tableTop = 122

var headingFont = sync.OnceValue(func() *gfx.Font { return gfx.BoldFont().Scaled(2, 2) })

func newClosing(p *play, place int) *closing {
	c, g := &closing{play: p, place: place, heading: "over", top: 96}, p.game
	picture := g.Look.Over
	if p.session.Phase == engine.Finished {
		c.heading, c.outro, picture = "finished", g.Outro, g.Look.Finished
		if len(g.Ending) > 0 {
			picture = cmp.Or(picture, g.Ending[len(g.Ending)-1].Picture)
		}
	}
	c.top -= min(len(c.outroLines()), maxOutroLines) * gfx.SlimFont().Height()
	c.strip = p.cover // Its top has the game's name.
	if picture != nil {
		c.strip = newCover(picture)
		c.stripY = max(c.strip.Sprite.Size().Y-c.top, 0) / 2
	}
	c.dressHeroes()
	if place > 0 {
		p.initials.Rect, p.initials.OnDone = image.Rect(212, tableTop+17, 312, tableTop+60), c.sign
		c.signature = &ui.Form{Theme: c.theme(), Mode: ui.Menu}
		c.signature.Add(&p.initials)
		p.Input.UsePort0(input.Mouse)
		p.Input.StickRepeat = input.Repeat{Delay: 15, Interval: 5}
	}
	return c
}

const maxOutroLines = 6

func (c *closing) outroLines() []string {
	if text := c.outro.In(c.stage.Language); text != "" {
		return gfx.SlimFont().Wrap(text, 300)
	}
	return nil
}

// dressHeroes chooses the palette, and fits the pictures of the first level's players to it.
func (c *closing) dressHeroes() {
	const most, small = 2, 32 // A picture of up to so many pixels is doubled.
	s := engine.NewSession(c.game, 0)
	s.Begin(0)
	var anims []*engine.Anim
	var uses [16]int
	for n := 0; n < most && s.World.Player(n) != nil; n++ {
		t := s.World.TypeOf(s.World.Player(n))
		anim := s.World.AnimOf(t, s.World.Player(n))
		if c.session.Phase == engine.Finished {
			anim = cmp.Or(t.Anim("walk"), anim)
		}
		if anim == nil {
			continue
		}
		anims = append(anims, anim)
		first := anim.Frames[0][0]
		for i := range first.Size().X * first.Size().Y {
			if ink, opaque := first.At(i%first.Size().X, i/first.Size().X); opaque {
				uses[ink]++
			}
		}
	}
	var moved [16]gfx.Ink
	c.palette, c.dress, moved = c.look.wear(c.game.Palette, uses)
	c.palette[0] = c.look.paper
	for _, anim := range anims {
		var frames []*gfx.Sprite
		for _, turns := range anim.Frames {
			size := turns[0].Size()
			zoom := 1 + engine.Truth(max(size.X, size.Y) <= small)
			frames = append(frames, gfx.NewSprite(size.X*zoom, size.Y*zoom, func(x, y int) (gfx.Ink, bool) {
				ink, opaque := turns[0].At(x/zoom, y/zoom)
				return moved[ink], opaque
			}))
		}
		c.heroes = append(c.heroes, frames)
	}
}

// sign gives the score the initials as they stand, if it is waiting for them.
func (c *closing) sign() {
	if c != nil && c.signature != nil {
		c.place, c.signature = c.scores.Sign(uint32(c.session.Score()), c.initials.Text()), nil
		c.Input.StickRepeat = input.Repeat{}
		c.initials.OnDone = nil // The widget outlives this run, and would keep it in memory.
	}
}

// unsignedPlace finds a score that went into the table when its run was broken off.
func unsignedPlace(scores *save.Scores, score int) int {
	return 1 + slices.Index(scores.Entries(), save.Entry{Score: uint32(max(score, 1))})
}

func (c *closing) draw() {
	c.drawStrip()
	screen, slim := c.screen, gfx.SlimFont()
	screen.Fill(image.Rect(0, c.top, 320, 200), c.paper)
	screen.Fill(image.Rect(0, c.top, 320, c.top+2), c.accent)
	screen.Fill(image.Rect(0, c.top+2, 320, c.top+3), c.frame)
	c.Rasters.Palette(c.top, c.palette)

	large, heading := headingFont(), c.say(c.heading)
	x := (320 - large.Width(heading)) / 2
	screen.Text(large, x+1, c.top+5, c.frame, heading)
	screen.Text(large, x, c.top+4, c.accent, heading)
	for i, line := range c.outroLines()[:min(len(c.outroLines()), maxOutroLines)] {
		screen.TextCentred(slim, gfx.Box(0, c.top+24+i*slim.Height(), 320, slim.Height()), c.ink, line)
	}
	c.drawHeroes()
	c.drawTable()

	side := func(y int) image.Rectangle { return gfx.Box(208, tableTop+y, 108, 12) }
	help := c.say("closing-help")
	if c.signature != nil {
		screen.TextCentred(slim, side(2), c.ink, c.say("initials"))
		c.signature.Draw(screen)
		help = c.say("initials-help")
	} else {
		screen.TextCentred(slim, side(14), c.ink, c.say("your-score"))
		screen.TextCentred(gfx.BoldFont(), side(30), c.accent, strconv.Itoa(c.session.Score()))
	}
	if c.session.Cheated {
		help = c.say("cheated")
	}
	screen.TextCentred(slim, image.Rect(0, 187, 320, 200), c.ink, help)
}

func (c *closing) drawStrip() {
	if c.strip == nil {
		c.screen.Clear(inkSky)
		c.screen.TextCentred(headingFont(), image.Rect(0, 0, 320, c.top), inkAccent, headingFont().Fit(c.game.Title.In(c.stage.Language), 312))
		c.Rasters.Palette(0, housePalette)
		c.Rasters.Sky(0, c.top, houseSky...)
		return
	}
	dark, _ := c.strip.Palette.Contrast()
	c.screen.Clear(dark)
	c.screen.Draw(c.strip.Sprite, (320-c.strip.Sprite.Size().X)/2, -c.stripY)
	c.Rasters.Palette(0, c.strip.Palette)
}

func (c *closing) drawHeroes() {
	const stepFrames, ground = 8, tableTop + 58
	for i, frames := range c.heroes {
		sprite := frames[c.session.Age/stepFrames%len(frames)]
		middle := 8 + 64*(2*i+1)/(2*len(c.heroes))
		c.screen.Clip(image.Rect(0, tableTop-8, 78, ground)).Draw(sprite, middle-sprite.Size().X/2, ground-sprite.Size().Y)
	}
	if c.heroes != nil {
		c.screen.Fill(gfx.Box(8, ground, 64, 2), c.frame)
	}
}

func (c *closing) drawTable() {
	font := gfx.BoldFont()
	roundedPanel(c.screen, gfx.Box(78, tableTop, 128, 64), c.paper, c.frame)
	for i, entry := range c.scores.Entries() {
		row, ink, score := gfx.Box(80, tableTop+2+12*i, 124, 12), c.ink, strconv.Itoa(int(entry.Score))
		if entry.Score == 0 {
			ink, score = c.frame, "-"
		}
		if i+1 == c.place {
			ink = c.paper
			c.screen.Fill(row, c.accent)
			if c.signature != nil {
				entry.Name = c.initials.Text()
			}
		}
		c.screen.Text(font, row.Min.X+2, row.Min.Y+1, ink, strconv.Itoa(i+1))
		c.screen.TextWithin(font, row.Min.X+18, row.Min.Y+1, row.Dx()-24-font.Width(score), ink, entry.Name)
		c.screen.Text(font, row.Max.X-2-font.Width(score), row.Min.Y+1, ink, score)
	}
}
