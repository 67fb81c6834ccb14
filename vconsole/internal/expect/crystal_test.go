package expect

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

func TestASoundFileHoldsTheCrystal(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.sound")
	check.Must(t, os.WriteFile(path, []byte("1 clock=1773400\n2 clock=2005311.8\n"), 0o666))
	judge := func(hz int) error {
		console, err := vconsole.New(check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
			return func() {
				cartridge.UseSoundClock(bus, hz)
				hz = 0
			}
		}), vconsole.Options{})
		check.Must(t, err)
		log := NewSoundLog(console)
		for range 3 {
			check.Must(t, console.Step())
			log.Add(console)
		}
		return new(Judge).Sound(log, 1, path)
	}
	check.Must(t, judge(1_773_400))
	if err := judge(2_000_000); err == nil || !strings.Contains(err.Error(), "writes clock=2000000 (the crystal, in Hz), where clock=1773400") {
		t.Errorf("got %v", err)
	}
}
