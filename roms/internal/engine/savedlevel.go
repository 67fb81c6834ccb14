package engine

import (
	"slices"
	"strconv"
)

// A Place is one of a game's levels, in a form that outlasts edits to the game.
type Place struct {
	Level string // This is its name.
	// Levels describes all that the game had, if any of them had no name. Such a level is
	// named by its number, which changes when another is put before it.
	Levels []Fingerprint `json:",omitempty"`
}

// A Fingerprint is what a level can be recognised by.
type Fingerprint struct {
	Name  string `json:",omitempty"` // It is empty unless the author gave one.
	Title string `json:",omitempty"`
	Map   uint32 // This is a checksum.
}

func (g *Game) fingerprints() (prints []Fingerprint) {
	for _, l := range g.Levels {
		prints = append(prints, l.Fingerprint)
	}
	return prints
}

// PlaceOf returns that of a level.
func (g *Game) PlaceOf(level int) Place {
	p := Place{Level: g.Levels[level].Name}
	if slices.ContainsFunc(g.Levels, func(l *Level) bool { return l.Fingerprint.Name == "" }) {
		p.Levels = g.fingerprints()
	}
	return p
}

// Find returns the level that is now at a place. It does not guess.
func (g *Game) Find(p Place) (level int, found bool) {
	number, err := strconv.Atoi(p.Level)
	if err == nil && number >= 1 && number <= len(p.Levels) && p.Levels[number-1].Name == "" {
		return findUnnamed(p.Levels, g.fingerprints(), number-1)
	}
	level = slices.IndexFunc(g.Levels, func(l *Level) bool { return l.Name == p.Level })
	return max(level, 0), level >= 0
}

// findUnnamed returns where the level that was at an index is now.
func findUnnamed(then, now []Fingerprint, was int) (level int, found bool) {
	// If nothing else has changed, this level has been edited at most.
	if len(now) == len(then) && slices.Equal(now[:was], then[:was]) && slices.Equal(now[was+1:], then[was+1:]) {
		return was, true
	}
	wanted := then[was]
	sameMap := func(m Fingerprint) bool { return m.Map == wanted.Map }
	sameTitle := func(m Fingerprint) bool { return m.Title == wanted.Title && m.Title != "" }
	for _, same := range []func(Fingerprint) bool{sameMap, sameTitle} {
		_, wasUnique := only(then, same)
		if level, unique := only(now, same); unique && wasUnique {
			return level, true
		}
	}
	return 0, false
}

func only(prints []Fingerprint, same func(Fingerprint) bool) (index int, unique bool) {
	index = slices.IndexFunc(prints, same)
	return index, index >= 0 && !slices.ContainsFunc(prints[index+1:], same)
}
