package mirror

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
)

const (
	recordName    = ".vconsole-results"
	recordVersion = 1
	maxRecordSize = 256 << 20

	// A line has a result's name and digest, and its source's folder, name and digest.
	recordLine = "%q %s %s %q %s\n"
)

// An origin is the file that a result was made of.
type origin struct {
	folder string // This is a digest of its path, as results get published.
	name   string
	sum    string
}

// isLike holds for an edited file of the same folder, and for the same file in a folder that has moved.
func (o origin) isLike(other origin) bool { return o.folder == other.folder || o.sum == other.sum }

// An entry tells of one result.
type entry struct {
	origin origin
	sum    string
}

// A record is only ever added to, so that it is right wherever a run is cut off. The last
// line about a result holds.
type record struct {
	path    string
	entries map[string]entry // These are as they were loaded, by the result's name.
}

// loadRecord returns an empty record for a folder that has none, and with an error.
func loadRecord(folder string) (*record, error) {
	r := &record{filepath.Join(folder, recordName), map[string]entry{}}
	if info, err := os.Lstat(r.path); errors.Is(err, fs.ErrNotExist) {
		return r, nil
	} else if err == nil && !info.Mode().IsRegular() {
		return r, fmt.Errorf("%s is not a plain file; remove it", r.path)
	}
	f, err := os.Open(r.path)
	if err != nil {
		return r, err
	}
	defer f.Close()
	text, err := plaintext.Read(f, r.path, maxRecordSize)
	for _, line := range plaintext.Lines(text) {
		var version int
		fmt.Sscanf(line, "version %d", &version)
		if version > recordVersion {
			return r, fmt.Errorf("%s is version %d, but this program reads up to version %d; get a newer one", r.path, version, recordVersion)
		}
		var name string
		var e entry
		// A line that was cut short is passed over, which leaves its result unknown, and safe.
		_, damaged := fmt.Sscanf(line, strings.TrimSpace(recordLine), &name, &e.sum, &e.origin.folder, &e.origin.name, &e.origin.sum)
		if damaged == nil {
			r.entries[name] = e
		}
	}
	return r, err
}

func (r *record) append(name string, e entry) error {
	if err := atomicfile.Check(r.path); err != nil {
		return err
	}
	line := fmt.Sprintf(recordLine, name, e.sum, e.origin.folder, e.origin.name, e.origin.sum)
	if _, err := os.Stat(r.path); err != nil {
		line = fmt.Sprintf("version %d\n# What vconsole has made here, and of what, so that it replaces only its own results.\n%s", recordVersion, line)
	}
	f, err := os.OpenFile(r.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err == nil {
		_, err = f.WriteString(line)
		err = cmp.Or(err, f.Close())
	}
	return atomicfile.Explain(r.path, err)
}

// records holds those of the folders that have been asked about, by their real paths.
type records map[string]*record

// entriesFor returns what the records in the folders around a file say of it.
func (rs records) entriesFor(realPath string) (entries []entry) {
	for dir, below := filepath.Dir(realPath), realPath; dir != below; dir, below = filepath.Dir(dir), dir {
		if rs[dir] == nil {
			rs[dir], _ = loadRecord(dir) // One that cannot be read says nothing.
		}
		name, _ := filepath.Rel(dir, realPath)
		if e, ok := rs[dir].entries[filepath.ToSlash(name)]; ok {
			entries = append(entries, e)
		}
	}
	return entries
}

func digestOfText(text string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(text))) }

// digestOfFile gives a size and a CRC, which is quick enough for gigabytes of sound. A file
// that cannot be read goes by its path, so that it is like no other.
func digestOfFile(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return digestOfText(path)
	}
	f, err := os.Open(path)
	if err != nil {
		return digestOfText(path)
	}
	defer f.Close()
	sum := crc32.NewIEEE()
	size, err := io.Copy(sum, f)
	if err != nil {
		return digestOfText(path)
	}
	return fmt.Sprintf("%d-%08x", size, sum.Sum32())
}
