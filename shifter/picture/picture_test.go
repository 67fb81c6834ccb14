package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/shifter"
	"github.com/vconsole/vconsole/shifter/picture"
)

func padded(start string, size int) []byte {
	return append([]byte(start), make([]byte, size-len(start))...)
}

// Colours 0, 1 and 5 are 012, 700 and 070, with junk in the top four bits.
const palette = "\xF0\x12\x17\x00\x00\x00\x00\x00\x00\x00\x80\x70" + "\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"

// Each sample is written from its format's description. Its row 1 starts with the
// indices 5, 1, 0.
var samples = map[picture.Format][]byte{
	picture.Degas:     slices.Concat(padded("\x00\x04"+palette, 34+160), padded("\xC0\x00\x00\x00\x80", 31840), []byte("trailing")),
	picture.NEOchrome: slices.Concat(padded("\x00\x00\x00\x00"+palette, 128+160), padded("\xC0\x00\x00\x00\x80", 31840)),
	picture.DegasElite: []byte("\x80\x00" + palette + "\x81\x00\xE1\x00" + "\x80" + "\x00\xC0\xB2\x00" + "\x00\x80" +
		strings.Repeat("\x81\x00", 249)),
	picture.Spectrum: slices.Concat(bytes.Repeat([]byte{0xFF}, 160), padded("\xC0\x00\x00\x00\x80", 31840),
		padded(palette+palette, 199*96)),
	picture.SpectrumPacked: []byte("SP\x00\x00\x00\x00\x01\xF4\x00\x00\x04\xB6" +
		"\x00\xC0" + strings.Repeat("\x80\x00", 122) + "\xC7\x00" + "\x00\x80" + strings.Repeat("\x80\x00", 123) + "\x00\x00\x00\x00" +
		strings.Repeat("\x80\x23\xF0\x12\x17\x00\x80\x70", 2) + strings.Repeat("\x00\x00", 595)),
}

func decode(t *testing.T, data []byte, format picture.Format) *picture.Picture {
	t.Helper()
	p, err := picture.Decode(bytes.NewReader(data), format)
	if err != nil {
		t.Fatalf("%v: %v", format, err)
	}
	return p
}

func TestDecode(t *testing.T) {
	for format, data := range samples {
		img := decode(t, data, format).Image()
		for x, want := range []uint16{0x070, 0x700, 0x012} {
			if got := img.At(x, 1); got != shifter.RGBA(want) || img.Bounds().Size() != image.Pt(320, 200) {
				t.Errorf("%v: pixel %d of %v is %v, want %03X", format, x, img.Bounds(), got, want)
			}
		}
	}
	if got := decode(t, samples[picture.Spectrum], picture.Spectrum).Image().At(9, 0); got != shifter.RGBA(0) {
		t.Errorf("Spectrum 512's row 0 is %v, want black", got)
	}
	if got := decode(t, samples[picture.DegasElite], picture.Degas).Palette[1]; got != 0x700 {
		t.Errorf("a PC1 named PI1 has colour 1 = %03X", got)
	}
}

func TestSecondSetFrom(t *testing.T) {
	for i, want := range []int{1, 5, 21, 25, 41, 45, 61, 65, 81, 85, 101, 105, 121, 125, 141, 145} {
		if got := picture.SecondSetFrom(i); got != want {
			t.Errorf("SecondSetFrom(%d) = %d, want %d", i, got, want)
		}
	}
}

func TestMonoGoesByBitZeroOfColourZero(t *testing.T) {
	for colour, setPixel := range map[string]uint16{"\x07\x77": 0, "\x0F\xCF": 0, "\x00\x01": 0, "\x07\x76": 0x777, "\x00\x00": 0x777} {
		img := decode(t, slices.Concat(padded("\x00\x02"+colour+"\x01\x23", 34), padded("\x80", 32000)), picture.Degas).Image()
		if img.At(0, 0) != shifter.RGBA(setPixel) || img.At(1, 0) != shifter.RGBA(0x777-setPixel) {
			t.Errorf("colour 0 = % X gives %v, %v", colour, img.At(0, 0), img.At(1, 0))
		}
	}
}

func TestWrittenFilesReadBack(t *testing.T) {
	rng := rand.NewChaCha8([32]byte{})
	for res := range shifter.High + 1 {
		for format, size := range map[picture.Format]int{picture.Degas: 32034, picture.NEOchrome: 32128} {
			p := &picture.Picture{Resolution: res, Palette: [16]uint16{0x777, 0}}
			rng.Read(p.Screen[:])
			if res != shifter.High {
				p.Palette[2], p.Palette[3] = 0x123, 0x123
			}
			again, err := picture.FromImage(p.Image())
			var file bytes.Buffer
			if err != nil || picture.Encode(&file, again, format) != nil || file.Len() != size {
				t.Fatalf("%v in resolution %d: %v, %d bytes", format, res, err, file.Len())
			}
			if got := decode(t, file.Bytes(), format); got.Resolution != res || got.Palette != p.Palette || got.Screen != p.Screen {
				t.Errorf("%v in resolution %d came back changed", format, res)
			}
		}
	}
}

func TestWhatCannotBeWritten(t *testing.T) {
	colourful := image.NewRGBA(image.Rect(0, 0, 640, 200))
	for x := range 5 {
		colourful.Set(x, 0, color.Gray{uint8(40 * x)})
	}
	_, tooMany := picture.FromImage(colourful)
	_, wrongSize := picture.FromImage(image.NewRGBA(image.Rect(0, 0, 10, 10)))
	for want, err := range map[string]error{
		"pixel at 4,0": tooMany,
		"10x10":        wrongSize,
		"more colours": picture.Encode(new(bytes.Buffer), decode(t, samples[picture.Spectrum], picture.Spectrum), picture.Degas),
		"cannot write": picture.Encode(new(bytes.Buffer), new(picture.Picture), picture.IFF),
		"200 rows":     picture.Encode(new(bytes.Buffer), new(picture.Picture), picture.Spectrum),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestBadFiles(t *testing.T) {
	refused := func(data []byte, format picture.Format, want string) {
		t.Helper()
		if _, err := picture.Decode(bytes.NewReader(data), format); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, %d bytes: got %v, want %q", format, len(data), err, want)
		}
	}
	for format, data := range samples {
		for _, size := range []int{0, 1, 35, len(data) / 2, len(data) - 9} {
			refused(data[:size], format, "cut short")
		}
		refused(padded(string(data), 1<<20), format, "larger than")
		refused(padded("\x89PNG", 60000), format, "a PNG file")
		refused(bytes.Repeat([]byte("words\n"), 10000), format, "a text file")
	}
	refused(padded("\x00\x03", 32034), picture.Degas, "resolution reads $0003")
	refused(bytes.Repeat([]byte{0x5A, 0x90}, 20000), picture.Degas, "not a Degas picture")
	refused(padded("ATM5", 900), picture.Degas, "packer")
	refused(padded("", 116514), picture.Degas, "416x560")
	refused(padded("", 9000), picture.DegasElite, "not marked as packed")
	refused(padded("\xBA\xBE", 128128), picture.NEOchrome, "640x400")
	refused(padded("XY", 9000), picture.SpectrumPacked, `"SP"`)
	refused(padded("SP\x00\x00\xFF\xFF\xFF\xFF", 9000), picture.SpectrumPacked, "cut short")
}

func fuzzReader(f *testing.F, format picture.Format) {
	f.Add(samples[format])
	f.Fuzz(func(t *testing.T, data []byte) {
		if p, err := picture.Decode(bytes.NewReader(data), format); err == nil && p.Image().Bounds().Size() != p.Size() {
			t.Errorf("the image is %v, and the picture %v", p.Image().Bounds(), p.Size())
		}
	})
}

func FuzzDegas(f *testing.F)          { fuzzReader(f, picture.Degas) }
func FuzzDegasElite(f *testing.F)     { fuzzReader(f, picture.DegasElite) }
func FuzzNEOchrome(f *testing.F)      { fuzzReader(f, picture.NEOchrome) }
func FuzzSpectrum(f *testing.F)       { fuzzReader(f, picture.Spectrum) }
func FuzzSpectrumPacked(f *testing.F) { fuzzReader(f, picture.SpectrumPacked) }
