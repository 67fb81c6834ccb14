package tilemap

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// Draw draws all layers as a camera sees them, over what is on the screen. Animations go by
// frame, of which 50 make a second. To put sprites between layers, draw each layer by itself.
func (m *Map) Draw(screen gfx.Bitmap, c Camera, frame int) {
	for _, l := range m.Layers {
		l.Draw(screen, c, frame)
	}
}

// Draw draws the layer, unless it is hidden. Of its objects it draws those that show a tile and
// have no class: the others are the game's to draw.
func (l *Layer) Draw(screen gfx.Bitmap, c Camera, frame int) { l.DrawWhere(screen, c, frame, nil) }

// DrawWhere is like Draw, but leaves out each cell for which shows returns false.
func (l *Layer) DrawWhere(screen gfx.Bitmap, c Camera, frame int, shows func(cell image.Point) bool) {
	if l.Hidden {
		return
	}
	screen = screen.Clip(c.View)
	draw := func(t *Tile, foot image.Point) {
		if shown := t.shown(frame); shown.Sprite != nil {
			corner := shown.box(foot).Min
			screen.Draw(shown.Sprite, corner.X, corner.Y)
		}
	}
	origin := c.ToScreen(l.lag(c))
	for i := range l.Objects {
		if o := &l.Objects[i]; o.isScenery() {
			draw(o.Tile, origin.Add(image.Pt(o.Box.Min.X, o.Box.Max.Y)))
		}
	}
	origin = origin.Add(l.Offset)
	view := screen.Bounds().Sub(origin)
	l.repeats(view, func(corner image.Point) { draw(l.Picture, origin.Add(corner).Add(image.Pt(0, l.Picture.size().Y))) })
	l.showing(view, func(cell image.Point, t *Tile) {
		if shows == nil || shows(cell) {
			draw(t, origin.Add(l.footOf(cell)))
		}
	})
}

func (o *Object) isScenery() bool { return o.Tile != nil && o.Class == "" && !o.Hidden }

// lag returns how far parallax moves the layer. As in Tiled, that is nothing when the middle of
// the view is at the map's parallax origin.
func (l *Layer) lag(c Camera) image.Point {
	away := c.Corner.Add(c.View.Size().Div(2)).Sub(l.parallaxOrigin)
	return fixed.Vec{X: (fixed.One - l.Parallax.X) * fixed.Num(away.X), Y: (fixed.One - l.Parallax.Y) * fixed.Num(away.Y)}.Pixel()
}
