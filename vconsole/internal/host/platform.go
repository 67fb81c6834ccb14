//go:build !js

package host

import (
	"os"
	"path/filepath"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

// inBrowser says that there is nothing to quit to, and no fullscreen without a gesture.
const inBrowser = false

// userFolder returns a folder in the user's own vconsole folder.
func userFolder(path ...string) (cartridge.Disk, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return nil, err
	}
	return vconsole.FolderDisk(filepath.Join(config, "vconsole", filepath.Join(path...))), nil
}
