package music

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// Envelope shapes that repeat, and so can be heard as a waveform.
const (
	shapeSaw      = 8
	shapeTriangle = 10
)

// allOff is the mixer with every source off. Its top bits keep the ports as
// outputs, as an ST needs.
const allOff = 0xFF

const maxTonePeriod = 0xFFF

func silentFrame() tune.Frame {
	return tune.Frame{cartridge.YMMixer: allOff, cartridge.YMEnvelopeShape: tune.KeepShape}
}

// octave holds the tone periods from C0 to C1 at an ST's clock, times 256.
var octave = [13]int{
	1962193, 1852063, 1748115, 1650001, 1557393, 1469984, 1387480, 1309607, 1236104, 1166727, 1101243, 1039435, 981096,
}

// period returns the tone period of a pitch in cents above C0, divided by 1<<shift.
func period(cents, shift int) int {
	cents = max(0, min(cents, 12000))
	semitone, fraction := cents/100%12, cents%100
	p := octave[semitone] + (octave[semitone+1]-octave[semitone])*fraction/100
	shift += 8 + cents/1200
	return max((p+1<<shift/2)>>shift, 1)
}

// A voice is the note that one channel is playing.
type voice struct {
	step          // This step struck the note.
	cents    int  // This is the note's pitch, transposed.
	age      int  // The note has sounded for so many ticks.
	released int  // A rest came at this age. It is -1 until then.
	fresh    bool // The note was struck since the last frame was made.
}

// pitch returns a note's cents above C0 in a transposed pattern.
func (s step) pitch(transpose int) int {
	if len(s.instrument.noise.values) > 0 {
		transpose = 0 // drums stay as they are
	}
	return 100 * (int(s.note) + transpose)
}

// envelopeShift tells how much shorter a buzzer's period is than its note's, as a power of two.
func (inst *instrument) envelopeShift() int {
	if inst.buzz == shapeTriangle {
		return 5 // It takes a ramp up and a ramp down.
	}
	return 4 // A ramp takes 16 times as long as a tone's cycle.
}

func (v *voice) playStep(s step, transpose int) {
	switch {
	case s.action == strike:
		*v = voice{step: s, cents: s.pitch(transpose), released: -1, fresh: true}
	case s.action == rest && v.released < 0:
		v.released = v.age
	}
}

func (v *voice) level() int {
	inst := v.instrument
	if inst == nil || v.released >= 0 && inst.release == 0 {
		return 0
	}
	level := inst.volume.at(v.age, 15) - (15 - int(v.volume))
	if v.released >= 0 {
		level -= 1 + (v.age-v.released)/inst.release
	}
	return max(level, 0)
}

// vibrato follows a triangle that starts upward from the note.
func (v *voice) vibrato() int {
	inst := v.instrument
	if inst.vibratoPeriod == 0 || v.age < inst.vibratoDelay {
		return 0
	}
	p := inst.vibratoPeriod
	phase := (4*(v.age-inst.vibratoDelay) + 3*p) % (4 * p)
	return inst.vibratoDepth * (max(phase-2*p, 2*p-phase) - p) / p
}

// sound sets a channel's part of a frame, and returns the envelope shape that it
// needs, or 0.
func (v *voice) sound(f *tune.Frame, channel int) (shape uint8) {
	level := v.level()
	f[cartridge.YMVolume+channel] = uint8(level)
	if level == 0 {
		return 0
	}
	inst := v.instrument
	cents := v.cents + 100*inst.arpeggio.at(v.age, 0) + inst.pitch.at(v.age, 0) + v.vibrato()
	tone, toneOn := period(cents, 0), 1

	if inst.buzz != 0 {
		shift := inst.envelopeShift()
		envelope := period(cents, shift)
		f[cartridge.YMEnvelopeFine], f[cartridge.YMEnvelopeCoarse] = uint8(envelope), uint8(envelope>>8)
		f[cartridge.YMVolume+channel] = cartridge.YMUseEnvelope
		tone, toneOn = envelope<<shift, 0 // if it is on, the tone must not beat with the envelope
	}
	if inst.tone.at(v.age, toneOn) != 0 {
		tone = min(tone, maxTonePeriod)
		f[cartridge.YMToneFine+2*channel], f[cartridge.YMToneCoarse+2*channel] = uint8(tone), uint8(tone>>8)
		f[cartridge.YMMixer] &^= 1 << channel
	}
	if noise := inst.noise.at(v.age, noNoise); noise != noNoise {
		f[cartridge.YMNoise] = uint8(noise)
		f[cartridge.YMMixer] &^= 8 << channel
	}
	return inst.buzz
}
