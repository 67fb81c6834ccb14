// Package released gives tests what users stored with the first release, commit 650a028.
// Every later version must open it whole.
package released

import (
	"embed"
	"io/fs"
	"os"
	"path"
	"testing"
)

//go:embed testdata/650a028
var stored embed.FS

// Folder returns the path of a copy of one folder, such as "saves/academia" or ".".
func Folder(t testing.TB, name string) string {
	t.Helper()
	copied := t.TempDir()
	folder, err := fs.Sub(stored, path.Join("testdata/650a028", name))
	if err == nil {
		err = os.CopyFS(copied, folder)
	}
	if err != nil {
		t.Fatal(err)
	}
	return copied
}
