package capture_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

const crystalPeriod = 200

// retuner holds one tone, and takes the next of some crystals every 50 frames.
func retuner(crystals ...int) cartridge.Cartridge {
	return check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		for reg, v := range (ym2149.Registers{0: crystalPeriod, 7: 0xFE, 8: 15}) {
			bus.Write8(cartridge.YMSelect, uint8(reg))
			bus.Write8(cartridge.YMData, v)
		}
		frame := 0
		return func() {
			cartridge.UseSoundClock(bus, crystals[frame/50%len(crystals)])
			frame++
		}
	})
}

func powerOn(t *testing.T, cart cartridge.Cartridge) *vconsole.Console {
	console, err := vconsole.New(cart, vconsole.Options{})
	check.Must(t, err)
	return console
}

func speakerOf(t *testing.T, console *vconsole.Console, frames int) (samples []float32) {
	for range frames {
		check.Must(t, console.Step())
		samples = append(samples, console.Sound()...)
	}
	return samples
}

func wantPitch(t *testing.T, what string, samples []float32, second int, clock float64) {
	t.Helper()
	got := check.Pitch(samples[second*44100+8000:][:30000], 44100)
	if cents := 1200 * math.Log2(got/(clock/16/crystalPeriod)); !(math.Abs(cents) < 0.05) {
		t.Errorf("%s: with a crystal of %.0f Hz, the tone is %.2f cents off", what, clock, cents)
	}
}

func TestTheSpeakerAndTheExportFollowTheCrystal(t *testing.T) {
	cart := retuner(1_773_400, 2_000_000, 0, 1_000_000)
	info, stream, err := capture.Listen(powerOn(t, cart))
	check.Must(t, err)
	info.Length = info.Time(4)
	var file bytes.Buffer
	check.Must(t, capture.WriteWAV(info, stream, capture.Rendering{SampleRate: 44100, Float: true}, &file))
	_, data, _ := bytes.Cut(file.Bytes(), []byte("data"))
	exported := make([]float32, 4*44100)
	_, err = binary.Decode(data[4:], binary.LittleEndian, exported)
	check.Must(t, err)

	heard := speakerOf(t, powerOn(t, cart), 200)
	for second, clock := range []float64{1_773_400, 2_000_000, 8_021_247.0 / 4, 1_000_000} {
		wantPitch(t, "export", exported, second, clock)
		wantPitch(t, "speaker", heard, second, clock)
	}
	if plain := speakerOf(t, powerOn(t, retuner(0)), 200); math.Abs(float64(len(heard)-len(plain))) > 1 {
		t.Errorf("%d samples, where a plain ST makes %d", len(heard), len(plain))
	}
}

func TestOneCrystalIsTheClockOfTheStream(t *testing.T) {
	info, stream, err := capture.Listen(powerOn(t, retuner(1_773_400)))
	check.Must(t, err)
	info.Length = info.Time(1)
	var file bytes.Buffer
	_, err = tune.WriteYM(&file, info, stream)
	check.Must(t, err)
	written, err := tune.Decode(&file)
	check.Must(t, err)
	check.Equal(t, "clock", written.Clock, 1_773_400)
	check.Equal(t, "period", written.Frames()[10][0], crystalPeriod)
}

func TestResetBringsBackTheSTsCrystal(t *testing.T) {
	console := powerOn(t, retuner(0, 1_000_000))
	speakerOf(t, console, 60)
	check.Equal(t, "before", console.Inspect().SoundClock, 1_000_000)
	console.Reset()
	wantPitch(t, "after a reset", speakerOf(t, console, 50), 0, 8_021_247.0/4)
}

func TestAnAbsurdCrystalIsACrash(t *testing.T) {
	if err := powerOn(t, retuner(2)).Step(); err == nil || !strings.Contains(err.Error(), "a sound clock of 2 Hz is outside") {
		t.Errorf("got %v", err)
	}
}
