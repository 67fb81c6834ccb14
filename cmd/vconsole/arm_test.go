//go:build system

package main

import (
	"debug/elf"
	"debug/gosym"
	"encoding/binary"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestTheARMBuild(t *testing.T) {
	program := foreignBinary(t, "linux", "arm64", "vconsole")

	t.Run("writes the same files under qemu", func(t *testing.T) {
		checkSameFilesAsHere(t, func(t *testing.T, dir string, args ...string) string {
			return runIn(t, dir, "qemu-aarch64", slices.Concat([]string{"-L", "/usr/aarch64-linux-gnu", program}, args)...)
		})
	})

	// A run shows only the differences that its own sounds bring out. This finds their causes.
	t.Run("rounds as every other does", func(t *testing.T) {
		code, table := codeOf(t, program)
		meant := 0
		for _, function := range table.Funcs {
			name, ours := strings.CutPrefix(function.Name, module)
			if !ours || strings.HasPrefix(name, host) || name == namesANote { // Nothing that the host works out is stored.
				continue
			}
			for pc := function.Entry; pc < function.End; pc += 4 {
				switch word := code(pc); {
				case word>>24 == fusedOpcode:
					file, line, _ := table.PCToLine(pc)
					if strings.Contains(sourceLine(file, line), "math.FMA(") {
						meant++
					} else {
						t.Errorf("%s:%d: a product is fused with a sum; convert it, as in float64(a*b) + c", file, line)
					}
				case word>>26 == callOpcode:
					words := int32(word) << 6 >> 6 // The distance is a signed number of 26 bits.
					called := table.PCToFunc(pc + uint64(4*words))
					if called != nil && called.PackageName() == "math" && !exactMath.MatchString(called.BaseName()) {
						t.Errorf("%s calls %s, whose last bit depends on the processor", name, called.Name)
					}
				}
			}
		}
		if meant == 0 {
			t.Error("not even the fused products that package portable asks for were found")
		}
	})
}

// namesANote rounds a logarithm to a whole semitone, for a message. The last bit cannot show there.
const namesANote = "vconsole/internal/expect.noteOf"

// These are the top bits of FMADD, FMSUB, FNMADD and FNMSUB, and of BL.
const fusedOpcode, callOpcode = 0b00011111, 0b100101

// exactMath matches the functions of package math that have one right answer.
var exactMath = regexp.MustCompile(`(?i)^(arch)?(abs|ceil|floor|trunc|round|roundToEven|sqrt|min|max|mod|modf|frexp|ldexp)$`)

// codeOf returns a function that reads a program's instructions, and the table of their sources.
func codeOf(t *testing.T, program string) (func(pc uint64) uint32, *gosym.Table) {
	file, err := elf.Open(program)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	section := func(name string) []byte {
		data, err := file.Section(name).Data()
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	text, start := section(".text"), file.Section(".text").Addr
	table, err := gosym.NewTable(nil, gosym.NewLineTable(section(".gopclntab"), start))
	if err != nil {
		t.Fatal(err)
	}
	return func(pc uint64) uint32 { return binary.LittleEndian.Uint32(text[pc-start:]) }, table
}

// sourceLine returns "" for a file that is not of this module.
func sourceLine(file string, line int) string {
	text, err := os.ReadFile(filepath.Join(checkout, strings.TrimPrefix(file, module)))
	if err != nil {
		return ""
	}
	return strings.Split(string(text), "\n")[line-1]
}
