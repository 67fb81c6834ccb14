package jukebox

import (
	"embed"
	"image"
	"strconv"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/ym2149"
)

//go:embed face.png
var art embed.FS

var sharedArt = sync.OnceValues(func() (gfx.Bitmap, gfx.Palette) {
	img := gfx.Must(gfx.LoadImage(art, "face.png"))
	palette, b := gfx.Must(gfx.PaletteOf(img)), gfx.NewBitmap(320, 200, 4)
	b.Draw(gfx.Must(gfx.SpriteOf(img, palette)), 0, 0)
	return b, palette
})

// Inks of face.png. Each channel has a bright one, and a dark one after it.
const (
	glass gfx.Ink = iota
	white
	dim
	unlit
	channelA
	gold gfx.Ink = 10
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

// buttonBox returns the place of one of the buttons along the bottom.
func buttonBox(i, count int) image.Rectangle {
	return image.Rect(320*i/count+1, 179, 320*(i+1)/count-1, 200)
}

// timeBar returns the room between the two clocks, which stands for the whole tune.
func timeBar(d *deck) image.Rectangle {
	var buffer [16]byte
	width := gfx.SlimFont().Width(string(appendClock(buffer[:0], d.seconds())))
	return image.Rect(left+14+width, timeTop, right-width-4, timeTop+gfx.SlimFont().Height())
}

// A face draws the jukebox.
type face struct {
	screen, backdrop gfx.Bitmap
	meters           [3]int // These levels fall slowly.
	trackFrames      int
}

func newFace(bus cartridge.Bus) *face {
	backdrop, palette := sharedArt()
	palette.Show(bus)
	return &face{screen: gfx.Screen(bus), backdrop: backdrop}
}

func (f *face) draw(d *deck, l *label) {
	f.trackFrames++
	f.screen.Paste(f.backdrop, 0)
	bold, slim := gfx.BoldFont(), gfx.SlimFont()
	countLeft := right - slim.Width(l.count)
	f.screen.Text(slim, countLeft, 42, dim, l.count)
	f.ticker(bold, 42, countLeft-6, gold, l.title)
	f.ticker(slim, 53, right, white, l.author)
	if l.warning {
		f.ticker(slim, 64, right, channelA, l.detail)
	} else {
		f.ticker(slim, 64, right, dim, l.detail)
	}
	if d.tune != nil {
		f.drawTime(d)
	}
	for ch := range f.meters {
		f.drawChannel(d, ch, stripBox(ch).Min.Y)
	}
}

// ticker draws a line, which slides to and fro if it is too long.
func (f *face) ticker(font *gfx.Font, y, end int, ink gfx.Ink, text string) {
	const rest = 40 // at each end, in pixels' worth of time
	shift := 0
	if over := font.Width(text) - (end - left); over > 0 {
		lap := over + 2*rest
		at := f.trackFrames / 2 % (2 * lap)
		shift = max(0, min(min(at, 2*lap-at)-rest, over))
	}
	f.screen.Clip(image.Rect(left, y, end, y+font.Height())).Text(font, left-shift, y, ink, text)
}

func (p *player) drawButton(b gfx.Bitmap, button *ui.Button, pointedAt bool) {
	does, key, _ := strings.Cut(button.Label, "\n")
	upper, lower, ink := button.Rect, button.Rect, white
	upper.Max.Y = upper.Min.Y + gfx.SlimFont().Height()
	lower.Min.Y = lower.Max.Y - gfx.SlimFont().Height()
	if pointedAt {
		ink = gold
	}
	b.Fill(button.Rect, unlit)
	b.TextCentred(gfx.SlimFont(), upper, ink, does)
	b.TextCentred(gfx.SlimFont(), lower, dim, p.in.Help(key, strings.Replace(key, "{Space}", "{fire}", 1), " "))
}

func appendClock(text []byte, seconds int64) []byte {
	return append(strconv.AppendInt(text, seconds/60, 10), ':', byte('0'+seconds%60/10), byte('0'+seconds%10))
}

func (f *face) drawTime(d *deck) {
	const y = timeTop
	slim := gfx.SlimFont()
	if !d.paused {
		f.screen.Text(slim, left, y, white, "▶")
	} else if f.trackFrames/20%2 == 0 {
		f.screen.Fill(image.Rect(left, y+2, left+2, y+9), gold)
		f.screen.Fill(image.Rect(left+4, y+2, left+6, y+9), gold)
	}
	var buffer [16]byte
	total := appendClock(buffer[:0], d.seconds())
	width := slim.Width(string(total))
	f.screen.Text(slim, right-width, y, dim, string(total))
	f.screen.Text(slim, left+10, y, white, string(appendClock(buffer[:0], d.position()/d.clock)))

	bar := timeBar(d)
	bar.Min.Y, bar.Max.Y = y+4, y+7
	at := bar.Min.X + int(int64(bar.Dx()-2)*d.position()/d.tune.Length)
	f.screen.Fill(bar, unlit)
	f.screen.Fill(image.Rect(bar.Min.X, bar.Min.Y, at, bar.Max.Y), gold)
	f.screen.Fill(image.Rect(at, y+2, at+2, y+9), white)
}

func (f *face) drawChannel(d *deck, ch, top int) {
	bright, dark := channelA+2*gfx.Ink(ch), channelA+2*gfx.Ink(ch)+1
	if d.muted[ch] {
		bright, dark = dim, unlit
		f.screen.Shade(image.Rect(8, top, 30, top+stripHeight), glass, 8)
	}
	peak := 0
	for _, levels := range d.trace {
		peak = max(peak, int(levels[ch]))
	}

	note, source := "", ""
	if peak > 0 {
		note, source = voiceOf(&d.regs, ch, d.clock, d.syncBuzz())
	}
	if d.muted[ch] {
		source = "muted"
	}
	if note == "" {
		f.screen.Text(gfx.BoldFont(), 38, top+2, dark, "---")
	}
	f.screen.Text(gfx.BoldFont(), 38, top+2, bright, note)
	f.screen.Text(gfx.SlimFont(), 70, top+2, dim, source)

	f.meters[ch] = max(f.meters[ch]-1, 0)
	if !d.paused {
		f.meters[ch] = max(f.meters[ch], peak)
	}
	for led := range 15 {
		ink := unlit
		if 2*led+2 <= f.meters[ch] {
			ink = bright
		}
		f.screen.Fill(image.Rect(38+5*led, top+16, 42+5*led, top+22), ink)
	}
	f.drawWave(d.trace[ym2149.Trigger(d.trace[:], ch, scopeWidth):], ch, top+stripHeight-3, bright, dark)
}

func (f *face) drawWave(trace [][3]uint8, ch, floor int, bright, dark gfx.Ink) {
	height := func(x int) int { return floor - int(trace[max(x, 0)][ch])*(stripHeight-5)/31 }
	for x := range scopeWidth {
		y, before := height(x), height(x-1)
		f.screen.Shade(image.Rect(scopeLeft+x, y, scopeLeft+x+1, floor+1), dark, 8)
		f.screen.Fill(image.Rect(scopeLeft+x, min(y, before), scopeLeft+x+1, max(y, before)+1), bright)
	}
}
