package rules

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// What can be wrong with a save.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer version")
	ErrMisfit  = errors.New("the level has changed since the save")
)

// A save is a line with its version and a checksum, and then this as JSON. Restoring plays
// the log again, so a restored run has its whole replay.
type save struct {
	Setup  Setup
	Log    []entry
	Frames int
	Digest uint32 // of where that leads
}

const (
	saveVersion = 1
	saveHeader  = "snizard run %d %08x\n"
	longestSave = 10 * 60 * 60 * Second
)

// Save returns the run so far, without its level.
func (r *Run) Save() []byte {
	body, _ := json.Marshal(save{r.setup, r.log, r.Frame(), r.digest()}) // numbers and strings always can be
	return append(fmt.Appendf(nil, saveHeader, saveVersion, crc32.ChecksumIEEE(body)), body...)
}

// digest sums up the level and how things stand in it.
func (r *Run) digest() uint32 {
	sum := crc32.NewIEEE()
	for _, row := range r.setup.Level.Rows {
		fmt.Fprintln(sum, row.Object, row.X, row.Y, row.Length, row.Facing.Sign(), row.Beat)
	}
	for i := range r.wizards {
		z := &r.wizards[i]
		fmt.Fprintln(sum, z.character, z.mind, z.beaten, r.body(z).Pos)
	}
	fmt.Fprintln(sum, r.Frame(), r.Points(), r.Coins())
	return sum.Sum32()
}

// Restore returns the run of a save in a level, or one of the three errors above.
func Restore(l *level.Level, data []byte) (*Run, error) {
	header, body, _ := bytes.Cut(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\n"))
	var version int
	var sum uint32
	var sv save
	switch n, _ := fmt.Sscanf(string(header)+"\n", saveHeader, &version, &sum); {
	case version > saveVersion:
		return nil, ErrNewer
	case n != 2 || sum != crc32.ChecksumIEEE(bytes.TrimSpace(body)) || json.Unmarshal(body, &sv) != nil || sv.Frames > longestSave:
		return nil, ErrDamaged
	}
	sv.Setup.Level = l
	r, err := New(sv.Setup)
	if err != nil {
		return nil, ErrMisfit
	}
	if r.playTo(sv.Frames, sv.Log); r.digest() != sv.Digest {
		return nil, ErrMisfit
	}
	r.sounds = nil
	return r, nil
}
