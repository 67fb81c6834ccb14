// Package hiscore keeps a game's five best scores on its disk.
package hiscore

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// The file is a line with its version, and then a score on each line.
const (
	version   = 1
	sizeLimit = 64 << 10
)

// A Table holds the five best, highest first, with 0 for an empty place.
type Table struct {
	Best    [5]uint32
	Trouble string // to tell the player

	disk cartridge.Disk
	name string
}

// Load reads the table from the file of a name, with ".txt" added.
func Load(disk cartridge.Disk, name string) Table {
	t := Table{disk: disk, name: name}
	t.read()
	return t
}

func (t *Table) file() string { return t.name + ".txt" }

// read takes the scores from the disk, and reports whether it is safe to write there.
func (t *Table) read() (writable bool) {
	data, err := t.disk.Read(t.file())
	if errors.Is(err, fs.ErrNotExist) {
		return true
	}
	if err != nil {
		t.Trouble = "The best scores cannot be read from the disk."
		return false
	}

	text, err := plaintext.Read(bytes.NewReader(data), t.file(), sizeLimit)
	damaged := err != nil
	var found Table
	for _, line := range plaintext.Lines(strings.ToLower(text)) {
		line, isVersion := strings.CutPrefix(strings.TrimSpace(line), "version")
		switch n, err := strconv.ParseUint(strings.TrimSpace(line), 10, 32); {
		case line == "":
		case err != nil:
			damaged = true
		case !isVersion:
			found.insert(uint32(n))
		case n > version:
			t.Trouble = t.file() + " is from a newer version, so new scores are not kept."
			return false
		}
	}
	if t.Best = found.Best; damaged {
		copyName := fmt.Sprintf("%s-damaged-%08x.txt", t.name, crc32.ChecksumIEEE(data))
		t.Trouble = t.file() + " is damaged; a copy is in " + copyName
		return t.disk.Write(copyName, data) == nil
	}
	return true
}

func (t *Table) insert(score uint32) (place int) {
	i := slices.IndexFunc(t.Best[:], func(other uint32) bool { return score > other })
	if i >= 0 {
		copy(t.Best[i+1:], t.Best[i:])
		t.Best[i] = score
	}
	return i + 1
}

// Add keeps a score if it is among the best, and returns its place from 1, or 0.
func (t *Table) Add(score uint32) (place int) {
	t.Trouble = ""
	writable := t.read() // another console may share the disk
	if place = t.insert(score); place == 0 || !writable {
		return place
	}
	text := fmt.Appendf(nil, "version %d\n", version)
	for _, best := range t.Best {
		if best > 0 {
			text = fmt.Appendln(text, best)
		}
	}
	if t.disk.Write(t.file(), text) != nil {
		t.Trouble = "The score could not be saved: the disk is full or read-only."
	}
	return place
}
