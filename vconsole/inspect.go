package vconsole

import (
	"image"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/shifter"
	"github.com/vconsole/vconsole/ym2149"
)

// State is a look at the chips between two frames, for a debugger or a test.
type State struct {
	Palette    [16]uint16
	STEColours bool // The cartridge has asked for the STE's 4,096 colours.
	VideoBase  uint32
	Resolution shifter.Resolution
	FrameRate  float64 // FrameRate is the current mode's, in Hz.

	Sound      ym2149.Registers
	SoundClock float64  // This is the rate of the sound chip's crystal, in Hz.
	Timers     [4]Timer // These are timers A to D.
	Packets    [][]byte // The keyboard controller sent these last. The oldest is first.
}

// Timer is the state of one of the MFP's timers.
type Timer struct {
	Mode, Data, Counter uint8
	Interrupts          bool    // Its channel is enabled and unmasked.
	Rate                float64 // It runs out so many times a second, if it counts time.
}

// Inspect looks at the chips without disturbing them.
func (c *Console) Inspect() State {
	video := c.shifter.Read8
	s := State{
		STEColours: c.shifter.STEColours(),
		VideoBase:  uint32(video(shifter.RegBaseHigh))<<16 | uint32(video(shifter.RegBaseMid))<<8,
		Resolution: shifter.Resolution(video(shifter.RegResolution) & 3),
		FrameRate:  cartridge.ClockHz / float64(c.shifter.FrameCycles()),
		Sound:      c.sound.regs,
		SoundClock: float64(c.sound.clock()),
		Packets:    c.ikbd.Recent(),
	}
	for i := range uint8(len(s.Palette)) {
		s.Palette[i] = uint16(video(shifter.RegPalette+2*i))<<8 | uint16(video(shifter.RegPalette+2*i+1))
	}
	for i := range s.Timers {
		s.Timers[i] = Timer(c.mfp.Timer(i))
	}
	return s
}

// PixelSource returns the colour index of a pixel of Picture, and the address of its
// word in plane 0. It reports false for the border.
func (c *Console) PixelSource(at image.Point) (index uint8, address uint32, ok bool) {
	return c.shifter.Frame().PixelSource(at, c.opt.Border)
}
