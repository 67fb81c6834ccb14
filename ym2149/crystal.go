package ym2149

// RegCrystal is no register of the real chip. A Write to it puts in another crystal, of Write.Hz,
// so that every pitch changes alike. Time is still counted in the clock of the chip's Config.
// A rate outside MinClock to MaxClock is ignored.
const RegCrystal Reg = 0xFF

// A crystal turns the times of writes into the chip's ticks.
type crystal struct {
	clock, sampleRate float64 // These are the Config's.

	ticksPerClock float64
	firstTick     int64 // The crystal was put in at this tick, which began at firstTime.
	firstTime     float64
}

func newCrystal(cfg Config) crystal {
	return crystal{clock: cfg.Clock, sampleRate: float64(cfg.SampleRate), ticksPerClock: 1.0 / tickClocks}
}

func (x *crystal) tickAt(time int64) int64 {
	return x.firstTick + int64((float64(time)-x.firstTime)*x.ticksPerClock)
}

// changeCrystal counts from the start of the present tick, so that no time is lost.
func (c *Chip) changeCrystal(time int64, hz float64) {
	if !(hz >= MinClock && hz <= MaxClock) {
		return
	}
	x := &c.crystal
	c.runTo(x.tickAt(time))
	x.firstTime += float64(c.tick-x.firstTick) / x.ticksPerClock
	x.firstTick, x.ticksPerClock = c.tick, hz/(x.clock*tickClocks)
	c.out.setClock(x.sampleRate, hz)
}
