package engine

import (
	"image"
	"slices"
)

// A WorldMap is a picture with levels on it, between which the player walks.
type WorldMap struct {
	Title   Text
	Picture image.Image
	Tune    string
	Marker  *Anim // It shows where the player is, and may be nil.
	Stops   []*Stop
}

// A Stop is a level's place on a map.
type Stop struct {
	Map   *WorldMap
	Level int
	At    image.Point
	Leads []*Stop  // A win here opens one of these.
	Ways  [4]*Stop // A step in each of the Steps goes to this one, once the road is open.
}

// Steps are the four ways on a map.
var Steps = [4]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}}

// Reach is how far a run has got with a level.
type Reach uint8

// Each is more than the one before.
const (
	Locked Reach = iota
	Unlocked
	Beaten
)

// Reach returns how far the run has got with a level.
func (s *Session) Reach(level int) Reach {
	if level < len(s.reached) {
		return s.reached[level]
	}
	return Locked
}

// reach copies before it writes, since clones of a session share the list.
func (s *Session) reach(level int, r Reach) {
	if s.Reach(level) < r {
		reached := make([]Reach, len(s.Game.Levels))
		copy(reached, s.reached)
		reached[level] = r
		s.reached = reached
	}
}

// LevelsBeaten counts those that the run has cleared.
func (s *Session) LevelsBeaten() (n int) {
	for _, r := range s.reached {
		n += Truth(r == Beaten)
	}
	return n
}

// RoadIsOpen reports whether the player can walk between two stops.
func (s *Session) RoadIsOpen(a, b *Stop) bool {
	opens := func(from, to *Stop) bool {
		return slices.Contains(from.Leads, to) && s.Reach(from.Level) == Beaten && s.Reach(to.Level) > Locked
	}
	return opens(a, b) || opens(b, a)
}

// Stop returns the place of the run's level on a map, or nil.
func (s *Session) Stop() *Stop { return s.Game.Levels[s.Level].Stop }

// arrive goes to the run's level: to its stop if it has one, and else straight in.
func (s *Session) arrive() {
	s.reach(s.Level, Unlocked)
	if s.Stop() == nil {
		s.enterLevel()
		return
	}
	s.WalkedFrom = nil
	s.enter(OnMap)
}

func (s *Session) walk(in Input) {
	here := s.Stop()
	to, chosen := (*Stop)(nil), in.Start && s.Age > 1
	if way := slices.Index(Steps[:], in.Step); way >= 0 && here.Ways[way] != nil && s.RoadIsOpen(here, here.Ways[way]) {
		to = here.Ways[way]
	}
	if in.Click {
		to = s.stopAt(in.Pointer.Add(image.Pt(0, ViewTop)))
		chosen = to == here
	}
	switch {
	case chosen:
		s.enterLevel()
	case to != nil:
		s.Level, s.WalkedFrom = to.Level, here
		s.enter(OnMap)
	}
}

// stopAt returns the open one of this map that is under a pixel of the screen, or nil.
func (s *Session) stopAt(pixel image.Point) *Stop {
	for _, stop := range s.Stop().Map.Stops {
		if pixel.Sub(stop.At).In(image.Rect(-12, -16, 12, 10)) && s.Reach(stop.Level) > Locked {
			return stop
		}
	}
	return nil
}

// ToMap leaves a level for its stop, or for the last one that was open before it. What was
// gathered in the level is lost, but not the lives that were.
func (s *Session) ToMap() {
	if level := s.lastStop(); level >= 0 {
		s.Level, s.World, s.Entrance = level, nil, ""
		s.arrive()
	}
}

// CanGoToMap reports whether there is a stop to go back to, and no life is being lost or level won.
func (s *Session) CanGoToMap() bool {
	return s.lastStop() >= 0 && (s.Phase == Card || s.Phase == Playing)
}

func (s *Session) lastStop() int {
	level := s.Level
	for level >= 0 && (s.Game.Levels[level].Stop == nil || s.Reach(level) == Locked) {
		level--
	}
	return level
}

// Continued returns the run that goes on after a game over, from the map. It keeps what was
// unlocked, and starts again with the lives and the score.
func (s *Session) Continued() *Session {
	c := s.Clone()
	c.Counters, c.Entered = slices.Clone(s.Counters), 0
	c.Counters[Score], c.Counters[Lives] = 0, s.Game.Lives
	c.ToMap()
	return c
}

// unlockUpTo is for a save from before its game had a map. It has come by each level's first win.
func (s *Session) unlockUpTo(level int) {
	for at := 0; at != level && at < len(s.Game.Levels) && s.Reach(at) != Beaten; {
		s.reach(at, Beaten)
		endings := s.Game.Levels[at].Endings
		if first := slices.IndexFunc(endings, func(e Ending) bool { return e.Wins }); first >= 0 {
			at = endings[first].NextLevel
		}
	}
	s.reach(level, Unlocked)
}
