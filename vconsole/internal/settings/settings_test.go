package settings

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/released"
)

const samplePath = "testdata/version-1.ini"

func sample() Settings {
	s := Default()
	s.Scale, s.Fullscreen, s.CRT, s.Volume = 3, true, true, 40
	s.Keys = map[input.Key]Action{
		input.KeyW: {Key: input.KeyUp}, input.KeyLeftShift: {Stick: input.StickFire},
		input.KeyI: {Stick: input.StickUp, Second: true}, input.KeyCapsLock: {},
	}
	s.Pad[PadY], s.Pad[PadLB], s.Pad[PadBack] = Action{Key: input.KeySpace}, Action{Menu: true}, Action{}
	return s
}

func fileWith(t *testing.T, text string) File {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("s.ini", []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return At("s.ini")
}

func contents(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func checkLoads(t *testing.T, f File, want Settings) {
	t.Helper()
	got, err := f.Load()
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("error %v, difference %s", err, diff)
	}
}

func TestVersion1LoadsHoweverItWasSaved(t *testing.T) {
	text := contents(t, samplePath)
	for name, text := range map[string]string{
		"plain":             text,
		"BOM and CRLF":      "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n\r\n"),
		"capitals":          strings.ToUpper(text),
		"no-break spaces":   strings.ReplaceAll(text, " ", "\u00a0"),
		"no spaces":         strings.ReplaceAll(text, " = ", "="),
		"other words":       strings.NewReplacer("= on", `= "true"`, "40", "40%", "#", ";").Replace(text),
		"as String puts it": sample().String(),
	} {
		t.Run(name, func(t *testing.T) { checkLoads(t, fileWith(t, text), sample()) })
	}
}

func TestTheReleasedSettingsOpenWhole(t *testing.T) {
	checkLoads(t, fileWith(t, contents(t, released.Folder(t, ".")+"/settings.ini")), sample())
}

func TestANewFileHoldsTheDefaults(t *testing.T) {
	f := At(filepath.Join(t.TempDir(), "folder", FileName))
	checkLoads(t, f, Default())
	check.Equal(t, "error", f.Create(), nil)
	check.Equal(t, "the file", contents(t, f.Name), newFile)
}

func TestAMistakeIsNamedAndCostsOnlyItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"volum = 3":              `s.ini:2: there is no setting "volum"; did you mean volume?`,
		"volume = 101":           "s.ini:2: volume = 101: expected a whole number from 0 to 100",
		"scale = 0":              "s.ini:2: scale = 0: expected auto, or a whole number from 1 to 16",
		"fullscreen = maybe":     "s.ini:2: fullscreen = maybe: expected on or off",
		"version = x":            "s.ini:2: version = x: expected 1",
		"fullscreen":             "s.ini:2: expected NAME = VALUE, or a comment that starts with #",
		"CRT = off":              "s.ini:2: CRT is already set on line 1; keep one of the two",
		"[kyes]\nW = Up":         "s.ini:2: there is no section [kyes]; did you mean keys?",
		"[keys]\nSpcae = Up":     `s.ini:3: there is no key "Spcae"; did you mean Space?`,
		"[keys]\nW = stick fier": `s.ini:3: "stick fier" is nothing that a key or a button can do; did you mean stick fire?`,
		"[pad]\nStrat = Esc":     `s.ini:3: a pad has no button "Strat"; did you mean Start?`,
		"[pad]\n\nvolume = 3":    "s.ini:4: volume does not belong in [pad]; move it above the first section",
	} {
		got, err := parse("s.ini", "crt = on\n"+text)
		if err == nil || err.Error() != want {
			t.Errorf("%q: error %v, want %s", text, err, want)
		}
		usable := Default()
		usable.CRT = true
		check.Equal(t, text+": the rest", cmp.Diff(usable, got), "")
	}
}

func TestKeepChangesOneLine(t *testing.T) {
	for before, after := range map[string]string{
		"# mine\r\nVolume=9  # quiet\r\nbad line\r\n": "# mine\r\nvolume = 40  # quiet\r\nbad line\r\n",
		"crt = off\n\n# keys\n[keys]\nW = Up":         "crt = off\nvolume = 40\n\n# keys\n[keys]\nW = Up\n",
		"":                                            "volume = 40\n",
	} {
		f := fileWith(t, before)
		check.Equal(t, "error", f.Keep(sample(), Volume), nil)
		check.Equal(t, "the file", contents(t, f.Name), after)
	}
}

func TestWhatCannotBeReadIsLeftAlone(t *testing.T) {
	for name, text := range map[string]string{
		"newer": "crt = on\nversion = 2\nglow = 3\n", "binary": "\x00\x01", "huge": strings.Repeat("#\n", maxSize),
	} {
		f := fileWith(t, text)
		s, err := f.Load()
		check.Equal(t, name+" is reported", err != nil, true)
		check.Equal(t, name+" is newer", errors.Is(err, errNewer), name == "newer")
		check.Equal(t, name+" against the defaults", cmp.Diff(Default(), s), "")
		check.Equal(t, name+" refuses a change", f.Keep(s, CRT) != nil, true)
		check.Equal(t, name+" is kept", contents(t, f.Name), text)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(newFile)
	f.Add(sample().String())
	f.Fuzz(func(t *testing.T, text string) {
		s, _ := parse("s.ini", text)
		again, err := parse("s.ini", s.String())
		if diff := cmp.Diff(s, again); err != nil || diff != "" {
			t.Errorf("written and read again: error %v, difference %s", err, diff)
		}
	})
}
