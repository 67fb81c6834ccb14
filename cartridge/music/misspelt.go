package music

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// A name that a score lacks gives nil, which is both how a game asks what there is and how it
// plays silence. Only a nil that goes straight from the one to the other is a mistake, and a nil
// cannot say where it came from. So a misspelling is noted with its line of source, and a Player
// that is given nil on that line reports it.

type misspelling struct {
	place   sourceLine
	message string
}

type sourceLine struct {
	file   string
	number int
}

// misspellings holds the latest of each goroutine, since consoles run side by side.
var misspellings struct {
	sync.Mutex
	latest map[string]misspelling
}

// noteMissing is for Score.Tune and Score.Effect to call, when they have found nothing.
func (s *Score) noteMissing(kind, name string) {
	if name == "" {
		return
	}
	advice := s.adviceFor(kind, name)
	if advice == "" {
		return
	}
	m := misspelling{authorsLine(), fmt.Sprintf("%s has no %s %q; %s", s.file, kind, name, advice)}
	misspellings.Lock()
	defer misspellings.Unlock()
	if misspellings.latest == nil {
		misspellings.latest = map[string]misspelling{}
	}
	misspellings.latest[goroutine()] = m
}

// adviceFor returns what a name was likely meant to be, or "" if it looks like no mistake.
func (s *Score) adviceFor(kind, name string) string {
	all := s.Names()
	names, others, otherKind := all[:len(s.Tunes)], all[len(s.Tunes):], "an effect"
	if kind == "effect" {
		names, others, otherKind = others, names, "a tune"
	}
	if slices.ContainsFunc(others, func(other string) bool { return sameName(other, name) }) {
		return "that is " + otherKind
	}
	// A game may well try "level3" and have only "level2".
	const digits = "0123456789"
	nearest := plaintext.Nearest(name, names)
	if nearest == "" || sameName(strings.TrimRight(nearest, digits), strings.TrimRight(name, digits)) {
		return ""
	}
	return "did you mean " + nearest + "?"
}

// refuseMisspelling is for Player.Play and Player.PlayEffect to call, when they are given nil.
func refuseMisspelling() {
	misspellings.Lock()
	defer misspellings.Unlock()
	if len(misspellings.latest) == 0 {
		return
	}
	id := goroutine()
	m, noted := misspellings.latest[id]
	delete(misspellings.latest, id)
	if noted && m.place == authorsLine() {
		panic(m.message)
	}
}

// authorsLine returns the line that has called the exported method that has called our caller.
func authorsLine() sourceLine {
	_, file, number, _ := runtime.Caller(3)
	return sourceLine{file, number}
}

// goroutine returns the start of a stack's heading, as in "goroutine 7 ".
func goroutine() string {
	var heading [32]byte
	id, _, _ := strings.Cut(string(heading[:runtime.Stack(heading[:], false)]), "[")
	return id
}
