package music

import "github.com/vconsole/vconsole/cartridge"

const maxTonePeriod = 0xFFF

// octave holds the tone periods from C0 to C1 at an ST's clock, times 256.
var octave = [13]int{
	1962193, 1852063, 1748115, 1650001, 1557393, 1469984, 1387480, 1309607, 1236104, 1166727, 1101243, 1039435, 981096,
}

// period returns the tone period of a pitch in cents above C0, divided by 1<<shift.
func period(cents, shift int) int {
	cents = max(0, min(cents, 12000))
	semitone, fraction := cents/100%12, cents%100
	p := octave[semitone] + (octave[semitone+1]-octave[semitone])*fraction/100
	shift += 8 + cents/1200
	return max((p+1<<shift/2)>>shift, 1)
}

// raised returns a period once its pitch is so many cents higher. It is exact enough to
// set the beat between two waves.
func raised(period int64, cents int) int64 {
	const (
		reach = 10 // octaves
		one   = 1 << 24
		cent  = 9691 // This is ln(2)/1200 of one.
	)
	cents = max(-1200*reach, min(cents, 1200*reach)) + 1200*reach
	x := int64(cents%100) * cent
	ratio := (one - x + x*x/(2*one)) * int64(octave[cents/100%12]) / int64(octave[0])
	shift := 24 - reach + cents/1200
	return (period*ratio + 1<<shift/2) >> shift
}

// A cycle is the length of a wave that a timer makes, in 256ths of the timers' ticks.
type cycle int64

const timerTick cycle = 256

// The pitches in cents above C0 that a timer can play. Beyond the highest, three voices
// would leave a game no time.
const (
	lowestSID    = 700   // g0
	lowestSync   = 1900  // g1
	highestTimer = 10700 // b8
)

// cycleOfTone returns the cycle of a tone period.
func cycleOfTone(period int) cycle {
	return cycle(period) * 16 * cartridge.TimerHz * timerTick / chipHz
}

// cycleOf returns the cycle of a pitch in cents above C0.
func cycleOf(cents int) cycle { return (cycleOfTone(octave[0]) / 256).raised(cents) }

func (c cycle) raised(cents int) cycle { return cycle(raised(int64(c), cents)) }

// within keeps a cycle to the pitches that a timer can play.
func (c cycle) within(lowest int) cycle { return max(cycleOf(highestTimer), min(c, cycleOf(lowest))) }
