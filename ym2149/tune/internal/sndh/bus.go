package sndh

import "github.com/vconsole/vconsole/internal/mfp"

// The devices.
const (
	syncMode   = 0xFF820A
	resolution = 0xFF8260
	psgPage    = 0xFF8800
	stePage    = 0xFF8900
	mfpPage    = 0xFFFA00

	openBus    = 0xFF
	waitCycles = 4 // The sound chip and the MFP are slower than memory.
)

// A bus is the machine as its CPU sees it above the memory. Nothing there is a bus error.
type bus Machine

func (b *bus) Read8(address uint32) uint8 {
	page, offset := address&^0xFF, uint8(address)
	switch {
	case page == psgPage:
		b.waitForPSG()
		if offset&3 == 0 {
			return b.psg.read()
		}
	case page == mfpPage && offset&1 != 0 && offset < mfp.Size:
		b.waitForMFP()
		return b.mfp.Read(offset)
	case page == stePage:
		return b.ste.read(offset, b.cpu.Cycles)
	case address == syncMode:
		return 2 // The picture has 50 Hz.
	case address == resolution:
		return 0
	}
	return openBus
}

func (b *bus) Write8(address uint32, v uint8) {
	page, offset := address&^0xFF, uint8(address)
	switch {
	case page == psgPage && offset&2 == 0:
		b.waitForPSG()
		b.psg.choose(v)
	case page == psgPage:
		b.waitForPSG()
		b.psg.write((*Machine)(b).Time(), v)
	case page == mfpPage && offset&1 != 0 && offset < mfp.Size:
		b.waitForMFP()
		b.mfp.Write(offset, v)
		b.timeout = b.mfp.Next()
		b.cpu.Yield()
	case page == stePage:
		b.ste.write(offset, v, b.cpu.Cycles)
	}
}

func (b *bus) Read16(address uint32) uint16 {
	if word := (address - romAddress) / 2; word < uint32(len(rom)) {
		return rom[word]
	}
	return uint16(b.Read8(address))<<8 | uint16(b.Read8(address+1))
}

func (b *bus) Write16(address uint32, v uint16) {
	b.Write8(address, uint8(v>>8))
	if address&^0xFF != psgPage { // The sound chip is wired to the upper half of the bus alone.
		b.Write8(address+1, uint8(v))
	}
}

// waitForPSG makes an instruction wait once, however many of the chip's bytes it takes in a row.
func (b *bus) waitForPSG() {
	if b.cpu.Cycles > b.psg.accessed+waitCycles {
		b.cpu.Cycles += waitCycles
	}
	b.psg.accessed = b.cpu.Cycles
}

func (b *bus) waitForMFP() {
	b.cpu.Cycles += waitCycles
	b.mfp.Run(b.cpu.Cycles)
}
