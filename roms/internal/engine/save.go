package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/save"
)

// ErrMisfit is a save that names a level or an entity which its game no longer has.
var ErrMisfit = errors.New("the save no longer fits its game")

// Saved is a session's state, as the JSON of a savedSession.
type Saved []byte

// SaveFormat stores a session after its checksum. Version 1 lacks [Place.Levels].
func SaveFormat() save.Format[Saved] {
	unchanged := func(body []byte) ([]byte, error) { return body, nil }
	return save.Binary("platformer save", withChecksum, checked, unchanged)
}

func withChecksum(s Saved) []byte {
	return fmt.Appendf(nil, "%08x\n%s", crc32.ChecksumIEEE(s), []byte(s))
}

func checked(body []byte) (Saved, error) {
	sum, text, _ := bytes.Cut(body, []byte("\n"))
	text = bytes.TrimSpace(text)
	if n, err := strconv.ParseUint(string(bytes.TrimSpace(sum)), 16, 32); err != nil || uint32(n) != crc32.ChecksumIEEE(text) {
		return nil, errors.New("its checksum is wrong")
	}
	return text, nil
}

// A savedSession has things with their names, so a game can gain levels, entities and counters.
type savedSession struct {
	names
	Place
	Progress Progress
	Spot     *savedSpot // It is nil for a level's start.

	Reached map[string]Reach `json:",omitempty"` // It has the levels with names, in a game with a map.
	OnMap   bool             `json:",omitempty"`
}

// A savedSpot is a level under way.
type savedSpot struct {
	worldState
	Phase  Phase
	Age    int    // The phase has lasted this many frames.
	Next   string // A cleared level leads to this one, or to the end if it is empty.
	Ending int    `json:",omitempty"`
}

// Save returns the session's state: on the spot if its game says so and a level is
// under way, and otherwise at the start of the level that is to be played.
func (s *Session) Save() Saved {
	if s.Phase == Cleared && !s.Game.SavesOnSpot && s.nextLevel < len(s.Game.Levels) {
		s = s.Clone()
		s.goOn()
	}
	sv := savedSession{names: s.Game.Names(), Place: s.Game.PlaceOf(s.Level), Progress: s.Progress}
	if len(s.Game.Maps) > 0 {
		sv.Reached, sv.OnMap = map[string]Reach{}, s.Phase == OnMap || s.Phase == Telling
		for i, l := range s.Game.Levels {
			if s.Reach(i) > Locked && l.Fingerprint.Name != "" {
				sv.Reached[l.Name] = s.Reach(i)
			}
		}
	}
	if s.Game.SavesOnSpot && s.Phase.inLevel() {
		sv.Spot = s.spot()
	}
	body, _ := json.Marshal(sv) // Numbers and strings cannot fail.
	return body
}

func (p Phase) inLevel() bool { return p >= Card && p <= Cleared }

func (s *Session) spot() *savedSpot {
	sp := &savedSpot{worldState: s.World.state(), Phase: s.Phase, Age: s.Age, Ending: s.ending}
	if s.Phase == Cleared && s.nextLevel < len(s.Game.Levels) {
		sp.Next = s.Game.Levels[s.nextLevel].Name
	}
	return sp
}

// Restore returns the session of a save, ErrMisfit or save.ErrDamaged.
func Restore(g *Game, data Saved) (*Session, error) {
	var sv savedSession
	if json.Unmarshal(data, &sv) != nil {
		return nil, save.ErrDamaged
	}
	r := newRestorer(g, sv.names)
	s := NewSession(g, sv.Progress.Seed)
	s.Cheated, s.Entered = sv.Progress.Cheated, sv.Progress.Entered
	s.Entrance, s.Visits = sv.Progress.Entrance, sv.Progress.Visits
	moveOver(s.Counters, sv.Progress.Counters, r.counters)
	moveOver(s.Forms, sv.Progress.Forms, r.types)
	for i, form := range s.Forms {
		s.Forms[i] = r.kind(form)
	}
	level := r.level(sv.Place)
	for i, l := range g.Levels {
		s.reach(i, min(sv.Reached[l.Name], Beaten))
	}
	if len(sv.Reached) == 0 && len(g.Maps) > 0 {
		s.unlockUpTo(level)
	}
	s.Begin(level)
	if sv.Spot != nil {
		r.resume(s, sv.Spot, sv.Levels)
	}
	if r.misfit {
		return nil, ErrMisfit
	}
	s.World.index()
	if sv.OnMap && sv.Spot == nil && s.Stop() != nil {
		s.arrive()
	}
	return s, nil
}

func (r *restorer) level(p Place) int {
	i, found := r.Find(p)
	r.need(found)
	return i
}

func (r *restorer) resume(s *Session, sp *savedSpot, levels []Fingerprint) {
	r.need(sp.Phase.inLevel())
	s.Phase, s.Age, s.nextLevel, s.ending = sp.Phase, sp.Age, len(r.Levels), max(sp.Ending, 0)
	if sp.Next != "" {
		s.nextLevel = r.level(Place{sp.Next, levels})
	}
	r.restore(s.World, sp.worldState)
}
