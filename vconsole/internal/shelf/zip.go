package shelf

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// maxZipInMemory limits a zip file that can only be read from its start, as in a browser.
const maxZipInMemory = 1 << 30

// mountZip returns a folder in which the zip file of a name is itself a folder. If the name is
// anything else, it returns the folder as it is. Only the zip's table of contents is read.
func mountZip(folder fs.FS, name string) (fs.FS, error) {
	if !strings.EqualFold(path.Ext(name), ".zip") {
		return folder, nil
	}
	info, err := fs.Stat(folder, name)
	if err != nil || !info.Mode().IsRegular() {
		return folder, nil
	}
	data, err := openAtRandom(folder, name, info.Size())
	if err != nil {
		return folder, fmt.Errorf("%s: %w", name, err)
	}
	archive, err := zip.NewReader(data, info.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // As a file system, it keeps every path inside.
		return folder, fmt.Errorf("%s: this is not a zip file, or it is cut short; fetch or pack it again", name)
	}
	tidyNames(archive)
	return zipFolder{folder, name, archive}, nil
}

// openAtRandom leaves the file open. It is closed when the last cartridge that reads it is collected.
func openAtRandom(folder fs.FS, name string, size int64) (io.ReaderAt, error) {
	f, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	if at, ok := f.(io.ReaderAt); ok {
		return at, nil
	}
	defer f.Close()
	if size > maxZipInMemory {
		return nil, fmt.Errorf("the zip file is larger than the limit of %d MiB; unpack it, and open the folder", maxZipInMemory>>20)
	}
	data := make([]byte, size)
	_, err = io.ReadFull(f, data)
	return bytes.NewReader(data), err
}

// tidyNames mends what would make a whole folder of an archive unreadable: a name in the code
// page of DOS, and a name that comes twice, of which the last counts.
func tidyNames(archive *zip.Reader) {
	last := make(map[string]*zip.File, len(archive.File))
	for _, f := range archive.File {
		if !utf8.ValidString(f.Name) {
			f.Name, _ = charmap.CodePage437.NewDecoder().String(f.Name) // Every byte has a character there.
		}
		f.Name = strings.ReplaceAll(f.Name, `\`, "/")
		last[f.Name] = f
	}
	archive.File = slices.DeleteFunc(archive.File, func(f *zip.File) bool { return last[f.Name] != f })
}

// A zipFolder is a folder with one zip file opened out.
type zipFolder struct {
	outside fs.FS
	name    string
	archive *zip.Reader
}

var errZipMethod = errors.New("the zip file holds it locked or packed in an unknown way; unpack the zip, and open the folder")

func (z zipFolder) Open(name string) (fs.File, error) {
	if name == z.name {
		return z.archive.Open(".")
	}
	inner, isInside := strings.CutPrefix(name, z.name+"/")
	if !isInside {
		return z.outside.Open(name)
	}
	f, err := z.archive.Open(inner)
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	if errors.Is(err, zip.ErrAlgorithm) || err == nil && isLocked(f) {
		err = errZipMethod
	}
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return f, nil
}

func isLocked(f fs.File) bool {
	const encrypted = 1
	info, err := f.Stat()
	if err != nil {
		return false
	}
	header, ok := info.Sys().(*zip.FileHeader)
	return ok && header.Flags&encrypted != 0
}
