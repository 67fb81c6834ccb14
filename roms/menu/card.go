package menu

import (
	"cmp"
	"image"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A card is a label that has been cut to fit the window.
type card struct {
	title     string
	picture   picture // Its sprite may be nil.
	about     []string
	controls  []cartridge.Control
	keysWidth int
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
	for _, control := range label.Controls[:min(len(label.Controls), room)] {
		keys := oneLine(control.Keys)
		c.controls = append(c.controls, cartridge.Control{Keys: keys, Does: oneLine(control.Does)})
		c.keysWidth = max(c.keysWidth, min(font.Width(keys), textBox.Dx()/2))
	}
	if last := cardLines - len(c.controls) - 1; len(c.about) > last+1 {
		// The last line is now too long, and so is drawn with an ellipsis.
		c.about = append(c.about[:last], strings.Join(c.about[last:last+2], " "))
	}
	return c
}

// pictureCorner is where the picture's top left pixel is on the screen.
func (c *card) pictureCorner() image.Point { return centred(c.picture.sprite.Size(), pictureBox) }

// draw shows an icon in place of a missing picture.
func (c *card) draw(b gfx.Bitmap, icon *gfx.Sprite) {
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
	y = textBox.Max.Y - len(c.controls)*font.Height()
	if c.controls != nil {
		b.Shade(image.Rect(x, y-1, textBox.Max.X, y), inkBlue, 8)
	}
	doesX := x + c.keysWidth + keysGap
	for _, control := range c.controls {
		b.TextWithin(font, x, y, c.keysWidth, inkBlue, control.Keys)
		b.TextWithin(font, doesX, y, textBox.Max.X-doesX, inkBlack, control.Does)
		y += font.Height()
	}
}
