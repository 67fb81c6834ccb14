package rules

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/released"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

func readFile(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// releasedRun returns the mid-level save in the released profile.
func releasedRun(t *testing.T) []byte {
	var profile struct {
		Levels map[string]struct{ Suspended []byte }
	}
	var try struct{ Run []byte }
	file := filepath.Join(released.Folder(t, "saves/snizard"), "profile-49915e0d7d4b.json")
	if err := json.Unmarshal(readFile(t, file), &profile); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(profile.Levels["snakes/1"].Suspended, &try); err != nil {
		t.Fatal(err)
	}
	return try.Run
}

// playOn holds each set of keys for 40 frames, and notes where things then are.
func playOn(t *testing.T, saved []byte, keys []Keys) string {
	r, err := Restore(saved)
	if err != nil {
		t.Fatal(err)
	}
	var notes strings.Builder
	for _, held := range keys {
		r.hold(held, 40)
		fmt.Fprint(&notes, r.Frame(), ":")
		for _, e := range r.world.Entities {
			fmt.Fprint(&notes, " ", e.Pos)
		}
		fmt.Fprintln(&notes)
	}
	fmt.Fprintf(&notes, "%q %d %v\n", r.Outcome(), r.world.Counters[engine.Score], r.Rivals())
	return notes.String()
}

// The notes in testdata were taken with the first release, commit 650a028. The busy saves hold
// one moment: a jump off ice, a thrown rival, a beaten one, a patrol, and glued rides.
func TestSavesPlayOnAsInTheFirstRelease(t *testing.T) {
	const leap = Right | Jump
	busyKeys := []Keys{Right, 0, Left | Jump, 0, Act, 0}
	for _, tt := range []struct {
		name  string
		saved []byte
		keys  []Keys
		notes string
	}{
		{"released", releasedRun(t), []Keys{0, Jump, 0, 0, 0, 0, Right, leap, Right, leap, Right, leap, Right, Right}, "released.txt"},
		{"version 1", readFile(t, "testdata/busy-1.save"), busyKeys, "busy.txt"},
		{"version 2", readFile(t, "testdata/busy-2.save"), busyKeys, "busy.txt"},
	} {
		want := strings.ReplaceAll(string(readFile(t, "testdata/"+tt.notes)), "\r\n", "\n")
		if got := playOn(t, tt.saved, tt.keys); got != want {
			t.Errorf("%s: it plays on as\n%swant\n%s", tt.name, got, want)
		}
	}
}
