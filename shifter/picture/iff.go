package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
)

// The limits of an IFF file.
const (
	maxIFFSize   = 64 << 20
	maxIFFSide   = 4096
	maxIFFCycles = 16
)

// An iffFile is a picture of the kind ILBM, which has planes, or PBM, which has a byte for each pixel.
type iffFile struct {
	iffHeader
	chunky    bool
	colours   []byte // Each has its red, green and blue.
	amigaMode uint32
	cycles    []Cycle
	image     image.Image
}

// An iffHeader is the start of the chunk BMHD.
type iffHeader struct {
	Width, Height            uint16
	_, _                     int16
	Planes, Masking, Packing uint8
	_                        uint8
	Transparent              uint16
}

// The values of Masking that hide pixels.
const (
	maskPlane  = 1
	maskColour = 2
)

// These bits of an Amiga's mode change what an index means.
const (
	halfBright    = 0x080
	holdAndModify = 0x800
)

const trueColourPlanes = 24

type chunk struct {
	kind string
	data []byte
}

// nextChunk takes what there is of a chunk that is cut short, since writers got lengths wrong.
// Its reader notices if anything is missing.
func nextChunk(data []byte) (c chunk, rest []byte) {
	const headSize = 8
	if len(data) < headSize {
		return chunk{}, nil
	}
	end := headSize + int(min(binary.BigEndian.Uint32(data[4:]), uint32(len(data)-headSize)))
	return chunk{string(data[:4]), data[headSize:end]}, data[min(end+end%2, len(data)):]
}

func decodeIFF(r io.Reader) (*iffFile, error) {
	const formSize = 12
	data, err := io.ReadAll(io.LimitReader(r, maxIFFSize+1))
	if err != nil {
		return nil, err
	}
	isForm := bytes.HasPrefix(data, []byte("FORM"))
	switch kind := foreignKind(data); {
	case !isForm && kind != "":
		return nil, fmt.Errorf("this is %s, not an IFF picture", kind)
	case len(data) > maxIFFSize:
		return nil, fmt.Errorf("the file is larger than %d MiB, which is the most for an IFF picture", maxIFFSize>>20)
	case len(data) < formSize:
		return nil, needs(data, formSize, IFF)
	case !isForm:
		return nil, errors.New(`this is not an IFF picture: it does not start with "FORM"`)
	}
	kind := string(data[8:formSize])
	if kind != "ILBM" && kind != "PBM " {
		return nil, fmt.Errorf("this IFF file is of the kind %q; expected a picture, which is ILBM or PBM", kind)
	}
	f := &iffFile{chunky: kind == "PBM "}
	body, err := f.readChunks(data[formSize:])
	if err != nil {
		return nil, err
	}
	if err := f.checkHeader(); err != nil {
		return nil, err
	}
	rows, err := f.unpackBody(body)
	if err != nil {
		return nil, err
	}
	f.paint(rows)
	return f, nil
}

func (f *iffFile) readChunks(data []byte) (body []byte, err error) {
	be := binary.BigEndian
	hasHeader := false
	for len(data) > 0 {
		var c chunk
		c, data = nextChunk(data)
		switch {
		case c.kind == "BMHD":
			_, err := binary.Decode(c.data, be, &f.iffHeader)
			hasHeader = err == nil
		case c.kind == "CMAP":
			f.colours = c.data[:min(len(c.data)/3, 256)*3]
		case c.kind == "CAMG" && len(c.data) >= 4:
			f.amigaMode = be.Uint32(c.data)
		case c.kind == "CRNG" && len(c.data) >= 8:
			f.readRange(c.data)
		case c.kind == "CCRT" && len(c.data) >= 12:
			f.readTimedRange(c.data)
		case c.kind == "BODY":
			body = c.data
		case c.kind == "SHAM" || c.kind == "PCHG" || c.kind == "CTBL" || c.kind == "BEAM" || c.kind == "RAST":
			return nil, fmt.Errorf("its chunk %s changes the palette from row to row, which is not read; save it as a plain ILBM", c.kind)
		}
	}
	if !hasHeader || body == nil {
		return nil, errors.New("the file is cut short, or holds no picture: it needs the chunks BMHD and BODY")
	}
	return body, nil
}

// readRange takes the colour cycling of Deluxe Paint.
func (f *iffFile) readRange(data []byte) {
	const (
		active, down = 1, 2
		sixtyASecond = 16384
		stopped      = 36 // Deluxe Paint writes this rate for a range that does not move.
	)
	rate, flags := int64(int16(binary.BigEndian.Uint16(data[2:]))), data[5]
	if flags&active != 0 && rate > stopped {
		f.addCycle(Cycle{int(data[6]), int(data[7]), flags&down != 0, second * sixtyASecond / (60 * rate)})
	}
}

// readTimedRange takes the colour cycling of Graphicraft.
func (f *iffFile) readTimedRange(data []byte) {
	be := binary.BigEndian
	if direction := int16(be.Uint16(data)); direction != 0 {
		f.addCycle(Cycle{int(data[2]), int(data[3]), direction < 0, int64(be.Uint32(data[4:]))*second + int64(be.Uint32(data[8:]))})
	}
}

func (f *iffFile) addCycle(c Cycle) {
	if c.fits(256) && len(f.cycles) < maxIFFCycles {
		f.cycles = append(f.cycles, c)
	}
}

func (f *iffFile) checkHeader() error {
	switch {
	case f.Width == 0 || f.Height == 0 || max(f.Width, f.Height) > maxIFFSide:
		return fmt.Errorf("the picture is %dx%d; expected 1x1 to %[3]dx%[3]d", f.Width, f.Height, maxIFFSide)
	case f.Planes == 0 || f.Planes > 8 && (f.chunky || f.Planes != trueColourPlanes):
		return fmt.Errorf("the picture has %d planes; expected 1 to 8, or an ILBM with 24", f.Planes)
	case f.Packing > packedByColumns || f.Packing == packedByColumns && f.chunky:
		return fmt.Errorf("its packing is number %d; expected 0 (none), 1 (by rows), or an ILBM with 2 (by columns)", f.Packing)
	}
	return nil
}

// palette keeps the file's colours as they are, and has at least so many.
func (f *iffFile) palette(least int) (palette color.Palette) {
	const brightColours = 32
	isHalfBright := f.amigaMode&halfBright != 0 && f.Planes == 6
	for i := range max(len(f.colours)/3, least) {
		c := color.NRGBA{A: 0xFF}
		switch {
		case isHalfBright && i >= brightColours:
			bright := palette[i-brightColours].(color.NRGBA)
			c.R, c.G, c.B = bright.R/2, bright.G/2, bright.B/2
		case i < len(f.colours)/3:
			c.R, c.G, c.B = f.colours[3*i], f.colours[3*i+1], f.colours[3*i+2]
		case len(f.colours) == 0:
			grey := uint8(i * 255 / (1<<f.Planes - 1))
			c.R, c.G, c.B = grey, grey, grey
		}
		palette = append(palette, c)
	}
	return palette
}
