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
	s := p.session
	var dark, light gfx.Ink
	switch s.Phase {
	case engine.Cover:
		dark, light = p.drawCover()
	case engine.Telling:
		dark, light = p.drawStory()
	case engine.OnMap:
		dark, light = p.drawMap()
	default:
		p.stage.Draw(s.World)
		p.Rasters.Palette(0, s.World.Level.Palette)
		p.Rasters.Sky(0, 200, s.World.Level.Sky...)
		dark, light = p.stage.Inks()
		p.pointAtSteered()
		p.drawPhase(dark, light)
	}
	if p.pause != nil {
		p.pause.alert.Theme = theme(dark, light)
		p.pause.alert.Draw(screen)
	} else if p.noticeShows > 0 {
		box := image.Rect(0, 0, 320, 13) // It lies over the HUD, since the ground has things to avoid.
		if s.Phase == engine.Cover {
			box = image.Rect(0, 186, 320, 200)
		}
		screen.Fill(box, dark)
		screen.TextCentred(gfx.SlimFont(), box, light, p.notice)
	}
	if p.pause != nil || p.pointerFramesLeft > 0 {
		ui.DrawPointer(screen, p.Input.Pointer(), light, dark)
	}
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
	case engine.GameOver:
		p.drawEnd(p.say("over"), nil, dark, light)
	case engine.Finished:
		p.drawEnd(p.say("finished"), p.game.Outro, dark, light)
	}
}

func (p *play) drawEnd(heading string, outro engine.Text, dark, light gfx.Ink) {
	row := func(y int) image.Rectangle { return image.Rect(36, y, 284, y+12) }
	box, y := image.Rect(28, 42, 292, 172), 66
	if len(outro) > 0 {
		box, y = image.Rect(28, 20, 292, 192), 86
	}
	p.screen.Panel(box, dark, light)
	p.screen.TextCentred(gfx.BoldFont(), row(box.Min.Y+7), light, heading)
	p.screen.ParagraphCentred(gfx.SlimFont(), image.Rect(36, 39, 284, 84), light, outro.In(p.stage.Language))
	p.screen.TextCentred(gfx.SlimFont(), row(y), light, p.say("score", strconv.Itoa(p.session.Score())))
	table := theme(dark, light)
	table.Font = gfx.BoldFont()
	ui.DrawScores(p.screen, table, gfx.Box(100, y+16, 120, 12), p.scores.All(), p.scorePlace)
	last := p.say("press-on")
	if p.session.Cheated {
		last = p.say("cheated")
	}
	p.screen.TextCentred(gfx.SlimFont(), row(box.Max.Y-20), light, last)
}
