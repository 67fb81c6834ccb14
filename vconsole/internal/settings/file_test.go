package settings

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

func TestKeepLeavesAReadOnlyFileAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), FileName)
	check.Equal(t, "setting up", os.WriteFile(path, []byte("volume = 7\n"), 0o444), nil)
	check.Equal(t, "Keep", fmt.Sprint(At(path).Keep(Default(), Volume)), "cannot write "+path+": it is read-only")
	s, _ := At(path).Load()
	check.Equal(t, "the volume", s.Volume, 7)
}

func TestKeepKeepsLinksAndPermissions(t *testing.T) {
	dir := t.TempDir()
	link, target := filepath.Join(dir, FileName), filepath.Join(dir, "dotfile")
	if err := os.Symlink("dotfile", link); err != nil {
		t.Skip("no links here:", err)
	}
	check.Equal(t, "with nothing at the link's end", At(link).Keep(Settings{Volume: 7}, Volume), nil)
	check.Equal(t, "with a private file there", errors.Join(os.Chmod(target, 0o600), At(link).Keep(Settings{CRT: true}, CRT)), nil)
	s, _ := At(target).Load()
	check.Equal(t, "the settings", fmt.Sprint(s.Volume, s.CRT), "7 true")
	if info, err := os.Stat(target); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the file is no longer private: %v, %v", info, err)
	}
}
