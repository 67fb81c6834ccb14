package platformer

import (
	"fmt"
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
)

// Each row has its game's own 16 colours, which change as the beam passes.
func (m *menu) Draw(screen gfx.Bitmap) {
	screen.Clear(inkSky)
	if !m.isAlone {
		screen.TextCentred(gfx.BoldFont(), image.Rect(0, 0, 320, rowsTop), inkAccent, m.say("heading"))
	}
	if len(m.rows) > rowsShown {
		screen.TextCentred(gfx.SlimFont(), image.Rect(0, 0, 60, rowsTop), inkFaint, fmt.Sprintf("%d / %d", m.chosen+1, len(m.rows)))
	}
	m.Rasters.Palette(0, housePalette)
	bottom := rowsTop
	for i, box := range m.shown {
		m.drawRow(m.rows[i], box, i == m.chosen)
		bottom = box.Max.Y
	}
	m.Rasters.Palette(bottom, housePalette)
	m.form.Draw(screen)
	m.drawPointer()
}

func (m *menu) drawRow(r *row, box image.Rectangle, chosen bool) {
	b, height := m.screen.Clip(box), r.height-2
	frame := image.Rect(0, 0, height*thumbnailSize.X/thumbnailSize.Y, height).Add(box.Min.Add(image.Pt(3, 1)))
	b.Clear(inkDark)
	if chosen && m.clip != nil {
		m.drawClip(b, frame)
	} else {
		if r.scaled == nil || r.scaled.Size() != frame.Size() {
			r.scaled = r.thumbnail.Sprite.Scaled(frame.Dx(), frame.Dy())
		}
		b.Draw(r.scaled, frame.Min.X, frame.Min.Y)
		m.Rasters.Palette(box.Min.Y, r.thumbnail.Palette)
	}

	language, font := m.language(), gfx.SlimFont()
	x, y := frame.Max.X+8, box.Min.Y+9
	b.TextWithin(gfx.BoldFont(), x, y, 316-x, inkLight, r.Title.In(language))
	if !chosen || r.height < largeRow {
		return
	}
	b.Outline(image.Rect(2, box.Min.Y, 318, box.Max.Y), inkLight)
	about := r.About.In(language)
	if r.broken {
		about = m.say("broken")
	}
	lines := font.Wrap(about, 314-x)
	for i, line := range lines[:min(len(lines), 4)] {
		b.Text(font, x, y+14+i*font.Height(), inkLight, line)
	}
	if r.best.Score > 0 {
		b.Text(font, x, box.Max.Y-14, inkLight, m.say("best", strconv.Itoa(int(r.best.Score)), r.best.Name))
	}
}

// drawClip shows the part of the screen around the first player.
func (m *menu) drawClip(b gfx.Bitmap, frame image.Rectangle) {
	w := m.clip.World
	m.offstage.Language = m.language()
	m.offstage.Draw(w)
	if p := w.Player(0); p != nil {
		want := stage.Origin(w).Add(p.Pos.Pixels()).Add(image.Pt(8, 4)).Sub(frame.Size().Div(2))
		if m.framesOnRow == framesBeforeClip {
			m.window = want
		}
		m.window = m.window.Add(want.Sub(m.window).Div(4))
	}
	from := image.Pt(fixed.Clamp(m.window.X, 0, 320-frame.Dx()), fixed.Clamp(m.window.Y, engine.ViewTop+4, 200-frame.Dy()))
	mood := w.Mood()
	palette, inks := forMenu(mood.Palette)
	for y := range frame.Dy() {
		for x := range frame.Dx() {
			b.Set(frame.Min.X+x, frame.Min.Y+y, inks[m.offstage.Screen.At(from.X+x, from.Y+y)])
		}
	}
	m.Rasters.Palette(frame.Min.Y-1, palette)
	m.Rasters.Sky(frame.Min.Y-1, frame.Max.Y, mood.Sky...)
}
