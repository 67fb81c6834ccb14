//go:build !js

package host

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
	"github.com/vconsole/vconsole/vconsole/internal/userdir"
)

// inBrowser says that there is nothing to quit to, and no fullscreen without a gesture.
const inBrowser = false

func userFolder(path ...string) (cartridge.Disk, error) {
	folder, err := userdir.Path(path...)
	if err != nil {
		return nil, err
	}
	return vconsole.FolderDisk(folder), nil
}

// UserSettings returns the file in the user's configuration folder.
func UserSettings() (settings.File, error) {
	path, err := userdir.Path(settings.FileName)
	return settings.At(path), err
}
