package mirror

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

func load(t *testing.T, text string) (*record, error) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, recordName), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return loadRecord(dir)
}

func TestVersion1LoadsHoweverItIsSaved(t *testing.T) {
	sample, err := os.ReadFile("testdata/version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{string(sample), "\uFEFF" + strings.ReplaceAll(string(sample), "\n", "\r\n\r\n")} {
		r, err := load(t, text)
		check.Equal(t, "the error", err, nil)
		check.Equal(t, "entries", len(r.entries), 1)
		check.Equal(t, "the entry", r.entries[`Composer/my "best".wav`], entry{origin{"0123456789abcdef", `Composer/my "best".ym`, "9-cbf43926"}, "4-b63cfbcd"})
	}
}

func TestALaterVersionIsRefused(t *testing.T) {
	if _, err := load(t, "version 2\n"); err == nil || !strings.Contains(err.Error(), "is version 2") {
		t.Errorf("got %v", err)
	}
}
