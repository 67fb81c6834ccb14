package engine

import (
	"cmp"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// Input is one frame of the controls. The bits go by the order of Game.Keys.
type Input struct {
	Held, Pressed uint32
	Start         bool        // Return or Space has been pressed.
	Step          image.Point // An arrow or the joystick has moved this way, as on a menu.
	Pointer       image.Point // It counts from the corner of the view.
	Button, Click bool        // The mouse's button is held, and has just been pressed.
}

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

	Sounds  []string // The last frame asked for these.
	Signals []string // The last Step, Steer or turn of Touch sent these.
	Message Text     // It is nil unless something is being said.
	Crowded bool     // The last frame ran into a limit, such as MaxAwake.
	Harmer  *Entity  // It is a copy of what hurt or killed a player by touch in the last frame, or nil.

	terrain     terrain
	input       Steering
	nearby      spatialHash
	contacts    []contact
	players     []int // These are indices in Entities.
	firstOfType []int // Each is an index in Entities plus one, or 0 for none.
	standIn     Entity
	standInCell Vec
	other       *Entity // The touch rule that is running has met this.

	// These last for one frame.
	released   uint32
	cutsCamera bool
	leavingFor *Entrance

	entityLimit, actionDepth, shoves, reactions int // These hold a frame to its limits.
}

// State is all of a world that changes, but for its terrain. Saves know the fields by name.
type State struct {
	Entities []Entity // Sleepers are in the terrain.
	Counters []int
	Holds    []int // Each counter stays on for this many frames.

	Alive, Collected, Destroyed []int // These go by type.

	Frame      int
	Gravity    Vec
	Camera     Vec
	Dice       uint64
	Touching   uint64 // Each watched pair that touched in the last frame has a bit.
	Start      int    // The first player's feet started at this y.
	Height     int    // It has been at most this many tiles above Start.
	Generated  int    // The generator has come this many tiles.
	Pieces     int
	Checkpoint *Checkpoint
	Popups     [6]Popup
	Died       bool

	Held    uint32 `json:",omitzero"` // These of the game's WatchedKeys are down.
	Look    Vec    `json:",omitzero"` // The camera aims this far from the player.
	Arena   int    `json:",omitzero"` // It is an index in the level's Arenas plus one, or 0 for none.
	Gliding bool   `json:",omitzero"` // The camera is on its way into or out of an arena.
	Shake   Shake  `json:",omitzero"`
	Flash   Flash  `json:",omitzero"`
}

// NewWorld starts a level with some counters, which it takes over.
func NewWorld(g *Game, l *Level, counters []int, seed uint64) *World {
	types := len(g.Types)
	w := &World{Game: g, Level: l, State: State{
		Counters: counters, Holds: make([]int, len(counters)), Gravity: l.Gravity, Dice: seed,
		Alive: make([]int, types), Collected: make([]int, types), Destroyed: make([]int, types),
	}}
	w.terrain.chunks = map[Vec]*chunk{}
	for _, r := range l.Grids {
		w.lay(r, Vec{}, 0)
	}
	for _, p := range l.Placements {
		if e := w.place(p.Type, p.Corner); e != nil {
			e.Facing, e.FacingY = p.Facing, p.FacingY
			p.Actions.each(w, e, nil)
		}
	}
	w.Settle()
	if p := w.Player(0); p != nil {
		w.Start = w.Box(p).Max[Y]
	}
	return w
}

// Settle readies a world whose players have just been put somewhere.
func (w *World) Settle() {
	w.index()
	w.aimCamera(true)
	w.generate()
	w.wake()
	w.index()
}

// Clone returns a world that goes on from here by itself.
func (w *World) Clone() *World {
	c := new(World)
	c.copyFrom(w)
	return c
}

// copyFrom makes the world a clone of another, in the memory that it already has.
func (w *World) copyFrom(from *World) {
	old := w.State
	w.State, w.Game, w.Level, w.Message, w.Harmer = from.State, from.Game, from.Level, from.Message, nil
	w.Entities = append(old.Entities[:0], from.Entities...)
	w.Counters, w.Holds = append(old.Counters[:0], from.Counters...), append(old.Holds[:0], from.Holds...)
	w.Alive, w.Collected = append(old.Alive[:0], from.Alive...), append(old.Collected[:0], from.Collected...)
	w.Destroyed = append(old.Destroyed[:0], from.Destroyed...)
	w.terrain.copyFrom(&from.terrain)
	w.index()
}

// Step runs one frame.
func (w *World) Step(in Input) {
	w.input = Steering{Input: in}
	w.Sounds, w.Signals, w.Message, w.Crowded = w.Sounds[:0], w.Signals[:0], nil, false
	w.shoves, w.reactions, w.cutsCamera, w.leavingFor, w.Harmer = 0, 0, false, nil, nil
	w.released, w.Held = (w.Held|in.Pressed)&^in.Held, in.Held&w.Game.WatchedKeys
	w.fadeEffects()
	// Pointers into Entities must outlast this frame's spawning.
	w.entityLimit = min(len(w.Entities)+MaxSpawnsPerFrame, MaxAwake)
	w.Entities = slices.Grow(w.Entities, MaxSpawnsPerFrame)
	clicked := in.Click && !w.grabs()
	for i := range len(w.Entities) {
		w.updateEntity(&w.Entities[i], clicked)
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
	if p := w.Player(0); p != nil && !p.removed {
		w.Height = max(w.Height, (w.Start-w.Box(p).Max[Y])/Tile)
	}
	w.aimCamera(w.cutsCamera)
	w.generate()
	w.removeAndWake()
	w.timeAnims()
}

// removeAndWake leaves Entities with just those that are alive and near.
func (w *World) removeAndWake() {
	w.sleep()
	w.wake()
	w.index()
}

// MaxSpawnsPerFrame is how many entities can be added in one frame.
const MaxSpawnsPerFrame = 64

func (w *World) updateEntity(e *Entity, clicked bool) {
	e.lastPos, e.carriedBy, e.Immune = e.Pos, Vec{}, max(e.Immune-1, 0)
	if e.Becoming != 0 {
		w.become(e, w.Game.Types[e.Becoming])
	}
	t := w.TypeOf(e)
	e.Age++
	if e.Age == 1 {
		w.fire(OnStart, e)
	}
	w.fire(OnTime, e)
	w.fire(OnKey, e)
	if w.released != 0 {
		w.fire(OnRelease, e)
	}
	if clicked {
		w.fire(OnClick, e)
	}
	if !t.Directed {
		w.behave(e, t)
	}
}

// behave runs a type's behaviours for as long as the entity is of that type.
func (w *World) behave(e *Entity, t *Type) {
	for i, b := range t.Behaviours {
		if e.removed || e.Type != t.ID {
			break
		}
		b(w, e, &e.Memory[i])
	}
	e.Locked = max(e.Locked-1, 0)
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
	if w.firstOfType == nil {
		w.firstOfType = make([]int, len(w.Game.Types))
	}
	clear(w.firstOfType)
	w.players = w.players[:0]
	for i := range w.Entities {
		e := &w.Entities[i]
		if w.firstOfType[e.Type] == 0 {
			w.firstOfType[e.Type] = i + 1
		}
		if w.TypeOf(e).Player {
			w.players = append(w.players, i)
		}
	}
}

// Player returns the nth player in the level, or nil.
func (w *World) Player(n int) *Entity {
	if n >= len(w.players) {
		return nil
	}
	return &w.Entities[w.players[n]]
}

// First returns an entity that is awake and of a selected type, or nil.
func (w *World) First(s Selector) *Entity {
	for kind, i := range w.firstOfType {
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
		if to := w.Middle(p).Sub(w.Middle(e)); p != e && (!found || to.Length() < way.Length()) {
			way, found = to, true
		}
	}
	return way, found
}

// Down returns the axis that gravity mostly pulls along, and which way.
func (w *World) Down() (axis, direction int) {
	if fixed.Abs(w.Gravity[X]) > fixed.Abs(w.Gravity[Y]) {
		return X, fixed.Sign(w.Gravity[X])
	}
	return Y, cmp.Or(fixed.Sign(w.Gravity[Y]), 1)
}

// Roll returns a random number from 0 to sides-1.
func (w *World) Roll(sides int) int {
	w.Dice++
	source := fixed.NewRand(w.Dice*0x9E3779B97F4A7C15, w.Dice)
	return source.IntN(sides)
}
