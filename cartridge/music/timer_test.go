package music_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

const trio = `
instrument lead
  sid
  vibrato 0 60 7
instrument bass
  sync
  interval 19..3
instrument drum
  sample crash
pattern p
  A @lead a5:4 e6/a4:4
  B @bass a2:2 a3:2
  C @drum c4:4
tune t
  loop p
effect blip
  notes c6:3`

// writesIn counts the writes to each register in the next frames.
func (l *listener) writesIn(frames int) (counts [14]int) {
	for range frames {
		l.Run(1)
		for _, w := range l.SoundWrites() {
			counts[w.Reg]++
			l.regs.Set(w.Reg, w.Value)
		}
	}
	return counts
}

// timedVoices tells which of the trio's voices are written to more often than frames can.
func (l *listener) timedVoices() [3]bool {
	const frames = 4
	counts := l.writesIn(frames)
	return [3]bool{counts[ym2149.RegVolumeA] > frames, counts[ym2149.RegEnvelopeShape] > frames, counts[ym2149.RegVolumeC] > frames}
}

// bootWith plays a score's tune after a game has set the console up.
func bootWith(t testing.TB, text string, setUp func(cartridge.Bus, *music.Player) (afterUpdate func())) *listener {
	l := &listener{score: parse(t, text)}
	l.Rig = golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		l.Player = music.NewPlayer(bus)
		l.Play(l.score.Tunes[0])
		after := setUp(bus, l.Player)
		return func() {
			l.Update()
			if after != nil {
				after()
			}
		}
	}), vconsole.Options{})
	return l
}

func TestAVoiceWithNoTimerIsPlain(t *testing.T) {
	all := []cartridge.Interrupt{cartridge.TimerB, cartridge.TimerD, cartridge.TimerC}
	for count, want := range [][3]bool{{}, {2: true}, {1: true, 2: true}, {true, true, true}} {
		l := bootWith(t, trio, func(_ cartridge.Bus, p *music.Player) func() {
			p.UseTimers(all[:count]...)
			return nil
		})
		check.Equal(t, fmt.Sprint("timed voices with ", count), l.timedVoices(), want)
		if count == 0 {
			check.Equal(t, "two tones and a noise", l.regs[ym2149.RegMixer], 0xDC)
			check.Equal(t, "B's period and volume", [2]int{l.regs.TonePeriod(1), int(l.regs[ym2149.RegVolumeB])}, [2]int{1139, 15})
		}
		l.UseTimers()
		l.Run(2)
		check.Equal(t, "timed voices once the timers are taken back", l.timedVoices(), [3]bool{})
	}
}

func TestTheGamesOwnTimerIsLeftAlone(t *testing.T) {
	ticks := 0
	l := bootWith(t, trio, func(bus cartridge.Bus, _ *music.Player) func() {
		bus.Write8(cartridge.VR, 0x40|cartridge.VRSoftwareEnd)
		bus.Handle(cartridge.TimerC, func() {
			ticks++
			bus.Write8(cartridge.ISRB, ^uint8(cartridge.IntTimerC))
		})
		bus.Write8(cartridge.TCDR, 192)
		bus.Write8(cartridge.TCDCR, cartridge.TimerDiv64<<4) // That is 200 Hz.
		bus.Write8(cartridge.IERB, cartridge.IntTimerC)
		bus.Write8(cartridge.IMRB, cartridge.IntTimerC)
		return nil
	})
	l.Run(1)
	ticks = 0
	l.Run(48)
	check.Equal(t, "timed voices", l.timedVoices(), [3]bool{1: true, 2: true})
	near(t, "the game's interrupts in 52 frames", float64(ticks), 52*200/50.053, 1)
}

func TestAPlainScoreTouchesNoTimer(t *testing.T) {
	var enabled uint8
	bootWith(t, duet, func(bus cartridge.Bus, _ *music.Player) func() {
		return func() { enabled |= bus.Read8(cartridge.IERA) | bus.Read8(cartridge.IERB) }
	}).Run(10)
	check.Equal(t, "interrupts enabled", enabled, 0)
}

func TestPauseStopsTheTimers(t *testing.T) {
	l := listen(t, cartridge.Colour, trio)
	l.writesIn(3)
	l.SetPaused(true)
	l.writesIn(1)
	check.Equal(t, "volumes", [3]uint8(l.regs[ym2149.RegVolumeA:]), [3]uint8{})
	check.Equal(t, "writes in a pause", l.writesIn(5), [14]int{})
	l.SetPaused(false)
	check.Equal(t, "timed voices", l.timedVoices(), [3]bool{true, true, true})
}

func TestASampleComesBackInStepAfterAnEffect(t *testing.T) {
	volumesOfFrame9 := func(effect string) []byte {
		l := listen(t, cartridge.Colour, trio)
		l.Run(2)
		l.PlayEffect(l.score.Effect(effect))
		l.Run(1)
		check.Equal(t, "the drum is heard", l.writesIn(2)[ym2149.RegVolumeC] > 2, effect == "")
		l.Run(4)
		var volumes []byte
		for _, w := range l.SoundWrites() {
			if w.Reg == ym2149.RegVolumeC {
				volumes = append(volumes, w.Value)
			}
		}
		return volumes
	}
	if alone, interrupted := volumesOfFrame9(""), volumesOfFrame9("blip"); !bytes.Contains(alone, interrupted[10:len(interrupted)-10]) {
		t.Errorf("the drum went on with %v, want %v", interrupted, alone)
	}
}

func TestARecordingIsWhatTheConsolePlays(t *testing.T) {
	// The console's frames are 0.1% shorter than ticks, so the notes here are steady.
	const text = "instrument a\nsid\nwidth 30\ninstrument b\nsync\ninstrument c\nsample crash\n" +
		"pattern p\nA @a a5:99\nB @b c3:99\nC @c c4:99\ntune t\nplay p"
	l := listen(t, cartridge.Colour, text)
	var live []ym2149.Write
	for range 10 {
		l.Run(1)
		live = append(live, l.SoundWrites()...)
	}
	recorded := l.score.Record("t").Play().Until(live[len(live)-1].Time + 1000)
	const setUp = 13 // The writes of NewPlayer come at Boot.
	offset := live[setUp].Time - recorded[setUp].Time
	for reg := range ym2149.Reg(14) {
		others := func(w ym2149.Write) bool { return w.Reg != reg }
		got, want := slices.DeleteFunc(slices.Clone(recorded[setUp:]), others), slices.DeleteFunc(slices.Clone(live[setUp:]), others)
		if reg == ym2149.RegMixer {
			got = got[:1] // The rest only mark time.
		}
		if len(got) < len(want) {
			t.Fatalf("R%d is written %d times, want %d", reg, len(got), len(want))
		}
		for i, w := range want {
			const twoHandlers = 45 // clocks
			if late := got[i].Time + offset - w.Time; got[i].Value != w.Value || late < -twoHandlers || late > twoHandlers {
				t.Fatalf("write %d to R%d is %+v, which is %d clocks from %+v", i, reg, got[i], late, w)
			}
		}
	}
}

// underASky plays the trio with some timers, while the background changes colour down the screen.
func underASky(t testing.TB, timers ...cartridge.Interrupt) *listener {
	return bootWith(t, trio, func(bus cartridge.Bus, p *music.Player) func() {
		p.UseTimers(timers...)
		var rasters gfx.Rasters
		return func() {
			rasters.Sky(0, 200, 0x003, 0x777, 0x700, 0x070, 0x007, 0x770)
			rasters.Show(bus)
		}
	})
}

// underTimerB is like underASky for a game whose own handler comes a line early, and waits for the beam.
func underTimerB(t testing.TB, timers ...cartridge.Interrupt) *listener {
	const rowsInBand, pastBorder = 10, 372
	return bootWith(t, trio, func(bus cartridge.Bus, p *music.Player) func() {
		p.UseTimers(timers...)
		beam, row := gfx.NewBeam(bus), 0
		bus.Handle(cartridge.TimerB, func() {
			row += rowsInBand
			beam.WaitPixel(pastBorder, row)
			gfx.SetColour(bus, 0, gfx.Colour(row/rowsInBand%8))
		})
		bus.Write8(cartridge.IERA, cartridge.IntTimerB)
		bus.Write8(cartridge.IMRA, cartridge.IntTimerB)
		return func() {
			row = 0
			bus.Write8(cartridge.TBCR, cartridge.TimerStop)
			bus.Write8(cartridge.TBDR, rowsInBand)
			bus.Write8(cartridge.TBCR, cartridge.TimerEvents)
		}
	})
}

func TestTheSkyDoesNotFlicker(t *testing.T) {
	for name, boot := range map[string]func(testing.TB, ...cartridge.Interrupt) *listener{"Rasters": underASky, "Timer B": underTimerB} {
		quiet, busy := boot(t), boot(t, cartridge.TimerA, cartridge.TimerC, cartridge.TimerD)
		quiet.Run(2)
		busy.Run(1)
		sky := quiet.Picture()
		check.Equal(t, name+" changes the colour", sky.At(0, 5) != sky.At(0, 35), true)
		check.Equal(t, "timed voices", busy.timedVoices(), [3]bool{true, true, true})
		for range 100 {
			busy.Run(1)
			if !bytes.Equal(busy.Picture().Pix, sky.Pix) {
				t.Fatalf("%s: frame %d differs from one with no timer voices", name, busy.Frame())
			}
		}
	}
}

func BenchmarkFrameUnderASky(b *testing.B) {
	for _, timers := range [][]cartridge.Interrupt{nil, {cartridge.TimerA, cartridge.TimerC, cartridge.TimerD}} {
		b.Run(fmt.Sprint(len(timers), " timer voices"), func(b *testing.B) {
			console := underASky(b, timers...).Console
			for b.Loop() {
				check.Must(b, console.Step())
			}
			b.ReportMetric(float64(b.N)/50/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}

func TestASeekSkipsTheTimersAndArrivesInStep(t *testing.T) {
	score, err := music.Parse("a.score", "instrument s\nsample crash\npattern p\nA a4:9 c5:7\nC @s c4:8\ntune t\nloop p")
	check.Must(t, err)
	recorded := score.Record("t")
	goal := recorded.Time(1.2) // The second crash is ringing.
	arrive := func(p *tune.Player) (skipped int, regs ym2149.Registers, loudest uint8) {
		for _, w := range p.Until(goal) {
			regs.Set(w.Reg, w.Value)
			skipped++
		}
		for _, w := range p.Until(goal + recorded.Time(0.1)) {
			if w.Reg == ym2149.RegVolumeC {
				loudest = max(loudest, w.Value)
			}
		}
		regs[ym2149.RegVolumeC] = 0
		return skipped, regs, loudest
	}
	all, wantRegs, wantLoudest := arrive(recorded.Play())
	few, regs, loudest := arrive(recorded.PlayToSeek(goal))
	check.Equal(t, "under a tenth of the writes", few < all/10, true)
	check.Equal(t, "the registers", regs, wantRegs)
	check.Equal(t, "the crash's peak", loudest, wantLoudest)
	check.Equal(t, "it sounds, and has faded", 0 < loudest && loudest < 15, true)
}
