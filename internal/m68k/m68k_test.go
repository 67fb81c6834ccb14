package m68k

import (
	"encoding/binary"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

const (
	programAt = 0x1000
	stackAt   = 0x800
	handlers  = 0x2000 // Vector v's handler is 4v bytes on.
)

func cpuWith(program ...uint16) *CPU {
	c := New(make([]byte, 0x4000), sparse{})
	for v := AddressError; v < 255; v++ {
		binary.BigEndian.PutUint32(c.ram[v.Address():], handlers+v.Address())
	}
	for i, word := range program {
		binary.BigEndian.PutUint16(c.ram[programAt+2*i:], word)
	}
	c.PC, c.R[SP] = programAt, stackAt
	return c
}

func stackOf(c *CPU) (words []uint16) {
	for at := c.R[SP]; at < stackAt; at += 2 {
		words = append(words, c.wordAt(at))
	}
	return words
}

// The frames and the cycles are those of the user's manual, sections 6 and 8.
func TestExceptions(t *testing.T) {
	for _, tt := range []struct {
		name    string
		sr      uint16
		program []uint16
		vector  Vector
		stack   []uint16
		cycles  int64
	}{
		{"ILLEGAL", 0x2300, []uint16{0x4AFC}, IllegalInstruction, []uint16{0x2300, 0, 0x1000}, 34},
		{"a 68010's RTD", 0x2300, []uint16{0x4E74}, IllegalInstruction, []uint16{0x2300, 0, 0x1000}, 34},
		{"MOVE.B A0,D0", 0x2300, []uint16{0x1008}, IllegalInstruction, []uint16{0x2300, 0, 0x1000}, 34},
		{"TRAPV with V set", 0x2302, []uint16{0x4E76}, Overflow, []uint16{0x2302, 0, 0x1002}, 34},
		{"DIVU by zero", 0x2300, []uint16{0x80C1}, DivideByZero, []uint16{0x2300, 0, 0x1002}, 38},
		{"RESET in user mode", 0x0300, []uint16{0x4E70}, PrivilegeViolation, []uint16{0x0300, 0, 0x1000}, 34},
		{"STOP in user mode", 0x0300, []uint16{0x4E72, 0x2000}, PrivilegeViolation, []uint16{0x0300, 0, 0x1000}, 34},
		{"a traced NOP", 0xA300, []uint16{0x4E71}, Trace, []uint16{0xA300, 0, 0x1002}, 4 + 34},
		{"a traced ILLEGAL", 0xA300, []uint16{0x4AFC}, IllegalInstruction, []uint16{0xA300, 0, 0x1000}, 34},
		{"TST.W $301.W", 0x2300, []uint16{0x4A78, 0x301}, AddressError, []uint16{0x15, 0, 0x301, 0x4A78, 0x2300, 0, 0x1004}, 4 + 50},
		{"MOVE.W D0,$301.W", 0x2304, []uint16{0x31C0, 0x301}, AddressError, []uint16{0x05, 0, 0x301, 0x31C0, 0x2304, 0, 0x1004}, 4 + 50},
	} {
		c := cpuWith(tt.program...)
		c.SetSR(tt.sr)
		check.Equal(t, tt.name+": what is unhandled", c.Run(0), None)
		check.Equal(t, tt.name+": PC", c.PC, handlers+tt.vector.Address())
		check.Equal(t, tt.name+": SR", c.SR(), tt.sr&^srTrace|srSupervisor)
		check.Equal(t, tt.name+": cycles", c.Cycles, tt.cycles)
		if got := stackOf(c); !slices.Equal(got, tt.stack) {
			t.Errorf("%s: the stack holds %04X, want %04X", tt.name, got, tt.stack)
		}
	}
}

func TestInstructionsThatTheCorpusLacks(t *testing.T) {
	for name, tt := range map[string]struct {
		program []uint16
		cycles  int64
	}{
		"TAS D0": {[]uint16{0x4AC0}, 4}, "TAS (A0)": {[]uint16{0x4AD0}, 14}, "TRAPV": {[]uint16{0x4E76}, 4},
		"RESET": {[]uint16{0x4E70}, 132}, "STOP": {[]uint16{0x4E72, 0x2000}, 4},
	} {
		c := cpuWith(tt.program...)
		c.Run(0)
		check.Equal(t, name+": cycles", c.Cycles, tt.cycles)
		check.Equal(t, name+": PC", c.PC, programAt+2*uint32(len(tt.program)))
	}
	c := cpuWith(0x4AD0, 0x4AD0) // TAS (A0), twice
	c.Run(0)
	check.Equal(t, "the flags of a free lock", c.SR()&15, 4)
	c.Run(0)
	check.Equal(t, "the flags of a taken lock", c.SR()&15, 8)
}

func TestAnInterruptEndsStop(t *testing.T) {
	c := cpuWith(0x4E72, 0x2500) // STOP #$2500
	c.Run(0)
	c.Run(1000)
	check.Equal(t, "cycles while stopped", c.Cycles, 1000)
	check.Equal(t, "level 5 is accepted", c.Accepts(5), false)
	check.Equal(t, "level 6 is accepted", c.Accepts(6), true)

	c.Interrupt(6, 0x48)
	check.Equal(t, "stopped", c.Stopped, false)
	check.Equal(t, "PC", c.PC, handlers+0x120)
	check.Equal(t, "SR", c.SR(), 0x2600)
	check.Equal(t, "cycles", c.Cycles, 1044)
	check.Equal(t, "the stack", [3]uint16(stackOf(c)), [3]uint16{0x2500, 0, 0x1004})
}

func TestAnExceptionWithNoHandlerIsReturned(t *testing.T) {
	c := cpuWith(0x4E71, 0x4E41, 0x4E71) // NOP, TRAP #1, NOP
	clear(c.ram[:0x400])
	check.Equal(t, "what is unhandled", c.Run(1000), Trap0+1)
	check.Equal(t, "PC", c.PC, programAt+4)
	check.Equal(t, "SP", c.R[SP], stackAt)
}

func TestAnOddStackIsADoubleFault(t *testing.T) {
	c := cpuWith(0x4E40) // TRAP #0
	c.R[SP]++
	check.Equal(t, "what is unhandled", c.Run(1000), DoubleFault)
}

func TestWholeSlots(t *testing.T) {
	c := cpuWith(0xC141) // EXG takes 6 cycles.
	c.WholeSlots = true
	c.Run(0)
	check.Equal(t, "cycles", c.Cycles, 8)
}

// The corpus has a sample of the opcodes. This count, which leaves out ILLEGAL, guards the rest of the map.
func TestHowManyOpcodesAreInstructions(t *testing.T) {
	c, count := cpuWith(), 0
	clear(c.ram)
	for op := range 1 << 16 {
		c.SetSR(srSupervisor)
		c.R, c.PC, c.Stopped = [16]uint32{SP: stackAt}, programAt, false
		clear(c.ram[:0x100])
		clear(c.ram[programAt:][:16])
		binary.BigEndian.PutUint16(c.ram[programAt:], uint16(op))
		if v := c.Run(0); v != IllegalInstruction && v != LineA && v != LineF {
			count++
		}
	}
	check.Equal(t, "instructions", count, 45815)
}

func FuzzRun(f *testing.F) {
	f.Add([]byte{0x70, 0x05, 0x51, 0xC8, 0xFF, 0xFE, 0x4E, 0x40}, uint32(1), uint16(0x2700))
	f.Add([]byte{0x48, 0xE7, 0xFF, 0xFF, 0x81, 0xC1, 0x4E, 0x73}, uint32(0x80000000), uint16(0x8000))
	f.Fuzz(func(t *testing.T, program []byte, seed uint32, sr uint16) {
		c := cpuWith()
		copy(c.ram[programAt:], program)
		copy(c.ram[handlers:], program)
		for r := range SP {
			c.R[r] = seed * uint32(r)
		}
		c.SetSR(sr)
		for c.Cycles < 20_000 {
			before := c.Cycles
			if c.Run(20_000) != None {
				return
			}
			if c.Cycles <= before {
				t.Fatalf("time stands still at $%06X", c.PC)
			}
		}
	})
}
