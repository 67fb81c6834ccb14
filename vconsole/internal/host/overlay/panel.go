package overlay

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/vconsole/internal/canvas"
)

const (
	panelRowHeight = lineHeight + 2
	panelMargin    = 4
	buttonColumns  = 2
)

// asButtons reports whether the panel's lines are laid out for fingers.
func (s State) asButtons() bool { return s.Touch && s.Panel.Open }

func (s State) panelBox() image.Rectangle {
	if s.asButtons() {
		return image.Rectangle{Max: s.Size}
	}
	size := image.Pt(320, (len(*s.Panel.Lines)+3)*panelRowHeight)
	return image.Rectangle{Max: size}.Add(s.Size.Sub(size).Div(2))
}

func (s State) panelLineBox(line int) image.Rectangle {
	box := s.panelBox().Inset(panelMargin)
	if !s.asButtons() {
		const headingHeight = 24
		return gfx.Box(box.Min.X, box.Min.Y+headingHeight+line*panelRowHeight, box.Dx(), panelRowHeight)
	}
	rows := (len(*s.Panel.Lines) + buttonColumns - 1) / buttonColumns
	width, height := box.Dx()/buttonColumns, box.Dy()/rows
	return gfx.Box(box.Min.X+line/rows*width, box.Min.Y+line%rows*height, width, height)
}

// PanelLineAt returns the line of the open panel that has a pixel.
func (s State) PanelLineAt(pixel image.Point) (line int, found bool) {
	for line := range *s.Panel.Lines {
		if pixel.In(s.panelLineBox(line)) {
			return line, true
		}
	}
	return 0, false
}

func (s State) paintPanel(c *canvas.Canvas) {
	panel(c, s.panelBox())
	if s.asButtons() {
		s.paintButtons(c)
		return
	}
	heading := "Press a letter, or choose"
	if !s.Panel.Open {
		heading = "Press a letter (hold Q), or let go to choose"
	}
	corner := s.panelBox().Min.Add(image.Pt(12, 8))
	c.Text(corner.X, corner.Y, textColour, heading)
	c.Text(corner.X+260, corner.Y, textColour, "Alone")
	for i, line := range *s.Panel.Lines {
		box := s.panelLineBox(i)
		if s.Panel.Open && i == s.Panel.Chosen {
			c.Fill(box, edgeColour)
		}
		c.Text(corner.X, box.Min.Y+1, accentColour, line.Chord)
		c.Text(corner.X+20, box.Min.Y+1, textColour, line.What)
		c.Text(corner.X+260, box.Min.Y+1, accentColour, line.Alone)
	}
}

func (s State) paintButtons(c *canvas.Canvas) {
	font := gfx.SlimFont()
	for i, line := range *s.Panel.Lines {
		box, face := s.panelLineBox(i).Inset(1), keyColour
		if i == s.Panel.Chosen {
			face = edgeColour
		}
		c.Fill(box, face)
		text := font.Fit(line.What, box.Dx())
		at := gfx.Middle(box).Sub(image.Pt(font.Width(text), font.Height()).Div(2))
		c.Text(at.X, at.Y, textColour, text)
	}
}
