package app

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

const walk = `cartridge academia
seed 7
5  tap Tab
10 tap Return
40 expect start.png
50 tap Left
70 expect sounds/hop.sound from 45
`

func writeFile(t testing.TB, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
}

// fails runs a command that must fail with some words on standard error, or in the report of test.
func fails(t *testing.T, commandLine string, words ...string) result {
	t.Helper()
	r := callWith(t.Context(), commandLine)
	said := r.stderr
	if strings.HasPrefix(commandLine, "test ") {
		said = r.stdout
	}
	for _, w := range words {
		if r.code != exitFailure || !strings.Contains(said, w) {
			t.Errorf("%s: got %+v, want a failure with %q", commandLine, r, w)
		}
	}
	return r
}

func TestUpdateThenPass(t *testing.T) {
	inEmptyFolder(t, map[string]string{"t/walk.play": walk, "t/in/b.PLAY": "cartridge counter\n100 expect last.png", "t/.hidden/x.play": "?"})
	r := fails(t, "test t", "t/walk.play:5: t/start.png is missing; --update writes it", "t/walk.play:7: t/sounds/hop.sound is missing")
	check.Equal(t, "report", r, result{code: exitFailure, stdout: `FAIL  t/in/b.PLAY
      t/in/b.PLAY:2: t/in/last.png is missing; --update writes it
FAIL  t/walk.play
      t/walk.play:5: t/start.png is missing; --update writes it
      t/walk.play:7: t/sounds/hop.sound is missing; --update writes it
0 passed, 2 failed
`})
	check.Equal(t, "files updated", strings.Count(succeed(t, "test t --update").stdout, "updated t/"), 3)
	passed := "ok    t/in/b.PLAY (frames: 100, expectations: 1)\nok    t/walk.play (frames: 70, expectations: 2)\n2 passed, 0 failed\n"
	check.Equal(t, "report", succeed(t, "test t t/walk.play").stdout, passed)
	check.Equal(t, "nothing more to update", succeed(t, "test t --update").stdout, passed)
}

func TestChangedPixelsAndNotes(t *testing.T) {
	inEmptyFolder(t, map[string]string{"walk.play": walk})
	succeed(t, "test . --update")

	picture := image.NewNRGBA64(image.Rect(0, 0, 640, 400))
	draw.Draw(picture, picture.Rect, readPNG(t, "start.png"), image.Point{}, draw.Src)
	save := func() {
		var file bytes.Buffer
		png.Encode(&file, picture)
		writeFile(t, "start.png", file.Bytes())
	}
	save()
	sound := string(readFile(t, "sounds/hop.sound"))
	writeFile(t, "sounds/hop.sound", []byte("\uFEFF"+strings.ReplaceAll(strings.ToLower(sound), "\n", "\r\n\r\n")))
	succeed(t, "test .") // saved otherwise, but the same

	picture.Set(3, 4, color.White)
	picture.Set(630, 20, color.White)
	save()
	// The hop starts 500 cents below G4: a period of 0x1AB.
	writeFile(t, "sounds/hop.sound", []byte(strings.Replace(sound, "R4=AB", "R4=01", 1)))
	fails(t, "test .",
		"walk.play:5: frame 40 differs from start.png: 2 pixels, within 3,4 to 630,20; see start.diff.png",
		"walk.play:7: the sound differs from sounds/hop.sound: in frame 51, channel C plays D4 where B4 is expected; it writes R4=AB (tone C, low), where R4=01")
	sheet := readPNG(t, "start.diff.png")
	for panel, want := range []color.RGBA{{255, 255, 255, 255}, {0, 0, 0, 255}, {255, 0, 0, 255}} {
		check.Equal(t, "the pixel in each panel", color.RGBAModel.Convert(sheet.At(8+648*panel+3, 20+4)), color.Color(want))
	}

	succeed(t, "test . --update")
	check.Equal(t, "files", listing(), "sounds sounds/hop.sound start.png walk.play")
}

func TestWhatElseFails(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"none/notes.txt": "", "idle.play": "cartridge counter\n5 tap A", "bad.play": "5 jump", "anon.play": "5 expect a.png",
		"typo.play": "cartridge countr\n5 expect a.png", "late.play": "cartridge counter\n101 expect a.png",
		"twice.play": "cartridge counter\n1 expect b.png\n2 expect b.png", "junk.play": "cartridge counter\n1 expect junk.png", "junk.png": "junk",
	})
	fails(t, "test junk.play", "junk.play:2: cannot read junk.png")
	for path, words := range map[string]string{
		"none": "there is no .play script", "lost": "no such file", "idle.play": "expects nothing", "bad.play": "bad.play:1: found",
		"anon.play": "names no cartridge", "typo.play": "did you mean counter?", "late.play": "late.play:2: the cartridge powered off in frame 100",
		"twice.play": "twice.play:3: twice.play:2 wants different contents in b.png",
	} {
		fails(t, "test --update "+path, words)
	}
}

func TestScriptCarriesSavesAndNoticesAChangedFile(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"music/a.score": song,
		"t/song.play":   fmt.Sprintf("cartridge ../music/a.score\nfile a.score %x # kept\n5 expect song.sound", sha256.Sum256([]byte(song))),
		"t/saved.play":  "cartridge academia\nsave scores.txt \"900\\n\"\n1 expect saved.png",
	})
	succeed(t, "test t --update")
	succeed(t, "dump academia --frames 1 -o empty.png")
	succeed(t, "dump --input t/saved.play --frames 1 -o saved.png")
	check.Equal(t, "the save shows", bytes.Equal(readFile(t, "saved.png"), readFile(t, "empty.png")), false)
	check.Equal(t, "in dump as in test", bytes.Equal(readFile(t, "saved.png"), readFile(t, "t/saved.png")), true)

	writeFile(t, "music/a.score", []byte(song+"\n# new"))
	const changed = "a.score has changed since t/song.play was recorded"
	fails(t, "test t", changed)
	check.Equal(t, "dump warns", strings.Contains(succeed(t, "dump --input t/song.play --frames 1 -o a.png").stderr, changed), true)
	check.Equal(t, "update accepts", strings.Contains(succeed(t, "test t --update").stdout, "updated t/song.play"), true)
	succeed(t, "test t")
	check.Equal(t, "the comment is kept", bytes.Contains(readFile(t, "t/song.play"), []byte(" # kept\n")), true)
}

func TestDumpGIF(t *testing.T) {
	inEmptyFolder(t, nil)
	succeed(t, "dump counter --frames 1-50,76-100 --scale 2 -o a.gif")
	clip, err := gif.DecodeAll(bytes.NewReader(readFile(t, "a.gif")))
	if err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "width and pictures", [2]int{clip.Config.Width, len(clip.Image)}, [2]int{640, 75})
}

func BenchmarkTenMinuteScript(b *testing.B) {
	const frames = 42885
	text := "cartridge academia\n5 tap Tab\n10 tap Return\n"
	for frame := 40; frame <= frames; frame++ {
		if frame%40 == 0 {
			text += fmt.Sprintln(frame, "tap", []string{"Left", "Right"}[frame/40%2])
		}
		if frame%(frames/10) == 0 {
			text += fmt.Sprintf("%d expect %d.png\n", frame, frame)
		}
	}
	inEmptyFolder(b, map[string]string{"long.play": text + fmt.Sprint(frames, " end")})
	succeed(b, "test . --update")
	for b.Loop() {
		succeed(b, "test .")
	}
	b.ReportMetric(600*float64(b.N)/b.Elapsed().Seconds(), "x-play-time")
}

func BenchmarkDump1000MonoFrames(b *testing.B) {
	const play = "1 tap Tab\n5 tap Return"
	inEmptyFolder(b, map[string]string{"a.play": play})
	b.Run("dump", func(b *testing.B) {
		for b.Loop() {
			succeed(b, "dump academia --input a.play --frames 1-1000 -o shots")
		}
	})
	b.Run("png.Encode-baseline", func(b *testing.B) {
		for b.Loop() {
			s, _ := script.Parse("a.play", play)
			c, _ := vconsole.New(academia.Cartridge{}, vconsole.Options{})
			for p := script.Play(s, c); p.Frame() < 1000 && p.Step() == nil; {
				png.Encode(io.Discard, p.Picture())
			}
		}
	})
}

func TestAFolderPassesOverOnlyWhatSaysItIsNoTest(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"t/clip.play":      "# not a test: it is the clip\r\ncartridge counter\r\n5 tap A",
		"t/forgetful.play": "cartridge counter\n5 tap A",
		"t/marked.play":    "# Not a test\ncartridge counter\n5 expect a.png",
		"t/broken.play":    "# Not a test\n5 expcet a.png",
		"clips/clip.play":  "# Not a test\ncartridge counter\n5 tap A",
	})
	fails(t, "test t", "forgetful.play: the script expects nothing", "a.png is missing", "broken.play:2", "0 passed, 3 failed")
	fails(t, "test t/clip.play", "expects nothing")
	fails(t, "test clips", "no .play script to test")
}
