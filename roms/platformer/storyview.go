package platformer

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// pictureOf returns a page's or a map's in the screen's colours. The last one is kept.
func (p *play) pictureOf(img image.Image) *gfx.Picture {
	if img != p.pictured {
		p.pictured, p.picture = img, newCover(img)
	}
	return p.picture
}

// drawPicture draws one in the middle of the screen's top rows, and returns the inks for text.
func (p *play) drawPicture(img image.Image, rows int) (dark, light gfx.Ink) {
	if img == nil {
		p.screen.Clear(inkDark)
		p.Rasters.Palette(0, housePalette)
		return inkDark, inkLight
	}
	picture := p.pictureOf(img)
	dark, light = picture.Palette.Contrast()
	p.screen.Clear(dark)
	size := picture.Sprite.Size()
	p.screen.Draw(picture.Sprite, (320-size.X)/2, max(rows-size.Y, 0)/2)
	p.Rasters.Palette(0, picture.Palette)
	return dark, light
}

func (p *play) drawStory() (dark, light gfx.Ink) {
	const textTop, lettersAFrame = 152, 2
	page, age, font := p.session.Page(), p.session.Age, gfx.SlimFont()
	dark, light = p.drawPicture(page.Picture, textTop)
	p.screen.Fill(image.Rect(0, textTop, 320, 200), dark)

	lines, letters := font.Wrap(p.stage.KeyNames.Replace(page.Text.In(p.stage.Language)), 308), lettersAFrame*age
	for i, line := range lines {
		shown := []rune(line)
		shown, letters = shown[:min(len(shown), max(letters, 0))], letters-len(shown)
		p.screen.Text(font, (320-font.Width(line))/2, textTop+2+i*font.Height(), light, string(shown))
	}
	if letters > 0 && age%64 < 48 {
		p.screen.TextCentred(font, image.Rect(0, 188, 320, 200), light, p.say("story-help"))
	}
	return dark, light
}

const walkFrames = 12

func (p *play) drawMap() (dark, light gfx.Ink) {
	s := p.session
	here := s.Stop()
	dark, light = p.drawPicture(here.Map.Picture, 200)
	for _, from := range here.Map.Stops {
		for way, to := range from.Ways {
			if to != nil && s.RoadIsOpen(from, to) {
				p.drawRoad(from, to, engine.Steps[way], dark, light)
			}
		}
	}
	for _, stop := range here.Map.Stops {
		if reach := s.Reach(stop.Level); reach > engine.Locked {
			p.screen.Disc(stop.At, 6, dark)
			p.screen.Disc(stop.At, 5, light)
			if reach == engine.Beaten {
				p.screen.TextCentred(gfx.SlimFont(), gfx.Box(stop.At.X-5, stop.At.Y-5, 12, 12), dark, "✓")
			} else if p.Frames%32 < 20 {
				p.screen.Disc(stop.At, 3, dark)
			}
		}
	}
	p.drawMarker(here, dark, light)

	top, foot, language := gfx.Box(0, 0, 320, 13), gfx.Box(0, 187, 320, 13), p.stage.Language
	p.screen.Fill(top, dark)
	p.screen.Fill(foot, dark)
	title := p.game.Levels[here.Level].Title.In(language)
	if world := here.Map.Title.In(language); world != "" {
		title = world + ": " + title
	}
	p.screen.TextCentred(gfx.BoldFont(), top, light, title)
	p.screen.TextCentred(gfx.SlimFont(), foot, light, p.say("map-help"))
	return dark, light
}

// drawRoad draws dots. A road to another map runs off in the direction of its step.
func (p *play) drawRoad(from, to *engine.Stop, step image.Point, dark, light gfx.Ink) {
	const spacing = 7
	way := to.At.Sub(from.At)
	if to.Map != from.Map {
		way = step.Mul(6 * spacing)
	} else if to.Level < from.Level {
		return // Its other end draws it.
	}
	dots := max(way.X, -way.X, way.Y, -way.Y, spacing) / spacing
	for i := 1; i < dots; i++ {
		at := from.At.Add(way.Mul(i).Div(dots))
		p.screen.Disc(at, 2, dark)
		p.screen.Disc(at, 1, light)
	}
}

func (p *play) drawMarker(here *engine.Stop, dark, light gfx.Ink) {
	at, from, mirrored := here.At, p.session.WalkedFrom, 0
	if from != nil && from.Map == here.Map {
		at = from.At.Add(here.At.Sub(from.At).Mul(min(p.session.Age, walkFrames)).Div(walkFrames))
		mirrored = engine.Truth(here.At.X < from.At.X)
	}
	marker := here.Map.Marker
	if marker == nil {
		p.screen.TextOutlined(gfx.BoldFont(), at.X-4, at.Y-18+p.Frames/12%2, light, dark, "↓")
		return
	}
	// The marker is in the game's colours, and the screen has the picture's.
	sprite, palette := marker.Frames[p.Frames/marker.Speed%len(marker.Frames)][mirrored], p.pictureOf(here.Map.Picture).Palette
	for y := range sprite.Size().Y {
		for x := range sprite.Size().X {
			if ink, opaque := sprite.At(x, y); opaque {
				p.screen.Set(at.X-sprite.Size().X/2+x, at.Y+2-sprite.Size().Y+y, palette.Nearest(p.game.Palette[ink]))
			}
		}
	}
}
