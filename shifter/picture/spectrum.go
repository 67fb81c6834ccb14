package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
)

const (
	spectrumRows   = 200
	spectrumSets   = 3 * (spectrumRows - 1) // row 0 has none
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
	return nil
}

func (p *Picture) readPackedSpectrum(data []byte) error {
	if err := needs(data, packedHeadSize, SpectrumPacked); err != nil {
		return err
	}
	if !bytes.HasPrefix(data, []byte("SP")) {
		return errors.New(`this is not a packed Spectrum 512 picture: it does not start with "SP"`)
	}
	coloursAt := packedHeadSize + int(min(binary.BigEndian.Uint32(data[4:]), MaxSize))
	if err := needs(data, coloursAt, SpectrumPacked); err != nil {
		return err
	}
	unpacked, err := unpack(data[packedHeadSize:coloursAt], screenSize-lowRowSize, 258)
	if err != nil {
		return err
	}
	interleave(p.Screen[lowRowSize:], unpacked, 4)

	p.Rows = make([][3][16]uint16, spectrumRows)
	colours, short := data[coloursAt:], false
	next := func() uint16 {
		if short = short || len(colours) < 2; short {
			return 0
		}
		word := binary.BigEndian.Uint16(colours)
		colours = colours[2:]
		return word
	}
	for n := range spectrumSets {
		present := next()
		for i := range 15 { // the 16th has no word, whatever its bit says
			if present>>i&1 != 0 {
				p.set(n)[i] = next() & colourMask
			}
		}
	}
	if short {
		return errors.New("the file is cut short: its colours end early")
	}
	return nil
}
