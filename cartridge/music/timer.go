package music

import "github.com/vconsole/vconsole/cartridge"

// timerWiring is where one of the MFP's timers has its registers.
type timerWiring struct {
	irq                 cartridge.Interrupt
	modeAddress         uint32
	modeShift, modeMask uint8
	dataAddress         uint32
	bank                uint32 // Add it to the address of IERA, IPRA, ISRA or IMRA.
	bit                 uint8
}

const bankB = cartridge.IERB - cartridge.IERA

var timerWirings = [4]timerWiring{
	{cartridge.TimerA, cartridge.TACR, 0, 0x0F, cartridge.TADR, 0, cartridge.IntTimerA},
	{cartridge.TimerB, cartridge.TBCR, 0, 0x0F, cartridge.TBDR, 0, cartridge.IntTimerB},
	{cartridge.TimerC, cartridge.TCDCR, 4, 0x70, cartridge.TCDR, bankB, cartridge.IntTimerC},
	{cartridge.TimerD, cartridge.TCDCR, 0, 0x07, cartridge.TDDR, bankB, cartridge.IntTimerD},
}

// dividers gives the length of one count in each of a timer's modes.
var dividers = [...]cycle{
	cartridge.TimerDiv4: 4 * timerTick, 10 * timerTick, 16 * timerTick, 50 * timerTick, 64 * timerTick, 100 * timerTick, 200 * timerTick,
}

const (
	maxCount = 255

	// The gaps between two interrupts. The shortest leaves time for the other voices' handlers.
	shortestGap = 64 * timerTick
	longestGap  = maxCount * 200 * timerTick
	sampleGap   = cartridge.TimerHz / sampleHz * timerTick
)

// modeFor returns the mode with the finest counts that can make a gap.
func modeFor(gap cycle) uint8 {
	mode := uint8(cartridge.TimerDiv4)
	for mode < cartridge.TimerDiv200 && gap > maxCount*dividers[mode] {
		mode++
	}
	return mode
}

// gaps returns the times from one of a job's interrupts to the next, which take turns.
func (j job) gaps() [2]cycle {
	switch j.wave {
	case sampleWave:
		return [2]cycle{sampleGap, sampleGap}
	case syncWave:
		return [2]cycle{j.cycle, j.cycle}
	}
	on := j.cycle * cycle(j.width) / 100
	on = max(shortestGap, j.cycle-longestGap, min(on, longestGap, j.cycle-shortestGap))
	return [2]cycle{on, j.cycle - on}
}

// A timer is one of the MFP's, which does jobs for one channel at a time.
type timer struct {
	*driver
	timerWiring

	channel int
	job     job
	gaps    [2]cycle
	phase   int   // This gap is passing.
	owed    cycle // Rounding has left this much over, for the next gap to make up.

	mode, wantedMode uint8
	data             uint8
	endsInterrupts   bool // The game has set the MFP so that a handler must say when it is done.
}

func (t *timer) busy() bool { return t.job.wave != squareWave }

// unused reports whether the game has left the timer stopped, with its interrupt off.
func (t *timer) unused() bool {
	return t.bus.Read8(cartridge.IERA+t.bank)&t.bit == 0 && t.bus.Read8(t.modeAddress)&t.modeMask == 0
}

func (t *timer) take() {
	t.stop()
	t.bus.Handle(t.irq, t.interrupt)
	t.change(cartridge.IERA+t.bank, t.bit, t.bit)
	t.change(cartridge.IMRA+t.bank, t.bit, t.bit)
}

func (t *timer) giveBack() {
	t.stop()
	t.bus.Handle(t.irq, nil)
	t.change(cartridge.IERA+t.bank, t.bit, 0)
	t.change(cartridge.IMRA+t.bank, t.bit, 0)
}

// change sets some bits of a register whose others may be the game's.
func (t *timer) change(address uint32, mask, bits uint8) {
	t.bus.Write8(address, t.bus.Read8(address)&^mask|bits)
}

func (t *timer) setMode(mode uint8) {
	t.change(t.modeAddress, t.modeMask, mode<<t.modeShift)
	t.mode = mode
}

func (t *timer) stop() {
	t.setMode(cartridge.TimerStop)
	t.bus.Write8(cartridge.IPRA+t.bank, ^t.bit)
}

// assign gives the timer a frame's job, and reports whether that is a new note, which it must start.
func (t *timer) assign(channel int, j job) (isNew bool) {
	isNew = j.fresh || j.voice != t.job.voice || j.wave != t.job.wave || j.sample != t.job.sample
	if isNew {
		t.phase = 0
	} else {
		j.position = t.job.position
	}
	t.channel, t.job, t.gaps = channel, j, j.gaps()
	t.wantedMode = modeFor(max(t.gaps[0], t.gaps[1]))
	return isNew
}

// start begins the gap of this phase now.
func (t *timer) start() {
	t.stop()
	t.owed = 0
	t.data = t.count(t.phase)
	t.bus.Write8(t.dataAddress, t.data)
	t.setMode(t.wantedMode)
	t.queueGap()
	t.endsInterrupts = t.bus.Read8(cartridge.VR)&cartridge.VRSoftwareEnd != 0
}

// queueGap sets the gap after this one, which the running timer takes up when it runs out.
func (t *timer) queueGap() {
	if data := t.count(1 - t.phase); data != t.data {
		t.data = data
		t.bus.Write8(t.dataAddress, data)
	}
}

// count returns the data for a gap. Whole counts are up to 12 cents apart, so it takes
// the nearest two in turn, and the pitch is right on average.
func (t *timer) count(phase int) uint8 {
	t.owed += t.gaps[phase]
	count := max(1, min(t.owed/dividers[t.wantedMode], maxCount+1))
	t.owed -= count * dividers[t.wantedMode]
	return uint8(count) // To the timer, 0 is 256.
}

// volume returns what the channel's volume register should hold just now.
func (t *timer) volume() uint8 {
	switch j := &t.job; {
	case j.wave == sampleWave:
		return j.sample.volumeAt(j.position, j.level)
	case j.wave == syncWave:
		return cartridge.YMUseEnvelope
	case t.phase == 0:
		return uint8(j.level)
	}
	return 0
}

// interrupt is the timer's handler.
func (t *timer) interrupt() {
	t.phase = 1 - t.phase
	t.job.position += t.job.stride
	if t.job.wave == syncWave {
		t.write(cartridge.YMEnvelopeShape, t.job.shape)
	} else {
		t.set(cartridge.YMVolume+t.channel, t.volume())
	}
	switch {
	case t.mode != t.wantedMode:
		t.start() // A running timer would count the gap that it has loaded at the new rate.
	case t.job.wave != sampleWave:
		t.queueGap()
	}
	if t.endsInterrupts {
		t.bus.Write8(cartridge.ISRA+t.bank, ^t.bit)
	}
}
