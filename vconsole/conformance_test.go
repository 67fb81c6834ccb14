package vconsole_test

// The conformance tests repeat, through the public Bus, what
// testdata/conformance/README.md had Hatari do.

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	cart "github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

const referenceFolder = "testdata/conformance"

// references holds the "case -> result" lines of some files. A test fails if it
// leaves one of them unused.
type references struct {
	t       *testing.T
	names   []string
	results map[string]string
}

func loadReferences(t *testing.T, files ...string) *references {
	refs := &references{t: t, results: map[string]string{}}
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(referenceFolder, file))
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			name, result, _ := strings.Cut(line, " ->")
			refs.names = append(refs.names, name)
			refs.results[name] = strings.TrimSpace(result)
		}
	}
	t.Cleanup(func() {
		for name := range refs.results {
			t.Errorf("case %q was not tested", name)
		}
	})
	return refs
}

func (refs *references) take(name string) string {
	result, ok := refs.results[name]
	if !ok {
		refs.t.Fatalf("no reference for %q", name)
	}
	delete(refs.results, name)
	return result
}

func (refs *references) numbers(name string) (numbers []float64) {
	for field := range strings.FieldsSeq(refs.take(name)) {
		n, err := strconv.ParseFloat(field, 64)
		if err != nil {
			refs.t.Fatal(err)
		}
		numbers = append(numbers, n)
	}
	return numbers
}

func (refs *references) exact(name, got string) {
	refs.t.Helper()
	check.Equal(refs.t, name, got, refs.take(name))
}

func (refs *references) near(name string, got, tolerance int) {
	refs.t.Helper()
	if want := int(refs.numbers(name)[0]); got < want-tolerance || got > want+tolerance {
		refs.t.Errorf("%s = %d, want %d ± %d", name, got, want, tolerance)
	}
}

func rigAt(t testing.TB, hz int) *rig {
	if hz == 71 {
		return newRig(t, cart.Mono, vconsole.Options{})
	}
	r := colourRig(t)
	if hz == 60 {
		r.frame(func() { r.Write8(cart.SyncMode, cart.Sync60Hz) })
	}
	return r
}

// countTimer counts a timer's interrupts over some frames.
func (r *rig) countTimer(timer rune, mode, data uint8, frames int) (count int) {
	i := timer - 'A'
	r.frame(func() {
		r.Handle(cart.TimerA+cart.Interrupt(i), func() { count++ })
		r.Write8(cart.TADR+2*uint32(i), data)
		if timer == 'C' {
			mode <<= 4
		}
		r.Write8(cart.TACR+2*uint32(min(i, 2)), mode)
	})
	r.frames(frames - 1)
	return count
}

func TestConformanceTiming(t *testing.T) {
	refs := loadReferences(t, "timing.txt", "mono.txt")
	for _, name := range refs.names {
		var hz, frames, lines int
		var timer rune
		var mode, data uint8
		if n, _ := fmt.Sscanf(name, "rate hz=%d timer=%c ctrl=%d data=%d vbls=%d", &hz, &timer, &mode, &data, &frames); n == 5 {
			tolerance := 1
			if mode == cart.TimerEvents {
				tolerance = 0
			}
			refs.near(name, rigAt(t, hz).countTimer(timer, mode, data, frames), tolerance)
		}
		if n, _ := fmt.Sscanf(name, "first-line hz=%d", &hz); n == 1 {
			r, counts := rigAt(t, hz), 0
			r.frame(func() {
				r.Write8(cart.TADR, 0)
				r.Write8(cart.TACR, cart.TimerDiv50)
				r.lines(1, func() {
					counts = 256 - int(r.Read8(cart.TADR))
					r.Write8(cart.TBCR, cart.TimerStop)
				})
			})
			refs.near(name, counts, 3)
		}
		if n, _ := fmt.Sscanf(name, "counter after-lines=%d", &lines); n == 1 {
			r, counter := colourRig(t), 0
			r.frame(func() { r.base(0x40000) })
			r.frame(func() {
				r.lines(uint8(lines), func() {
					counter = r.counter()
					r.Write8(cart.TBCR, cart.TimerStop)
				})
			})
			refs.exact(name, fmt.Sprintf("%06X", counter))
		}
	}

	mono := rigAt(t, 71)
	mono.frame(func() { refs.near("gpip-bit7", int(mono.Read8(cart.GPIP)>>7), 0) })

	r, count := colourRig(t), 0
	r.frame(func() {
		r.Handle(cart.TimerA, func() { count++ })
		r.Write8(cart.TADR, 200)
		r.Write8(cart.TACR, cart.TimerDiv200)
		r.Write8(cart.TADR, 10)
	})
	r.frames(4)
	refs.near("reload", count, 1)

	set := func(addr uint32, v uint8) { r.frame(func() { r.Write8(addr, v) }) }
	burst := func() {
		set(cart.TACR, cart.TimerStop)
		count = 0
		set(cart.TADR, 100)
		set(cart.TACR, cart.TimerDiv200)
		r.frames(4)
		set(cart.TACR, cart.TimerStop)
	}
	state := func(name string) {
		r.frame(func() { refs.exact(name, fmt.Sprintf("%d %02X %02X", count, r.Read8(cart.IPRA), r.Read8(cart.ISRA))) })
	}
	set(cart.IMRA, 0)
	burst()
	state("masked")
	set(cart.IMRA, 0x21)
	state("unmasked")
	set(cart.IERA, 0)
	burst()
	state("disabled")
	set(cart.IERA, 0x21)
	set(cart.VR, 0x48)
	burst()
	state("in-service")
	set(cart.ISRA, 0xDF)
	state("service-cleared")
}

func TestConformanceReadBack(t *testing.T) {
	refs := loadReferences(t, "readback.txt")
	r := colourRig(t)
	r.frame(func() {
		var reselected, direct []byte
		for reg := range uint8(14) {
			r.ym(reg, 0xFF)
			direct = append(direct, r.Read8(cart.YMSelect))
			r.Write8(cart.YMSelect, reg)
			reselected = append(reselected, r.Read8(cart.YMSelect))
		}
		refs.exact("ym write=FF reselect", fmt.Sprintf("% X", reselected))
		refs.exact("ym write=FF no-reselect", fmt.Sprintf("% X", direct))

		for _, v := range []uint16{0xFFFF, 0x0888, 0x0123} {
			r.Write16(cart.Palette+2, v)
			refs.exact(fmt.Sprintf("palette write=%04X and-0777", v), fmt.Sprintf("%04X", r.Read16(cart.Palette+2)&0x777))
		}
		for _, tt := range []struct {
			name        string
			addr        uint32
			value, mask uint8
		}{
			{"sync", cart.SyncMode, 0x00, 0xFF}, {"sync", cart.SyncMode, 0x02, 0xFF},
			{"res", cart.Resolution, 0x00, 0xFF}, {"res", cart.Resolution, 0x01, 0xFF},
			{"base-high", cart.VideoBaseHigh, 0xFF, 0xFF}, {"base-mid", cart.VideoBaseMid, 0xFF, 0xFF},
			{"base-low", 0xFF820D, 0x55, 0xFF}, {"vr", cart.VR, 0xFF, 0xF8},
			{"tadr-stopped", cart.TADR, 0x5A, 0xFF}, {"tacr", cart.TACR, 0xE7, 0xFF},
			{"tbcr", cart.TBCR, 0xE7, 0xFF}, {"tcdcr", cart.TCDCR, 0xFF, 0x77},
			{"iera", cart.IERA, 0xFF, 0xFF}, {"imra", cart.IMRA, 0xFF, 0xFF},
			{"ipra", cart.IPRA, 0xFF, 0xFF}, {"isra", cart.ISRA, 0xFF, 0xFF},
		} {
			name := fmt.Sprintf("%s write=%02X", tt.name, tt.value)
			want, _ := strconv.ParseUint(refs.take(name), 16, 8)
			before := r.Read8(tt.addr)
			r.Write8(tt.addr, tt.value)
			check.Equal(t, name, r.Read8(tt.addr)&tt.mask, uint8(want)&tt.mask)
			r.Write8(tt.addr, before)
		}
		refs.near("gpip-bit7", int(r.Read8(cart.GPIP)>>7), 0)
		refs.exact("acia-status idle", fmt.Sprintf("%02X", r.Read8(cart.KeyboardControl)))
	})
}

func TestConformanceIKBD(t *testing.T) {
	refs := loadReferences(t, "ikbd.txt")
	r := colourRig(t)
	c := r.console
	expect := func(name string, heard []byte) { refs.exact(name, fmt.Sprintf("% X", heard)) }
	ask := func(name string, bytes ...byte) { expect(name, r.ask(5, bytes...)) }
	after := func(name string, do func()) { do(); expect(name, r.listen(5)) }
	reset := func() { r.ask(25, 0x80, 0x01) }
	stick := func(name string, state uint8) { after("joystick "+name, func() { c.Joystick(1, input.Stick(state)) }) }
	right := func(name string, down bool) { after(name, func() { c.MouseButton(input.ButtonRight, down) }) }

	expect("reset", r.ask(25, 0x80, 0x01))
	expect("bad-reset", r.ask(25, 0x80, 0x02))
	for _, inquiry := range []byte{0x87, 0x88, 0x8B, 0x8F, 0x92, 0x94, 0x9A} {
		ask(fmt.Sprintf("default %02X", inquiry), inquiry)
	}
	refs.take("default 8C") // advisory: the controller's ROM says 1, 1
	check.Equal(t, "default 8C", fmt.Sprintf("% X", r.ask(5, 0x8C)), "F6 0C 01 01 00 00 00 00")
	ask("set button-action", 0x07, 0x04, 0x87)
	ask("set absolute", 0x09, 0x01, 0x40, 0x00, 0xC8, 0x88)
	ask("set keycode", 0x0A, 0x03, 0x05, 0x88)
	ask("set threshold", 0x0B, 0x04, 0x06, 0x8B)
	ask("set scale", 0x0C, 0x02, 0x03, 0x8C)
	ask("set y-bottom", 0x0F, 0x8F)
	ask("set mouse-off", 0x12, 0x92)
	ask("set joystick-interrogate", 0x15, 0x94)
	ask("set joystick-off", 0x1A, 0x9A)

	reset()
	after("key down", func() { c.Key(0x1E, true) })
	after("key up", func() { c.Key(0x1E, false) })
	r.ask(5, 0x13)
	after("paused key", func() { c.Key(0x39, true); c.Key(0x39, false) })
	ask("resumed", 0x11)
	right("relative right-down", true)
	right("relative right-up", false)

	reset()
	ask("absolute load", 0x09, 0x01, 0x40, 0x00, 0xC8, 0x0E, 0x00, 0x01, 0x23, 0x00, 0x45, 0x0D)
	right("absolute right-down", true)
	ask("absolute after-down", 0x0D)
	ask("absolute again", 0x0D)
	right("absolute right-up", false)
	ask("absolute after-up", 0x0D)

	reset()
	ask("joystick idle", 0x16)
	stick("default up", 0x01)
	stick("default centre", 0)
	stick("default fire", 0x80)
	stick("default release", 0)
	ask("joystick event-mode", 0x14)
	stick("event right", 0x08)
	stick("event right+fire", 0x88)
	ask("joystick interrogate-mode", 0x15)
	stick("interrogate right+fire+down", 0x8A)
	ask("joystick interrogate", 0x16)
	c.Joystick(1, 0)

	reset()
	expect("clock set", r.ask(3, 0x1B, 0x87, 0x06, 0x15, 0x12, 0x34, 0x56, 0x1C))
	expect("clock partial", r.ask(3, 0x1B, 0xFF, 0xFF, 0xFF, 0x08, 0xFF, 0x00, 0x1C))
	for name, date := range map[string][]byte{"clock new-year": {0x99, 0x12, 0x31}, "clock leap": {0x88, 0x02, 0x28}} {
		r.ask(251, slices.Concat([]byte{0x1B}, date, []byte{0x23, 0x59, 0x58})...)
		expect(name, r.ask(3, 0x1C))
	}
}
