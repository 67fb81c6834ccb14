package campaigntest

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A check is something that must hold of every level. It is given the keys of the stored win.
type check struct {
	name string
	test func(a attempt, keys []rules.Keys) error
}

var checks = []check{
	{"every difficulty is won", everyDifficultyIsWon},
	{"every medal can be earned", everyMedalCanBeEarned},
	{"an empty blueprint loses", emptyBlueprintLoses},
	{"a placed object ends a rival", placedObjectDecides},
	{"the lent ability is needed", abilityIsNeeded},
	{"an unsteady hand wins", unsteadyHandWins},
	{"rushing wins nothing", rushingLoses},
	{"rivals must be lured", rivalsMustBeLured},
	{"a win never seems hopeless", winNeverSeemsHopeless},
	{"every mark can be reached", marksCanBeReached},
	{"random layouts lose", randomLayoutsLose},
}

func everyDifficultyIsWon(a attempt, _ []rules.Keys) error {
	var errs []error
	for _, d := range level.Difficulties() {
		for _, s := range a.on(d).ways() {
			_, err := a.on(d).solve(s)
			errs = append(errs, err)
		}
	}
	return errors.Join(errs...)
}

func everyMedalCanBeEarned(a attempt, _ []rules.Keys) error {
	var pieces, time bool
	for _, s := range a.ways() {
		if h, err := a.solve(s); err == nil {
			medals := h.run.Report().Medals
			pieces, time = pieces || medals.Pieces, time || medals.Time
		}
		if pieces && time {
			return nil
		}
	}
	return fmt.Errorf("with a par of %+v, the medal for pieces is earned: %t, and for time: %t", a.level.Par, pieces, time)
}

func emptyBlueprintLoses(a attempt, keys []rules.Keys) error {
	h := hand{run: a.start(nil), lag: func() int { return slowestLag / 2 }}
	h.follow(a.ways()[0].steps)
	if won(h.run) || won(a.play(nil, keys)) {
		return errors.New("it is won with nothing placed")
	}
	return nil
}

// placedObjectDecides looks for a kind of placed object without which some rival ends otherwise.
func placedObjectDecides(a attempt, keys []rules.Keys) error {
	rivals := a.play(a.layout(), keys).Rivals()
	for i, rival := range rivals {
		if !rival.Placed {
			continue
		}
		if run := a.play(without(a.layout(), rival.By), keys); won(run) || run.Rivals()[i].Frame == rival.Frame {
			return fmt.Errorf("the %s makes no difference to the %s: %s", rival.By, rival.Character, describe(run))
		}
	}
	if a.level.Lend == "" && !slices.ContainsFunc(rivals, func(r rules.Rival) bool { return r.Placed }) {
		return errors.New("no placed object ended a rival")
	}
	return nil
}

// abilityIsNeeded takes the ability's key out of the script. An ability that has no key is taken
// away by giving the script to the clan's first wizard.
func abilityIsNeeded(a attempt, keys []rules.Keys) error {
	if a.level.Lend == "" {
		return nil
	}
	if a.character == level.ZombieSnail || a.character == level.Slug {
		a.character = level.FireSnail
	}
	keys = slices.Clone(keys)
	for i := range keys {
		keys[i] &^= rules.Act
	}
	if won(a.play(a.layout(), keys)) {
		return fmt.Errorf("it is won without the %s's ability", a.level.Lend)
	}
	return nil
}

func unsteadyHandWins(a attempt, _ []rules.Keys) error {
	s := a.ways()[0]
	for a.seed = range 10 {
		dice := rand.New(rand.NewPCG(a.seed, 1))
		h := &hand{run: a.start(s.layout), lag: func() int { return dice.IntN(slowestLag + 1) }}
		if err := a.verdict(h, h.follow(s.steps)); err != nil {
			return fmt.Errorf("seed %d: %w", a.seed, err)
		}
	}
	return nil
}

// rush holds Right, and lets go of Jump for one frame in every period.
func rush(run *rules.Run, period int) {
	for frame := 0; frame < patience && !run.Over(); frame++ {
		held := rules.Right
		if frame%period != 0 {
			held |= rules.Jump
		}
		run.Step(rules.Controls{Held: held})
	}
}

func rushingLoses(a attempt, _ []rules.Keys) error {
	for _, placed := range [][]level.Row{nil, a.layout()} {
		for _, period := range []int{2, 20, 45} {
			run := a.start(placed)
			rush(run, period)
			if won(run) {
				return fmt.Errorf("won with %d rows placed and a jump every %d frames", len(placed), period)
			}
		}
	}
	return nil
}

func wait(run *rules.Run) {
	for run.Frame() < patience && run.RivalsLeft() > 0 && !run.Over() {
		run.Step(rules.Controls{})
	}
}

func rivalsMustBeLured(a attempt, _ []rules.Keys) error {
	run := a.start(a.layout())
	wait(run)
	if run.RivalsLeft() == 0 != a.isLesson() {
		return fmt.Errorf("waiting must beat every rival in a first level, and in no other: %s", describe(run))
	}
	return nil
}

func winNeverSeemsHopeless(a attempt, keys []rules.Keys) error {
	run := a.start(a.layout())
	for frame, held := range keys {
		run.Step(rules.Controls{Held: held})
		if frame%(rules.Second/2) == 0 && run.Hopeless() != "" {
			return fmt.Errorf("the rules say %q: %s", run.Hopeless(), describe(run))
		}
	}
	return nil
}

func randomLayoutsLose(a attempt, _ []rules.Keys) error {
	const tries, tooMany = 200, 4
	if a.place < 2 {
		return nil
	}
	wins, sites := 0, buildingSites(a.level)
	for try := range uint64(tries) {
		dice := rand.New(rand.NewPCG(try, 2))
		if runAndJump(a.start(randomLayout(a.level, sites, dice)), dice) {
			wins++
		}
	}
	if wins >= tooMany {
		return fmt.Errorf("%d of %d win; want under %d", wins, tries, tooMany)
	}
	return nil
}

// buildingSites returns the tiles that each piece of the bank may have on an empty blueprint.
func buildingSites(l *level.Level) map[level.Piece][]image.Point {
	sites := map[level.Piece][]image.Point{}
	for _, p := range l.Bank {
		if sites[p] != nil {
			continue
		}
		for i := range l.Width * l.Height {
			if at := image.Pt(i%l.Width, i/l.Width); l.CanPlace(p.At(at.X, at.Y, level.Right), nil) == nil {
				sites[p] = append(sites[p], at)
			}
		}
	}
	return sites
}

// randomLayout puts each piece of the bank somewhere that it may go, unless another is there.
func randomLayout(l *level.Level, sites map[level.Piece][]image.Point, dice *rand.Rand) (rows []level.Row) {
	for _, p := range l.Bank {
		if len(sites[p]) == 0 {
			continue
		}
		at := sites[p][dice.IntN(len(sites[p]))]
		if row := p.At(at.X, at.Y, level.Facing(dice.IntN(2))); l.CanPlace(row, rows) == nil {
			rows = append(rows, row)
		}
	}
	return rows
}

// runAndJump runs toward the flag, jumps at random, and reports whether that wins. It gives up
// once it has come no nearer for two seconds.
func runAndJump(run *rules.Run, dice *rand.Rand) bool {
	h, flag := hand{run: run}, run.Setup().Level.Flag().X
	nearest, nearestAt := fixed.Abs(h.wayTo(flag)), 0
	for !run.Over() && run.Frame()-nearestAt < 2*rules.Second {
		key, _ := h.toward(flag)
		h.hold(key, 1+dice.IntN(30))
		h.hold(key|rules.Jump, 5+dice.IntN(25))
		if way := fixed.Abs(h.wayTo(flag)); way < nearest {
			nearest, nearestAt = way, run.Frame()
		}
	}
	return won(run)
}
