package app

import (
	"bytes"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

func TestNewMakesAModuleAndSaysWhatComesNext(t *testing.T) {
	inEmptyFolder(t, nil)
	said := succeed(t, "new games/owl/").stdout
	check.Equal(t, "it says how to play", strings.Contains(said, "owl\n  go run ."), true)
	t.Chdir("games/owl")
	check.Equal(t, "the files", listing(), ".gitignore README.md game.go game_test.go go.mod go.sum main.go scenery.png sounds.score sprites.png "+
		"testdata testdata/flight.play testdata/flight.png testdata/flight.sound")
}

func TestNewInTheWorkingDirectoryTakesItsName(t *testing.T) {
	inEmptyFolder(t, nil)
	os.Mkdir("My Game", 0o777)
	t.Chdir("My Game")
	check.Equal(t, "it says cd", strings.Contains(succeed(t, "new .").stdout, "cd "), false)
	check.Equal(t, "the module is named", bytes.HasPrefix(readFile(t, "go.mod"), []byte("module example.com/my-game\n")), true)
}

func TestANewPlatformGamePassesCheck(t *testing.T) {
	inEmptyFolder(t, nil)
	succeed(t, "new hop --platformer")
	if said := succeed(t, "check hop").stdout; !strings.Contains(said, `"hop"; levels: 4`) {
		t.Errorf("check says %q", said)
	}
}

func TestNewPlatformGamesOfOneNameHaveTheirOwnIDs(t *testing.T) {
	inEmptyFolder(t, nil)
	idOf := func(folder string) string {
		succeed(t, "new --platformer "+folder)
		return regexp.MustCompile(` id="game-\w+"`).FindString(string(readFile(t, folder+"/game.xml")))
	}
	alice, bob := idOf("alice/game"), idOf("bob/game")
	if alice == "" || alice == bob {
		t.Errorf("the IDs are %q and %q", alice, bob)
	}
}

func TestNewRefusesAndWritesNothing(t *testing.T) {
	inEmptyFolder(t, map[string]string{"full/.hidden": "mine", "file": "mine"})
	before := listing()
	for _, tt := range []struct {
		call, says string
		code       int
	}{
		{"new full", "already holds .hidden", exitFailure},
		{"new --platformer full", "already holds .hidden", exitFailure},
		{"new .", "already holds", exitFailure},
		{"new file", "is a file", exitFailure},
		{"new file/game", "file", exitFailure},
		{"new game --source full", "has no go.mod", exitFailure},
		{"new", "needs a folder", exitWrongCall},
		{"new my game", "in quotes", exitWrongCall},
		{"new game --platformer --source .", "--source is for", exitWrongCall},
	} {
		if r := callWith(t.Context(), tt.call); r.code != tt.code || !strings.Contains(r.stderr, tt.says) {
			t.Errorf("%s: exit %d and %q; want %d and %q", tt.call, r.code, r.stderr, tt.code, tt.says)
		}
		check.Equal(t, tt.call+": the files", listing(), before)
	}
}
