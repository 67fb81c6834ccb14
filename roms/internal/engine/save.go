package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
)

// What can be wrong with a save.
var (
	ErrDamaged = errors.New("the save is damaged")
	ErrNewer   = errors.New("the save is from a newer version")
	ErrMisfit  = errors.New("the save no longer fits its game")
)

// A save is a line with its version and a checksum, and then this as JSON. Things are
// stored with their names, so a game can gain levels, entities and counters.
type save struct {
	names
	Level    string
	Progress Progress
	Spot     *spot // nil for a level's start
}

// A spot is a level under way.
type spot struct {
	scene
	Phase Phase
	Age   int    // of the phase
	Next  string // the level that has been won the way to, or "" for the end
}

const (
	saveVersion = 1
	saveHeader  = "platformer save %d %08x\n"
)

// Save returns the session's state: on the spot if its game says so and a level is
// under way, and otherwise at the start of the level that is to be played.
func (s *Session) Save() []byte {
	if s.Phase == Cleared && !s.Game.SavesOnSpot && s.next < len(s.Game.Levels) {
		s = s.Clone()
		s.goOn()
	}
	sv := save{names: s.Game.names(), Level: s.Game.Levels[s.Level].Name, Progress: s.Progress}
	if s.Game.SavesOnSpot && s.Phase.inLevel() {
		sv.Spot = s.spot()
	}
	body, _ := json.Marshal(sv) // numbers and strings always can be
	return append(fmt.Appendf(nil, saveHeader, saveVersion, crc32.ChecksumIEEE(body)), body...)
}

func (p Phase) inLevel() bool { return p >= Card && p <= Cleared }

func (s *Session) spot() *spot {
	sp := &spot{scene: s.World.scene(), Phase: s.Phase, Age: s.Age}
	if s.Phase == Cleared && s.next < len(s.Game.Levels) {
		sp.Next = s.Game.Levels[s.next].Name
	}
	return sp
}

func decodeSave(data []byte) (*save, error) {
	header, body, _ := bytes.Cut(data, []byte("\n"))
	var version int
	var sum uint32
	sv := new(save)
	switch n, _ := fmt.Sscanf(string(header)+"\n", saveHeader, &version, &sum); {
	case version > saveVersion:
		return nil, ErrNewer
	case n != 2 || version < 1 || sum != crc32.ChecksumIEEE(bytes.TrimSpace(body)) || json.Unmarshal(body, sv) != nil:
		return nil, ErrDamaged
	}
	return sv, nil
}

// Restore returns the session of a save, or one of the three errors above.
func Restore(g *Game, data []byte) (*Session, error) {
	sv, err := decodeSave(data)
	if err != nil {
		return nil, err
	}
	r := newRestorer(g, sv.names)
	s := NewSession(g, sv.Progress.Seed)
	s.Cheated = sv.Progress.Cheated
	moveOver(s.Counters, sv.Progress.Counters, r.counters)
	moveOver(s.Forms, sv.Progress.Forms, r.types)
	for i, form := range s.Forms {
		s.Forms[i] = r.kind(form)
	}
	s.Begin(r.level(sv.Level))
	if sv.Spot != nil {
		r.resume(s, sv.Spot)
	}
	if r.misfit {
		return nil, ErrMisfit
	}
	s.World.index()
	return s, nil
}

func (r *restorer) level(name string) int {
	i := slices.IndexFunc(r.Levels, func(l *Level) bool { return l.Name == name })
	r.need(i >= 0)
	return max(i, 0)
}

func (r *restorer) resume(s *Session, sp *spot) {
	r.need(sp.Phase.inLevel())
	s.Phase, s.Age, s.next = sp.Phase, sp.Age, len(r.Levels)
	if sp.Next != "" {
		s.next = r.level(sp.Next)
	}
	r.restore(s.World, sp.scene)
}
