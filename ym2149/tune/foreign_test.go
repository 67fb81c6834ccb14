package tune_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149/tune"
)

func TestForeignFormatsAreNamed(t *testing.T) {
	for format, start := range map[string]string{
		"PT3": "Vortex Tracker II 1.0 module: ", "AY": "ZXAYEMUL", "SC68": "SC68 Music-file / (c) (BeN)jamin", "SID": "PSID\x00\x02",
		"NSF": "NESM\x1A\x01", "MOD": strings.Repeat("\x00", 1080) + "M.K.", "S3M": strings.Repeat("\x00", 44) + "SCRM",
	} {
		refused(t, []byte(start), "this is "+format+" (")
		refused(t, gzipped([]byte(start)), "this is "+format+" (")
		check.Equal(t, format, strings.HasPrefix(tune.Foreign(fstest.MapFS{"mod.a": {Data: []byte(start)}}, "mod.a"), format+" ("), true)
	}
	files := fstest.MapFS{"A.STC": {Data: []byte("\x06\x00")}, "go.mod": {Data: []byte("module a\n")}, "a.bin": {Data: []byte{0}}, "b": {Data: []byte{0}}}
	for name, want := range map[string]string{"A.STC": "STC (ZX Spectrum Sound Tracker)", "go.mod": "", "a.bin": "", "b": "", "absent.mod": ""} {
		check.Equal(t, name, tune.Foreign(files, name), want)
	}
}
