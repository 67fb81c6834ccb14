package tune_test

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A take is a stream that is being made up. Its clock is the timer's, so that both count alike.
type take struct {
	writes []ym2149.Write
	rng    *rand.Rand
}

func newTake() *take { return &take{rng: rand.New(rand.NewPCG(3, 4))} }

func (k *take) set(time int64, reg ym2149.Reg, value uint8) {
	k.writes = append(k.writes, ym2149.Write{Time: time, Reg: reg, Value: value})
}

// timer goes round some values for some frames. Each of its interrupts is a little late.
func (k *take) timer(from, to, period int64, reg ym2149.Reg, values ...uint8) {
	for i, time := 0, from*frameTime+300; time < to*frameTime-100; i, time = i+1, time+period {
		k.set(time+k.rng.Int64N(12), reg, values[i%len(values)])
	}
}

func (k *take) toYM(t *testing.T, frames int64) (*tune.Tune, int) {
	slices.SortStableFunc(k.writes, func(a, b ym2149.Write) int { return cmp.Compare(a.Time, b.Time) })
	var file bytes.Buffer
	lossy, err := tune.WriteYM(&file, tune.Info{Clock: 2457600, FrameRate: 50, Length: frames * frameTime, Loop: tune.NoLoop}, streamOf(k.writes))
	check.Must(t, err)
	return decode(t, file.Bytes()), lossy
}

// effectsOf reads a frame's slots by the format's description, as kind, channel, value and period.
func effectsOf(f tune.Frame) (text string) {
	for _, s := range [][3]int{{1, 6, 14}, {3, 8, 15}} {
		if ch := f[s[0]] >> 4 & 3; ch != 0 {
			period := []int{0, 4, 10, 16, 50, 64, 100, 200}[f[s[1]]>>5] * int(f[s[2]])
			text += fmt.Sprintf("[%s %c %d %d]", []string{"sid", "drum", "sinus", "sync"}[f[s[0]]>>6], 'A'+ch-1, f[7+ch]&31, period)
		}
	}
	return text
}

func TestASIDVoiceIsFoundAtAnyPitch(t *testing.T) {
	for _, period := range []int64{4 * 77, 10 * 141, 16 * 255, 50 * 201, 100 * 223, 200 * 180} {
		k := newTake()
		k.set(0, 2, 200)
		k.timer(1, 9, period, 9, 13, 0)
		k.set(9*frameTime+100, 9, 0)
		written, lossy := k.toYM(t, 11)
		check.Equal(t, "lossy frames", lossy, 0)
		for i, f := range written.Frames() {
			want := fmt.Sprintf("[sid B 13 %d]", period)
			if i < 1 || i >= 9 {
				want = ""
			}
			if i == 8 && period > frameTime/2 {
				continue // With one flip in a frame, the note's end cannot be told from a tick.
			}
			check.Equal(t, fmt.Sprint("period ", period, ", frame ", i), effectsOf(f), want)
		}
	}
}

func TestASIDVoiceFollowsItsDriver(t *testing.T) {
	k := newTake()
	notes := []struct {
		period int64
		volume uint8
	}{{2500, 15}, {2500, 6}, {1250, 6}, {5000, 14}}
	for i, note := range notes {
		frame := int64(i)
		k.set(frame*frameTime+200, 0, uint8(note.period/50))
		k.timer(frame, frame+1, note.period, 8, note.volume, 0)
		// The driver opens the gate in the middle of a shut half, and shuts it again.
		k.set(frame*frameTime+300+3*note.period/2, 8, note.volume)
		k.set(frame*frameTime+330+3*note.period/2, 8, 0)
	}
	written, lossy := k.toYM(t, 4)
	check.Equal(t, "lossy frames", lossy, 0)
	for i, note := range notes {
		check.Equal(t, fmt.Sprint("frame ", i), effectsOf(written.Frames()[i]), fmt.Sprintf("[sid A %d %d]", note.volume, note.period))
	}
}

func TestWhatYMCannotHoldIsCounted(t *testing.T) {
	for name, tt := range map[string]struct {
		play  func(k *take)
		want  string
		lossy int
	}{
		"a sync-buzzer":           {func(k *take) { k.set(0, 10, 16); k.timer(0, 4, 6400, 13, 10) }, "[sync C 26 6400]", 0},
		"one of two shapes":       {func(k *take) { k.set(0, 10, 16); k.timer(0, 4, 4096, 13, 8, 12) }, "[sync C 28 4096]", 4},
		"one that is not heard":   {func(k *take) { k.timer(0, 4, 6400, 13, 10) }, "", 0},
		"a gate that never shuts": {func(k *take) { k.timer(0, 4, 2000, 8, 15, 9) }, "[sid A 15 2000]", 4},
		"a shallow one":           {func(k *take) { k.timer(0, 4, 2000, 8, 15, 14) }, "", 4},
		"a wave of four steps":    {func(k *take) { k.timer(0, 4, 1000, 8, 15, 12, 3, 0) }, "[sid A 15 2000]", 4},
		"a narrow pulse":          {func(k *take) { k.timer(0, 4, 1000, 8, 15, 0, 0, 0) }, "[sid A 15 2000]", 4},
		"a gated envelope":        {func(k *take) { k.timer(0, 4, 2000, 8, 16, 0) }, "", 4},
		"a timer on the pitch":    {func(k *take) { k.timer(0, 4, 2000, 0, 50, 60) }, "", 4},
		"a flip in each frame":    {func(k *take) { k.timer(0, 4, frameTime, 8, 15, 0) }, "", 0},
		"three SID voices": {func(k *take) {
			k.timer(0, 4, 2000, 8, 9, 0)
			k.timer(0, 4, 2500, 9, 15, 0)
			k.timer(0, 4, 3000, 10, 12, 0)
		}, "[sid B 15 2500][sid C 12 3000]", 4},
	} {
		k := newTake()
		for ch := range ym2149.Reg(3) {
			k.set(0, 2*ch+1, 1)
		}
		tt.play(k)
		written, lossy := k.toYM(t, 4)
		check.Equal(t, name, effectsOf(written.Frames()[2]), tt.want)
		check.Equal(t, name+": lossy frames", lossy, tt.lossy)
	}
}

// sample returns volumes of which some repeat, as those of a real drum do.
func (k *take) sample(size int) []uint8 {
	values := make([]uint8, size)
	for i := range values {
		values[i] = uint8(1 + k.rng.IntN(6))
	}
	return values
}

func (k *take) drum(frame, period int64, sample []uint8) {
	k.set(frame*frameTime+100, 7, 0x3F)
	for i, v := range sample {
		k.set(frame*frameTime+200+int64(i)*period+k.rng.Int64N(12), 10, v)
	}
}

// volumesFrom returns what channel C's volume is in the middle of each of some ticks.
func volumesFrom(written *tune.Tune, frame, period int64, count int) (volumes []uint8) {
	player := written.Play()
	var regs ym2149.Registers
	for i := range int64(count) {
		for _, w := range player.Until(frame*frameTime + i*period + period/2) {
			regs.Set(w.Reg, w.Value)
		}
		volumes = append(volumes, regs[10])
	}
	return volumes
}

func TestDrumsAreFoundAndKnownAgain(t *testing.T) {
	k := newTake()
	kick, snare := k.sample(350), k.sample(480)
	type beat struct {
		frame, period int64
		sample        []uint8
		drum          int
	}
	beats := []beat{{0, 400, kick, 0}, {5, 300, snare, 1}, {10, 200, kick, 0}, {15, 400, kick[:122], 2}, {20, 300, snare[:163], 1}, {21, 400, kick, 0}}
	for i := range int64(40) {
		beats = append(beats, beat{30 + 5*i, 300, snare, 1})
	}
	for _, b := range beats {
		k.drum(b.frame, b.period, b.sample)
	}
	for _, frame := range []int64{4, 9, 14, 16} { // A note comes between the drums.
		k.set(frame*frameTime+100, 7, 0x3B)
		k.set(frame*frameTime+110, 10, 12)
	}
	k.set(0, 5, 1)
	written, lossy := k.toYM(t, 235)
	check.Equal(t, "lossy frames", lossy, 0)
	for _, b := range beats {
		what := fmt.Sprint("frame ", b.frame)
		check.Equal(t, what, effectsOf(written.Frames()[b.frame]), fmt.Sprintf("[drum C %d %d]", b.drum, b.period))
		if want := b.sample[:len(b.sample)-2]; b.frame < 25 {
			check.Equal(t, what+": its volumes", fmt.Sprint(volumesFrom(written, b.frame, b.period, len(want))), fmt.Sprint(want))
		}
	}
	check.Equal(t, "the note after a drum that is cut off", volumesFrom(written, 16, 100, 1)[0], 12)
}

func TestDrumsPastTheLimitAreCounted(t *testing.T) {
	k := newTake()
	for i := range int64(35) {
		k.drum(2*i, 400, k.sample(100))
	}
	_, lossy := k.toYM(t, 70)
	check.Equal(t, "lossy frames", lossy, 3)
}

func TestALongSampleIsSplit(t *testing.T) {
	k := newTake()
	sample := k.sample(150_000)
	k.drum(0, 128, sample)
	written, lossy := k.toYM(t, 400)
	check.Equal(t, "lossy frames", lossy, 0)
	same := 0
	for i, v := range volumesFrom(written, 0, 128, 130_000) {
		if v == sample[i] {
			same++
		}
	}
	check.Equal(t, "the first drum", same, 130_000)
	starts := slices.DeleteFunc(slices.Clone(written.Frames()), func(f tune.Frame) bool { return effectsOf(f) == "" })
	check.Equal(t, "drums", len(starts), 2)
}

func TestAFrameRateThatIsNoWholeNumberKeepsItsTempo(t *testing.T) {
	for rate, want := range map[float64]float64{71.475: 143, 50.053: 50, 60.038: 60, 12.5: 25, 33.333: 100} {
		info := tune.Info{Clock: 2e6, FrameRate: rate, Length: 20e6, Loop: tune.NoLoop}
		beat := info.Time(100 / rate)
		var file bytes.Buffer
		_, err := tune.WriteYM(&file, info, streamOf([]ym2149.Write{{Time: beat + 500, Reg: ym2149.RegEnvelopeShape, Value: 9}}))
		check.Must(t, err)
		written := decode(t, file.Bytes())
		check.Equal(t, "rate", written.FrameRate, want)
		check.Equal(t, "length", written.Length, info.Length)
		restarts := slices.DeleteFunc(written.Play().Until(written.Length), func(w ym2149.Write) bool { return w.Reg != ym2149.RegEnvelopeShape })
		if len(restarts) != 1 || max(restarts[0].Time-beat, beat-restarts[0].Time) > beat/800 {
			t.Errorf("at %g Hz, a beat at %d has become %v", rate, beat, restarts)
		}
	}
}

// Any stream must make a file that can be read.
func FuzzWriteYM(f *testing.F) {
	f.Add([]byte("\x00\x07\x3F" + "\x10\x08\x01\x10\x08\x02\x10\x08\x03\x10\x08\x01\x10\x08\x05\x10\x08\x01\x10\x08\x07\x10\x08\x00\xF0\x08\x09\xF0\x08\x00"))
	f.Add([]byte("\x00\x09\x10" + "\x60\x0D\x08\x60\x08\x0F\x60\x0D\x08\x60\x08\x00\x60\x0D\x08\x60\x08\x0F\x60\x0D\x08\x60\x08\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		k := newTake()
		var time int64
		for range 4 {
			for i := 0; i+3 <= len(data); i += 3 {
				time += int64(data[i]) * int64(data[i])
				k.set(time, ym2149.Reg(data[i+1]&15), data[i+2])
			}
		}
		k.toYM(t, 20)
	})
}

func TestALowSIDVoiceWithVibrato(t *testing.T) {
	k := newTake()
	k.set(0, 1, 9)
	for frame := range int64(10) {
		k.set(frame*frameTime+100, 0, uint8(10*(frame%3)))
	}
	k.timer(0, 10, 23000, 8, 14, 0)
	written, lossy := k.toYM(t, 10)
	check.Equal(t, "lossy frames", lossy, 0)
	check.Equal(t, "a frame", effectsOf(written.Frames()[5]), "[sid A 14 23000]")
}

func TestTheFootOfASlowWaveIsNoSquare(t *testing.T) {
	k := newTake()
	k.set(0, 1, 9)
	k.timer(0, 12, 3700, 8, 0, 4, 7, 9, 11, 12, 11, 9, 7, 4)
	written, lossy := k.toYM(t, 12)
	check.Equal(t, "lossy frames", lossy, 12)
	for i, f := range written.Frames()[1:11] {
		check.Equal(t, fmt.Sprint("frame ", i+1), effectsOf(f), "[sid A 12 18500]")
	}
}
