package vconsole_test

// Expected values are from the shifter's fact sheet. A test whose name has a number
// guards against a mistake that other emulators have made.

import (
	"fmt"
	"image"
	"testing"

	cart "github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

// A switching is a timed write to the sync mode or the resolution.
type switching struct {
	line, cycle int
	addr        uint32
	value       uint8
}

func hz50(line, cycle int) switching { return switching{line, cycle, cart.SyncMode, cart.Sync50Hz} }
func hz60(line, cycle int) switching { return switching{line, cycle, cart.SyncMode, cart.Sync60Hz} }
func high(line, cycle int) switching { return switching{line, cycle, cart.Resolution, cart.ResHigh} }
func low(line, cycle int) switching  { return switching{line, cycle, cart.Resolution, cart.ResLow} }

// switched runs a frame with some switches, and returns how many bytes it fetched,
// how many lines Timer B counted, and how long it was.
func (r *rig) switched(lastLine int, switches ...switching) (fetched, lines, cycles int) {
	start := r.console.Cycles()
	r.frame(func() {
		base := r.counter()
		r.Write8(cart.IMRA, 0)
		r.lines(0, nil)
		for _, s := range switches {
			r.writeAt(s.line, s.cycle, s.addr, s.value)
		}
		r.at(lastLine, 500)
		fetched, lines = r.counter()-base, int(-r.Read8(cart.TBDR))
	})
	return fetched, lines, int(r.console.Cycles() - start)
}

func TestBorderSwitches(t *testing.T) {
	for _, tt := range []struct {
		name                string
		switches            []switching
		bytes, lines, short int // These are differences from a plain frame.
	}{
		{"none", nil, 0, 0, 0},
		{"top", []switching{hz60(33, 500), hz50(33, 504)}, 29 * 160, 29, 0},
		{"top, restored late", []switching{hz60(33, 400), hz50(34, 20)}, 29 * 160, 29, 0},
		{"bottom", []switching{hz60(262, 380), hz50(262, 504)}, 47 * 160, 47, 0},
		{"left", []switching{high(100, 0), low(100, 8)}, 26, 0, 0},
		{"left, restored late", []switching{high(100, 4), low(100, 28)}, 26, 0, 0},
		{"left, too late", []switching{high(100, 8), low(100, 16)}, 0, 0, 0},
		{"right", []switching{hz60(100, 376), hz50(100, 384)}, 44, 0, 0},
		{"right, too late", []switching{hz60(100, 378), hz50(100, 386)}, 0, 0, 0},
		{"left and right", []switching{high(100, 0), low(100, 8), hz60(100, 376), hz50(100, 384)}, 70, 0, 0},
		{"early start", []switching{hz60(100, 48), hz50(100, 56)}, 2, 0, 4},
		{"early end", []switching{hz60(100, 60), hz50(100, 380)}, -2, 0, 0},
		{"short line", []switching{high(100, 160), low(100, 172)}, -106, 0, 0},
		{"empty line", []switching{hz60(100, 56), hz50(100, 64)}, -160, -1, 0},
		{"short screen", []switching{hz60(233, 400), hz50(233, 504)}, -29 * 160, -29, 0},
		{"no screen", []switching{hz60(62, 400), hz50(62, 504)}, -32000, -200, 0},
		{"mistake 6: the same value twice", []switching{hz50(33, 500), hz50(33, 504), hz50(262, 500), hz50(262, 504)}, 0, 0, 0},
		{"mistake 7: a right-border switch on line 33", []switching{hz60(33, 376), hz50(33, 384)}, 0, 0, 0},
		{"mistake 8: back to 50 Hz too early", []switching{hz60(262, 380), hz50(262, 500)}, 0, 0, 0},
		{"mistake 10: four 60 Hz lines", []switching{hz60(20, 0), hz50(24, 0)}, 0, 0, 16},
	} {
		fetched, lines, cycles := colourRig(t).switched(309, tt.switches...)
		check.Equal(t, tt.name, [3]int{fetched - 32000, lines - 200, 160256 - cycles}, [3]int{tt.bytes, tt.lines, tt.short})
	}

	_, lines, _ := rigAt(t, 60).switched(259, hz50(233, 400), hz60(233, 504))
	check.Equal(t, "lines with the bottom open at 60 Hz", lines, 226)
}

func TestOpenSideBordersShowTheirPixels(t *testing.T) {
	r := newRig(t, cart.Colour, vconsole.Options{Border: true})
	line := r.RAM()[cart.DefaultScreen+10*160:]
	line[0] = 0x08      // pixel 4 of the line, in colour 1
	line[26*8+2] = 0x10 // pixel 419, in colour 2
	line[230] = 0x80    // the next line's first
	r.switched(309, high(73, 0), low(73, 8), hz60(73, 376), hz50(73, 384))
	for at, want := range map[image.Point]uint16{{0, 39}: 0x700, {1, 39}: 0x777, {415, 39}: 0x070, {414, 39}: 0x777, {48, 40}: 0x700} {
		check.Equal(t, fmt.Sprint("the pixel at ", at), colourAt(r.console.Picture(), at.X, at.Y), want)
	}
}

func TestCounterIsLive(t *testing.T) {
	r := colourRig(t)
	r.frame(func() {
		for row, cycle := range []int{0, 64, 67, 68, 200, 383, 384, 500} {
			r.at(63+row, cycle)
			check.Equal(t, fmt.Sprint("the counter at cycle ", cycle), r.Read8(cart.VideoCounterLow), uint8(160*row+2*max(0, min((cycle-64)/4, 80))))
		}
	})
}

func TestVideoMistake1UnusedBitsReadAsOne(t *testing.T) {
	r := colourRig(t)
	r.frame(func() { check.Equal(t, "bits", r.Read8(cart.SyncMode)&r.Read8(cart.Resolution), 0xFC) })
}

func TestVideoMistake2PaletteByteGoesToBothHalves(t *testing.T) {
	r := colourRig(t)
	r.frame(func() {
		for v, want := range map[uint8]uint16{0x07: 0x0707, 0x55: 0x0555, 0x71: 0x0171} {
			for half := range uint32(2) {
				r.Write16(cart.Palette+6, 0)
				r.Write8(cart.Palette+6+half, v)
				check.Equal(t, "colour 3", r.Read16(cart.Palette+6)&0x777, want)
			}
		}
	})
}

func TestVideoMistake3CounterReloadsAtVsync(t *testing.T) {
	for hz, line := range map[int]int{50: 310, 60: 260} {
		r := rigAt(t, hz)
		r.frame(func() {
			r.base(0x12300)
			r.at(line, 40)
			check.Equal(t, "before", r.counter(), cart.DefaultScreen+32000)
			r.at(line, 56)
			check.Equal(t, "after", r.counter(), 0x12300)
		})
	}
}

func TestVideoMistake4PaletteWriteLandsOnItsPixel(t *testing.T) {
	for _, tt := range []struct {
		hz, line, cycle, x int
		res                uint8
	}{{50, 63, 84, 1, cart.ResLow}, {50, 63, 400, 317, cart.ResLow}, {60, 34, 80, 1, cart.ResLow}, {50, 63, 84, 5, cart.ResMedium}} {
		r := rigAt(t, tt.hz)
		r.frame(func() {
			r.Write8(cart.Resolution, tt.res)
			r.at(tt.line, tt.cycle)
			r.palette(0x123)
		})
		picture := r.console.Picture()
		check.Equal(t, fmt.Sprint(tt), [2]uint16{colourAt(picture, tt.x-1, 0), colourAt(picture, tt.x, 0)}, [2]uint16{0x777, 0x123})
	}
}

func TestVideoMistake5WritesCarryIntoTheNextLine(t *testing.T) {
	r := colourRig(t)
	r.RAM()[cart.DefaultScreen+160+6] = 0x80 // colour 8 at the start of row 1
	r.frame(func() {
		r.at(63, 500)
		r.palette(paletteP...)
	})
	check.Equal(t, "colour 8, written at cycle 532", colourAt(r.console.Picture(), 0, 1), paletteP[8])
}

func TestVideoMistakes9And11BlankedAndStaleRows(t *testing.T) {
	r := newRig(t, cart.Colour, vconsole.Options{Border: true})
	r.frame(func() { r.base(0) })
	for i := range 300 * 160 {
		r.RAM()[i] = 0xFF
	}
	lastRow := func() (y int) {
		for y = 275; colourAt(r.console.Picture(), 100, y) == 0x777; y-- {
		}
		return y - 29
	}
	r.switched(309, hz60(262, 400), hz50(262, 504), hz60(309, 470))
	check.Equal(t, "the last row of an open bottom", lastRow(), 244)
	r.frames(1)
	check.Equal(t, "the last row after a change to 60 Hz", lastRow(), 199)
}

func TestVideoMistake12BaseZeroAndWrapping(t *testing.T) {
	for base, row := range map[int]int{0: 0, 0xFFB00: 8, 0x3FFB00: 8} {
		r := colourRig(t)
		r.RAM()[0] = 0x80
		r.frame(func() { r.base(base) })
		r.frame(func() {
			r.at(300, 0)
			check.Equal(t, "the counter", r.counter(), (base+32000)&0x3FFFFF)
		})
		check.Equal(t, "address 0's pixel", colourAt(r.console.Picture(), 0, row), 0x700)
	}
}

func TestVideoMistake13ResolutionThreeHasMonoTiming(t *testing.T) {
	r := colourRig(t)
	r.RAM()[cart.DefaultScreen] = 0xFF
	r.frame(func() { r.Write8(cart.Resolution, 3) })
	start := r.console.Cycles()
	r.frames(1)
	check.Equal(t, "cycles", r.console.Cycles()-start, 112224)
	check.Equal(t, "the stalled shifter's pixel", colourAt(r.console.Picture(), 0, 0), 0x777)
}
