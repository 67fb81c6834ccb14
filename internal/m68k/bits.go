package m68k

// The kinds of shift, as opcodes number them.
const (
	arithmeticShift = iota
	logicalShift
	rotateThroughX
	rotate
)

func shiftRegister(c *CPU, op opcode) {
	count, s, r := op.quick(), op.size(), op.ea().register()
	if op.has(5) {
		count = c.R[op.register()] & 63
	}
	c.setRegister(r, s, c.shift(op>>3&3, op.has(8), s, c.R[r]&s.mask(), count))
	c.Cycles += 2 + 2*int64(count)
	c.spendOnLong(dataDirect, s, 2)
}

func shiftMemory(c *CPU, op opcode) {
	t := c.target(op.ea(), wordSize)
	c.store(t, c.shift(op>>9&3, op.has(8), wordSize, t.value, 1))
}

// shift moves a value one bit at a time, as the chip does.
func (c *CPU) shift(kind opcode, left bool, s size, v, count uint32) uint32 {
	top := s.mask() ^ s.mask()>>1
	leaving, entering := uint32(1), top
	if left {
		leaving, entering = top, 1
	}
	out, signChanges := c.x && kind == rotateThroughX, uint32(0)
	for range count {
		before := v
		in := kind == rotateThroughX && out || kind == rotate && v&leaving != 0 || kind == arithmeticShift && !left && v&top != 0
		out = v&leaving != 0
		if left {
			v = v << 1 & s.mask()
		} else {
			v >>= 1
		}
		v |= entering * bit(in)
		signChanges |= (v ^ before) & top
	}
	c.n, c.z, c.v, c.c = v&top != 0, v == 0, kind == arithmeticShift && signChanges != 0, out
	if kind != rotate && count > 0 {
		c.x = out
	}
	return v
}

// chosenBit returns the bit that an instruction works on: one of a register's 32, or of a byte's 8.
func (c *CPU) chosenBit(op opcode) (mask uint32, s size) {
	number := c.R[op.register()]
	if !op.has(8) {
		number = uint32(c.fetch())
	}
	if op.ea().isRegister() {
		return 1 << (number & 31), longSize
	}
	return 1 << (number & 7), byteSize
}

func btst(c *CPU, op opcode) {
	mask, s := c.chosenBit(op)
	c.z = c.load(op.ea(), s)&mask == 0
	if op.ea().isRegister() || op.ea() == immediate {
		c.Cycles += 2
	}
}

// changeBit is BCHG, BCLR and BSET.
func changeBit(c *CPU, op opcode) {
	const bchg, bclr, bset = 1, 2, 3
	mask, s := c.chosenBit(op)
	t := c.target(op.ea(), s)
	c.z = t.value&mask == 0
	switch op >> 6 & 3 {
	case bchg:
		c.store(t, t.value^mask)
	case bclr:
		c.store(t, t.value&^mask)
		c.spendOnLong(t.ea, s, 2)
	case bset:
		c.store(t, t.value|mask)
	}
	c.spendOnLong(t.ea, s, 2+2*int64(bit(mask > 0xFFFF)))
}

func tas(c *CPU, op opcode) {
	t := c.target(op.ea(), byteSize)
	c.store(t, c.setLogicFlags(byteSize, t.value)|0x80)
	if !t.ea.isRegister() {
		c.Cycles += 2
	}
}
