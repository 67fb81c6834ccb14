package shelf

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/tree"
	"github.com/vconsole/vconsole/vconsole/script"
)

// zipOf stores files that each hold their comment.
func zipOf(t *testing.T, headers ...*zip.FileHeader) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for _, header := range headers {
		f, err := w.CreateHeader(header)
		check.Must(t, err)
		io.WriteString(f, header.Comment)
	}
	check.Must(t, w.Close())
	return data.Bytes()
}

// A reader is a cartridge that reads every file of a folder, and keeps "name=text" for each.
type reader struct {
	cartridge.Cartridge
	lines []string
}

func (reader) Open(fsys fs.FS, name string) (cartridge.Cartridge, error) {
	all, err := tree.Walk(fsys, name)
	if err != nil {
		return nil, err
	}
	var r reader
	for _, file := range all.Files {
		text, err := fs.ReadFile(fsys, file)
		if err != nil {
			text = []byte(errors.Unwrap(err).Error())
		}
		r.lines = append(r.lines, file+"="+string(text))
	}
	return r, nil
}

// A streamFS has files that can only be read from their start, as a browser's are.
type streamFS struct{ files fs.FS }

func (s streamFS) Open(name string) (fs.File, error) {
	f, err := s.files.Open(name)
	return struct{ fs.File }{f}, err
}

func TestAZipOpensAsAFolder(t *testing.T) {
	files := fstest.MapFS{"A.ZIP": {Data: zipOf(t,
		&zip.FileHeader{Name: "twice", Comment: "old"},
		&zip.FileHeader{Name: "twice", Comment: "new", Method: zip.Deflate},
		&zip.FileHeader{Name: "J\x94rg\\dos", NonUTF8: true, Comment: "1"},
		&zip.FileHeader{Name: "../../out", Comment: "2"},
		&zip.FileHeader{Name: "__MACOSX/._twice"},
		&zip.FileHeader{Name: "locked", Flags: 1},
	)}}
	want := "A.ZIP/locked=" + errZipMethod.Error() + "|A.ZIP/out=2|A.ZIP/twice=new|A.ZIP/Jörg/dos=1"
	for _, fsys := range []fs.FS{files, streamFS{files}} {
		cart, err := Shelf{reader{}}.OpenIn(fsys, "A.ZIP")
		check.Must(t, err)
		check.Equal(t, "files", strings.Join(cart.(reader).lines, "|"), want)
	}
}

func TestARecordingKnowsTheFilesInAZip(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.zip")
	check.Must(t, os.WriteFile(path, zipOf(t, &zip.FileHeader{Name: "one", Comment: "1"}), 0o666))
	var ledger Ledger
	_, err := Shelf{reader{}}.Open(path, &ledger)
	check.Must(t, err)
	recorded := &script.Script{Name: "a.play", Files: ledger.Files()}
	check.Equal(t, "changes", len(Changes(recorded, path)), 0)

	check.Must(t, os.WriteFile(path, zipOf(t, &zip.FileHeader{Name: "one", Comment: "2"}), 0o666))
	changes := Changes(recorded, path)
	if len(changes) != 1 || changes[0].String() != "a.zip/one has changed since a.play was recorded" {
		t.Errorf("got %v", changes)
	}

	check.Must(t, os.Truncate(path, 40))
	if _, err := (Shelf{reader{}}).Open(path, nil); err == nil || !strings.HasPrefix(err.Error(), path+": this is not a zip file, or it is cut short") {
		t.Errorf("got %v", err)
	}
}
