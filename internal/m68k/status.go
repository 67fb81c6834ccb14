package m68k

func bitwiseAnd(a, b uint16) uint16 { return a & b }
func bitwiseOr(a, b uint16) uint16  { return a | b }
func bitwiseEor(a, b uint16) uint16 { return a ^ b }

func toCCR(combine func(a, b uint16) uint16) handler {
	return func(c *CPU, _ opcode) {
		c.setCCR(combine(c.SR(), c.fetch()))
		c.Cycles += 12
	}
}

func toSR(combine func(a, b uint16) uint16) handler {
	return func(c *CPU, _ opcode) {
		c.SetSR(combine(c.SR(), c.fetch()))
		c.Cycles += 12
	}
}

func moveToCCR(c *CPU, op opcode) {
	c.setCCR(uint16(c.load(op.ea(), wordSize)))
	c.Cycles += 8
}

func moveToSR(c *CPU, op opcode) {
	c.SetSR(uint16(c.load(op.ea(), wordSize)))
	c.Cycles += 8
}

func moveFromSR(c *CPU, op opcode) {
	c.store(c.target(op.ea(), wordSize), uint32(c.SR()))
	if op.ea().isRegister() {
		c.Cycles += 2
	}
}

func moveUSP(c *CPU, op opcode) {
	if a := &c.R[A0+op.ea().register()]; op.has(3) {
		*a = c.otherStack
	} else {
		c.otherStack = *a
	}
}

func stop(c *CPU, _ opcode) {
	c.SetSR(c.fetch())
	c.Stopped = true
	c.Cycles -= accessCycles // The word was already in the prefetch queue, which is not filled again.
}

// reset takes the time of the pulse, but no device here is wired to it.
func reset(c *CPU, _ opcode) { c.Cycles += 128 }
