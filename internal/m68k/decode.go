package m68k

import "strings"

type handler func(*CPU, opcode)

// An instruction is a line of the opcode map.
type instruction struct {
	pattern string // Its 0s and 1s must match, ss is a size, and a dot is any bit.
	modes   modes  // The lowest six bits must be one of these effective addresses.
	execute handler
}

// modes is a set of addressing modes.
type modes uint16

func modesOf(list ...ea) (set modes) {
	for _, e := range list {
		set |= 1 << (e>>3 + e.mode()&7)
	}
	return set
}

// The manual's classes of addressing modes.
var (
	noOperand        = ^modes(0)
	controlAlterable = modesOf(indirect, displaced, indexed, absoluteShort, absoluteLong)
	control          = controlAlterable | modesOf(pcDisplaced, pcIndexed)
	memoryAlterable  = controlAlterable | modesOf(postincrement, predecrement)
	dataAlterable    = memoryAlterable | modesOf(dataDirect)
	data             = dataAlterable | control | modesOf(immediate)
	anyMode          = data | modesOf(addressDirect)
)

// instructions is the opcode map. The first line that matches wins. It is filled in init,
// since its first entry refers to it.
var instructions [256]instruction

func init() {
	copy(instructions[:], []instruction{
		{"", 0, decodeAndExecute},

		{"0000 0000 0011 1100", noOperand, toCCR(bitwiseOr)},
		{"0000 0000 0111 1100", noOperand, privileged(toSR(bitwiseOr))},
		{"0000 0010 0011 1100", noOperand, toCCR(bitwiseAnd)},
		{"0000 0010 0111 1100", noOperand, privileged(toSR(bitwiseAnd))},
		{"0000 1010 0011 1100", noOperand, toCCR(bitwiseEor)},
		{"0000 1010 0111 1100", noOperand, privileged(toSR(bitwiseEor))},
		{"0000 0000 ss.. ....", dataAlterable, operation(or).withImmediate},
		{"0000 0010 ss.. ....", dataAlterable, operation(and).withImmediate},
		{"0000 0100 ss.. ....", dataAlterable, operation(sub).withImmediate},
		{"0000 0110 ss.. ....", dataAlterable, operation(add).withImmediate},
		{"0000 1010 ss.. ....", dataAlterable, operation(eor).withImmediate},
		{"0000 1100 ss.. ....", dataAlterable, cmpi},
		{"0000 1000 00.. ....", data &^ modesOf(immediate), btst},
		{"0000 1000 .... ....", dataAlterable, changeBit},
		{"0000 ...1 00.. ....", data, btst},
		{"0000 ...1 .... ....", dataAlterable, changeBit},
		{"0000 ...1 0.00 1...", noOperand, movepToRegister},
		{"0000 ...1 1.00 1...", noOperand, movepToMemory},

		{"0010 ...0 01.. ....", anyMode, longSize.movea},
		{"0011 ...0 01.. ....", anyMode, wordSize.movea},
		{"00.. ...0 01.. ....", noOperand, illegal}, // A byte cannot go to an address register.
		{"00.. .1.1 11.. ....", noOperand, illegal}, // Nothing can go to the program itself.
		{"00.. 1..1 11.. ....", noOperand, illegal},
		{"0001 .... .... ....", data, byteSize.move},
		{"0010 .... .... ....", anyMode, longSize.move},
		{"0011 .... .... ....", anyMode, wordSize.move},

		{"0100 0000 ss.. ....", dataAlterable, operation(subx).fromZero}, // NEGX
		{"0100 0000 11.. ....", dataAlterable, moveFromSR},
		{"0100 0010 ss.. ....", dataAlterable, operation(and).fromZero}, // CLR
		{"0100 0100 ss.. ....", dataAlterable, operation(sub).fromZero}, // NEG
		{"0100 0100 11.. ....", data, moveToCCR},
		{"0100 0110 ss.. ....", dataAlterable, not},
		{"0100 0110 11.. ....", data, privileged(moveToSR)},
		{"0100 1000 00.. ....", dataAlterable, nbcd},
		{"0100 1000 0100 0...", noOperand, swap},
		{"0100 1000 01.. ....", control, pea},
		{"0100 1000 1.00 0...", noOperand, ext},
		{"0100 1000 1.10 0...", noOperand, movemDownwards},
		{"0100 1000 1... ....", controlAlterable, movemToMemory},
		{"0100 1010 ss.. ....", dataAlterable, tst},
		{"0100 1010 11.. ....", dataAlterable, tas},
		{"0100 1100 1... ....", control | modesOf(postincrement), movemToRegisters},
		{"0100 1110 0100 ....", noOperand, trap},
		{"0100 1110 0101 0...", noOperand, link},
		{"0100 1110 0101 1...", noOperand, unlk},
		{"0100 1110 0110 ....", noOperand, privileged(moveUSP)},
		{"0100 1110 0111 0000", noOperand, privileged(reset)},
		{"0100 1110 0111 0001", noOperand, nop},
		{"0100 1110 0111 0010", noOperand, privileged(stop)},
		{"0100 1110 0111 0011", noOperand, privileged(rte)},
		{"0100 1110 0111 0101", noOperand, rts},
		{"0100 1110 0111 0110", noOperand, trapv},
		{"0100 1110 0111 0111", noOperand, rtr},
		{"0100 1110 10.. ....", control, jsr},
		{"0100 1110 11.. ....", control, jmp},
		{"0100 ...1 10.. ....", data, chk},
		{"0100 ...1 11.. ....", control, lea},

		{"0101 .... 1100 1...", noOperand, dbcc},
		{"0101 .... 11.. ....", dataAlterable, scc},
		{"0101 .... 0100 1...", noOperand, quickToAddress},
		{"0101 .... 1000 1...", noOperand, quickToAddress},
		{"0101 ...0 ss.. ....", dataAlterable, operation(add).withQuick},
		{"0101 ...1 ss.. ....", dataAlterable, operation(sub).withQuick},

		{"0110 0001 .... ....", noOperand, bsr},
		{"0110 .... .... ....", noOperand, bcc},
		{"0111 ...0 .... ....", noOperand, moveq},

		{"1000 ...0 11.. ....", data, divu},
		{"1000 ...1 11.. ....", data, divs},
		{"1000 ...1 0000 ....", noOperand, operation(sbcd).decimal},
		{"1000 ...0 ss.. ....", data, operation(or).toRegister},
		{"1000 ...1 ss.. ....", memoryAlterable, operation(or).fromRegister},

		{"1001 .... 11.. ....", anyMode, suba},
		{"1001 ...1 ss00 ....", noOperand, operation(subx).extended},
		{"1001 ...0 ss.. ....", anyMode, operation(sub).toRegister},
		{"1001 ...1 ss.. ....", memoryAlterable, operation(sub).fromRegister},

		{"1010 .... .... ....", noOperand, lineA},

		{"1011 .... 11.. ....", anyMode, cmpa},
		{"1011 ...0 ss.. ....", anyMode, cmp},
		{"1011 ...1 ss00 1...", noOperand, cmpm},
		{"1011 ...1 ss.. ....", dataAlterable, operation(eor).fromRegister},

		{"1100 ...0 11.. ....", data, mulu},
		{"1100 ...1 11.. ....", data, muls},
		{"1100 ...1 0000 ....", noOperand, operation(abcd).decimal},
		{"1100 ...1 0100 0...", noOperand, exg(D0)},
		{"1100 ...1 0100 1...", noOperand, exg(A0)},
		{"1100 ...1 1000 1...", noOperand, exg(D0)},
		{"1100 ...0 ss.. ....", data, operation(and).toRegister},
		{"1100 ...1 ss.. ....", memoryAlterable, operation(and).fromRegister},

		{"1101 .... 11.. ....", anyMode, adda},
		{"1101 ...1 ss00 ....", noOperand, operation(addx).extended},
		{"1101 ...0 ss.. ....", anyMode, operation(add).toRegister},
		{"1101 ...1 ss.. ....", memoryAlterable, operation(add).fromRegister},

		{"1110 0... 11.. ....", memoryAlterable, shiftMemory},
		{"1110 .... ss.. ....", noOperand, shiftRegister},

		{"1111 .... .... ....", noOperand, lineF},
		{".... .... .... ....", noOperand, illegal},
	})
}

// decodeAndExecute looks an opcode up the first time that it is met. A tune uses only a few hundred.
func decodeAndExecute(c *CPU, op opcode) {
	c.decoded[op] = decode(op)
	instructions[c.decoded[op]].execute(c, op)
}

func decode(op opcode) (place uint8) {
	for !instructions[place].matches(op) {
		place++
	}
	return place
}

func (in instruction) matches(op opcode) bool {
	if in.modes&modesOf(op.ea()) == 0 {
		return false
	}
	place := uint8(16)
	for _, symbol := range in.pattern {
		if symbol != ' ' {
			place--
		}
		if symbol == '0' && op.has(place) || symbol == '1' && !op.has(place) {
			return false
		}
	}
	if !strings.Contains(in.pattern, "ss") {
		return true
	}
	byteOfAddress := op.size() == byteSize && in.modes == anyMode && op.ea().mode() == addressDirect
	return op.size() <= longSize && !byteOfAddress
}
