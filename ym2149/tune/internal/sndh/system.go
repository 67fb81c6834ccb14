package sndh

import (
	"encoding/binary"
	"fmt"

	"github.com/vconsole/vconsole/internal/m68k"
)

// The memory map. The rest of low memory stays zero, because some tunes read it through a null pointer.
const (
	cookiePointer = 0x5A0
	cookieJar     = 0x900
	loadAddress   = 0x10002 // Some tunes fail lower down, or on a multiple of 64 KiB.
	heapStart     = 3 << 20
	stackBottom   = ramSize - 0x10000
	stackTop      = ramSize - 4
	ramSize       = 4 << 20

	romAddress  = 0xE00000
	rteAddress  = romAddress
	stopAddress = romAddress + 2
	idleAddress = romAddress + 6
)

// MaxSize is that of the largest file that fits in the memory.
const MaxSize = stackBottom - loadAddress

// rom is all of the operating system that is 68000 code.
var rom = [...]uint16{
	0x4E73,                // RTE
	0x4E72, srInterrupted, // STOP
	0x60FA, // BRA to the STOP
}

// The MFP's registers that the operating system sets. Each has a twin for channels 0-7, two bytes on.
const (
	regIERA  = 0x07
	regIMRA  = 0x13
	regVR    = 0x17
	regTACR  = 0x19
	regTCDCR = 0x1D
	regTADR  = 0x1F
)

// timers has the channel of each timer, from A to D.
var timers = [4]uint8{13, 8, 5, 4}

const (
	timerC      = 2
	firstVector = 0x40 // This is that of the MFP's channel 0.
)

// The traps of the operating system.
const (
	gemdos = m68k.Trap0 + 1
	bios   = m68k.Trap0 + 13
	xbios  = m68k.Trap0 + 14
)

// boot sets the machine up as tunes expect to find it.
func (m *Machine) boot(p Program) {
	copy(m.ram[loadAddress:], p.File)
	m.heap = max(heapStart, uint32(loadAddress+len(p.File)+1)&^1)
	m.poke(m68k.DivideByZero.Address(), rteAddress)

	cookies := "_SND\x00\x00\x00\x03_MCH\x00\x01\x00\x00"
	if p.PlainST {
		cookies = "_SND\x00\x00\x00\x01_MCH\x00\x00\x00\x00"
	}
	m.poke(cookiePointer, cookieJar)
	copy(m.ram[cookieJar:], cookies)

	// Interrupts end by themselves unless a tune asks otherwise. One that ends them works either way.
	m.mfp.Write(regVR, firstVector)
	m.connectTimer(timerC, rteAddress)
	m.psg.reset()
}

// connectTimer gives a timer a handler, and lets it interrupt.
func (m *Machine) connectTimer(timer uint32, handler uint32) {
	channel := timers[timer]
	m.poke(m68k.Vector(firstVector+channel).Address(), handler)
	for _, reg := range []uint8{regIERA, regIMRA} {
		if channel < 8 {
			reg += 2
		}
		m.mfp.Write(reg, m.mfp.Read(reg)|1<<(channel%8))
	}
}

// serve stands in for the operating system, or tells what has gone wrong, after an exception with no handler.
func (m *Machine) serve(exception m68k.Vector) error {
	switch exception {
	case m68k.None, bios:
	case gemdos:
		m.serveGEMDOS()
	case xbios:
		m.serveXBIOS()
	default:
		return m.crash(exception)
	}
	return nil
}

// Other calls than these, such as those that print or free memory, do nothing.

func (m *Machine) serveGEMDOS() {
	const sversion, malloc, askLargest = 0x30, 0x48, 0xFFFFFFFF
	sp, result := m.cpu.R[m68k.SP], &m.cpu.R[m68k.D0]
	switch size, free := m.peek(sp+2), stackBottom-m.heap; m.peek(sp) >> 16 {
	case sversion:
		*result = 0x1700 // This is the GEMDOS of an STE.
	case malloc:
		switch {
		case size == askLargest:
			*result = free
		case size > free:
			*result = 0
		default:
			*result = m.heap
			m.heap += (size + 1) &^ 1
		}
	}
}

func (m *Machine) serveXBIOS() {
	const xbtimer, supexec = 31, 38
	c := m.cpu
	switch sp := c.R[m68k.SP]; m.peek(sp) >> 16 {
	case xbtimer:
		m.setTimer(m.peek(sp)&3, uint8(m.peek(sp+2)), uint8(m.peek(sp+4)), m.peek(sp+8))
	case supexec:
		c.R[m68k.SP] -= 4
		m.poke(c.R[m68k.SP], c.PC)
		c.PC = m.peek(sp + 2)
	}
}

func (m *Machine) setTimer(timer uint32, control, data uint8, handler uint32) {
	m.mfp.Run(m.cpu.Cycles)
	reg, others := regTACR+2*uint8(min(timer, timerC)), uint8(0)
	switch { // Timers C and D share a register.
	case timer == timerC:
		others, control = m.mfp.Read(regTCDCR)&0x0F, control&0x70|control&7<<4
	case timer > timerC:
		others, control = m.mfp.Read(regTCDCR)&0xF0, control&7
	}
	m.mfp.Write(reg, others)
	m.mfp.Write(regTADR+2*uint8(timer), data)
	m.mfp.Write(reg, others|control)
	m.connectTimer(timer, handler)
	m.timeout = m.mfp.Next()
}

// peek and poke reach a long in memory, and nothing outside it.

func (m *Machine) peek(address uint32) uint32 {
	if address > ramSize-4 {
		return 0
	}
	return binary.BigEndian.Uint32(m.ram[address:])
}

func (m *Machine) poke(address, v uint32) {
	if address <= ramSize-4 {
		binary.BigEndian.PutUint32(m.ram[address:], v)
	}
}

// crash describes an exception, as the end of a sentence about the tune's code.
func (m *Machine) crash(exception m68k.Vector) error {
	address, word := m.cpu.Instruction()
	switch {
	case address < loadAddress || address >= stackBottom || address&1 != 0:
		return fmt.Errorf("made a wild jump, and ended at $%06X", address)
	case exception == m68k.IllegalInstruction || exception == m68k.LineA || exception == m68k.LineF:
		return fmt.Errorf("met the illegal instruction $%04X at %s", word, m.place())
	case exception == m68k.AddressError || exception == m68k.DoubleFault:
		return fmt.Errorf("used a word at an odd address, at %s", m.place())
	}
	return fmt.Errorf("raised exception %d, for which it has no handler, at %s", exception, m.place())
}

// place tells where the latest instruction is.
func (m *Machine) place() string {
	address, _ := m.cpu.Instruction()
	if address < loadAddress || address >= stackBottom {
		return fmt.Sprintf("address $%06X", address)
	}
	return fmt.Sprintf("offset $%X", address-loadAddress)
}
