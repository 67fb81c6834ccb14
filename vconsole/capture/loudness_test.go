package capture

import (
	"math"
	"slices"
	"testing"
)

// A stretch is a sine in both speakers. The first fades in and the last fades out.
type stretch struct{ dBFS, seconds float64 }

func measured(rate int, hz, phase float64, stretches ...stretch) Level {
	m := newMeter(rate, 2)
	var samples []float32
	var total float64
	for _, s := range stretches {
		total += s.seconds
	}
	for _, s := range stretches {
		height := math.Pow(10, s.dBFS/20)
		for range int(s.seconds * float64(rate)) {
			time := float64(len(samples)/2) / float64(rate)
			v := float32(min(time/0.005, (total-time)/0.005, 1) * height * math.Sin(2*math.Pi*hz*time+phase))
			samples = append(samples, v, v)
		}
	}
	for some := range slices.Chunk(samples, 2*1234) {
		m.Write(some)
	}
	m.Close()
	return m.level()
}

// The signals and their answers are those of EBU Tech 3341. The long ones are at a low rate, to be quick.
func TestLoudness(t *testing.T) {
	for name, tt := range map[string]struct {
		rate      int
		stretches []stretch
		want      float64
	}{
		"case 1":             {48000, []stretch{{-23, 2}}, -23},
		"case 2":             {44100, []stretch{{-33, 2}}, -33},
		"case 3":             {16000, []stretch{{-36, 10}, {-23, 60}, {-36, 10}}, -23},
		"case 4":             {16000, []stretch{{-72, 10}, {-36, 10}, {-23, 60}, {-36, 10}, {-72, 10}}, -23},
		"case 5":             {16000, []stretch{{-26, 20}, {-20, 20.1}, {-26, 20}}, -23},
		"less than a block":  {48000, []stretch{{-23, 0.39}}, -23},
		"below the low gate": {48000, []stretch{{-72, 1}}, math.Inf(-1)},
	} {
		if got := measured(tt.rate, 1000, 0, tt.stretches...).Loudness; got != tt.want && !(math.Abs(got-tt.want) <= 0.1) {
			t.Errorf("%s: %.2f LUFS, want %.1f", name, got, tt.want)
		}
	}
}

// These are its cases 15 to 18, in most of which no sample falls on a crest.
func TestTruePeak(t *testing.T) {
	for _, tt := range []struct{ hz, degrees float64 }{{12000, 0}, {12000, 45}, {8000, 60}, {6000, 67.5}} {
		if got := measured(48000, tt.hz, tt.degrees*math.Pi/180, stretch{-6, 0.1}).Peak; !(got >= -6.4 && got <= -5.8) {
			t.Errorf("%+v: %.2f dBTP, want -6", tt, got)
		}
	}
}
