package m68k

import "encoding/binary"

// A Bus has the devices above the RAM. A word's address is even.
type Bus interface {
	Read8(address uint32) uint8
	Read16(address uint32) uint16
	Write8(address uint32, v uint8)
	Write16(address uint32, v uint16)
}

const (
	addressMask  = 0xFFFFFF
	accessCycles = 4
)

// A size is that of an operand, in bytes.
type size uint32

const (
	byteSize size = 1
	wordSize size = 2
	longSize size = 4
)

// unused returns how many of a register's bits lie above an operand.
func (s size) unused() uint32 { return uint32(32-8*s) & 31 }

func (s size) mask() uint32           { return ^uint32(0) >> s.unused() }
func (s size) negative(v uint32) bool { return int32(v<<s.unused()) < 0 }
func (s size) extend(v uint32) uint32 { return uint32(int32(v<<s.unused()) >> s.unused()) }

func (c *CPU) read8(address uint32) uint8 {
	c.Cycles += accessCycles
	address &= addressMask
	if int(address) < len(c.ram) {
		return c.ram[address]
	}
	return c.bus.Read8(address)
}

func (c *CPU) write8(address uint32, v uint8) {
	c.Cycles += accessCycles
	address &= addressMask
	if int(address) < len(c.ram) {
		c.ram[address] = v
	} else {
		c.bus.Write8(address, v)
	}
}

// inRAM reports whether a word or a long can be taken straight from the RAM.
func (c *CPU) inRAM(address uint32) bool {
	return address&1 == 0 && uint64(address)+4 <= uint64(len(c.ram))
}

func (c *CPU) read16(address uint32) uint16 {
	if address&1 != 0 {
		panic(oddAccess{address: address})
	}
	c.Cycles += accessCycles
	address &= addressMask
	if int(address)+1 < len(c.ram) {
		return binary.BigEndian.Uint16(c.ram[address:])
	}
	return c.bus.Read16(address)
}

func (c *CPU) write16(address uint32, v uint16) {
	if address&1 != 0 {
		panic(oddAccess{address: address, write: true})
	}
	c.Cycles += accessCycles
	address &= addressMask
	if int(address)+1 < len(c.ram) {
		binary.BigEndian.PutUint16(c.ram[address:], v)
	} else {
		c.bus.Write16(address, v)
	}
}

func (c *CPU) read(address uint32, s size) uint32 {
	switch {
	case s == byteSize:
		return uint32(c.read8(address))
	case c.inRAM(address):
		c.Cycles += accessCycles / 2 * int64(s)
		return binary.BigEndian.Uint32(c.ram[address:address+4]) >> s.unused()
	case s == wordSize:
		return uint32(c.read16(address))
	}
	return uint32(c.read16(address))<<16 | uint32(c.read16(address+2))
}

func (c *CPU) write(address uint32, s size, v uint32) {
	switch {
	case s == byteSize:
		c.write8(address, uint8(v))
	case s == wordSize:
		c.write16(address, uint16(v))
	case c.inRAM(address):
		c.Cycles += 2 * accessCycles
		binary.BigEndian.PutUint32(c.ram[address:], v)
	default:
		c.write16(address, uint16(v>>16))
		c.write16(address+2, uint16(v))
	}
}

// fetch returns the next word of the program.
func (c *CPU) fetch() uint16 {
	pc := c.PC
	c.PC += 2
	if !c.inRAM(pc) {
		return c.read16(pc)
	}
	c.Cycles += accessCycles
	return c.wordAt(pc)
}

func (c *CPU) wordAt(address uint32) uint16 {
	return binary.BigEndian.Uint16(c.ram[address : address+2])
}

// fetchSigned returns the next word of the program as a displacement.
func (c *CPU) fetchSigned() uint32 { return uint32(int16(c.fetch())) }

func (c *CPU) fetchImmediate(s size) uint32 {
	if s == longSize {
		c.PC += 4
		return c.read(c.PC-4, s)
	}
	return uint32(c.fetch()) & s.mask()
}

func (c *CPU) push(s size, v uint32) {
	c.R[SP] -= uint32(s)
	c.write(c.R[SP], s, v)
}

func (c *CPU) pop(s size) uint32 {
	v := c.read(c.R[SP], s)
	c.R[SP] += uint32(s)
	return v
}
