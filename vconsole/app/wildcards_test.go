package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/internal/check"
)

func TestWildcardsAsWindowsHasThem(t *testing.T) {
	t.Chdir(t.TempDir())
	files := fstest.MapFS{"a.ym": {}, "B.YM": {}, "._a.ym": {}, "c.vgm": {}, "[1991]/d [a].ym": {}, "[1992]/e.ym": {}}
	if err := os.CopyFS(".", files); err != nil {
		t.Fatal(err)
	}
	for pattern, want := range map[string]string{
		"*.ym":         "B.YM,a.ym",
		"?.VGM":        "c.vgm",
		"[1991]/*[a]*": "[1991]/d [a].ym",
		"*/e.ym":       "[1992]/e.ym",
		"academia":     "academia",
	} {
		got, err := expandWildcards([]string{pattern})
		check.Equal(t, pattern+": the error", err, nil)
		check.Equal(t, pattern, filepath.ToSlash(strings.Join(got, ",")), want)
	}
	_, err := expandWildcards([]string{"a.ym", "*.pi1"})
	check.Equal(t, "no match", fmt.Sprint(err), "no file matches *.pi1")
}
