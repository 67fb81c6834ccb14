package demo

// The SID voice. The sound chip makes only square waves, high for half of each
// cycle. Let a timer switch a channel's volume off and on at twice the note's pitch,
// and a second square wave gates the first: sound comes out while both are high.
// Tune the two slightly apart and they drift past each other, so the pulse narrows
// and widens, as on the Commodore 64's SID chip.
//
// The music player does this for any instrument in demo.score that says "sid". The demo
// has only to lend it timers, and to let their interrupts in between its own writes.

import (
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/ym2149"
)

// scope is the part that shows the SID voice: the tone, the gate and what is left.
// Its pitches and their drift are the real ones; the chip cannot tell us its phase.
type scope struct {
	*demo
	lag         int // The gate is so many steps of a turn behind the tone.
	volumes     [3]int
	meterPixels [3]int
}

const (
	scopeLeft, scopeRight = 56, 264
	scopeTop, traceHeight = 42, 46

	toneHz = cartridge.ClockHz / 64 // A tone's pitch is this over its period.
	// The tone gains a cycle on the gate in so many, since the score has them 6 cents apart.
	driftCycles = 289
)

func (s *scope) draw() {
	const framesASecond = 50
	regs := s.sound.Registers()
	s.followVolumes(regs)
	period := int(regs[cartridge.YMToneCoarse])<<8 | int(regs[cartridge.YMToneFine])
	wavelength, swing := max(period/6, 8), s.volumes[0]
	if swing > 0 {
		s.lag += toneHz * turn / period / driftCycles / framesASecond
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

// followVolumes keeps a channel's last volume while its tone is on, since 0 is then only a shut gate.
func (s *scope) followVolumes(regs ym2149.Registers) {
	for ch := range s.volumes {
		volume := min(int(regs[cartridge.YMVolume+ch]), 15)
		if toneOff := regs[cartridge.YMMixer]&(1<<ch) != 0; volume > 0 || toneOff {
			s.volumes[ch] = volume
		}
	}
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
	s.drawWell(image.Rect(left-2, scopeTop, left+3*pitch-1, bottom+11))
	s.rasters.gradient(inkLogo, scopeTop, bottom, 0x711, 0x750, 0x770, 0x270, 0x053)
	for ch := range s.meterPixels {
		level := s.volumes[ch] * tall / 15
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
