package vconsole_test

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	cart "github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

var paletteP = []uint16{
	0x012, 0x700, 0x070, 0x007, 0x770, 0x707, 0x077, 0x777,
	0x123, 0x234, 0x345, 0x456, 0x567, 0x641, 0x316, 0x520,
}

func videoRig(t testing.TB, monitor cart.Monitor, border bool) *rig {
	r := newRig(t, monitor, vconsole.Options{Border: border})
	r.frame(func() {
		r.fill(0x40000, 37, 1, 280)
		r.fill(0x50000, 11, 3, 200)
		r.base(0x40000)
		r.palette(paletteP...)
	})
	r.frames(2)
	return r
}

// shows compares the picture with a reference, leaving out so many last rows.
func (r *rig) shows(name string, skipRows int) {
	r.t.Helper()
	f, err := os.Open(filepath.Join(referenceFolder, name+".png"))
	if err != nil {
		r.t.Fatal(err)
	}
	defer f.Close()
	want, err := png.Decode(f)
	if err != nil {
		r.t.Fatal(err)
	}
	got := r.console.Picture()
	if got.Rect != want.Bounds() {
		r.t.Fatalf("%s: the picture is %v, want %v", name, got.Rect, want.Bounds())
	}
	var wrong image.Rectangle
	for y := range got.Rect.Dy() - skipRows {
		for x := range got.Rect.Dx() {
			if colourAt(got, x, y) != colourAt(want, x, y) {
				wrong = wrong.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if !wrong.Empty() {
		r.t.Errorf("%s: pixels differ within %v", name, wrong)
	}
}

// once calls fn after n displayed lines, and stops the timer.
func (r *rig) once(n uint8, fn func()) {
	r.lines(n, func() {
		fn()
		r.Write8(cart.TBCR, cart.TimerStop)
	})
}

func TestConformanceVideo(t *testing.T) {
	for _, tt := range []struct {
		frames  []string
		monitor cart.Monitor
		atVBL   func(r *rig)
	}{
		{[]string{"low"}, cart.Colour, func(*rig) {}},
		{[]string{"medium"}, cart.Colour, func(r *rig) { r.Write8(cart.Resolution, cart.ResMedium) }},
		{[]string{"high"}, cart.Mono, func(r *rig) { r.palette(0x777, 0x000) }},
		{[]string{"high-inverted"}, cart.Mono, func(r *rig) { r.palette(0x776, 0x000) }},
		{[]string{"high-bit0"}, cart.Mono, func(r *rig) { r.palette(0x001, 0x777) }},
		{[]string{"base-mid-0", "base-mid-1"}, cart.Colour, func(r *rig) { r.once(100, func() { r.base(0x50000) }) }},
		{[]string{"base-vbl-0", "base-vbl-1"}, cart.Colour, func(r *rig) { r.base(0x50000) }},
		{[]string{"bars"}, cart.Colour, func(r *rig) {
			r.fill(0x40000, 0, 0, 200)
			var v uint16
			r.lines(8, func() {
				v = (v + 0x123) & 0x777
				r.palette(v)
			})
		}},
		{[]string{"split"}, cart.Colour, func(r *rig) { r.once(120, func() { r.Write8(cart.Resolution, cart.ResMedium) }) }},
		{[]string{"race-0", "race-1"}, cart.Colour, func(r *rig) {
			r.once(100, func() {
				for i := range 10 * 160 {
					r.RAM()[0x40000+40*160+i], r.RAM()[0x40000+160*160+i] = 0xFF, 0xFF
				}
			})
		}},
	} {
		t.Run(tt.frames[0], func(t *testing.T) {
			r := videoRig(t, tt.monitor, false)
			r.atVBL = func() { tt.atVBL(r) }
			for _, name := range tt.frames {
				r.frames(1)
				r.shows(name, 0)
			}
		})
	}
}

func TestConformanceBorders(t *testing.T) {
	refs := loadReferences(t, "border.txt")
	r := videoRig(t, cart.Colour, true)
	r.shows("border", 0)

	events := 0
	r.frame(func() {
		r.lines(1, func() {
			events++
			if events == 200 {
				r.Write8(cart.SyncMode, cart.Sync60Hz)
				r.Wait(56)
				r.Write8(cart.SyncMode, cart.Sync50Hz)
			}
		})
	})
	r.shows("border-bottom", 3)
	refs.near("lines bottom-open", events, 0)

	events = 0
	r.frame(func() {
		r.lines(1, func() { events++ })
		r.writeAt(33, 460, cart.SyncMode, cart.Sync60Hz)
		r.writeAt(34, 12, cart.SyncMode, cart.Sync50Hz)
	})
	r.shows("border-top", 0)
	refs.near("lines top-open", events, 0)
}
