package convert_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/shifter/picture"
	"github.com/vconsole/vconsole/vconsole/internal/convert"
)

var (
	black = color.RGBA{0, 0, 0, 255}
	red   = color.RGBA{255, 0, 0, 255}
	green = color.RGBA{0, 255, 0, 255}
	white = color.RGBA{255, 255, 255, 255}
)

func one(name string, data []byte) fs.FS { return fstest.MapFS{name: {Data: data}} }

func run(t testing.TB, name string, data []byte, o convert.Options) convert.Result {
	t.Helper()
	s, err := convert.Read(one(name, data), name, 0)
	check.Must(t, err)
	r, err := o.Convert(s)
	check.Must(t, err)
	return r
}

func asPNG(t testing.TB, img image.Image) []byte {
	var file bytes.Buffer
	check.Must(t, png.Encode(&file, img))
	return file.Bytes()
}

func decoded(t testing.TB, kind convert.Kind, file []byte) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(file))
	if kind != convert.PNG {
		img, err = picture.LoadImage(one("a"+string(kind), file), "a"+string(kind))
	}
	check.Must(t, err)
	return img
}

func converted(t testing.TB, img image.Image, o convert.Options) image.Image {
	t.Helper()
	return decoded(t, o.Kind, run(t, "a.png", asPNG(t, img), o).File)
}

func sample(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	check.Must(t, err)
	return data
}

func at(img image.Image, x, y int) color.RGBA {
	return color.RGBAModel.Convert(img.At(x, y)).(color.RGBA)
}

func painted(width, height int, colour func(x, y int) color.Color) image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.Set(i%width, i/width, colour(i%width, i/width))
	}
	return img
}

// waves has many hues in every row.
var waves = painted(320, 200, func(x, y int) color.Color {
	wave := func(turn float64) uint8 { return uint8(128 + 120*math.Sin(turn)) }
	return color.RGBA{wave(float64(x) / 37), wave(float64(x+2*y) / 53), wave(float64(x-y) / 29), 255}
})

// psnr compares the means of square blocks, below the top row.
func psnr(a, b image.Image, block int) float64 {
	var squares, count float64
	for y := block; y+block <= 200; y += block {
		for x := 0; x+block <= 320; x += block {
			var gap [3]float64
			for i := range block * block {
				p, q := at(a, x+i%block, y+i/block), at(b, x+i%block, y+i/block)
				gap = [3]float64{gap[0] + float64(p.R) - float64(q.R), gap[1] + float64(p.G) - float64(q.G), gap[2] + float64(p.B) - float64(q.B)}
			}
			squares += (gap[0]*gap[0] + gap[1]*gap[1] + gap[2]*gap[2]) / math.Pow(float64(block), 4)
			count += 3
		}
	}
	return 10 * math.Log10(255*255*count/squares)
}

func TestTwinsAndIndicesSurviveARoundTrip(t *testing.T) {
	neo := sample(t, "same-colours.neo")
	asPNG := run(t, "a.neo", neo, convert.Options{Kind: convert.PNG}).File
	check.Equal(t, "entries", len(decoded(t, convert.PNG, asPNG).(*image.Paletted).Palette), 16)
	back := run(t, "a.png", asPNG, convert.Options{Kind: ".neo"}).File
	check.Equal(t, "the palette", string(back[4:36]), string(neo[4:36]))
	check.Equal(t, "the screen is the same", bytes.Equal(back[128:], neo[128:]), true)

	mono := slices.Concat([]byte{0, 2, 0, 0, 7, 0x77}, make([]byte, 28), bytes.Repeat([]byte{0xC4}, 32000))
	asPNG = run(t, "a.pi3", mono, convert.Options{Kind: convert.PNG}).File
	check.Equal(t, "white on black is the same", bytes.Equal(run(t, "a.png", asPNG, convert.Options{Kind: ".pi3"}).File, mono), true)
}

func TestSTEColoursStayUnlessTheyMustBeChosenAgain(t *testing.T) {
	greys := sample(t, "ste-greys.pi1")
	asPNG := run(t, "a.pi1", greys, convert.Options{Kind: convert.PNG}).File
	for i, got := range decoded(t, convert.PNG, asPNG).(*image.Paletted).Palette {
		n := greys[3+2*i] & 15
		grey := (n&7<<1 | n>>3) * 17
		check.Equal(t, fmt.Sprint("colour ", i), got, color.Color(color.RGBA{grey, grey, grey, 255}))
	}
	check.Equal(t, "in NEOchrome", string(run(t, "a.pi1", greys, convert.Options{Kind: ".neo"}).File[4:36]), string(greys[2:34]))
	check.Equal(t, "from PNG", fmt.Sprint(run(t, "a.png", asPNG, convert.Options{Kind: ".pi1"}).Warnings), "[its 16 colours become 8 among the ST's 512]")
}

func TestCyclingIsKeptOrNamed(t *testing.T) {
	neo := sample(t, "same-colours.neo")
	copy(neo[48:], "\x80\x25\x80\x05")
	p, err := picture.Decode(bytes.NewReader(run(t, "a.neo", neo, convert.Options{Kind: ".pc1"}).File), picture.DegasElite)
	check.Must(t, err)
	check.Equal(t, "in Degas Elite", fmt.Sprint(p.Cycles), "[{2 5 false 100000}]")
	check.Equal(t, "in PNG", fmt.Sprint(run(t, "a.neo", neo, convert.Options{Kind: convert.PNG}).Warnings), "[its colour cycling is not kept]")
}

func TestToPNGNothingChanges(t *testing.T) {
	indexed := image.NewPaletted(image.Rect(0, 0, 3, 1), color.Palette{color.NRGBA{1, 2, 3, 0}, red, red, color.NRGBA{9, 8, 7, 99}, white})
	indexed.Pix = []uint8{2, 3, 0}
	deep := image.NewNRGBA64(indexed.Rect)
	deep.Set(1, 0, color.NRGBA64{1001, 2002, 3003, 4004})
	for _, img := range []image.Image{indexed, deep, waves} {
		file := asPNG(t, img)
		check.Equal(t, fmt.Sprintf("%T is the same", img), bytes.Equal(run(t, "a.png", file, convert.Options{Kind: convert.PNG}).File, file), true)
	}
}

func TestColoursAreTheSTsAndClearPixelsStayClear(t *testing.T) {
	holed := painted(64, 64, func(x, y int) color.Color {
		if x == y {
			return color.Transparent
		}
		return waves.At(4*x, 3*y)
	})
	for _, dither := range []bool{false, true} {
		img := converted(t, holed, convert.Options{Kind: convert.PNG, Colours: 5, Dither: dither}).(*image.Paletted)
		check.Equal(t, "five entries and a clear one", len(img.Palette), 6)
		for i := range 64 * 64 {
			c := at(img, i%64, i/64)
			if isHole := i%64 == i/64; isHole != (c.A == 0) || !isHole && art.ST.Convert(c) != c {
				t.Fatalf("pixel %d is %v", i, c)
			}
		}
	}
}

func TestDitherKeepsTheToneOfAnArea(t *testing.T) {
	plain, dithered := converted(t, waves, convert.Options{Kind: ".pi1"}), converted(t, waves, convert.Options{Kind: ".pi1", Dither: true})
	if before, after := psnr(waves, plain, 8), psnr(waves, dithered, 8); after <= before {
		t.Errorf("blocks have %.1f dB with dither, and %.1f without", after, before)
	}
}

func TestSpectrumComesNearToAll512Colours(t *testing.T) {
	ideal := painted(320, 200, func(x, y int) color.Color { return art.ST.Convert(waves.At(x, y)) })
	spu := converted(t, waves, convert.Options{Kind: ".spu"})
	if got, best := psnr(waves, spu, 1), psnr(waves, ideal, 1); got < best-1 {
		t.Errorf("it has %.1f dB, and all 512 colours give %.1f", got, best)
	}
	spc := converted(t, waves, convert.Options{Kind: ".spc", Dither: true})
	if got, plain := psnr(waves, spc, 4), psnr(waves, spu, 4); got < plain+3 {
		t.Errorf("blocks have %.1f dB with dither, and %.1f without", got, plain)
	}
	few := converted(t, waves, convert.Options{Kind: convert.PNG, Colours: 14})
	check.Equal(t, "the dB of 14 colours", psnr(few, converted(t, few, convert.Options{Kind: ".spc"}), 1), math.Inf(1))
}

func TestFitKeepsTheShape(t *testing.T) {
	square := painted(50, 50, func(int, int) color.Color { return white })
	for kind, want := range map[convert.Kind]string{
		convert.PNG: "(60,0)-(260,200)", ".neo": "(60,0)-(260,200)", ".pi2": "(120,0)-(520,200)", ".pc3": "(120,0)-(520,400)", ".spu": "(60,1)-(259,200)",
	} {
		img := converted(t, square, convert.Options{Kind: kind, Fit: true})
		var lit image.Rectangle
		for y := range img.Bounds().Dy() {
			for x := range img.Bounds().Dx() {
				if at(img, x, y) != black {
					lit = lit.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		check.Equal(t, string(kind), lit.String(), want)
	}
}

func TestPalettes(t *testing.T) {
	strip := painted(4, 1, func(x, _ int) color.Color { return []color.Color{white, red, white, green}[x] })
	for name, text := range map[string]string{
		"a.hex": "\uFEFFFFFFFF\r\n\r\n#ff0000\r\n00ff00",
		"a.txt": "; Paint.NET\nFFFFFFFF\nFFFF0000\nFF00FF00\n",
		"a.gpl": "GIMP Palette\nName: Flags\nColumns: 3\n#facade\n255 255 255\tSnow\n255   0   0\n  0 255   0 Lime\n",
		"a.PAL": "JASC-PAL\r\n0100\r\n3\r\n255 255 255\r\n255 0 0\r\n0 255 0\r\n",
		"a.png": string(asPNG(t, strip)),
	} {
		palette, err := convert.ReadPalette(one(name, []byte(text)), name)
		check.Must(t, err)
		check.Equal(t, name, fmt.Sprint(palette), fmt.Sprint([]color.RGBA{white, red, green}))
	}
	_, err := convert.ReadPalette(one("a.hex", []byte("FFFFFF\nFFF")), "a.hex")
	check.Equal(t, "a mistake", strings.HasPrefix(fmt.Sprint(err), `a.hex:2: "FFF" is not a colour`), true)

	given := color.Palette{color.RGBA{0, 250, 9, 255}, black, white, red}
	for colours, want := range map[int][]color.RGBA{0: {green, black, white, red}, 3: {green, white, red}} {
		img := converted(t, strip, convert.Options{Kind: convert.PNG, Palette: given, Colours: colours}).(*image.Paletted)
		check.Equal(t, "the palette", fmt.Sprint(img.Palette), fmt.Sprint(want))
		check.Equal(t, "the last pixel", img.Pix[3], 0)
	}
}

// clip has three pixels. Its second frame is undone, and its third is cleared.
func clip(t testing.TB) []byte {
	palette := color.Palette{color.RGBA{}, red, red, green}
	part := func(x int, indices ...uint8) *image.Paletted {
		return &image.Paletted{Pix: indices, Stride: len(indices), Rect: image.Rect(x, 0, x+len(indices), 1), Palette: palette}
	}
	var file bytes.Buffer
	check.Must(t, gif.EncodeAll(&file, &gif.GIF{
		Image:    []*image.Paletted{part(0, 1, 2, 2), part(0, 3), part(2, 3), part(0, 0, 3)},
		Disposal: []byte{gif.DisposalNone, gif.DisposalPrevious, gif.DisposalBackground, gif.DisposalNone},
		Delay:    make([]int, 4),
	}))
	return file.Bytes()
}

func TestAGIFsFrameIsWhatShows(t *testing.T) {
	files := one("a.gif", clip(t))
	for i, want := range []string{"[1 2 2]", "[3 2 2]", "[1 2 3]", "[1 3 0]"} {
		s, err := convert.Read(files, "a.gif", i+1)
		check.Must(t, err)
		r, err := convert.Options{Kind: convert.PNG}.Convert(s)
		check.Must(t, err)
		check.Equal(t, fmt.Sprint("frame ", i+1), fmt.Sprint(decoded(t, convert.PNG, r.File).(*image.Paletted).Pix), want)
	}
	_, err := convert.Read(files, "a.gif", 5)
	check.Equal(t, "frame 5", fmt.Sprint(err), "a.gif: there is no frame 5; the last is 4")
}

// photo is 32x16, and its first stored pixels are white.
func photo(t testing.TB, orientation byte) []byte {
	var file bytes.Buffer
	img := image.NewGray(image.Rect(0, 0, 32, 16))
	for i := range 64 {
		img.Set(i%8, i/8, white)
	}
	check.Must(t, jpeg.Encode(&file, img, nil))
	exif := "\xFF\xE1\x00\x22Exif\x00\x00II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00\x00"
	return slices.Insert(file.Bytes(), 2, []byte(exif)...)
}

func TestAPhotoIsTurnedUpright(t *testing.T) {
	for i, corner := range []image.Point{{0, 0}, {31, 0}, {31, 15}, {0, 15}, {0, 0}, {15, 0}, {15, 31}, {0, 31}} {
		img := decoded(t, convert.PNG, run(t, "a.jpg", photo(t, byte(i+1)), convert.Options{Kind: convert.PNG}).File)
		if at(img, corner.X, corner.Y).R < 200 || (img.Bounds().Dx() == 16) != (i >= 4) {
			t.Errorf("orientation %d gives %v, with %v at %v", i+1, img.Bounds(), at(img, corner.X, corner.Y), corner)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(clip(f), uint8(3))
	f.Add(photo(f, 6), uint8(0))
	f.Fuzz(func(t *testing.T, data []byte, frame uint8) {
		if size, _, _ := image.DecodeConfig(bytes.NewReader(data)); size.Width*size.Height > 1<<16 {
			t.Skip("large pictures only slow the search down")
		}
		if s, err := convert.Read(one("a", data), "a", int(frame)); err == nil {
			_, err := convert.Options{Kind: convert.PNG, Colours: 4, Dither: true}.Convert(s)
			check.Must(t, err)
		}
	})
}

func BenchmarkConvert(b *testing.B) {
	file := asPNG(b, waves)
	for name, kind := range map[string]convert.Kind{"png-baseline": convert.PNG, "degas": ".pi1", "spectrum-512": ".spu"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run(b, "a.png", file, convert.Options{Kind: kind})
			}
		})
	}
}
