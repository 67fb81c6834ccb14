// Package vconsole is the machine: an Atari ST with a Go cartridge where the 68000
// was. It is headless and deterministic: the same cartridge, seed, disk and input
// give the same frames and register writes on every platform.
//
// There is one clock, counted in CPU cycles. Nothing is stepped cycle by cycle:
// each chip says when it will next matter, and catches up in spans.
//
// A Console is not safe for concurrent use, but any number can run side by side.
//
// Start with [New], work the controls, call [Console.Step] for each frame, and read
// [Console.Picture] and [Console.Sound]. A game never imports this package, but its tests
// and tools may; for tests, package golden is shorter.
package vconsole

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/mfp"
	"github.com/vconsole/vconsole/shifter"
	"github.com/vconsole/vconsole/vconsole/internal/acia"
	"github.com/vconsole/vconsole/vconsole/internal/ikbd"
	"github.com/vconsole/vconsole/vconsole/internal/watchdog"
	"github.com/vconsole/vconsole/ym2149"
)

// ErrPoweredOff is the end of a cartridge that has called PowerOff.
var ErrPoweredOff = errors.New("the cartridge has powered off")

// Options describe a console. The zero Options work.
type Options struct {
	Seed       uint64
	SampleRate int            // SampleRate is in Hz, and 0 means 44100.
	Disk       cartridge.Disk // A nil Disk means an empty one in memory.
	Border     bool           // Colour pictures include the border, and are 416x276.
}

// Console is one machine with a cartridge in it.
type Console struct {
	cart cartridge.Cartridge
	info cartridge.Info
	opt  Options

	ram      []byte
	shifter  *shifter.Chip
	sound    soundPort
	mfp      *mfp.Chip
	keyboard *acia.Chip
	midi     *acia.Chip
	cable    midiCable
	ikbd     *ikbd.Controller

	cpu
	schedule

	booting bool  // The unseen frame, in which Boot runs, is not over.
	frame   int   // So many frames are complete.
	cycles  int64 // The complete frames took this long.
	stopped error // This is why no more frames will run.

	running turn
	watch   *watchdog.Watch

	beforeSwitchOff []func() // The cartridge wants these called before it is switched off.
	desk            desk
	offers          []offer
	log             frameLog

	picture  image.RGBA
	rendered bool
}

// defaultPalette is the one that an ST starts with.
var defaultPalette = [16]uint16{
	0x777, 0x700, 0x070, 0x770, 0x007, 0x707, 0x077, 0x555,
	0x333, 0x733, 0x373, 0x773, 0x337, 0x737, 0x377, 0x000,
}

// New powers a console on, and runs the cartridge's Boot in an unseen frame.
func New(cart cartridge.Cartridge, opt Options) (*Console, error) {
	if opt.SampleRate == 0 {
		opt.SampleRate = 44100
	}
	if opt.Disk == nil {
		opt.Disk = new(MemoryDisk)
	}
	ym, err := ym2149.New(ym2149.Config{SampleRate: opt.SampleRate})
	if err != nil {
		return nil, err
	}
	c := &Console{cart: cart, info: cart.Info(), opt: opt, watch: new(watchdog.Watch), sound: soundPort{chip: ym}}
	c.boot()
	if c.stopped != nil {
		return nil, c.log.addTo(c.stopped)
	}
	return c, nil
}

// Reset powers the console off and on between two frames, and lets go of the controls.
// The disk stays as it is, and the frames count on. If Boot fails, Step says so.
func (c *Console) Reset() {
	if c.stopped == nil && c.switchOff() != nil {
		return
	}
	*c = Console{cart: c.cart, info: c.info, opt: c.opt, watch: c.watch, sound: c.sound, frame: c.frame, cycles: c.cycles, picture: c.picture, cable: midiCable{state: c.cable.state}, desk: c.desk.afterReset(), log: c.log}
	c.sound.reset()
	c.boot()
}

// SwitchOff ends the cartridge between two frames, once it has had its chance to save: see
// [cartridge.BeforeSwitchOff]. It returns the crash, if the cartridge has had one.
func (c *Console) SwitchOff() error {
	defer c.log.publish()
	return c.switchOff()
}

func (c *Console) switchOff() error {
	if c.stopped == nil {
		c.stopped = ErrPoweredOff
		c.guard(func() {
			for _, fn := range slices.Backward(c.beforeSwitchOff) {
				c.call(bootLevel, fn)
			}
		})
	}
	if c.stopped == ErrPoweredOff {
		return nil
	}
	return c.stopped
}

func (c *Console) boot() {
	c.ram, c.booting = make([]byte, cartridge.RAMSize), true
	c.log.frame = 0
	c.powerOn()
	c.guard(func() {
		c.call(bootLevel, func() {
			if err := c.cart.Boot(bus{c}); err != nil {
				c.stopped = fmt.Errorf("%s: %w", c.info.Name, err)
			}
		})
		if c.booting {
			c.advance(c.vbl)
		}
	})
}

// powerOn leaves the chips as an ST's start-up code does.
func (c *Console) powerOn() {
	res := shifter.Low
	if c.info.Monitor == cartridge.Mono {
		res = shifter.High
	}
	c.shifter = shifter.New(c.ram, res)
	c.shifter.Write8(shifter.RegBaseHigh, cartridge.DefaultScreen>>16)
	c.shifter.Write8(shifter.RegBaseMid, cartridge.DefaultScreen>>8&0xFF)
	for i, colour := range defaultPalette {
		c.shifter.Write16(shifter.RegPalette+2*uint8(i), colour)
	}

	c.ikbd = ikbd.New(func(b byte) { c.keyboard.Receive(b) })
	c.keyboard = acia.New(cartridge.ACIAKeyboardSetup, c.ikbd.Receive)
	c.midi = acia.New(cartridge.ACIAMIDISetup, c.cable.send)
	c.mfp = mfp.New(c.pins())
	c.mfp.Write(cartridge.VR&0xFF, 0x40)

	c.deadline = never
	c.replan()
}

// Step runs one frame, from a VBL to just before the next. A handler that runs
// across the end of the frame is finished first.
//
// It returns ErrPoweredOff from the frame in which the cartridge powers off, whose
// picture and sound are still complete, and a *Fault if the cartridge crashes.
// After either, it does nothing but return the same error.
//
// Go cannot stop a handler that loops for ever. After some seconds of one, the program
// ends with a panic whose value is the *Fault.
func (c *Console) Step() error {
	defer c.log.publish()
	if c.stopped != nil {
		return c.stopped
	}
	c.desk.startFrame()
	c.log.frame = c.frame + 1
	c.guard(func() {
		for frame := c.frame; c.frame == frame; {
			c.idle(never)
		}
	})
	if c.poweredOff {
		c.switchOff()
	}
	return c.stopped
}

// endFrame runs at the instant of each VBL.
func (c *Console) endFrame() {
	if c.booting {
		c.booting = false
	} else {
		c.frame, c.cycles, c.rendered = c.frame+1, c.cycles+c.now-c.frameStart, false
		c.sound.playFrame(c.cycles)
		c.cable.endFrame()
	}
	c.frameStart = c.now
}

// soundTime returns the sound chip's time. All of Boot happens in an instant.
func (c *Console) soundTime() int64 {
	if c.booting {
		return c.cycles / ymDivider
	}
	return (c.cycles + c.now - c.frameStart) / ymDivider
}

// Info describes the cartridge.
func (c *Console) Info() cartridge.Info { return c.info }

// Disk returns the cartridge's disk.
func (c *Console) Disk() cartridge.Disk { return c.opt.Disk }

// Frame returns the number of the last complete frame. They count from 1.
func (c *Console) Frame() int { return c.frame }

// Cycles returns the length of all complete frames, in CPU cycles.
func (c *Console) Cycles() int64 { return c.cycles }

// Picture returns the last frame in the ST's own pixels: 320x200, 640x200 if any
// line is in medium resolution, or 640x400. It is valid until the next Step.
func (c *Console) Picture() *image.RGBA {
	if !c.rendered {
		c.shifter.Frame().Render(&c.picture, c.opt.Border)
		c.rendered = true
	}
	return &c.picture
}

// Screen returns where the ordinary screen lies in Picture: all of it, but for a border.
func (c *Console) Screen() image.Rectangle { return c.shifter.Frame().Screen(c.opt.Border) }

// Sound returns the last frame's samples: mono, within -1..1, and valid until the
// next Step.
func (c *Console) Sound() []float32 { return c.sound.samples }

// SampleRate returns the rate of Sound, in Hz.
func (c *Console) SampleRate() int { return c.opt.SampleRate }

// SoundWrites returns the last frame's writes to the sound chip, timed in its
// clocks (ym2149.STClock) from the start of frame 1. Boot's come first in frame 1.
// A cartridge that calls [cartridge.UseSoundClock] adds one to ym2149.RegCrystal.
// The slice is valid until the next Step.
func (c *Console) SoundWrites() []ym2149.Write { return c.sound.done }
