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
	Size            Vec
	Progress        Progress
	State           *State // nil for a level's start
	Chunks          []savedChunk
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
// under way, and otherwise at the level's start.
func (s *Session) Save() []byte {
	level := s.Game.Levels[s.Level]
	sv := save{Level: level.Name, Size: Vec{level.Width, level.Height}, Progress: s.Progress}
	for _, t := range s.Game.Types[1:] {
		sv.Types = append(sv.Types, t.Name)
	}
	for _, c := range s.Game.Counters {
		sv.Counters = append(sv.Counters, c.Name)
	}
	if w := s.World; s.Game.SavesOnSpot && (s.Phase == Playing || s.Phase == Dying || s.Phase == Cleared) {
		sv.State = &w.State
		inOrder := func(a, b Vec) int { return cmp.Or(a[Y]-b[Y], a[X]-b[X]) }
		for _, at := range slices.SortedFunc(maps.Keys(w.terrain.chunks), inOrder) {
			ch := w.terrain.chunks[at]
			sv.Chunks = append(sv.Chunks, savedChunk{at, [2][]byte{ch.Cells[0][:], ch.Cells[1][:]}, ch.Sleepers})
		}
	}
	body, _ := json.Marshal(sv) // numbers and strings always can be
	return append(fmt.Appendf(nil, saveHeader, saveVersion, crc32.ChecksumIEEE(body)), body...)
}

// Restore returns the session of a save, or one of the three errors above.
func Restore(g *Game, data []byte) (*Session, error) {
	header, body, _ := bytes.Cut(data, []byte("\n"))
	var version int
	var sum uint32
	var sv save
	switch n, _ := fmt.Sscanf(string(header)+"\n", saveHeader, &version, &sum); {
	case version > saveVersion:
		return nil, ErrNewer
	case n != 2 || sum != crc32.ChecksumIEEE(bytes.TrimSpace(body)) || json.Unmarshal(body, &sv) != nil:
		return nil, ErrDamaged
	}

	s := NewSession(g, sv.Progress.Seed)
	level := slices.IndexFunc(g.Levels, func(l *Level) bool { return l.Name == sv.Level })
	if level < 0 || sv.State != nil && sv.Size != (Vec{g.Levels[level].Width, g.Levels[level].Height}) {
		return nil, ErrMisfit
	}
	r := restorer{Game: g, types: []int{0}}
	for _, name := range sv.Types {
		r.types = append(r.types, slices.IndexFunc(g.Types, func(t *Type) bool { return t != nil && t.Name == name }))
	}
	for _, name := range sv.Counters {
		r.counters = append(r.counters, slices.IndexFunc(g.Counters, func(c Counter) bool { return c.Name == name }))
	}

	s.Cheated = sv.Progress.Cheated
	moveOver(s.Counters, sv.Progress.Counters, r.counters)
	moveOver(s.Forms, sv.Progress.Forms, r.types)
	for i, form := range s.Forms {
		s.Forms[i] = r.kind(form)
	}
	if r.misfit {
		return nil, ErrMisfit
	}
	if s.Begin(level); sv.State != nil {
		r.restore(s.World, &sv)
		s.enter(Playing)
	}
	if r.misfit {
		return nil, ErrMisfit
	}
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
		e.Type, e.Born = r.kind(e.Type), r.kind(e.Born)
		r.misfit = r.misfit || e.Type == 0 || e.Age < 0 || abs(e.Facing) != 1
	}
	return list
}

func (r *restorer) restore(w *World, sv *save) {
	fresh, state := w.State, sv.State
	w.State = *state
	w.Entities, w.Counters, w.Holds = r.entities(state.Entities), fresh.Counters, fresh.Holds
	moveOver(w.Counters, state.Counters, r.counters)
	moveOver(w.Holds, state.Holds, r.counters)
	for _, tally := range []*[]int{&w.Alive, &w.Collected, &w.Destroyed} {
		saved := *tally
		*tally = make([]int, len(r.Types))
		moveOver(*tally, saved, r.types)
	}
	w.terrain = terrain{chunks: map[Vec]*chunk{}}
	for _, saved := range sv.Chunks {
		ch := &chunk{Sleepers: r.entities(saved.Sleepers)}
		for layer, cells := range saved.Cells {
			for i, kind := range cells[:min(len(cells), len(ch.Cells[layer]))] {
				ch.Cells[layer][i] = uint8(r.kind(int(kind)))
			}
		}
		w.terrain.chunks[saved.At] = ch
	}
	if r.misfit = r.misfit || len(w.Entities) > MaxAwake; !r.misfit {
		w.index()
	}
}
