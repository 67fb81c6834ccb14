package music_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/ym2149/tune"
)

const exportHz = 24000

func parse(t testing.TB, text string) *music.Score {
	t.Helper()
	score, err := music.Parse("s", text)
	check.Must(t, err)
	return score
}

// solo returns a score in which one instrument plays some notes, at a tick a step.
func solo(instrument, notes string) string {
	return "instrument i\n" + instrument + "\npattern p\nA @i " + notes + "\ntune t\nspeed 1\nplay p"
}

// exported returns the samples of a tune's WAV file.
func exported(t *testing.T, played *tune.Tune) []float64 {
	t.Helper()
	var file bytes.Buffer
	check.Must(t, capture.WriteWAV(played.Info, played.Stream(), capture.Rendering{SampleRate: exportHz}, &file))
	_, data, _ := bytes.Cut(file.Bytes(), []byte("data"))
	var samples []float64
	for pair := range slices.Chunk(data[4:], 2) {
		samples = append(samples, float64(int16(binary.LittleEndian.Uint16(pair)))/32768)
	}
	return samples
}

// throughYM writes a tune as a YM6 file and reads it again.
func throughYM(t *testing.T, played *tune.Tune) (_ *tune.Tune, lossy int) {
	t.Helper()
	var file bytes.Buffer
	lossy, err := played.WriteYM(&file, played.Info)
	check.Must(t, err)
	back, err := tune.Decode(&file)
	check.Must(t, err)
	return back, lossy
}

// inEveryFormat tests the sound of a score's tune as WAV, and by way of VGM and YM6.
func inEveryFormat(t *testing.T, score *music.Score, test func(t *testing.T, format string, samples []float64)) {
	played := score.Record("t")
	ym, lossy := throughYM(t, played)
	check.Equal(t, "frames that YM6 loses", lossy, 0)

	folder := t.TempDir()
	file, err := os.Create(filepath.Join(folder, "t.vgm"))
	check.Must(t, err)
	check.Must(t, tune.WriteVGM(file, played.Info, played.Stream()))
	check.Must(t, file.Close())
	vgm, err := tune.Load(os.DirFS(folder), "t.vgm")
	check.Must(t, err)

	for format, played := range map[string]*tune.Tune{"wav": played, "vgm": vgm, "ym": ym} {
		t.Run(format, func(t *testing.T) { test(t, format, exported(t, played)) })
	}
}

// strength returns the height of one frequency, in cycles a sample.
func strength(samples []float64, frequency float64) float64 {
	var sum complex128
	turn, step := complex(1, 0), cmplx.Rect(1, 2*math.Pi*frequency)
	for i, v := range samples {
		at := 2*float64(i)/float64(len(samples)) - 1
		window := (1 - at*at) * (1 - at*at)
		sum += complex(v*window, 0) * turn
		turn *= step
	}
	return cmplx.Abs(sum) / float64(len(samples))
}

// strongest returns the loudest frequency in a range.
func strongest(samples []float64, rate, low, high float64) (best float64) {
	for step := rate / float64(len(samples)); step > high/20000; step /= 4 {
		most := 0.0
		for hz := low; hz <= high; hz += step {
			if s := strength(samples, hz/rate); s > most {
				best, most = hz, s
			}
		}
		low, high = best-step, best+step
	}
	return best
}

func cents(hz, from float64) float64 { return 1200 * math.Log2(hz/from) }

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.3f, want %.3f within %g", what, got, want, tolerance)
	}
}

// beatRate returns how often a pitch swells and fades in a second.
func beatRate(samples []float64, hz float64) float64 {
	const perSecond = 50
	var heights []float64
	var mean float64
	for stretch := range slices.Chunk(samples[:len(samples)-exportHz/10], exportHz/perSecond) {
		heights = append(heights, strength(stretch, hz/exportHz))
		mean += heights[len(heights)-1]
	}
	for i := range heights {
		heights[i] -= mean / float64(len(heights))
	}
	return strongest(heights, perSecond, 0.7, 12)
}

func TestSIDVoiceHasItsPitchAndItsBeat(t *testing.T) {
	for _, tt := range []struct {
		note       string
		hz, detune float64
	}{{"a4", 440, 8}, {"a3", 220, 30}, {"e5", 659.26, 5}} {
		score := parse(t, solo(fmt.Sprint("sid\ndetune ", tt.detune), tt.note+":150"))
		inEveryFormat(t, score, func(t *testing.T, _ string, samples []float64) {
			// The timer follows the tone, whose steps are up to 9 cents apart.
			half := math.Exp2(tt.detune / 2400)
			tone := strongest(samples, exportHz, tt.hz*half, tt.hz*half*half*1.004)
			near(t, "cents up to the tone of "+tt.note, cents(tone, tt.hz), tt.detune, 5)
			near(t, "the timer's wave beside the tone", strength(samples, tone/half/half/exportHz)/strength(samples, tone/exportHz), 1, 0.2)
			want := tt.hz * (math.Exp2(tt.detune/1200) - 1)
			near(t, "beats a second of "+tt.note, beatRate(samples, tt.hz), want, want/25)
		})
	}
}

func TestPulseWidthSweeps(t *testing.T) {
	samples := exported(t, parse(t, solo("sid\nwidth 50*10 25*10 10", "a2:30")).Record("t"))
	for i, width := range []float64{0.5, 0.25, 0.1} {
		stretch := samples[exportHz*(10*i+2)/50 : exportHz*(10*i+10)/50]
		near(t, "cents off", cents(strongest(stretch, exportHz, 60, 160), 110), 0, 3)
		// A pulse's second harmonic is cos(pi * width) of its first.
		near(t, fmt.Sprint("second harmonic at ", width), strength(stretch, 220.0/exportHz)/strength(stretch, 110.0/exportHz), math.Cos(math.Pi*width), 0.02)
	}
}

func TestSyncBuzzerHasTheTimersPitch(t *testing.T) {
	for note, hz := range map[string]float64{"a1": 55, "a3": 220, "c#6": 1108.73} {
		inEveryFormat(t, parse(t, solo("sync\ninterval 7", note+":20")), func(t *testing.T, format string, samples []float64) {
			tolerance := 1.0
			if format == "ym" {
				tolerance = 7 // Its timer has one whole count.
			}
			near(t, "cents off "+note, cents(strongest(samples, exportHz, hz*0.6, hz*1.7), hz), 0, tolerance)
			if free := strength(samples, 1.5*hz/exportHz); free > strength(samples, hz/exportHz)/20 {
				t.Errorf("the envelope of %s is heard at its own pitch", note)
			}
		})
	}
}

func TestBuzzerHasAToneOnTop(t *testing.T) {
	samples := exported(t, parse(t, solo("buzz saw\ninterval 19\ndetune 30", "a1:100")).Record("t"))
	buzzer := strongest(samples, exportHz, 45, 65)
	near(t, "the buzzer's cents", cents(buzzer, 55), 0, 7)
	near(t, "cents up to the tone", cents(strongest(samples, exportHz, 160, 175), buzzer), 1930, 2)
}

func TestSlideIsStraightInCents(t *testing.T) {
	for _, instrument := range []string{"", "sync", "sid\nwidth 50"} {
		// The slide takes 25 ticks, of 50 cents each, and then holds.
		samples := exported(t, parse(t, solo(instrument, "a4/a5:25 .:5")).Record("t"))
		for tick := 0; tick < 30; tick += 3 {
			stretch := samples[exportHz*tick/50+exportHz/250 : exportHz*(tick+1)/50]
			near(t, fmt.Sprintf("%q: cents at tick %d", instrument, tick), cents(strongest(stretch, exportHz, 400, 950), 440), min(50*float64(tick), 1200), 8)
		}
	}
}

// pluck is a sound with two partials that dies away.
func pluck(seconds float64) float64 {
	return math.Exp(-6*seconds) * (0.6*math.Sin(2*math.Pi*310*seconds) + 0.3*math.Sin(2*math.Pi*1130*seconds))
}

// wavOf returns 0.3 seconds of a pluck. Encoding 1 is PCM, and 3 is floating point.
func wavOf(encoding, bits, channels, rate int, extensible bool) []byte {
	le := binary.LittleEndian
	var data []byte
	for i := range rate * 3 / 10 * channels {
		switch v := pluck(float64(i/channels) / float64(rate)); {
		case encoding == 3 && bits == 64:
			data = le.AppendUint64(data, math.Float64bits(v))
		case encoding == 3:
			data = le.AppendUint32(data, math.Float32bits(float32(v)))
		case bits == 8:
			data = append(data, uint8(128.5+127*v))
		default:
			data = append(data, le.AppendUint32(nil, uint32(int32(v*math.MaxInt32)))[4-bits/8:]...)
		}
	}
	format := le.AppendUint32(le.AppendUint16(le.AppendUint16(nil, uint16(encoding)), uint16(channels)), uint32(rate))
	format = le.AppendUint16(le.AppendUint16(le.AppendUint32(format, uint32(rate*channels*bits/8)), uint16(channels*bits/8)), uint16(bits))
	if extensible {
		format = append(le.AppendUint16(append(format, 22, 0, uint8(bits), 0, 0, 0, 0, 0), uint16(encoding)), make([]byte, 14)...)
		le.PutUint16(format, 0xFFFE)
	}
	chunk := func(name string, body []byte) []byte {
		return slices.Concat(le.AppendUint32([]byte(name), uint32(len(body))), body, make([]byte, len(body)%2))
	}
	return chunk("RIFF", slices.Concat([]byte("WAVE"), chunk("JUNK", []byte("odd")), chunk("fmt ", format), chunk("data", data)))
}

func loadWith(text string, wav []byte) (*music.Score, error) {
	return music.Load(fstest.MapFS{
		"songs/s.score": {Data: []byte(text)}, "songs/drums/My Pluck.WAV": {Data: wav}, "outside.wav": {Data: wav},
		"songs/link.wav": {Data: []byte("../outside.wav"), Mode: os.ModeSymlink},
	}, "songs/s.score")
}

// audible takes out what lies below about 40 Hz. The chip's output is never negative, so any sound starts with a push there.
func audible(samples []float64) []float64 {
	const reach = exportHz / 160
	sums := make([]float64, len(samples)+1)
	for i, v := range samples {
		sums[i+1] = sums[i] + v
	}
	out := slices.Clone(samples)
	for i := range out {
		from, to := max(i-reach, 0), min(i+reach, len(samples))
		out[i] -= (sums[to] - sums[from]) / float64(to-from)
	}
	return out
}

// likeness returns the best correlation of a sound with a pluck at some speed, over delays of up to 2 ms.
func likeness(samples []float64, speed float64) (best float64) {
	samples = audible(samples)
	for delay := range exportHz / 500 {
		var both, ours, theirs float64
		for i, v := range samples[delay:][:int(0.28*exportHz/speed)] {
			want := pluck(speed * float64(i) / exportHz)
			both, ours, theirs = both+v*want, ours+v*v, theirs+want*want
		}
		best = max(best, both/math.Sqrt(ours*theirs))
	}
	return best
}

func TestSampleIsLikeItsWAV(t *testing.T) {
	for name, wav := range map[string][]byte{
		"8 bits": wavOf(1, 8, 1, 8000, false), "16 bits, stereo": wavOf(1, 16, 2, 44100, false), "24 bits": wavOf(1, 24, 1, 96000, true),
		"32 bits": wavOf(1, 32, 2, 22050, false), "float": wavOf(3, 32, 2, 48000, true), "double": wavOf(3, 64, 1, 12288, false),
	} {
		score, err := loadWith(solo(`sample drums\my pluck.wav`, "c4:20"), wav)
		check.Must(t, err)
		check.Equal(t, "the files read", strings.Join(score.Samples, ","), "songs/drums/My Pluck.WAV")
		near(t, "likeness with "+name, likeness(exported(t, score.Record("t")), 1), 1, 0.05)
	}
	score, err := loadWith(solo("sample drums/my pluck.wav", "c4:20"), wavOf(1, 16, 1, 44100, false))
	check.Must(t, err)
	inEveryFormat(t, score, func(t *testing.T, _ string, samples []float64) { near(t, "likeness", likeness(samples, 1), 1, 0.05) })
}

func TestSampleOfANoteIsTransposedAndADrumIsNot(t *testing.T) {
	for line, speed := range map[string]float64{`sample "drums/My Pluck.wav" c4`: 2, "sample drums/My Pluck.wav": 1} {
		score, err := loadWith(solo(line, "c4:20")+"+12", wavOf(1, 16, 1, 44100, false))
		check.Must(t, err)
		near(t, line, likeness(exported(t, score.Record("t")), speed), 1, 0.05)
	}
}

func TestBadSamplesAreRefusedAtTheirWord(t *testing.T) {
	good := wavOf(1, 16, 1, 8000, false)
	const file = "drums/my pluck.wav"
	for _, tt := range []struct {
		name string
		wav  []byte
		want string
	}{
		{"../outside.wav", good, "a score cannot read outside its folder"},
		{"/outside.wav", good, "a score cannot read outside its folder"},
		{"link.wav", good, "that is a link"},
		{"drums/my plck.wav", good, "did you mean My Pluck.WAV?"},
		{"kik", good, `the kit has no drum "kik"`},
		{file, []byte("ID3 and so on"), "not a WAV file"},
		{file, good[:40], "damaged"},
		{file, good[:56], "holds no sound"},
		{file, wavOf(2, 16, 1, 8000, false), "compressed"},
		{file, slices.Concat(good[:52], []byte{0xFF, 0xFF, 0xFF, 0xFF}, make([]byte, 11*16000)), "it lasts 11.0 seconds"},
		{file, slices.Concat(good, make([]byte, 16<<20)), "larger than the limit of 16 MiB"},
	} {
		_, err := loadWith(solo("sample "+tt.name, "c4"), tt.wav)
		if err == nil || !strings.HasPrefix(err.Error(), "songs/s.score:2:8: ") || !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s: got %v, want %q", tt.name, err, tt.want)
		}
	}
}

func FuzzWAV(f *testing.F) {
	f.Add(wavOf(1, 16, 2, 200, false))
	f.Add(wavOf(3, 32, 1, 300, true))
	f.Fuzz(func(t *testing.T, wav []byte) {
		if score, err := loadWith(solo("sample drums/my pluck.wav", "c4:5"), wav); err == nil {
			played := score.Record("t")
			played.Play().Until(played.Length)
		}
	})
}

func TestDrumsOfTheKitHaveTheirRegisters(t *testing.T) {
	for drum, hz := range map[string][2]float64{
		"kick": {40, 130}, "lowtom": {85, 150}, "tom": {120, 200}, "hightom": {170, 270}, "snare": {150, 300}, "rim": {400, 520},
		"cowbell": {540, 860}, "clap": {700, 6000}, "hat": {3000, 6200}, "openhat": {3000, 6200}, "crash": {2500, 6200},
	} {
		samples := exported(t, parse(t, solo("sample "+drum, "c4:50")).Record("t"))
		if got := strongest(audible(samples)[:exportHz/20], exportHz, 40, 7000); got < hz[0] || got > hz[1] {
			t.Errorf("%s is loudest at %.0f Hz, want %v", drum, got, hz)
		}
		if loudest, end := slices.Max(samples), slices.Max(samples[exportHz*95/100:]); loudest < 0.15 || end > 0.002 {
			t.Errorf("%s reaches %.3f, and ends at %.3f", drum, loudest, end)
		}
	}
}

func TestYM6CountsWhatItLoses(t *testing.T) {
	const voices = "instrument s\nsid\ninstrument w\nsid\nwidth 20\ninstrument k\nsample kick\ntune t\nspeed 1\nplay p\npattern p\n"
	for lines, want := range map[string]int{
		"A @s a4:10\nC @k c4:5":             0,
		"A @s a4:10\nB @s e4:10\nC @k c4:5": 2,
		"A @w a4:7":                         7,
	} {
		_, lossy := throughYM(t, parse(t, voices+lines).Record("t"))
		check.Equal(t, lines, lossy, want)
	}
}

func TestYM6SharesItsDrums(t *testing.T) {
	var lengths, pitches string
	for i := range 40 {
		lengths += fmt.Sprintf("c4:%d ", 1+i)
		pitches += fmt.Sprintf("%c%d:2 ", 'a'+i%7, 1+i/7)
	}
	for notes, want := range map[string]int{lengths: 0, pitches: 40 - tune.MaxDrums} {
		_, lossy := throughYM(t, parse(t, solo("sample crash", notes)).Record("t"))
		check.Equal(t, "notes with no drum of their own", lossy, want)
	}
}

func TestEveryRecipeCompilesAndSounds(t *testing.T) {
	page, err := os.ReadFile("../../docs/scores.md")
	check.Must(t, err)
	_, recipes, _ := strings.Cut(strings.ReplaceAll(string(page), "\r", ""), "\n## Recipes")
	recipes, _, _ = strings.Cut(recipes, "\n## ")
	blocks := regexp.MustCompile("(?s)```score\n(.*?)```").FindAllStringSubmatch(recipes, -1)
	check.Equal(t, "recipes with a score", len(blocks), max(strings.Count(recipes, "\n### "), 1))
	for _, block := range blocks {
		score := parse(t, block[1])
		if loudest := slices.Max(exported(t, score.Record(score.Names()[0]))); score.Warnings != nil || loudest < 0.1 {
			t.Errorf("%s\nreaches %.2f, with warnings %v", block[1], loudest, score.Warnings)
		}
	}
}
