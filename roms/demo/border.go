package demo

// The bottom border. The display ends where the line count equals a figure that
// depends on the sync mode: 263 at 50 Hz, 234 at 60. The test is made at cycle 502
// of each line. Be at 60 Hz for that instant on line 262, the screen's last, and the
// end is missed: the shifter reads on through memory for 45 more visible rows.
//
// It must be done again in every frame, and undone before the next line starts,
// or that line would be a short 60 Hz one.

import (
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// The cycles on either side of the test that opens or closes the next line.
const (
	beforeVerticalTest = 496
	afterVerticalTest  = 504
)

// openBottomBorder is the trick.
func (d *demo) openBottomBorder() {
	d.beam.write(height-1, beforeVerticalTest, cartridge.SyncMode, cartridge.Sync60Hz)
	d.beam.write(height-1, afterVerticalTest, cartridge.SyncMode, cartridge.Sync50Hz)
}

const scrollSpeed = 3 // pixels a frame

// scrollText takes one loop of the demo to pass.
const scrollText = "RACING THE BEAM! THIS TEXT IS IN THE BORDER, WHERE NO PIXEL SHOULD BE * " +
	"16 INKS, 512 COLOURS, 512 CYCLES A LINE * ONE FILE A TRICK: READ THEM, TAKE THEM * " +
	"GREETINGS TO ALL WHO COUNTED CYCLES BY HAND IN 1989! * " +
	"AND NOW THE WALLS COME DOWN! GO AND WRITE YOUR OWN          "

// drawScroller draws the text across b, below the screen that starts at row top.
func (d *demo) drawScroller(b gfx.Bitmap, top int) {
	const row, swing = 207, 4
	// Measured from the middle, so that letters stay put when the sides open.
	left := b.Bounds().Dx()/2 + width/2 - scrollSpeed*d.clock
	for i := max(-left/letterSize, 0); left+i*letterSize < b.Bounds().Dx(); i++ {
		if letter := d.scrollerLetters[scrollText[i%len(scrollText)]]; letter != nil {
			b.Draw(letter, left+i*letterSize, top+row+sin(90*i+10*d.clock, swing))
		}
	}
	d.rasters.gradient(inkScroller, row-swing, row+letterSize+swing, 0x776, 0x772, 0x750, 0x720, 0x603, 0x405)
}

// sunset is the part that shows the border open: its floor runs on down through it.
type sunset struct{ *demo }

const horizon = 138

func (s sunset) draw() {
	s.rasters.gradient(inkBack, firstRow, horizon, 0x001, 0x002, 0x103, 0x204, 0x414, 0x623, 0x742)
	s.drawStars(s.screen.Clip(image.Rect(0, 0, width, horizon/2)), inkLogoLight)
	s.drawSun(horizon-48+s.age/32, 50)
	s.screen.Draw(s.mountains, 0, horizon-s.mountains.Size().Y)
	s.drawFloor()
	for i := range 5 {
		// Each ball lands on every other beat.
		hop := fixed.Abs(sin((s.age+i*beatFrames/2)*turn/(4*beatFrames), 26))
		x := width/2 + (i-2)*56
		s.screen.Fill(image.Rect(x-9+hop/8, 181, x+9-hop/8, 184), inkOutline)
		s.screen.Draw(s.balls[len(s.balls)-1], x-ballSize/2, 160-hop)
	}
	s.drawCaptions(s.screen, image.Point{}, "NO BOTTOM BORDER", "A blink of 60 Hz on the last line gives 45 lines more.")
}

func (s sunset) drawSun(middle, radius int) {
	for y := middle - radius; y < horizon; y++ {
		// Slits, wider toward the horizon, drift down the lower part.
		if (y+partFrames-s.age/4)%8 < (y-middle+24)/12 {
			continue
		}
		half := radius
		for half > 0 && half*half+(y-middle)*(y-middle) > radius*radius {
			half--
		}
		s.screen.Fill(image.Rect(width/2-half, y, width/2+half, y+1), inkB)
	}
	s.rasters.gradient(inkB, middle-radius, horizon, 0x776, 0x772, 0x750, 0x722, 0x704)
}

// drawFloor draws stripes that meet at the horizon. Swapping their two colours from
// row to row makes them a chequerboard.
func (s sunset) drawFloor() {
	const fine = 16 // steps to a pixel
	sway := sin(2*s.age, 600)
	for y := horizon; y < endRow; y++ {
		near := y - horizon + 10
		square := near * fine * 3 / 4
		for x := width/2*fine + sway*square/256 - 40*square; x < width*fine; x += 2 * square {
			s.screen.Fill(image.Rect(x/fine, y, (x+square)/fine, y+1), inkA)
		}
		const haze gfx.Colour = 0x625
		light, dark := haze.Mix(0x214, near-10, 36), haze.Mix(0x102, near-10, 30)
		if (12000/near+3*s.age)/40%2 == 0 {
			light, dark = dark, light
		}
		s.rasters.set(inkA, y, light)
		s.rasters.set(inkBack, y, dark)
	}
}

func (sunset) race(int) {}
