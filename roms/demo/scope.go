package demo

import (
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

// scope is the part that shows the SID voice: the tone, the gate and what is left.
// Its pitches and their drift are the real ones; the chip cannot tell us its phase.
type scope struct {
	*demo
	lag         int // The gate is so many steps of a turn behind the tone.
	meterPixels [3]int
}

const (
	scopeLeft, scopeRight = 56, 264
	scopeTop, traceHeight = 42, 46
)

func (s *scope) draw() {
	const framesASecond = 50
	voice := s.sid
	wavelength, swing := max(voice.period/6, 8), int(voice.volume)
	if voice.volume > 0 {
		s.lag += (toneHz*turn/voice.period - cartridge.TimerHz/2*turn/voice.ticks) / framesASecond
	}
	tone := func(x int) bool { return x*turn/wavelength&(turn/2) == 0 }
	gate := func(x int) bool { return (x*turn/wavelength-s.lag)&(turn/2) == 0 }

	s.rasters.gradient(inkBack, firstRow, endRow, black, 0x001, 0x103, 0x103, 0x001, black)
	s.drawTrace(0, "TONE", 0x277, swing, tone)
	s.drawTrace(1, "TIMER", 0x760, swing, gate)
	s.drawTrace(2, "BOTH", 0x373, swing, func(x int) bool { return tone(x) && gate(x) })
	s.drawMeters()
	s.drawCaptions(s.screen, image.Point{}, "THE SID VOICE", "A timer chops the lead's volume, and its pulse drifts.")
}

func (s *scope) drawTrace(n int, name string, c gfx.Colour, swing int, high func(x int) bool) {
	top := scopeTop + n*(traceHeight+1)
	box := image.Rect(scopeLeft, top, scopeRight, top+traceHeight-4)
	middle := top + box.Dy()/2
	s.drawWell(box)
	s.rasters.gradient(inkA, box.Min.Y, box.Max.Y, white, c, c, c)
	s.rasters.gradient(inkB, box.Min.Y, box.Max.Y, black.Mix(c, 4, 7), black.Mix(c, 1, 7))
	s.rasters.gradient(inkText, box.Min.Y, box.Max.Y, white, white, c, c)
	label(s.screen, s.bold, scopeLeft/2-1, middle-5, name)

	last := middle + swing
	for x := box.Min.X; x < box.Max.X; x++ {
		y := middle + swing
		if high(x - box.Min.X) {
			y = middle - swing
			s.screen.Fill(image.Rect(x, y, x+1, middle+swing), inkB)
		} else if x%8 == 4 {
			for dot := top + 5; dot < box.Max.Y; dot += 8 {
				s.screen.Set(x, dot, inkB)
			}
		}
		s.screen.Fill(image.Rect(x, min(y, last)-1, x+1, max(y, last)+1), inkA)
		last = y
	}
}

func (s *scope) drawMeters() {
	const left, bottom, pitch, segment = 275, 167, 13, 4
	const tall = bottom - scopeTop
	regs := s.sound.Registers()
	s.drawWell(image.Rect(left-2, scopeTop, left+3*pitch-1, bottom+11))
	s.rasters.gradient(inkLogo, scopeTop, bottom, 0x711, 0x750, 0x770, 0x270, 0x053)
	for ch := range s.meterPixels {
		level := min(int(regs[cartridge.YMVolume+ch]), 15) * tall / 15
		s.meterPixels[ch] = max(level, s.meterPixels[ch]-6)
		x := left + ch*pitch
		for y := segment; y < tall; y += segment {
			ink := inkLogoSide
			if y <= s.meterPixels[ch] {
				ink = inkLogo
			}
			s.screen.Fill(image.Rect(x, bottom-y, x+pitch-3, bottom-y+segment-1), ink)
		}
		s.screen.Text(s.bold, x+1, bottom+1, inkLogoLight, "ABC"[ch:ch+1])
	}
}

// drawWell draws a dark pane in a frame that is lit from the top left.
func (s *scope) drawWell(box image.Rectangle) {
	s.screen.Fill(box.Inset(-2), inkLogoLight)
	s.screen.Fill(image.Rectangle{box.Min.Sub(image.Pt(1, 1)), box.Max.Add(image.Pt(2, 2))}, inkLogoShade)
	s.screen.Fill(box, inkOutline)
}

func (*scope) race(int) {}
