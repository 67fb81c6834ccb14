// Package userdir knows where a user's saves and settings are on a desktop.
package userdir

import (
	"os"
	"path/filepath"
)

// Path returns one in the user's own vconsole folder.
func Path(path ...string) (string, error) {
	config, err := os.UserConfigDir()
	return filepath.Join(config, "vconsole", filepath.Join(path...)), err
}
