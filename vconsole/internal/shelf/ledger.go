package shelf

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"iter"
	"maps"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/vconsole/script"
)

// A Ledger lists the files that a cartridge has read. One that it only glanced at, or
// passed over, is not part of the game.
type Ledger struct {
	mu     sync.Mutex // The consoles that trail a game read its files too.
	files  []script.File
	inputs map[string]bool // It is true for those that are also in files.
}

// sniffSize is how many bytes a cartridge may read just to learn what kind a file is.
const sniffSize = 32

// Files returns those that were read to their end, in that order, for a recording.
func (l *Ledger) Files() []script.File {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.files
}

// Inputs yields the names of all, since a decoder need not read a file to its end.
func (l *Ledger) Inputs() iter.Seq[string] {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Keys(maps.Clone(l.inputs))
}

// Watch returns a folder that notes what is read from it.
func (l *Ledger) Watch(folder fs.FS) fs.FS { return notingFS{folder, l} }

func (l *Ledger) note(f *notingFile, ended bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.inputs[f.name] || !ended && f.size <= sniffSize {
		return
	}
	if l.inputs == nil {
		l.inputs = map[string]bool{}
	}
	l.inputs[f.name] = ended
	if ended {
		l.files = append(l.files, script.File{Name: f.name, Sum: [sha256.Size]byte(f.sum.Sum(nil))})
	}
}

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
	return &notingFile{File: f, name: name, sum: sha256.New(), ledger: n.ledger}, nil
}

type notingFile struct {
	fs.File
	name   string
	size   int
	sum    hash.Hash
	ledger *Ledger
}

func (f *notingFile) Read(p []byte) (int, error) {
	n, err := f.File.Read(p)
	f.sum.Write(p[:n])
	f.size += n
	f.ledger.note(f, err == io.EOF)
	return n, err
}

// A Change is a file that is no longer what a script was recorded with.
type Change struct {
	Script string
	Was    script.File
	Sum    []byte // This is the file's digest now, or nil if it cannot be read.
}

func (c Change) String() string {
	if c.Sum == nil {
		return fmt.Sprintf("%s was recorded with %s, which is missing", c.Script, c.Was.Name)
	}
	return fmt.Sprintf("%s has changed since %s was recorded", c.Was.Name, c.Script)
}

// Changes checks a script's files, for a cartridge that was opened on path.
func Changes(s *script.Script, path string) (changes []Change) {
	folder, _, _ := locateContents(path)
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
