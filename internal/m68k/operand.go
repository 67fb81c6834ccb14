package m68k

// An opcode is the first word of an instruction. Most have the same fields:
//
//	.... rrr. ssmm mnnn    a register, a size, and an effective address
type opcode uint16

func (op opcode) register() uint32   { return uint32(op >> 9 & 7) }
func (op opcode) size() size         { return 1 << (op >> 6 & 3) }
func (op opcode) ea() ea             { return ea(op & 63) }
func (op opcode) has(bit uint8) bool { return op>>bit&1 != 0 }

// quick returns the number from 1 to 8 that stands in the register's field.
func (op opcode) quick() uint32 { return (op.register()-1)&7 + 1 }

// An ea is an effective address: three bits of mode, then three of register.
// Those below indirect are indexes of R.
type ea uint8

// The modes. The last five have no register.
const (
	dataDirect    ea = 0o00 // Dn
	addressDirect ea = 0o10 // An
	indirect      ea = 0o20 // (An)
	postincrement ea = 0o30 // (An)+
	predecrement  ea = 0o40 // -(An)
	displaced     ea = 0o50 // d(An)
	indexed       ea = 0o60 // d(An,Xn)
	absoluteShort ea = 0o70
	absoluteLong  ea = 0o71
	pcDisplaced   ea = 0o72 // d(PC)
	pcIndexed     ea = 0o73 // d(PC,Xn)
	immediate     ea = 0o74
)

func (e ea) mode() ea {
	if e >= absoluteShort {
		return e
	}
	return e &^ 7
}

func (e ea) register() uint32 { return uint32(e & 7) }
func (e ea) isRegister() bool { return e < indirect }
func (e ea) isIndexed() bool  { return e.mode() == indexed || e == pcIndexed }

// address works out where an operand is in memory, and steps its register if the mode says so.
func (c *CPU) address(e ea, s size) uint32 {
	a := &c.R[A0+e.register()]
	switch e &^ 7 {
	case indirect:
		return *a
	case postincrement:
		address := *a
		*a += step(e, s)
		return address
	case predecrement:
		c.Cycles += 2
		*a -= step(e, s)
		return *a
	case displaced:
		return *a + c.fetchSigned()
	case indexed:
		return c.index(*a)
	}
	switch pc := c.PC; e {
	case absoluteShort:
		return c.fetchSigned()
	case absoluteLong:
		return c.fetchImmediate(longSize)
	case pcDisplaced:
		return pc + c.fetchSigned()
	default:
		return c.index(pc)
	}
}

// step returns how far a register moves for an operand. The stack pointer stays even.
func step(e ea, s size) uint32 {
	if s == byteSize && A0+e.register() == SP {
		return 2
	}
	return uint32(s)
}

// index adds what an extension word says: a register or its lower half, and a byte.
func (c *CPU) index(base uint32) uint32 {
	const wholeRegister = 0x800
	c.Cycles += 2
	extension := c.fetch()
	index := c.R[extension>>12]
	if extension&wholeRegister == 0 {
		index = wordSize.extend(index)
	}
	return base + index + uint32(int8(extension))
}

// load returns an operand's value.
func (c *CPU) load(e ea, s size) uint32 {
	switch {
	case e.isRegister():
		return c.R[e] & s.mask()
	case e == immediate:
		return c.fetchImmediate(s)
	}
	return c.read(c.address(e, s), s)
}

// setRegister changes the lower part of a register.
func (c *CPU) setRegister(r uint32, s size, v uint32) {
	c.R[r] = c.R[r]&^s.mask() | v&s.mask()
}

// A target is a data register or a place in memory that has been read, and will be written.
type target struct {
	ea      ea
	size    size
	address uint32
	value   uint32
}

func (c *CPU) target(e ea, s size) target {
	if e.isRegister() {
		return target{e, s, 0, c.R[e] & s.mask()}
	}
	address := c.address(e, s)
	return target{e, s, address, c.read(address, s)}
}

func (c *CPU) store(t target, v uint32) {
	if t.ea.isRegister() {
		c.setRegister(t.ea.register(), t.size, v)
	} else {
		c.write(t.address, t.size, v)
	}
}

// spendOnLong adds cycles if an operand is a whole register, which the 16-bit ALU takes in two halves.
func (c *CPU) spendOnLong(e ea, s size, cycles int64) {
	if s == longSize && e.isRegister() {
		c.Cycles += cycles
	}
}
