package picture

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/vconsole/vconsole/shifter"
)

// Encode writes a picture in any format but IFF. A Degas file's name should end in 1, 2 or 3
// for low, medium or high resolution. Spectrum 512 takes the pictures that have Rows, and
// only those.
func Encode(w io.Writer, p *Picture, format Format) error {
	isSpectrum := format == Spectrum || format == SpectrumPacked
	switch {
	case p.Resolution > shifter.High:
		return errors.New("the picture's resolution is not low, medium or high")
	case isSpectrum && (len(p.Rows) != spectrumRows || p.Resolution != shifter.Low):
		return fmt.Errorf("a %v picture needs low resolution, and colours for each of %d rows", format, spectrumRows)
	case !isSpectrum && p.Rows != nil:
		return fmt.Errorf("a Spectrum 512 picture has more colours than %v holds", format)
	case format == SpectrumPacked && p.ShowsColour15():
		return fmt.Errorf("colour 15 of a %v picture is always black, and this one shows another", format)
	}
	var file []byte
	switch format {
	case Degas:
		file = p.degasFile()
	case DegasElite:
		file = p.degasEliteFile()
	case NEOchrome:
		file = p.neoFile()
	case Spectrum:
		file = p.spectrumFile()
	case SpectrumPacked:
		file = p.packedSpectrumFile()
	default:
		return fmt.Errorf("cannot write %v pictures; choose Degas, Degas Elite, NEOchrome or Spectrum 512", format)
	}
	_, err := w.Write(file)
	return err
}

// header returns the resolution word and the palette.
func (p *Picture) header() []byte {
	palette := p.Palette
	if paper := palette[0] & 1; p.Resolution == shifter.High {
		// Other programs look at more than the one bit that counts.
		palette[0], palette[1] = paper*colourMask, (1-paper)*colourMask
	}
	return appendColours([]byte{0, byte(p.Resolution)}, palette[:]...)
}

func appendColours(file []byte, colours ...uint16) []byte {
	for _, colour := range colours {
		file = binary.BigEndian.AppendUint16(file, colour&(colourMask|steBits))
	}
	return file
}

func (p *Picture) degasFile() []byte {
	file := append(p.header(), p.Screen[:]...)
	if len(p.Cycles) > 0 {
		file = append(file, p.degasCycles()...)
	}
	return file
}

func (p *Picture) degasEliteFile() []byte {
	const bufferSize = 40 // Degas Elite crashes on a packet that crosses a multiple of this.
	file := p.header()
	file[0] = packedFlag
	for row := range slices.Chunk(p.Screen[:], screenSize/p.Size().Y) {
		for part := range slices.Chunk(separate(row, p.planes()), bufferSize) {
			file = appendPacked(file, part, 257)
		}
	}
	return append(file, p.degasCycles()...)
}

func (p *Picture) neoFile() []byte {
	const nameAt = 36
	file := make([]byte, neoHeaderSize)
	copy(file[2:], p.header())
	copy(file[nameAt:], "        .   ")
	copy(file[neoCyclingAt:], p.neoCycle())
	binary.BigEndian.PutUint16(file[neoSizeAt:], uint16(p.Size().X))
	binary.BigEndian.PutUint16(file[neoSizeAt+2:], uint16(p.Size().Y))
	return append(file, p.Screen[:]...)
}

func (p *Picture) spectrumFile() []byte {
	file := append(make([]byte, lowRowSize), p.Screen[lowRowSize:]...)
	for n := range spectrumSets {
		file = appendColours(file, p.set(n)[:]...)
	}
	return file
}

func (p *Picture) packedSpectrumFile() []byte {
	var screen, colours []byte
	for plane := range slices.Chunk(separate(p.Screen[lowRowSize:], 4), (screenSize-lowRowSize)/4) {
		screen = appendPacked(screen, plane, 258)
	}
	if len(screen)%2 != 0 {
		screen = append(screen, 0)
	}
	for n := range spectrumSets {
		var present uint16
		var words []byte
		for i, colour := range p.set(n)[:15] {
			if colour != 0 {
				present |= 1 << i
				words = appendColours(words, colour)
			}
		}
		colours = append(binary.BigEndian.AppendUint16(colours, present), words...)
	}
	header := binary.BigEndian.AppendUint32([]byte("SP\x00\x00"), uint32(len(screen)))
	header = binary.BigEndian.AppendUint32(header, uint32(len(colours)))
	return slices.Concat(header, screen, colours)
}

// ShowsColour15 reports whether a Spectrum 512 picture has a pixel whose index is 15 and
// that is not black. The packed format cannot hold one.
func (p *Picture) ShowsColour15() bool {
	for y, sets := range p.Rows {
		for x := range p.Size().X {
			if sets[SetAt(x, 15)][15] != 0 && p.indexAt(x, y) == 15 {
				return true
			}
		}
	}
	return false
}

// separate undoes interleave.
func separate(screen []byte, planes int) []byte {
	planar, planeSize := make([]byte, len(screen)), len(screen)/planes
	for i := range planar {
		plane, k := i/planeSize, i%planeSize
		planar[i] = screen[k/2*2*planes+2*plane+k%2]
	}
	return planar
}

// appendPacked undoes unpack.
func appendPacked(packed, data []byte, runBase int) []byte {
	const shortestRun, longestPacket = 3, 128
	runAt := func(at int) (size int) {
		for at+size < len(data) && size < longestPacket && data[at+size] == data[at] {
			size++
		}
		return size
	}
	for len(data) > 0 {
		size := runAt(0)
		if size >= shortestRun {
			packed = append(packed, byte(runBase-size), data[0])
		} else {
			for size < min(len(data), longestPacket) && runAt(size) < shortestRun {
				size++
			}
			packed = append(append(packed, byte(size-1)), data[:size]...)
		}
		data = data[size:]
	}
	return packed
}
