package jukebox

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// ymFile plays channel A, with a period that tells the second: 100, 101 and so on.
func ymFile(t testing.TB, clock, rate float64, seconds int, change func(*tune.Frame)) *fstest.MapFile {
	frames := make([]tune.Frame, seconds*int(rate))
	for i := range frames {
		frames[i] = tune.Frame{0: uint8(100 + i/int(rate)), 7: 0x3E, 8: 15, 9: 7, 13: tune.KeepShape}
		if change != nil {
			change(&frames[i])
		}
	}
	made, err := tune.FromFrames(tune.Info{Title: "Steps", Author: "A. Model", Clock: clock, FrameRate: rate}, frames, 0)
	var file bytes.Buffer
	if err == nil {
		_, err = made.WriteYM(&file, made.Info)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}

type listener struct {
	golden.Rig
	regs   ym2149.Registers
	writes []ym2149.Write
}

func listen(t *testing.T, files fs.FS, name string) *listener {
	var cart cartridge.Cartridge = New(academia.Cartridge{})
	var err error
	if files != nil {
		cart, err = New().Open(files, name)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &listener{Rig: golden.Boot(t, cart, vconsole.Options{})}
}

func (l *listener) run(frames int) *listener {
	for range frames {
		l.Run(1)
		for _, w := range l.SoundWrites() {
			l.regs.Set(w.Reg, w.Value)
			l.writes = append(l.writes, w)
		}
	}
	return l
}

func (l *listener) tap(k input.Key) *listener {
	l.Key(uint8(k), true)
	l.Key(uint8(k), false)
	return l.run(3)
}

func (l *listener) period() int { return l.regs.TonePeriod(0) }

func TestTunesKeepTheirPeriodsAndFrameRate(t *testing.T) {
	for _, tt := range []struct{ clock, rate float64 }{{2e6, 50}, {1e6, 100}, {1773400, 60}} {
		l := listen(t, fstest.MapFS{"a": ymFile(t, tt.clock, tt.rate, 9, nil)}, "a").run(210)
		check.Equal(t, "period in the fifth second", l.period(), 104)
		change := l.writes[len(l.writes)-1]
		if seconds := float64(change.Time) / ym2149.STClock; math.Abs(seconds-4) > 0.0002 {
			t.Errorf("%+v: the fifth second began at %g", tt, seconds)
		}
	}
}

func TestEachTuneIsExportedAtItsOwnPitch(t *testing.T) {
	tone := func(f *tune.Frame) { *f = tune.Frame{0: 37, 7: 0x3E, 8: 15, 13: tune.KeepShape} }
	shape := uint8(12)
	buzzer := func(f *tune.Frame) {
		*f = tune.Frame{7: 0x3F, 8: ym2149.UseEnvelope, 11: 7, 13: shape}
		shape = tune.KeepShape
	}
	sid := func(f *tune.Frame) { *f = tune.Frame{1: 0x10, 6: 3 << 5, 7: 0x3F, 8: 15, 13: tune.KeepShape, 14: 96} }
	tunes := []struct {
		clock, hz float64
		frame     func(*tune.Frame)
	}{
		{2e6, 2e6 / 16 / 37, tone},
		{1773400, 1773400.0 / 16 / 37, tone},
		{1e6, 1e6 / 256 / 7, buzzer},
		{1.5e6, 2457600.0 / 16 / 96 / 2, sid}, // A timer has a crystal of its own.
	}
	files := fstest.MapFS{}
	for i, tt := range tunes {
		files[fmt.Sprintf("m/%d.ym", i)] = ymFile(t, tt.clock, 50, 1, tt.frame)
	}
	info, stream, err := capture.Listen(listen(t, files, "m").Console)
	check.Must(t, err)
	info.Length = info.Time(float64(len(tunes)))
	var wav bytes.Buffer
	check.Must(t, capture.WriteWAV(info, stream, capture.Rendering{SampleRate: 44100, Float: true}, &wav))
	_, data, _ := bytes.Cut(wav.Bytes(), []byte("data"))
	samples := make([]float32, len(tunes)*44100)
	_, err = binary.Decode(data[4:], binary.LittleEndian, samples)
	check.Must(t, err)
	for i, tt := range tunes {
		heard := check.Pitch(samples[i*44100+10000:][:30000], 44100)
		if cents := 1200 * math.Log2(heard/tt.hz); !(math.Abs(cents) < 0.1) {
			t.Errorf("the tune for %.0f Hz is %.2f cents off", tt.clock, cents)
		}
	}
}

func TestTimerEffectsGoThroughTheBusOnTime(t *testing.T) {
	for _, count := range []uint8{96, 1} { // the second is faster than the bus can follow
		sid := func(f *tune.Frame) { f[1], f[6], f[14] = 0x10, 1<<5+count/96*2<<5, count }
		l := listen(t, fstest.MapFS{"a": ymFile(t, 2e6, 50, 2, sid)}, "a").run(20).tap(input.KeyX)
		flips := slices.DeleteFunc(l.writes, func(w ym2149.Write) bool { return w.Reg != ym2149.RegVolumeA })
		if len(flips) < 700 {
			t.Fatalf("only %d volume writes", len(flips))
		}
		for i := 2; i < len(flips) && count == 96; i++ {
			// 1600 ticks a second.
			if off := float64(flips[i].Time-flips[1].Time)/ym2149.STClock - float64(i-1)/1600; math.Abs(off) > 50e-6 {
				t.Fatalf("flip %d is %g s off", i, off)
			}
		}
	}
}

func TestPauseSeekAndMute(t *testing.T) {
	l := listen(t, fstest.MapFS{"a": ymFile(t, 2e6, 50, 12, nil)}, "a").run(10)
	volumes := func() [2]uint8 { return [2]uint8(l.regs[ym2149.RegVolumeA:]) }
	check.Equal(t, "two seeks on", l.tap(input.KeyRight).tap(input.KeyRight).period(), 110)
	check.Equal(t, "one back", l.tap(input.KeyLeft).period(), 105)
	l.tap(input.KeySpace).run(200)
	check.Equal(t, "paused", volumes(), [2]uint8{})
	check.Equal(t, "going on", l.tap(input.KeySpace).period(), 105)
	l.tap(input.KeyB)
	check.Equal(t, "B muted", volumes(), [2]uint8{15, 0})
	l.tap(input.Key2)
	check.Equal(t, "B again", volumes(), [2]uint8{15, 7})
	check.Equal(t, "round the loop", l.tap(input.KeyRight).tap(input.KeyRight).period(), 103)
	check.Equal(t, "back past the start", l.tap(input.KeyLeft).period(), 100)
}

func TestTheMouseWorksEverything(t *testing.T) {
	files := fstest.MapFS{"m/a.ym": ymFile(t, 2e6, 50, 21, nil), "m/b.ym": ymFile(t, 1e6, 50, 9, nil), "m/c.ym": {Data: []byte("YM6!LeOnArD!")}}
	l := listen(t, files, "m").run(2)
	click := func(x, y int) *listener {
		l.Mouse(x, y)
		l.MouseButton(input.ButtonLeft, true)
		l.MouseButton(input.ButtonLeft, false)
		return l.run(3)
	}
	const previous, back, pause, forward, next, leave = 0, 1, 2, 3, 4, 6
	press := func(button int) *listener { return click(buttonBox(button).Min.X, 190) }

	check.Equal(t, "forward", press(forward).period(), 105)
	check.Equal(t, "the middle of the bar", click(165, timeTop+5).period(), 110)
	check.Equal(t, "back", press(back).period(), 105)
	check.Equal(t, "the start of the bar", click(56, timeTop+5).period(), 100)
	check.Equal(t, "B muted", click(18, stripBox(1).Min.Y).regs[ym2149.RegVolumeB], 0)
	check.Equal(t, "paused", press(pause).regs[ym2149.RegVolumeA], 0)
	check.Equal(t, "going on", press(pause).regs[ym2149.RegVolumeA], 15)
	check.Equal(t, "next, at half the clock", press(next).Inspect().SoundClock, 1e6)
	check.Equal(t, "previous", press(previous).period(), 100)

	press(previous)
	press(forward)
	check.Equal(t, "seeking in a damaged file", click(165, timeTop+5).regs[ym2149.RegVolumeA], 0)

	l.Mouse(buttonBox(leave).Min.X, 190)
	l.MouseButton(input.ButtonLeft, true)
	l.Run(1)
	check.Equal(t, "after Leave", errors.Is(errors.Join(l.Step(), l.Step()), vconsole.ErrPoweredOff), true)
}

func TestFolder(t *testing.T) {
	files := fstest.MapFS{
		"m/a.ym":     ymFile(t, 2e6, 50, 2, nil),
		"m/b.ym":     {Data: []byte("YM6!LeOnArD!")},
		"m/c.score":  {Data: []byte("pattern p\nA a4:99\ntune t\nloop p")},
		"m/read.txt": {Data: []byte("words")},
	}
	l := listen(t, files, "m").run(60)
	check.Equal(t, "the first", l.period(), 101)
	check.Equal(t, "the damaged one is silent", l.run(60).regs[ym2149.RegVolumeA], 0)
	check.Equal(t, "the score follows", l.run(errorFrames).period(), 285)
	check.Equal(t, "next goes round", l.tap(input.KeyDown).period(), 100)
	check.Equal(t, "previous", l.tap(input.KeyUp).period(), 285)

	cart, _ := New().Open(files, "m")
	text, err := cart.(cartridge.Checker).Check()
	for _, want := range []string{"m/a.ym: YM6, packed", "Steps", "A. Model", "2.000 s, loops to 0.000 s", "2000000 Hz", "effects  none", "m/c.score: score"} {
		check.Equal(t, want, strings.Contains(text, want), true)
	}
	check.Equal(t, "the problem", err != nil && strings.HasPrefix(err.Error(), "m/b.ym: the file is cut short"), true)
	_, err = New().Open(files, "m/read.txt")
	check.Equal(t, "a text file is not mine", errors.Is(err, cartridge.ErrNotMine), true)
}

func TestWithNoFileItPlaysTheGamesMusic(t *testing.T) {
	check.Equal(t, "Academia's first note, D5", listen(t, nil, "").run(5).period(), 213)
}

func TestNotes(t *testing.T) {
	for period, want := range map[int]string{284: "A-4", 277: "A-4", 275: "A#4", 478: "C-4", 4095: "B-0", 15: "C-9", 1: ""} {
		check.Equal(t, "note", noteOf(2e6, 16*period), want)
	}
	note, source := voiceOf(&ym2149.Registers{7: 0xFF, 8: 16, 11: 71, 13: 10}, 0, 2e6, 0)
	check.Equal(t, "a triangle buzz", note+" "+source, "A-1 buzz")
	note, source = voiceOf(&ym2149.Registers{7: 0xFF, 8: 16, 11: 71, 13: 10}, 0, 2e6, 2e6/250)
	check.Equal(t, "one restarted 250 times a second", note+" "+source, "B-3 sync")
}

// A tune's frames drift against the console's, so some fall where the handler must return.
func TestNoEnvelopeIsLostAtTheEndOfAFrame(t *testing.T) {
	const frames = 1000
	n := uint8(0)
	busy := func(f *tune.Frame) {
		n = (n + 1) % 8
		*f = tune.Frame{n, n, n, n, n, n, n, n, n, n, n, n, n, n}
	}
	l := listen(t, fstest.MapFS{"a": ymFile(t, 2e6, 50, 21, busy)}, "a").run(frames)
	shapes := slices.DeleteFunc(l.writes, func(w ym2149.Write) bool { return w.Reg != ym2149.RegEnvelopeShape })
	check.Equal(t, "restarts in 19.98 seconds", len(shapes), frames-1)
}

func TestOfTwoChipsTheFirstPlaysAndThatIsSaid(t *testing.T) {
	header := make([]byte, 0x80)
	copy(header, "Vgm \x00\x00\x00\x00\x51\x01")
	header[0x34] = 0x4C
	copy(header[0x74:], "\x80\x84\x1E\x40") // It has two chips at 2 MHz.
	file := append(header, "\xA0\x00\x64\xA0\x08\x0F\xA0\x80\x32\xA0\x88\x0F\x61\xFF\xFF\x66"...)
	check.Equal(t, "period", listen(t, fstest.MapFS{"a.vgm": {Data: file}}, "a.vgm").run(3).period(), 100)
	both, err := tune.Decode(bytes.NewReader(file))
	check.Must(t, err)
	check.Equal(t, "the caption", summary(both), "Note: an ST plays only the first of its two chips")
}
