package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

const (
	spectrumRows   = 200
	spectrumSets   = 3 * (spectrumRows - 1) // Row 0 has none.
	lowRowSize     = 160
	setSize        = 32
	packedHeadSize = 12
)

func (p *Picture) set(n int) *[16]uint16 { return &p.Rows[1+n/3][n%3] }

func (p *Picture) readSpectrum(data []byte) error {
	if err := needs(data, screenSize+spectrumSets*setSize, Spectrum); err != nil {
		return err
	}
	p.Rows = make([][3][16]uint16, spectrumRows)
	copy(p.Screen[lowRowSize:], data[lowRowSize:])
	for n := range spectrumSets {
		readColours(p.set(n)[:], data[screenSize+n*setSize:])
	}
	p.noteRest(len(data) - screenSize - spectrumSets*setSize)
	return nil
}

func (p *Picture) readPackedSpectrum(data []byte) error {
	if err := needs(data, packedHeadSize, SpectrumPacked); err != nil {
		return err
	}
	if !bytes.HasPrefix(data, []byte("SP")) {
		return errors.New(`this is not a packed Spectrum 512 picture: it does not start with "SP"`)
	}
	if kind := binary.BigEndian.Uint16(data[2:]); kind != 0 {
		return fmt.Errorf(`this is not a packed Spectrum 512 picture: "SP" is followed by $%04X, not 0`, kind)
	}
	coloursAt := packedHeadSize + int(min(binary.BigEndian.Uint32(data[4:]), MaxSize))
	if err := needs(data, coloursAt, SpectrumPacked); err != nil {
		return err
	}
	unpacked, _, err := unpack(data[packedHeadSize:coloursAt], screenSize-lowRowSize, 258)
	if err != nil {
		return err
	}
	interleave(p.Screen[lowRowSize:], unpacked, 4)

	p.Rows = make([][3][16]uint16, spectrumRows)
	colours, short := data[coloursAt:], false
	next := func() []byte {
		short = short || len(colours) < 2
		if short {
			return []byte{0, 0}
		}
		word := colours[:2]
		colours = colours[2:]
		return word
	}
	for n := range spectrumSets {
		present := binary.BigEndian.Uint16(next())
		for i := range 15 { // The 16th has no word, whatever its bit says.
			if present>>i&1 != 0 {
				p.set(n)[i] = readColour(next())
			}
		}
	}
	if short {
		return errors.New("the file is cut short: its colours end early")
	}
	return nil
}
