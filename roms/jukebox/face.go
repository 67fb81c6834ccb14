package jukebox

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/ym2149"
)

const (
	left, right = 16, 304 // of what is in the information window
	scopeLeft   = 116
	scopeWidth  = 190
	tracePoints = 2 * scopeWidth // the scope shows half a frame, from where the wave rises
	stripHeight = 25
	timeTop     = 76
)

// stripBox returns a channel's row, with its round button.
func stripBox(ch int) image.Rectangle {
	top := 93 + 29*ch
	return image.Rect(8, top, scopeLeft+scopeWidth, top+stripHeight)
}

// buttonKeys has what each button along the bottom is on a keyboard, and on a pad.
var buttonKeys = [...][2]string{{"↑"}, {"←"}, {"{Space}", "{fire}"}, {"→"}, {"↓"}, {"{Return}", "Hold {fire}"}, {"{Esc}"}}

// buttonBox returns the place of one of the buttons along the bottom.
func buttonBox(i int) image.Rectangle {
	const count = len(buttonKeys)
	return image.Rect(320*i/count+1, 179, 320*(i+1)/count-1, 200)
}

// The lamps of shuffle, repeat and the tracker are buttons too.
var (
	shuffleLamp = image.Rect(right-71, 53, right-46, 64)
	repeatLamp  = image.Rect(right-43, 53, right+1, 64)
	trackerLamp = image.Rect(right-71, 65, right+1, 76)
)

// timeBar returns the room between the two clocks, which stands for the whole tune.
func timeBar(d *deck) image.Rectangle {
	var buffer [16]byte
	width := gfx.SlimFont().Width(string(appendClock(buffer[:0], d.seconds())))
	return image.Rect(left+14+width, timeTop, right-width-4, timeTop+gfx.SlimFont().Height())
}

// Draw draws the whole face.
func (p *player) Draw(screen gfx.Bitmap) {
	screen.Paste(sharedArt().player, 0)
	c, slim := &p.shown, gfx.SlimFont()
	line := func(font *gfx.Font, y, end int, ink gfx.Ink, text string) {
		drawTicker(screen, font, image.Rect(left, y, end, y+font.Height()), ink, text, p.framesOfTune)
	}
	line(gfx.BoldFont(), 42, drawRight(screen, right, 42, dim, c.count)-6, gold, c.title)
	line(slim, 53, shuffleLamp.Min.X-4, white, c.author)
	end := right
	if p.album.score != nil {
		end = trackerLamp.Min.X - 4
	}
	if c.warning {
		line(slim, 64, end, red, c.detail)
	} else {
		line(slim, 64, end, dim, c.detail)
	}
	if p.deck.tune != nil {
		p.drawTime(screen, &p.deck)
	}
	for ch := range p.meters {
		p.drawChannel(screen, &p.deck, ch, stripBox(ch).Min.Y)
	}
	p.buttons.Draw(screen)
}

func (p *player) drawButton(b gfx.Bitmap, button *ui.Button, pointedAt bool) {
	if button.Rect == trackerLamp && p.album.score == nil {
		return
	}
	slim, ink := gfx.SlimFont(), white
	if pointedAt {
		ink = gold
	}
	b.Fill(button.Rect, unlit)
	switch button.Rect {
	case shuffleLamp:
		drawLamp(b, shuffleLamp, shuffleIcon, litIf(p.queue.shuffled), "", p.in.Help("S", " ", ""))
	case repeatLamp:
		drawLamp(b, repeatLamp, repeatIcon, litIf(p.repeat != repeatOff), p.repeat.String(), p.in.Help("R", " ", ""))
	case trackerLamp:
		b.Text(slim, trackerLamp.Min.X+3, trackerLamp.Min.Y, gold, "Tracker")
		drawRight(b, trackerLamp.Max.X-1, trackerLamp.Min.Y, dim, p.in.Help("{Tab}", "{fire}→", " "))
	default:
		keys := buttonKeys[slices.Index(p.buttons.Widgets, ui.Widget(button))]
		upper, lower := button.Rect, button.Rect
		upper.Max.Y = upper.Min.Y + slim.Height()
		lower.Min.Y = lower.Max.Y - slim.Height()
		b.TextCentred(slim, upper, ink, button.Label)
		b.TextCentred(slim, lower, dim, p.in.Help(keys[0], keys[1], " "))
	}
}

func drawLamp(b gfx.Bitmap, box image.Rectangle, icon *gfx.Sprite, ink gfx.Ink, state, key string) {
	b.Stamp(icon, box.Min.X+3, box.Min.Y+2, ink)
	b.Text(gfx.SlimFont(), box.Min.X+17, box.Min.Y, ink, state)
	drawRight(b, box.Max.X-1, box.Min.Y, dim, key)
}

func (p *player) drawTime(screen gfx.Bitmap, d *deck) {
	const y = timeTop
	slim := gfx.SlimFont()
	if d.seeking() && !d.paused {
		screen.Text(slim, left, y, gold, "…")
	} else if !d.paused {
		screen.Text(slim, left, y, white, "▶")
	} else if p.framesOfTune/20%2 == 0 {
		screen.Fill(image.Rect(left, y+2, left+2, y+9), gold)
		screen.Fill(image.Rect(left+4, y+2, left+6, y+9), gold)
	}
	var buffer [16]byte
	total := appendClock(buffer[:0], d.seconds())
	width := slim.Width(string(total))
	screen.Text(slim, right-width, y, dim, string(total))
	screen.Text(slim, left+10, y, white, string(appendClock(buffer[:0], d.position()/d.clock)))

	bar := timeBar(d)
	bar.Min.Y, bar.Max.Y = y+4, y+7
	at := bar.Min.X + int(int64(bar.Dx()-2)*d.position()/d.tune.Length)
	screen.Fill(bar, unlit)
	screen.Fill(image.Rect(bar.Min.X, bar.Min.Y, at, bar.Max.Y), gold)
	if l := d.loop; l != nil {
		xOf := func(time int64) int { return bar.Min.X + int(int64(bar.Dx()-2)*time/d.tune.Length) }
		screen.Fill(image.Rect(xOf(l.from), bar.Min.Y, xOf(l.to)+2, bar.Max.Y), green)
	}
	screen.Fill(image.Rect(at, y+2, at+2, y+9), white)
}

func (p *player) drawChannel(screen gfx.Bitmap, d *deck, ch, top int) {
	bright, dark := channelA+2*gfx.Ink(ch), channelA+2*gfx.Ink(ch)+1
	if d.hushed(ch) {
		bright, dark = dim, unlit
		screen.Shade(image.Rect(8, top, 30, top+stripHeight), glass, 8)
	}
	note, source := "", ""
	if d.peak(ch) > 0 {
		note, source = voiceOf(&d.regs, ch, d.clock, d.syncBuzz())
	}
	if d.hushed(ch) {
		source = "muted"
	}
	if note == "" {
		screen.Text(gfx.BoldFont(), 38, top+2, dark, "---")
	}
	screen.Text(gfx.BoldFont(), 38, top+2, bright, note)
	screen.Text(gfx.SlimFont(), 70, top+2, dim, source)

	for led := range 15 {
		ink := unlit
		if 2*led+2 <= p.meters[ch] {
			ink = bright
		}
		screen.Fill(image.Rect(38+5*led, top+16, 42+5*led, top+22), ink)
	}
	drawWave(screen, d.trace[ym2149.Trigger(d.trace[:], ch, scopeWidth):], ch, top+stripHeight-3, bright, dark)
}

func drawWave(screen gfx.Bitmap, trace [][3]uint8, ch, floor int, bright, dark gfx.Ink) {
	height := func(x int) int { return floor - int(trace[max(x, 0)][ch])*(stripHeight-5)/31 }
	for x := range scopeWidth {
		y, before := height(x), height(x-1)
		screen.Shade(image.Rect(scopeLeft+x, y, scopeLeft+x+1, floor+1), dark, 8)
		screen.Fill(image.Rect(scopeLeft+x, min(y, before), scopeLeft+x+1, max(y, before)+1), bright)
	}
}
