package tune

import (
	"math"
	"slices"

	"github.com/vconsole/vconsole/ym2149"
)

const (
	maxDrumSize    = 1<<17 - 256 // ST-Sound's place in a longer one wraps round.
	maxDrumRate    = 25_000
	slowestSample  = 400 // A volume that changes fewer times a second starts no drum.
	fewestInAHit   = 8
	fewestToRepeat = 24 // So many changes must agree before a hit is taken for an earlier one.
)

// isBare reports whether a channel's volume is all that can be heard of it.
func isBare(regs *ym2149.Registers, ch int) bool {
	const highestAudible = 6 // This is a tone's period.
	off := regs[ym2149.RegMixer] >> ch
	return regs[volumeOf(ch)] < ym2149.UseEnvelope && off&8 != 0 && (off&1 != 0 || regs.TonePeriod(ch) < highestAudible)
}

// continueHit adds the present frame to the sample that a channel is playing, and reports false if it plays none.
func (t *transcriber) continueHit(ch int) bool {
	bare := slices.DeleteFunc(slices.Clone(t.now.changes[volumeOf(ch)]), func(c change) bool { return !c.bare })
	fewest := 2
	if t.hits[ch] == nil {
		fewest = max(int(slowestSample/t.FrameRate), 3)
	}
	if len(bare) < fewest {
		return false
	}
	if !isBare(&t.now.after, ch) && bare[len(bare)-1].time < (t.now.start+t.now.end)/2 { // A note has most of the frame.
		return false
	}
	if len(t.hits[ch]) > maxDrumSize {
		t.endHit(ch)
	}
	t.hits[ch] = append(t.hits[ch], bare...)
	return true
}

// endHit finds drums for the sample that a channel has played. It may be several, each of which cut off the last.
func (t *transcriber) endHit(ch int) {
	hit := t.hits[ch]
	t.hits[ch] = nil
	for len(hit) > 0 {
		first, last := int(hit[0].frame), int(hit[len(hit)-1].frame)
		b := t.kit.beatFor(hit, t.Seconds(t.endOf(last)-t.endOf(first-1)))
		if b.used == 0 {
			for frame := first; frame <= last; frame++ {
				t.drafts[frame].lossy = true
			}
			return
		}
		start := &t.drafts[first]
		start.effects = append(start.effects, timerEffect{Digidrum, ch, uint8(b.drum), b.setting})
		t.drafts[last].lossy = t.drafts[last].lossy || b.overruns
		hit = hit[b.used:]
	}
}

// A drumKit gathers the drums of a YM file. There is room for few, so it must know a sample when it comes again.
type drumKit struct {
	clock float64
	room  int // The unit is bytes.
	drums []drum
}

type drum struct {
	changes []change // It was made of these.
	setting timerSetting
	sample  []byte
}

// A beat is a drum that stands for the start of a hit.
type beat struct {
	drum     int
	setting  timerSetting
	used     int  // It stands for so many of the hit's changes, or is no beat if this is 0.
	overruns bool // It goes on after the hit, and a YM file cannot stop it.
}

func (k *drumKit) samples() (samples [][]byte) {
	for _, d := range k.drums {
		samples = append(samples, d.sample)
	}
	return samples
}

// beatFor takes a hit whose frames last so many seconds.
func (k *drumKit) beatFor(hit []change, seconds float64) beat {
	var best beat
	for i, d := range k.drums {
		b := beat{drum: i}
		var slowness float64
		b.used, slowness = k.follow(hit, d.changes)
		b.setting = d.setting
		if math.Abs(slowness-1) > 0.005 {
			b.setting = nearestSetting(d.setting.seconds() * slowness)
		}
		switch {
		case b.used == 0:
			continue
		case len(hit)-b.used < fewestInAHit:
			b.used, b.overruns = len(hit), float64(len(d.sample))*b.setting.seconds() > seconds
		case hit[b.used].frame == hit[0].frame: // Only one drum can start in a frame.
			continue
		}
		if b.used > best.used || b.used == best.used && best.overruns {
			best = b
		}
	}
	if best.used == 0 || best.overruns {
		if fresh := k.add(hit, seconds); fresh.used > 0 {
			return fresh
		}
	}
	return best
}

// follow returns how many of a hit's changes are a drum's, and how many times as long they take.
func (k *drumKit) follow(hit, drum []change) (used int, slowness float64) {
	var pairs [][2]int64 // These are the times of the same change in both.
	for i, j := 0, 0; i < len(hit) && j < len(drum); i, j = i+1, j+1 {
		if len(pairs) == 0 || hit[i].value != drum[j].value {
			skipHit, skipDrum, ok := realign(hit[i:], drum[j:])
			if !ok {
				break
			}
			i, j = i+skipHit, j+skipDrum
		}
		pairs, used = append(pairs, [2]int64{hit[i].time, drum[j].time}), i+1
	}
	if len(pairs) < max(min(fewestToRepeat, len(hit)-2), 3) {
		return 0, 0
	}
	first, last := pairs[1], pairs[len(pairs)-1] // The very first may have come from the driver, and not from its timer.
	slowness = float64(last[0]-first[0]) / float64(max(last[1]-first[1], 1))
	const mostDrift = 0.001 // The unit is seconds.
	for _, p := range pairs[1:] {
		if math.Abs(float64(p[0]-first[0])-float64(slowness*float64(p[1]-first[1]))) > mostDrift*k.clock {
			return 0, 0
		}
	}
	return used, slowness
}

// realign steps over the stray write or two that a driver makes in the midst of a sample.
func realign(a, b []change) (skipA, skipB int, ok bool) {
	const mostSkipped = 2
	for skipA := range mostSkipped + 1 {
		for skipB := range mostSkipped + 1 {
			if len(a) >= skipA+fewestInAHit && len(b) >= skipB+fewestInAHit &&
				slices.EqualFunc(a[skipA:][:fewestInAHit], b[skipB:][:fewestInAHit], func(x, y change) bool { return x.value == y.value }) {
				return skipA, skipB, true
			}
		}
	}
	return 0, 0, false
}

// add makes a new drum of a hit, or of as many of its frames as one can hold.
func (k *drumKit) add(hit []change, seconds float64) beat {
	if len(k.drums) == MaxDrums {
		return beat{}
	}
	setting := nearestSetting(max(sampleTime(hit)/k.clock, 1.0/maxDrumRate))
	tick := setting.seconds() * k.clock
	if tooLate := firstFrom(hit, hit[0].time+int64(maxDrumSize*tick)); tooLate < len(hit) {
		hit = hit[:slices.IndexFunc(hit, func(c change) bool { return c.frame == hit[tooLate].frame })]
	}
	if len(hit) == 0 {
		return beat{}
	}
	ticks := math.Round(float64(hit[len(hit)-1].time-hit[0].time)/tick) + 1
	size := max(int(min(ticks, seconds/setting.seconds()-1)), 1) // It must be over when the next frame wants the channel.
	if size > k.room {
		return beat{}
	}
	d := drum{slices.Clone(hit), setting, make([]byte, size)}
	for i := range d.sample {
		d.sample[i] = hit[firstFrom(hit, hit[0].time+int64((float64(i)+0.5)*tick)+1)-1].value
	}
	k.drums, k.room = append(k.drums, d), k.room-size
	return beat{drum: len(k.drums) - 1, setting: setting, used: len(hit)}
}

// sampleTime returns the time between a sample's ticks. A tick that repeats a value leaves no change, so that is about the shortest gap.
func sampleTime(hit []change) float64 {
	gaps := spans(timesOf(hit), 1)
	if len(gaps) == 0 {
		return 0
	}
	tick := gaps[len(gaps)/8]
	for _, mostTicks := range []float64{1, 3, 8} { // Each round is exact enough to count the ticks in longer gaps.
		var time, ticks float64
		for _, gap := range gaps {
			if n := math.Round(gap / tick); n >= 1 && n <= mostTicks {
				time, ticks = time+gap, ticks+n
			}
		}
		if ticks > 0 {
			tick = time / ticks
		}
	}
	return tick
}
