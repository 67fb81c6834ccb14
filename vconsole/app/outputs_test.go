package app

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/internal/check"
)

// makeGame makes a platform game that has a picture, cover.png.
func makeGame(t *testing.T, folder string) {
	t.Helper()
	os.MkdirAll(folder, 0o777)
	writeFile(t, filepath.Join(folder, "game.xml"), []byte(strings.Replace(twoSkies, "<game ", `<game cover="cover.png" `, 1)))
	writeFile(t, filepath.Join(folder, "a.score"), []byte(song))
	succeed(t, "dump counter --frames 1 -o "+filepath.Join(folder, "cover.png"))
}

func checksums(t *testing.T, paths ...string) (sums string) {
	t.Helper()
	for _, path := range paths {
		sums += fmt.Sprintf("%s=%.4x ", path, sha256.Sum256(readFile(t, path)))
	}
	return sums
}

// state describes every file of the working directory's tree.
func state(t *testing.T) string {
	t.Helper()
	var files []string
	for name := range strings.FieldsSeq(listing()) {
		if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
			files = append(files, name)
		}
	}
	return checksums(t, files...)
}

// isRefused runs a command that must fail with a message, and change no file.
func isRefused(t *testing.T, commandLine, message string) {
	t.Helper()
	before := state(t)
	if r := callWith(t.Context(), commandLine); r.code == exitOK || !strings.Contains(r.stderr, message) {
		t.Errorf("%s: got %+v, want a failure with %q", commandLine, r, message)
	}
	check.Equal(t, "the files after "+commandLine, state(t), before)
}

func makeLink(t *testing.T, target, name string) {
	t.Helper()
	if err := os.Symlink(target, name); err != nil {
		t.Fatal(err)
	}
}

func TestNoOutputReplacesAnInput(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"in.play": "cartridge counter", "script.gif": "cartridge counter", "other.play": "# kept", "a.score": song,
		"saves/drawing.png": "a save", "saves/scores": "a save",
	})
	makeGame(t, "games/g")
	succeed(t, "export a.score -o a.ym")
	writeFile(t, "s-B.wav", readFile(t, "a.ym")) // A tune is known by its contents.
	makeLink(t, "games/g", "shortcut")
	makeLink(t, "games/g/cover.png", "cover.png")
	makeLink(t, "other.play", "other.wav")
	makeLink(t, "saves/scores", "scores.gif")
	makeLink(t, "games/g/a.score", "score.vgz")
	os.Link("a.ym", "twin.ym")

	const read = "the cartridge reads that file"
	for commandLine, message := range map[string]string{
		"dump games/g --frames 1 -o games/g/cover.png":              read,
		"dump games/g/game.xml --frames 1 -o games/g/cover.png":     read,
		"dump games --frames 1 -o games/g/cover.png":                read,
		"dump games/g --frames 1 -o shortcut/../g/./cover.png":      read,
		"dump shortcut --frames 1 -o cover.png":                     read,
		"export games/g --seconds 1 -o score.vgz":                   read,
		"dump --input script.gif --frames 1 -o script.gif":          "a file being read",
		"export s-B.wav --stems -o s.wav":                           "a file being read",
		"export a.ym -o twin.ym":                                    "a file being read",
		"dump counter --disk saves --frames 1 -o saves/drawing.png": "among the cartridge's saves",
		"dump counter --disk saves --frames 1 -o scores.gif":        "among the cartridge's saves",
		"export a.score -o other.wav":                               "a link to other.play",
	} {
		isRefused(t, commandLine, message)
	}
}

func TestNoOutputReplacesAReadOnlyFile(t *testing.T) {
	inEmptyFolder(t, map[string]string{"in/a.score": song})
	for commandLine, file := range map[string]string{
		"dump counter --frames 1 -o a.png --seed ":      "a.png",
		"dump counter --frames 1 -o a.gif --seed ":      "a.gif",
		"dump counter --frames 1-3 -o shots --seed ":    "shots/000002.png",
		"export in/a.score -o a.ym --seconds ":          "a.ym",
		"export in/a.score -o a.vgz --seconds ":         "a.vgz",
		"export in/a.score -o s.wav --stems --seconds ": "s-C.wav",
		"export in -o out --seconds ":                   "out/a.wav",
	} {
		succeed(t, commandLine+"1")
		first := checksums(t, file)
		succeed(t, commandLine+"2")
		check.Equal(t, file+" is written again with no flag", checksums(t, file) != first, true)
		os.Chmod(file, 0o444)
		isRefused(t, commandLine+"1", file+": it is read-only")
	}
	isRefused(t, "dump counter --frames 1 -o shots", "000002.png: it is read-only")
}

func TestAnEarlierExportBesideItsSourceIsReplaced(t *testing.T) {
	inEmptyFolder(t, map[string]string{"tunes/a.score": song})
	makeGame(t, "g")
	makeLink(t, "g/shot.png", "latest.png")
	for range 2 {
		succeed(t, "dump g --frames 1 -o g/shot.png")
		succeed(t, "dump g --frames 2 -o latest.png")
		succeed(t, "export g --seconds 1 -o g/theme.ym")
		succeed(t, "dump tunes --frames 1 -o tunes/shot.png")
	}
}

func TestArtThatIsBuiltIntoTheProgramIsKept(t *testing.T) {
	title := readFile(t, "../../roms/gallery/title.png")
	inEmptyFolder(t, map[string]string{"title.png": string(title), "go.mod": "module game"})
	isRefused(t, "dump gallery --frames 1 -o title.png", "built into this program")
}

func TestAShorterDumpRemovesOnlyTheLastOnesFrames(t *testing.T) {
	inEmptyFolder(t, map[string]string{"shots/notes.txt": "mine", "shots/000050.png": "mine", "shots/7.png": "mine"})
	succeed(t, "dump counter --frames 1-6 -o shots")
	writeFile(t, "shots/000060.png", readFile(t, "shots/000006.png"))            // a copy to keep
	writeFile(t, "shots/000005.png", append(readFile(t, "shots/000005.png"), 0)) // an edit
	isRefused(t, "dump counter --frames 99-101 -o shots", "powered off")
	isRefused(t, "dump counter --frames 50 -o shots", "000050.png: that is not a frame of an earlier dump")

	r := succeed(t, "dump counter --frames 2-3 -o shots")
	check.Equal(t, "files", strings.ReplaceAll(listing(), "shots/", ""), "shots 000002.png 000003.png 000005.png 000050.png 000060.png 7.png notes.txt")
	check.Equal(t, "the others are named", strings.Contains(r.stderr, "000005.png is not of this dump") && strings.Contains(r.stderr, ": 3)"), true)
}

func TestFramesOfEverySizeAreReplaced(t *testing.T) {
	inEmptyFolder(t, nil)
	for _, cart := range []string{"counter", "counter --border --scale 3", "academia", "academia --border", "demo --scale 2", "counter"} {
		succeed(t, "dump "+cart+" --frames 1 -o shots")
	}
}

func TestWhatAKillHasLeftIsClearedAway(t *testing.T) {
	const leftover = ".vconsole-ABCDEFGHIJKL"
	inEmptyFolder(t, map[string]string{leftover: "", "shots/" + leftover + "/000001.png": ""})
	for _, path := range []string{leftover, "shots/" + leftover} {
		os.Chtimes(path, time.Time{}, time.Now().Add(-48*time.Hour))
	}
	succeed(t, "export counter --seconds 1 -o a.wav")
	succeed(t, "dump counter --frames 2 -o shots")
	check.Equal(t, "files", listing(), "a.wav shots shots/000002.png")
}

func TestRecordReplacesNoScript(t *testing.T) {
	inEmptyFolder(t, map[string]string{"bug.play": "5 tap A\n"})
	r := callWith(t.Context(), "run counter --disk saves --record bug.play")
	check.Equal(t, "it is refused", r.code == exitWrongCall && strings.Contains(r.stderr, "choose another name"), true)
	check.Equal(t, "the script", string(readFile(t, "bug.play")), "5 tap A\n")
}
