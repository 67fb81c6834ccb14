package stage

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

func (s *Stage) drawHUD() {
	w, bar := s.world, s.Screen.Clip(image.Rect(0, 0, engine.ViewWidth, hudHeight))
	bar.Clear(s.dark)
	for _, gauge := range w.Game.HUD {
		if gauge.When != nil && w.Peek(gauge.When, w.Player(0)) == 0 {
			continue
		}
		x := gauge.X
		if gauge.Icon != nil {
			bar.Draw(gauge.Icon, x, (hudHeight-gauge.Icon.Size().Y)/2)
			x += gauge.Icon.Size().X + 2
		}
		template, translated := gauge.Text[s.Language]
		if !translated {
			template = gauge.Text[""]
		}
		s.text = template.Append(s.text[:0], w)
		bar.Text(gfx.BoldFont(), x, 1, s.light, string(s.text))
	}
}

func (s *Stage) drawPopups() {
	for _, p := range s.world.Popups {
		if p.Points != 0 && p.Age < engine.PopupFrames {
			s.text = strconv.AppendInt(s.text[:0], int64(p.Points*max(s.Worth, 1)), 10)
			at := s.origin.Add(p.At.Pixels())
			s.outlined(at.X-gfx.SlimFont().Width(string(s.text))/2, at.Y-12-p.Age/2, string(s.text))
		}
	}
}

func (s *Stage) outlined(x, y int, text string) {
	s.view.TextOutlined(gfx.SlimFont(), x, y, s.light, s.dark, text)
}

// drawMarks draws a dashed line at the height of each earlier score.
func (s *Stage) drawMarks() {
	marks := s.world.Game.Marks
	if marks == nil {
		return
	}
	for _, score := range s.Scores {
		y := s.origin.Y + s.world.Start/engine.Pixel - int(score)/marks.PointsPerTile*engine.TilePixels
		if score == 0 || y < 0 || y > s.Screen.Bounds().Dy()+gfx.SlimFont().Height() {
			continue
		}
		for x := 0; x < engine.ViewWidth; x += 8 {
			s.view.Fill(image.Rect(x+1, y+1, x+5, y+2), s.dark)
			s.view.Fill(image.Rect(x, y, x+4, y+1), s.light)
		}
		label := marks.Label.In(s.Language) + " " + strconv.Itoa(int(score))
		s.outlined(engine.ViewWidth-4-gfx.SlimFont().Width(label), y-12, label)
	}
}

func (s *Stage) drawMessage() {
	if s.world.Message == nil {
		return
	}
	font, text := gfx.SlimFont(), s.withKeyNames(s.world.Message)
	lines, width := font.Wrap(text, 280), 0
	for _, line := range lines {
		width = max(width, font.Width(line))
	}
	box := image.Rect(152-width/2, 18, 168+width/2, 26+len(lines)*font.Height())
	if s.world.Level.LowSigns {
		box = box.Add(image.Pt(0, 198-box.Max.Y))
	}
	s.view.Panel(box, s.dark, s.light)
	s.view.TextLines(font, box.Inset(4), s.light, lines...)
}

func (s *Stage) withKeyNames(text engine.Text) string {
	if s.KeyNames == nil {
		return text.In(s.Language)
	}
	return s.KeyNames.Replace(text.In(s.Language))
}
