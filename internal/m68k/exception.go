package m68k

// A Vector is the number of an exception. Its handler's address is the long at four times that.
type Vector uint8

// The exceptions.
const (
	None               Vector = 0
	DoubleFault        Vector = 1 // This is an address error within another, which halts the chip.
	AddressError       Vector = 3
	IllegalInstruction Vector = 4
	DivideByZero       Vector = 5
	OutOfBounds        Vector = 6 // CHK raises it.
	Overflow           Vector = 7 // TRAPV raises it.
	PrivilegeViolation Vector = 8
	Trace              Vector = 9
	LineA              Vector = 10
	LineF              Vector = 11
	Trap0              Vector = 32 // TRAP #n raises Trap0 + n.
)

// Address returns where the address of an exception's handler is kept.
func (v Vector) Address() uint32 { return 4 * uint32(v) }

// Interrupt enters the handler of an interrupt that the CPU accepts. Its result is like Run's.
func (c *CPU) Interrupt(level uint8, vector Vector) (unhandled Vector) {
	c.unhandled = None
	fault, aborted := c.attempt(func() {
		if c.raise(vector) {
			c.Cycles += 14 // With the exception's own, that makes 44.
			c.mask = level
		}
	})
	if aborted {
		c.addressError(fault)
	}
	return c.unhandled
}

// raise enters an exception's handler, and reports whether there is one.
func (c *CPU) raise(vector Vector) bool {
	handler := c.read(vector.Address(), longSize)
	if handler == 0 {
		c.unhandled = vector
		c.Yield()
		return false
	}
	sr := c.SR()
	c.SetSR(sr&^srTrace | srSupervisor)
	c.push(longSize, c.PC)
	c.push(wordSize, uint32(sr))
	c.PC, c.Stopped = handler, false
	c.Cycles += 10
	return true
}

// refuse raises an exception in place of the current instruction.
func (c *CPU) refuse(vector Vector) {
	c.PC, c.traced = c.start, false
	c.raise(vector)
}

// An oddAccess is a word or a long at an odd address. It aborts the instruction as a panic,
// which never leaves this package.
type oddAccess struct {
	address uint32
	write   bool
}

func (c *CPU) attempt(work func()) (fault oddAccess, aborted bool) {
	defer func() {
		cause := recover()
		fault, aborted = cause.(oddAccess)
		if cause != nil && !aborted {
			panic(cause)
		}
	}()
	work()
	return fault, false
}

// addressError stacks the usual frame, and below it what the access was.
func (c *CPU) addressError(fault oddAccess) {
	space := bit(c.supervisor)<<2 | 1<<bit(fault.address == c.start) // Bit 0 is data, and bit 1 program.
	_, again := c.attempt(func() {
		if c.raise(AddressError) {
			c.push(wordSize, uint32(c.opcode))
			c.push(longSize, fault.address)
			c.push(wordSize, bit(!fault.write)<<4|space)
		}
	})
	if again {
		c.unhandled = DoubleFault
	}
}

// privileged wraps an instruction that only supervisor mode may use.
func privileged(execute handler) handler {
	return func(c *CPU, op opcode) {
		if c.supervisor {
			execute(c, op)
		} else {
			c.refuse(PrivilegeViolation)
		}
	}
}

func illegal(c *CPU, _ opcode) { c.refuse(IllegalInstruction) }
func lineA(c *CPU, _ opcode)   { c.refuse(LineA) }
func lineF(c *CPU, _ opcode)   { c.refuse(LineF) }
func trap(c *CPU, op opcode)   { c.raise(Trap0 + Vector(op&15)) }

func trapv(c *CPU, _ opcode) {
	if c.v {
		c.raise(Overflow)
	}
}

func chk(c *CPU, op opcode) {
	bound, v := int16(c.load(op.ea(), wordSize)), int16(c.R[op.register()])
	c.setLogicFlags(wordSize, uint32(uint16(v)))
	switch {
	case v > bound, v < 0 && bound-v < 0:
		c.Cycles += 4
		c.raise(OutOfBounds)
	case v < 0:
		c.Cycles += 6
		c.raise(OutOfBounds)
	default:
		c.Cycles += 6
	}
}
