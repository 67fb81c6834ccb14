package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"

	"github.com/vconsole/vconsole/shifter"
)

// MaxSize is the most bytes that a file can have, unless it is IFF. Real ones stay under 64 KiB.
const MaxSize = 256 << 10

// Load reads a file. Its error starts with the name.
func Load(fsys fs.FS, name string) (*Picture, error) {
	return load(fsys, name, func(r io.Reader) (*Picture, error) { return Decode(r, FormatOf(name)) })
}

// LoadImage reads a file's pixels. For IFF they have the file's own size and colours, whether
// or not an ST can show them. Its error starts with the name.
func LoadImage(fsys fs.FS, name string) (image.Image, error) {
	if FormatOf(name) == IFF {
		f, err := load(fsys, name, decodeIFF)
		if err != nil {
			return nil, err
		}
		return f.image, nil
	}
	p, err := Load(fsys, name)
	if err != nil {
		return nil, err
	}
	return p.Image(), nil
}

func load[T any](fsys fs.FS, name string, decode func(io.Reader) (*T, error)) (*T, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	decoded, err := decode(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return decoded, nil
}

// Decode reads a picture of a given format.
func Decode(r io.Reader, format Format) (*Picture, error) {
	if format == IFF {
		f, err := decodeIFF(r)
		if err != nil {
			return nil, err
		}
		return f.picture()
	}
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
		err = errors.New("unknown kind of picture; expected PI1-3, PC1-3, NEO, SPU, SPC or IFF")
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
	p.Resolution = shifter.Resolution(data[1] & 3)
	if p.Resolution > shifter.High || data[0]&^packedFlag != 0 && strayColours {
		return fmt.Errorf("this is not a %v picture: its resolution reads $%02X%02X, not 0, 1 or 2", format, data[0], data[1])
	}
	readColours(p.Palette[:], data[2:])
	return nil
}

const (
	degasHeaderSize = 34
	packedFlag      = 0x80   // It is in a Degas file's first byte.
	tallDegasSize   = 116514 // A file of this size holds a 416x560 picture.

	cyclingSize = 32 // So many bytes follow a Degas Elite screen.

	// maxPadding is what a disk or a transfer may have added to a file.
	maxPadding = 1024

	neoHeaderSize = 128
	neoCyclingAt  = 48
	neoSizeAt     = 58
	neoCanvasFlag = 0xBABE // It marks a 640x400 picture in 16 colours.
)

func (p *Picture) readDegas(data []byte) error {
	if len(data) == tallDegasSize {
		return errors.New("this is a 416x560 overscan picture, which no ST mode shows")
	}
	if len(data) > 0 && data[0] == packedFlag && !hasPlainDegasSize(data) && p.readDegasElite(data) == nil {
		return nil // This is a packed file under the plain kind's name.
	}
	*p = Picture{}
	if err := needs(data, degasHeaderSize+screenSize, Degas); err != nil {
		return err
	}
	if err := p.readHeader(data, Degas); err != nil {
		return err
	}
	copy(p.Screen[:], data[degasHeaderSize:])
	return p.readDegasEnd(data, data[degasHeaderSize+screenSize:])
}

func hasPlainDegasSize(data []byte) bool {
	rest := len(data) - degasHeaderSize - screenSize
	return rest == 0 || rest == cyclingSize
}

// readDegasEnd takes what follows the screen.
func (p *Picture) readDegasEnd(data, rest []byte) error {
	be := binary.BigEndian
	const tallestRows = 80 // The tall kinds of real files have 240 or 280.
	isTall := len(rest)%lowRowSize == 0 && len(rest) <= tallestRows*lowRowSize
	// Stray bits in the resolution do no harm, but with more data they are another machine's mode.
	if mode := be.Uint16(data); mode&^(packedFlag<<8) > uint16(shifter.High) && len(rest) > maxPadding && !isTall {
		return fmt.Errorf("its resolution reads $%04X, not 0, 1 or 2, and it holds more than a screen, so no ST mode shows it", mode)
	}
	p.noteRest(len(rest))
	if len(rest) == cyclingSize {
		p.readDegasCycles(rest)
	}
	return nil
}

// noteRest warns of bytes after the picture that are too many to be padding.
func (p *Picture) noteRest(size int) {
	if size > maxPadding {
		p.Warnings = append(p.Warnings, fmt.Sprintf("its last %d bytes lie past the screen, and are not shown", size))
	}
}

func (p *Picture) readDegasElite(data []byte) error {
	if err := needs(data, degasHeaderSize+2, DegasElite); err != nil {
		return err
	}
	if data[0]&packedFlag == 0 {
		if hasPlainDegasSize(data) {
			return p.readDegas(data)
		}
		return errors.New("this is not a Degas Elite picture: it is not marked as packed")
	}
	if err := p.readHeader(data, DegasElite); err != nil {
		return err
	}
	unpacked, rest, err := unpack(data[degasHeaderSize:], screenSize, 257)
	if err != nil {
		return err
	}
	rowSize := screenSize / p.Size().Y
	for at := 0; at < screenSize; at += rowSize {
		interleave(p.Screen[at:at+rowSize], unpacked[at:], p.planes())
	}
	return p.readDegasEnd(data, rest)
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
	if mode := binary.BigEndian.Uint16(data[2:]); mode > uint16(shifter.High) {
		return fmt.Errorf("its resolution reads %d ($%04[1]X), which no ST mode shows; expected 0, 1 or 2", mode)
	}
	if err := p.readHeader(data[2:], NEOchrome); err != nil {
		return err
	}
	rest := len(data) - neoHeaderSize - screenSize
	if err := p.checkNEOSize(data[neoSizeAt:], rest); err != nil {
		return err
	}
	copy(p.Screen[:], data[neoHeaderSize:])
	p.noteRest(rest)
	p.readNEOCycle(data[neoCyclingAt:])
	return nil
}

// checkNEOSize reads the width and height. Most files have zeros there, or 320x200 in any
// resolution. Nonsense counts for nothing either, in a file that holds just a screen.
func (p *Picture) checkNEOSize(fields []byte, rest int) error {
	const largestSide = 1024
	size := image.Pt(int(binary.BigEndian.Uint16(fields)), int(binary.BigEndian.Uint16(fields[2:])))
	if size.X == 0 || size.Y == 0 || size == image.Pt(320, 200) || size == p.Size() {
		return nil
	}
	isOverscan := (size.X > p.Size().X || size.Y > p.Size().Y) && max(size.X, size.Y) <= largestSide
	if isOverscan || rest > maxPadding {
		return fmt.Errorf("its header gives the size %dx%d, and its resolution shows only %dx%d", size.X, size.Y, p.Size().X, p.Size().Y)
	}
	return nil
}

// unpack undoes the run-length coding of Degas Elite, IFF and Spectrum 512. A control
// byte n below 128 copies n+1 bytes; any other repeats one byte runBase-n times.
// It also returns what follows the packets.
func unpack(packed []byte, size, runBase int) (out, rest []byte, err error) {
	const longestRun = 130
	out = make([]byte, 0, size+longestRun)
	for len(out) < size && len(packed) >= 2 {
		switch n := int(packed[0]); {
		case n < 128:
			end := min(2+n, len(packed))
			out, packed = append(out, packed[1:end]...), packed[end:]
		case n == 128 && runBase == 257: // It means "do nothing".
			packed = packed[1:]
		default:
			for range runBase - n {
				out = append(out, packed[1])
			}
			packed = packed[2:]
		}
	}
	if len(out) < size {
		return nil, nil, fmt.Errorf("the file is cut short: its packed screen ends after %d of %d bytes", len(out), size)
	}
	return out[:size], packed, nil
}

// interleave fills a part of a screen from its planes, stored one after another.
func interleave(screen, planar []byte, planes int) {
	planeSize := len(screen) / planes
	for i, b := range planar[:len(screen)] {
		plane, k := i/planeSize, i%planeSize
		screen[k/2*2*planes+2*plane+k%2] = b
	}
}
