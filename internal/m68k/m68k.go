// Package m68k models the MC68000, for the tunes that bring their own player.
//
//	D0-D7   data registers; a byte or word operation leaves the upper bits alone
//	A0-A7   address registers; A7 is the stack pointer of the current mode
//	SR      T-S--III---XNZVC: trace, supervisor, interrupt mask, condition codes
//
// Time is counted in cycles. Each word that crosses the bus takes four, and an
// instruction adds what it spends inside the chip. Addresses have 24 bits.
//
// Not modelled: bus errors, the prefetch queue, and the order of the accesses within
// an instruction. Sources: Motorola's programmer's reference manual, and the
// SingleStepTests cases for the flags that the manual leaves undefined.
package m68k

// CPU is a 68000.
type CPU struct {
	R      [16]uint32 // R holds D0-D7, then A0-A7.
	PC     uint32
	Cycles int64

	// Stopped is set by STOP and cleared by an interrupt.
	Stopped bool

	// WholeSlots makes each instruction last a multiple of four cycles, as on an ST,
	// where the CPU and the video chip take turns at the memory.
	WholeSlots bool

	x, n, z, v, c     bool
	trace, supervisor bool
	mask              uint8
	otherStack        uint32 // This is the stack pointer of the mode that the CPU is not in.

	ram []byte
	bus Bus

	until     int64
	opcode    opcode
	start     uint32 // The current instruction began at this address.
	traced    bool   // A trace exception will follow it.
	unhandled Vector

	decoded [1 << 16]uint8 // An opcode's place in instructions, or 0 until it is first met.
}

// Indexes of R.
const (
	D0 = 0
	A0 = 8
	SP = 15
)

// Bits of the status register.
const (
	srTrace      = 0x8000
	srSupervisor = 0x2000
)

// New returns a CPU in supervisor mode with interrupts masked. The RAM starts at
// address 0, and the bus has all that lies above it.
func New(ram []byte, bus Bus) *CPU {
	return &CPU{ram: ram, bus: bus, supervisor: true, mask: 7}
}

// SR returns the status register.
func (c *CPU) SR() uint16 {
	return uint16(bit(c.trace)<<15 | bit(c.supervisor)<<13 | uint32(c.mask)<<8 |
		bit(c.x)<<4 | bit(c.n)<<3 | bit(c.z)<<2 | bit(c.v)<<1 | bit(c.c))
}

// SetSR sets the status register, and changes stacks if the mode changes. It ends a
// Run, since an interrupt may have been waiting for the mask to fall.
func (c *CPU) SetSR(sr uint16) {
	if supervisor := sr&srSupervisor != 0; supervisor != c.supervisor {
		c.supervisor, c.R[SP], c.otherStack = supervisor, c.otherStack, c.R[SP]
	}
	c.trace, c.mask = sr&srTrace != 0, uint8(sr>>8&7)
	c.setCCR(sr)
	c.Yield()
}

func (c *CPU) setCCR(ccr uint16) {
	c.x, c.n, c.z, c.v, c.c = ccr&16 != 0, ccr&8 != 0, ccr&4 != 0, ccr&2 != 0, ccr&1 != 0
}

// Accepts reports whether the mask lets in an interrupt of a level.
func (c *CPU) Accepts(level uint8) bool { return level > c.mask || level == 7 }

// Instruction returns the address and the first word of the latest instruction.
func (c *CPU) Instruction() (address uint32, word uint16) {
	return c.start & addressMask, uint16(c.opcode)
}

// Yield ends a Run after the current instruction. A device calls it when an access
// has changed the time of its next interrupt.
func (c *CPU) Yield() { c.until = 0 }

// Run executes one instruction, and then more until Cycles reaches a time or
// something yields.
//
// An exception whose vector holds 0 is not taken but returned, so that the caller can
// stand in for an operating system. Otherwise the result is None.
func (c *CPU) Run(until int64) (unhandled Vector) {
	if c.Stopped {
		c.Cycles = max(c.Cycles, until)
		return None
	}
	c.until, c.unhandled, c.traced = until, None, c.trace
	if c.traced {
		c.Yield()
	}
	if fault, aborted := c.attempt(c.execute); aborted {
		c.addressError(fault)
	}
	return c.unhandled
}

func (c *CPU) execute() {
	slack := 3 * int64(bit(c.WholeSlots))
	for {
		c.start = c.PC
		var op opcode
		if pc := c.PC; c.inRAM(pc) { // This is fetch, without the cost of a call.
			op, c.PC = opcode(c.wordAt(pc)), pc+2
			c.Cycles += accessCycles
		} else {
			op = opcode(c.fetch())
		}
		c.opcode = op
		instructions[c.decoded[op]].execute(c, op)
		c.Cycles = (c.Cycles + slack) &^ slack
		if c.Cycles >= c.until {
			break
		}
	}
	if c.traced && c.unhandled == None {
		c.Cycles += 4
		c.raise(Trace)
	}
}

func bit(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}
