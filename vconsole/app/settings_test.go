package app

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/demo"
	"github.com/vconsole/vconsole/vconsole"
)

// withRunFlags calls do in place of the run command.
func withRunFlags(t *testing.T, flags string, do func(*program, *cli.Context) error) {
	t.Helper()
	p := &program{name: "vconsole", cartridges: testCartridges}
	app := p.app()
	app.Command("run").Action = func(c *cli.Context) error { return do(p, c) }
	check.Equal(t, "error", app.Run(strings.Fields("vconsole run "+flags)), nil)
}

func TestFlagsWinOverSettings(t *testing.T) {
	inEmptyFolder(t, map[string]string{"s.ini": "scale = 3\nfullscreen = on\nvolume = 40\ncrt = 7"})
	for flags, want := range map[string]string{
		"": "3 true false 40",
		"--scale 2 --fullscreen=false --crt --volume 0": "2 false true 0",
	} {
		withRunFlags(t, "--settings s.ini "+flags, func(_ *program, c *cli.Context) error {
			cfg, err := loadSettings(c)
			s := cfg.Settings
			check.Equal(t, flags, fmt.Sprint(s.Scale, s.Fullscreen, s.CRT, s.Volume), want)
			check.Equal(t, "mistakes", fmt.Sprint(cfg.mistakes), "s.ini:4: crt = 7: expected on or off")
			return err
		})
	}
}

func TestSettingsCommand(t *testing.T) {
	inEmptyFolder(t, map[string]string{"bad.ini": "volume = 30\nscael = 2"})
	check.Equal(t, "a new file's defaults", strings.Contains(succeed(t, "settings --settings new.ini").stdout, "volume = 100\n"), true)
	check.Equal(t, "files", listing(), "bad.ini new.ini")
	r := callWith(t.Context(), "settings --settings bad.ini")
	check.Equal(t, "exit", r.code, exitFailure)
	check.Equal(t, "the good line", strings.Contains(r.stdout, "volume = 30\n"), true)
	check.Equal(t, "the bad one", r.stderr, "vconsole: bad.ini:2: there is no setting \"scael\"; did you mean scale?\n")
}

func TestLaterCartridgesKeepToTheDiskFolder(t *testing.T) {
	withRunFlags(t, "--disk saves --seed 5 counter", func(p *program, c *cli.Context) error {
		s, err := p.setup(c)
		check.Equal(t, "the first", p.windowOptions(s, counter{}), vconsole.Options{Seed: 5, Disk: vconsole.FolderDisk("saves")})
		check.Equal(t, "a later one", p.windowOptions(s, demo.Cartridge{}),
			vconsole.Options{Seed: 5, Disk: vconsole.FolderDisk(filepath.Join("saves", "demo")), Border: true})
		return err
	})
}

func TestOnlyACommandLineIsToldOfTheDiskFlag(t *testing.T) {
	cause := errors.New("no room")
	check.Equal(t, "on a desktop", savesWarning(cause, "linux"), "saves will not be kept (no room); choose a folder with --disk")
	check.Equal(t, "in a browser", savesWarning(cause, "js"), "saves will not be kept (no room)")
}
