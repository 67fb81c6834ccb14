package app

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

func TestAProgramWithNoJukeboxChecksAndListsAScore(t *testing.T) {
	inEmptyFolder(t, map[string]string{"in/a.score": song, "in/bad.score": "tune x\n  play nothing", "notes.txt": "?"})
	withJukebox := succeed(t, "check in/a.score").stdout
	for commandLine, want := range map[string]result{
		"check in/a.score":   {exitOK, withJukebox, ""},
		"list in/a.score":    {exitOK, withJukebox, ""},
		"check in/bad.score": {exitFailure, "", "bad.score:2:8: "},
		"check notes.txt":    {exitFailure, "", "no cartridge here plays"},
	} {
		var stdout, stderr strings.Builder
		p := &program{name: "game", cartridges: shelf.Shelf{counter{}}, stdout: &stdout, stderr: &stderr}
		code := p.main(t.Context(), strings.Fields(commandLine))
		if code != want.code || stdout.String() != want.stdout || !strings.Contains(stderr.String(), want.stderr) {
			t.Errorf("%s: exit %d, %q, %q; want %+v", commandLine, code, &stdout, &stderr, want)
		}
	}
}
