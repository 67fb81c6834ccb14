package app

import (
	"bytes"
	"encoding/binary"
	"io"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// song has a second of channel A, and then a loop of two seconds on B.
const song = `title Two Parts
author Ada
pattern intro
A a4:10
pattern round
B a3:20
tune theme
speed 5
play intro
loop round
effect blip
notes c6:5`

func floats(t *testing.T, path string) []float32 {
	data := wavSamples(t, path)
	samples := make([]float32, len(data)/4)
	binary.Decode(data, binary.LittleEndian, samples)
	return samples
}

func loadTune(t *testing.T, name string) *tune.Tune {
	t.Helper()
	loaded, err := tune.Load(os.DirFS("."), name)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestExportIsWhatTheConsolePlays(t *testing.T) {
	inEmptyFolder(t, nil)
	succeed(t, "export academia --seconds 2 --float --rate 48000 -o a.wav")
	c, _ := vconsole.New(academia.Cartridge{}, vconsole.Options{SampleRate: 48000})
	var want []float32
	for len(want) < 96000 && c.Step() == nil {
		want = append(want, c.Sound()...)
	}
	check.Equal(t, "the same samples", slices.Equal(floats(t, "a.wav"), want[:96000]), true)
}

func TestLengthsOfATune(t *testing.T) {
	inEmptyFolder(t, map[string]string{"a.score": song})
	for flags, seconds := range map[string]float64{
		"": 3, "--loops 3": 7, "--fade 1.5": 4.5, "--loops 2 --fade 1": 6, "--seconds 10": 10, "--seconds 2 --fade 1": 2, "--tune BLIP": 0.12,
	} {
		succeed(t, "export a.score --float --rate 8000 -o a.wav "+flags)
		samples := floats(t, "a.wav")
		check.Equal(t, "samples with "+flags, len(samples), int(seconds*8000))
		if quiet := slices.Max(samples[len(samples)-100:]) < 0.001; quiet != strings.Contains(flags, "fade") && flags != "--tune BLIP" {
			t.Errorf("with %q, quiet at the end = %v", flags, quiet)
		}
	}
}

func TestPipeTagsAndStems(t *testing.T) {
	inEmptyFolder(t, map[string]string{"a.score": song})
	succeed(t, "export a.score -o a.wav")
	file := readFile(t, "a.wav")
	check.Equal(t, "the pipe", succeed(t, "export a.score -o -").stdout == string(file), true)
	check.Equal(t, "tags", bytes.Contains(file, []byte("Two Parts\x00")) && bytes.Contains(file, []byte("Ada\x00")), true)

	succeed(t, "export a.score --stems --float -o s.wav")
	for name, want := range map[string][2]bool{"s-A.wav": {true, false}, "s-B.wav": {false, true}, "s-C.wav": {}} {
		samples := floats(t, name)
		check.Equal(t, name, [2]bool{slices.Max(samples[:40000]) > 0.01, slices.Max(samples[80000:130000]) > 0.01}, want)
	}
}

func TestLoopAndTagsSurviveAChainOfConversions(t *testing.T) {
	inEmptyFolder(t, map[string]string{"a.score": song})
	from := "a.score"
	for _, to := range []string{"b.ym", "c.vgz", "d.vgm", "e.ym"} {
		check.Equal(t, "warnings", succeed(t, "export "+from+" -o "+to).stderr, "")
		got := loadTune(t, to)
		check.Equal(t, to, [2]string{got.Title, got.Author}, [2]string{"Two Parts", "Ada"})
		check.Equal(t, to+"'s times", [2]float64{math.Round(1000 * got.Seconds(got.Length)), math.Round(1000 * got.Seconds(got.Loop))}, [2]float64{3000, 1000})
		from = to
	}
	want := loadTune(t, "b.ym").Frames()
	want[0][13] = 0 // a VGM file starts by setting every register
	check.Equal(t, "the same frames", slices.Equal(loadTune(t, "e.ym").Frames(), want), true)

	succeed(t, "export b.ym --loops 2 -o f.ym")
	longer := loadTune(t, "f.ym")
	check.Equal(t, "two loops", [2]int{len(longer.Frames()), int(longer.Seconds(longer.Loop) + 0.5)}, [2]int{250, 3})
	check.Equal(t, "onto itself", callWith(t.Context(), "export b.ym -o b.ym").code, exitWrongCall)
}

// monoWaltz plays a score on the mono monitor. It has no timer voice, so each of its frames is plain registers.
type monoWaltz struct{ score *music.Score }

const waltz = `rate 71
instrument lead
  volume 15..6*30
  vibrato 4 30 9
instrument bass
  buzz saw
pattern bar
  A @lead d5:2 f5 a5:3
  B @bass d2:3 a1:3
tune theme
  speed 18
  loop bar*2 bar+5*2
`

func (monoWaltz) Info() cartridge.Info { return cartridge.Info{Name: "waltz", Monitor: cartridge.Mono} }

func (w monoWaltz) Boot(bus cartridge.Bus) error {
	player := music.NewPlayer(bus)
	player.Play(w.score.Tune("theme"))
	bus.Handle(cartridge.VBL, player.Update)
	return nil
}

func TestCartridgeToYM(t *testing.T) {
	inEmptyFolder(t, map[string]string{"waltz.score": waltz})
	check.Equal(t, "warnings with timer voices", succeed(t, "export academia --seconds 4 -o academia.ym").stderr, "")

	var stderr bytes.Buffer
	cart := monoWaltz{gfx.Must(music.Load(os.DirFS("."), "waltz.score"))}
	p := &program{name: "vconsole", cartridges: []cartridge.Cartridge{cart}, stdout: io.Discard, stderr: &stderr}
	check.Equal(t, "the exit code", p.main(t.Context(), strings.Fields("export waltz --seconds 4 -o a.ym")), exitOK)
	check.Equal(t, "warnings", stderr.String(), "")
	succeed(t, "export waltz.score -o b.ym")
	live, score := loadTune(t, "a.ym"), loadTune(t, "b.ym").Frames()
	check.Equal(t, "twice the mono monitor's 71.48 Hz", live.FrameRate, 143)
	for i, frame := range live.Frames() {
		want := score[i/2]
		if i%2 == 1 {
			want[13] = tune.KeepShape
		}
		if frame != want {
			t.Fatalf("frame %d of the cartridge is %v, but the theme has %v", i, frame, want)
		}
	}
}

func TestTheDemoKeepsItsSIDVoiceInYM(t *testing.T) {
	inEmptyFolder(t, nil)
	check.Equal(t, "warnings", succeed(t, "export demo --seconds 3 -o a.ym").stderr, "")
	succeed(t, "export demo --seconds 3 -o a.vgm")
	flips := func(name string) (count float64) {
		played := loadTune(t, name)
		var volume uint8
		for _, w := range played.Play().Until(played.Length) {
			if w.Reg == ym2149.RegVolumeA && (w.Value == 0) != (volume == 0) {
				count, volume = count+1, w.Value
			}
		}
		return count
	}
	if got, want := flips("a.ym"), flips("a.vgm"); want < 1000 || math.Abs(got/want-1) > 0.02 {
		t.Errorf("the lead's gate flips %g times in the YM file, and %g times in the demo", got, want)
	}
}

func TestFolderOfTunes(t *testing.T) {
	inEmptyFolder(t, map[string]string{"in/a.score": song, "in/bad.ym": "YM6!", "in/notes.txt": "words", "in/z.score": song})
	succeed(t, "export in/a.score -o in/A.vgm")
	os.Rename("in/A.vgm", "in/A.dat") // known by its content
	r := callWith(t.Context(), "export in -o out")
	check.Equal(t, "result", r, result{1, "", "vconsole: in/bad.ym: the file is cut short, before its frames\nvconsole: 1 of 4 files could not be exported\n"})
	os.RemoveAll("in")
	check.Equal(t, "files", listing(), "out out/.vconsole-results out/A.dat.wav out/a.score.wav out/z.wav")
}

func TestListAndCheckMusic(t *testing.T) {
	inEmptyFolder(t, map[string]string{"a.score": song, "sub/bad.score": "tune t\n  play x\n  sped 3"})
	_, listed, _ := strings.Cut(succeed(t, "list a.score").stdout, "\n")
	check.Equal(t, "list", strings.Join(strings.Fields(listed), " "), "tune theme 3.0 s effect blip 0.1 s")
	check.Equal(t, "list academia", strings.Count(succeed(t, "list academia").stdout, "effect"), 6)
	r := callWith(t.Context(), "check a.score sub/bad.score")
	check.Equal(t, "check's output", strings.Contains(r.stdout, "theme, 3.000 s, loops to 1.000 s"), true)
	check.Equal(t, "its errors", r.code == 1 && strings.Contains(r.stderr, "sub/bad.score:2:8: ") && strings.Contains(r.stderr, "\nsub/bad.score:3:3: "), true)
}

func TestWatchOpensEachSave(t *testing.T) {
	inEmptyFolder(t, map[string]string{"a.score": song})
	reloads := (&program{cartridges: testCartridges}).watch(t.Context(), "a.score", time.Millisecond)
	for _, text := range []string{song + "\nnonsense", song + "\n# mended, and longer"} {
		os.WriteFile("new", []byte(text), 0o666)
		os.Rename("new", "a.score")
		r := <-reloads
		check.Equal(t, "an error", r.Err != nil && strings.HasPrefix(r.Err.Error(), "a.score:13:1: "), strings.HasSuffix(text, "nonsense"))
	}
}

func TestWatchFollowsOnlyTheWAVFilesThatAScoreNames(t *testing.T) {
	inEmptyFolder(t, map[string]string{"a.score": "instrument i\nsample Kick.wav\n" + song})
	before := sampleFingerprint("a.score", nil)
	check.Must(t, os.WriteFile("recording.wav", []byte("RIFF"), 0o666))
	check.Equal(t, "a recording counts", sampleFingerprint("a.score", nil) != before, false)
	check.Must(t, os.WriteFile("Kick.wav", []byte("RIFF"), 0o666))
	check.Equal(t, "the missing sample counts", sampleFingerprint("a.score", nil) != before, true)
}

// BenchmarkExportMemory shows that an hour takes no more memory than a minute.
func BenchmarkExportMemory(b *testing.B) {
	for _, seconds := range []string{"60", "3600"} {
		b.Run(seconds+"s", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				p := &program{cartridges: testCartridges, stdout: io.Discard, stderr: io.Discard}
				check.Equal(b, "exit", p.main(b.Context(), strings.Fields("export academia --tune theme -o - --seconds "+seconds)), exitOK)
			}
		})
	}
}
