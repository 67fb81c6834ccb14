package app

import (
	"os"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149/tune"
)

func TestAChangeOfCrystalGoesOnlyIntoAWAV(t *testing.T) {
	// The jukebox plays these for a second each, with their own crystals.
	files := map[string]string{"play.play": "cartridge tunes\n"}
	for name, clock := range map[string]float64{"tunes/a.ym": 2e6, "tunes/b.ym": 1e6} {
		made, err := tune.FromFrames(tune.Info{Clock: clock, FrameRate: 50}, make([]tune.Frame, 50), 0)
		check.Must(t, err)
		var file strings.Builder
		_, err = made.WriteYM(&file, made.Info)
		check.Must(t, err)
		files[name] = file.String()
	}
	inEmptyFolder(t, files)
	for _, format := range []string{".ym", ".vgm", ".vgz"} {
		isRefused(t, "export --input play.play --seconds 1.5 -o long"+format, "seconds, which a "+format+" file cannot say; export to .wav")
		_, err := os.Stat("long" + format)
		check.Equal(t, "no "+format+" is left", os.IsNotExist(err), true)
		succeed(t, "export --input play.play --seconds 0.9 -o short"+format)
		check.Equal(t, "the clock of a shorter "+format, loadTune(t, "short"+format).Clock, 2e6)
	}
	succeed(t, "export --input play.play --seconds 1.5 -o long.wav")
}
