package app

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// corpus returns the folder of other people's files, and the rows of one of its
// tables. Those files are not part of the project.
func corpus(t *testing.T, table string) (folder string, rows []map[string]string) {
	folder = os.Getenv("VCONSOLE_CORPUS")
	if folder == "" && os.Getenv("CI") != "" {
		t.Fatal("VCONSOLE_CORPUS is not set, and in CI a skip is a failure")
	}
	if folder == "" {
		t.Skip("set VCONSOLE_CORPUS to a folder of real pictures and tunes, with their tables, to test them")
	}
	lines := strings.Split(strings.Trim(string(readFile(t, filepath.Join(folder, table+".tsv"))), "\n"), "\n")
	for _, line := range lines[1:] {
		row, names := map[string]string{}, strings.Split(lines[0], "\t")
		for i, field := range strings.Split(line, "\t") {
			row[names[i]] = field
		}
		rows = append(rows, row)
	}
	folder = filepath.Join(folder, table)
	if files, _ := os.ReadDir(folder); len(files) != len(rows) || len(rows) == 0 {
		t.Fatalf("%s has %d files, and its table %d rows", folder, len(files), len(rows))
	}
	return folder, rows
}

func TestCorpusPictures(t *testing.T) {
	folder, rows := corpus(t, "pictures")
	out := filepath.Join(t.TempDir(), "out.png")
	t.Chdir(folder)
	for _, row := range rows {
		succeed(t, "dump "+row["file"]+" --frames 1 -o "+out)
		img := readPNG(t, out)
		var levels []byte
		for y := range img.Bounds().Dy() {
			for x := range img.Bounds().Dx() {
				r, g, b, _ := img.At(x, y).RGBA()
				levels = append(levels, byte(r>>13), byte(g>>13), byte(b>>13))
			}
		}
		check(t, row["file"], fmt.Sprintf("%v %x", img.Bounds().Max, sha256.Sum256(levels)),
			fmt.Sprintf("(%s,%s) %s", row["width"], row["height"], row["pixels"]))
	}
}
