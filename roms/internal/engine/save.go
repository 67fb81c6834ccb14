package engine

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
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
	Types, Counters []string
	Level           string
	Progress        Progress
	Spot            *spot // nil for a level's start
}

// A spot is a level under way.
type spot struct {
	State
	Size    Vec
	Chunks  []savedChunk
	Message Text
	Phase   Phase
	Age     int    // of the phase
	Next    string // the level that has been won the way to, or "" for the end
}

type savedChunk struct {
	At       Vec
	Cells    [2][]byte
	Sleepers []Entity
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
	sv := save{Level: s.Game.Levels[s.Level].Name, Progress: s.Progress}
	for _, t := range s.Game.Types[1:] {
		sv.Types = append(sv.Types, t.Name)
	}
	for _, c := range s.Game.Counters {
		sv.Counters = append(sv.Counters, c.Name)
	}
	if s.Game.SavesOnSpot && s.Phase.inLevel() {
		sv.Spot = s.spot()
	}
	body, _ := json.Marshal(sv) // numbers and strings always can be
	return append(fmt.Appendf(nil, saveHeader, saveVersion, crc32.ChecksumIEEE(body)), body...)
}

func (p Phase) inLevel() bool { return p >= Card && p <= Cleared }

func (s *Session) spot() *spot {
	w := s.World
	sp := &spot{State: w.State, Size: Vec{w.Level.Width, w.Level.Height}, Message: w.Message, Phase: s.Phase, Age: s.Age}
	if s.Phase == Cleared && s.next < len(s.Game.Levels) {
		sp.Next = s.Game.Levels[s.next].Name
	}
	inOrder := func(a, b Vec) int { return cmp.Or(a[Y]-b[Y], a[X]-b[X]) }
	for _, at := range slices.SortedFunc(maps.Keys(w.terrain.chunks), inOrder) {
		ch := w.terrain.chunks[at]
		sp.Chunks = append(sp.Chunks, savedChunk{at, [2][]byte{ch.Cells[0][:], ch.Cells[1][:]}, ch.Sleepers})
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
	r := restorer{Game: g, types: []int{0}}
	for _, name := range sv.Types {
		r.types = append(r.types, slices.IndexFunc(g.Types, func(t *Type) bool { return t != nil && t.Name == name }))
	}
	for _, name := range sv.Counters {
		r.counters = append(r.counters, slices.IndexFunc(g.Counters, func(c Counter) bool { return c.Name == name }))
	}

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

// A restorer turns a save's numbers into those of the game as it now is.
type restorer struct {
	*Game
	types, counters []int // -1 for a name that it lacks
	misfit          bool
}

func moveOver(to, from, places []int) {
	for i, v := range from[:min(len(from), len(places))] {
		if places[i] >= 0 {
			to[places[i]] = v
		}
	}
}

// need notes a misfit unless something is so.
func (r *restorer) need(so bool) { r.misfit = r.misfit || !so }

func (r *restorer) level(name string) int {
	i := slices.IndexFunc(r.Levels, func(l *Level) bool { return l.Name == name })
	r.need(i >= 0)
	return max(i, 0)
}

func (r *restorer) kind(saved int) int {
	if saved < 0 || saved >= len(r.types) || r.types[saved] < 0 {
		r.misfit = true
		return 0
	}
	return r.types[saved]
}

func (r *restorer) entities(list []Entity) []Entity {
	for i := range list {
		e := &list[i]
		e.Type, e.Born, e.Becoming = r.kind(e.Type), r.kind(e.Born), r.kind(e.Becoming)
		r.need(e.Type != 0 && !r.Types[e.Type].IsTile && e.Age >= 0 && abs(e.Facing) == 1)
	}
	return list
}

func (r *restorer) resume(s *Session, sp *spot) {
	w := s.World
	r.need(sp.Size == Vec{w.Level.Width, w.Level.Height} && sp.Phase.inLevel() && len(sp.Entities) <= MaxAwake)
	s.Phase, s.Age, s.next = sp.Phase, sp.Age, len(r.Levels)
	if sp.Next != "" {
		s.next = r.level(sp.Next)
	}

	fresh := w.State
	w.State, w.Message = sp.State, sp.Message
	w.Entities, w.Counters, w.Holds = r.entities(sp.Entities), fresh.Counters, fresh.Holds
	moveOver(w.Counters, sp.Counters, r.counters)
	moveOver(w.Holds, sp.Holds, r.counters)
	for _, tally := range []*[]int{&w.Alive, &w.Collected, &w.Destroyed} {
		saved := *tally
		*tally = make([]int, len(r.Types))
		moveOver(*tally, saved, r.types)
	}
	w.terrain = terrain{chunks: map[Vec]*chunk{}}
	for _, saved := range sp.Chunks {
		w.terrain.chunks[saved.At] = r.chunk(saved)
	}
}

func (r *restorer) chunk(saved savedChunk) *chunk {
	ch := &chunk{Sleepers: r.entities(saved.Sleepers)}
	for layer, cells := range saved.Cells {
		for i, cell := range cells[:min(len(cells), len(ch.Cells[layer]))] {
			kind := r.kind(int(cell))
			r.need(kind == 0 || r.Types[kind].IsTile)
			ch.Cells[layer][i] = uint8(kind)
		}
	}
	return ch
}
