package m68k

// An operation combines a destination with a source, and sets the condition codes.
type operation func(c *CPU, s size, dst, src uint32) uint32

func and(c *CPU, s size, dst, src uint32) uint32 { return c.setLogicFlags(s, dst&src) }
func or(c *CPU, s size, dst, src uint32) uint32  { return c.setLogicFlags(s, dst|src) }
func eor(c *CPU, s size, dst, src uint32) uint32 { return c.setLogicFlags(s, dst^src) }

// setLogicFlags describes a result in N and Z, clears V and C, and returns the result.
func (c *CPU) setLogicFlags(s size, v uint32) uint32 {
	c.n, c.z, c.v, c.c = s.negative(v), v == 0, false, false
	return v
}

func add(c *CPU, s size, dst, src uint32) uint32 { return c.sum(s, dst, src, 0) }

func sub(c *CPU, s size, dst, src uint32) uint32 {
	result := c.difference(s, dst, src, 0)
	c.x = c.c
	return result
}

// ADDX and SUBX can clear Z but not set it, so that it describes a whole chain of them.

func addx(c *CPU, s size, dst, src uint32) uint32 {
	zero := c.z
	result := c.sum(s, dst, src, bit(c.x))
	c.z = c.z && zero
	return result
}

func subx(c *CPU, s size, dst, src uint32) uint32 {
	zero := c.z
	result := c.difference(s, dst, src, bit(c.x))
	c.x, c.z = c.c, c.z && zero
	return result
}

func (c *CPU) sum(s size, dst, src, carry uint32) uint32 {
	whole := uint64(dst) + uint64(src) + uint64(carry)
	result := uint32(whole) & s.mask()
	c.n, c.z, c.v, c.c = s.negative(result), result == 0, s.negative((dst^result)&(src^result)), whole != uint64(result)
	c.x = c.c
	return result
}

// difference leaves X alone, as comparisons do.
func (c *CPU) difference(s size, dst, src, borrow uint32) uint32 {
	whole := int64(dst) - int64(src) - int64(borrow)
	result := uint32(whole) & s.mask()
	c.n, c.z, c.v, c.c = s.negative(result), result == 0, s.negative((dst^result)&(dst^src)), whole < 0
	return result
}

// ABCD and SBCD work in binary, and then correct by 6 each digit that has left 0-9.

func abcd(c *CPU, _ size, dst, src uint32) uint32 {
	binary, correction := dst+src+bit(c.x), uint32(0)
	if dst&15+src&15+bit(c.x) > 9 {
		correction = 0x06
	}
	if binary > 0x99 {
		correction += 0x60
	}
	result := binary + correction
	return c.setDecimalFlags(result, ^binary&result)
}

func sbcd(c *CPU, _ size, dst, src uint32) uint32 {
	binary, correction := dst-src-bit(c.x), uint32(0)
	if dst&15 < src&15+bit(c.x) {
		correction = 0x06
	}
	if binary > 0xFF {
		correction += 0x60
	}
	result := binary - correction
	return c.setDecimalFlags(result, binary&^result)
}

func (c *CPU) setDecimalFlags(result, overflow uint32) uint32 {
	c.n, c.z, c.v, c.c = byteSize.negative(result), c.z && result&0xFF == 0, byteSize.negative(overflow), result > 0xFF
	c.x = c.c
	return result & 0xFF
}

// The forms that an operation takes.

// toRegister is the form <ea>,Dn.
func (operate operation) toRegister(c *CPU, op opcode) {
	s, r := op.size(), op.register()
	src := c.load(op.ea(), s)
	c.setRegister(r, s, operate(c, s, c.R[r]&s.mask(), src))
	if s == longSize {
		c.spendOnSecondHalf(op.ea())
	}
}

// spendOnSecondHalf adds the time of a long sum, part of which a read from memory hides.
func (c *CPU) spendOnSecondHalf(source ea) {
	c.Cycles += 2
	if source.isRegister() || source == immediate {
		c.Cycles += 2
	}
}

// fromRegister is the form Dn,<ea>.
func (operate operation) fromRegister(c *CPU, op opcode) {
	c.modify(op, operate, c.R[op.register()]&op.size().mask())
}

// withImmediate is the form #n,<ea>.
func (operate operation) withImmediate(c *CPU, op opcode) {
	c.modify(op, operate, c.fetchImmediate(op.size()))
}

// withQuick is the form #n,<ea> with the number in the opcode.
func (operate operation) withQuick(c *CPU, op opcode) {
	c.modify(op, operate, op.quick())
}

func (c *CPU) modify(op opcode, operate operation, src uint32) {
	t := c.target(op.ea(), op.size())
	c.store(t, operate(c, t.size, t.value, src))
	c.spendOnLong(t.ea, t.size, 4)
}

// fromZero is the form <ea>, which is the source as well. It is read even if it does not matter.
func (operate operation) fromZero(c *CPU, op opcode) {
	t := c.target(op.ea(), op.size())
	c.store(t, operate(c, t.size, 0, t.value))
	c.spendOnLong(t.ea, t.size, 2)
}

// extended is the form Dy,Dx or -(Ay),-(Ax).
func (operate operation) extended(c *CPU, op opcode) {
	mode, s := dataDirect, op.size()
	if op.has(3) {
		mode = predecrement
		c.Cycles -= 2 // The second register steps during the first read.
	}
	src := c.load(mode|op.ea()&7, s)
	t := c.target(mode|ea(op.register()), s)
	c.store(t, operate(c, s, t.value, src))
	c.spendOnLong(t.ea, s, 4)
}

// decimal is the same form for ABCD and SBCD.
func (operate operation) decimal(c *CPU, op opcode) {
	operate.extended(c, op)
	if !op.has(3) {
		c.Cycles += 2
	}
}

func nbcd(c *CPU, op opcode) {
	t := c.target(op.ea(), byteSize)
	c.store(t, sbcd(c, byteSize, 0, t.value))
	if t.ea.isRegister() {
		c.Cycles += 2
	}
}

func not(c *CPU, op opcode) {
	t := c.target(op.ea(), op.size())
	c.store(t, eor(c, t.size, t.value, t.size.mask()))
	c.spendOnLong(t.ea, t.size, 2)
}

// An address register changes as a whole, and sets no condition codes.

func adda(c *CPU, op opcode) {
	src := c.addressOperand(op)
	c.R[A0+op.register()] += src
}

func suba(c *CPU, op opcode) {
	src := c.addressOperand(op)
	c.R[A0+op.register()] -= src
}

func (c *CPU) addressOperand(op opcode) uint32 {
	s := op.wordOrLong(8)
	if s == longSize {
		c.spendOnSecondHalf(op.ea())
	} else {
		c.Cycles += 4
	}
	return s.extend(c.load(op.ea(), s))
}

func quickToAddress(c *CPU, op opcode) {
	if op.has(8) {
		c.R[op.ea()] -= op.quick()
	} else {
		c.R[op.ea()] += op.quick()
	}
	c.Cycles += 4
}

// Comparisons.

func tst(c *CPU, op opcode) { c.setLogicFlags(op.size(), c.load(op.ea(), op.size())) }

func cmp(c *CPU, op opcode) {
	s := op.size()
	src := c.load(op.ea(), s)
	c.difference(s, c.R[op.register()]&s.mask(), src, 0)
	c.spendOnLong(dataDirect, s, 2)
}

func cmpa(c *CPU, op opcode) {
	s := op.wordOrLong(8)
	src := s.extend(c.load(op.ea(), s))
	c.difference(longSize, c.R[A0+op.register()], src, 0)
	c.Cycles += 2
}

func cmpi(c *CPU, op opcode) {
	s := op.size()
	src := c.fetchImmediate(s)
	c.difference(s, c.load(op.ea(), s), src, 0)
	c.spendOnLong(op.ea(), s, 2)
}

func cmpm(c *CPU, op opcode) {
	s := op.size()
	src := c.load(postincrement|op.ea()&7, s)
	c.difference(s, c.load(postincrement|ea(op.register()), s), src, 0)
}
