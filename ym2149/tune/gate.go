package tune

import (
	"cmp"
	"math"
	"slices"

	"github.com/vconsole/vconsole/ym2149"
)

// A timerSetting is an MFP timer's.
type timerSetting struct{ mode, count uint8 }

func (s timerSetting) seconds() float64 {
	return float64(prescalers[s.mode]*int64(s.count)) / timerHz
}

// nearestSetting takes the time between two ticks.
func nearestSetting(seconds float64) (best timerSetting) {
	for mode := 1; mode < len(prescalers); mode++ {
		count := min(max(math.Round(seconds*timerHz/float64(prescalers[mode])), 1), math.MaxUint8)
		s := timerSetting{uint8(mode), uint8(count)}
		if mode == 1 || math.Abs(s.seconds()-seconds) < math.Abs(best.seconds()-seconds) {
			best = s
		}
	}
	return best
}

// A gate is a volume that goes up and down at a steady rate.
type gate struct {
	period    float64 // So many clocks pass from one flip to the next. It is 0 if there is no gate.
	low, high uint8
	exact     bool // It is just what a SID voice makes: a square wave from 0 to high.
}

// findGate listens to a channel's volume in the present frame, and in those around it if it must.
func (t *transcriber) findGate(ch int) gate {
	own, around := t.noteChanges(volumeOf(ch), ym2149.RegToneAFine+2*ym2149.Reg(ch))
	// The first changes may be from before the driver's turn, and at the last frame's volume.
	latest := own[min(len(own)/2, max(len(own)-2, 0)):]
	if g, flips := t.gateOf(own, latest); g.period != 0 && flips >= fewestTicks {
		return g
	}
	if len(own) < 2 {
		latest = around[max(firstFrom(around, t.now.end)-2, 0):]
		latest = latest[:min(2, len(latest))]
	}
	if g, _ := t.gateOf(around, latest); g.exact {
		return g
	}
	g, _ := t.gateOf(around, around)
	return g
}

// gateOf takes its two levels from some of the changes.
func (t *transcriber) gateOf(changes, levels []change) (g gate, flipCount int) {
	const inaudibleBeneath = 10 // A volume so many steps below another is as good as 0.
	g.low = math.MaxUint8
	for _, c := range levels {
		g.low, g.high = min(g.low, c.value), max(g.high, c.value)
	}
	if g.low >= g.high {
		return gate{}, 0
	}
	middle := (g.low + g.high) / 2
	square := !slices.ContainsFunc(levels, func(c change) bool { return c.value != g.low && c.value != g.high })
	for i := 2; i < len(changes); i++ { // Two changes in a row may be a tick and a new volume, but three are a slope.
		square = square && min(changes[i-2].value, changes[i-1].value, changes[i].value) <= g.low
	}
	shuts := g.low == 0 || g.high-g.low >= inaudibleBeneath
	if square && shuts {
		middle = g.low // The volume may fall by half from one frame to the next.
	}

	flips := slices.CompactFunc(slices.Clone(changes), func(a, b change) bool { return a.value > middle == (b.value > middle) })
	var even bool
	g.period, even = t.steadyPeriod(withoutGlitches(timesOf(flips)))
	g.exact = g.period != 0 && even && square && shuts && g.high < ym2149.UseEnvelope
	return g, len(flips)
}

// fewestTicks in one frame are enough to tell their rate.
const fewestTicks = 6

// noteChanges returns a register's changes for the note that the present frame ends on, whose period is in a pair
// of registers. It returns those of the frame itself, and those of the three frames, as far as the note lasts.
func (t *transcriber) noteChanges(reg, fine ym2149.Reg) (own, around []change) {
	own = t.now.changes[reg]
	if _, last, changed := t.now.retuning(fine); changed {
		own = own[firstFrom(own, last):]
	}
	around = slices.Concat(t.previous.changes[reg], t.now.changes[reg], t.next.changes[reg])
	for _, f := range []*heardFrame{t.previous, t.now} {
		if _, last, _ := f.retuning(fine); f.startsNote(fine) {
			around = around[firstFrom(around, last):]
		}
	}
	if first, _, _ := t.next.retuning(fine); t.next.startsNote(fine) {
		around = around[:firstFrom(around, first)]
	}
	if last := len(around) - 1; last >= 3 && around[last].time >= t.now.end {
		around = around[:last] // It may be the note's end, and no tick.
	}
	return own, around
}

// retuning returns when the period in a pair of registers first and last changed.
func (f *heardFrame) retuning(fine ym2149.Reg) (first, last int64, changed bool) {
	times := timesOf(slices.Concat(f.changes[fine], f.changes[fine+1]))
	if times == nil {
		return 0, 0, false
	}
	return slices.Min(times), slices.Max(times), true
}

// startsNote reports whether the period in a pair of registers has moved further than a vibrato would take it.
func (f *heardFrame) startsNote(fine ym2149.Reg) bool {
	period := func(regs *ym2149.Registers) int { return int(regs[fine+1])<<8 | int(regs[fine]) }
	before, after := period(&f.before), period(&f.after)
	return max(after-before, before-after) > before/24
}

// firstFrom returns the place of the first change that is not before a time.
func firstFrom(changes []change, time int64) int {
	i, _ := slices.BinarySearchFunc(changes, time, func(c change, time int64) int { return cmp.Compare(c.time, time) })
	return i
}

func timesOf(changes []change) (times []int64) {
	for _, c := range changes {
		times = append(times, c.time)
	}
	return times
}

// spans returns the times from each of some moments to the lag'th after it, shortest first.
func spans(times []int64, lag int) (lengths []float64) {
	for i := lag; i < len(times); i++ {
		lengths = append(lengths, float64(times[i]-times[i-lag]))
	}
	slices.Sort(lengths)
	return lengths
}

// withoutGlitches drops the short pulses that a driver makes when it writes a volume and then shuts the gate again.
func withoutGlitches(flips []int64) (kept []int64) {
	if len(flips) < 3 {
		return flips
	}
	gaps := spans(flips, 1)
	shortest := gaps[len(gaps)*3/4] / 8
	for _, time := range flips {
		if last := len(kept) - 1; last >= 0 && float64(time-kept[last]) < shortest {
			kept = kept[:last]
		} else {
			kept = append(kept, time)
		}
	}
	return kept
}

// steadyPeriod returns the time between ticks that keep on to the present frame's end, or 0 if they are not steady.
// It takes them in pairs, and so also tells whether the two halves of a wave are even.
func (t *transcriber) steadyPeriod(ticks []int64) (period float64, even bool) {
	if len(ticks) < 3 {
		return 0, false
	}
	mostAreNear := func(lengths []float64, want float64) bool {
		slack, near := float64(want/8)+t.Clock/vgmRate, 0
		for _, length := range lengths {
			if math.Abs(length-want) <= slack {
				near++
			}
		}
		return 2*near >= len(lengths)
	}
	cycles := spans(ticks, 2)
	cycle := cycles[len(cycles)/2]
	const slowestTimer = 200 * 255.0 / timerHz
	if cycle == 0 || cycle/2 > slowestTimer*t.Clock || !mostAreNear(cycles, cycle) || float64(t.now.end-ticks[len(ticks)-1]) > cycle {
		return 0, false
	}

	// A long span evens out late interrupts, and the middle half of them leaves out stray ticks.
	const longestLag = 16
	var periods []float64
	for _, span := range spans(ticks, min(max(len(ticks)/4*2, 2), longestLag)) {
		periods = append(periods, span/2/max(math.Round(span/cycle), 1))
	}
	slices.Sort(periods)
	periods = periods[len(periods)/4 : len(periods)-len(periods)/4]
	for _, p := range periods {
		period += p / float64(len(periods))
	}
	return period, mostAreNear(spans(ticks, 1), period)
}
