package engine

import (
	"slices"
)

// A Type is a kind of entity. Most fields are the attribute of <entity> with that name.
type Type struct {
	ID         int
	Name       string
	Family     int // The states of one entity have the ID of the first. Any other type has 0.
	Tags       []string
	Size       Vec
	Anims      []*Anim
	TimesAnims bool // One of them has a timeline, which starts when it is chosen.
	Layer      Layer

	Player, Hangs, Ghost, Awake bool
	Falls, Draggable            bool
	Directed                    bool // Its behaviours and touch rules wait for World.Steer and World.Touch.
	Health, ImmuneFrames        Number
	Variables                   [MaxVariables]int32 // Each starts at this value.

	IsTile bool
	Joins  Selector // These are the tiles that its edges join up with, if any.
	Varies bool     // A tile's frame goes by its place, not by time.
	Slope  [2]int   // A sloping tile has these heights at its left and right.

	Keys       uint32 // It follows these controls, which have the same bits as in an Input.
	Path       []Vec  // The points of its <path> count 256ths of a tile from its home.
	Behaviours []Behaviour
	Rules      [eventKinds][]*Rule

	meetsSolids, meetsTiles, meetsOthers, reactsWithTiles bool // These let most entities skip most work.
}

// Is reports whether a word of a selector means the type.
func (t *Type) Is(word string) bool {
	return word == "any" || word == t.Name || word == "player" && t.Player || slices.Contains(t.Tags, word)
}

// Moves reports whether a type has any behaviour.
func (t *Type) Moves() bool { return len(t.Behaviours) > 0 }

// IsSlope reports whether a tile's floor is set by its slope.
func (t *Type) IsSlope() bool { return t.Slope != [2]int{} }

// Layer is where something is drawn.
type Layer uint8

// The layers.
const (
	Back Layer = iota
	Middle
	Front
)

// A Selector says for each type whether it is meant.
type Selector []bool
