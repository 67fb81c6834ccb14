package shelf

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"slices"

	"github.com/vconsole/vconsole/vconsole/script"
)

// A Ledger lists the files that a cartridge has read to their end, for a recording.
// One that it only glanced at, or passed over, is not part of the game.
type Ledger struct{ files []script.File }

// Files returns them, in the order of their first reading.
func (l *Ledger) Files() []script.File { return l.files }

type notingFS struct {
	fs.FS
	ledger *Ledger
}

func (n notingFS) Stat(name string) (fs.FileInfo, error)      { return fs.Stat(n.FS, name) }
func (n notingFS) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(n.FS, name) }

func (n notingFS) Open(name string) (fs.File, error) {
	f, err := n.FS.Open(name)
	if err != nil {
		return nil, err
	}
	return &notingFile{f, name, sha256.New(), n.ledger}, nil
}

type notingFile struct {
	fs.File
	name   string
	sum    hash.Hash
	ledger *Ledger
}

func (f *notingFile) Read(p []byte) (int, error) {
	n, err := f.File.Read(p)
	f.sum.Write(p[:n])
	known := func(other script.File) bool { return other.Name == f.name }
	if err == io.EOF && !slices.ContainsFunc(f.ledger.files, known) {
		f.ledger.files = append(f.ledger.files, script.File{Name: f.name, Sum: [sha256.Size]byte(f.sum.Sum(nil))})
	}
	return n, err
}

// A Change is a file that is no longer what a script was recorded with.
type Change struct {
	Script string
	Was    script.File
	Sum    []byte // now, or nil if it cannot be read
}

func (c Change) String() string {
	if c.Sum == nil {
		return fmt.Sprintf("%s was recorded with %s, which is missing", c.Script, c.Was.Name)
	}
	return fmt.Sprintf("%s has changed since %s was recorded", c.Was.Name, c.Script)
}

// Changes checks a script's files, for a cartridge that was opened on path.
func Changes(s *script.Script, path string) (changes []Change) {
	folder, _, _ := Locate(path)
	for _, file := range s.Files {
		if sum := sumOf(folder, file.Name); !slices.Equal(sum, file.Sum[:]) {
			changes = append(changes, Change{s.Name, file, sum})
		}
	}
	return changes
}

func sumOf(folder fs.FS, name string) []byte {
	if info, err := fs.Stat(folder, name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	f, err := folder.Open(name)
	if err != nil {
		return nil
	}
	defer f.Close()
	sum := sha256.New()
	if _, err := io.Copy(sum, f); err != nil {
		return nil
	}
	return sum.Sum(nil)
}
