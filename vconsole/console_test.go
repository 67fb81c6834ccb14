package vconsole_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	cart "github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/ym2149"
)

type place struct{ line, cycle int }

func beam(b cart.Bus) place {
	line, cycle := b.Beam()
	return place{line, cycle}
}

func TestPowerOnState(t *testing.T) {
	for monitor, size := range map[cart.Monitor]image.Point{cart.Colour: {320, 200}, cart.Mono: {640, 400}} {
		c, err := vconsole.New(program{monitor, func(b cart.Bus) error {
			for addr, want := range map[uint32]uint8{
				cart.Resolution: 0xFC | 2*uint8(monitor), cart.SyncMode: 0xFE, cart.VideoBaseHigh: 0x0F, cart.VideoBaseMid: 0x80,
				cart.IERA: 0, cart.IERB: 0, cart.VR: 0x40, cart.TACR: 0, cart.TBCR: 0, cart.TCDCR: 0,
				cart.GPIP: 0xFF - 0x80*uint8(monitor), cart.KeyboardControl: 0x02, cart.MIDIControl: 0x02,
			} {
				check.Equal(t, fmt.Sprintf("register %06X", addr), b.Read8(addr), want)
			}
			check.Equal(t, "colour 1, by its long address", b.Read16(0xFFFF8242), 0x700)
			check.Equal(t, "RAM", len(b.RAM()), 1<<20)
			check.Equal(t, "seed", b.Seed(), 7)
			return nil
		}}, vconsole.Options{Seed: 7})
		if err := errors.Join(err, c.Step()); err != nil {
			t.Fatal(err)
		}
		check.Equal(t, "size", c.Picture().Rect.Size(), size)
		check.Equal(t, "pixel", c.Picture().RGBAAt(5, 5), color.RGBA{255, 255, 255, 255})
		check.Equal(t, "loudest sample", slices.Max(c.Sound()), 0)
	}
}

func TestFrameRates(t *testing.T) {
	for _, tt := range []struct{ hz, cycles, lines int }{{50, 160256, 313}, {60, 133604, 263}, {71, 112224, 501}} {
		r, hbls, samples := rigAt(t, tt.hz), 0, 0
		r.frame(func() { r.Handle(cart.HBL, func() { hbls++ }) })
		start := r.console.Cycles()
		hbls = 0
		for range 500 {
			r.frames(1)
			samples += len(r.console.Sound())
		}
		check.Equal(t, "cycles", int(r.console.Cycles()-start), 500*tt.cycles)
		check.Equal(t, "HBLs", hbls, 500*tt.lines)
		if want := 500 * float64(tt.cycles) / cart.ClockHz * 44100; math.Abs(float64(samples)-want) > 1.2 {
			t.Errorf("%d Hz gave %d samples, want %.1f", tt.hz, samples, want)
		}
	}
}

func TestWhatTakesTime(t *testing.T) {
	r := colourRig(t)
	r.frame(func() {
		check.Equal(t, "VBL handler's start", beam(r), place{0, 64 + 60})
		r.RAM()[0] = 1
		r.Write16(2, r.Read16(0))
		check.Equal(t, "after work on RAM", beam(r), place{0, 124})
		check.Equal(t, "RAM through the bus", r.Read8(2), 1)
		r.Write16(cart.Palette, r.Read16(cart.Palette))
		r.Write8(cart.TADR, r.Read8(cart.GPIP))
		check.Equal(t, "after four accesses", beam(r), place{0, 140})
		r.Wait(513)
		r.Wait(-5)
		check.Equal(t, "after a wait", beam(r), place{1, 141})
		r.once(1, func() { check.Equal(t, "Timer B handler's start", beam(r), place{63, 400 + 60}) })
	})
}

func TestOnlyHigherLevelsInterruptAndOnlyInWait(t *testing.T) {
	r := colourRig(t)
	var log []string
	r.frame(func() {
		r.Handle(cart.HBL, func() {
			log = append(log, "HBL")
			r.Handle(cart.HBL, nil)
		})
		r.Handle(cart.TimerD, func() {
			log = append(log, "timer")
			r.Write8(cart.IERB, 0)
			r.Wait(1000)
		})
		r.Write8(cart.TDDR, 1)
		r.Write8(cart.TCDCR, cart.TimerDiv4)
		for range 200 {
			r.Read8(cart.GPIP)
		}
		log = append(log, "polled")
		from := beam(r)
		r.Wait(10 * 512)
		check.Equal(t, "after a wait that a short handler interrupted", beam(r), place{from.line + 10, from.cycle})
		log = append(log, "waited")
	})
	check.Equal(t, "order", strings.Join(log, " "), "polled timer waited HBL")
}

func TestNoInterruptEntersBoot(t *testing.T) {
	calls := 0
	c, err := vconsole.New(program{boot: func(b cart.Bus) error {
		b.Handle(cart.HBL, func() { calls++ })
		b.Handle(cart.VBL, func() { calls++ })
		b.Wait(100_000)
		return nil
	}}, vconsole.Options{})
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "calls", calls, 0)
	check.Equal(t, "frame", c.Frame(), 0)
}

func TestHandlerAcrossTheEndOfAFrame(t *testing.T) {
	r, finished := colourRig(t), false
	r.frame(func() {
		r.palette(0x700)
		r.once(200, func() {
			r.Wait(150 * 512)
			r.palette(0x007)
			finished = true
		})
	})
	check.Equal(t, "finished", finished, true)
	check.Equal(t, "the completed picture", colourAt(r.console.Picture(), 0, 199), 0x700)
	r.frames(1)
	check.Equal(t, "the next one's top", colourAt(r.console.Picture(), 0, 0), 0x700)
	check.Equal(t, "the next one's bottom", colourAt(r.console.Picture(), 0, 199), 0x007)
}

func TestMonitorFollowsTheShifter(t *testing.T) {
	r := colourRig(t)
	for _, tt := range []struct {
		res    uint8
		size   image.Point
		cycles int64
	}{{cart.ResHigh, image.Pt(640, 400), 112224}, {cart.ResMedium, image.Pt(640, 200), 160256}} {
		r.frame(func() {
			r.RAM()[cart.DefaultScreen+31999] = 1
			r.Write8(cart.Resolution, tt.res)
		})
		picture := r.console.Picture()
		check.Equal(t, "size", picture.Rect.Size(), tt.size)
		if colourAt(picture, tt.size.X-1, tt.size.Y-1) == 0x777 {
			t.Errorf("resolution %d: the last pixel is missing", tt.res)
		}
		start := r.console.Cycles()
		r.frames(1)
		check.Equal(t, "cycles", r.console.Cycles()-start, tt.cycles)
	}
}

func TestLevelsSpreadOverEightBits(t *testing.T) {
	r := colourRig(t)
	for level := range uint16(8) {
		r.frame(func() { r.palette(level << 8) })
		check.Equal(t, "red", r.console.Picture().RGBAAt(0, 0).R, uint8(math.Round(float64(level)*255/7)))
	}
}

func TestSoundWriteIsHeardAtItsOwnCycle(t *testing.T) {
	onset := func(wait int) int {
		r := colourRig(t)
		r.frame(func() {
			r.ym(cart.YMMixer, 0xFF)
			r.Wait(wait)
			r.ym(cart.YMVolume, 15)
		})
		check.Equal(t, "time in the log", r.console.SoundWrites()[1].Time, int64(60+12+wait)/4)
		return slices.IndexFunc(r.console.Sound(), func(v float32) bool { return v > 0.15 })
	}
	check.Equal(t, "samples in 80,212 cycles", onset(80212)-onset(0), 441)
}

func TestSoundPort(t *testing.T) {
	r := colourRig(t)
	r.frame(func() {
		r.Write16(cart.YMSelect+0x40, 0x0200) // a mirror, and the word's high byte
		r.Write8(cart.YMData+1, 0x5A)
		r.ym(18, 0x11)
		check.Equal(t, "a register past 15", r.Read8(cart.YMSelect), 0xFF)
		r.Write8(cart.YMSelect+1, 2)
		check.Equal(t, "R2", r.Read8(cart.YMSelect), 0x5A)
		check.Equal(t, "the data port", r.Read8(cart.YMData), 0xFF)
	})
}

func TestFaults(t *testing.T) {
	for _, tt := range []struct {
		cause string
		bombs int
		do    func(cart.Bus)
	}{
		{"bus error at 0x100000", 2, func(b cart.Bus) { b.Read8(0x100000) }},
		{"bus error at 0xFF8A00", 2, func(b cart.Bus) { b.Write16(0xFFFF8A00, 0) }},
		{"bus error at 0xFF8241", 3, func(b cart.Bus) { b.Write16(cart.Palette+1, 0) }},
		{"bus error at 0x000003", 3, func(b cart.Bus) { b.Read16(3) }},
		{"index out of range", 4, func(b cart.Bus) { b.RAM()[len(b.RAM())] = 0 }},
		{"no interrupt 99", 4, func(b cart.Bus) { b.Handle(99, nil) }},
		{"more than one frame", 4, func(b cart.Bus) { b.Wait(math.MaxInt) }},
		{"more than one frame", 4, func(b cart.Bus) {
			for b.Read8(cart.MIDIControl)&cart.ACIAReceived == 0 {
			}
		}},
	} {
		_, bootErr := vconsole.New(program{boot: func(b cart.Bus) error { tt.do(b); return nil }}, vconsole.Options{})
		r := colourRig(t)
		r.frames(2)
		r.atVBL = func() { tt.do(r) }
		stepErr := r.console.Step()
		check.Equal(t, "the next Step", r.console.Step(), stepErr)

		for when, err := range map[string]error{"during Boot": bootErr, "in frame 3": stepErr} {
			fault, ok := errors.AsType[*vconsole.Fault](err)
			if !ok {
				t.Fatalf("%s %s: got %v", tt.cause, when, err)
			}
			check.Equal(t, "bombs", fault.Bombs, tt.bombs)
			for _, part := range []string{"probe", when, tt.cause, "console_test.go"} {
				if !strings.Contains(err.Error(), part) {
					t.Errorf("%q lacks %q", err, part)
				}
			}
		}
	}
}

func TestBootErrorAndPowerOff(t *testing.T) {
	refusal := errors.New("no")
	if _, err := vconsole.New(program{boot: func(cart.Bus) error { return refusal }}, vconsole.Options{}); !errors.Is(err, refusal) {
		t.Errorf("New = %v, want Boot's error", err)
	}

	r := colourRig(t)
	r.atVBL = func() {
		r.palette(0x070)
		r.lines(1, func() { t.Error("a handler ran after PowerOff") })
		r.PowerOff()
	}
	check.Equal(t, "Step", r.console.Step(), vconsole.ErrPoweredOff)
	check.Equal(t, "the last picture", colourAt(r.console.Picture(), 0, 0), 0x070)
	check.Equal(t, "the next Step", r.console.Step(), vconsole.ErrPoweredOff)
	check.Equal(t, "frame", r.console.Frame(), 1)
}

func TestResetBootsAgainAndCountsOn(t *testing.T) {
	boots := 0
	c, err := vconsole.New(program{boot: func(b cart.Bus) error {
		check.Equal(t, "RAM at boot", b.RAM()[0], 0)
		b.RAM()[0] = 1
		boots++
		if boots == 1 {
			b.Write8(cart.YMSelect, cart.YMVolume)
			b.Write8(cart.YMData, 15)
			return b.Disk().Write("kept", nil)
		}
		_, err := b.Disk().Read("kept")
		return err
	}}, vconsole.Options{})
	if err := errors.Join(err, c.Step()); err != nil {
		t.Fatal(err)
	}
	c.Reset()
	check.Equal(t, "Step", c.Step(), nil)
	check.Equal(t, "boots, frames and cycles", [3]int{boots, c.Frame(), int(c.Cycles())}, [3]int{2, 2, 2 * 160256})
	check.Equal(t, "the volume is cleared as frame 2 begins", slices.Contains(c.SoundWrites(), ym2149.Write{Time: 160256 / 4, Reg: cart.YMVolume}), true)
	check.Equal(t, "samples", len(c.Sound()), 881)
}

func TestInspect(t *testing.T) {
	r := videoRig(t, cart.Colour, true)
	r.console.Key(0x1E, true)
	r.console.Joystick(1, 4)
	r.frame(func() {
		r.ym(cart.YMNoise, 0xFF)
		r.Write8(cart.TCDR, 192)
		r.Write8(cart.TCDCR, cart.TimerDiv64<<4)
	})
	s := r.console.Inspect()
	check.Equal(t, "video", fmt.Sprintf("%X %03X %d %.2f", s.VideoBase, s.Palette[13], s.Resolution, s.FrameRate), "40000 641 0 50.05")
	check.Equal(t, "noise", s.Sound[cart.YMNoise], 31)
	check.Equal(t, "Timer C", s.Timers[2].Rate == 200 && s.Timers[2].Interrupts, true)
	check.Equal(t, "packets", fmt.Sprintf("% X", s.Packets), "[1E FF 04]")

	for at, want := range map[image.Point]uint32{{48, 29}: 0x40000, {48 + 37, 29 + 5}: 0x40000 + 5*160 + 16, {47, 29}: 0, {368, 29}: 0, {60, 229}: 0, {60, -1}: 0} {
		ink, address, ok := r.console.PixelSource(at)
		check.Equal(t, fmt.Sprint("the address of ", at), address, want)
		check.Equal(t, "displayed", ok, want != 0)
		if ok {
			check.Equal(t, "its colour", paletteP[ink], colourAt(r.console.Picture(), at.X, at.Y))
		}
	}
}
