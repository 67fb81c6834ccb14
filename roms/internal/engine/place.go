package engine

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
)

// A Place is one of a game's levels, in a form that outlasts edits to the game.
type Place struct {
	Level string // This is its name.
	// Levels describes all that the game had, if any of them had no name. Such a level is
	// named by its number, which changes when another is put before it.
	Levels []levelMark `json:",omitempty"`
}

// A levelMark is what a level can be recognised by.
type levelMark struct {
	Name  string `json:",omitempty"` // It is empty unless the author gave one.
	Title string `json:",omitempty"`
	Map   uint32 // This is a checksum.
}

// markOf is for the element of a level. Indentation makes no difference to it.
func markOf(r *reader) levelMark {
	sum := crc32.NewIEEE()
	var add func(e *element)
	add = func(e *element) {
		fmt.Fprint(sum, strings.Fields(e.text))
		for _, child := range e.children {
			if child.name == "place" {
				for _, a := range child.attrs {
					fmt.Fprint(sum, a.value)
				}
			}
			if child.name == "rows" || child.name == "generate" || child.name == "piece" {
				add(child)
			}
		}
	}
	add(r.element)
	return levelMark{r.word("name", ""), r.text("title")[""], sum.Sum32()}
}

func (g *Game) marks() (marks []levelMark) {
	for _, l := range g.Levels {
		marks = append(marks, l.mark)
	}
	return marks
}

// PlaceOf returns that of a level.
func (g *Game) PlaceOf(level int) Place {
	p := Place{Level: g.Levels[level].Name}
	if slices.ContainsFunc(g.Levels, func(l *Level) bool { return l.mark.Name == "" }) {
		p.Levels = g.marks()
	}
	return p
}

// Find returns the level that is now at a place. It does not guess.
func (g *Game) Find(p Place) (level int, found bool) {
	number, err := strconv.Atoi(p.Level)
	if err == nil && number >= 1 && number <= len(p.Levels) && p.Levels[number-1].Name == "" {
		return findUnnamed(p.Levels, g.marks(), number-1)
	}
	level = slices.IndexFunc(g.Levels, func(l *Level) bool { return l.Name == p.Level })
	return max(level, 0), level >= 0
}

// findUnnamed returns where the level that was at an index is now.
func findUnnamed(then, now []levelMark, was int) (level int, found bool) {
	// If nothing else has changed, this level has been edited at most.
	if len(now) == len(then) && slices.Equal(now[:was], then[:was]) && slices.Equal(now[was+1:], then[was+1:]) {
		return was, true
	}
	wanted := then[was]
	sameMap := func(m levelMark) bool { return m.Map == wanted.Map }
	sameTitle := func(m levelMark) bool { return m.Title == wanted.Title && m.Title != "" }
	for _, same := range []func(levelMark) bool{sameMap, sameTitle} {
		_, wasUnique := only(then, same)
		if level, unique := only(now, same); unique && wasUnique {
			return level, true
		}
	}
	return 0, false
}

func only(marks []levelMark, same func(levelMark) bool) (index int, unique bool) {
	index = slices.IndexFunc(marks, same)
	return index, index >= 0 && !slices.ContainsFunc(marks[index+1:], same)
}
