package host

import (
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/vconsole"
)

const noticeTime = 3 * time.Second

// overlayState is what the host shows over the guest's picture.
type overlayState struct {
	notice   string
	mistakes string // in a file that is being watched
	help     bool
	fault    *vconsole.Fault
}

type overlay struct {
	overlayState
	noticeEnd time.Time

	canvas  *canvas
	painted overlayState
	texture *ebiten.Image
}

func (o *overlay) say(notice string) { o.notice, o.noticeEnd = notice, time.Now().Add(noticeTime) }

func (o *overlay) current() overlayState {
	if time.Now().After(o.noticeEnd) {
		o.notice = ""
	}
	return o.overlayState
}

func (o *overlay) draw(screen ebiten.FinalScreen, state overlayState) {
	if state == (overlayState{}) {
		return
	}
	if o.canvas == nil {
		o.canvas = newCanvas()
	}
	if state != o.painted {
		o.painted = state
		state.paint(o.canvas)
		o.texture = upload(o.texture, o.canvas.RGBA)
	}
	drawInto(screen, o.texture, fit(o.canvas.Rect.Size(), screen.Bounds().Size()), ebiten.BlendSourceOver)
}

func (s overlayState) paint(c *canvas) {
	clear(c.Pix)
	if s.fault != nil {
		paintFault(c, s.fault)
	}
	if s.mistakes != "" {
		paintMistakes(c, s.mistakes)
	}
	if s.help {
		paintHelp(c)
	}
	if s.notice != "" {
		text := gfx.SlimFont().Fit(s.notice, canvasWidth-20)
		width := gfx.SlimFont().Width(text)
		x := (canvasWidth - width) / 2
		c.panel(image.Rect(x-6, 362, x+width+6, 380))
		c.text(x, 365, textColour, text)
	}
}

func paintMistakes(c *canvas, mistakes string) {
	lines := gfx.SlimFont().Wrap(mistakes, canvasWidth-32)
	lines = lines[:min(len(lines), 12)]
	c.panel(image.Rect(8, 8, canvasWidth-8, 24+(1+len(lines))*lineHeight))
	c.text(16, 14, accentColour, "The last good version plays on until this is mended:")
	for i, line := range lines {
		c.text(16, 18+(1+i)*lineHeight, textColour, line)
	}
}

func paintHelp(c *canvas) {
	size := image.Pt(300, (len(commands)+3)*lineHeight)
	box := image.Rectangle{Max: size}.Add(c.Rect.Size().Sub(size).Div(2))
	c.panel(box)
	x, y := box.Min.X+12, box.Min.Y+8
	c.text(x, y, textColour, "With the right Alt key")
	c.text(x+240, y, textColour, "Alone")
	y += lineHeight / 2
	for _, command := range commands {
		y += lineHeight
		c.text(x, y, accentColour, command.chord.String())
		c.text(x+52, y, textColour, command.what)
		for _, key := range command.alone {
			c.text(x+240, y, accentColour, key.String())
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

func paintFault(c *canvas, f *vconsole.Fault) {
	c.panel(image.Rect(-1, 140, canvasWidth+1, 260))
	for i := range f.Bombs {
		c.sprite(16+40*i, 150, textColour, bomb)
	}
	c.text(16, 190, accentColour, fmt.Sprintf("%s crashed in frame %d", f.Cartridge, f.Frame))
	lines := gfx.SlimFont().Wrap(f.Cause, canvasWidth-32)
	for i, line := range lines[:min(len(lines), 2)] {
		c.text(16, 204+i*lineHeight, textColour, line)
	}
	c.text(16, 240, textColour, "Close the window to get the Go stack in the terminal.")
}
