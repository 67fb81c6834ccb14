package m68k

// holds reports whether an instruction's condition does. Each odd one is the opposite of the one before it.
func (c *CPU) holds(op opcode) bool {
	var even bool
	switch op >> 9 & 7 {
	case 0: // T, F
		even = true
	case 1: // HI, LS
		even = !c.c && !c.z
	case 2: // CC, CS
		even = !c.c
	case 3: // NE, EQ
		even = !c.z
	case 4: // VC, VS
		even = !c.v
	case 5: // PL, MI
		even = !c.n
	case 6: // GE, LT
		even = c.n == c.v
	case 7: // GT, LE
		even = c.n == c.v && !c.z
	}
	return even != op.has(8)
}

// branchTarget reads a displacement, which is in the opcode if it fits there.
func (c *CPU) branchTarget(op opcode) uint32 {
	base := c.PC
	if int8(op) != 0 {
		return base + uint32(int8(op))
	}
	return base + c.fetchSigned()
}

// branch jumps. With its one or two words, that takes ten cycles.
func (c *CPU) branch(to uint32) {
	c.Cycles += 10 - 2*int64(c.PC-c.start)
	c.PC = to
}

func bcc(c *CPU, op opcode) {
	if to := c.branchTarget(op); c.holds(op) {
		c.branch(to)
	} else {
		c.Cycles += 4
	}
}

func bsr(c *CPU, op opcode) {
	to := c.branchTarget(op)
	c.push(longSize, c.PC)
	c.branch(to)
}

func dbcc(c *CPU, op opcode) {
	base, r := c.PC, op.ea().register()
	to := base + c.fetchSigned()
	if c.holds(op) {
		c.Cycles += 4
		return
	}
	c.setRegister(r, wordSize, c.R[r]-1)
	if int16(c.R[r]) == -1 {
		c.Cycles += 6
		return
	}
	c.branch(to)
}

func scc(c *CPU, op opcode) {
	t, holds := c.target(op.ea(), byteSize), c.holds(op)
	c.store(t, 0xFF*bit(holds))
	if holds && t.ea.isRegister() {
		c.Cycles += 2
	}
}

// jumpTarget works out an address, and spends the time of the first fetch from there.
func (c *CPU) jumpTarget(e ea) uint32 {
	switch {
	case e.mode() == indirect:
		c.Cycles += 4
	case e != absoluteLong:
		c.Cycles += 2
	}
	return c.bareAddress(e)
}

func jmp(c *CPU, op opcode) { c.PC = c.jumpTarget(op.ea()) }

func jsr(c *CPU, op opcode) {
	to := c.jumpTarget(op.ea())
	c.push(longSize, c.PC)
	c.PC = to
}

func rts(c *CPU, _ opcode) {
	c.PC = c.pop(longSize)
	c.Cycles += 4
}

func rtr(c *CPU, op opcode) {
	c.setCCR(uint16(c.pop(wordSize)))
	rts(c, op)
}

func rte(c *CPU, op opcode) {
	sr := c.pop(wordSize)
	rts(c, op)
	c.SetSR(uint16(sr))
}

func nop(*CPU, opcode) {}
