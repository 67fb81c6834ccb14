package m68k

func (s size) move(c *CPU, op opcode) {
	v := c.setLogicFlags(s, c.load(op.ea(), s))
	to := ea(op>>3&0o70 | op>>9&7) // The destination has its two fields the other way round.
	if to.isRegister() {
		c.setRegister(to.register(), s, v)
		return
	}
	if to&^7 == predecrement {
		c.Cycles -= 2 // The register steps while the next word is fetched.
	}
	c.write(c.address(to, s), s, v)
}

func (s size) movea(c *CPU, op opcode) { c.R[A0+op.register()] = s.extend(c.load(op.ea(), s)) }

func moveq(c *CPU, op opcode) {
	c.R[op.register()] = c.setLogicFlags(longSize, uint32(int8(op)))
}

func lea(c *CPU, op opcode) { c.R[A0+op.register()] = c.bareAddress(op.ea()) }
func pea(c *CPU, op opcode) { c.push(longSize, c.bareAddress(op.ea())) }

// bareAddress works out an address that is wanted for itself.
func (c *CPU) bareAddress(e ea) uint32 {
	if e.isIndexed() {
		c.Cycles += 2
	}
	return c.address(e, longSize)
}

// exg is given the bank of its first register. The second's is in the opcode.
func exg(bank uint32) handler {
	return func(c *CPU, op opcode) {
		a, b := bank+op.register(), op&15
		c.R[a], c.R[b] = c.R[b], c.R[a]
		c.Cycles += 2
	}
}

func swap(c *CPU, op opcode) {
	r := &c.R[op.ea().register()]
	*r = c.setLogicFlags(longSize, *r<<16|*r>>16)
}

func ext(c *CPU, op opcode) {
	r, to := op.ea().register(), op.wordOrLong(6)
	c.setRegister(r, to, c.setLogicFlags(to, (to/2).extend(c.R[r])&to.mask()))
}

func link(c *CPU, op opcode) {
	frame, room := &c.R[A0+op.ea().register()], c.fetchSigned()
	c.push(longSize, *frame)
	*frame = c.R[SP]
	c.R[SP] += room
}

func unlk(c *CPU, op opcode) {
	frame := &c.R[A0+op.ea().register()]
	c.R[SP] = *frame
	*frame = c.pop(longSize)
}

// wordOrLong returns a size that one bit gives.
func (op opcode) wordOrLong(bit uint8) size { return wordSize << (op >> bit & 1) }

// MOVEP moves a register's bytes to or from every other address, which is where an 8-bit chip's registers are.

func movepToMemory(c *CPU, op opcode) {
	address := c.R[A0+op.ea().register()] + c.fetchSigned()
	for i := op.wordOrLong(6); i > 0; i-- {
		c.write8(address, uint8(c.R[op.register()]>>(8*(i-1))))
		address += 2
	}
}

func movepToRegister(c *CPU, op opcode) {
	address, s := c.R[A0+op.ea().register()]+c.fetchSigned(), op.wordOrLong(6)
	var v uint32
	for i := range uint32(s) {
		v = v<<8 | uint32(c.read8(address+2*i))
	}
	c.setRegister(op.register(), s, v)
}

// MOVEM's list has a bit for each register, with D0 lowest. Going downwards, A7 is lowest.

func movemToMemory(c *CPU, op opcode) {
	list, s := c.fetch(), op.wordOrLong(6)
	address := c.address(op.ea(), s)
	for r := range c.R {
		if list>>r&1 != 0 {
			c.write(address, s, c.R[r])
			address += uint32(s)
		}
	}
}

func movemDownwards(c *CPU, op opcode) {
	list, s := c.fetch(), op.wordOrLong(6)
	pointer := &c.R[A0+op.ea().register()]
	address := *pointer
	for r := range c.R {
		if list>>r&1 != 0 {
			address -= uint32(s)
			c.write(address, s, c.R[SP-r])
		}
	}
	*pointer = address
}

func movemToRegisters(c *CPU, op opcode) {
	list, s := c.fetch(), op.wordOrLong(6)
	address := c.address(op.ea(), s)
	for r := range c.R {
		if list>>r&1 != 0 {
			c.R[r] = s.extend(c.read(address, s))
			address += uint32(s)
		}
	}
	c.read16(address) // The chip reads one word too many.
	if op.ea().mode() == postincrement {
		c.R[A0+op.ea().register()] = address
	}
}
