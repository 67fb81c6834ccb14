package jukebox

import (
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
)

var (
	headingBox      = image.Rect(14, 42, 257, 57)
	listBox         = image.Rect(14, 58, 257, 172)
	firstSideButton = image.Rect(259, 42, 306, 67)
	sideButtonStep  = image.Pt(0, 26)
	nowPlayingBox   = image.Rect(1, 178, 319, 189)
	helpBox         = image.Rect(0, 189, 320, 200)
)

// draw draws all but the heading and the help.
func (l *listing) draw(screen gfx.Bitmap) {
	screen.Paste(sharedArt().list, 0)
	l.form.Draw(screen)
	screen.Outline(listBox, slate)
	l.drawNowPlaying(screen)
}

func (l *listing) drawHeading(screen gfx.Bitmap, icon *gfx.Sprite, title, note string) {
	y := headingBox.Min.Y + 2
	screen.Draw(icon, headingBox.Min.X+4, y+2)
	end := drawRight(screen, headingBox.Max.X-2, y, dim, note) - 6
	drawTicker(screen, gfx.BoldFont(), image.Rect(headingBox.Min.X+17, y, end, headingBox.Max.Y), gold, title, l.framesShown)
}

func (l *listing) drawHelp(screen gfx.Bitmap) {
	screen.TextCentred(gfx.SlimFont(), helpBox, dim, l.in.Help(
		"↑ ↓: move   {Return}: choose   ←: back   →: buttons",
		"↑ ↓: move   {fire}: choose   ←: back   →: buttons",
		"Tap to choose. Drag to scroll."))
}

func (l *listing) isPlaying(e *entry) bool {
	now := l.queue.current()
	if e.folder != nil {
		return e.folder.holds(now)
	}
	return e.track == now && (e.subtune == 0 || e.subtune == l.subtune)
}

func (l *listing) drawEntry(b gfx.Bitmap, row image.Rectangle, item int, focused bool) {
	e, slim := &l.entries[item], gfx.SlimFont()
	icon, name, note := e.icon, e.name, e.note
	nameInk, noteInk := white, violet
	if focused {
		noteInk = cyan
	}
	if t := e.track; t != nil && e.subtune == 0 {
		icon, name, note = tuneIcon, t.title(), t.tags.Author
		switch {
		case !t.tagged:
			nameInk = dim
		case t.unreadable:
			nameInk, note, noteInk = dim, "cannot be read", red
		case t.tags.Subtunes != nil:
			icon = albumIcon
		}
	}
	if l.isPlaying(e) {
		nameInk = green
		if e.track != nil {
			icon = playIcon
		}
	}
	b.Draw(icon, row.Min.X+2, row.Min.Y+2)

	// The name has the room that it needs, but leaves the note a third of the row.
	const gap = 8
	start, end := row.Min.X+15, row.Max.X-2
	noteWidth := min(slim.Width(note), max(end-start-gap-slim.Width(name), row.Dx()/3))
	b.TextWithin(slim, end-noteWidth, row.Min.Y, noteWidth, noteInk, note)
	if focused {
		drawTicker(b, slim, image.Rect(start, row.Min.Y, end-noteWidth-gap, row.Max.Y), nameInk, name, l.framesSelected)
	} else {
		b.TextWithin(slim, start, row.Min.Y, end-noteWidth-gap-start, nameInk, name)
	}
}

func (l *listing) drawButton(b gfx.Bitmap, button *ui.Button, focused bool) {
	slim, box := gfx.SlimFont(), button.Rect
	if focused {
		b.Bevel(box, cyan, navy, unlit)
	} else {
		b.Bevel(box, slate, unlit, unlit)
	}
	upper, lower := box.Inset(2), box.Inset(2)
	upper.Max.Y = upper.Min.Y + slim.Height()
	lower.Min.Y = lower.Max.Y - slim.Height()
	b.TextCentred(slim, upper, white, button.Label)

	// Where there is a field, letters go into it.
	letter := func(key string) string {
		if l.list.underText {
			return ""
		}
		return l.in.Help(key, " ", "")
	}
	switch button {
	case &l.backButton:
		if _, typing := l.form.Focus.(*ui.Field); !typing {
			b.TextCentred(slim, lower, dim, l.in.Help("←", "", " "))
		}
	case &l.findButton:
		b.TextCentred(slim, lower, dim, letter("F"))
	case &l.playerButton:
		b.TextCentred(slim, lower, dim, l.in.Help("{Esc}", "", " "))
	case &l.shuffleButton:
		state := "off"
		if l.queue.shuffled {
			state = "on"
		}
		drawLamp(b, lower, shuffleIcon, litIf(l.queue.shuffled), state, letter("S"))
	case &l.repeatButton:
		drawLamp(b, lower, repeatIcon, litIf(l.repeat != repeatOff), l.repeat.String(), letter("R"))
	}
}

func (l *listing) drawNowPlaying(screen gfx.Bitmap) {
	box, d := nowPlayingBox, &l.deck
	screen.Fill(box, unlit)
	for ch, level := range l.meters {
		x, floor := box.Min.X+4+4*ch, box.Max.Y-1
		screen.Fill(image.Rect(x, floor-1-level*8/31, x+3, floor), channelA+2*gfx.Ink(ch))
	}
	end := box.Max.X - 3
	if d.tune != nil {
		var buffer [32]byte
		clocks := appendClock(append(appendClock(buffer[:0], d.position()/d.clock), '/'), d.seconds())
		end = drawRight(screen, end, box.Min.Y, dim, string(clocks)) - 6
	}
	slim, start := gfx.SlimFont(), box.Min.X+20
	text := screen.Clip(image.Rect(start, box.Min.Y, end, box.Max.Y))
	x := text.Text(slim, start, box.Min.Y, gold, l.shown.title) + 8
	if l.trouble != nil {
		drawTicker(text, slim, image.Rect(min(x, end), box.Min.Y, end, box.Max.Y), red, l.shown.detail, l.framesOfTune)
	} else {
		text.TextWithin(slim, x, box.Min.Y, end-x, white, l.shown.author)
	}
}

func countOf(tunes int) string {
	if tunes == 1 {
		return "1 tune"
	}
	return strconv.Itoa(tunes) + " tunes"
}
