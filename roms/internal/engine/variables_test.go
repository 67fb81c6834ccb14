package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

// runway is a level in which the entity c starts at column 1, with something at column 3.
func runway(thing string) string {
	return level(`awake="true"`, ".c."+thing+strings.Repeat(".", 26)+" "+strings.Repeat("#", 30))
}

func runner(behaviours string) string {
	return `<entity name="c" player="true" size="12 14"><fall/>` + behaviours + `</entity>`
}

func TestEachEntityHasItsOwnVariables(t *testing.T) {
	r := start(t, `<variable name="bumps"/>
		<entity name="a"><on touch="player" once="true"><assign variable="bumps" to="bumps + 2"/></on></entity>`+
		runner(`<run/>`)+level("", "ca......a #########"))
	r.hold(keyRight, 30)
	bumps := func(w *World) (all []int32) {
		for _, e := range w.Entities {
			all = append(all, e.Variables[w.Game.Variable("bumps")])
		}
		return all
	}
	check.Equal(t, "bumps", slices.Equal(bumps(r.World), []int32{0, 2, 0}), true)

	grown := mustLoad(t, gameXML("", `<variable name="new"/><variable name="bumps"/><entity name="a"/>`+runner("")+level("", "ca......a #########")))
	w := NewWorld(grown, grown.Levels[0], make([]int, len(grown.Counters)), 0)
	check.Equal(t, "error", w.Resume(r.World.Snapshot()), nil)
	check.Equal(t, "bumps in a game that has gained a variable", slices.Equal(bumps(w), []int32{0, 2, 0}), true)
}

func TestATimerSetsThePace(t *testing.T) {
	r := start(t, `<variable name="slow" timer="true"/>`+
		runner(`<run accel="9" brake="9" air="9" pace="100 - 75 * min(slow, 1)"/><on event="start"><assign variable="slow" to="10"/></on>`)+runway("."))
	r.hold(keyRight, 10)
	check.Equal(t, "speed in the tenth frame", r.hero().Vel[X], Pixel/2)
	r.hold(keyRight, 1)
	check.Equal(t, "speed in the next", r.hero().Vel[X], 2*Pixel)
	r.expect("slow = 0")
}

func TestSlipping(t *testing.T) {
	r := start(t, runner(`<run slips="x > 3" slide="0.125"/><jump/>`)+runway("."))
	r.until(keyRight, r.holds("x > 3"))
	r.hold(0, 4)
	check.Equal(t, "speed after sliding", r.hero().Vel[X], 2*Pixel-4*Pixel/8)
}

func TestAThrowTakesTheControlsUntilItLands(t *testing.T) {
	r := start(t, `<entity name="a" size="2 2"><on touch="player"><throw who="other" speed="0.5 -3"/></on></entity>`+
		runner(`<run/><jump/><on event="thrown"><set counter="n" to="n + 1"/></on>`)+runway("a"))
	r.until(keyRight, r.holds("n = 1"))
	r.hold(keyRight|keyJump, 12)
	check.Equal(t, "speed, the way that the thrower faces", r.hero().Vel, Vec{-Pixel / 2, 0})
	r.until(0, r.grounded)
	r.hold(keyLeft, 8)
	check.Equal(t, "speed on foot", r.hero().Vel[X], -2*Pixel)
	r.expect("n = 1")
}

func TestANudgeAhead(t *testing.T) {
	r := start(t, `<entity name="a"/>`+runner(`<run/><on touch="a"><nudge by="3 0" ahead="true"/></on>`)+runway("a"))
	r.until(keyRight, func() bool { return r.hero().Drift != Vec{} })
	check.Equal(t, "drift", r.hero().Drift, Vec{-3 * Pixel, 0})
}

func TestAPatrolToOneSide(t *testing.T) {
	for to, want := range map[string][2]int{"2": {3, 5}, "-1": {2, 3}, "0": {3, 3}} {
		r := start(t, `<entity name="a"><patrol to="`+to+`"/></entity>`+runner("")+runway("a"))
		var columns []int
		for range 200 {
			r.hold(0, 1)
			columns = append(columns, r.value("x(a)"))
		}
		check.Equal(t, "the ends of a patrol to "+to, [2]int{slices.Min(columns), slices.Max(columns)}, want)
	}
}

func TestALooseClimberHoldsOnByAnEdge(t *testing.T) {
	for loose, want := range map[string]bool{"true": true, "false": false} {
		r := start(t, `<entity name="a" tile="true"/>`+runner(`<run/><climb on="a" loose="`+loose+`"/>`)+runway("a"))
		r.until(keyRight, func() bool { return r.World.Box(r.hero()).Max[X] > 3*Tile })
		r.hold(keyUp, 1)
		check.Equal(t, "climbing with loose="+loose, r.hero().Climbing, want)
	}
}

func TestADirectedEntityWaitsToBeSteered(t *testing.T) {
	r := start(t, `<entity name="a"/><entity name="c" player="true" directed="true">
		<run/><on touch="a"><signal name="ouch"/></on></entity>`+runway("a"))
	w, from := r.World, r.hero().Pos
	r.hold(keyRight, 5)
	check.Equal(t, "place after the world's keys", r.hero().Pos, from)

	w.Steer(r.hero(), Steering{Input: Input{Held: keyRight}, RunSpeed: 2 * Tile, Instant: true})
	w.Step(Input{})
	r.expect("x = 3")
	check.Equal(t, "signals of the step", len(w.Signals), 0)
	var heard []string
	for thing, reacted := range w.Touch(r.hero()) {
		check.Equal(t, "it reacts to the "+w.TypeOf(thing).Name, reacted, w.TypeOf(thing).Name == "a")
		heard = append(heard, w.Signals...)
	}
	check.Equal(t, "signals of the touch", strings.Join(heard, " "), "ouch")
}

func TestAVariableNeedsANameOfItsOwn(t *testing.T) {
	for _, name := range []string{"n", "health", "time"} {
		_, err := load.Game(folderOf(gameXML("", `<variable name="`+name+`"/>`+flat)), ".")
		if err == nil || !strings.Contains(err.Error(), "already has a meaning") {
			t.Errorf("%s: error %v", name, err)
		}
	}
}
