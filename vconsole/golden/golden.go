// Package golden holds a cartridge to stored frames, sounds and values from go test.
//
//	func TestRecordings(t *testing.T) { golden.Scripts(t, "testdata", Game{}) }
//
// [Scripts] replays recorded games, and [Boot] returns a [Rig] to play one in Go.
// Run the tests with VCONSOLE_UPDATE=1 in the environment to write the expected files,
// and look at them before you commit them. A frame that differs leaves a picture
// beside its file, named .diff.png, that shows where.
package golden

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/expect"
)

func newJudge() *expect.Judge {
	return &expect.Judge{Update: os.Getenv("VCONSOLE_UPDATE") == "1", Advice: "VCONSOLE_UPDATE=1"}
}

func report(t testing.TB, j *expect.Judge, failures ...error) {
	t.Helper()
	for _, path := range slices.Concat(j.Changed, j.Revised) {
		t.Log("updated", path)
	}
	for _, err := range failures {
		if err != nil {
			t.Error(err)
		}
	}
}

// Scripts plays each .play script at or under a path as a parallel subtest, as the
// test command does. With one cartridge, a script need not name it.
func Scripts(t *testing.T, path string, cartridges ...cartridge.Cartridge) {
	t.Helper()
	scripts, err := expect.Find(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, script := range scripts {
		t.Run(filepath.Base(script), func(t *testing.T) {
			t.Parallel()
			j := newJudge()
			j.Log = func(line vconsole.LogLine) { t.Log(line) }
			report(t, j, j.Script(t.Context(), cartridges, script).Failures...)
		})
	}
}
