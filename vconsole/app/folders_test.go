package app

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

var (
	otherSong  = strings.Replace(song, "a4", "c5", 1)
	blankDegas = string(make([]byte, 32034))
)

// filesIn names the files in and below a folder, but for hidden ones.
func filesIn(folder string) string {
	var names []string
	for path := range strings.FieldsSeq(listing()) {
		name, inside := strings.CutPrefix(path, folder+"/")
		if info, err := os.Lstat(path); inside && err == nil && info.Mode().IsRegular() && filepath.Base(name)[0] != '.' {
			names = append(names, name)
		}
	}
	return strings.Join(names, " ")
}

func hasAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}

func TestSubfoldersAreWalkedAndMirrored(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"in/z.score": song, "in/Composer/Album/tone.score": song, "in/Composer/tone.score": song, "in/.git/x.score": song,
		"in/b.score": song, "in/b.wav/c.score": song,
	})
	succeed(t, "export in/z.score -o in/Composer/TONE.ym")
	makeLink(t, "..", "in/Composer/up")
	const linkWarning = "in/Composer/up: warning: a link to a folder is not followed"

	listed := succeed(t, "list in")
	_, names, _ := strings.Cut(listed.stdout, "\n")
	check.Equal(t, "list", strings.Join(strings.Fields(names), " "), "b.score z.score b.wav/c.score Composer/tone.score Composer/TONE.ym Composer/Album/tone.score")
	hasAll(t, listed.stderr, linkWarning)
	hasAll(t, succeed(t, "check in").stdout, "in/Composer/Album/tone.score: score", linkWarning)
	hasAll(t, succeed(t, "export in --rate 8000 -o out").stderr, linkWarning)
	check.Equal(t, "results", filesIn("out"), "Composer/Album/tone.wav Composer/TONE.ym.wav Composer/tone.score.wav b.score.wav b.wav/c.wav z.wav")
}

func TestAFolderBelongsToWhatLiesRightInIt(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"deep/a/b/one.pi1": blankDegas,
		"art/one.pi1":      blankDegas, "art/music/a.score": song,
		"both/art/one.pi1": blankDegas, "both/music/a.score": song,
	})
	makeGame(t, "games/g")
	for folder, cartridge := range map[string]string{"deep": "gallery", "art": "gallery", "both": "jukebox", "games": "platformer", "games/g": "platformer"} {
		check.Equal(t, folder, strings.Fields(succeed(t, "list "+folder).stdout)[0], cartridge)
	}
	hasAll(t, succeed(t, "check art").stdout, "art/one.pi1: Degas", "its tunes are passed over (1, such as music/a.score)")
	hasAll(t, succeed(t, "dump both --frames 1 -o a.png").stderr, "its pictures are passed over (1, such as art/one.pi1)")
	succeed(t, "export games --seconds 1 -o menu.wav")
	succeed(t, "export art --rate 8000 -o out")
	check.Equal(t, "the tunes among the pictures", filesIn("out"), "music/a.wav")
}

func TestAnUnreadableSubfolderIsNamed(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this needs Linux's limit on a path's length, which holds for root too")
	}
	inEmptyFolder(t, map[string]string{"in/a.score": song})
	root, err := os.OpenRoot("in")
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	root.MkdirAll(strings.Repeat(strings.Repeat("x", 250)+"/", 17), 0o777)
	for _, commandLine := range []string{"check in", "export in --rate 8000 -o out"} {
		r := callWith(t.Context(), commandLine)
		check.Equal(t, commandLine, r.code, exitFailure)
		hasAll(t, r.stderr, "in/xxx", "the folder cannot be read")
	}
	check.Equal(t, "the rest is exported", filesIn("out"), "a.wav")
}

func TestAnotherFoldersResultsAreKept(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"one/a.score": song, "one/sub/a.score": song, "two/a.score": otherSong, "two/b.score": otherSong, "three/c.score": song,
	})
	const theirs = "holds another folder's results"
	succeed(t, "export one --format vgm -o out")
	isRefused(t, "export two --format vgm -o out", theirs)
	isRefused(t, "export two --format vgm -o out/sub", theirs)
	succeed(t, "export three --format vgm -o out")
	check.Equal(t, "results", filesIn("out"), "a.vgm c.vgm sub/a.vgm")

	os.Remove("out/sub/a.vgm")
	succeed(t, "export two --format vgm -o out/sub")
	isRefused(t, "export one --format vgm -o out", theirs)
}

func TestTheSameFolderIsExportedAgain(t *testing.T) {
	inEmptyFolder(t, map[string]string{"in/a.score": song})
	succeed(t, "export in --format vgm -o out")
	writeFile(t, "in/a.score", []byte(otherSong))
	makeLink(t, "in", "shortcut")
	succeed(t, "export shortcut --format vgm --seconds 1 -o ./out/")
	os.Rename("in", "moved")
	succeed(t, "export moved --format vgm --seconds 2 -o out")
	exported := loadTune(t, "out/a.vgm")
	check.Equal(t, "seconds", int(exported.Seconds(exported.Length)+0.5), 2)

	working, _ := os.Getwd()
	record := string(readFile(t, "out/.vconsole-results"))
	check.Equal(t, "the record has a path", strings.Contains(record, filepath.Base(filepath.Dir(working))), false)
}

func TestAFileOfUnknownOriginIsReplacedOnlyByItsLike(t *testing.T) {
	inEmptyFolder(t, map[string]string{"in/a.score": song, "out/a.vgm": "mine"})
	isRefused(t, "export in --format vgm -o out", "out/a.vgm: that file is not known to come from in/a.score")
	succeed(t, "export in/a.score -o out/a.vgm") // as a folder's result was before there were records
	succeed(t, "export in --format vgm -o out")
	succeed(t, "export in --format vgm --seconds 1 -o out")
}

func TestAnExportDoesNotConvertItsOwnResults(t *testing.T) {
	for out, want := range map[string]string{
		"in":     "a.score a.ym b.ym b.ym.ym sub/c.score sub/c.ym",
		"in/out": "a.score b.ym out/a.ym out/b.ym out/sub/c.ym sub/c.score",
	} {
		inEmptyFolder(t, map[string]string{"in/a.score": song, "in/sub/c.score": otherSong})
		succeed(t, "export in/a.score --seconds 1 -o in/b.ym")
		for run := range 3 {
			check.Equal(t, "warnings", succeed(t, "export in --format ym -o "+out).stderr, "")
			check.Equal(t, fmt.Sprint("files after run ", run), filesIn("in"), want)
		}
		os.Rename("in", "moved")
		succeed(t, "export moved --format vgm -o elsewhere")
		check.Equal(t, "another export", filesIn("elsewhere"), "a.vgm b.vgm sub/c.vgm")
	}
}

func TestAResultWhoseSourceHasGoneIsATune(t *testing.T) {
	inEmptyFolder(t, map[string]string{"in/a.score": song})
	succeed(t, "export in --format vgm -o in")
	os.Remove("in/a.score")
	succeed(t, "export in --format ym -o in")
	check.Equal(t, "files", filesIn("in"), "a.vgm a.ym")
}

func TestTunesInTheFolderOfResultsAreNamed(t *testing.T) {
	inEmptyFolder(t, map[string]string{"in/a.score": song, "in/out/b.score": otherSong})
	hasAll(t, succeed(t, "export in --format vgm -o in/out").stderr, "passed over (1, such as in/out/b.score)")
}

func TestWarningsReachTheUser(t *testing.T) {
	const soft = "instrument bass\n  buzz saw\npattern a\n  A @bass v15 c2:8 v4 c2:8\ntune theme\n  play a"
	inEmptyFolder(t, map[string]string{"g/game.xml": twoSkies, "g/a.score": soft, "tall.pi1": blankDegas + blankDegas[:6400]})
	for _, commandLine := range []string{"check g/a.score", "check g", "list g/a.score", "export g/a.score -o a.ym", "dump g --frames 1 -o a.png"} {
		r := succeed(t, commandLine)
		check.Equal(t, commandLine, strings.Count(r.stdout+r.stderr, "g/a.score:4:20: warning: the chip cannot set a buzzer's volume"), 1)
	}
	hasAll(t, succeed(t, "dump tall.pi1 --frames 1 -o a.png").stderr, "tall.pi1: warning: its last 6400 bytes")
}

// BenchmarkOpenTunes shows that a tree opens as quickly as one folder of as many tunes.
func BenchmarkOpenTunes(b *testing.B) {
	for name, folders := range map[string]int{"flat-baseline": 1, "tree": 500} {
		b.Run(name, func(b *testing.B) {
			files := map[string]string{}
			for n := range 6000 {
				files[fmt.Sprintf("in/%d/%d.score", n%folders, n)] = song
			}
			inEmptyFolder(b, files)
			for b.Loop() {
				succeed(b, "list in")
			}
		})
	}
}
