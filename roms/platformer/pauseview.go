package platformer

import (
	"image"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// hudRows keep their palette, so that the HUD can be read.
const hudRows = 12

func (m *pause) draw() {
	m.drawBehind()
	d, screen := m.behind.dress, m.screen
	roundedPanel(screen, image.Rect(98, 26, 222, min(52+20*len(m.form.Widgets), 50+buttonRoom)), d.paper, d.accent)
	screen.TextCentred(gfx.BoldFont(), image.Rect(98, 31, 222, 45), d.accent, m.say("paused"))
	m.form.Theme = d.theme()
	m.form.Draw(screen)
	if m.news != nil {
		box := image.Rect(6, 156, 314, 164+len(m.news)*gfx.SlimFont().Height())
		roundedPanel(screen, box, d.paper, d.accent)
		screen.TextLines(gfx.SlimFont(), box.Inset(4), d.ink, m.news...)
	} else {
		m.drawKeys(d)
	}
	ui.DrawPointer(screen, m.Input.Pointer(), d.ink, d.paper)
}

func (m *pause) drawBehind() {
	var palette, sky gfx.Palette
	if m.session.Phase == engine.OnMap {
		palette = m.pictureOf(m.session.Stop().Map.Picture).Palette
	} else {
		mood := m.session.World.Mood()
		palette, sky = mood.Palette, mood.Sky
	}
	if m.behind == nil {
		if m.session.Phase == engine.OnMap {
			m.drawMap()
		} else {
			m.stage.Draw(m.session.World)
		}
		m.behind = m.look.dim(m.screen, hudRows, palette, sky)
	}
	m.Rasters.Palette(0, palette)
	m.showDimmed(m.behind, hudRows)
}

// A hint is the names of some keys, and what they do.
type hint struct{ keys, act string }

const hintGap, keyGap = 10, 4

func (h hint) width() int { return gfx.SlimFont().Width(h.keys) + keyGap + gfx.SlimFont().Width(h.act) }

func (m *pause) hints() (hints []hint) {
	for _, control := range m.keys {
		var names []string
		for _, key := range control.Keys[:min(len(control.Keys), 3)] {
			names = append(names, m.keyName(key))
		}
		if m.hands.holding != input.Keyboard || names == nil {
			names = []string{m.stage.KeyNames.Replace(control.Placeholder())}
		}
		hints = append(hints, hint{strings.Join(names, " "), control.Label.In(m.stage.Language)})
	}
	if m.hands.holding == input.Keyboard && m.session.Phase != engine.OnMap && !m.isBound(restartKey) {
		hints = append(hints, hint{m.keyName(restartKey), m.say(m.retryName())})
	}
	return append(hints, hint{m.keyName(input.KeyEsc), m.say("resume")})
}

// drawKeys sets the hints in lines, as many as there is room for.
func (m *pause) drawKeys(d dress) {
	const room, maxLines, pitch = 306, 4, 11
	lines, widths := [][]hint{nil}, []int{-hintGap}
	for _, h := range m.hints() {
		if widths[len(widths)-1]+hintGap+h.width() > room {
			lines, widths = append(lines, nil), append(widths, -hintGap)
		}
		last := len(lines) - 1
		lines[last], widths[last] = append(lines[last], h), widths[last]+hintGap+h.width()
	}
	lines = lines[:min(len(lines), maxLines)]
	top := 197 - len(lines)*pitch
	m.screen.Fill(image.Rect(0, top-1, 320, 200), d.paper)
	m.screen.Fill(image.Rect(0, top-2, 320, top-1), d.frame)
	for i, line := range lines {
		x, y := (320-widths[i])/2, top+1+i*pitch
		for _, h := range line {
			x = m.screen.Text(gfx.SlimFont(), x, y, d.accent, h.keys) + keyGap
			x = m.screen.Text(gfx.SlimFont(), x, y, d.ink, h.act) + hintGap
		}
	}
}
