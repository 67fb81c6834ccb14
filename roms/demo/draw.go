package demo

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

// label draws a centred line with a dark edge, so that it reads on any ground.
func label(b gfx.Bitmap, f *gfx.Font, middle, y int, text string) {
	b.TextOutlined(f, middle-f.Width(text)/2, y, inkText, inkOutline, text)
}

// drawLogo draws the logo from row y, sway pixels from the middle of the screen
// whose corner is at origin. Its face is one ink, which rasters turn to chrome.
func (d *demo) drawLogo(b gfx.Bitmap, origin image.Point, sway, y int) {
	const skyline = 35
	size := d.logo.Size()
	b.Draw(d.logo, origin.X+(width-size.X)/2+sway, origin.Y+y)
	d.rasters.gradient(inkLogo, y, y+skyline, 0x467, 0x247, 0x357, 0x577, white)
	d.rasters.gradient(inkLogo, y+skyline, y+size.Y, 0x201, 0x631, 0x764, 0x752, 0x513)
}

// drawStars draws three layers of stars that fly to the left.
func (d *demo) drawStars(b gfx.Bitmap, ink gfx.Ink) {
	for y := 38; y < 184; y += 2 {
		speed := 1 + y*y/7%3
		x := width - 1 - (y*y*y/11+speed*d.clock)%width
		b.Fill(image.Rect(x, y, x+speed, y+1), ink)
	}
}

// drawRing draws a ring of balls that spins and rocks.
func (d *demo) drawRing(b gfx.Bitmap, middle, radius image.Point, balls int) {
	const unit = 4096                 // A ball's nearness lies within this of 0.
	tilt := sin(3*d.age, turn/8)      // Edge on, it would hide behind the logo.
	for size, ball := range d.balls { // Far balls come first.
		for i := range balls {
			angle := 3*d.age + i*turn/balls
			near := sin(tilt, sin(angle, unit))
			if (near+unit)*len(d.balls)/(2*unit+1) == size {
				at := middle.Add(image.Pt(cos(angle, radius.X), cos(tilt, sin(angle, 16*radius.Y))/16))
				b.Draw(ball, at.X-ballSize/2, at.Y-ballSize/2)
			}
		}
	}
}
