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

// A singleStep is a case: one instruction, and its cycles.
type singleStep struct {
	Name          string
	Before, After state
	Cycles        int64
}

func TestSingleSteps(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(check.Corpus(t), "m68000", "*.jsonl.gz"))
	if len(files) == 0 {
		t.Fatal("the corpus has no cases for the 68000")
	}
	devices, ram := sparse{}, make([]byte, addressMask+1)
	onBus, inRAM := New(nil, devices), New(ram, nil)
	count := 0
	for _, file := range files {
		for _, step := range readSteps(t, file) {
			count++
			for _, cell := range step.Before.RAM {
				devices[cell[0]], ram[cell[0]] = uint8(cell[1]), uint8(cell[1])
			}
			step.run(t, onBus)
			step.run(t, inRAM)
			for _, cell := range step.After.RAM {
				if at, want := cell[0], uint8(cell[1]); devices[at] != want || ram[at] != want {
					t.Errorf("%s: $%06X holds %02X on the bus and %02X in RAM, want %02X", step.Name, at, devices[at], ram[at], want)
				}
				delete(devices, cell[0])
				ram[cell[0]] = 0
			}
			if len(devices) > 0 {
				t.Fatalf("%s: stray writes: %x", step.Name, devices)
			}
		}
	}
	t.Logf("%d cases in %d files", count, len(files))
}

func (s singleStep) run(t *testing.T, c *CPU) {
	s.Before.giveTo(c)
	c.Run(0)
	if got := registersOf(c); got != s.After.registers || c.Cycles != s.Cycles {
		t.Errorf("%s:\nfrom %x\ngot  %x in %d cycles\nwant %x in %d", s.Name, s.Before.registers, got, c.Cycles, s.After.registers, s.Cycles)
	}
}

func readSteps(t *testing.T, file string) (steps []singleStep) {
	f, err := os.Open(file)
	check.Must(t, err)
	defer f.Close()
	lines, err := gzip.NewReader(f)
	check.Must(t, err)
	for cases := json.NewDecoder(lines); cases.More(); {
		var step singleStep
		check.Must(t, cases.Decode(&step))
		steps = append(steps, step)
	}
	return steps
}
