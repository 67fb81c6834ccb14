package vconsole_test

import (
	"image"
	"testing"

	cart "github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

// program is a cartridge made of one function.
type program struct {
	monitor cart.Monitor
	boot    func(cart.Bus) error
}

func (p program) Info() cart.Info       { return cart.Info{Name: "probe", Monitor: p.monitor} }
func (p program) Boot(b cart.Bus) error { return p.boot(b) }

// A rig is a console in the start state of the conformance cases. Its Bus is for
// use inside handlers.
type rig struct {
	cart.Bus
	t       testing.TB
	console *vconsole.Console
	atVBL   func()
	heard   []byte // The IKBD has sent these bytes.
}

func newRig(t testing.TB, monitor cart.Monitor, opt vconsole.Options) *rig {
	t.Helper()
	r := &rig{t: t}
	var err error
	r.console, err = vconsole.New(program{monitor, func(b cart.Bus) error {
		r.Bus = b
		b.Write8(cart.IERA, cart.IntTimerA|cart.IntTimerB)
		b.Write8(cart.IMRA, cart.IntTimerA|cart.IntTimerB)
		b.Write8(cart.IERB, cart.IntACIA|cart.IntTimerC|cart.IntTimerD)
		b.Write8(cart.IMRB, cart.IntACIA|cart.IntTimerC|cart.IntTimerD)
		b.Write8(cart.KeyboardControl, cart.ACIAReset)
		b.Write8(cart.KeyboardControl, cart.ACIAKeyboardSetup)
		b.Handle(cart.ACIA, func() {
			b.Read8(cart.KeyboardControl)
			r.heard = append(r.heard, b.Read8(cart.KeyboardData))
		})
		b.Handle(cart.VBL, func() {
			if fn := r.atVBL; fn != nil {
				r.atVBL = nil
				fn()
			}
		})
		return nil
	}}, opt)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func colourRig(t testing.TB) *rig { return newRig(t, cart.Colour, vconsole.Options{}) }

// frame runs one frame with fn as its VBL handler.
func (r *rig) frame(fn func()) {
	r.t.Helper()
	r.atVBL = fn
	r.frames(1)
}

func (r *rig) frames(n int) {
	r.t.Helper()
	for range n {
		if err := r.console.Step(); err != nil {
			r.t.Fatal(err)
		}
	}
}

// at waits for the beam to reach a place, within the next frame.
func (r *rig) at(line, cycle int) {
	r.t.Helper()
	for l, c := r.Beam(); l != line; l, c = r.Beam() {
		r.Wait(4 - c%4)
		if l+1 != line {
			r.Wait(200)
		}
	}
	if _, c := r.Beam(); c > cycle {
		r.t.Fatalf("the beam is at cycle %d of line %d, past %d", c, line, cycle)
	} else {
		r.Wait(cycle - c)
	}
}

func (r *rig) writeAt(line, cycle int, addr uint32, v uint8) {
	r.t.Helper()
	r.at(line, cycle)
	r.Write8(addr, v)
}

func (r *rig) fill(addr, a, b, rows int) {
	for i := range rows * 160 {
		r.RAM()[addr+i] = byte(a*(i%160)) ^ byte(b*(i/160))
	}
}

func (r *rig) base(addr int) {
	r.Write8(cart.VideoBaseHigh, uint8(addr>>16))
	r.Write8(cart.VideoBaseMid, uint8(addr>>8))
}

func (r *rig) counter() int {
	return int(r.Read8(cart.VideoCounterHigh))<<16 | int(r.Read8(cart.VideoCounterMid))<<8 | int(r.Read8(cart.VideoCounterLow))
}

func (r *rig) palette(colours ...uint16) {
	for i, c := range colours {
		r.Write16(cart.Palette+2*uint32(i), c)
	}
}

// lines has Timer B call fn after every n displayed lines.
func (r *rig) lines(n uint8, fn func()) {
	r.Write8(cart.TBCR, cart.TimerStop)
	r.Handle(cart.TimerB, fn)
	r.Write8(cart.TBDR, n)
	r.Write8(cart.TBCR, cart.TimerEvents)
}

func (r *rig) ym(reg, v uint8) {
	r.Write8(cart.YMSelect, reg)
	r.Write8(cart.YMData, v)
}

// send writes to the IKBD, polling for room.
func (r *rig) send(bytes ...byte) {
	for _, b := range bytes {
		for r.Read8(cart.KeyboardControl)&cart.ACIACanSend == 0 {
			r.Wait(64)
		}
		r.Write8(cart.KeyboardData, b)
	}
}

// listen returns what the IKBD has sent by the end of some more frames.
func (r *rig) listen(frames int) []byte {
	r.t.Helper()
	r.frames(frames)
	heard := r.heard
	r.heard = nil
	return heard
}

func (r *rig) ask(frames int, bytes ...byte) []byte {
	r.t.Helper()
	r.frame(func() { r.send(bytes...) })
	return r.listen(frames - 1)
}

// colourAt returns a pixel as a palette word.
func colourAt(img image.Image, x, y int) uint16 {
	r, g, b, _ := img.At(x, y).RGBA()
	return uint16(r>>13<<8 | g>>13<<4 | b>>13)
}
