//go:build system

package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/asetest"
	"github.com/vconsole/vconsole/internal/check"
)

// Every example of the program in its help, in the README and in the docs is given to bash, in a folder of its own
// that has the files that the examples name. It must succeed, with two exceptions:
//
//   - One that opens a window runs with no display, and must get as far as saying that there is none.
//   - One that needs a partner on the network or a release's archive has only its command and flags checked.
func TestEveryExampleWorks(t *testing.T) {
	examples := slices.Concat(examplesInHelp(t), examplesInDocs(t))
	slices.Sort(examples)
	goSettings := strings.Fields(runIn(t, ".", "go", "env", "GOCACHE", "GOMODCACHE", "GOENV"))
	for _, example := range slices.Compact(examples) {
		t.Run(example, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			folder := layOutFor(t, example, home)
			if needsOthers.MatchString(example) {
				example += " --help"
			}
			const prelude = `set -eo pipefail; fpath=(. .); ffmpeg() { test "$(wc -c)" -gt 44; }; `
			command := exec.CommandContext(t.Context(), "bash", "-c", prelude+example)
			command.Dir = folder
			command.Env = append(os.Environ(), "DISPLAY=", "WAYLAND_DISPLAY=", "HOME="+home, "XDG_CONFIG_HOME=", "XDG_DATA_HOME=",
				"PATH="+filepath.Dir(vconsoleBinary(t))+":"+os.Getenv("PATH"), "GOCACHE="+goSettings[0], "GOMODCACHE="+goSettings[1], "GOENV="+goSettings[2])
			output, err := command.CombinedOutput()
			wantedAWindow := opensAWindow.MatchString(example) && bytes.Contains(output, []byte("there is no display to open a window on"))
			if err != nil && !wantedAWindow {
				t.Errorf("%v\n%s", err, output)
			}
		})
	}
}

var (
	shellBlock   = regexp.MustCompile("(?s)```sh\n(.*?)```")
	callsProgram = regexp.MustCompile(`^(source <\()?(vconsole|go run \.)( |$)`)
	comment      = regexp.MustCompile(` +#.*`)
	opensAWindow = regexp.MustCompile(`(vconsole|go run \.)($| run | --)`)
	needsOthers  = regexp.MustCompile(` --(listen|connect|release) `)
	makesAGame   = regexp.MustCompile(`^vconsole new (?:--platformer )?(\S+)`)
)

func examplesIn(text string) (examples []string) {
	for line := range strings.Lines(text) {
		if line := strings.TrimSpace(comment.ReplaceAllString(line, "")); callsProgram.MatchString(line) {
			examples = append(examples, line)
		}
	}
	return examples
}

func examplesInHelp(t *testing.T) (examples []string) {
	_, commands, _ := strings.Cut(runIn(t, ".", vconsoleBinary(t), "help"), "COMMANDS:\n")
	commands, _, _ = strings.Cut(commands, "   help")
	for line := range strings.Lines(commands) {
		command := strings.Fields(line)[0]
		_, own, _ := strings.Cut(runIn(t, ".", vconsoleBinary(t), "help", command), "Examples:")
		check.Equal(t, command+" has an example", examplesIn(own) != nil, true)
		examples = append(examples, examplesIn(own)...)
	}
	check.Equal(t, "the help has examples", examples != nil, true)
	return examples
}

func examplesInDocs(t *testing.T) (examples []string) {
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		text, err := os.ReadFile(page)
		check.Must(t, err)
		for _, block := range shellBlock.FindAllStringSubmatch(string(text), -1) {
			examples = append(examples, examplesIn(block[1])...)
		}
	}
	check.Equal(t, "the docs have examples", examples != nil, true)
	return examples
}

// exampleFiles gives a file of the project for each that an example names.
var exampleFiles = map[string][]string{
	"vconsole/app/testdata/loop.ym":                       {"SONG.YM", "song.ym", "tunes/a.ym", "my-tunes/Composer/tone.ym"},
	"vconsole/app/testdata/two-tones.sndh":                {"SONG.SNDH"},
	"vconsole/internal/convert/testdata/ste-greys.pi1":    {"TITLE.PI1", "my-pictures/A.PI1", "drawings/A.PI1"},
	"docs/examples/tutorial/4-finished/sounds.score":      {"song.score", "roms/snizard/internal/shell/snizard.score"},
	"roms/snizard/internal/level/campaigns/snakes/1.json": {"level.json"},
}

// layOutFor returns the folder in which to run an example. For "go run ." that is the tutorial's finished game.
func layOutFor(t *testing.T, example, home string) string {
	write := func(name string, data []byte) {
		check.Must(t, os.MkdirAll(filepath.Dir(filepath.Join(home, name)), 0o777))
		check.Must(t, os.WriteFile(filepath.Join(home, name), data, 0o666))
	}
	copyIn := func(from, to string) {
		data, err := os.ReadFile(filepath.Join("../..", from))
		check.Must(t, err)
		write(to, data)
	}
	if strings.HasPrefix(example, "go run .") {
		runIn(t, home, vconsoleBinary(t), "new", "made")
		check.Must(t, os.CopyFS(filepath.Join(home, "starfall"), os.DirFS("../../docs/examples/tutorial/4-finished")))
		for _, name := range []string{"go.mod", "go.sum"} {
			check.Must(t, os.Rename(filepath.Join(home, "made", name), filepath.Join(home, "starfall", name)))
		}
		return filepath.Join(home, "starfall")
	}

	const platformGame = "../../docs/examples/games/wall-jump"
	if strings.HasPrefix(example, "vconsole bundle -") { // It bundles the game that it is run in.
		check.Must(t, os.CopyFS(filepath.Join(home, "game"), os.DirFS(platformGame)))
		return filepath.Join(home, "game")
	}
	for from, names := range exampleFiles {
		for _, name := range names {
			copyIn(from, name)
		}
	}
	var photo bytes.Buffer
	check.Must(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 64, 48)), nil))
	write("photo.jpg", photo.Bytes())
	frame := asetest.Frame(100, asetest.Layer{}.Chunk())
	write("hero.aseprite", asetest.Header{Width: 8, Height: 8, Depth: 32}.File(frame, asetest.Frame(100), asetest.Frame(100)))
	write("start.play", []byte("10 tap Return\n"))
	write("bug.play", []byte("cartridge academia\n10 tap Return\n"))
	write("testdata/a.play", []byte("cartridge academia\n10 expect score = 0\n"))
	if !strings.Contains(example, "--record") {
		write("game.play", []byte("cartridge platformer\n10 tap Return\n20 expect a.png\n"))
	}
	write(".local/share/bash-completion/completions/other", nil)
	write(".config/fish/completions/other.fish", nil)

	for _, game := range []string{"mygame", "myworld", "first-game", "FOLDER", "docs/examples/games/wall-jump"} {
		if strings.Contains(example, game) && !makesAGame.MatchString(example) {
			check.Must(t, os.CopyFS(filepath.Join(home, game), os.DirFS(platformGame)))
		}
	}
	return home
}
