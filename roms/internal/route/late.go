package route

import (
	"errors"
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// MaxDelay is how many frames late a press can come.
const MaxDelay = 3

// A Lateness says how late each press comes. From Seeded on, it is the seed of a delay from 0 to
// MaxDelay for each press.
type Lateness uint64

// With these a press is either MaxDelay frames late or on time.
const (
	allLate      Lateness = iota
	steeringLate          // Steering is by the controls whose names end in "left" or "right".
	buttonsLate
	Seeded
)

// Slack lists the ways of being late that a route with slack survives.
var Slack = []Lateness{allLate, steeringLate, buttonsLate, Seeded, Seeded + 1}

func (l Lateness) delay(frame, key int, steers bool) int {
	if l < Seeded {
		return MaxDelay * engine.Truth(l == allLate || steers == (l == steeringLate))
	}
	dice := fixed.NewRand(uint64(l)*0x9E3779B97F4A7C15+uint64(frame)*0xBF58476D1CE4E5B9, uint64(key))
	return dice.IntN(MaxDelay + 1)
}

// An echo plays a game of its own, with another player's presses. Each comes late, and lasts as long.
type echo struct {
	player
	lateness Lateness
	frame    int
	heard    chord               // The other player held these in the last frame.
	lateBy   [MaxDelay + 1]chord // The last press of these keys was so many frames late.
	coming   [MaxDelay + 1]chord // These are to be held in the next frames.

	arrived    bool // It has met the goal that is being looked for.
	strayedFor int  // For so many frames it has been far from the other player.
}

// follow runs a frame in which the other player held some keys. The mouse is not late.
func (e *echo) follow(f Frame) {
	for key := range e.keyboard.keys {
		if bit := chord(1) << key; f.keys&^e.heard&bit != 0 {
			for delay := range e.lateBy {
				e.lateBy[delay] &^= bit
			}
			e.lateBy[e.lateness.delay(e.frame, key, e.keyboard.steering&bit != 0)] |= bit
		}
	}
	for delay, keys := range e.lateBy {
		e.coming[delay] |= f.keys & keys
	}
	e.heard, f.keys = f.keys, e.coming[0]
	e.coming = [MaxDelay + 1]chord(append(e.coming[1:], 0))
	e.frame++
	if e.Phase == engine.Playing {
		e.run(f)
	}
}

// echoes are late copies of one player. They start each level in step with it.
type echoes []echo

func echoesOf(p player, ways []Lateness) (all echoes) {
	for _, lateness := range ways {
		all = append(all, echo{player: p.clone(), lateness: lateness, heard: p.held, lateBy: [MaxDelay + 1]chord{p.held}})
	}
	return all
}

func (all echoes) clone() echoes {
	all = slices.Clone(all)
	for i := range all {
		all[i].player = all[i].player.clone()
	}
	return all
}

// A troupe is a player and its echoes.
type troupe struct {
	player
	lateness []Lateness
	echoes   echoes
}

func (t troupe) clone() troupe { return troupe{t.player.clone(), t.lateness, t.echoes.clone()} }

// copyFrom is like clone, but uses the memory that the troupe has.
func (t *troupe) copyFrom(from *troupe) {
	t.player.copyFrom(&from.player)
	for i := range t.echoes {
		own := t.echoes[i].player
		own.copyFrom(&from.echoes[i].player)
		t.echoes[i] = from.echoes[i]
		t.echoes[i].player = own
	}
}

// catchUpFrames is how much longer than the player an echo may take.
const catchUpFrames = 16

var errDied = errors.New("a life was lost")

// advance runs a frame, and fails if anyone dies or an echo misses the player's win.
func (t *troupe) advance(f Frame) error {
	before := t.Phase
	t.run(f)
	if t.dead() {
		return errDied
	}
	if before != engine.Playing && t.Phase == engine.Playing {
		t.echoes = echoesOf(t.player, t.lateness)
		return nil
	}
	f.keys = t.held
	for i := range t.echoes {
		e := &t.echoes[i]
		e.follow(f)
		if e.dead() {
			return fmt.Errorf("with lateness %d, %w", e.lateness, errDied)
		}
		if t.Phase == engine.Cleared && t.Age == catchUpFrames && (e.Phase != engine.Cleared || e.Level != t.Level || e.Win() != t.Win()) {
			return fmt.Errorf("with lateness %d, the level is not won", e.lateness)
		}
	}
	return nil
}

// everyone yields the player's session, and then those of its echoes.
func (t *troupe) everyone(yield func(int, *engine.Session) bool) {
	if !yield(0, t.Session) {
		return
	}
	for i := range t.echoes {
		if !yield(i+1, t.echoes[i].Session) {
			return
		}
	}
}
