//go:build system

package main

import (
	"cmp"
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"sync"
	"testing"
	"time"
)

var baseline = flag.String("baseline", "", "another build of vconsole, for the window's benchmarks to measure as well")

const earRate = 48000

// An ear follows what the speaker plays.
type ear struct {
	sync.Mutex
	firstLoud, lastLoud time.Time // These are the times when samples came from the recorder.
	gaps                []time.Duration
	zeros               int
	partial             []byte
}

// Write takes samples as floats, in which a sound that dies away does not reach zero.
func (e *ear) Write(data []byte) (int, error) {
	now := time.Now()
	e.Lock()
	defer e.Unlock()
	for e.partial = append(e.partial, data...); len(e.partial) >= 4; e.partial = e.partial[4:] {
		sample := math.Float32frombits(binary.LittleEndian.Uint32(e.partial))
		if sample == 0 {
			e.zeros++
			continue
		}
		if silence := time.Duration(e.zeros) * time.Second / earRate; silence >= time.Millisecond {
			e.gaps = append(e.gaps, silence)
		}
		e.zeros = 0
		if max(sample, -sample)*math.MaxInt16 > audible {
			e.firstLoud, e.lastLoud = cmp.Or(e.firstLoud, now), now
		}
	}
	return len(data), nil
}

// heard returns what it has noted since forget.
func (e *ear) heard() (firstLoud, lastLoud time.Time, gaps []time.Duration) {
	e.Lock()
	defer e.Unlock()
	return e.firstLoud, e.lastLoud, e.gaps
}

func (e *ear) forget() {
	e.Lock()
	defer e.Unlock()
	e.firstLoud, e.gaps = time.Time{}, nil
}

// listenToAcademia runs a benchmark on each build, once the title's tune is playing at 640x400.
func listenToAcademia(b *testing.B, measure func(*testing.B, *ear)) {
	programs := [][2]string{{"checkout", vconsoleBinary(b)}}
	if *baseline != "" {
		programs = append(programs, [2]string{"baseline", *baseline})
	}
	for _, program := range programs {
		b.Run(program[0], func(b *testing.B) {
			startSpeaker(b, startScreen(b), earRate)
			e := new(ear)
			recorder := exec.Command("parec", "--device=speaker.monitor", "--latency-msec=20",
				"--format=float32le", "--channels=1", fmt.Sprint("--rate=", earRate), "--raw")
			recorder.Stdout = e
			launch(b, recorder)
			launch(b, exec.Command(program[1], "run", "academia", "--scale", "1"))
			await(b, "the window", func() bool { return showing(gameTitle) })
			await(b, "the tune", func() bool {
				first, _, _ := e.heard()
				return !first.IsZero()
			})
			time.Sleep(10 * time.Second) // The queue finds its level.
			measure(b, e)
		})
	}
}

// BenchmarkKeyToSound times each Esc that ends a pause. Run it with -benchtime 40x.
func BenchmarkKeyToSound(b *testing.B) {
	listenToAcademia(b, func(b *testing.B, e *ear) {
		typist := exec.Command("xdotool", "-") // It is kept running, so that its start is not timed.
		keys, err := typist.StdinPipe()
		if err != nil {
			b.Fatal(err)
		}
		launch(b, typist)
		fmt.Fprintln(keys, "key --delay 100 Tab Return")
		var delays []time.Duration
		for b.Loop() {
			time.Sleep(500 * time.Millisecond)
			fmt.Fprintln(keys, "key Escape")
			await(b, "silence", func() bool {
				_, last, _ := e.heard()
				return time.Since(last) > 300*time.Millisecond
			})
			time.Sleep(rand.N(100 * time.Millisecond)) // A press may fall anywhere in a frame.
			e.forget()
			pressed := time.Now()
			fmt.Fprintln(keys, "key Escape")
			var first time.Time
			await(b, "sound", func() bool {
				first, _, _ = e.heard()
				return !first.IsZero()
			})
			delays = append(delays, first.Sub(pressed))
		}
		slices.Sort(delays)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(1000*delays[0].Seconds(), "least-ms")
		b.ReportMetric(1000*delays[len(delays)/2].Seconds(), "median-ms")
		b.ReportMetric(1000*slices.Max(delays).Seconds(), "most-ms")
	})
}

// BenchmarkGapsInSound counts silences of 1 ms or more in the title's tune. Run it with -benchtime 10m.
func BenchmarkGapsInSound(b *testing.B) {
	listenToAcademia(b, func(b *testing.B, e *ear) {
		e.forget()
		for b.Loop() {
			time.Sleep(time.Second)
		}
		_, last, gaps := e.heard()
		if time.Since(last) > 5*time.Second {
			b.Fatal("the sound has stopped")
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(len(gaps)), "gaps")
		b.Log("their lengths:", gaps)
	})
}
