// Package golden holds a cartridge to stored frames and sounds from go test.
//
//	func TestRecordings(t *testing.T) { golden.Scripts(t, "testdata", Game{}) }
//
// Run the tests with VCONSOLE_UPDATE=1 in the environment to write the expected files,
// and look at them before you commit them. A frame that differs leaves a picture
// beside its file, named .diff.png, that shows where.
package golden

import (
	"os"
	"path/filepath"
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
	for _, path := range j.Changed {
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
			report(t, j, j.Script(t.Context(), cartridges, script).Failures...)
		})
	}
}

// Boot returns a console for a test to step by hand.
func Boot(t testing.TB, cart cartridge.Cartridge, options vconsole.Options) *vconsole.Console {
	t.Helper()
	c, err := vconsole.New(cart, options)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Step runs some frames, and ends the test if the cartridge crashes or powers off.
func Step(t testing.TB, c *vconsole.Console, frames int) {
	t.Helper()
	for range frames {
		if err := c.Step(); err != nil {
			t.Fatal(err)
		}
	}
}

// Frame holds the console's last frame to a PNG file.
func Frame(t testing.TB, c *vconsole.Console, path string) {
	t.Helper()
	j := newJudge()
	report(t, j, j.Picture(c, path))
}

// Sound runs some frames, and holds their writes to the sound chip to a .sound file.
func Sound(t testing.TB, c *vconsole.Console, frames int, path string) {
	t.Helper()
	var log expect.SoundLog
	for range frames {
		Step(t, c, 1)
		log.Add(c)
	}
	j := newJudge()
	report(t, j, j.Sound(&log, 1, path))
}
