package music

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/mfp"
	"github.com/vconsole/vconsole/ym2149"
)

// What takes time on the console, in CPU cycles.
const (
	accessCycles    = 4
	interruptCycles = 60
	cyclesInClock   = 4 // This is the sound chip's clock.
)

var timerChannels = [4]mfp.Channels{mfp.TimerA, mfp.TimerB, mfp.TimerC, mfp.TimerD}

// A studio is as much of a console as a driver needs: the same MFP, and a sound chip that
// notes its writes. It has a frame for each of a song's ticks.
type studio struct {
	song   *song
	track  track
	driver *driver
	ticks  int64

	timersFrom int64 // No interrupt is served in a tick that ends by this time, in the chip's clocks.

	now      int64 // The unit is CPU cycles.
	mfp      *mfp.Chip
	handlers [len(timerChannels)]func()
	selected ym2149.Reg
	writes   []ym2149.Write
}

func newStudio(played *song, timersFrom int64) *studio {
	return &studio{song: played, timersFrom: timersFrom, track: track{song: played}, mfp: mfp.New(0xFF)}
}

// playTick adds the writes up to the next tick, and reports whether there is one.
func (s *studio) playTick(writes []ym2149.Write) (_ []ym2149.Write, more bool) {
	s.writes = writes
	if s.driver == nil {
		s.driver = newDriver(s)
	}
	s.track.update(s.song.rate)
	s.driver.play(s.track.alone())
	if len(s.writes) == len(writes) {
		// A tune's player tells how far it has come by its last write.
		s.writes = append(s.writes, ym2149.Write{Time: s.now / cyclesInClock, Reg: ym2149.RegMixer, Value: s.driver.written[cartridge.YMMixer]})
	}
	s.ticks++
	if end := s.song.timeOf(s.ticks); end > s.timersFrom {
		s.serveTimers(end * cyclesInClock)
	} else {
		s.skipTimers(end * cyclesInClock)
	}
	return s.writes, s.track.song != nil
}

// skipTimers drops their jobs, so the next tick takes each up in step, as it does after an effect.
func (s *studio) skipTimers(until int64) {
	for _, t := range s.driver.timers {
		if t.busy() {
			t.stop()
			t.job = job{}
		}
	}
	s.now = max(s.now, until)
}

func (s *studio) serveTimers(until int64) {
	for s.now < until {
		s.mfp.Run(s.now)
		request := s.mfp.Acknowledge(s.now, mfp.TimerA|mfp.TimerB|mfp.TimerC|mfp.TimerD)
		if request == 0 {
			s.now = min(s.mfp.Next(), until)
		}
		for i, channel := range timerChannels {
			if channel == request {
				s.now += interruptCycles
				s.handlers[i]()
			}
		}
	}
}

func (s *studio) Handle(irq cartridge.Interrupt, fn func()) { s.handlers[irq-cartridge.TimerA] = fn }

func (s *studio) Read8(addr uint32) uint8 {
	s.mfp.Run(s.now)
	s.now += accessCycles
	return s.mfp.Read(uint8(addr))
}

func (s *studio) Write8(addr uint32, v uint8) {
	switch addr {
	case cartridge.YMSelect:
		s.selected = ym2149.Reg(v)
	case cartridge.YMData:
		s.writes = append(s.writes, ym2149.Write{Time: s.now / cyclesInClock, Reg: s.selected, Value: v})
	default:
		s.mfp.Run(s.now)
		s.mfp.Write(uint8(addr), v)
	}
	s.now += accessCycles
}
