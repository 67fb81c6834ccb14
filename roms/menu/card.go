package menu

import (
	"cmp"
	"image"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// A card is a label that has been cut to fit the window.
type card struct {
	title                   string
	picture                 picture // Its sprite may be nil.
	about                   []string
	controls, stickControls []cartridge.Control
}

const (
	cardLines     = 7
	minAboutLines = 2 // however many controls there are
	keysGap       = 6
)

func newCard(title string, label cartridge.Label) *card {
	c, font := &card{title: title}, sharedAssets().slim
	if hasPixels(label.Picture) {
		c.picture = newPicture(label.Picture, pictureBox.Size())
	}
	c.about = font.Wrap(cmp.Or(oneLine(label.About), title), textBox.Dx())
	room := cardLines - min(len(c.about), minAboutLines)
	c.controls, c.stickControls = tidied(label.Controls, room), tidied(label.StickControls, room)
	if c.stickControls == nil {
		c.stickControls = c.controls
	}
	if last := cardLines - max(len(c.controls), len(c.stickControls)) - 1; len(c.about) > last+1 {
		// The last line is now too long, and so is drawn with an ellipsis.
		c.about = append(c.about[:last], strings.Join(c.about[last:last+2], " "))
	}
	return c
}

func tidied(controls []cartridge.Control, most int) (lines []cartridge.Control) {
	for _, control := range controls[:min(len(controls), most)] {
		lines = append(lines, cartridge.Control{Keys: oneLine(control.Keys), Does: oneLine(control.Does)})
	}
	return lines
}

// controlsFor returns those for what the player holds, and the width of their keys' column.
func (c *card) controlsFor(in *input.Driver) (controls []cartridge.Control, keysWidth int) {
	controls = c.controls
	if in.Hands() != input.Keyboard {
		controls = c.stickControls
	}
	for _, control := range controls {
		keysWidth = max(keysWidth, sharedAssets().slim.Width(in.Help(control.Keys, "", "")))
	}
	return controls, min(keysWidth, textBox.Dx()/2)
}

// pictureCorner is where the picture's top left pixel is on the screen.
func (c *card) pictureCorner() image.Point { return centred(c.picture.sprite.Size(), pictureBox) }

// draw shows an icon in place of a missing picture.
func (c *card) draw(b gfx.Bitmap, icon *gfx.Sprite, in *input.Driver) {
	b.Fill(pictureBox.Inset(-1), inkBlack)
	if c.picture.sprite != nil {
		drawCentred(b, c.picture.sprite, pictureBox)
	} else {
		b.Shade(pictureBox, inkBlue, 8)
		drawCentred(b, icon, pictureBox)
	}

	font := sharedAssets().slim
	x, y := textBox.Min.X, textBox.Min.Y
	for _, line := range c.about {
		b.TextWithin(font, x, y, textBox.Dx(), inkBlack, line)
		y += font.Height()
	}
	controls, keysWidth := c.controlsFor(in)
	y = textBox.Max.Y - len(controls)*font.Height()
	if controls != nil {
		b.Shade(image.Rect(x, y-1, textBox.Max.X, y), inkBlue, 8)
	}
	doesX := x + keysWidth + keysGap
	for _, control := range controls {
		b.TextWithin(font, x, y, keysWidth, inkBlue, in.Help(control.Keys, "", ""))
		b.TextWithin(font, doesX, y, textBox.Max.X-doesX, inkBlack, control.Does)
		y += font.Height()
	}
}
