// Package mirror plans the conversion of a tree of files into a like tree of results.
//
// The top folder of the results gets a hidden record of where each came from. By that, a
// later run replaces its own results but not another folder's, and does not convert them.
package mirror

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
)

// A Mirror is a conversion that has been planned. Its methods may be called side by side.
type Mirror struct {
	Jobs       []Job
	PassedOver []string // These files lie in the folder of the results, and are none.

	from, to folder
	record   *record // This is the one that it adds to.
	records  records
	ours     map[string]bool // These results exist, from an earlier run on the same source.

	mu      sync.Mutex
	folders map[string]bool // These are ready for results.
}

// A Job is one file to convert, and the paths of what it becomes.
type Job struct {
	Source  string
	Results []string

	origin origin
}

// A folder has the path that the user gave, and one that is the same however they spell it.
type folder struct{ given, real string }

func (f folder) file(name string) string { return filepath.Join(f.given, name) }

func locate(given string) (folder, error) {
	given = filepath.Clean(given)
	real, err := filepath.EvalSymlinks(given)
	if err != nil || filepath.IsAbs(real) {
		return folder{given, real}, err
	}
	working, err := os.Getwd()
	if err == nil {
		working, err = filepath.EvalSymlinks(working)
	}
	return folder{given, filepath.Join(working, real)}, err
}

// Plan takes the names of files in a folder, with slashes, and makes the folder out. Each
// file's result gets the extension, and split gives the paths that one result is written to.
// It is an error if a result would replace that of another folder.
func Plan(source string, names []string, out, extension string, split func(path string) []string) (m *Mirror, err error) {
	if err := os.MkdirAll(filepath.Clean(out), 0o777); err != nil {
		return nil, atomicfile.Explain(out, err)
	}
	m = &Mirror{records: records{}, ours: map[string]bool{}, folders: map[string]bool{}}
	m.from, err = locate(source)
	if err != nil {
		return nil, err
	}
	m.to, err = locate(out)
	if err != nil {
		return nil, err
	}
	m.record, err = loadRecord(m.to.given)
	if err != nil {
		return nil, err
	}

	origins, passed := m.withoutOut(m.withoutResults(m.originsOf(names)))
	results := map[string]bool{}
	for i, name := range m.resultNames(origins, extension) {
		job := Job{m.from.file(origins[i].name), split(m.to.file(name)), origins[i]}
		m.Jobs = append(m.Jobs, job)
		for _, result := range job.Results {
			results[filepath.Join(m.to.real, m.nameOf(result))] = true
		}
	}
	for _, name := range passed {
		if !results[filepath.Join(m.from.real, name)] {
			m.PassedOver = append(m.PassedOver, m.from.file(name))
		}
	}
	return m, m.checkOwners()
}

func (m *Mirror) originsOf(names []string) (origins []origin) {
	for _, name := range names {
		origins = append(origins, origin{folder: digestOfText(m.from.real), name: name, sum: digestOfFile(m.from.file(name))})
	}
	return origins
}

// withoutResults drops the files that an earlier run has made of others in the list. One
// that has been changed since, or whose source has gone, is a source in its own right.
func (m *Mirror) withoutResults(origins []origin) []origin {
	names, copies := map[string]bool{}, map[string]int{}
	for _, o := range origins {
		names[o.name] = true
		copies[o.sum]++
	}
	return slices.DeleteFunc(origins, func(o origin) bool {
		return slices.ContainsFunc(m.records.entriesFor(filepath.Join(m.from.real, o.name)), func(e entry) bool {
			sourceIsInPlace := e.origin.folder == o.folder && names[e.origin.name]
			sourceHasMoved := copies[e.origin.sum] > 1 || copies[e.origin.sum] == 1 && e.origin.sum != o.sum
			return e.sum == o.sum && (sourceIsInPlace || sourceHasMoved)
		})
	})
}

// withoutOut sets apart what lies in the folder of the results, if that is below the source.
func (m *Mirror) withoutOut(all []origin) (origins []origin, passed []string) {
	out, err := filepath.Rel(m.from.real, m.to.real)
	for _, o := range all {
		if err == nil && strings.HasPrefix(o.name, filepath.ToSlash(out)+"/") {
			passed = append(passed, o.name)
		} else {
			origins = append(origins, o)
		}
	}
	return origins, passed
}

// resultNames swaps each file's extension for another. Where that would make two names
// alike, in any letter case, or take that of a source or a folder, it keeps the old one too.
func (m *Mirror) resultNames(origins []origin, extension string) (names []string) {
	key := func(f folder, name string) string { return strings.ToLower(filepath.Join(f.real, name)) }
	swapped := func(name string) string { return strings.TrimSuffix(name, path.Ext(name)) + extension }
	wanted, taken := map[string]int{}, map[string]bool{}
	for _, o := range origins {
		wanted[key(m.to, swapped(o.name))]++
		taken[key(m.from, o.name)] = true
		for dir := path.Dir(o.name); dir != "."; dir = path.Dir(dir) {
			taken[key(m.to, dir)] = true
		}
	}
	for _, o := range origins {
		name := swapped(o.name)
		if wanted[key(m.to, name)] > 1 || taken[key(m.to, name)] {
			name = o.name + extension
			for wanted[key(m.to, name)] > 0 || taken[key(m.to, name)] {
				name += extension
			}
			taken[key(m.to, name)] = true
		}
		names = append(names, name)
	}
	return names
}

// nameOf returns a result's name in the record.
func (m *Mirror) nameOf(result string) string {
	name, _ := filepath.Rel(m.to.given, result) // It was joined to that folder.
	return filepath.ToSlash(name)
}

// checkOwners finds the results of other folders that are in the way, before any work is done.
func (m *Mirror) checkOwners() error {
	var clashes []string
	for _, job := range m.Jobs {
		for _, result := range job.Results {
			if _, err := os.Stat(result); err != nil {
				continue
			}
			ours, theirs := m.owner(job, result)
			m.ours[result] = ours
			if theirs {
				clashes = append(clashes, result)
			}
		}
	}
	if clashes == nil {
		return nil
	}
	return fmt.Errorf("%s holds another folder's results, which would be replaced (%d, such as %s); name another folder with -o, or remove them",
		m.to.given, len(clashes), clashes[0])
}

// owner tells whether a file is known to be a job's earlier result, or another folder's.
// Where the records of two folders both claim it, its contents decide.
func (m *Mirror) owner(job Job, result string) (ours, theirs bool) {
	entries := m.records.entriesFor(filepath.Join(m.to.real, m.nameOf(result)))
	for _, e := range entries {
		if e.origin.isLike(job.origin) {
			ours = true
		} else if e.sum == digestOfFile(result) {
			return false, true
		}
	}
	return ours, entries != nil && !ours
}

// MakeFolder makes the folder of a job's results.
func (m *Mirror) MakeFolder(job Job) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	dir := filepath.Dir(job.Results[0])
	if m.folders[dir] {
		return nil
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return atomicfile.Explain(dir, err)
	}
	atomicfile.Sweep(dir)
	m.folders[dir] = true
	return nil
}

// Claim records that the finished file at draft is about to become one of a job's results.
// It is an error if that would replace a different file that the job is not known to have made.
func (m *Mirror) Claim(job Job, result, draft string) error {
	name, made := m.nameOf(result), entry{job.origin, digestOfFile(draft)}
	if _, err := os.Stat(result); err == nil && !m.ours[result] && digestOfFile(result) != made.sum {
		return fmt.Errorf("cannot write %s: that file is not known to come from %s; name another folder with -o, or remove it", result, job.Source)
	}
	if m.record.entries[name] == made {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.record.append(name, made)
}
