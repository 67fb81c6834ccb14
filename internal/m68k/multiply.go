package m68k

import "math/bits"

// The chip multiplies and divides a bit at a time, so the time depends on the numbers.

func mulu(c *CPU, op opcode) {
	src, dst := c.load(op.ea(), wordSize), &c.R[op.register()]
	*dst = c.setLogicFlags(longSize, *dst&0xFFFF*src)
	c.Cycles += 34 + 2*int64(bits.OnesCount32(src))
}

func muls(c *CPU, op opcode) {
	src, dst := c.load(op.ea(), wordSize), &c.R[op.register()]
	*dst = c.setLogicFlags(longSize, wordSize.extend(*dst)*wordSize.extend(src))
	changes := uint16(src ^ src<<1)
	c.Cycles += 34 + 2*int64(bits.OnesCount16(changes))
}

func divu(c *CPU, op opcode) {
	divisor, dst := c.load(op.ea(), wordSize), &c.R[op.register()]
	switch {
	case divisor == 0:
		c.divideByZero()
	case *dst>>16 >= divisor:
		c.Cycles += 6
		c.setOverflowFlags()
	default:
		c.Cycles += divuCycles(*dst, divisor)
		*dst = *dst%divisor<<16 | c.setLogicFlags(wordSize, *dst/divisor)
	}
}

// divuCycles follows the long division. A step is quickest when its shift carries,
// and slowest when the divisor does not fit.
func divuCycles(rest, divisor uint32) int64 {
	cycles := int64(72)
	for range 15 {
		carried := longSize.negative(rest)
		rest <<= 1
		switch {
		case carried:
			rest -= divisor << 16
		case rest >= divisor<<16:
			rest -= divisor << 16
			cycles += 2
		default:
			cycles += 4
		}
	}
	return cycles
}

func divs(c *CPU, op opcode) {
	divisor := int64(int16(c.load(op.ea(), wordSize)))
	if divisor == 0 {
		c.divideByZero()
		return
	}
	dst := &c.R[op.register()]
	dividend := int64(int32(*dst))
	quotient, remainder := dividend/divisor, dividend%divisor
	c.Cycles += divsCycles(dividend, divisor)
	if quotient != int64(int16(quotient)) {
		c.setOverflowFlags()
		return
	}
	*dst = uint32(remainder)<<16 | c.setLogicFlags(wordSize, uint32(uint16(quotient)))
}

// divsCycles counts a division of the magnitudes, and the changes of sign around it.
func divsCycles(dividend, divisor int64) int64 {
	quotient := dividend / divisor
	magnitude := max(quotient, -quotient)
	if magnitude > 0xFFFF {
		return 12 + 2*int64(bit(dividend < 0))
	}
	zeros := 15 - bits.OnesCount16(uint16(magnitude>>1))
	cycles := 116 + 2*int64(zeros)
	switch {
	case dividend < 0 && divisor > 0:
		cycles += 6
	case dividend < 0:
		cycles += 4
	case divisor < 0:
		cycles += 2
	}
	return cycles
}

// setOverflowFlags tells of a quotient that does not fit. The register keeps the dividend.
func (c *CPU) setOverflowFlags() { c.n, c.z, c.v, c.c = true, false, true, false }

func (c *CPU) divideByZero() {
	c.v, c.c = false, false
	c.Cycles += 4
	c.raise(DivideByZero)
}
