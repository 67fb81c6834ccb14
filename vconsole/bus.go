package vconsole

import (
	"encoding/binary"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/mfp"
	"github.com/vconsole/vconsole/vconsole/internal/acia"
)

const (
	addressMask = 0xFFFFFF
	floating    = 0xFF // A byte with no register in it reads as ones.
)

// A device is what answers at an address.
type device uint8

const (
	inRAM device = iota
	inShifter
	inSound
	inMFP
	inACIA
)

// decode finds the device at an address, or raises a bus error.
func decode(addr uint32, word bool) device {
	page, offset := addr&^0xFF, addr&0xFF
	switch {
	case word && addr&1 != 0:
		panic(busError{addr, oddAddress})
	case addr < cartridge.RAMSize:
		return inRAM
	case page == cartridge.Palette&^0xFF && (offset < 0x10 || offset >= 0x40 && offset < 0x80):
		return inShifter
	case page == cartridge.YMSelect:
		return inSound
	case page == cartridge.GPIP&^0xFF && offset < mfp.Size && (word || offset&1 != 0):
		return inMFP
	case page == cartridge.KeyboardControl && offset < 8:
		return inACIA
	}
	panic(busError{addr, emptyAddress})
}

// bus is the cartridge's view of a console.
type bus struct{ c *Console }

func (b bus) RAM() []byte                               { return b.c.ram }
func (b bus) Handle(irq cartridge.Interrupt, fn func()) { b.c.handle(irq, fn) }
func (b bus) Beam() (line, cycle int)                   { return b.c.shifter.Beam() }
func (b bus) Seed() uint64                              { return b.c.opt.Seed }
func (b bus) Disk() cartridge.Disk                      { return b.c.opt.Disk }
func (b bus) PowerOff()                                 { b.c.poweredOff = true }

// BeforeSwitchOff is an optional part of the contract: see cartridge.BeforeSwitchOff.
func (b bus) BeforeSwitchOff(fn func()) { b.c.beforeSwitchOff = append(b.c.beforeSwitchOff, fn) }

// UseSTEColours is an optional part of the contract: see cartridge.UseSTEColours.
func (b bus) UseSTEColours(on bool) { b.c.shifter.SetSTEColours(on) }

// UseSoundClock is an optional part of the contract: see cartridge.UseSoundClock.
func (b bus) UseSoundClock(hz int) { b.c.sound.useClock(b.c.soundTime(), hz) }

func (b bus) Wait(cycles int) {
	if cycles > 0 && b.c.quietFor(cycles) && !b.c.interruptPending() {
		b.c.skip(cycles)
		return
	}
	b.c.wait(cycles)
}

func (b bus) Read8(addr uint32) uint8 {
	addr &= addressMask
	dev := decode(addr, false)
	if dev == inRAM {
		return b.c.ram[addr]
	}
	v := b.c.read(dev, uint8(addr))
	b.c.advance(b.c.now + accessCycles)
	return v
}

func (b bus) Read16(addr uint32) uint16 {
	addr &= addressMask
	dev := decode(addr, true)
	if dev == inRAM {
		return binary.BigEndian.Uint16(b.c.ram[addr:])
	}
	v := uint16(b.c.read(dev, uint8(addr)))<<8 | uint16(b.c.read(dev, uint8(addr+1)))
	b.c.advance(b.c.now + accessCycles)
	return v
}

func (b bus) Write8(addr uint32, v uint8) {
	addr &= addressMask
	dev := decode(addr, false)
	if dev == inRAM {
		b.c.ram[addr] = v
		return
	}
	b.c.write(dev, uint8(addr), v)
	b.c.advance(b.c.now + accessCycles)
}

func (b bus) Write16(addr uint32, v uint16) {
	// The palette comes first, since a raster effect writes to it thousands of times a frame.
	const colourBits = 15 << 1
	if addr&addressMask&^colourBits != cartridge.Palette {
		b.write16(addr&addressMask, v)
		return
	}
	b.c.shifter.SetColour(uint8(addr>>1), v)
	if b.c.quietFor(accessCycles) {
		b.c.skip(accessCycles)
	} else {
		b.c.advance(b.c.now + accessCycles)
	}
}

// write16 writes a word anywhere but in the palette.
func (b bus) write16(addr uint32, v uint16) {
	switch dev, reg := decode(addr, true), uint8(addr); dev {
	case inRAM:
		binary.BigEndian.PutUint16(b.c.ram[addr:], v)
		return
	case inSound:
		b.c.write(dev, reg, uint8(v>>8))
	default:
		b.c.write(dev, reg, uint8(v>>8))
		b.c.write(dev, reg+1, uint8(v))
	}
	b.c.advance(b.c.now + accessCycles)
}

// read and write take an offset within the device's page.
func (c *Console) read(dev device, reg uint8) uint8 {
	switch {
	case dev == inShifter:
		return c.shifter.Read8(reg)
	case dev == inSound && reg&3 == 0:
		return c.sound.read()
	case dev == inMFP && reg&1 == 1:
		c.mfp.Run(c.now)
		return c.mfp.Read(reg)
	case dev == inACIA && reg&3 == 0:
		return c.acia(reg).ReadStatus()
	case dev == inACIA && reg&3 == 2:
		v := c.acia(reg).ReadData()
		c.mfp.SetPins(c.pins())
		return v
	}
	return floating
}

func (c *Console) write(dev device, reg, v uint8) {
	switch {
	case dev == inSound && reg&2 == 0:
		c.sound.choose(v)
		return
	case dev == inSound:
		c.sound.write(c.soundTime(), v)
		return
	case dev == inShifter:
		c.shifter.Write8(reg, v)
		c.mfp.Run(c.now)
	case dev == inMFP && (reg == cartridge.IMRA&0xFF || reg == cartridge.IMRB&0xFF):
		c.mfp.Write(reg, v)
		return // A mask moves no event, and a raster sky writes four for each row.
	case dev == inMFP && reg&1 == 1:
		c.mfp.Run(c.now)
		c.replan() // Timer B's input may be stale
		c.mfp.Write(reg, v)
	case dev == inACIA && reg&3 == 0:
		c.acia(reg).WriteControl(v)
	case dev == inACIA && reg&3 == 2:
		c.runSerial()
		c.acia(reg).WriteData(v)
	}
	c.replan()
}

func (c *Console) acia(reg uint8) *acia.Chip {
	if reg < cartridge.MIDIControl&0xFF {
		return c.keyboard
	}
	return c.midi
}
