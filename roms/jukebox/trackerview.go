package jukebox

import (
	"cmp"
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

var channelNames = [3]string{"A", "B", "C"}

const (
	headingTop = 24
	choiceTop  = 139
)

// The choices of instrument and octave lie above the piano.
var (
	instrumentDownBox = gfx.Box(0, choiceTop, 26, 12)
	instrumentUpBox   = gfx.Box(148, choiceTop, 26, 12)
	octaveDownBox     = gfx.Box(214, choiceTop, 26, 12)
	octaveUpBox       = gfx.Box(294, choiceTop, 26, 12)
)

func nameBox(ch int) image.Rectangle { return gfx.Box(columnLeft(ch), headingTop, columnWidth-27, 11) }
func muteBox(ch int) image.Rectangle { return gfx.Box(nameBox(ch).Max.X+1, headingTop, 12, 11) }
func soloBox(ch int) image.Rectangle { return gfx.Box(muteBox(ch).Max.X+1, headingTop, 12, 11) }

// toolBox returns the place of one of the buttons along the bottom.
func toolBox(i int) image.Rectangle {
	edges := [...]int{0, 41, 84, 138, 192, 236, 278, 321}
	return image.Rect(edges[i], 179, edges[i+1]-1, 200)
}

// A buttonLook is what one of the tracker's buttons shows at the moment.
type buttonLook struct {
	label string
	key   input.Key // It may be 0.
	lit   bool
	ink   gfx.Ink // It has this colour while it is lit.
}

func (t *tracker) pauseLook() buttonLook {
	if t.deck.paused {
		return buttonLook{label: "Play", key: input.KeySpace, lit: true, ink: dim}
	}
	return buttonLook{label: "Pause", key: input.KeySpace}
}

func (t *tracker) nameLook(ch int) buttonLook {
	name := cmp.Or(t.pages.cell(t.row(), ch).Pattern, "rest")
	return buttonLook{label: channelNames[ch] + " " + name, lit: ch == t.channel, ink: channelA + 2*gfx.Ink(ch)}
}

func (t *tracker) inksOf(ch int) (bright, dark gfx.Ink) {
	if t.deck.hushed(ch) {
		return violet, slate
	}
	return channelA + 2*gfx.Ink(ch), channelA + 2*gfx.Ink(ch) + 1
}

// Draw draws the whole screen.
func (t *tracker) Draw(screen gfx.Bitmap) {
	screen.Clear(glass)
	t.drawTitle(screen)
	t.drawOverview(screen)
	bar, _, _ := t.pages.place(t.row(), t.channel)
	screen.TextCentred(gfx.BoldFont(), image.Rect(0, overviewBox.Min.Y+1, gutterWidth, headingTop-1), gold, strconv.Itoa(bar+1))
	if t.in.Hands() == input.Keyboard {
		screen.Text(gfx.SlimFont(), 3, headingTop, dim, "← →")
	}
	for ch, level := range t.meters {
		bright, _ := t.inksOf(ch)
		screen.Fill(gfx.Box(columnLeft(ch), headingTop+12, (columnWidth-1)*level/31, 1), bright)
	}
	t.drawChoices(screen)
	t.form.Draw(screen)
}

// drawTitle gives a score's warnings the title's place, since its author needs them more.
func (t *tracker) drawTitle(b gfx.Bitmap) {
	var buffer [32]byte
	d := &t.deck
	clock := appendClock(append(appendClock(buffer[:0], d.position()/d.clock), '/'), d.seconds())
	box := image.Rect(2, 0, drawRight(b, 319, 0, dim, string(clock))-6, 11)
	if t.shown.warning {
		drawTicker(b, gfx.SlimFont(), box, red, t.shown.detail, t.framesOfTune)
	} else {
		drawTicker(b, gfx.BoldFont(), box.Add(image.Pt(0, 1)), gold, t.shown.title, t.framesOfTune)
	}
}

func (t *tracker) drawChoices(b gfx.Bitmap) {
	slim := gfx.SlimFont()
	between := func(down, up image.Rectangle) image.Rectangle {
		return image.Rect(down.Max.X, down.Min.Y+1, up.Min.X, up.Max.Y)
	}
	name := "plain square"
	if instrument := t.instrumentName(); instrument != "" {
		name = "@" + instrument
	}
	if t.instrument == asTheChannel {
		name += ", as on " + channelNames[t.channel]
	}
	b.TextCentred(slim, between(instrumentDownBox, instrumentUpBox), white, name)
	b.TextCentred(slim, between(octaveDownBox, octaveUpBox), white, "Octave "+string(rune('0'+t.octave)))
	if a := &t.deck.audition; a.score != nil { // The last note stays, to be copied into the score.
		b.TextCentred(gfx.BoldFont(), between(instrumentUpBox, octaveDownBox), gold, noteWord(a.key))
	}
}

func (t *tracker) drawButton(b gfx.Bitmap, button *ui.Button, focused bool) {
	slim, box, look := gfx.SlimFont(), button.Rect, t.looks[button]()
	paper, ink, keyInk := unlit, white, dim
	if look.lit {
		paper, ink, keyInk = look.ink, glass, unlit
	}
	b.Fill(box, paper)
	key := ""
	if look.key != 0 && t.in.Hands() == input.Keyboard {
		key = keyCap(t.in, look.key)
	}
	upper, lower := box, box
	switch {
	case key == "":
	case box.Dy() <= slim.Height()+1: // It has room for one line.
		upper.Max.X, lower.Min.X = gfx.Middle(box).X+1, gfx.Middle(box).X
	default:
		upper.Max.Y, lower.Min.Y = box.Min.Y+slim.Height(), box.Max.Y-slim.Height()
	}
	b.TextCentred(slim, upper.Add(image.Pt(1, 0)), ink, look.label)
	b.TextCentred(slim, lower, keyInk, key)
	if focused && look.lit {
		b.Outline(box, white)
	} else if focused {
		b.Outline(box, gold)
	}
}

// signs has what is printed on the keys whose names are too long for a piano.
var signs = map[string]string{
	"LeftBracket": "[", "RightBracket": "]", "Minus": "-", "Equals": "=", "Comma": ",", "Period": ".",
	"Semicolon": ";", "Slash": "/", "Quote": "'", "Backquote": "`", "Backslash": `\`,
}

func keyCap(in *input.Driver, k input.Key) string {
	name := in.KeyName(k)
	return cmp.Or(signs[name], name)
}
