package main

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/vconsole/vconsole/internal/archive"
)

// publish gives the files their names in a folder, in order, once all of them are whole.
func publish(folder string, files []archive.File) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	hidden, err := os.MkdirTemp(folder, ".release-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(hidden)
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(hidden, f.Name), f.Data, 0o666); err != nil {
			return err
		}
	}
	for _, f := range files {
		path := filepath.Join(folder, f.Name)
		if err := robustio.Rename(filepath.Join(hidden, f.Name), path); err != nil {
			return err
		}
		fmt.Printf("%s (%d kB)\n", path, len(f.Data)/1000)
	}
	return nil
}
