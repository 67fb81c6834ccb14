package expect

import (
	"fmt"
	"math"
	"strings"

	"github.com/vconsole/vconsole/ym2149"
)

// A voice is what one channel plays.
type voice struct {
	tone     int // This is the period, or 0 if the tone is off.
	noise    int // This is the period, or 0 if the noise is off.
	volume   int
	envelope int // This is the period, or 0 if the volume is fixed.
	shape    uint8
}

func voiceOf(regs *ym2149.Registers, channel int) (v voice) {
	const useEnvelope, toneOff, noiseOff = 0x10, 1, 8
	if volume := regs[ym2149.RegVolumeA+ym2149.Reg(channel)]; volume&useEnvelope != 0 {
		v.envelope, v.shape = max(regs.EnvelopePeriod(), 1), regs[ym2149.RegEnvelopeShape]
	} else if volume == 0 {
		return voice{}
	} else {
		v.volume = int(volume)
	}
	mixer := regs[ym2149.RegMixer] >> channel
	if mixer&toneOff == 0 {
		v.tone = max(regs.TonePeriod(channel), 1)
	}
	if mixer&noiseOff == 0 {
		v.noise = max(int(regs[ym2149.RegNoise]), 1)
	}
	return v
}

var noteNames = [...]string{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"}

func pitch(tonePeriod int) float64 { return ym2149.STClock / 16 / float64(tonePeriod) }

// noteOf names the nearest note to a tone's period. The lowest that the chip has is B0.
func noteOf(period int) string {
	const a4 = 4*12 + 9
	semitones := a4 + int(math.Round(12*math.Log2(pitch(period)/440)))
	return fmt.Sprint(noteNames[semitones%12], semitones/12)
}

// describe names what a voice plays, with the details that tell it from another of the same name.
func (v voice) describe(other voice) string {
	text := v.name()
	if text != other.name() {
		return text
	}
	if v.tone != other.tone {
		text += fmt.Sprintf(" at %.1f Hz", pitch(v.tone))
	}
	if v.noise != other.noise {
		text += fmt.Sprint(" of period ", v.noise)
	}
	if v.volume != other.volume {
		text += fmt.Sprint(" at volume ", v.volume)
	}
	if v.envelope != other.envelope || v.shape != other.shape {
		text += fmt.Sprintf(" of shape %d and period %d", v.shape, v.envelope)
	}
	return text
}

func (v voice) name() string {
	var parts []string
	if v.tone != 0 {
		parts = append(parts, noteOf(v.tone))
	}
	if v.noise != 0 {
		parts = append(parts, "noise")
	}
	if v.envelope != 0 {
		parts = append(parts, "the envelope")
	}
	if parts == nil {
		return "nothing"
	}
	return strings.Join(parts, " with ")
}

// inNotes says how two states of the chip differ to the ear, or returns "" if they do not.
func inNotes(want, got *ym2149.Registers) string {
	var differences []string
	for channel := range 3 {
		expected, played := voiceOf(want, channel), voiceOf(got, channel)
		if expected != played && (expected.name() != "nothing" || played.name() != "nothing") {
			differences = append(differences,
				fmt.Sprintf("channel %c plays %s where %s is expected", 'A'+channel, played.describe(expected), expected.describe(played)))
		}
	}
	return strings.Join(differences, ", and ")
}
