package sndh

import (
	"errors"
	"fmt"
	"math"
	"math/bits"

	"github.com/vconsole/vconsole/internal/m68k"
	"github.com/vconsole/vconsole/internal/mfp"
	"github.com/vconsole/vconsole/ym2149"
)

const (
	cyclesPerClock  = 4 // The sound chip's clock is a quarter of the CPU's.
	cyclesPerSecond = int64(cyclesPerClock * ym2149.STClock)

	mfpLevel      = 6
	mfpHandshake  = 12 // The MFP takes so many more cycles than the CPU needs to give its vector.
	srMasked      = 0x2700
	srInterrupted = 0x2300
)

// How long a tune's code may keep the CPU, in seconds on an ST.
const (
	initSeconds = 30
	busySeconds = 4
)

// stormRate is a number of interrupts a second that leaves an ST no time for anything else.
const stormRate = 50_000

// A Machine is as much of an ST as a tune needs.
type Machine struct {
	cpu     *m68k.CPU
	ram     []byte
	mfp     *mfp.Chip
	psg     psg
	ste     steSound
	timeout int64  // A timer will next ask for an interrupt at this cycle.
	heap    uint32 // Malloc hands out the memory from here.

	rate    int64
	origin  int64 // The tune's time starts at this cycle, when init has returned.
	periods int64 // So many periods of play have been run.
	owed    int64 // So many calls of play are due, and have not been made.

	heard         mfp.Channels // These channels can interrupt.
	interruptedAt uint32
	slept         int64 // The CPU has had nothing to do for so many cycles.
	busy          busySpell
}

// A busySpell is the time since the CPU last had nothing to do.
type busySpell struct{ start, interrupts, calls int64 }

// A Program is a subtune, and how to play it.
type Program struct {
	File    []byte // It has at most MaxSize bytes.
	Rate    int
	Subtune int
	PlainST bool // The machine says that it is an ST, and not an STE.
}

// Start loads the file and runs its init.
func (p Program) Start() (*Machine, error) {
	m := &Machine{ram: make([]byte, ramSize), mfp: mfp.New(0xFF), rate: int64(p.Rate), origin: math.MaxInt64, heard: everyChannel}
	m.cpu = m68k.New(m.ram, (*bus)(m))
	m.cpu.WholeSlots = true
	m.boot(p)

	m.call(initEntry, uint32(p.Subtune), srMasked)
	for m.cpu.PC != idleAddress {
		if m.cpu.Cycles >= initSeconds*cyclesPerSecond {
			return nil, fmt.Errorf("its init has not returned after %d seconds, and is at %s", initSeconds, m.place())
		}
		if err := m.step(m.cpu.Cycles + cyclesPerSecond/100); err != nil {
			return nil, fmt.Errorf("its init %w", err)
		}
		m.psg.condense()
	}
	m.origin, m.busy = m.cpu.Cycles, busySpell{start: m.cpu.Cycles}
	return m, nil
}

// Time returns how far the tune has played, in the sound chip's clocks.
func (m *Machine) Time() int64 { return max(m.cpu.Cycles-m.origin, 0) / cyclesPerClock }

// Play calls the tune, and runs its timers until the next call is due. It appends each write
// that changes the sound, or else one that does not, to show that time has passed. After an error the machine is of no more use.
func (m *Machine) Play(writes []ym2149.Write) ([]ym2149.Write, error) {
	before := len(writes)
	m.psg.writes = append(writes, m.psg.writes...) // Those of init come first.
	m.periods++
	m.owed = min(m.owed+1, m.rate) // A tune that is more than a second behind stays so.
	err := m.runUntil(m.origin + m.periods*cyclesPerSecond/m.rate)
	if err == nil {
		err = m.checkBusy()
	}
	if err != nil {
		err = fmt.Errorf("after %.1f s its code %w", float64(m.Time())/ym2149.STClock, err)
	} else {
		err = m.ste.check()
	}
	writes, m.psg.writes = m.psg.writes, nil
	if len(writes) == before {
		writes = append(writes, ym2149.Write{Time: m.Time(), Reg: ym2149.RegMixer, Value: m.psg.sound[ym2149.RegMixer]})
	}
	return writes, err
}

func (m *Machine) runUntil(end int64) error {
	for m.cpu.Cycles < end {
		if m.cpu.PC == idleAddress && m.owed > 0 {
			m.owed--
			m.busy.calls++
			m.call(playEntry, 0, srInterrupted)
		}
		if err := m.step(end); err != nil {
			return err
		}
	}
	return nil
}

// call starts one of the file's subroutines, which will return to the idle loop.
func (m *Machine) call(entry, d0 uint32, sr uint16) {
	c := m.cpu
	c.SetSR(sr)
	c.R[m68k.D0], c.R[m68k.SP], c.PC, c.Stopped = d0, stackTop-4, loadAddress+entry, false
	m.poke(c.R[m68k.SP], stopAddress)
}

const everyChannel = ^mfp.Channels(0)

// step takes an interrupt if one is due, and runs the CPU until something needs attention.
func (m *Machine) step(end int64) error {
	c := m.cpu
	timedOut := c.Cycles >= m.timeout
	if timedOut {
		m.mfp.Run(c.Cycles)
	}
	if c.Accepts(mfpLevel) && m.mfp.Requests(m.heard) != 0 {
		if c.PC != idleAddress && m.mayFinish() {
			m.interruptedAt = 0
			return m.serve(c.Run(0))
		}
		if err := m.interrupt(); err != nil {
			return err
		}
		m.timeout = m.mfp.Next()
	} else if timedOut {
		m.timeout = m.mfp.Next()
	}
	until := min(end, m.timeout)
	if c.PC != idleAddress {
		return m.serve(c.Run(until))
	}
	if until > c.Cycles {
		m.slept += until - c.Cycles
		c.Cycles, m.busy = until, busySpell{start: until}
	}
	return nil
}

// mayFinish reports whether one more instruction comes before an interrupt. On an ST, play is
// itself called from an interrupt, and many tunes count on that to shield them in two ways.
// They choose a sound register in one instruction and write it in the next.
// And they get far enough to stop a timer that is too fast.
func (m *Machine) mayFinish() bool {
	const grace = 40 // This many cycles are enough for one more instruction between the two.
	return m.psg.halfway && m.cpu.Cycles < m.psg.accessed+grace || m.cpu.PC == m.interruptedAt
}

func (m *Machine) interrupt() error {
	channel := m.mfp.Acknowledge(m.cpu.Cycles, m.heard)
	if channel == 0 {
		return nil
	}
	m.interruptedAt = m.cpu.PC
	m.busy.interrupts++
	m.cpu.Cycles += mfpHandshake
	vector := m68k.Vector(m.mfp.Read(regVR)&0xF0 + uint8(bits.TrailingZeros16(uint16(channel))))
	if unhandled := m.cpu.Interrupt(mfpLevel, vector); unhandled != vector {
		return m.serve(unhandled)
	}
	return nil // A timer with no handler only counts.
}

// checkBusy ends a tune that leaves no time for its next call. One that is merely slow plays on.
func (m *Machine) checkBusy() error {
	spell := m.busy
	if m.cpu.Cycles-spell.start < busySeconds*cyclesPerSecond {
		return nil
	}
	m.busy = busySpell{start: m.cpu.Cycles}
	switch {
	case spell.interrupts > busySeconds*stormRate:
		return errors.New("set off a storm of timer interrupts, which leaves no time to play")
	case spell.calls == 0:
		return fmt.Errorf("has not returned after %d seconds, and is at %s", busySeconds, m.place())
	}
	return nil
}
