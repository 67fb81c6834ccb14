package capture

import (
	"math"
	"slices"

	"github.com/vconsole/vconsole/internal/portable"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A mixer adds up voices for one speaker or for two.
type mixer struct {
	voices   []voice
	speakers int
}

// A voice is a chip, or one channel of it.
type voice struct {
	chip    *ym2149.Chip
	address ym2149.Reg // It is 0 or tune.SecondChip.
	weights [2]float32
}

// A part says which channels of which chip a voice has, and its share of each speaker.
type part struct {
	chip    int
	mute    [3]bool
	weights [2]float64
}

// fullChip is the height of three channels that are tied together, where one alone has 1.
// The chip's output leaves just so much room.
const fullChip = 1.889

// placeWeights give a channel the same power wherever it is.
var placeWeights = [...][2]float64{
	tune.Centre:  {1 / math.Sqrt2, 1 / math.Sqrt2},
	tune.Left:    {1, 0},
	tune.Right:   {0, 1},
	tune.Nowhere: {},
}

func chipCount(info tune.Info) int {
	if info.TwoChips {
		return 2
	}
	return 1
}

func solo(ch int) [3]bool { return [3]bool{ch != 0, ch != 1, ch != 2} }

// wholeMixer ties a chip's channels together for mono, as an ST does. A machine with stereo has a wire for each.
func (r Rendering) wholeMixer(info tune.Info) (*mixer, error) {
	var parts []part
	if !info.Stereo.IsStereo() {
		for chip := range chipCount(info) {
			parts = append(parts, part{chip: chip, weights: [2]float64{1}})
		}
		return r.newMixer(info, parts, 1, 1/float64(len(parts)))
	}
	var left, right float64
	for chip := range chipCount(info) {
		for ch, place := range info.Stereo[chip] {
			weights := placeWeights[min(place, tune.Nowhere)]
			parts = append(parts, part{chip, solo(ch), weights})
			left, right = left+weights[0], right+weights[1]
		}
	}
	return r.newMixer(info, parts, 2, fullChip/max(left, right, fullChip))
}

// stemMixer has one channel of each chip.
func (r Rendering) stemMixer(info tune.Info, ch int) (*mixer, error) {
	var parts []part
	for chip := range chipCount(info) {
		parts = append(parts, part{chip, solo(ch), [2]float64{1}})
	}
	return r.newMixer(info, parts, 1, 1/float64(len(parts)))
}

// newMixer takes a scale at which the parts together cannot clip.
func (r Rendering) newMixer(info tune.Info, parts []part, speakers int, scale float64) (*mixer, error) {
	m := &mixer{speakers: speakers}
	scale *= portable.Pow10(r.Gain / 20)
	for _, p := range parts {
		chip, err := ym2149.New(ym2149.Config{Clock: info.Clock, SampleRate: r.SampleRate, Model: info.Model, LowPass: r.LowPass, Mute: p.mute})
		if err != nil {
			return nil, err
		}
		weights := [2]float32{float32(p.weights[0] * scale), float32(p.weights[1] * scale)}
		m.voices = append(m.voices, voice{chip, ym2149.Reg(p.chip) * tune.SecondChip, weights})
	}
	return m, nil
}

// play appends the sound of some writes, up to a time, to an empty buffer.
func (m *mixer) play(out []float32, writes []ym2149.Write, until int64) []float32 {
	for i, v := range m.voices {
		for _, w := range writes {
			w.Reg ^= v.address // The other chip's registers become ones that this chip ignores.
			v.chip.Write(w)
		}
		samples := v.chip.Render(until)
		if len(m.voices) == 1 && v.weights[0] == 1 {
			return append(out, samples...)
		}
		if i == 0 {
			out = slices.Grow(out, m.speakers*len(samples))[:m.speakers*len(samples)]
			clear(out)
		}
		for speaker, weight := range v.weights[:m.speakers] {
			for time, sample := range samples {
				out[time*m.speakers+speaker] += float32(sample * weight)
			}
		}
	}
	return out
}
