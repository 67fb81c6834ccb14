package music

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// allOff is the mixer with every source off. Its top bits keep the ports as
// outputs, as an ST needs.
const allOff = 0xFF

func silentFrame() tune.Frame {
	return tune.Frame{cartridge.YMMixer: allOff, cartridge.YMEnvelopeShape: tune.KeepShape}
}

// An ensemble is the voices that have the channels.
type ensemble struct {
	voices [3]*voice
	order  [3]int // Of two channels that want the noise, the envelope or a timer, the later wins.
}

// shareTimers says which channels get a timer. It asks grant about each that needs one, in order of rank.
func (e ensemble) shareTimers(grant func(channel int) bool) (timed [3]bool) {
	envelopeTaken := false
	for _, ch := range slices.Backward(e.order[:]) {
		s := e.voices[ch].sound
		switch {
		case s.level == 0:
		case s.instrument.wave == sidWave, s.instrument.wave == sampleWave:
			timed[ch] = grant(ch)
		case s.faded || envelopeTaken:
		case s.instrument.wave == syncWave:
			timed[ch] = grant(ch)
			envelopeTaken = timed[ch]
		case s.instrument.wave == buzzWave:
			envelopeTaken = true
		}
	}
	return timed
}

// A job is what a timer does for a channel until the next frame. The zero value is none.
type job struct {
	wave  wave
	voice *voice
	fresh bool
	level int

	cycle cycle
	width int // A SID voice is on for so many hundredths of its cycle.
	shape uint8

	sample           *sample
	position, stride samplePosition
}

// A mixer turns voices into frames.
type mixer struct {
	frame tune.Frame
	shape uint8 // The envelope was last set to this shape.
}

// mix makes the next frame, and the jobs of the channels that have a timer.
// Registers that nobody needs keep their values.
func (m *mixer) mix(e ensemble, timed [3]bool) (_ tune.Frame, jobs [3]job) {
	f := &m.frame
	f[cartridge.YMMixer], f[cartridge.YMEnvelopeShape] = allOff, tune.KeepShape
	var shape uint8
	var restart bool
	for _, ch := range e.order {
		v, c := e.voices[ch], channel{f, ch}
		c.setVolume(v.sound.level)
		switch {
		case v.sound.level == 0:
		case timed[ch]:
			jobs[ch] = c.playTimed(v)
		default:
			c.play(v.sound)
		}
		if f[cartridge.YMVolume+ch] == cartridge.YMUseEnvelope {
			shape = v.sound.instrument.shape
			restart = v.fresh || shape != m.shape
		}
		v.fresh = false
	}
	if restart {
		f[cartridge.YMEnvelopeShape], m.shape = shape, shape
	}
	return *f, jobs
}

// A channel sets its own part of a frame.
type channel struct {
	frame *tune.Frame
	index int
}

// play makes a sound without a timer. One that needs a timer gets a plain stand-in.
func (c channel) play(s sound) {
	inst := s.instrument
	switch {
	case inst.wave == sampleWave:
		c.imitateSample(s)
		return
	case inst.wave == buzzWave && !s.faded:
		envelope := c.setEnvelope(inst, s.cents)
		if inst.toneAt(s.age) {
			// The tone is tuned from the envelope, so that the two beat only as the instrument says.
			c.setTone(int(raised(int64(envelope<<inst.envelopeShift()), inst.apartAt(s.age))))
		}
	case inst.wave != squareWave || inst.toneAt(s.age):
		c.setTone(period(s.cents, 0))
	}
	c.setNoise(inst.noise.at(s.age, noNoise))
}

func (c channel) playTimed(v *voice) job {
	s, inst := v.sound, v.sound.instrument
	j := job{wave: inst.wave, voice: v, fresh: v.fresh, level: s.level}
	switch apart := inst.apartAt(s.age); inst.wave {
	case sampleWave:
		j.sample, j.position, j.stride = inst.sample, v.entry, inst.stride(s.cents)
		return j
	case syncWave:
		j.cycle, j.shape = cycleOf(s.cents).within(lowestSync), inst.shape
		c.setEnvelope(inst, s.cents+apart)
		if inst.toneAt(s.age) {
			c.setTone(period(s.cents, 0))
		}
	case sidWave:
		j.cycle, j.width = cycleOf(s.cents), inst.width.at(s.age, 50)
		if inst.toneAt(s.age) {
			// The timer has the finer steps, so it follows the tone, and the beat is as written.
			tone := period(s.cents+apart, 0)
			c.setTone(tone)
			j.cycle = cycleOfTone(tone).raised(-apart)
		}
		j.cycle = j.cycle.within(lowestSID)
	}
	c.setNoise(inst.noise.at(s.age, noNoise))
	return j
}

// imitateSample follows a sample's loudness with a tone, or with noise where it is bright.
func (c channel) imitateSample(s sound) {
	const brightHz = 700
	inst := s.instrument
	outline := inst.sample.outlineAt(s.position)
	c.setVolume(max(outline.level-(fullVolume-s.level), 0))
	switch hz := max(outline.hz*int(inst.stride(s.cents))/int(oneSample), 1); {
	case inst.sampleKey != 0:
		c.setTone(period(s.cents, 0))
	case hz < brightHz:
		c.setTone(chipHz / 16 / hz)
	default:
		c.setNoise(max(min(chipHz/64/hz-8, 31), 1))
	}
}

func (c channel) setVolume(volume int) { c.frame[cartridge.YMVolume+c.index] = uint8(volume) }

func (c channel) setTone(period int) {
	period = max(1, min(period, maxTonePeriod))
	c.frame[cartridge.YMToneFine+2*c.index], c.frame[cartridge.YMToneCoarse+2*c.index] = uint8(period), uint8(period>>8)
	c.frame[cartridge.YMMixer] &^= 1 << c.index
}

func (c channel) setNoise(period int) {
	if period != noNoise {
		c.frame[cartridge.YMNoise] = uint8(period)
		c.frame[cartridge.YMMixer] &^= 8 << c.index
	}
}

// setEnvelope gives the channel the envelope at a pitch, and returns its period.
func (c channel) setEnvelope(inst *instrument, cents int) int {
	envelope := period(cents, inst.envelopeShift())
	c.frame[cartridge.YMEnvelopeFine], c.frame[cartridge.YMEnvelopeCoarse] = uint8(envelope), uint8(envelope>>8)
	c.setVolume(cartridge.YMUseEnvelope)
	return envelope
}
