package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/vconsole/vconsole/shifter"
)

// MaxSize is the most bytes that a file can have. Real ones stay under 64 KiB.
const MaxSize = 256 << 10

// Load reads a file. Its error starts with the name.
func Load(fsys fs.FS, name string) (*Picture, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	p, err := Decode(f, FormatOf(name))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return p, nil
}

// Decode reads a picture of a given format.
func Decode(r io.Reader, format Format) (*Picture, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, err
	}
	if kind := foreignKind(data); kind != "" {
		return nil, fmt.Errorf("this is %s, not a %v picture", kind, format)
	}
	if len(data) > MaxSize {
		return nil, fmt.Errorf("the file is larger than %d KiB, which no %v picture is", MaxSize>>10, format)
	}

	p := new(Picture)
	switch format {
	case Degas:
		err = p.readDegas(data)
	case DegasElite:
		err = p.readDegasElite(data)
	case NEOchrome:
		err = p.readNEOchrome(data)
	case Spectrum:
		err = p.readSpectrum(data)
	case SpectrumPacked:
		err = p.readPackedSpectrum(data)
	default:
		err = errors.New("unknown kind of picture; expected PI1-3, PC1-3, NEO, SPU or SPC")
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// foreignKind knows what tends to turn up under a picture's name.
func foreignKind(data []byte) string {
	for _, known := range [...][2]string{
		{"\x89PNG", "a PNG file"}, {"\xFF\xD8\xFF\xE0", "a JPEG file"}, {"\xFF\xD8\xFF\xE1", "a JPEG file"}, {"GIF8", "a GIF file"},
		{"FORM", "an IFF file"}, {"RIFF", "a RIFF file"}, {"%PDF", "a PDF file"}, {"\x7FELF", "a program"},
		{"PK\x03\x04", "a ZIP archive"}, {"\x1F\x8B\x08", "a gzip archive"}, {"SNES-SPC", "a SNES tune"},
		{"ATM5", "the output of a packer (Atomik)"}, {"ICE!", "the output of a packer (Pack-Ice)"},
	} {
		if bytes.HasPrefix(data, []byte(known[0])) {
			return known[1]
		}
	}
	control := func(r rune) bool { return r == 0xFFFD || r < ' ' && r != '\n' && r != '\r' && r != '\t' }
	if len(data) > 4 && !bytes.ContainsFunc(data, control) {
		return "a text file"
	}
	return ""
}

func needs(data []byte, size int, format Format) error {
	if len(data) < size {
		return fmt.Errorf("the file is cut short: it has %d bytes, and this %v picture needs %d", len(data), format, size)
	}
	return nil
}

// readHeader takes a resolution word and the palette that follows it.
func (p *Picture) readHeader(data []byte, format Format) error {
	// Real files have stray bits in either; nonsense in both is another kind of file.
	strayColours := false
	for i := range p.Palette {
		strayColours = strayColours || data[2+2*i] > 0x0F
	}
	if p.Resolution = shifter.Resolution(data[1] & 3); p.Resolution > shifter.High || data[0]&^packedFlag != 0 && strayColours {
		return fmt.Errorf("this is not a %v picture: its resolution reads $%02X%02X, not 0, 1 or 2", format, data[0], data[1])
	}
	readColours(p.Palette[:], data[2:])
	return nil
}

const (
	degasHeaderSize = 34
	packedFlag      = 0x80   // in a Degas file's first byte
	tallDegasSize   = 116514 // a 416x560 picture

	neoHeaderSize = 128
	neoCanvasFlag = 0xBABE // a 640x400 picture in 16 colours
)

func (p *Picture) readDegas(data []byte) error {
	if len(data) == tallDegasSize {
		return errors.New("this is a 416x560 overscan picture, which no ST mode shows")
	}
	if err := needs(data, degasHeaderSize+screenSize, Degas); err != nil {
		if len(data) > 0 && data[0] == packedFlag && p.readDegasElite(data) == nil {
			return nil // a packed file under the plain kind's name
		}
		return err
	}
	copy(p.Screen[:], data[degasHeaderSize:])
	return p.readHeader(data, Degas)
}

func (p *Picture) readDegasElite(data []byte) error {
	if err := needs(data, degasHeaderSize+2, DegasElite); err != nil {
		return err
	}
	if data[0]&packedFlag == 0 {
		if size := len(data) - degasHeaderSize - screenSize; size == 0 || size == 32 {
			return p.readDegas(data)
		}
		return errors.New("this is not a Degas Elite picture: it is not marked as packed")
	}
	if err := p.readHeader(data, DegasElite); err != nil {
		return err
	}
	unpacked, err := unpack(data[degasHeaderSize:], screenSize, 257)
	if err != nil {
		return err
	}
	rowSize := screenSize / p.Size().Y
	for at := 0; at < screenSize; at += rowSize {
		interleave(p.Screen[at:at+rowSize], unpacked[at:], p.planes())
	}
	return nil
}

func (p *Picture) readNEOchrome(data []byte) error {
	if err := needs(data, neoHeaderSize+screenSize, NEOchrome); err != nil {
		return err
	}
	switch flag := binary.BigEndian.Uint16(data); flag {
	case 0:
	case neoCanvasFlag:
		return errors.New("this is a 640x400 canvas in 16 colours, which no ST mode shows")
	default:
		return fmt.Errorf("this is not a NEOchrome picture: it starts with $%04X, not 0", flag)
	}
	copy(p.Screen[:], data[neoHeaderSize:])
	return p.readHeader(data[2:], NEOchrome)
}

// unpack undoes the run-length coding of Degas Elite and Spectrum 512. A control
// byte n below 128 copies n+1 bytes; any other repeats one byte runBase-n times.
func unpack(packed []byte, size, runBase int) ([]byte, error) {
	const longestRun = 130
	out := make([]byte, 0, size+longestRun)
	for len(out) < size && len(packed) >= 2 {
		switch n := int(packed[0]); {
		case n < 128:
			end := min(2+n, len(packed))
			out, packed = append(out, packed[1:end]...), packed[end:]
		case n == 128 && runBase == 257: // Degas Elite's "do nothing"
			packed = packed[1:]
		default:
			for range runBase - n {
				out = append(out, packed[1])
			}
			packed = packed[2:]
		}
	}
	if len(out) < size {
		return nil, fmt.Errorf("the file is cut short: its packed screen ends after %d of %d bytes", len(out), size)
	}
	return out[:size], nil
}

// interleave fills a part of a screen from its planes, stored one after another.
func interleave(screen, planar []byte, planes int) {
	planeSize := len(screen) / planes
	for i, b := range planar[:len(screen)] {
		plane, k := i/planeSize, i%planeSize
		screen[k/2*2*planes+2*plane+k%2] = b
	}
}
