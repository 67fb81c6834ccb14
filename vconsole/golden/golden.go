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

// scribe is shared by all of a package's tests, so that one cannot undo another's update.
var scribe expect.Scribe

func newJudge(t testing.TB) *expect.Judge {
	j := &expect.Judge{Update: os.Getenv("VCONSOLE_UPDATE") == "1", Advice: "VCONSOLE_UPDATE=1"}
	if j.Update {
		j.Who = t.Name()
	}
	return j
}

func report(t testing.TB, failures ...error) {
	t.Helper()
	for _, err := range failures {
		if err != nil {
			t.Error(err)
		}
	}
}

func writeUpdates(t testing.TB, judges ...*expect.Judge) {
	t.Helper()
	for i, failures := range scribe.Write(judges...) {
		for _, path := range slices.Concat(judges[i].Changed, judges[i].Revised) {
			t.Log("updated", path)
		}
		report(t, failures...)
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
	var judges []*expect.Judge
	t.Cleanup(func() { writeUpdates(t, judges...) }) // By then the subtests have ended.
	for _, script := range scripts {
		j := newJudge(t)
		judges = append(judges, j)
		t.Run(filepath.Base(script), func(t *testing.T) {
			t.Parallel()
			j.Log = func(line vconsole.LogLine) { t.Log(line) }
			report(t, j.Script(t.Context(), cartridges, script).Failures...)
		})
	}
}
