package engine

import (
	"image"
	"maps"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// Input is one frame of the controls. The bits go by the order of Game.Keys.
type Input struct {
	Held, Pressed uint32
	Start         bool        // Return or Space has been pressed
	Pointer       image.Point // in the view
	Button, Click bool        // the mouse's is held, and has just been pressed
}

// An Entity is something in the level. Its exported fields are all of its state.
type Entity struct {
	Type, Born     int // what it is, and what it was placed as
	Pos, Vel, Home Vec // its box's corner, its speed, and where it started
	Facing         int // -1 or 1
	Age            int
	Health, Immune int
	Blocked        side   // in its last move
	Against        [2]Vec // what stopped it along each axis: see markOf
	Becoming       int    // a type that it has no room to be yet, or 0
	Climbing       bool
	Pinned         bool `json:",omitzero"` // It has no speed of its own: only Drift and shoves move it.
	Spawned        bool
	Wet            int // frames for which Lift and Drag still apply
	Lift, Drag     int
	Drift          Vec                 // added to its next move
	Thrown         int                 `json:",omitzero"` // This speed across replaces running until it lands.
	Variables      [MaxVariables]int32 `json:",omitzero"`
	Memory         [MaxBehaviours]memory

	was     Vec  // Pos before this frame's moves
	carried Vec  // by what it rides on, in this frame
	runWay  int8 // It is -1 or 1 while a key for running is held.
	gone    bool
	cell    *cellRef // if it stands in for a tile
}

// memory is what a behaviour keeps in an entity.
type memory [3]int

// A Popup is a number of points rising from where they were won.
type Popup struct {
	At          Vec
	Points, Age int
}

// PopupFrames is how long one shows.
const PopupFrames = 36

// A Checkpoint is where the players start again.
type Checkpoint struct{ Feet, Gravity Vec }

// A World is one life in one level.
type World struct {
	State
	Game  *Game
	Level *Level

	Sounds            []string // asked for in the last frame
	Signals           []string // They were sent in the last Step, Steer or turn of Touch.
	Message           Text     // that is being said, or nil
	Crowded           bool     // the last frame ran into a limit, such as MaxAwake
	terrain           terrain
	input             Steering
	hash              spatialHash
	contacts          []contact
	players           []int // indices in Entities
	first             []int // for each type, an index plus one
	room              int   // how many entities this frame may end with
	depth             int   // of actions within actions
	shoves, reactions int   // so far in this frame

	standIn     Entity // for the tile that is being touched
	standInCell cellRef
}

// State is all of a world that changes, but for its terrain.
type State struct {
	Entities []Entity // those awake
	Counters []int
	Holds    []int // frames for which each counter stays on

	Alive, Collected, Destroyed []int // for each type

	Frame      int
	Gravity    Vec
	Camera     Vec
	Dice       uint64
	Touching   uint64 // the watched pairs that touched in the last frame
	Start      int    // the first player's feet at the start
	Height     int    // the most tiles that it has been above that
	Generated  int    // how far the generator has come, in tiles
	Pieces     int
	Checkpoint *Checkpoint
	Popups     [6]Popup
	Died       bool
}

// NewWorld starts a level with some counters, which it takes over.
func NewWorld(g *Game, l *Level, counters []int, seed uint64) *World {
	types := len(g.Types)
	w := &World{Game: g, Level: l, State: State{
		Counters: counters, Holds: make([]int, len(counters)), Gravity: l.gravity, Dice: seed,
		Alive: make([]int, types), Collected: make([]int, types), Destroyed: make([]int, types),
	}}
	w.terrain.chunks = map[Vec]*chunk{}
	for _, r := range l.rows {
		w.lay(r, Vec{}, 0)
	}
	for _, p := range l.placed {
		if e := w.place(p.kind, p.at); e != nil {
			e.Facing = p.facing
		}
	}
	w.settle()
	if p := w.Player(0); p != nil {
		w.Start = w.Box(p).Max[Y]
	}
	return w
}

// settle readies a world whose players have just been put somewhere.
func (w *World) settle() {
	w.index()
	w.aimCamera(true)
	w.generate()
	w.wake()
	w.index()
}

// Clone returns a world that goes on from here by itself.
func (w *World) Clone() *World {
	c := &World{State: w.State, Game: w.Game, Level: w.Level, Message: w.Message}
	c.Entities = slices.Clone(w.Entities)
	for _, s := range []*[]int{&c.Counters, &c.Holds, &c.Alive, &c.Collected, &c.Destroyed} {
		*s = slices.Clone(*s)
	}
	c.terrain.chunks = maps.Clone(w.terrain.chunks)
	for key, ch := range c.terrain.chunks {
		c.terrain.chunks[key] = &chunk{ch.Cells, slices.Clone(ch.Sleepers)}
	}
	c.index()
	return c
}

// Step runs one frame.
func (w *World) Step(in Input) {
	w.input = Steering{Input: in}
	w.Sounds, w.Signals, w.Message, w.Crowded = w.Sounds[:0], w.Signals[:0], nil, false
	w.shoves, w.reactions = 0, 0
	// Pointers into Entities must outlast this frame's spawning.
	w.room = min(len(w.Entities)+spawnsAFrame, MaxAwake)
	w.Entities = slices.Grow(w.Entities, spawnsAFrame)
	clicked := in.Click && !w.grabs()
	for i := range len(w.Entities) {
		w.think(&w.Entities[i], clicked)
	}
	w.moveAll()
	w.touchAll()

	w.Frame++
	for i, frames := range w.Holds {
		if frames == 1 {
			w.Counters[i] = 0
		}
		w.Holds[i] = max(frames-1, 0)
	}
	for i := range w.Popups {
		w.Popups[i].Age++
	}
	if p := w.Player(0); p != nil && !p.gone {
		w.Height = max(w.Height, (w.Start-w.Box(p).Max[Y])/Tile)
	}
	w.aimCamera(false)
	w.generate()
	w.tidy()
}

// tidy leaves Entities with just those that are alive and near.
func (w *World) tidy() {
	w.sleep()
	w.wake()
	w.index()
}

// spawnsAFrame is how many entities can be added in one frame.
const spawnsAFrame = 64

func (w *World) think(e *Entity, clicked bool) {
	e.was, e.carried, e.Immune = e.Pos, Vec{}, max(e.Immune-1, 0)
	if e.Becoming != 0 {
		w.become(e, w.Game.Types[e.Becoming])
	}
	t := w.TypeOf(e)
	e.Age++
	if e.Age == 1 {
		w.fire(onStart, e)
	}
	w.fire(onTime, e)
	w.fire(onKey, e)
	if clicked {
		w.fire(onClick, e)
	}
	if !t.Directed {
		w.behave(e, t)
	}
}

// behave runs a type's behaviours for as long as the entity is of that type.
func (w *World) behave(e *Entity, t *Type) {
	for i, b := range t.behaviours {
		if e.gone || e.Type != t.ID {
			break
		}
		b(w, e, &e.Memory[i])
	}
	if e.Pinned {
		e.Vel = Vec{}
	}
	for i, v := range w.Game.Variables {
		if v.IsTimer && e.Variables[i] > 0 {
			e.Variables[i]--
		}
	}
}

// index notes where the players are, and the first of each type.
func (w *World) index() {
	if w.first == nil {
		w.first = make([]int, len(w.Game.Types))
	}
	clear(w.first)
	w.players = w.players[:0]
	for i := range w.Entities {
		e := &w.Entities[i]
		if w.first[e.Type] == 0 {
			w.first[e.Type] = i + 1
		}
		if w.TypeOf(e).Player {
			w.players = append(w.players, i)
		}
	}
}

// TypeOf returns an entity's type.
func (w *World) TypeOf(e *Entity) *Type { return w.Game.Types[e.Type] }

// Player returns the nth player in the level, or nil.
func (w *World) Player(n int) *Entity {
	if n >= len(w.players) {
		return nil
	}
	return &w.Entities[w.players[n]]
}

// find returns an entity that is awake and of a selected type, or nil.
func (w *World) find(s selector) *Entity {
	for kind, i := range w.first {
		if i > 0 && s[kind] {
			return &w.Entities[i-1]
		}
	}
	return nil
}

// nearestPlayer returns the way from an entity's middle to a player's, if there is one.
func (w *World) nearestPlayer(e *Entity) (way Vec, found bool) {
	for _, i := range w.players[:min(len(w.players), 8)] {
		p := &w.Entities[i]
		if to := w.Box(p).middle().sub(w.Box(e).middle()); p != e && (!found || length(to) < length(way)) {
			way, found = to, true
		}
	}
	return way, found
}

// length starts from a guess within a twentieth, and takes one of Newton's steps.
func length(v Vec) int {
	long, short := max(fixed.Abs(v[X]), fixed.Abs(v[Y])), min(fixed.Abs(v[X]), fixed.Abs(v[Y]))
	if short == 0 {
		return long
	}
	guess := max((long*123+short*51)/128, long)
	return (guess + (long*long+short*short)/guess) / 2
}

func scaled(v Vec, to int) Vec {
	n := max(length(v), 1)
	return Vec{v[X] * to / n, v[Y] * to / n}
}

// Down returns the axis that gravity mostly pulls along, and which way.
func (w *World) Down() (axis, direction int) {
	if fixed.Abs(w.Gravity[X]) > fixed.Abs(w.Gravity[Y]) {
		return X, fixed.Sign(w.Gravity[X])
	}
	return Y, heading(w.Gravity[Y])
}

// Grounded reports whether an entity stands on something.
func (w *World) Grounded(e *Entity) bool { return e.Blocked&sideToward(w.Down()) != 0 }

// Hanging reports whether an entity stays up with no floor.
func (e *Entity) Hanging() bool { return e.Climbing || e.Pinned }

func (w *World) roll(sides int) int {
	w.Dice++
	source := fixed.NewRand(w.Dice*0x9E3779B97F4A7C15, w.Dice)
	return source.IntN(sides)
}

// A Box is a rectangle that holds its Min and not its Max.
type Box struct{ Min, Max Vec }

// Box returns what an entity covers.
func (w *World) Box(e *Entity) Box { return Box{e.Pos, e.Pos.add(w.TypeOf(e).Size)} }

func (b Box) middle() Vec      { return Vec{(b.Min[X] + b.Max[X]) >> 1, (b.Min[Y] + b.Max[Y]) >> 1} }
func (b Box) moved(by Vec) Box { return Box{b.Min.add(by), b.Max.add(by)} }
func (b Box) grown(by int) Box {
	return Box{b.Min.sub(Vec{by, by}), b.Max.add(Vec{by, by})}
}

// overlap returns how far two boxes share an axis; it is negative across a gap.
func (b Box) overlap(o Box, axis int) int {
	return min(b.Max[axis], o.Max[axis]) - max(b.Min[axis], o.Min[axis])
}

func (b Box) meets(o Box) bool { return b.overlap(o, X) > 0 && b.overlap(o, Y) > 0 }
