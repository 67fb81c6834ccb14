//go:build system

package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAFreshProjectBuildsAndPassesItsTest(t *testing.T) {
	const name = `7 Zoë's "func" [game] ゲ`
	outside := t.TempDir()
	// The shell follows the printed advice, so that must be quoted well.
	_, advice, _ := strings.Cut(runIn(t, outside, vconsoleBinary(t), "new", name), "\n  ")
	cd, _, _ := strings.Cut(advice, "\n")
	project := filepath.Join(outside, name)
	runIn(t, outside, "sh", "-c", cd+" && test -f go.mod")

	runIn(t, project, "go", "vet", "-mod=readonly", ".")
	if untidy := runIn(t, project, "gofmt", "-l", "."); untidy != "" {
		t.Errorf("gofmt would change %s", untidy)
	}
	if output := runIn(t, project, "go", "test", "-v"); !strings.Contains(output, "PASS: TestRecordings/flight.play") {
		t.Errorf("go test has not played the recording:\n%s", output)
	}
	runIn(t, project, "go", "run", ".", "dump", "--frames", "50", "-o", "title.png")
	for command, want := range map[string]string{"list": "tune    theme", "check sounds.score": "effect   flap", "export --tune theme -o -": "WAVE"} {
		if output := runIn(t, project, "go", append([]string{"run", "."}, strings.Fields(command)...)...); !strings.Contains(output, want) {
			t.Errorf("%s: want %q in %.300q", command, want, output)
		}
	}

	file, err := os.Open(filepath.Join(project, "title.png"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	frame, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	if indexed, ok := frame.(*image.Paletted); !ok || frame.Bounds().Dx() != 320 || len(indexed.Palette) <= 16 {
		t.Errorf("the frame is a %T of %v; want 320 wide, with a sky that makes more than 16 colours", frame, frame.Bounds())
	}
}

func TestAWebBuildHoldsNoPathOfThisMachine(t *testing.T) {
	dir := t.TempDir()
	source, err := filepath.Abs(checkout)
	if err != nil {
		t.Fatal(err)
	}
	runIn(t, dir, vconsoleBinary(t), "new", "game")
	if !bytes.Contains(contentsOf(t, dir, "game", "go.mod"), []byte(source)) {
		t.Fatal("the game should be built from this checkout")
	}
	runIn(t, filepath.Join(dir, "game"), vconsoleBinary(t), "web", "-o", "../site.zip")
	runIn(t, dir, "unzip", "-q", "site.zip", "-d", "site")
	published := runIn(t, dir, "sh", "-c", "cat site/index.html && gzip -dc <site/$(cd site && ls *.bin)")
	for _, path := range []string{source, dir} {
		if strings.Contains(published, path) {
			t.Errorf("the site holds %s", path)
		}
	}
}

func TestAnInterruptedWebBuildLeavesNothing(t *testing.T) {
	dir, temporary := t.TempDir(), t.TempDir()
	runIn(t, dir, vconsoleBinary(t), "new", "game")
	command := exec.Command(vconsoleBinary(t), "web", "game", "-o", "site")
	command.Dir, command.Env = dir, append(os.Environ(), "TMPDIR="+temporary)
	launch(t, command)
	scratchFolders := func() []string {
		folders, _ := filepath.Glob(filepath.Join(temporary, "vconsole-*"))
		return folders
	}
	await(t, "the game to start building itself", func() bool { return len(scratchFolders()) == 2 })
	command.Process.Signal(os.Interrupt)
	if command.Wait() == nil {
		t.Error("it claims success")
	}
	if _, err := os.Stat(filepath.Join(dir, "site")); err == nil || len(scratchFolders()) > 0 {
		t.Errorf("it has left the site or %v", scratchFolders())
	}
}

func TestTheConsoleHandsAGoProgramItsCommands(t *testing.T) {
	dir, console := t.TempDir(), vconsoleBinary(t)
	runIn(t, dir, console, "new", "owl")
	project := filepath.Join(dir, "owl")
	if err := os.WriteFile(filepath.Join(project, "testdata", "up.play"), []byte("cartridge ..\n5 expect scene = \"play\"\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for command, want := range map[string]string{"test testdata": "2 passed, 0 failed", "list .": "owl  ", "check .": "owl: it starts", "export . --tune flap -o -": "WAVE"} {
		if output := runIn(t, project, console, strings.Fields(command)...); !strings.Contains(output, want) {
			t.Errorf("%s: want %q in %.300q", command, want, output)
		}
	}
	runIn(t, dir, console, "dump", "owl", "--frames", "60", "--seed", "3", "-o", "handed.png")
	runIn(t, project, "go", "run", ".", "dump", "--frames", "60", "--seed", "3", "-o", "../own.png")
	if !bytes.Equal(contentsOf(t, dir, "handed.png"), contentsOf(t, dir, "own.png")) {
		t.Error("the console's frame is not the program's")
	}
}
