// Package picture reads and writes the ST's picture files.
//
//	Degas         PI1, PI2, PI3    read and written
//	Degas Elite   PC1, PC2, PC3    read and written
//	NEOchrome     NEO              read and written
//	Spectrum 512  SPU, SPC         read and written
//	IFF           IFF, LBM, ILBM   read
//
// To read one, start with [Load] and [Picture.Image]; to write one, with [FromImage] and
// [Encode]. An IFF file may hold more than an ST shows, and [LoadImage] reads all of it.
//
// Most have no signature, so the file's extension gives the format, in either letter case.
// Rows past the screen's are passed over with a warning. Sources: David Baggett's
// "ST Picture Formats", and the behaviour of Netpbm and RECOIL.
package picture

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"path"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/shifter"
)

// Format is a kind of file.
type Format uint8

// The formats.
const (
	Unknown Format = iota
	Degas
	DegasElite
	NEOchrome
	Spectrum
	SpectrumPacked
	IFF
)

// FormatOf returns the format that a file's extension stands for.
func FormatOf(name string) Format {
	switch strings.ToLower(path.Ext(name)) {
	case ".pi1", ".pi2", ".pi3":
		return Degas
	case ".pc1", ".pc2", ".pc3":
		return DegasElite
	case ".neo":
		return NEOchrome
	case ".spu":
		return Spectrum
	case ".spc":
		return SpectrumPacked
	case ".iff", ".lbm", ".ilbm":
		return IFF
	}
	return Unknown
}

// String returns the format's name, for people to read.
func (f Format) String() string {
	names := [...]string{"unknown", "Degas", "Degas Elite", "NEOchrome", "Spectrum 512", "packed Spectrum 512", "IFF"}
	return names[int(f)%len(names)]
}

const (
	screenSize = 32000
	colourMask = 0x0777
	steBits    = 0x0888
)

// A Picture is a screenful, as the shifter takes it.
type Picture struct {
	Resolution shifter.Resolution
	Palette    [16]uint16       // Each colour is 0x0RGB, perhaps with an STE's bits.
	Screen     [screenSize]byte // Screen holds 32,000 bytes of interleaved planes.

	// Rows is nil but for Spectrum 512, which changes the palette as the beam goes.
	// Then it holds three sets of colours for each of the 200 rows. Row 0 is black.
	Rows [][3][16]uint16

	// Cycles are the ranges of the palette that rotate as the picture shows.
	Cycles []Cycle

	// Warnings tells what the picture's file holds that is not shown.
	Warnings []string
}

// SecondSetFrom returns the x from which a Spectrum 512 picture takes a colour from a row's
// second set instead of its first. The third follows 160 pixels later.
func SecondSetFrom(index int) int { return 10*index + 1 - 6*(index&1) }

// SetAt returns which of a Spectrum 512 row's three sets gives a colour to the pixel at x.
func SetAt(x, index int) int { return min((x+160-SecondSetFrom(index))/160, 2) }

// Size returns the picture's width and height.
func (p *Picture) Size() image.Point {
	switch p.Resolution {
	case shifter.Low:
		return image.Pt(320, 200)
	case shifter.Medium:
		return image.Pt(640, 200)
	}
	return image.Pt(640, 400)
}

func (p *Picture) planes() int { return 4 >> min(p.Resolution, shifter.High) }

// bit returns where plane 0 of a pixel is: the byte, and the bit in it.
func (p *Picture) bit(x, y int) (offset int, mask byte) {
	return (y*p.Size().X+x)/16*2*p.planes() + x/8%2, 0x80 >> (x % 8)
}

func (p *Picture) indexAt(x, y int) (index int) {
	offset, mask := p.bit(x, y)
	for plane := range p.planes() {
		if p.Screen[offset+2*plane]&mask != 0 {
			index |= 1 << plane
		}
	}
	return index
}

func (p *Picture) setIndex(x, y, index int) {
	offset, mask := p.bit(x, y)
	for plane := range p.planes() {
		p.Screen[offset+2*plane] |= mask * byte(index>>plane&1)
	}
}

// STE reports whether the picture is for an STE: a colour that its resolution shows has the
// fourth bit in some gun.
func (p *Picture) STE() bool {
	hasBits := func(colour uint16) bool { return colour&steBits != 0 }
	for _, sets := range p.Rows {
		for _, set := range sets {
			if slices.ContainsFunc(set[:], hasBits) {
				return true
			}
		}
	}
	return p.Resolution < shifter.High && slices.ContainsFunc(p.Palette[:1<<p.planes()], hasBits)
}

// Image returns the picture's pixels: an *image.Paletted, or an *image.RGBA for
// Spectrum 512.
func (p *Picture) Image() image.Image {
	r, shown := image.Rectangle{Max: p.Size()}, shifter.RGBA
	if p.STE() {
		shown = shifter.STERGBA
	}
	if p.Rows != nil {
		img := image.NewRGBA(r)
		for y := range min(r.Dy(), len(p.Rows)) {
			for x := range r.Dx() {
				i := p.indexAt(x, y)
				img.SetRGBA(x, y, shown(p.Rows[y][SetAt(x, i)][i]))
			}
		}
		return img
	}

	colours := p.Palette[:1<<p.planes()]
	if paper := p.Palette[0] & 1; p.planes() == 1 {
		colours = []uint16{paper * colourMask, (1 - paper) * colourMask}
	}
	img := image.NewPaletted(r, nil)
	for _, c := range colours {
		img.Palette = append(img.Palette, shown(c))
	}
	for i := range img.Pix {
		img.Pix[i] = uint8(p.indexAt(i%r.Dx(), i/r.Dx()))
	}
	return img
}

// FromImage makes a picture of an image that an ST can show: 320x200 in up to 16
// colours, 640x200 in 4, or 640x400 in black and white. Each gun keeps its top three
// bits. An indexed image keeps its order of colours, if they all fit.
func FromImage(img image.Image) (*Picture, error) {
	p, r := new(Picture), img.Bounds()
	for p.Size() != r.Size() {
		p.Resolution++
		if p.Resolution > shifter.High {
			return nil, fmt.Errorf("the image is %dx%d; an ST shows 320x200, 640x200 or 640x400", r.Dx(), r.Dy())
		}
	}
	var colours []uint16
	room := 1 << p.planes()
	indexed, _ := img.(*image.Paletted)
	if p.Resolution == shifter.High {
		colours, indexed = []uint16{colourMask, 0}, nil
	} else if indexed != nil && len(indexed.Palette) <= room {
		for _, c := range indexed.Palette {
			colours = append(colours, word(c))
		}
	} else {
		indexed = nil
	}

	for y := range r.Dy() {
		for x := range r.Dx() {
			colour := word(img.At(r.Min.X+x, r.Min.Y+y))
			index := slices.Index(colours, colour)
			switch {
			case indexed != nil:
				index = int(indexed.ColorIndexAt(r.Min.X+x, r.Min.Y+y))
			case index < 0 && len(colours) == room:
				return nil, fmt.Errorf("the pixel at %d,%d has the colour %03X, and %dx%d has no room for it beside %03X", x, y, colour, r.Dx(), r.Dy(), colours)
			case index < 0:
				index, colours = len(colours), append(colours, colour)
			}
			p.setIndex(x, y, index)
		}
	}
	copy(p.Palette[:], colours)
	return p, nil
}

func word(c color.Color) uint16 {
	r, g, b, _ := c.RGBA()
	return uint16(r>>13<<8 | g>>13<<4 | b>>13)
}

// readColour leaves out the junk that real files have in a word's top four bits.
func readColour(data []byte) uint16 { return binary.BigEndian.Uint16(data) & (colourMask | steBits) }

func readColours(colours []uint16, data []byte) {
	for i := range colours {
		colours[i] = readColour(data[2*i:])
	}
}
