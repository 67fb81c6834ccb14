package capture

import (
	"encoding/binary"
	"image"
	"io"
	"slices"

	"github.com/vconsole/vconsole/cartridge"
)

// Browsers slow down any picture that shows for less than two hundredths of a second,
// so a clip is sampled at 50 pictures a second, whatever the console's rate.
const (
	slotHundredths = 2
	slotsPerSecond = 100 / slotHundredths
)

// A GIF writes a looping clip as it goes, on a goroutine of its own. Each picture
// holds only what has changed. The clip keeps the size of its first frame.
type GIF struct {
	scale  int
	size   image.Point
	cycles int64 // The clip is this long so far.
	slots  int64 // So many time slots have been filled.

	stills *pipe[still]
	done   chan error
}

// A still is a picture as the codes of its colours, and how long it shows.
type still struct {
	size       image.Point
	pixels     []uint16
	hundredths int
}

// NewGIF starts a clip whose pixels are scale wide and high. The caller must Close it.
func NewGIF(w io.Writer, scale int) *GIF {
	g := &GIF{scale: max(scale, 1), stills: newPipe[still](), done: make(chan error, 1)}
	go func() { g.done <- (&gifEncoder{w: w}).encode(g.stills) }()
	return g
}

// Add appends a console's picture that lasts so many CPU cycles.
func (g *GIF) Add(picture *image.RGBA, cycles int64) error {
	g.cycles += cycles
	// A picture fills the slots whose middles fall within it. The first always shows.
	slots := max((2*g.cycles*slotsPerSecond/cartridge.ClockHz+1)/2, 1) - g.slots
	if slots == 0 {
		return nil
	}
	if g.slots == 0 {
		g.size = picture.Rect.Size().Mul(g.scale)
	}
	g.slots += slots
	if !g.stills.send(func(s *still) { s.take(picture, g.size, int(slots)*slotHundredths) }) {
		err := <-g.done
		g.done <- err
		return err
	}
	return nil
}

// Close finishes the file.
func (g *GIF) Close() error {
	if g.slots > 0 && (200*g.cycles/cartridge.ClockHz+1)/2 > g.slots*slotHundredths {
		g.stills.send(func(s *still) { s.pixels, s.hundredths = s.pixels[:0], 1 }) // One hundredth of a second is left over.
	}
	g.stills.close()
	return <-g.done
}

func (s *still) take(picture *image.RGBA, size image.Point, hundredths int) {
	s.size, s.hundredths = size, hundredths
	s.pixels = slices.Grow(s.pixels[:0], size.X*size.Y)[:size.X*size.Y]
	from := picture.Rect.Size()
	step := (from.X<<16 + size.X - 1) / size.X
	for y := range size.Y {
		source, row := picture.Pix[y*from.Y/size.Y*picture.Stride:], s.pixels[y*size.X:][:size.X]
		for x := range row {
			row[x] = colourCode(binary.LittleEndian.Uint32(source[min(x*step>>16, from.X-1)*4:]))
		}
	}
}
