package rules

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// What can be wrong with a save.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer version")
)

// A save is a line with its version, and then this as JSON in zlib, which has a checksum.
// It holds how things stand and the level too, so it outlives a change to the rules or the level.
type save struct {
	Setup   Setup
	World   engine.Snapshot
	Wizards []savedWizard
	Placed  []level.Row
	Held    Keys
	Dice    []byte
	Cheated bool
	Outcome Outcome
	Beats   []savedBeat
	Bonds   []savedBond
}

type (
	savedBeat struct {
		Cell  engine.Vec
		Tiles int
	}
	savedBond struct{ Ride, Load engine.Vec }
)

const (
	saveVersion = 1
	saveHeader  = "snizard run %d\n"
	largestSave = 8 << 20 // unpacked
)

// Save returns the run as it stands.
func (r *Run) Save() []byte {
	sv := save{Setup: r.setup, World: r.world.Snapshot(), Placed: r.placed, Held: r.held, Cheated: r.cheated, Outcome: r.outcome}
	for i := range r.wizards {
		sv.Wizards = append(sv.Wizards, r.wizards[i].saved())
	}
	for _, b := range r.beats {
		sv.Beats = append(sv.Beats, savedBeat{b.cell, b.tiles})
	}
	for _, b := range r.bonds {
		sv.Bonds = append(sv.Bonds, savedBond{b.ride, b.load})
	}

	// Nothing below can fail: it is numbers and strings, written to memory.
	sv.Dice, _ = r.dice.MarshalBinary()
	out := bytes.NewBuffer(fmt.Appendf(nil, saveHeader, saveVersion))
	packer := zlib.NewWriter(out)
	_ = json.NewEncoder(packer).Encode(sv)
	_ = packer.Close()
	return out.Bytes()
}

// Restore returns the run of a save, or one of the two errors above. Its replay starts there.
func Restore(data []byte) (*Run, error) {
	header, body, _ := bytes.Cut(data, []byte("\n"))
	var version int
	if _, err := fmt.Sscanf(string(header)+"\n", saveHeader, &version); err != nil {
		return nil, ErrDamaged
	}
	if version > saveVersion {
		return nil, ErrNewer
	}
	sv, err := unpack(body)
	if err != nil {
		return nil, ErrDamaged
	}
	r, err := New(sv.Setup)
	if err != nil || r.resume(sv) != nil {
		return nil, ErrDamaged
	}
	r.loadedFrom = r.Clone()
	return r, nil
}

func unpack(body []byte) (*save, error) {
	unpacker, err := zlib.NewReader(bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(unpacker, largestSave))
	if err != nil {
		return nil, err
	}
	sv := &save{Setup: Setup{Level: new(level.Level)}}
	return sv, json.Unmarshal(text, sv)
}

// resume takes a new run to where a save of it stands.
func (r *Run) resume(sv *save) error {
	if len(sv.Wizards) != len(r.wizards) || len(sv.World.Scene.Entities) < 2*len(r.wizards) {
		return ErrDamaged
	}
	r.placed, r.beats, r.bonds = sv.Placed, nil, nil
	for _, b := range sv.Beats {
		r.beats = append(r.beats, beat{b.Cell, b.Tiles})
	}
	for _, b := range sv.Bonds {
		r.bonds = append(r.bonds, bond{b.Ride, b.Load})
	}
	for i, saved := range sv.Wizards {
		r.wizards[i].restore(saved)
	}
	r.held, r.cheated, r.outcome = sv.Held, sv.Cheated, sv.Outcome
	return errors.Join(r.dice.UnmarshalBinary(sv.Dice), r.world.Resume(sv.World))
}
