package vconsole_test

// Expected values are from the MFP's fact sheet. A test whose name has a number
// guards against a mistake that other emulators have made.

import (
	"fmt"
	"math/rand/v2"
	"testing"

	cart "github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
)

// slowCount is a little more than one count of a timer that divides by 200.
const slowCount = 653

func (r *rig) startTimerA(data uint8) {
	r.Write8(cart.TADR, data)
	r.Write8(cart.TACR, cart.TimerDiv200)
}

func TestAnyTimerSettingFollowsTheFormula(t *testing.T) {
	rng := rand.New(rand.NewPCG(68, 901))
	for range 40 {
		hz, mode, data := []int{50, 60, 71}[rng.IntN(3)], uint8(1+rng.IntN(7)), uint8(8+rng.IntN(249))
		cycles := map[int]float64{50: 160256, 60: 133604, 71: 112224}[hz]
		period := []float64{4, 10, 16, 50, 64, 100, 200}[mode-1] * (float64(data-1) + 1)
		// The count starts in the VBL handler, 68 cycles into the first frame.
		want := (20*cycles - 68) / 8021247 * 2457600 / period
		if got := float64(rigAt(t, hz).countTimer('A'+rng.Int32N(4), mode, data, 20)); got < want-1.1 || got > want+0.1 {
			t.Errorf("mode %d, data %d at %d Hz: %g interrupts, want %.2f", mode, data, hz, got, want)
		}
	}
}

func TestTimerMistakes1245CounterReadsRemainingAndResumes(t *testing.T) {
	r := colourRig(t)
	r.frame(func() {
		r.startTimerA(10)
		r.Wait(3 * slowCount)
		check.Equal(t, "mistake 1: after three counts", r.Read8(cart.TADR), 7)
		r.Write8(cart.IERA, 0)
		r.Write8(cart.IERA, cart.IntTimerA)
		r.Write8(cart.TACR, cart.TimerDiv200)
		r.Wait(slowCount - 20)
		check.Equal(t, "mistake 2: after enabling it again", r.Read8(cart.TADR), 6)
		r.Write8(cart.TACR, cart.TimerStop)
		r.Wait(5000)
		r.Write8(cart.TACR, cart.TimerDiv200)
		r.Wait(5*slowCount + 300)
		check.Equal(t, "mistake 4: after a stop and a start", r.Read8(cart.TADR), 1)
		r.Write8(cart.TACR, cart.TimerStop)
		r.Write8(cart.TACR, cart.TimerDiv200)
		r.Wait(slowCount)
		check.Equal(t, "mistake 5: after a stop in the last count", [2]uint8{r.Read8(cart.IPRA), r.Read8(cart.TADR)}, [2]uint8{cart.IntTimerA, 10})
	})
}

func TestTimerMistake3FastTimersDoNotDrift(t *testing.T) {
	// 100 frames, less 68 cycles, are 4,910,003 ticks: 136,388.98 periods of 36.
	if got := colourRig(t).countTimer('D', cart.TimerDiv4, 9, 100); got != 136388 && got != 136389 {
		t.Errorf("%d interrupts", got)
	}
}

func TestTimerMistakes6And7PriorityAndOrder(t *testing.T) {
	for busy, want := range map[bool]string{true: "ABCD", false: "DCBA"} {
		r, order := colourRig(t), ""
		r.frame(func() {
			for i := range uint8(4) {
				r.Handle(cart.TimerA+cart.Interrupt(i), func() { order += string('A' + rune(i)) })
				r.Write8(cart.TADR+2*uint32(i), 203-i)
			}
			r.Write8(cart.TACR, cart.TimerDiv200)
			r.Write8(cart.TBCR, cart.TimerDiv200)
			r.Write8(cart.TCDCR, cart.TimerDiv200<<4|cart.TimerDiv200)
			for busy && r.Read8(cart.IPRA)&cart.IntTimerA == 0 {
			}
		})
		check.Equal(t, "order", order, want)
	}
}

func TestTimerMistakes8And9And10LineEdges(t *testing.T) {
	for _, tt := range []struct {
		hz, line, cycle int
		edge            uint8
	}{
		{50, 63, 400, 0}, {60, 34, 396, 0}, {71, 36, 188, 0},
		{50, 63, 80, cart.AERLineStart}, {60, 34, 76, cart.AERLineStart}, {71, 36, 28, cart.AERLineStart},
	} {
		r := rigAt(t, tt.hz)
		r.frame(func() {
			r.Write8(cart.AER, tt.edge)
			r.lines(5, nil)
			r.at(tt.line, tt.cycle-4)
			check.Equal(t, fmt.Sprint("just before and at the edge ", tt), [2]uint8{r.Read8(cart.TBDR), r.Read8(cart.TBDR)}, [2]uint8{5, 4})

			r.Write8(cart.TBCR, cart.TimerStop)
			r.writeAt(tt.line+3, tt.cycle, cart.TBCR, cart.TimerEvents)
			check.Equal(t, "when started at an edge", r.Read8(cart.TBDR), 4)
		})
	}
}

func TestTimerMistake11ChangingTheEdgeInterrupts(t *testing.T) {
	r := colourRig(t)
	r.frame(func() {
		r.Handle(cart.ACIA, nil)
		r.Write8(cart.AER, cart.GPIPACIAIdle)
		check.Equal(t, "pending", r.Read8(cart.IPRB), cart.IntACIA)
	})
}

func TestTimerMistake12BothACIAsShareAPin(t *testing.T) {
	r := colourRig(t)
	r.console.Key(0x1E, true)
	r.frame(func() {
		r.Handle(cart.ACIA, nil)
		r.Write8(cart.MIDIControl, cart.ACIAMIDISetup|cart.ACIASendInterrupt)
		r.Wait(11000)
		r.Read8(cart.KeyboardData)
		check.Equal(t, "with MIDI still asking", r.Read8(cart.GPIP)&cart.GPIPACIAIdle, 0)
		r.Write8(cart.MIDIControl, cart.ACIAMIDISetup)
		check.Equal(t, "with neither", r.Read8(cart.GPIP)&cart.GPIPACIAIdle, cart.GPIPACIAIdle)
	})
}

func TestTimerMistake13PulseWidth(t *testing.T) {
	r := colourRig(t)
	r.frame(func() {
		const pulseEnd = 1 << 3 // Timer B's input takes over this channel
		r.Write8(cart.AER, cart.AERLineStart)
		r.Write8(cart.IERB, pulseEnd)
		r.Write8(cart.TBDR, 200)
		r.Write8(cart.TBCR, cart.TimerEvents+cart.TimerDiv4)
		r.at(63, 60)
		check.Equal(t, "before the display", [2]uint8{r.Read8(cart.TBDR), r.Read8(cart.IPRB)}, [2]uint8{200, 0})
		r.at(64, 20)
		check.Equal(t, "after 320 cycles of it", [2]uint8{r.Read8(cart.TBDR), r.Read8(cart.IPRB)}, [2]uint8{200 - 24, pulseEnd})
	})
}

func TestTimerMistake14SwitchingToAutomaticEnd(t *testing.T) {
	r, calls := colourRig(t), 0
	r.frame(func() {
		r.Handle(cart.TimerA, func() { calls++ })
		r.Handle(cart.TimerD, func() { calls += 100 })
		r.Write8(cart.VR, 0x40|cart.VRSoftwareEnd)
		r.startTimerA(100)
		r.Write8(cart.TDDR, 240)
		r.Write8(cart.TCDCR, cart.TimerDiv200)
	})
	check.Equal(t, "with Timer A left in service", calls, 1)
	r.frame(func() {
		r.Write8(cart.TACR, cart.TimerStop)
		r.Write8(cart.TCDCR, cart.TimerStop)
		r.Write8(cart.VR, 0x40)
		check.Equal(t, "in service", r.Read8(cart.ISRA), 0)
	})
	check.Equal(t, "once the end is automatic", calls, 102)
}

func TestTimerMistake15OpeningTheBottomAddsNoSpike(t *testing.T) {
	r := colourRig(t)
	_, lines, _ := r.switched(263, hz60(262, 460), hz50(263, 16))
	check.Equal(t, "lines by the end of the first in the border", lines, 201)
}
