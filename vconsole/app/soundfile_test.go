package app

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mewkiz/flac"
	"github.com/mewkiz/flac/meta"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// withSamples moves to a new folder that holds the tunes of testdata, a score, and both.vgm, which has 440 Hz and 880 Hz on two chips.
func withSamples(t *testing.T) {
	files := map[string]string{"a.score": song}
	for _, name := range []string{"loop.ym", "stereo.vgm", "two-chips.vgm", "ym2203.vgm"} {
		files[name] = string(readFile(t, "testdata/"+name))
	}
	files["both.vgm"] = files["two-chips.vgm"][:0x100] + "\xA0\x02\x7E\xA0\x07\x3D\xA0\x09\x0F" + files["two-chips.vgm"][0x100:]
	inEmptyFolder(t, files)
}

func channelCount(t *testing.T, path string) int { return int(readFile(t, path)[22]) }

// strength returns the height of a sine in a second of sound at 44.1 kHz.
func strength(samples []float32, hz float64) float64 {
	var x, y float64
	for i, v := range samples {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / 44100)
		x, y = x+float64(v)*cos, y+float64(v)*sin
	}
	return 2 * math.Hypot(x, y) / float64(len(samples))
}

func sides(samples []float32) (left, right []float32) {
	for pair := range slices.Chunk(samples, 2) {
		left, right = append(left, pair[0]), append(right, pair[1])
	}
	return left, right
}

// loopOf returns the first and last sample of a WAV file's loop, or two zeros.
func loopOf(t *testing.T, path string) [2]int {
	header, _, _ := bytes.Cut(readFile(t, path), []byte("data"))
	_, chunk, found := bytes.Cut(header, []byte("smpl"))
	if !found {
		return [2]int{}
	}
	return [2]int{int(binary.LittleEndian.Uint32(chunk[48:])), int(binary.LittleEndian.Uint32(chunk[52:]))}
}

func TestLoopMarks(t *testing.T) {
	withSamples(t)
	for arguments, want := range map[string][2]int{
		"loop.ym": {22050, 44099}, "loop.ym --loops 3": {66150, 88199}, "loop.ym --seconds 1.25": {33075, 55124}, "loop.ym --stereo abc --rate 8000": {4000, 7999},
		"loop.ym --fade 1": {}, "loop.ym --seconds 0.8": {}, "ym2203.vgm": {},
	} {
		succeed(t, "export "+arguments+" -o a.wav")
		check.Equal(t, arguments, loopOf(t, "a.wav"), want)
	}
}

// A jump from the loop's end to its start must be one that the sound itself makes there, whatever the chip was doing.
func TestTheLoopIsSeamless(t *testing.T) {
	inEmptyFolder(t, nil)
	for name, frame := range map[string]tune.Frame{
		"a low tone":  {0: 0x31, 1: 7, 7: 0x3E, 8: 15, 13: tune.KeepShape},
		"noise":       {6: 31, 7: 0x2F, 9: 15, 13: tune.KeepShape},
		"an envelope": {7: 0x3F, 10: 16, 11: 77, 13: tune.KeepShape},
	} {
		for _, loop := range []int{0, 1, 10} {
			frames := slices.Repeat([]tune.Frame{frame}, 23)
			frames[0][13] = 10
			made, err := tune.FromFrames(tune.Info{Clock: 2e6, FrameRate: 50}, frames, loop)
			check.Must(t, err)
			var file bytes.Buffer
			_, err = made.WriteYM(&file, made.Info)
			check.Must(t, err)
			check.Must(t, os.WriteFile("a.ym", file.Bytes(), 0o666))

			for channels, flags := range map[int]string{1: "", 2: " --stereo abc"} {
				succeed(t, "export a.ym --float -o looped.wav"+flags)
				succeed(t, "export a.ym --float --seconds 1 -o longer.wav"+flags)
				looped, longer := floats(t, "looped.wav"), floats(t, "longer.wav")
				start, end, join := loopOf(t, "looped.wav")[0]*channels, len(looped), 133*channels
				what := fmt.Sprintf("%s from frame %d%s", name, loop, flags)
				check.Equal(t, what+": the rest is untouched", slices.Equal(looped[:end-join], longer[:end-join]), true)

				leadIn := append(make([]float32, join), longer[:start]...)[start:]
				for i := 1; i <= 3*channels; i++ {
					if got, want := looped[end-i], leadIn[join-i]; math.Abs(float64(got-want)) > 0.001 {
						t.Errorf("%s: sample %d from the end is %.4f, but before the loop's start it is %.4f", what, i, got, want)
					}
				}
				for i := end - join; i < end; i++ { // The crossing adds no step of its own.
					step := func(samples []float32, i int) float64 { return math.Abs(float64(samples[i] - samples[i-channels])) }
					if i > end-join+channels && step(looped, i) > max(step(longer, i), step(leadIn, i-end+join))+0.01 {
						t.Fatalf("%s: a step of %.4f, at %d samples from the end", what, step(looped, i), end-i)
					}
				}
			}
		}
	}
}

func TestStereo(t *testing.T) {
	withSamples(t)
	check.Equal(t, "warnings", succeed(t, "export stereo.vgm --float -o a.wav").stderr, "")
	left, right := sides(floats(t, "a.wav"))
	check.Equal(t, "channels", channelCount(t, "a.wav"), 2)
	check.Equal(t, "A is on the left alone", strength(left, 440) > 0.2 && slices.Max(right) == 0 && len(left) == 44100, true)

	for arguments, want := range map[string]int{"stereo.vgm --stereo off": 1, "loop.ym": 1, "loop.ym --stereo ACB": 2, "academia --seconds 0.1 --stereo abc": 2} {
		succeed(t, "export "+arguments+" -o a.wav")
		check.Equal(t, arguments, channelCount(t, "a.wav"), want)
	}
	succeed(t, "export stereo.vgm --stems -o s.wav")
	check.Equal(t, "a stem", channelCount(t, "s-A.wav"), 1)

	// The score's second second is on channel B.
	for order, want := range map[string]string{"abc": "0.71 0.71", "acb": "0.00 1.00"} {
		succeed(t, "export a.score --float -o mono.wav")
		succeed(t, "export a.score --stereo "+order+" -o a.vgz")
		succeed(t, "export a.vgz --float -o a.wav")
		left, right := sides(floats(t, "a.wav")[2*55000:][:2*44100])
		whole := strength(floats(t, "mono.wav")[55000:][:44100], 220)
		check.Equal(t, order, fmt.Sprintf("%.2f %.2f", strength(left, 220)/whole, strength(right, 220)/whole), want)
	}
}

func TestOtherChipsOfVGM(t *testing.T) {
	withSamples(t)
	for _, name := range []string{"two-chips.vgm", "ym2203.vgm"} {
		check.Equal(t, name+"'s warnings", succeed(t, "export "+name+" --float -o a.wav").stderr, "")
		check.Equal(t, name, math.Round(check.Pitch(floats(t, "a.wav")[8000:], 44100)), 440)
	}
	succeed(t, "export both.vgm -o again.vgz")
	for _, name := range []string{"both.vgm", "again.vgz"} {
		succeed(t, "export "+name+" --float -o a.wav")
		samples := floats(t, "a.wav")
		check.Equal(t, name+" has both tones", strength(samples, 440) > 0.1 && strength(samples, 879.7) > 0.1, true)
	}
	for arguments, want := range map[string]string{
		"both.vgm -o a.ym": "the second one's part is lost", "stereo.vgm -o a.ym": "cannot ask for stereo", "both.vgm --stems -o a.wav": "that channel of both",
	} {
		check.Equal(t, arguments+" warns", strings.Contains(succeed(t, "export "+arguments).stderr, want), true)
	}
}

func TestNothingClips(t *testing.T) {
	withSamples(t)
	loud := string(readFile(t, "two-chips.vgm")[:0x100])
	for _, chip := range []byte{0, 0x80} {
		for reg, v := range []byte{100, 0, 100, 0, 100, 0, 0, 0x38, 15, 15, 15} {
			loud += string([]byte{0xA0, chip | byte(reg), v})
		}
	}
	for _, masks := range []string{"", "\x31\x39", "\x31\x15\x31\x95"} {
		check.Must(t, os.WriteFile("loud.vgm", []byte(loud+masks+"\x63\x66"), 0o666))
		succeed(t, "export loud.vgm --float -o a.wav")
		if peak := slices.Max(floats(t, "a.wav")); peak < 0.5 || peak > 1 {
			t.Errorf("with masks %q, the peak is %.2f", masks, peak)
		}
	}
}

func TestFLACHoldsTheSamplesOfWAV(t *testing.T) {
	withSamples(t)
	for _, arguments := range []string{"a.score --rate 8000", "stereo.vgm", "loop.ym --rate 65537 --seconds 0.0625", "loop.ym --seconds 0.001", "demo --seconds 0.5 --stereo acb"} {
		succeed(t, "export "+arguments+" -o a.wav")
		succeed(t, "export "+arguments+" -o a.flac")
		stream, err := flac.Parse(bytes.NewReader(readFile(t, "a.flac")))
		check.Must(t, err)
		var samples []byte
		for len(samples) < int(stream.Info.NSamples)*int(stream.Info.NChannels)*2 {
			frame, err := stream.ParseNext()
			check.Must(t, err)
			for i := range frame.BlockSize {
				for _, channel := range frame.Subframes {
					samples = binary.LittleEndian.AppendUint16(samples, uint16(channel.Samples[i]))
				}
			}
		}
		check.Equal(t, arguments, bytes.Equal(samples, wavSamples(t, "a.wav")), true)
		if strings.HasPrefix(arguments, "a.score") {
			tags := fmt.Sprint(stream.Blocks[0].Body.(*meta.VorbisComment).Tags)
			check.Equal(t, "tags", tags, "[[TITLE Two Parts] [ARTIST Ada] [LOOPSTART 8000] [LOOPLENGTH 16000]]")
		}
	}
}

func TestNormalise(t *testing.T) {
	withSamples(t)
	succeed(t, "export ym2203.vgm --float -o plain.wav")
	check.Equal(t, "warnings", succeed(t, "export ym2203.vgm --float --normalise -o a.wav").stderr, "")
	// The gain is from ffmpeg's ebur128, which reads the plain file as -14.6 LUFS.
	gain := 20 * math.Log10(strength(floats(t, "a.wav"), 440)/strength(floats(t, "plain.wav"), 440))
	if math.Abs(gain-(-16+14.6)) > 0.1 {
		t.Errorf("the gain is %.2f dB", gain)
	}
	check.Equal(t, "a pipe", succeed(t, "export ym2203.vgm --float --normalize -o -").stdout == string(readFile(t, "a.wav")), true)

	gainOf := func(arguments, file string) string {
		succeed(t, "export --float -o a.wav "+arguments)
		before := slices.Max(floats(t, file))
		succeed(t, "export --float -o a.wav --normalise "+arguments)
		return fmt.Sprintf("%.4f", slices.Max(floats(t, file))/before)
	}
	const source = "academia --seconds 1.2"
	whole := gainOf(source, "a.wav")
	check.Equal(t, "a cartridge is made louder", whole > "1.1", true)
	check.Equal(t, "stems share the gain", [2]string{gainOf(source+" --stems", "a-A.wav"), gainOf(source+" --stems", "a-B.wav")}, [2]string{whole, whole})
}

func TestNormaliseKeepsBelowTheCeiling(t *testing.T) {
	withSamples(t)
	header := string(readFile(t, "stereo.vgm")[:0x100])
	clicks := strings.Repeat("\xA0\x08\x0F\x7F\xA0\x08\x00\x61\x00\x10", 12)
	check.Must(t, os.WriteFile("clicks.vgm", []byte(header+"\xA0\x07\x3F\xA0\x09\x10\xA0\x09\x00"+clicks+"\x66"), 0o666))
	check.Must(t, os.WriteFile("silence.vgm", []byte(header+"\x63\x66"), 0o666))

	check.Equal(t, "it says so", strings.Contains(succeed(t, "export clicks.vgm --float --normalise -o a.wav").stderr, "would pass -1 dBTP"), true)
	if peak := 20 * math.Log10(float64(slices.Max(floats(t, "a.wav")))); peak > -1 || peak < -1.5 {
		t.Errorf("the highest sample is at %.2f dB", peak)
	}
	check.Equal(t, "silence", strings.Contains(succeed(t, "export silence.vgm --float --normalise -o a.wav").stderr, "it is silent"), true)
	check.Equal(t, "stays silent", slices.Max(floats(t, "a.wav")), 0)
}

func TestFlagsThatDoNotSuitTheFormat(t *testing.T) {
	withSamples(t)
	for flags, want := range map[string]string{
		"--float -o a.flac": "--float is for WAV", "--normalize -o a.vgm": "--normalise is for WAV and FLAC", "--stereo abc -o a.ym": "cannot ask for it",
		"--stereo bac -o a.wav": "expected abc, acb or off", "--stereo abc --stems -o a.wav": "give one",
	} {
		if r := callWith(t.Context(), "export loop.ym "+flags); r.code != exitWrongCall || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: %+v", flags, r)
		}
	}
}

func TestAFormatThatIsNotPlayedIsNamed(t *testing.T) {
	const sid = "PSID\x00\x02\x00\x7C"
	inEmptyFolder(t, map[string]string{"a.sid": sid, "a.ym": sid, "only/a.sid": sid, "mixed/a.sid": sid, "mixed/b.sid": sid, "mixed/c.score": song, "mixed/go.mod": "module a"})
	for _, command := range []string{"export -o out.wav", "check", "run", "list"} {
		for _, path := range []string{"a.sid", "a.ym", "only"} {
			if r := callWith(t.Context(), command+" "+path); r.code != exitFailure || !strings.Contains(r.stderr, "this is SID (Commodore 64) music") {
				t.Errorf("%s %s: %+v", command, path, r)
			}
		}
	}
	const warning = "mixed/a.sid: warning: this is SID (Commodore 64) music, which is not played (2 such files in all)\n"
	check.Equal(t, "export", succeed(t, "export mixed --rate 8000 -o out").stderr, warning)
	check.Equal(t, "check", strings.HasSuffix(succeed(t, "check mixed").stdout, warning), true)
}
