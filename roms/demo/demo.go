// Package demo shows six things that the ST does only when a program keeps time
// with its hardware. Each has a file, which opens by explaining it:
//
//	rasters.go   new colours on every line
//	border.go    a scroller in the opened bottom border
//	plasma.go    hundreds of colours at once
//	split.go     two resolutions on one screen
//	scope.go     a voice shaped by a timer
//	overscan.go  all four borders open
//
// Read beam.go first: it is how they all stay on time.
package demo

import (
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// Cartridge is the demo.
type Cartridge struct{}

// Info describes it.
func (Cartridge) Info() cartridge.Info {
	return cartridge.Info{Name: "demo", Title: "Racing the Beam", Monitor: cartridge.Colour}
}

// WantsBorder asks for a window that shows the border, where much of the demo is.
func (Cartridge) WantsBorder() bool { return true }

// Scores offers the music.
func (Cartridge) Scores() []*music.Score { return []*music.Score{sharedScore()} }

// screenBase is lower than usual: with its borders open, the shifter would read
// past the end of RAM from the default screen.
const screenBase = 0xE0000

// Boot starts the first part.
func (Cartridge) Boot(bus cartridge.Bus) error {
	bus.Handle(cartridge.VBL, newDemo(bus).frame)
	return nil
}

func newDemo(bus cartridge.Bus) *demo {
	bus.Write8(cartridge.VideoBaseHigh, screenBase>>16)
	bus.Write8(cartridge.VideoBaseMid, screenBase>>8&0xFF)
	memory := bus.RAM()[screenBase:]
	d := &demo{
		bus: bus, assets: sharedAssets(), beam: newBeam(bus),
		memory: memory, screen: gfx.BitmapIn(memory, width, endRow, 4),
		in: input.New(bus), sound: music.NewPlayer(bus),
	}
	d.sound.UseTimers(cartridge.TimerA, cartridge.TimerC, cartridge.TimerD)
	d.parts = []part{
		{"rasters", bars{d}},
		{"border", sunset{d}},
		{"plasma", &plasma{demo: d}},
		{"split", newSplit(d)},
		{"sid", &scope{demo: d}},
		{"overscan", newOverscan(d)},
	}
	d.start(0)
	return d
}

// demo is what every part shares.
type demo struct {
	*assets
	bus     cartridge.Bus
	beam    beam
	memory  []byte     // It starts at the screen's base.
	screen  gfx.Bitmap // It reaches down through the bottom border.
	rasters rasters
	in      *input.Driver
	sound   *music.Player
	wayOut  ui.WayOut

	parts   []part
	current int
	age     int // It counts the part's frames.
	clock   int // It counts the frames since power-on.
}

type part struct {
	tune string
	effect
}

type effect interface {
	// draw fills the screen and the rasters for a frame, before the beam gets there.
	draw()
	// race makes the timed writes for one row, and is done by the row's blankCycle.
	race(y int)
}

// A part lasts as long as its tune: six bars.
const (
	beatFrames = 20
	partFrames = 6 * 4 * beatFrames
	fadeFrames = 14
)

// frame is the VBL handler, and keeps the CPU until the last row has begun.
func (d *demo) frame() {
	holdInterrupts(d.bus)
	d.readKeys()
	d.sound.Update()

	part := d.parts[d.current]
	d.screen.Clear(inkBack)
	d.rasters.reset()
	part.draw()
	d.showPalette()

	for y := firstRow; y < endRow; y++ {
		d.showRasters(y)
		if y == height {
			d.openBottomBorder()
		}
		part.race(y)
	}
	admitInterrupts(d.bus)

	d.clock++
	d.age++
	if d.age == partFrames {
		d.start(d.current + 1)
	}
}

func (d *demo) readKeys() {
	d.in.Update()
	switch stick := d.in.StickPressed(1); {
	case d.wayOut.Update(d.in):
		d.bus.PowerOff()
	case d.in.Pressed(input.KeyRight), d.in.Pressed(input.KeySpace), stick&(input.StickRight|input.StickFire) != 0, d.in.ButtonsPressed() != 0:
		d.start(d.current + 1)
	case d.in.Pressed(input.KeyLeft), stick&input.StickLeft != 0:
		d.start(d.current + len(d.parts) - 1)
	}
}

// start begins a part and its tune together, so that they are always in step.
func (d *demo) start(n int) {
	d.current, d.age = n%len(d.parts), 0
	d.sound.Play(d.score.Tune(d.parts[d.current].tune))
}

// faded returns a colour as it shows now: a part rises from black and sinks back.
func (d *demo) faded(ink gfx.Ink, c gfx.Colour) gfx.Colour {
	light := min(d.age, partFrames-d.age)
	if light >= fadeFrames || ink == inkScroller || ink == inkScrollerLight || ink == inkScrollerShade {
		return c
	}
	return black.Mix(c, light, fadeFrames)
}

func (d *demo) showPalette() {
	for ink := gfx.Ink(rasterInks); int(ink) < len(d.palette); ink++ {
		gfx.SetColour(d.bus, ink, d.faded(ink, d.palette[ink]))
	}
}

// drawCaptions adds what every part shows: its trick, the keys and the scroller.
// The ordinary screen's corner is at origin in b.
func (d *demo) drawCaptions(b gfx.Bitmap, origin image.Point, trick, how string) {
	const trickRow, howRow, keysRow = 2, 23, 188
	keys := d.in.Help("← → or {Space}: change part     {Esc}: leave", "← → or {fire}: change part     {Esc}: leave", "Tap: next part     Leave")
	middle := origin.X + width/2
	label(b, d.heading, middle, origin.Y+trickRow, trick)
	label(b, d.slim, middle, origin.Y+howRow, how)
	label(b, d.slim, middle, origin.Y+keysRow, keys)
	d.rasters.gradient(inkText, trickRow, howRow, 0x777, 0x777, 0x773, 0x750, 0x730)
	d.rasters.gradient(inkText, keysRow, height, 0x677, 0x467)
	d.drawScroller(b, origin.Y)
	keysEnd := width/2 - d.slim.Width(keys)/2 + d.slim.Width(keys)
	d.wayOut.Draw(b, d.in, origin, image.Pt(keysEnd-d.slim.Width(d.wayOut.Label(d.in)), keysRow), inkText)
	d.wayOut.DrawPointer(b, d.in, origin.Add(d.in.Pointer()), inkText, inkOutline)
}
