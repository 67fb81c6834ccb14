// Package campaigntest holds every campaign level against the rules. Each level has its solutions
// in a file of steps: the tests play them, and the program retake shows them and stores their scripts.
package campaigntest

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

var keyboard = map[input.Key]rules.Keys{
	input.KeyLeft: rules.Left, input.KeyRight: rules.Right, input.KeyUp: rules.Up,
	input.KeyDown: rules.Down, input.KeySpace: rules.Jump, input.KeyX: rules.Act,
}

// An attempt is a level, the character that a new profile brings to it, and its solutions.
type attempt struct {
	folder     string // This is the path of roms/snizard.
	level      *level.Level
	place      int // The level has this place in its campaign, from 0.
	character  level.Character
	difficulty level.Difficulty
	seed       uint64
	solutions  []solution
}

// Heroes returns who plays a level's stored wins: the wizard that it lends, or else the first of each clan.
func Heroes(c level.Campaign, l *level.Level) (heroes []level.Character) {
	if l.Lend != "" {
		return []level.Character{l.Lend}
	}
	for _, clan := range c.Clans {
		heroes = append(heroes, clan.Characters()[0])
	}
	return heroes
}

// attemptsAt returns a level's attempts, on Normal.
func attemptsAt(folder string, c level.Campaign, l *level.Level, place int) (all []attempt, err error) {
	solutions, err := readSolutions(winsPath(folder, fileName(l)+".steps"), l)
	if err != nil {
		return nil, err
	}
	for _, hero := range Heroes(c, l) {
		a := attempt{folder: folder, level: l, place: place, character: hero, difficulty: level.Normal, solutions: solutions}
		for _, d := range level.Difficulties() {
			if len(a.on(d).ways()) == 0 {
				return nil, fmt.Errorf("%s has no solution for the %s on %v; add one", l.ID, hero.Clan(), d)
			}
		}
		all = append(all, a)
	}
	return all, nil
}

func fileName(l *level.Level) string { return strings.ReplaceAll(l.ID, "/", "-") }

func winsPath(folder, file string) string { return filepath.Join(folder, "testdata", "wins", file) }

func (a attempt) name() string { return fileName(a.level) + "-" + string(a.character) }

func (a attempt) path(extension string) string { return winsPath(a.folder, a.name()+extension) }

func (a attempt) on(d level.Difficulty) attempt {
	a.difficulty = d
	return a
}

// isLesson reports whether the level is the first of a clan's own campaign.
func (a attempt) isLesson() bool { return a.level.ID == "snakes/1" || a.level.ID == "snails/1" }

// ways returns the solutions for the attempt's clan and difficulty. Those that name the
// difficulty stand in for those that do not.
func (a attempt) ways() (ways []solution) {
	for _, d := range [...]level.Difficulty{a.difficulty, 0} {
		for _, s := range a.solutions {
			if s.difficulty == d && (s.clan == "" || s.clan == a.character.Clan()) {
				ways = append(ways, s)
			}
		}
		if ways != nil {
			break
		}
	}
	return ways
}

// layout returns the layout of the first solution, which is the one that is stored.
func (a attempt) layout() []level.Row { return a.ways()[0].layout }

// start returns a run. Its level and its rows have been checked, so the rules cannot refuse them.
func (a attempt) start(placed []level.Row) *rules.Run {
	run, err := rules.New(rules.Setup{Level: a.level, Placed: placed, Character: a.character, Rank: 1, Difficulty: a.difficulty, Seed: a.seed})
	if err != nil {
		panic(err)
	}
	return run
}

// build checks that a layout can be made from the bank alone.
func (a attempt) build(s solution) error {
	b := level.NewBlueprint(a.level.On(a.difficulty), nil)
	for _, r := range s.layout {
		if err := b.Place(r); err != nil {
			return fmt.Errorf("on %v, the %s cannot go at %d,%d: %w", a.difficulty, r.Object, r.X, r.Y, err)
		}
	}
	return nil
}

// steadyHand returns a hand that always reacts equally late, and has not begun.
func (a attempt) steadyHand(s solution) *hand {
	return &hand{run: a.start(s.layout), lag: func() int { return slowestLag / 2 }}
}

// solve follows a solution with a steady hand, and says where it went wrong unless it wins.
func (a attempt) solve(s solution) (*hand, error) {
	if err := a.build(s); err != nil {
		return nil, err
	}
	h := a.steadyHand(s)
	return h, a.verdict(h, h.follow(s.steps))
}

func (a attempt) verdict(h *hand, last writtenStep) error {
	if won(h.run) {
		return nil
	}
	return fmt.Errorf("not won on %v, at line %d (%s): %s", a.difficulty, last.line, last.text, describe(h.run))
}

// play holds some keys in each frame.
func (a attempt) play(placed []level.Row, keys []rules.Keys) *rules.Run {
	run := a.start(placed)
	for _, held := range keys {
		run.Step(rules.Controls{Held: held})
	}
	return run
}

func won(run *rules.Run) bool { return run.Outcome().Result == rules.Won }

func tileOf(pixel image.Point) string {
	return fmt.Sprintf("%d,%d", pixel.X/engine.TilePixels, pixel.Y/engine.TilePixels)
}

func describe(run *rules.Run) string {
	w := run.World()
	text := fmt.Sprintf("frame %d, player at %s. %s", run.Frame(), tileOf(w.Middle(w.Player(0)).Pixels()), cmp.Or(run.Outcome().String(), "Still playing."))
	for i, rival := range run.Rivals() {
		text += fmt.Sprintf(" Rival %d at %s: %s.", i+1, tileOf(rival.At), cmp.Or(rival.Cause, "free"))
	}
	return text
}

func without(rows []level.Row, o level.Object) []level.Row {
	return slices.DeleteFunc(slices.Clone(rows), func(r level.Row) bool { return r.Object == o })
}
