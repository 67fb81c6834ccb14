package platformer

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

const dissolveFrames = 16

func (p *play) Draw(screen gfx.Bitmap) {
	var dark, light gfx.Ink
	switch {
	case p.pause != nil:
		p.pause.draw()
		return
	case p.closing != nil:
		p.closing.draw()
		dark, light = p.closing.paper, p.closing.ink
	case p.session.Phase == engine.Cover:
		dark, light = p.drawCover()
	case p.session.Phase == engine.Telling:
		dark, light = p.drawStory()
	case p.session.Phase == engine.OnMap:
		dark, light = p.drawMap()
	default:
		dark, light = p.drawLevel()
	}
	if p.noticeShows > 0 {
		box := image.Rect(0, 0, 320, 13) // It lies over the HUD, since the ground has things to avoid.
		if p.session.Phase == engine.Cover || p.closing != nil {
			box = image.Rect(0, 186, 320, 200)
		}
		screen.Fill(box, dark)
		screen.TextCentred(gfx.SlimFont(), box, light, p.notice)
	}
	if p.pointerFramesLeft > 0 {
		ui.DrawPointer(screen, p.Input.Pointer(), light, dark)
	}
}

func (p *play) drawLevel() (dark, light gfx.Ink) {
	w := p.session.World
	p.stage.Draw(w)
	mood := w.Mood()
	p.Rasters.Palette(0, mood.Palette)
	p.Rasters.Sky(0, 200, mood.Sky...)
	dark, light = p.stage.Inks()
	p.pointAtSteered()
	if p.session.ShowsChart() {
		p.stage.DrawChart(p.session)
	}
	p.drawPhase(dark, light)
	return dark, light
}

func (p *play) pointAtSteered() {
	w := p.session.World
	for n := 0; p.steersBoth() && w.Player(n) != nil; n++ {
		if p.steers(w.TypeOf(w.Player(n))) {
			p.stage.PointAt(w.Player(n))
		}
	}
}

func (p *play) drawCover() (dark, light gfx.Ink) {
	if p.cover != nil {
		p.screen.Draw(p.cover.Sprite, 0, 0)
		p.Rasters.Palette(0, p.cover.Palette)
		dark, light = p.cover.Palette.Contrast()
	} else {
		p.screen.Clear(inkSky)
		p.Rasters.Palette(0, housePalette)
		p.Rasters.Sky(0, 200, houseSky...)
		p.screen.TextCentred(gfx.BoldFont(), image.Rect(0, 50, 320, 80), inkAccent, p.game.Title.In(p.stage.Language))
		p.screen.ParagraphCentred(gfx.SlimFont(), image.Rect(30, 84, 290, 150), inkLight, p.game.About.In(p.stage.Language))
		dark, light = inkDark, inkLight
	}
	p.screen.Fill(image.Rect(0, 156, 320, 200), dark)
	p.screen.ParagraphCentred(gfx.SlimFont(), image.Rect(4, 156, 316, 189), light, p.help())
	prompt := "press"
	if p.hasSave {
		prompt = "press-or-continue"
	}
	if p.session.Age%64 < 48 {
		p.screen.TextCentred(gfx.SlimFont(), image.Rect(0, 188, 320, 200), light, p.say(prompt))
	}
	return dark, light
}

func (p *play) help() string { return p.stage.KeyNames.Replace(p.game.Help.In(p.stage.Language)) }

func (p *play) drawPhase(dark, light gfx.Ink) {
	s := p.session
	banner := func(heading, below string) {
		box := image.Rect(-2, 74, 322, 102)
		if below != "" {
			box.Max.Y += 12
		}
		p.screen.Panel(box, dark, light)
		p.screen.TextCentred(gfx.BoldFont(), image.Rect(0, 80, 320, 96), light, heading)
		p.screen.TextCentred(gfx.SlimFont(), image.Rect(0, 96, 320, 108), light, below)
	}
	switch s.Phase {
	case engine.Card:
		p.screen.Shade(p.screen.Bounds(), dark, dissolveFrames-s.Age)
		lives := ""
		if p.game.Lives > 1 {
			lives = p.say("lives", strconv.Itoa(s.World.Counters[engine.Lives]))
		}
		banner(s.World.Level.Title.In(p.stage.Language), lives)
	case engine.Dying:
		p.screen.Shade(p.screen.Bounds(), dark, s.Age+dissolveFrames-engine.DyingFrames)
	case engine.Cleared:
		banner(p.say("cleared"), "")
		p.screen.Shade(p.screen.Bounds(), dark, s.Age+dissolveFrames-engine.ClearedFrames)
	}
}
