package host

import (
	"fmt"
	"image"
	"image/color"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/canvas"
)

const (
	lineHeight  = 12
	noticeTime  = 3 * time.Second
	troubleTime = 8 * time.Second
)

// The overlay's colours, with alpha multiplied in.
var (
	panelColour  = color.RGBA{0x10, 0x12, 0x20, 0xF4}
	edgeColour   = color.RGBA{0x58, 0x60, 0x88, 0xFF}
	textColour   = color.RGBA{0xF0, 0xF0, 0xF8, 0xFF}
	accentColour = color.RGBA{0xFF, 0xD0, 0x58, 0xFF}
)

func panel(c *canvas.Canvas, r image.Rectangle) {
	c.Fill(r, panelColour)
	c.Outline(r, edgeColour)
}

// overlayState is what the host shows over the guest's picture.
type overlayState struct {
	size      image.Point // of the canvas
	notice    string
	status    string // what lasts: a pause, a recording
	inspected inspected
	trouble   trouble
	help      bool
	fault     *vconsole.Fault
}

// A trouble is what is wrong with a file.
type trouble struct {
	heading, text string
	lasting       bool // it stays until the file is mended
}

func (s overlayState) empty() bool { return s == overlayState{size: s.size} }

// canvasSize returns a size of at least 640x400 that covers the display at a whole scale.
func canvasSize(display image.Point) image.Point {
	size := display.Div(max(min(display.X/640, display.Y/400), 1))
	return image.Pt(max(size.X, 640), max(size.Y, 400))
}

// inspected is what the inspector shows, if probe is not nil.
type inspected struct {
	console *vconsole.Console
	probe   *probe
	frame   int
	pixel   image.Point
}

type overlay struct {
	overlayState
	noticeEnd, troubleEnd time.Time

	canvas  *canvas.Canvas
	painted overlayState
	texture *ebiten.Image
}

func (o *overlay) say(notice string) { o.notice, o.noticeEnd = notice, time.Now().Add(noticeTime) }

func (o *overlay) complain(t trouble) {
	o.trouble, o.troubleEnd = t, time.Now().Add(troubleTime)
}

// forgetLasting takes away a trouble that would otherwise stay until it is mended.
func (o *overlay) forgetLasting() {
	if o.trouble.lasting {
		o.trouble = trouble{}
	}
}

func (o *overlay) current() overlayState {
	if !o.trouble.lasting && time.Now().After(o.troubleEnd) {
		o.trouble = trouble{}
	}
	if time.Now().After(o.noticeEnd) {
		o.notice = ""
	}
	return o.overlayState
}

// prepare paints the overlay if it has changed. It reads the console, so it needs the
// session's lock.
func (o *overlay) prepare(state overlayState) {
	if state.size == (image.Point{}) {
		return // the display's size is not yet known
	}
	if state != o.painted && !state.empty() {
		if o.canvas == nil || o.canvas.Rect.Size() != state.size {
			o.canvas = canvas.New(state.size.X, state.size.Y)
		}
		state.paint(o.canvas)
		o.texture = upload(o.texture, o.canvas.RGBA)
	}
	o.painted = state
}

func (o *overlay) draw(screen ebiten.FinalScreen, place placement) {
	if !o.painted.empty() {
		drawInto(screen, o.texture, place(o.canvas.Rect.Size(), screen.Bounds().Size()), ebiten.BlendSourceOver)
	}
}

func (s overlayState) paint(c *canvas.Canvas) {
	clear(c.Pix)
	if i := s.inspected; i.probe != nil {
		paintInspector(c, i.console, i.probe, i.pixel)
	}
	if s.fault != nil {
		paintFault(c, s.fault)
	}
	if s.trouble != (trouble{}) {
		paintTrouble(c, s.trouble)
	}
	if s.help {
		paintHelp(c)
	}
	paintTag(c, 2, accentColour, s.status)
	paintTag(c, c.Rect.Dy()-38, textColour, s.notice)
}

func paintTag(c *canvas.Canvas, y int, colour color.RGBA, text string) {
	if text = gfx.SlimFont().Fit(text, c.Rect.Dx()-20); text != "" {
		width := gfx.SlimFont().Width(text)
		x := (c.Rect.Dx() - width) / 2
		panel(c, image.Rect(x-6, y, x+width+6, y+16))
		c.Text(x, y+2, colour, text)
	}
}

func paintTrouble(c *canvas.Canvas, t trouble) {
	lines := gfx.SlimFont().Wrap(t.text, c.Rect.Dx()-32)
	lines = lines[:min(len(lines), 12)]
	panel(c, image.Rect(8, 8, c.Rect.Dx()-8, 24+(1+len(lines))*lineHeight))
	c.Text(16, 14, accentColour, t.heading)
	for i, line := range lines {
		c.Text(16, 18+(1+i)*lineHeight, textColour, line)
	}
}

func paintHelp(c *canvas.Canvas) {
	size := image.Pt(300, (len(commands)+3)*lineHeight)
	box := image.Rectangle{Max: size}.Add(c.Rect.Size().Sub(size).Div(2))
	panel(c, box)
	x, y := box.Min.X+12, box.Min.Y+8
	c.Text(x, y, textColour, "With the right Alt key")
	c.Text(x+240, y, textColour, "Alone")
	y += lineHeight / 2
	for _, command := range commands {
		y += lineHeight
		c.Text(x, y, accentColour, command.label())
		c.Text(x+20, y, textColour, command.what)
		for _, key := range command.alone {
			c.Text(x+240, y, accentColour, key.String())
		}
	}
}

var bomb = gfx.Must(gfx.ParseSprite(`
	..........1..1..
	...........1...1
	........11..1...
	.......1..11.1..
	.......1....1..1
	.....11111......
	.....11111......
	...111111111....
	..11111111111...
	.111..11111111..
	.11.1111111111..
	.11.1111111111..
	.1111111111111..
	..11111111111...
	...111111111....
	.....11111......`)).Scaled(32, 32)

func paintFault(c *canvas.Canvas, f *vconsole.Fault) {
	panel(c, image.Rect(-1, 140, c.Rect.Dx()+1, 260))
	for i := range f.Bombs {
		c.Stamp(16+40*i, 150, textColour, bomb)
	}
	c.Text(16, 190, accentColour, fmt.Sprintf("%s crashed in frame %d", f.Cartridge, f.Frame))
	lines := gfx.SlimFont().Wrap(f.Cause, c.Rect.Dx()-32)
	for i, line := range lines[:min(len(lines), 2)] {
		c.Text(16, 204+i*lineHeight, textColour, line)
	}
	stack := "Close the window for the Go stack."
	if inBrowser {
		stack = "The browser's console has the Go stack."
	}
	c.Text(16, 240, textColour, stack+" Right Alt and B goes back; with R it resets.")
}
