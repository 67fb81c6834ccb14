package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"time"
)

// An archive unpacks into one folder.
type archive struct {
	folder   string
	files    []file
	modified time.Time
}

type file struct {
	name string
	data []byte
	runs bool
}

func (f file) mode() fs.FileMode {
	if f.runs {
		return 0o755
	}
	return 0o644
}

func (a archive) tar(w io.Writer) error {
	packer := gzip.NewWriter(w)
	out := tar.NewWriter(packer)
	for _, f := range a.files {
		header := tar.Header{Name: a.folder + "/" + f.name, Mode: int64(f.mode()), Size: int64(len(f.data)), ModTime: a.modified}
		if err := out.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := out.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(out.Close(), packer.Close())
}

func (a archive) zip(w io.Writer) error {
	out := zip.NewWriter(w)
	for _, f := range a.files {
		header := zip.FileHeader{Name: a.folder + "/" + f.name, Method: zip.Deflate, Modified: a.modified}
		header.SetMode(f.mode())
		entry, err := out.CreateHeader(&header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return out.Close()
}
