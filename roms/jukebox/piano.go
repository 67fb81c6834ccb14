package jukebox

import (
	"image"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// pianoKeys has the computer's key for each semitone, in two rows as in any tracker.
var pianoKeys = [...]input.Key{
	input.KeyZ, input.KeyS, input.KeyX, input.KeyD, input.KeyC, input.KeyV, input.KeyG, input.KeyB, input.KeyH, input.KeyN, input.KeyJ, input.KeyM,
	input.KeyQ, input.Key2, input.KeyW, input.Key3, input.KeyE, input.KeyR, input.Key5, input.KeyT, input.Key6, input.KeyY, input.Key7, input.KeyU,
	input.KeyI, input.Key9, input.KeyO, input.Key0, input.KeyP,
}

// overlapKeys carry the lower row on into the second octave.
var overlapKeys = [...]input.Key{input.KeyComma, input.KeyL, input.KeyPeriod, input.KeySemicolon, input.KeySlash}

const (
	whiteKeys  = 17
	highestKey = 8*12 + 11 // This is b8, the top of a score's range.
)

var pianoBox = image.Rect(0, 152, 320, 178)

// pianoKeyBox returns the place of a semitone's key.
func pianoKeyBox(semitone int) (box image.Rectangle, black bool) {
	whitesBefore := [12]int{0, 1, 1, 2, 2, 3, 4, 4, 5, 5, 6, 6}
	black = slices.Contains([]int{1, 3, 6, 8, 10}, semitone%12)
	n := semitone/12*7 + whitesBefore[semitone%12]
	x := pianoBox.Dx() * n / whiteKeys
	if black {
		return gfx.Box(x-7, pianoBox.Min.Y, 13, 14), true
	}
	return image.Rect(x, pianoBox.Min.Y, pianoBox.Dx()*(n+1)/whiteKeys-1, pianoBox.Max.Y), false
}

// semitoneAt returns the key that is at a point, or -1.
func semitoneAt(at image.Point) int {
	found := -1
	for semitone := range pianoKeys {
		if box, black := pianoKeyBox(semitone); at.In(box) && (black || found < 0) {
			found = semitone
		}
	}
	return found
}

// A piano is the widget that plays an instrument, one note at a time.
type piano struct {
	tracker  *tracker
	semitone int         // This key was played last, or a joystick has moved to it.
	held     func() bool // It reports whether the note's key is still down, and is nil if there is no note.
	pointed  bool        // The pointer holds the note.
}

func (p *piano) Bounds() image.Rectangle      { return pianoBox }
func (p *piano) Hover(image.Point, *ui.Theme) {}

// Activate plays for as long as fire is held.
func (p *piano) Activate() {
	p.strike(p.semitone, func() bool { return p.tracker.in.Stick(1)&input.StickFire != 0 })
}

// Click plays for as long as the button is held.
func (p *piano) Click(at image.Point, _ *ui.Theme) {
	if semitone := semitoneAt(at); semitone >= 0 {
		p.strike(semitone, func() bool { return p.tracker.in.Buttons()&input.ButtonLeft != 0 })
		p.pointed = true
	}
}

// TakeKey moves a joystick along the keys.
func (p *piano) TakeKey(key input.Key, _ rune) bool {
	switch key {
	case input.KeyLeft:
		p.semitone = max(p.semitone-1, 0)
	case input.KeyRight:
		p.semitone = min(p.semitone+1, len(pianoKeys)-1)
	default:
		return false
	}
	return true
}

func (p *piano) update(in *input.Driver) {
	if p.held != nil && !p.held() {
		p.letGo()
	}
	if p.pointed && semitoneAt(in.Pointer()) != p.semitone {
		p.Click(in.Pointer(), nil)
	}
	for key := range in.Presses {
		held := func() bool { return in.Down(key) }
		if i := slices.Index(pianoKeys[:], key); i >= 0 {
			p.strike(i, held)
		} else if i := slices.Index(overlapKeys[:], key); i >= 0 {
			p.strike(12+i, held)
		}
	}
}

func (p *piano) strike(semitone int, held func() bool) {
	t := p.tracker
	if key := 12*t.octave + semitone; key <= highestKey {
		p.semitone, p.held, p.pointed = semitone, held, false
		t.deck.strike(t.pages.score, t.instrumentName(), key, t.channel)
	}
}

func (p *piano) letGo() {
	p.tracker.deck.audition.release()
	p.held, p.pointed = nil, false
}

// Draw draws the white keys, and then the black ones over them.
func (p *piano) Draw(b gfx.Bitmap, _ *ui.Theme, focused bool) {
	for _, blackOnes := range [...]bool{false, true} {
		for semitone := range pianoKeys {
			if box, black := pianoKeyBox(semitone); black == blackOnes {
				p.drawKey(b, semitone, box, black, focused)
			}
		}
	}
}

func (p *piano) drawKey(b gfx.Bitmap, semitone int, box image.Rectangle, black, focused bool) {
	t, key := p.tracker, 12*p.tracker.octave+semitone
	face, lip, ink := white, dim, slate
	if black {
		face, lip, ink = glass, slate, dim
	}
	switch a := &t.deck.audition; {
	case key > highestKey:
		face = slate
	case a.sounding() && a.key == key:
		face, lip, ink = channelA+2*gfx.Ink(a.channel), channelA+2*gfx.Ink(a.channel)+1, glass
	case focused && t.in.StickUsedLast() && semitone == p.semitone:
		face, ink = gold, glass
	}
	b.Fill(box, face)
	b.Fill(image.Rect(box.Min.X, box.Max.Y-2, box.Max.X, box.Max.Y), lip)
	label := ""
	if t.in.Hands() == input.Keyboard {
		label = keyCap(t.in, pianoKeys[semitone])
	} else if semitone%12 == 0 {
		label = noteWord(key)
	}
	b.TextCentred(gfx.SlimFont(), image.Rect(box.Min.X, box.Max.Y-12, box.Max.X+1, box.Max.Y-1), ink, label)
}

// noteWord returns a key's name as a score has it.
func noteWord(key int) string { return strings.ToLower(strings.Replace(noteNames[key], "-", "", 1)) }
