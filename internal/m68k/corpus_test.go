package m68k

import (
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

// A state is one side of a case of SingleStepTests.
type state struct {
	registers
	RAM [][2]uint32
}

type registers struct {
	D            [8]uint32
	A            [7]uint32
	USP, SSP, PC uint32
	SR           uint16
}

func (r registers) giveTo(c *CPU) {
	c.SetSR(srSupervisor)
	copy(c.R[D0:], r.D[:])
	copy(c.R[A0:], r.A[:])
	c.R[SP], c.otherStack, c.PC, c.Cycles = r.SSP, r.USP, r.PC, 0
	c.SetSR(r.SR)
}

func registersOf(c *CPU) registers {
	r := registers{D: [8]uint32(c.R[D0:]), A: [7]uint32(c.R[A0:]), USP: c.R[SP], SSP: c.otherStack, PC: c.PC, SR: c.SR()}
	if c.supervisor {
		r.USP, r.SSP = r.SSP, r.USP
	}
	return r
}

// sparse is a memory that knows which addresses have been written.
type sparse map[uint32]uint8

func (m sparse) Read8(a uint32) uint8       { return m[a] }
func (m sparse) Read16(a uint32) uint16     { return uint16(m[a])<<8 | uint16(m[a+1]) }
func (m sparse) Write8(a uint32, v uint8)   { m[a] = v }
func (m sparse) Write16(a uint32, v uint16) { m[a], m[a+1] = uint8(v>>8), uint8(v) }

func TestSingleSteps(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(check.Corpus(t), "m68000", "*.jsonl.gz"))
	if len(files) == 0 {
		t.Fatal("the corpus has no cases for the 68000")
	}
	total := 0
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) { total += runCases(t, file) })
	}
	t.Logf("%d cases in %d files", total, len(files))
}

func runCases(t *testing.T, file string) (count int) {
	f, err := os.Open(file)
	check.Must(t, err)
	defer f.Close()
	lines, err := gzip.NewReader(f)
	check.Must(t, err)

	memory := sparse{}
	c := New(nil, memory)
	for cases := json.NewDecoder(lines); cases.More(); count++ {
		var tt struct {
			Name          string
			Before, After state
			Cycles        int64
		}
		check.Must(t, cases.Decode(&tt))
		clear(memory)
		for _, cell := range tt.Before.RAM {
			memory[cell[0]] = uint8(cell[1])
		}
		tt.Before.giveTo(c)
		c.Run(0)

		if got := registersOf(c); got != tt.After.registers || c.Cycles != tt.Cycles {
			t.Errorf("%s:\nfrom %x\ngot  %x in %d cycles\nwant %x in %d", tt.Name, tt.Before.registers, got, c.Cycles, tt.After.registers, tt.Cycles)
		}
		for _, cell := range tt.After.RAM {
			if got := memory[cell[0]]; got != uint8(cell[1]) {
				t.Errorf("%s: $%06X holds %02X, want %02X", tt.Name, cell[0], got, cell[1])
			}
			delete(memory, cell[0])
		}
		if len(memory) > 0 {
			t.Errorf("%s: stray writes: %x", tt.Name, memory)
		}
	}
	return count
}
