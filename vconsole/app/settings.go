package app

import (
	"errors"
	"fmt"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

func settingsFlag() cli.Flag {
	return &cli.StringFlag{Name: "settings", Usage: "use the settings in `FILE` (default: the user's own)", TakesFile: true}
}

func (p *program) settingsCommand() *cli.Command {
	return &cli.Command{
		Name:        "settings",
		Usage:       "say where the settings are, and what they hold or what is wrong with them",
		Description: "If there is no file yet, it writes one to edit.\n\n" + p.examples("settings", "settings --settings arcade.ini"),
		Flags:       []cli.Flag{settingsFlag()},
		Action:      p.showSettings,
	}
}

func settingsFile(c *cli.Context) (settings.File, error) {
	if c.IsSet("settings") {
		return settings.At(c.String("settings")), nil
	}
	return userSettings()
}

func (p *program) showSettings(c *cli.Context) error {
	if c.NArg() > 0 {
		return wrongCallf("settings takes no arguments: edit the file that it names, or give another with --settings")
	}
	if c.IsSet("settings") && c.String("settings") == "" {
		return wrongCallf("--settings needs the name of a file")
	}
	file, err := settingsFile(c)
	if err != nil {
		return err
	}
	created := file.Create()
	s, mistakes := file.Load()
	fmt.Fprintf(p.stdout, "# %s\n%s", file.Name, s)
	return errors.Join(created, mistakes)
}

// preferences are how the user wants the window.
type preferences struct {
	settings.Settings
	file     *settings.File // It may be nil.
	mistakes error
	mute     bool
}

// preferencesIn gives the defaults if there can be no file.
func preferencesIn(file settings.File, err error) preferences {
	if err != nil {
		return preferences{Settings: settings.Default()}
	}
	loaded, mistakes := file.Load()
	return preferences{Settings: loaded, file: &file, mistakes: mistakes}
}

// loadSettings returns the user's settings, and then the flags over them.
// Mistakes in the file do not keep anyone from playing.
func loadSettings(c *cli.Context) (prefs preferences, err error) {
	if _, err := os.Stat(c.String("settings")); c.IsSet("settings") && err != nil {
		return prefs, wrongCallf("--settings %s: there is no such file; \"%s settings --settings FILE\" writes one", c.String("settings"), c.App.Name)
	}
	prefs = preferencesIn(settingsFile(c))
	prefs.mute = c.Bool("mute")

	s := &prefs.Settings
	if c.IsSet("fullscreen") {
		s.Fullscreen = c.Bool("fullscreen")
	}
	if c.IsSet("crt") {
		s.CRT = c.Bool("crt")
	}
	s.Scale, err = wholeNumber(c, "scale", s.Scale, 1, settings.MaxScale)
	if err != nil {
		return prefs, err
	}
	s.Volume, err = wholeNumber(c, "volume", s.Volume, 0, settings.MaxVolume)
	return prefs, err
}
