package atomicfile

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// abandonedAfter is long, since another window may have a GIF under way and be paused.
const abandonedAfter = 24 * time.Hour

var hiddenForm = regexp.MustCompile(`^\.vconsole-[A-Z2-7]{12}$`)

func hiddenName() string { return ".vconsole-" + rand.Text()[:12] }

// Sweep removes the hidden files that killed programs have left in a folder. One that it
// cannot remove does no harm, and stays.
func Sweep(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !hiddenForm.MatchString(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > abandonedAfter {
			os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
