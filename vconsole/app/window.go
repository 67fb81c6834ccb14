//go:build !vconsolechild

package app

import (
	"context"
	"errors"
	"fmt"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/internal/host"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// This file alone links the window in. A child under --watch has child.go in its place.

func userDisk(info cartridge.Info) (cartridge.Disk, error) { return host.UserDisk(info) }
func userSettings() (settings.File, error)                 { return host.UserSettings() }

func (p *program) show(ctx context.Context, prefs preferences, what attraction) error {
	err := host.Run(ctx, host.Config{
		Config: what.Config, Recording: what.recording, Reloads: what.reloads, StartChild: what.startChild,
		Settings: prefs.Settings, SettingsFile: prefs.file, Mistakes: prefs.mistakes, Mute: prefs.mute, Log: p.stderr,
	})
	if errors.Is(err, host.ErrNoDisplay) {
		return fmt.Errorf("%w; without one, try: %s --frames 60 -o frame.png", err, what.dumpCommand)
	}
	return err
}

func setUpProcess() {}
