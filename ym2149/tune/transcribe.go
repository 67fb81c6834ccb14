package tune

// A stream has no marks on it to say which writes come from a timer. So the effects of a YM6 file are found by
// ear, as it were: a volume that flips at a steady rate is a SID voice, an envelope that restarts at one is a
// sync-buzzer, and a volume that races while tone and noise are off is a drum.

import (
	"cmp"
	"slices"

	"github.com/vconsole/vconsole/ym2149"
)

const (
	mostCorrections = 3
	shallowGate     = 2 // A gate of so many steps leaves half of the sound.
)

// A change is a new value in a register, or a restart of the envelope.
type change struct {
	time  int64
	frame int32
	value uint8
	bare  bool // No tone or noise can be heard on a volume's channel.
}

// A heardFrame is what a stream has done in one frame's time.
type heardFrame struct {
	number        int
	start, end    int64
	before, after ym2149.Registers
	changes       [len(ym2149.Registers{})][]change
}

// A timerEffect is an effect for one of a frame's slots.
type timerEffect struct {
	kind    Effects
	channel int
	value   uint8
	setting timerSetting
}

// A draftFrame may have more effects than there are slots.
type draftFrame struct {
	Frame
	effects []timerEffect
	lossy   bool
}

// A transcriber turns a stream into frames. It looks at three at a time, since a low note has few flips in one.
type transcriber struct {
	Info
	stream              Stream
	previous, now, next *heardFrame
	drafts              []draftFrame
	hits                [3][]change // Each channel may be in the middle of a sample.
	kit                 drumKit
}

// transcribe returns some frames of a stream, at its own rate, and their drums.
func transcribe(info Info, stream Stream, count, drumRoom int) ([]draftFrame, [][]byte, error) {
	t := &transcriber{
		Info: info, stream: stream, previous: new(heardFrame), now: new(heardFrame), next: new(heardFrame),
		drafts: make([]draftFrame, count), kit: drumKit{clock: info.Clock, room: drumRoom},
	}
	for number := range count + 1 {
		t.previous, t.now, t.next = t.now, t.next, t.previous
		if err := t.listen(number); err != nil {
			return nil, nil, err
		}
		if number > 0 {
			t.draft(&t.drafts[number-1])
		}
	}
	for ch := range t.hits {
		t.endHit(ch)
	}
	return t.drafts, t.kit.samples(), nil
}

// endOf returns when a frame ends. That is a little early, as a VGM file's times are rounded.
func (t *transcriber) endOf(frame int) int64 {
	return int64(float64(frame+1)*t.Clock/t.FrameRate - t.Clock/vgmRate)
}

// listen fills in the next frame. The one after the last is empty.
func (t *transcriber) listen(number int) error {
	f := t.next
	f.number, f.start, f.end, f.before, f.after = number, t.now.end, t.endOf(number), t.now.after, t.now.after
	for reg := range f.changes {
		f.changes[reg] = f.changes[reg][:0]
	}
	if number == len(t.drafts) {
		return nil
	}
	writes, err := t.stream(f.end)
	for _, w := range writes {
		before := f.after
		f.after.Set(w.Reg, w.Value)
		isFirstValue := w.Time == 0
		if (f.after == before || isFirstValue) && w.Reg != ym2149.RegEnvelopeShape {
			continue
		}
		bare := isVolume(w.Reg) && isBare(&f.after, int(w.Reg-ym2149.RegVolumeA))
		c := change{w.Time, int32(number), f.after[w.Reg], bare}
		f.changes[w.Reg] = append(f.changes[w.Reg], c)
	}
	return err
}

func isVolume(reg ym2149.Reg) bool { return reg >= ym2149.RegVolumeA && reg <= ym2149.RegVolumeC }

func volumeOf(ch int) ym2149.Reg { return ym2149.RegVolumeA + ym2149.Reg(ch) }

// isBusy reports whether a frame's last value cannot stand for its changes.
// A value that a driver corrects at once was never meant to be heard.
func (t *transcriber) isBusy(changes []change) bool {
	return len(changes) > mostCorrections || len(changes) > 1 && changes[len(changes)-1].time-changes[0].time > t.Time(0.001)
}

func (t *transcriber) draft(d *draftFrame) {
	copy(d.Frame[:], t.now.after[:])
	for reg := range ym2149.RegEnvelopeShape {
		d.lossy = d.lossy || !isVolume(reg) && t.isBusy(t.now.changes[reg])
	}
	for ch := range t.hits {
		t.draftVolume(d, ch)
	}
	t.draftEnvelope(d)
}

func (t *transcriber) draftVolume(d *draftFrame, ch int) {
	reg := volumeOf(ch)
	changes := t.now.changes[reg]
	var g gate
	if t.isBusy(changes) || len(changes) > 0 && t.lastFrameHad(SIDVoice, ch) {
		g = t.findGate(ch)
	}
	if !g.exact && t.continueHit(ch) {
		d.Frame[reg] = 0
		return
	}
	for t.hits[ch] != nil && len(changes) > 0 && changes[0].bare { // These are the last of a sample.
		changes = changes[1:]
	}
	t.endHit(ch)
	switch {
	case g.period == 0 && len(changes) > mostCorrections: // The last value would be one at random.
		d.Frame[reg], d.lossy = slices.MaxFunc(changes[len(changes)/2:], func(a, b change) int { return cmp.Compare(a.value, b.value) }).value, true
	case g.period == 0:
		d.lossy = d.lossy || t.isBusy(changes)
	case g.high >= ym2149.UseEnvelope, g.low > 0 && g.high-g.low <= shallowGate: // The whole note is nearer to these than a SID voice is.
		d.Frame[reg], d.lossy = g.high, true
	default:
		d.Frame[reg], d.lossy = g.high, d.lossy || !g.exact
		d.effects = append(d.effects, timerEffect{SIDVoice, ch, g.high, nearestSetting(g.period / t.Clock)})
	}
}

func (t *transcriber) lastFrameHad(kind Effects, ch int) bool {
	return t.now.number > 0 && slices.ContainsFunc(t.drafts[t.now.number-1].effects, func(e timerEffect) bool { return e.kind == kind && e.channel == ch })
}

func (t *transcriber) draftEnvelope(d *draftFrame) {
	const reg = ym2149.RegEnvelopeShape
	restarts := t.now.changes[reg]
	if len(restarts) == 0 {
		d.Frame[reg] = KeepShape
		return
	}
	ch := slices.IndexFunc(d.Frame[ym2149.RegVolumeA:][:3], func(volume uint8) bool { return volume >= ym2149.UseEnvelope })
	if ch < 0 || !t.isBusy(restarts) && !t.lastFrameHad(SyncBuzzer, ch) {
		return
	}
	ticks, around := t.noteChanges(reg, ym2149.RegEnvelopeFine)
	if len(ticks) < fewestTicks {
		ticks = around
	}
	period, even := t.steadyPeriod(timesOf(ticks))
	if period == 0 {
		d.lossy = d.lossy || t.isBusy(restarts)
		return
	}
	shape := d.Frame[reg]
	oneShape := !slices.ContainsFunc(restarts[len(restarts)/2:], func(c change) bool { return c.value != shape })
	d.lossy = d.lossy || !even || !oneShape
	d.effects = append(d.effects, timerEffect{SyncBuzzer, ch, ym2149.UseEnvelope | shape, nearestSetting(period / t.Clock)})
	if t.lastFrameHad(SyncBuzzer, ch) {
		d.Frame[reg] = KeepShape
	}
}

// fitSlots leaves a frame the effects that there is room for: drums first, and then the loudest.
func (d *draftFrame) fitSlots() {
	if len(d.effects) <= EffectSlots {
		return
	}
	rank := func(e timerEffect) int {
		if e.kind == Digidrum {
			return 32
		}
		return int(e.value)
	}
	slices.SortStableFunc(d.effects, func(a, b timerEffect) int { return cmp.Compare(rank(b), rank(a)) })
	d.effects, d.lossy = d.effects[:EffectSlots], true
}

// finish returns a frame of a file. A repeat of it starts no envelope or drum again.
func (d *draftFrame) finish(repeat bool) Frame {
	f := d.Frame
	if repeat {
		f[ym2149.RegEnvelopeShape] = KeepShape
	}
	for slot, e := range d.effects {
		if !repeat || e.kind != Digidrum {
			f.SetEffect(slot, e.kind, e.channel, e.value, e.setting.mode, e.setting.count)
		}
	}
	return f
}
