package engine

// An Entity is something in the level. Its exported fields are all of its state, and saves
// know them by their names.
type Entity struct {
	Type, Born     int // Born is the type that it was placed as.
	Pos, Vel, Home Vec // Pos is its box's corner, and Home is where that started.
	Facing         int // It is -1 or 1.
	FacingY        int `json:",omitzero"` // It is -1 or 1 while it faces up or down instead.
	Age            int
	Health, Immune int
	Blocked        Side   // Its last move was stopped on these sides.
	Against        [2]Vec // Each axis has the obstacleID of what stopped it.
	Impact         Vec    `json:",omitzero"` // Its last move lost this speed by being stopped.
	Locked         int    `json:",omitzero"` // It keeps its speed for this many more frames, whatever keys are held.
	Becoming       int    // It has no room yet to be of this type.
	Climbing       bool
	Clinging       bool `json:",omitzero"`
	Pinned         bool `json:",omitzero"` // It has no speed of its own: only Drift and shoves move it.
	Spawned        bool
	Wet            int // Lift and Drag apply for this many more frames.
	Lift, Drag     int
	Drift          Vec                 // This is added to its next move.
	Thrown         int                 `json:",omitzero"` // This speed across replaces running until it lands.
	Anim           int                 `json:",omitzero"` // With Type.TimesAnims, this counts from 1 the anim that shows.
	AnimAge        int                 `json:",omitzero"`
	Variables      [MaxVariables]int32 `json:",omitzero"`
	Memory         [MaxBehaviours]memory

	lastPos   Vec  // This was Pos before this frame's moves.
	carriedBy Vec  // What it rides on has moved it this far in this frame.
	runWay    int8 // It is -1 or 1 while a key for running is held.
	removed   bool
	tileCell  *Vec // It is nil unless the entity stands in for a tile.
}

// memory is what a behaviour keeps in an entity.
type memory [3]int

// SetFlag sets a variable to 1 or 0.
func (e *Entity) SetFlag(variable int, on bool) { e.Variables[variable] = int32(Truth(on)) }

// Hanging reports whether an entity stays up with no floor.
func (e *Entity) Hanging() bool { return e.Climbing || e.Pinned }

// Walled reports whether an entity's last move ended against something on its left (-1)
// or its right (1).
func (e *Entity) Walled(way int) bool { return way != 0 && e.Blocked&sideToward(X, way) != 0 }

// TypeOf returns an entity's type.
func (w *World) TypeOf(e *Entity) *Type { return w.Game.Types[e.Type] }

// Box returns what an entity covers.
func (w *World) Box(e *Entity) Box {
	size := &w.TypeOf(e).Size
	return Box{Vec{e.Pos[X], e.Pos[Y]}, Vec{e.Pos[X] + size[X], e.Pos[Y] + size[Y]}}
}

// Middle returns the point in the middle of an entity.
func (w *World) Middle(e *Entity) Vec { return w.Box(e).Middle() }

// Cell returns the cell that holds an entity's middle.
func (w *World) Cell(e *Entity) Vec { return CellOf(w.Middle(e)) }

// HomeCell returns the cell in which an entity started. For a shot, that tells who fired it.
func (w *World) HomeCell(e *Entity) Vec {
	return CellOf(Box{e.Home, e.Home.Add(w.Game.Types[e.Born].Size)}.Middle())
}

// Grounded reports whether an entity stands on something.
func (w *World) Grounded(e *Entity) bool { return e.Blocked&sideToward(w.Down()) != 0 }
