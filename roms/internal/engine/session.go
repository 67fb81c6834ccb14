package engine

import "slices"

// Phase is where a run through a game has got to.
type Phase uint8

// The phases.
const (
	Cover Phase = iota // It waits for Input.Start.
	Card               // It names the level.
	Playing
	Dying
	Cleared
	OnMap
	Telling  // It shows a story, and each Input.Start turns the page.
	GameOver // This and Finished wait for Input.Start.
	Finished
	Ended
)

// How long phases last, or must at least.
const (
	CardFrames    = 75
	DyingFrames   = 60
	ClearedFrames = 90
	closingFrames = 50
)

// A Session is one run through a game's levels.
type Session struct {
	Game  *Game
	World *World // It is nil at the cover, and may be on a map or in a story.
	Progress

	Phase     Phase
	Age       int  // The phase has lasted this many frames.
	charting  bool // The chart is open, and play waits.
	Cheats    []*Cheat
	nextLevel int
	ending    int // This one of the level's endings has cleared it.

	reached    []Reach
	WalkedFrom *Stop // The player has come along a road from here, unless it is nil.
	pages      []*Page
	afterStory sequel
}

// Progress is what lasts from level to level.
type Progress struct {
	Level    int
	Seed     uint64
	Counters []int   // They are as the level began.
	Forms    []int   // Each type of player had become this type by then.
	Entrance string  `json:",omitempty"` // The level was entered here, and starts here again.
	Visits   []Visit `json:",omitempty"` // A game with a chart has been in these rooms.
	Cheated  bool
	Entered  int `json:",omitempty"` // The run was broken off once, and this score went into the table.
}

// NewSession starts at the cover.
func NewSession(g *Game, seed uint64) *Session {
	s := &Session{Game: g, Progress: Progress{Seed: seed, Forms: make([]int, len(g.Types))}}
	for _, c := range g.Counters {
		s.Counters = append(s.Counters, c.Start)
	}
	return s
}

// Clone returns a session that goes on from here by itself.
func (s *Session) Clone() *Session {
	c := *s
	if s.World != nil {
		c.World = s.World.Clone()
	}
	return &c
}

// CopyFrom makes the session a clone of another of its game. It uses its own world again, which a
// search finds much quicker than Clone. Both must have a world.
func (s *Session) CopyFrom(from *Session) {
	w := s.World
	w.copyFrom(from.World)
	*s = *from
	s.World = w
}

// Win returns which of its level's endings has cleared it.
func (s *Session) Win() int { return s.ending }

// Score returns the points so far.
func (s *Session) Score() int { return s.Counter(Score) }

// Counter returns the present value of one of the game's counters.
func (s *Session) Counter(index int) int {
	if s.World == nil {
		return s.Counters[index]
	}
	return s.World.Counters[index]
}

func (s *Session) enter(p Phase) { s.Phase, s.Age, s.charting = p, 0, false }

// Begin goes to the card of a level.
func (s *Session) Begin(level int) {
	s.Level = level
	s.reach(level, Unlocked)
	s.Counters = s.kept(s.Counters, ForGame)
	s.World = NewWorld(s.Game, s.Game.Levels[level], slices.Clone(s.Counters), s.Seed+uint64(level)<<32)
	for n := 0; s.World.Player(n) != nil; n++ {
		if p := s.World.Player(n); s.Forms[p.Born] != 0 && s.Game.Types[s.Forms[p.Born]].Player {
			s.World.become(p, s.Game.Types[s.Forms[p.Born]])
		}
	}
	s.World.index()
	s.startAtEntrance(s.World)
	s.enter(Card)
}

// kept returns counters in which those of a shorter span have started again.
func (s *Session) kept(counters []int, span Span) []int {
	counters = slices.Clone(counters)
	for i, c := range s.Game.Counters {
		if c.Keep < span {
			counters[i] = c.Start
		}
	}
	return counters
}

// Step runs one frame.
func (s *Session) Step(in Input) {
	s.Age++
	if s.World != nil {
		s.World.Sounds = s.World.Sounds[:0]
		if s.Phase != Playing && s.Phase != Dying {
			s.World.fadeEffects()
		}
	}
	switch s.Phase {
	case Cover:
		if in.Start {
			s.tell(s.Game.Opening, thenArrive)
		}
	case OnMap:
		s.walk(in)
	case Telling:
		s.turnPage(in)
	case Card:
		if s.Age >= CardFrames {
			s.enter(Playing)
		}
	case Playing:
		s.play(in)
	case Dying:
		s.World.Step(Input{Pointer: in.Pointer})
		if s.Age >= DyingFrames {
			s.loseLife()
		}
	case Cleared:
		if s.Age >= ClearedFrames {
			s.goOn()
		}
	case GameOver, Finished:
		if in.Start && s.Age > closingFrames {
			s.enter(Ended)
		}
	}
}

func (s *Session) play(in Input) {
	if s.Game.Chart != nil {
		s.followChart(in)
	}
	if s.charting {
		return
	}
	w := s.World
	w.Step(in)
	for _, cheat := range s.Cheats {
		if p := w.Player(0); p != nil {
			s.Cheated = true
			cheat.Actions.run(w, p, nil)
			w.removeAndWake()
		}
	}
	if w.Died || w.Player(0) == nil {
		s.enter(Dying)
		return
	}
	i := slices.IndexFunc(w.Level.Endings, func(e Ending) bool { return e.When.holds(w, w.Player(0)) })
	if i < 0 {
		w.takeExit()
		if w.leavingFor != nil {
			s.travel(w.leavingFor)
		}
		return
	}
	if end := w.Level.Endings[i]; end.Wins {
		s.nextLevel, s.ending = end.NextLevel, i
		s.enter(Cleared)
	} else {
		s.GiveUp()
	}
}

// GiveUp costs a life, if a level is being played.
func (s *Session) GiveUp() {
	if s.Phase != Playing {
		return
	}
	w := s.World
	for n := 0; w.Player(n) != nil; n++ {
		w.kill(w.Player(n))
	}
	w.removeAndWake()
	s.enter(Dying)
}

func (s *Session) goOn() {
	s.Entrance = ""
	s.Counters, s.Forms = s.World.Counters, make([]int, len(s.Game.Types))
	for n := 0; s.World.Player(n) != nil; n++ {
		s.Forms[s.World.Player(n).Born] = s.World.Player(n).Type
	}
	s.reach(s.Level, Beaten)
	var story []*Page
	if endings := s.World.Level.Endings; s.ending < len(endings) && endings[s.ending].NextLevel == s.nextLevel {
		story = endings[s.ending].Story
	}
	if s.nextLevel < len(s.Game.Levels) {
		s.Level = s.nextLevel
		s.tell(story, thenArrive)
	} else {
		s.tell(slices.Concat(story, s.Game.Ending), thenFinish)
	}
}

func (s *Session) loseLife() {
	old := s.World
	if s.Game.Lives > 0 {
		old.Counters[Lives]--
		if old.Counters[Lives] <= 0 {
			old.Counters[Lives] = 0
			s.enter(GameOver)
			return
		}
	}
	// A save at the level's start has the lives that are left, and the score as it was.
	s.Counters, s.Forms = slices.Clone(s.Counters), make([]int, len(s.Game.Types))
	s.Counters[Lives] = old.Counters[Lives]

	w := NewWorld(s.Game, old.Level, s.kept(old.Counters, ForLevel), s.Seed+uint64(s.Level)<<32)
	s.startAtEntrance(w)
	if old.Level.Respawns {
		w = old.withPlayersOf(w)
	}
	w.Checkpoint = old.Checkpoint
	if w.Checkpoint != nil {
		w.Gravity = w.Checkpoint.Gravity
		for n := 0; w.Player(n) != nil; n++ {
			p := w.Player(n)
			size := w.TypeOf(p).Size
			p.Pos = w.Checkpoint.Feet.Sub(Vec{size[X] / 2, size[Y] * Truth(w.Gravity[Y] >= 0)})
		}
	}
	w.Settle()
	s.World = w
	s.enter(Playing)
}

// withPlayersOf swaps the world's players for those of a fresh one.
func (w *World) withPlayersOf(fresh *World) *World {
	for n := 0; w.Player(n) != nil; n++ {
		w.remove(w.Player(n))
	}
	w.sleep()
	for n := 0; fresh.Player(n) != nil; n++ {
		w.Entities = append(w.Entities, *fresh.Player(n))
		w.Alive[fresh.Player(n).Type]++
	}
	w.Died, w.Gravity = false, fresh.Gravity
	w.index()
	return w
}
