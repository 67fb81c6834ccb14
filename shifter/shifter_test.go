package shifter_test

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/shifter"
)

// pixelIndex reads a pixel from a line of interleaved planes, in the obvious way.
func pixelIndex(line []byte, planes, x int) (index int) {
	for plane := range planes {
		at := x/16*2*planes + 2*plane
		word := int(line[at])<<8 | int(line[at+1])
		index |= word >> (15 - x%16) & 1 << plane
	}
	return index
}

func slowColour(word uint16) color.RGBA {
	level := func(v uint16) uint8 { return uint8(math.Round(float64(v&7) * 255 / 7)) }
	return color.RGBA{level(word >> 8), level(word >> 4), level(word), 255}
}

type geometry struct{ lineCycles, lines, firstLine, rows, displayOn, rowSize int }

var geometries = map[int]geometry{50: {512, 313, 63, 200, 56, 160}, 60: {508, 263, 34, 200, 52, 160}, 71: {224, 501, 36, 400, 4, 80}}

// slowShifter does one cycle at a time, as the fact sheet describes it. It knows
// nothing of opened borders.
type slowShifter struct {
	geometry
	ram     []byte
	counter int
	res     shifter.Resolution
	palette [16]uint16

	fetched  [400][]byte
	lineRes  [501]shifter.Resolution
	palettes [501][512][16]uint16 // There is one for every cycle of every line.
}

func (s *slowShifter) cycle(line, cycle int) {
	s.palettes[line][cycle] = s.palette
	if cycle == s.displayOn+27 {
		s.lineRes[line] = s.res
	}
	row := line - s.firstLine
	if row < 0 || row >= s.rows {
		return
	}
	// A word is in by the time that the counter shows it.
	if since := cycle + 1 - s.displayOn - 8; since > 0 && since%4 == 0 && len(s.fetched[row]) < s.rowSize {
		s.fetched[row] = append(s.fetched[row], s.ram[s.counter], s.ram[s.counter+1])
		s.counter += 2
	}
}

func (s *slowShifter) picture(border bool) *image.RGBA {
	if s.rows == 400 {
		img := image.NewRGBA(image.Rect(0, 0, 640, 400))
		for y := range 400 {
			for x := range 640 {
				paper := s.palettes[s.firstLine+y][s.displayOn+27+x/4][0] & 1
				img.SetRGBA(x, y, slowColour((uint16(pixelIndex(s.fetched[y], 1, x))^paper)*0x777))
			}
		}
		return img
	}

	view, zoom := image.Rect(0, 0, 320, 200), 1
	if border {
		view = image.Rect(-48, -29, 368, 247)
	}
	for _, res := range s.lineRes[s.firstLine:][:200] {
		zoom = max(zoom, int(res)+1)
	}
	img := image.NewRGBA(image.Rect(0, 0, view.Dx()*zoom, view.Dy()))
	for y := view.Min.Y; y < view.Max.Y; y++ {
		for column := range img.Rect.Dx() {
			x := view.Min.X + column/zoom
			index, cycle := 0, x+s.displayOn+27
			displayed := y >= 0 && y < 200 && x >= 0 && x < 320
			if zoom == 2 && s.lineRes[s.firstLine+y] == shifter.Medium {
				mediumX := 2*view.Min.X + column
				cycle = (mediumX + 2*(s.displayOn+27) - 3) / 2 // x = 2c - 163 at 50 Hz
				if displayed {
					index = pixelIndex(s.fetched[y], 2, mediumX)
				}
			} else if displayed {
				index = pixelIndex(s.fetched[y], 4, x)
			}
			palette := s.palette // for rows past the end of a 60 Hz frame
			if line := s.firstLine + y; line < s.lines {
				palette = s.palettes[line][cycle]
			}
			img.SetRGBA(column, y-view.Min.Y, slowColour(palette[index]))
		}
	}
	return img
}

func randomRAM(seed uint64) []byte {
	ram := make([]byte, 1<<16)
	rand.NewChaCha8([32]byte{byte(seed)}).Read(ram)
	return ram
}

func TestFastCodeMatchesTheObviousOnRandomTimedWrites(t *testing.T) {
	for seed := range uint64(24) {
		rng := rand.New(rand.NewPCG(seed, 0))
		hz, mixed, border := []int{50, 60, 71}[seed%3], seed&4 != 0, seed&8 != 0
		slow := &slowShifter{geometry: geometries[hz], ram: randomRAM(seed), counter: 256 * rng.IntN(100), res: shifter.Resolution(seed & 1)}
		if hz == 71 {
			slow.res = shifter.High
		}
		chip := shifter.New(slow.ram, slow.res)
		chip.Write8(shifter.RegSync, map[int]uint8{50: 2}[hz])
		chip.Write8(shifter.RegBaseMid, uint8(slow.counter>>8))
		start := chip.NextVBL() - 64

		oneIn := []int{6, 50, 3000}[rng.IntN(3)]
		for at := 64; at < slow.lines*slow.lineCycles; at++ {
			if rng.IntN(oneIn) == 0 {
				chip.Run(start + int64(at))
				switch i, v := rng.IntN(16), uint16(rng.Uint32()); {
				case v%5 == 0:
					slow.ram[slow.counter+rng.IntN(8)] ^= 0xFF // just ahead of the beam
					slow.ram[max(slow.counter-1, 0)] ^= 0xFF   // and just behind it
				case v%5 == 1 && mixed && hz != 71:
					slow.res ^= 1
					chip.Write8(shifter.RegResolution, uint8(slow.res))
				default:
					slow.palette[i] = v & 0x777
					chip.Write16(shifter.RegPalette+2*uint8(i), v)
				}
			}
			slow.cycle(at/slow.lineCycles, at%slow.lineCycles)
		}
		chip.Run(start + int64(slow.lines*slow.lineCycles+64))

		var got image.RGBA
		chip.Frame().Render(&got, border)
		if want := slow.picture(border); got.Rect != want.Rect {
			t.Errorf("seed %d: the picture is %v, want %v", seed, got.Rect, want.Rect)
		} else if !bytes.Equal(got.Pix, want.Pix) {
			i := 0
			for got.Pix[i] == want.Pix[i] {
				i++
			}
			t.Errorf("seed %d at %d Hz: the first wrong pixel is %d,%d", seed, hz, i%got.Stride/4, i/got.Stride)
		}
	}
}

func TestShortStepsFetchAcrossTheEndOfRAM(t *testing.T) {
	const base = 0xFF00 // RAM ends in the second row.
	ram := randomRAM(1)
	chip := shifter.New(ram, shifter.Low)
	chip.Write8(shifter.RegBaseMid, base>>8)
	chip.Run(chip.NextVBL())
	end := chip.NextVBL()
	for now := end - int64(chip.FrameCycles()); now <= end; now += 4 {
		chip.Run(now)
	}
	screen := slices.Concat(ram[base:], ram)
	for y := range 4 {
		for x := range 320 {
			got, _, _ := chip.Frame().PixelSource(image.Pt(x, y), false)
			if want := pixelIndex(screen[160*y:], 4, x); int(got) != want {
				t.Fatalf("pixel %d,%d has colour %d, want %d", x, y, got, want)
			}
		}
	}
}

func BenchmarkRender(b *testing.B) {
	for _, mode := range []struct {
		name string
		res  shifter.Resolution
	}{{"low", shifter.Low}, {"mono", shifter.High}} {
		ram := randomRAM(0)
		chip := shifter.New(ram, mode.res)
		var palette [16]color.RGBA
		for i := range uint16(16) {
			chip.Write16(shifter.RegPalette+2*uint8(i), 0x123*i)
			palette[i] = slowColour(0x123 * i)
		}
		chip.Run(400_000)
		var img image.RGBA
		chip.Frame().Render(&img, false)

		b.Run(mode.name+"/fast", func(b *testing.B) {
			for b.Loop() {
				chip.Frame().Render(&img, false)
			}
		})
		b.Run(mode.name+"/obvious", func(b *testing.B) {
			size := img.Rect.Size()
			for b.Loop() {
				for y := range size.Y {
					for x := range size.X {
						img.SetRGBA(x, y, palette[pixelIndex(ram[y*32000/size.Y:], 4>>mode.res, x)])
					}
				}
			}
		})
		b.Run(mode.name+"/copy", func(b *testing.B) {
			other := make([]byte, len(img.Pix))
			for b.Loop() {
				copy(other, img.Pix)
			}
		})
	}
}
