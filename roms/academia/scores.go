package academia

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
	scoresFile    = "scores.txt"
	scoresVersion = 1
	scoresLimit   = 64 << 10
)

// bestScores are the five best, highest first, with 0 for an empty place.
type bestScores struct {
	disk    cartridge.Disk
	best    [5]uint32
	trouble string // to tell the player
}

func loadScores(disk cartridge.Disk) bestScores {
	s := bestScores{disk: disk}
	s.read()
	return s
}

// read takes the scores from the disk, and reports whether it is safe to write there.
func (s *bestScores) read() (writable bool) {
	data, err := s.disk.Read(scoresFile)
	if errors.Is(err, fs.ErrNotExist) {
		return true
	}
	if err != nil {
		s.trouble = "The best scores cannot be read from the disk."
		return false
	}

	text, err := plaintext.Read(bytes.NewReader(data), scoresFile, scoresLimit)
	damaged := err != nil
	var found bestScores
	for _, line := range plaintext.Lines(strings.ToLower(text)) {
		line, isVersion := strings.CutPrefix(strings.TrimSpace(line), "version")
		switch n, err := strconv.ParseUint(strings.TrimSpace(line), 10, 32); {
		case line == "":
		case err != nil:
			damaged = true
		case !isVersion:
			found.insert(uint32(n))
		case n > scoresVersion:
			s.trouble = scoresFile + " is from a newer version, so new scores are not kept."
			return false
		}
	}
	if s.best = found.best; damaged {
		copyName := fmt.Sprintf("scores-damaged-%08x.txt", crc32.ChecksumIEEE(data))
		s.trouble = scoresFile + " is damaged; a copy is in " + copyName
		return s.disk.Write(copyName, data) == nil
	}
	return true
}

func (s *bestScores) insert(score uint32) (place int) {
	i := slices.IndexFunc(s.best[:], func(other uint32) bool { return score > other })
	if i >= 0 {
		copy(s.best[i+1:], s.best[i:])
		s.best[i] = score
	}
	return i + 1
}

// add keeps a score if it is among the best, and returns its place from 1, or 0.
func (s *bestScores) add(score uint32) (place int) {
	s.trouble = ""
	writable := s.read() // another console may share the disk
	if place = s.insert(score); place == 0 || !writable {
		return place
	}
	text := fmt.Appendf(nil, "version %d\n", scoresVersion)
	for _, best := range s.best {
		if best > 0 {
			text = fmt.Appendln(text, best)
		}
	}
	if s.disk.Write(scoresFile, text) != nil {
		s.trouble = "The score could not be saved: the disk is full or read-only."
	}
	return place
}
