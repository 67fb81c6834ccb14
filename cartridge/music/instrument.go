package music

import (
	"slices"
	"strconv"
	"strings"
)

// A wave is how an instrument makes its sound.
type wave uint8

const (
	squareWave wave = iota
	buzzWave        // The envelope repeats at the note's pitch.
	sidWave         // A timer switches the volume on and off.
	syncWave        // A timer restarts the envelope.
	sampleWave      // A timer writes a sample to the volume.
)

// Envelope shapes that repeat, and so can be heard as a waveform.
const (
	shapeSaw      = 8
	shapeTriangle = 10
)

const (
	noNoise = -1

	// sidDetune keeps a SID voice moving where its instrument gives no detune.
	sidDetune = 8
)

type instrument struct {
	name string

	volume, arpeggio, pitch, noise, tone sequence

	vibratoDelay, vibratoDepth, vibratoPeriod int

	release             int // After a rest, the volume falls a step in so many ticks.
	glide               int // A note takes so many ticks to come from the one before.
	chordTicks          int // Each note of a chord lasts so many, or one if it is 0.
	echoDelay, echoDrop int

	wave                    wave
	shape                   uint8
	interval, detune, width sequence
	sample                  *sample
	sampleKey               int // The sample is of this note. It is 0 for a drum.
}

func (inst *instrument) usesEnvelope() bool { return inst.wave == buzzWave || inst.wave == syncWave }

// isDrum reports whether the instrument stays as it is in a transposed pattern.
func (inst *instrument) isDrum() bool {
	return inst.noise.given() || inst.wave == sampleWave && inst.sampleKey == 0
}

// toneAt reports whether the channel's square wave is on at a tick.
func (inst *instrument) toneAt(tick int) bool {
	if inst.tone.given() {
		return inst.tone.at(tick, 0) != 0
	}
	switch tuned := inst.interval.given() || inst.detune.given(); inst.wave {
	case buzzWave:
		return tuned
	case sidWave:
		return tuned || !inst.width.given()
	}
	return inst.wave == squareWave
}

// apartAt returns the cents from the note to the second of a voice's two waves.
func (inst *instrument) apartAt(tick int) int {
	detune := 0
	if inst.wave == sidWave {
		detune = sidDetune
	}
	return 100*inst.interval.at(tick, 0) + inst.detune.at(tick, detune)
}

// envelopeShift tells how much shorter an envelope's period is than its note's, as a power of two.
func (inst *instrument) envelopeShift() int {
	if inst.shape == shapeTriangle {
		return 5 // It takes a ramp up and a ramp down.
	}
	return 4 // A ramp takes 16 times as long as a tone's cycle.
}

type instrumentBlock struct {
	*parser
	instrument *instrument
	volumes    []word
	waveWord   word
}

func (b *instrumentBlock) line(keyword word, args []word) {
	b.once(keyword)
	switch inst := b.instrument; keyword.lower() {
	case "volume":
		inst.volume, b.volumes = b.sequence(keyword, args, 0, fullVolume, nil), args
	case "arpeggio":
		inst.arpeggio = b.sequence(keyword, args, -96, 96, nil)
	case "pitch":
		inst.pitch = b.sequence(keyword, args, -9600, 9600, nil)
	case "noise":
		inst.noise = b.sequence(keyword, args, 0, 31, map[string]int16{"off": noNoise})
	case "tone":
		inst.tone = b.sequence(keyword, args, 0, 1, map[string]int16{"off": 0, "on": 1})
	case "interval":
		inst.interval = b.sequence(keyword, args, -48, 48, nil)
	case "detune":
		inst.detune = b.sequence(keyword, args, -4800, 4800, nil)
	case "width":
		inst.width = b.sequence(keyword, args, 1, 99, nil)
	case "release":
		inst.release = b.oneNumber(keyword, args, 0, 255)
	case "glide":
		inst.glide = b.oneNumber(keyword, args, 0, 1000)
	case "chord":
		inst.chordTicks = b.oneNumber(keyword, args, 1, 255)
	case "vibrato":
		if len(args) != 3 {
			b.fail(keyword, "vibrato takes a delay in ticks, a depth in cents and a period in ticks")
			return
		}
		inst.vibratoDelay = b.number(args[0], args[0].text, 0, 1000)
		inst.vibratoDepth = b.number(args[1], args[1].text, 0, 2400)
		inst.vibratoPeriod = b.number(args[2], args[2].text, 2, 1000)
	case "echo":
		if len(args) != 2 {
			b.fail(keyword, "echo takes a delay in ticks, and how many levels softer it is")
			return
		}
		inst.echoDelay = b.number(args[0], args[0].text, 1, maxEcho)
		inst.echoDrop = b.number(args[1], args[1].text, 1, fullVolume-1)
	case "buzz":
		b.setWave(keyword, buzzWave)
		inst.shape = b.shape(keyword, args)
	case "sync":
		b.setWave(keyword, syncWave)
		inst.shape = shapeSaw
		if len(args) > 0 {
			inst.shape = b.shape(keyword, args)
		}
	case "sid":
		b.setWave(keyword, sidWave)
		if len(args) > 0 {
			b.fail(args[0], "sid stands alone; put detune, interval or width on a line of its own")
		}
	case "sample":
		b.setWave(keyword, sampleWave)
		inst.sample, inst.sampleKey = b.readSample(keyword, args)
	default:
		b.unknown(keyword, "volume, arpeggio, pitch, noise, tone, vibrato, release, glide, chord, echo, buzz, sid, sync, sample, interval, detune or width")
	}
}

func (b *instrumentBlock) setWave(keyword word, w wave) {
	if was := b.instrument.wave; was != squareWave && was != w {
		b.fail(keyword, "a channel cannot play both %s and %s; keep one", b.waveWord.lower(), keyword.lower())
	}
	b.instrument.wave, b.waveWord = w, keyword
}

func (b *instrumentBlock) shape(keyword word, args []word) uint8 {
	switch strings.ToLower(b.freeText(args)) {
	case "saw":
		return shapeSaw
	case "triangle":
		return shapeTriangle
	}
	b.fail(keyword, "%s takes saw or triangle", keyword.lower())
	return shapeSaw
}

// end warns of the lines that do not go with the instrument's wave.
func (b *instrumentBlock) end() {
	inst := b.instrument
	if inst.wave != sidWave {
		b.warnOfLines("only a sid voice has a pulse width; add a sid line", "width")
	}
	switch {
	case inst.usesEnvelope():
		b.warnOfBuzzerVolumes()
	case inst.wave == sampleWave:
		b.warnOfLines("a sample has its channel to itself, so this does nothing", "tone", "noise", "interval", "detune")
	case inst.wave == squareWave:
		b.warnOfLines("this tunes the second wave of a buzz, sid or sync voice; for a plain one use arpeggio or pitch", "interval", "detune")
	case inst.detune.always(0) && (!inst.interval.given() || inst.interval.always(0)):
		b.warnOfLines("with no detune, the timer and the tone keep whatever phase they start with, and may cancel; for a steady pulse use width", "detune")
	}
	if inst.wave != syncWave && inst.tone.always(0) {
		b.warnOfLines("this tunes the tone, which is off", "interval", "detune")
	}
}

func (b *instrumentBlock) warnOfBuzzerVolumes() {
	soft := slices.IndexFunc(b.volumes, func(w word) bool {
		text, _, _ := strings.Cut(w.text, "*")
		level, err := strconv.Atoi(text)
		return err == nil && level != 0 && level != fullVolume || strings.Contains(text, "..")
	})
	if soft >= 0 {
		b.warn(b.volumes[soft], noBuzzerVolume)
	}
	if b.instrument.release > 0 {
		b.warnOfLines("the chip cannot fade a buzzer, so it goes on at full volume until the release ends", "release")
	}
	b.warnOfLines("the chip cannot set a buzzer's volume, so each echo is as loud as the note", "echo")
}

func (b *instrumentBlock) warnOfLines(why string, keywords ...string) {
	for _, keyword := range keywords {
		if w, given := b.settings[keyword]; given {
			b.warn(w, "%s", why)
		}
	}
}
