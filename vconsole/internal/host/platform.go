//go:build !js

package host

import (
	"os"
	"path/filepath"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// inBrowser says that there is nothing to quit to, and no fullscreen without a gesture.
const inBrowser = false

// userPath returns a path in the user's own vconsole folder.
func userPath(path ...string) (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "vconsole", filepath.Join(path...)), err
}

func userFolder(path ...string) (cartridge.Disk, error) {
	folder, err := userPath(path...)
	if err != nil {
		return nil, err
	}
	return vconsole.FolderDisk(folder), nil
}

// UserSettings returns the file in the user's configuration folder.
func UserSettings() (settings.File, error) {
	path, err := userPath(settings.FileName)
	return settings.At(path), err
}
