package golden_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// dot shows a pixel, and plays a note, that both depend on it.
type dot uint8

func (dot) Info() cartridge.Info { return cartridge.Info{Name: "dot"} }

func (d dot) Boot(bus cartridge.Bus) error {
	gfx.Screen(bus).Set(int(d), 7, 1)
	bus.Handle(cartridge.VBL, func() {
		bus.Write8(cartridge.YMSelect, cartridge.YMToneFine)
		bus.Write8(cartridge.YMData, uint8(d))
	})
	return nil
}

// The files in testdata are also the samples of version 1 of the .sound format.
func TestScripts(t *testing.T) { golden.Scripts(t, "testdata", dot(5)) }

// witness takes a test's failures in its stead.
type witness struct {
	testing.TB
	failures, logged []string
}

func (w *witness) Error(args ...any) { w.failures = append(w.failures, fmt.Sprint(args...)) }

func TestByHand(t *testing.T) {
	folder := t.TempDir()
	play := func(d dot, update string) string {
		t.Setenv("VCONSOLE_UPDATE", update)
		w := &witness{TB: t}
		c := golden.Boot(w, d, vconsole.Options{})
		c.Run(3)
		c.ExpectPicture(filepath.Join(folder, "a.png"))
		c.ExpectSound(2, filepath.Join(folder, "a.sound"))
		return strings.ReplaceAll(strings.Join(w.failures, "\n"), folder+string(filepath.Separator), "")
	}
	for _, tt := range []struct {
		dot          dot
		update, want string
	}{
		{5, "", "a.png is missing; VCONSOLE_UPDATE=1 writes it\na.sound is missing; VCONSOLE_UPDATE=1 writes it"},
		{5, "1", ""},
		{5, "", ""},
		{6, "", "frame 3 differs from a.png: 2 pixels, within 5,7 to 6,7; see a.diff.png\n" +
			"the sound differs from a.sound: frame 4 writes R0=06 (tone A, low), where R0=05 (tone A, low) is expected"},
		{6, "1", "TestByHand: TestByHand wants different contents in a.png; give each its own file\n" +
			"TestByHand: TestByHand wants different contents in a.sound; give each its own file"},
	} {
		if got := play(tt.dot, tt.update); got != tt.want {
			t.Errorf("got %q, want %q", got, tt.want)
		}
	}
}

func (w *witness) Log(args ...any) { w.logged = append(w.logged, fmt.Sprint(args...)) }

func TestValuesAndLog(t *testing.T) {
	w := &witness{TB: t}
	rig := golden.Boot(w, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		cartridge.Offer(bus, "lives", func() int { return 3 })
		return func() { cartridge.Logf(bus, "tick") }
	}), vconsole.Options{})
	rig.Run(2)
	rig.ExpectValue("lives = 3")
	rig.ExpectValue("lives > 3")
	check.Equal(t, "failures", fmt.Sprint(w.failures), "[in frame 2, lives is 3, where more than 3 is expected]")
	check.Equal(t, "logged", fmt.Sprint(w.logged), "[frame 1: tick frame 2: tick]")
}
