package picture

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/vconsole/vconsole/shifter"
)

// Encode writes a picture as Degas or NEOchrome. A Degas file's name should end in
// PI1, PI2 or PI3 for low, medium or high resolution.
func Encode(w io.Writer, p *Picture, format Format) error {
	switch {
	case format != Degas && format != NEOchrome:
		return fmt.Errorf("cannot write %v pictures; choose Degas or NEOchrome", format)
	case p.Rows != nil:
		return fmt.Errorf("a Spectrum 512 picture has more colours than %v holds", format)
	case p.Resolution > shifter.High:
		return errors.New("the picture's resolution is not low, medium or high")
	}
	palette := p.Palette
	if paper := palette[0] & 1; p.Resolution == shifter.High {
		// Other programs look at more than the one bit that counts.
		palette[0], palette[1] = paper*colourMask, (1-paper)*colourMask
	}
	be := binary.BigEndian
	header := be.AppendUint16(nil, uint16(p.Resolution))
	for _, colour := range palette {
		header = be.AppendUint16(header, colour&colourMask)
	}

	if format == NEOchrome {
		const nameAt = 36
		neo := make([]byte, neoHeaderSize)
		copy(neo[2:], header)
		copy(neo[nameAt:], "        .   ")
		be.PutUint16(neo[neoSizeAt:], uint16(p.Size().X))
		be.PutUint16(neo[neoSizeAt+2:], uint16(p.Size().Y))
		header = neo
	}
	_, err := w.Write(append(header, p.Screen[:]...))
	return err
}
