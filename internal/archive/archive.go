// Package archive writes and reads zip and tar files, and knows the layout of a release.
package archive

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"
)

// An Archive is some files with one date.
type Archive struct {
	Folder   string // It unpacks into this one, unless that is "".
	Files    []File
	Modified time.Time
}

// A File has a name with forward slashes.
type File struct {
	Name string
	Data []byte
	Runs bool
}

func (f File) mode() fs.FileMode {
	if f.Runs {
		return 0o755
	}
	return 0o644
}

// Tar writes a gzipped tar file.
func (a Archive) Tar(w io.Writer) error {
	packer := gzip.NewWriter(w)
	out := tar.NewWriter(packer)
	for _, f := range a.Files {
		header := tar.Header{Name: path.Join(a.Folder, f.Name), Mode: int64(f.mode()), Size: int64(len(f.Data)), ModTime: a.Modified}
		if err := out.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := out.Write(f.Data); err != nil {
			return err
		}
	}
	return errors.Join(out.Close(), packer.Close())
}

// Zip writes a zip file.
func (a Archive) Zip(w io.Writer) error {
	out := zip.NewWriter(w)
	for _, f := range a.Files {
		header := zip.FileHeader{Name: path.Join(a.Folder, f.Name), Method: zip.Deflate, Modified: a.Modified}
		header.SetMode(f.mode())
		entry, err := out.CreateHeader(&header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.Data); err != nil {
			return err
		}
	}
	return out.Close()
}

// Read returns the names and contents of the wanted files in a zip or a tar file, gzipped or not.
func Read(data []byte, wanted func(name string) bool) ([]File, error) {
	if bytes.HasPrefix(data, []byte("PK")) {
		return readZip(data, wanted)
	}
	if unpacked, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		// Only the end of the stream has a checksum.
		data, err = io.ReadAll(unpacked)
		if err != nil {
			return nil, err
		}
	}
	return readTar(data, wanted)
}

func readZip(data []byte, wanted func(name string) bool) (files []File, err error) {
	in, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	for _, entry := range in.File {
		if !wanted(entry.Name) {
			continue
		}
		contents, err := fs.ReadFile(in, entry.Name)
		if err != nil {
			return nil, err
		}
		files = append(files, File{Name: entry.Name, Data: contents})
	}
	return files, nil
}

func readTar(data []byte, wanted func(name string) bool) (files []File, err error) {
	in := tar.NewReader(bytes.NewReader(data))
	for {
		header, err := in.Next()
		if err == io.EOF {
			return files, nil
		}
		if err != nil {
			return nil, err
		}
		if !wanted(header.Name) {
			continue
		}
		contents, err := io.ReadAll(in)
		if err != nil {
			return nil, err
		}
		files = append(files, File{Name: header.Name, Data: contents})
	}
}
