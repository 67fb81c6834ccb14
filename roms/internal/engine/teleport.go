package engine

// An Entrance is a named place in a level, to which an entity can be teleported.
type Entrance struct {
	Name    string
	Level   int
	Corner  Vec // This is the corner of its cell.
	Heading Vec // It is zero if those who arrive face as they did.
}

func teleport(p Params) Action {
	p.NeedsAny("to", "by")
	to, by := p.Entrance("to"), p.Pair("by", 0, 0)
	return func(w *World, me, _ *Entity) {
		offset, isPlayer := by.of(w, me).Times(TilePixels), w.TypeOf(me).Player
		switch {
		case me.tileCell != nil || me.removed:
			return
		case to == nil:
			me.jumpTo(me.Pos.Add(offset))
		case w.Game.Levels[to.Level] == w.Level:
			w.arrive(me, to)
			me.jumpTo(me.Pos.Add(offset))
		case isPlayer:
			w.leavingFor = to
		default:
			w.remove(me)
		}
		w.cutsCamera = w.cutsCamera || isPlayer && w.leavingFor == nil
	}
}

// jumpTo moves an entity past everything on the way. What it lands in is no new touch.
func (e *Entity) jumpTo(corner Vec) {
	e.Pos, e.lastPos = corner, corner
	e.Blocked, e.Against, e.Impact, e.Climbing = 0, [2]Vec{}, Vec{}, false
}

func (w *World) arrive(e *Entity, at *Entrance) {
	e.jumpTo(w.TypeOf(e).inCell(at.Corner))
	e.face(at.Heading)
}

// startAtEntrance moves a new world's players to the entrance by which its level was entered, if any.
func (s *Session) startAtEntrance(w *World) {
	at := s.Game.Entrances[s.Entrance]
	if at == nil || at.Level != s.Level {
		s.Entrance = ""
		return
	}
	for n := 0; w.Player(n) != nil; n++ {
		w.arrive(w.Player(n), at)
	}
	w.Frame = 1 // In frame 0 every touch is new, so a door that they arrive in would send them back.
	w.Settle()
}

// travel goes straight on in another level. The players keep their forms, health and variables.
func (s *Session) travel(to *Entrance) {
	old := s.World
	s.Counters, s.Forms, s.Entrance = old.Counters, make([]int, len(s.Game.Types)), to.Name
	for n := 0; old.Player(n) != nil; n++ {
		s.Forms[old.Player(n).Born] = old.Player(n).Type
	}
	s.Begin(to.Level)
	w := s.World
	for n := 0; old.Player(n) != nil && w.Player(n) != nil; n++ {
		if was, p := old.Player(n), w.Player(n); p.Type == was.Type {
			p.Health, p.Variables = was.Health, was.Variables
			if to.Heading == (Vec{}) {
				p.face(was.Heading())
			}
		}
	}
	w.Held, w.Sounds, w.Shake, w.Flash = old.Held, old.Sounds, old.Shake, old.Flash
	s.enter(Playing)
}
