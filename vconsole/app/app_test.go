package app

import (
	"bytes"
	"context"
	"encoding/binary"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/roms/demo"
	"github.com/vconsole/vconsole/roms/gallery"
	"github.com/vconsole/vconsole/roms/jukebox"
	"github.com/vconsole/vconsole/roms/platformer"
)

// counter shows its seed in red, the frame in green and the key presses in blue. It
// saves a file at each press, and powers off in frame 100.
type counter struct{}

func (counter) Info() cartridge.Info { return cartridge.Info{Name: "counter", Title: "A Counter"} }

func (counter) Boot(bus cartridge.Bus) error {
	in, frame, presses := input.New(bus), 0, 0
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		for key := range in.Presses {
			presses++
			bus.Disk().Write(key.String(), nil)
		}
		frame++
		if frame == 100 {
			bus.PowerOff()
		}
		gfx.SetColour(bus, 0, gfx.Colour(int(bus.Seed())%8<<8|frame%8<<4|presses))
	})
	return nil
}

type result struct {
	code           int
	stdout, stderr string
}

func callWith(ctx context.Context, commandLine string) result {
	var stdout, stderr bytes.Buffer
	p := &program{name: "vconsole", cartridges: testCartridges, stdout: &stdout, stderr: &stderr}
	code := p.main(ctx, strings.Fields(commandLine))
	return result{code, stdout.String(), stderr.String()}
}

var testCartridges = []cartridge.Cartridge{academia.Cartridge{}, demo.Cartridge{}, platformer.New(nil), jukebox.New(academia.Cartridge{}), gallery.Cartridge{}, counter{}}

// succeed runs a command that must work, and returns what it printed.
func succeed(t testing.TB, commandLine string) result {
	t.Helper()
	r := callWith(t.Context(), commandLine)
	if r.code != exitOK {
		t.Fatalf("%s: exit %d: %s", commandLine, r.code, r.stderr)
	}
	return r
}

// inEmptyFolder moves to a new folder, and makes the given files there.
func inEmptyFolder(t testing.TB, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		os.MkdirAll(filepath.Dir(name), 0o777)
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func listing() string {
	var names []string
	fs.WalkDir(os.DirFS("."), ".", func(path string, _ fs.DirEntry, _ error) error {
		names = append(names, path)
		return nil
	})
	return strings.Join(names[1:], " ")
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func readPNG(t testing.TB, path string) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(readFile(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// wavSamples returns the contents of a WAV file's data chunk.
func wavSamples(t testing.TB, path string) []byte {
	_, data, _ := bytes.Cut(readFile(t, path), []byte("data"))
	check.Equal(t, "the data chunk's size", int(binary.LittleEndian.Uint32(data)), len(data)-4)
	return data[4:]
}

func TestList(t *testing.T) {
	check.Equal(t, "one", succeed(t, "list COUNTER").stdout, "counter  A Counter\n")
	check.Equal(t, "lines", strings.Count(succeed(t, "list").stdout, "\n"), len(testCartridges)+len(platformer.New(nil).Entries()))
}

func TestHelp(t *testing.T) {
	for _, commandLine := range []string{"help dump", "dump --help", "dump academia -h"} {
		check.Equal(t, commandLine, strings.Contains(succeed(t, commandLine).stdout, "--frames LIST"), true)
	}
}

func TestDump(t *testing.T) {
	inEmptyFolder(t, map[string]string{"in.play": "cartridge counter\nseed 5\n3 tap A"})
	for commandLine, want := range map[string]gfx.Colour{
		"dump counter --frames 1 -o a.png":                          0x010,
		"dump --seed=2 -o a.png counter --frames 100":               0x240,
		"dump --input in.play --frames 3 -o a.png":                  0x530,
		"dump counter --input in.play --seed 1 -o a.png --frames 4": 0x141,
	} {
		succeed(t, commandLine)
		check.Equal(t, commandLine, gfx.ColourOf(readPNG(t, "a.png").At(0, 0)), want)
	}

	succeed(t, "dump counter --frames 7,2-3,3 --scale 2 --border --input in.play --disk saves -o out/shots")
	check.Equal(t, "files", listing(), "a.png in.play out out/shots out/shots/000002.png out/shots/000003.png out/shots/000007.png saves saves/A")
	last := readPNG(t, "out/shots/000007.png").(*image.Paletted)
	check.Equal(t, "size", last.Rect.Size(), image.Pt(832, 552))
	check.Equal(t, "frame 7", gfx.ColourOf(last.At(0, 0)), 0x571)
}

func TestExport(t *testing.T) {
	inEmptyFolder(t, nil)
	succeed(t, "export academia -o long.wav")
	succeed(t, "export academia -o short.WAV --seconds 1.5")
	long, short := wavSamples(t, "long.wav"), wavSamples(t, "short.WAV")
	check.Equal(t, "the default length", len(long), 60*44100*2)
	check.Equal(t, "the short one", len(short), 66150*2)
	check.Equal(t, "the same sound", bytes.HasPrefix(long, short), true)
	check.Equal(t, "not silence", bytes.Count(short, []byte{0}) < len(short)/4, true)
}

func TestBadCallsGetOneLineAndLeaveNothing(t *testing.T) {
	inEmptyFolder(t, map[string]string{"bad.play": "5 tap A\n6 jump", "old.png": "old", "art/CUT.PI1": "\x00\x00", "empty/notes.txt": ""})
	before := listing()
	for _, tt := range []struct {
		commandLine string
		code        int
		message     string
	}{
		{"dupm counter", 2, "did you mean dump?"},
		{"--nonsense", 2, "nonsense"},
		{"run acadmia", 2, `no cartridge "acadmia"; did you mean academia?`},
		{"dump --frames 1 -o a.png", 2, "needs a cartridge"},
		{"academia", 2, "try: vconsole run academia"},
		{"missing.ym", 1, "no such file"},
		{"--volume 101", 2, "from 0 to 100"},
		{"--settings none.ini", 2, "no such file"},
		{"completion dos", 2, "bash, zsh, fish"},
		{"run counter academia", 2, "takes one cartridge"},
		{"run counter --scale 0", 2, "--scale 0: expected"},
		{"dump counter --frame 1", 2, "did you mean --frames?"},
		{"dump counter --frames", 2, "--frames needs a value"},
		{"dump counter -o a.png", 2, "needs frames"},
		{"dump counter --frames 0 -o a.png", 2, "frames from 1"},
		{"dump counter --frames -1 -o a.png", 2, "frames from 1"},
		{"dump counter --frames 99999999999 -o a.png", 2, "frames from 1"},
		{"dump counter --frames 9-3 -o a", 2, "write 3-9"},
		{"dump counter --frames 1,2 -o a.png", 2, "holds one frame"},
		{"dump counter --frames 1 -o a.jpg", 2, "ends in .png"},
		{"dump counter --frames 1 -o a.png --seed -1", 2, "--seed -1"},
		{"dump counter --frames 1 -o a.png --disk old.png", 2, "expected a folder"},
		{"dump counter --frames 101 -o old.png", 1, "powered off in frame 100"},
		{"dump counter --frames 99-101 -o shots", 1, "powered off in frame 100"},
		{"dump counter --frames 1 -o none/a.png", 1, "cannot write none/a.png: its folder does not exist"},
		{"dump counter --frames 1 -o old.png/shots", 1, "cannot write old.png/shots"},
		{"dump counter --frames 1 -o a.png --input bad.play", 1, `bad.play:2: found "jump"; expected`},
		{"dump counter --frames 1 -o a.png --input no.play", 1, "no.play: there is no such script"},
		{"dump art/CUT.PI1 --frames 1 -o a.png", 1, "art/CUT.PI1: the file is cut short"},
		{"run old.png", 1, "old.png: no cartridge here plays"},
		{"run empty", 1, "empty: the folder holds nothing"},
		{"run lost.pi1", 1, "lost.pi1: there is no such file"},
		{"check art", 1, "art/CUT.PI1: the file is cut short"},
		{"export counter", 2, "needs an output"},
		{"export counter -o a.mp3", 2, ".wav"},
		{"export counter -o a.wav --seconds 0", 2, "--seconds 0"},
		{"export counter -o a.wav --seconds -5", 2, "--seconds -5"},
		{"export counter -o a.wav --seconds NaN", 2, "--seconds NaN"},
		{"export counter -o a.wav --seconds 1e9", 2, "--seconds 1e9"},
		{"export counter -o a.wav --seconds 80000", 2, "4 GiB"},
		{"export counter -o a.wav --rate 100", 2, "--rate 100"},
		{"export counter -o a.ym --seconds 3", 1, "powered off in frame 100"},
		{"export counter -o a.vgz --seconds 3", 1, "powered off in frame 100"},
		{"export counter -o a.ym --float", 2, "--float is for WAV"},
		{"export counter -o - --stems", 2, "one pipe"},
		{"export counter -o a.wav --loops 2", 2, "--loops is for a tune"},
		{"export academia -o a.wav --tune them", 2, "did you mean theme?"},
		{"export academia -o a.wav --tune theme --loops 0", 2, "--loops 0"},
		{"export academia -o a.wav --tune theme --loops 999999", 2, "the most is 86400"},
		{"export academia -o a.wav --tune theme --loops 2 --seconds 5", 2, "give one"},
		{"export academia -o a.ym --tune theme --seconds 80000", 1, "cannot pass 16 MiB"},
		{"run academia --record a.txt", 2, "ends in .play"},
		{"dump counter --frames 99-101 -o a.gif", 1, "powered off in frame 100"},
		{"test", 2, "needs a script"},
		{"run academia --listen 7160", 2, "--listen 7160: expected HOST:PORT"},
		{"run academia --connect 127.0.0.1", 2, "expected HOST:PORT"},
		{"run academia --connect 127.0.0.1:99999", 2, "from 1 to 65535"},
		{"run academia --listen :1 --connect 127.0.0.1:1", 2, "not both"},
		{"run academia --watch", 2, "needs a file"},
		{"export counter -o a.wav --seconds 3", 1, "powered off in frame 100"},
	} {
		r := callWith(t.Context(), tt.commandLine)
		if r.code != tt.code || !strings.Contains(r.stderr, tt.message) || strings.Count(r.stderr, "\n") != 1 || r.stdout != "" {
			t.Errorf("%s: got %+v, want exit %d and one line with %q", tt.commandLine, r, tt.code, tt.message)
		}
		check.Equal(t, "files after "+tt.commandLine, listing(), before)
	}
	check.Equal(t, "the old file", string(readFile(t, "old.png")), "old")
}

func TestInterruptLeavesNothing(t *testing.T) {
	inEmptyFolder(t, nil)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, commandLine := range []string{"dump academia --frames 1-999 -o shots", "dump academia --frames 9 -o a.png", "dump academia --frames 1-999 -o a.gif", "export academia -o a.wav", "export academia -o a.vgz"} {
		check.Equal(t, commandLine, callWith(ctx, commandLine), result{1, "", "vconsole: interrupted\n"})
		check.Equal(t, "files", listing(), "")
	}
}

func TestRunWithoutADisplayPointsToDump(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can be told that it has no display")
	}
	t.Setenv("DISPLAY", "")
	r := callWith(t.Context(), "run counter")
	if r.code != exitFailure || !strings.Contains(r.stderr, "no display") || !strings.Contains(r.stderr, "vconsole dump counter") || strings.Count(r.stderr, "\n") != 1 {
		t.Errorf("got %+v", r)
	}
}
