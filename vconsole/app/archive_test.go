package app

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"maps"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

func zipped(t testing.TB, files map[string]string) string {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		f, err := w.Create(name)
		check.Must(t, err)
		io.WriteString(f, files[name])
	}
	check.Must(t, w.Close())
	return data.String()
}

func TestAZipOfTunesIsAFolder(t *testing.T) {
	inEmptyFolder(t, map[string]string{"in.zip": zipped(t, map[string]string{"Ann/a.score": song, "notes.txt": "words"})})
	hasAll(t, succeed(t, "list in.zip").stdout, "jukebox", "Ann/a.score")
	hasAll(t, succeed(t, "check in.zip").stdout, "in.zip/Ann/a.score: score")
	succeed(t, "dump in.zip --frames 2 -o a.png")
	isRefused(t, "export in.zip -o a.wav", "unpack it, and export the folder")
}

// BenchmarkFirstFrameOfAnArchive opens 6,000 tunes in 500 folders, and plays the first.
func BenchmarkFirstFrameOfAnArchive(b *testing.B) {
	files := map[string]string{}
	for n := range 6000 {
		files[fmt.Sprintf("tree/%d/%d.score", n%500, n)] = song
	}
	files["tree.zip"] = zipped(b, files)
	files["baseline.score"] = song
	inEmptyFolder(b, files)
	for _, name := range []string{"baseline.score", "tree", "tree.zip"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				succeed(b, "dump "+name+" --frames 1 -o a.png")
			}
		})
	}
}
