package tilemap

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// A Camera shows a part of a map on a part of the screen.
type Camera struct {
	View   image.Rectangle // This is the part of the screen. It must be set.
	Corner image.Point     // This pixel of the map shows at the view's top left.
	Slack  image.Point     // What it follows can be this far from the middle before it moves.
}

// Follow moves the camera as little as keeps a pixel of the map near the view's middle.
// It shows nothing beyond the map's edges, but for a map smaller than the view, which it centres.
func (c *Camera) Follow(m *Map, target image.Point) {
	size, bounds := c.View.Size(), m.Bounds()
	centred := target.Sub(size.Div(2))
	c.Corner.X = confine(fixed.Clamp(c.Corner.X, centred.X-c.Slack.X, centred.X+c.Slack.X), bounds.Min.X, bounds.Max.X-size.X)
	c.Corner.Y = confine(fixed.Clamp(c.Corner.Y, centred.Y-c.Slack.Y, centred.Y+c.Slack.Y), bounds.Min.Y, bounds.Max.Y-size.Y)
}

func confine(n, low, high int) int {
	if high < low {
		return (low + high) / 2
	}
	return fixed.Clamp(n, low, high)
}

// ToScreen returns where a pixel of the map is on the screen.
func (c Camera) ToScreen(pixel image.Point) image.Point { return pixel.Sub(c.Corner).Add(c.View.Min) }

// ToMap returns the pixel of the map that is at a point of the screen, such as the pointer.
func (c Camera) ToMap(point image.Point) image.Point { return point.Sub(c.View.Min).Add(c.Corner) }

// Draw draws a sprite with its top left corner at a pixel of the map.
func (c Camera) Draw(screen gfx.Bitmap, s *gfx.Sprite, at image.Point) {
	at = c.ToScreen(at)
	screen.Clip(c.View).Draw(s, at.X, at.Y)
}
