package rules

import (
	"bytes"
	"compress/zlib"
	"encoding/json"
	"errors"
	"io"

	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// A savedRun is stored as JSON in zlib, which has a checksum.
// It holds how things stand and the level too, so it outlives a change to the rules or the level.
type savedRun struct {
	Setup   Setup
	World   engine.Snapshot
	Wizards []wizardState
	Placed  []level.Row
	Held    Keys
	Dice    []byte
	Cheated bool
	Outcome Outcome
	Bonds   []attachment
}

const largestUnpackedSave = 8 << 20

func saveFormat() save.Format[*savedRun] {
	return save.Binary("snizard run", pack, unpack[savedRun], migrateVersion1)
}

// Save returns the run as it stands.
func (r *Run) Save() []byte {
	sv := &savedRun{Setup: r.setup, World: r.world.Snapshot(), Placed: r.placed, Bonds: r.attachments, Held: r.held, Cheated: r.cheated, Outcome: r.outcome}
	for i := range r.wizards {
		sv.Wizards = append(sv.Wizards, r.wizards[i].wizardState)
	}

	// Neither can fail: it is a few numbers and strings, written to memory.
	sv.Dice, _ = r.dice.MarshalBinary()
	data, _ := saveFormat().Encode(sv)
	return data
}

func pack(sv *savedRun) []byte {
	var out bytes.Buffer
	packer := zlib.NewWriter(&out)
	_ = json.NewEncoder(packer).Encode(sv)
	_ = packer.Close()
	return out.Bytes()
}

// Restore returns the run of a save, or an error of package save. Its replay starts there.
func Restore(data []byte) (*Run, error) {
	sv, err := saveFormat().Decode(data)
	if err != nil {
		return nil, err
	}
	if sv.Setup.Level == nil {
		return nil, save.ErrDamaged
	}
	r, err := New(sv.Setup)
	if err != nil || r.resume(sv) != nil {
		return nil, save.ErrDamaged
	}
	r.loadedFrom = r.Clone()
	return r, nil
}

func unpack[T savedRun | savedRunVersion1](body []byte) (*T, error) {
	unpacker, err := zlib.NewReader(bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(unpacker, largestUnpackedSave))
	if err != nil {
		return nil, err
	}
	sv := new(T)
	return sv, json.Unmarshal(text, sv)
}

// resume takes a new run to where a save of it stands.
func (r *Run) resume(sv *savedRun) error {
	if len(sv.Wizards) != len(r.wizards) || len(sv.World.Scene.Entities) < 2*len(r.wizards) {
		return save.ErrDamaged
	}
	r.placed, r.attachments = sv.Placed, sv.Bonds
	for i, saved := range sv.Wizards {
		r.wizards[i].wizardState = saved
	}
	r.held, r.cheated, r.outcome = sv.Held, sv.Cheated, sv.Outcome
	return errors.Join(r.dice.UnmarshalBinary(sv.Dice), r.world.Resume(sv.World))
}
