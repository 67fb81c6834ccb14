package speaker

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

// A simulated card with a clock of its own pulls blocks, while the guest wakes late
// by up to 6 ms.
func TestTenMinutesOfSoundHaveNoGapAndNoGrowingDelay(t *testing.T) {
	for _, tt := range []struct {
		drift float64
		pull  int
	}{{0.001, 256}, {0, 480}, {-0.0005, 1536}, {0.001, 1024}, {-0.001, 1024}, {0.0005, 2048}} {
		q, rng := NewQueue(), rand.New(rand.NewPCG(1, 1))
		q.attach(func() int { return 0 })
		frame, block := make([]float32, 672), make([]byte, tt.pull*sampleSize)
		var due, pulled, wake float64 // in samples of true time
		gaps, most := 0, 0
		for pulled < 600*sampleRate {
			if wake < pulled {
				q.Push(frame)
				due += float64(len(frame)) / q.Speed()
				wake = due + rng.Float64()*6*millisecond
				continue
			}
			n, _ := q.Read(block)
			pulled += float64(tt.pull) / (1 + tt.drift)
			if pulled > sampleRate {
				most = max(most, len(q.bytes)/sampleSize)
				if n < len(block) {
					gaps++
				}
			}
		}
		check.Equal(t, "gaps", gaps, 0)
		if most > 56*millisecond {
			t.Errorf("%+v: up to %d ms were left waiting", tt, most/millisecond)
		}
		if math.Abs(due/pulled-1) > 0.001 {
			t.Errorf("%+v: the guest's clock is off", tt)
		}
	}
}

// Every five seconds a frame is 18 ms late, which is more than the least target.
func TestABusyMachineGetsMoreSlackUntilItIsQuietAgain(t *testing.T) {
	q, frame := NewQueue(), make([]float32, 672)
	q.attach(func() int { return 0 })
	block := make([]byte, 256*sampleSize)
	var due, pulled float64
	frames := 0
	play := func(seconds int, lateness float64) (gaps int) {
		for end := pulled + float64(seconds*sampleRate); pulled < end; {
			wake := due
			if frames%357 == 356 {
				wake += lateness
			}
			if wake <= pulled {
				q.Push(frame)
				due += float64(len(frame)) / q.Speed()
				frames++
				continue
			}
			if n, _ := q.Read(block); n < len(block) {
				gaps++
			}
			pulled += 256
		}
		return gaps
	}
	play(60, 18*millisecond)
	check.Equal(t, "gaps once it has learnt", play(300, 18*millisecond), 0)
	check.Equal(t, "gaps when it is quiet", play(120, 0), 0)
	check.Equal(t, "the delay is short again", len(q.bytes)/sampleSize <= minTarget+len(frame)+6*millisecond, true)
}

func TestSoundBacklogIsBoundedAndThenDropped(t *testing.T) {
	q, frame := NewQueue(), make([]float32, 480)
	q.attach(func() int { return 0 })
	for range 1000 {
		q.Push(frame)
	}
	check.Equal(t, "bounded while nobody listens", len(q.bytes)/sampleSize <= stalled+480, true)
	check.Equal(t, "speed while nobody listens", q.Speed(), 1)
	for range 200 {
		q.Read(make([]byte, 480*sampleSize))
		q.Push(frame)
	}
	check.Equal(t, "short again two seconds later", len(q.bytes)/sampleSize <= minTarget+excessSlack+480, true)
}

func TestVolume(t *testing.T) {
	for level, want := range map[float32]float32{1: 0.5, 0.5: 0.125, 0: 0} {
		q := NewQueue()
		q.attach(func() int { return 0 })
		q.SetVolume(level)
		q.Push([]float32{0.5})
		check.Equal(t, "the sample", math.Float32frombits(binary.LittleEndian.Uint32(q.bytes[len(q.bytes)-4:])), want)
	}
}
