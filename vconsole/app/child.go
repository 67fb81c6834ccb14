//go:build vconsolechild

package app

import (
	"context"
	"errors"
	"os"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/diskname"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/host/remote"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
	"github.com/vconsole/vconsole/vconsole/internal/userdir"
)

// With this file in place of window.go, the program plays in another process's window: see package remote.

var reports = os.Stdout

// setUpProcess keeps whatever the game prints out of the reports.
func setUpProcess() { os.Stdout = os.Stderr }

func userDisk(info cartridge.Info) (cartridge.Disk, error) {
	folder, err := userdir.Path("saves", info.Name)
	if err := errors.Join(err, diskname.Check(info.Name)); err != nil {
		return nil, err
	}
	return vconsole.FolderDisk(folder), nil
}

func userSettings() (settings.File, error) {
	return settings.File{}, errors.New("the window has the settings")
}

func (p *program) show(ctx context.Context, _ preferences, what attraction) error {
	return remote.Serve(ctx, what.Config, what.recording, os.Stdin, reports)
}
