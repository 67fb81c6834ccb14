package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

const meadow = `
	..@...................................F.
	########################################`

// A trial is a wizard that walks right from column 2, with an object of the player's in its way.
type trial struct {
	*Run
	z     *wizard
	snake bool
	speed int
}

func (tr trial) at() engine.Vec { return tr.cell(tr.z) }

func (tr trial) walkUntil(done func() bool) bool {
	if tr.z.isHero() {
		return tr.until(Right, done)
	}
	return tr.until(0, done)
}

// passes reports whether the wizard gets to a column unbeaten.
func (tr trial) passes(column int) bool {
	tr.walkUntil(func() bool { return tr.z.Beaten || tr.at()[x] >= column })
	return !tr.z.Beaten && tr.at()[x] >= column
}

// paceAt returns how far the wizard goes in a frame in the middle of a column.
func (tr trial) paceAt(column int) int {
	tr.walkUntil(func() bool { return tr.world.Middle(tr.body(tr.z))[x] >= middleOf(column) })
	from, frame := tr.body(tr.z).Pos[x], tr.Frame()
	tr.walkUntil(func() bool { return tr.Frame() > frame })
	return tr.body(tr.z).Pos[x] - from
}

// eachWizard tries something on a snake and on a snail, as the player and as a rival.
func eachWizard(t *testing.T, drawing string, placed []level.Row, try func(*testing.T, trial)) {
	for _, c := range []level.Character{level.FireSnake, level.FireSnail} {
		snake := c.Clan() == level.Snakes
		t.Run(string(c), func(t *testing.T) {
			r := beginWith(t, Setup{Level: sketch(drawing), Character: c, Placed: placed, Coins: 1})
			try(t, trial{r, r.hero(), snake, walkSpeed})
		})
		t.Run("rival "+string(c), func(t *testing.T) {
			swapped := strings.NewReplacer("@", "r", "F.", "F@").Replace(drawing)
			r := beginWith(t, Setup{Level: sketch(swapped, level.Rival{Character: c, Mind: level.Follower}), Character: c, Placed: placed, Coins: 1})
			r.rival().Waiting = 0
			try(t, trial{r, r.rival(), snake, followSpeed})
		})
	}
}

func TestHazards(t *testing.T) {
	for _, tt := range []struct {
		row            level.Row
		snakes, snails bool // It kills these clans.
		cause          string
	}{
		{one(level.Water, 9, floor), true, true, "the water"},
		{one(level.Spike, 9, floor), true, true, "the spike"},
		{one(level.Salt, 9, floor), false, true, "the salt"},
		{one(level.FlyTrap, 9, floor), true, true, "the fly trap"},
		{one(level.Vat, 9, floor), true, true, "the vat"},
		{turned(one(level.Crossbow, 16, floor)), true, true, "the arrow"},
		{turned(one(level.FireScarab, 18, floor)), false, true, "the scarab fire"},
		{turned(one(level.FireBeetle, 18, floor)), true, false, "the beetle fire"},
		{one(level.Spawn, 9, floor), false, false, ""},
		{one(level.Vines, 9, floor), false, false, ""},
	} {
		t.Run(string(tt.row.Object), func(t *testing.T) {
			eachWizard(t, meadow, []level.Row{tt.row}, func(t *testing.T, tr trial) {
				dies := tr.snake && tt.snakes || !tr.snake && tt.snails
				check.Equal(t, "passes", tr.passes(22), !dies)
				switch {
				case !dies:
				case tr.z.isHero():
					check.Equal(t, "outcome", tr.Outcome(), Outcome{Died, tt.cause, tr.positionOf(tr.z), tr.Frame()})
				default:
					got := tr.Rivals()[0]
					check.Equal(t, "cause", got.Cause, tt.cause)
					check.Equal(t, "the player's object", got.By, tt.row.Object)
					check.Equal(t, "rivals left", tr.RivalsLeft(), 0)
					check.Equal(t, "points", tr.world.Counters[engine.Score], rivalPoints)
				}
			})
		})
	}
}

func stretch(o level.Object, column, row, length int) []level.Row {
	return []level.Row{{Object: o, X: column, Y: row, Length: length}}
}

const ditch = `
	..@...................................F.
	########....############################`

func TestFloorsBearWizards(t *testing.T) {
	for _, o := range []level.Object{level.Earth, level.Plank, level.BreakableBlock, level.ConveyorBelt, "rune-stone"} {
		t.Run(string(o), func(t *testing.T) {
			eachWizard(t, ditch, stretch(o, 8, floor+1, 4), func(t *testing.T, tr trial) { check.Equal(t, "passes", tr.passes(14), true) })
		})
	}
	eachWizard(t, ditch, nil, func(t *testing.T, tr trial) {
		check.Equal(t, "passes with no floor", tr.passes(14), false)
		check.Equal(t, "cause", tr.z.Fate.Cause, "the fall")
		check.Equal(t, "placed", tr.z.Fate.Placed, false)
	})
}

func TestTreeBarsTheWay(t *testing.T) {
	eachWizard(t, meadow, stretch(level.Tree, 9, floor, 3), func(t *testing.T, tr trial) {
		for range 10 {
			tr.hold(0, 1)
			tr.hold(map[bool]Keys{true: Right | Jump}[tr.z.isHero()], 40)
		}
		check.Equal(t, "column", tr.at()[x], 8)
		check.Equal(t, "trunks", tr.count("tree-under"), 2)
	})
}

func TestPace(t *testing.T) {
	eachWizard(t, meadow, stretch(level.Ice, 8, floor, 3), func(t *testing.T, tr trial) { check.Equal(t, "on ice", tr.paceAt(9), 2*tr.speed) })
	eachWizard(t, meadow, stretch(level.Glue, 8, floor, 3), func(t *testing.T, tr trial) { check.Equal(t, "on glue", tr.paceAt(9), tr.speed/2) })
	belt := stretch(level.ConveyorBelt, 8, floor+1, 4)
	eachWizard(t, ditch, belt, func(t *testing.T, tr trial) { check.Equal(t, "with a belt", tr.paceAt(9), tr.speed+pixel/2) })
	eachWizard(t, ditch, []level.Row{turned(belt[0])}, func(t *testing.T, tr trial) { check.Equal(t, "against a belt", tr.paceAt(9), tr.speed-pixel/2) })
}

func TestThrowers(t *testing.T) {
	for _, tt := range []struct {
		object level.Object
		tiles  int
	}{{level.Fan, 6}, {level.Cauldron, 12}} {
		t.Run(string(tt.object), func(t *testing.T) {
			eachWizard(t, meadow, []level.Row{one(tt.object, 9, floor)}, func(t *testing.T, tr trial) {
				tr.walkUntil(func() bool { return tr.body(tr.z).Thrown != 0 })
				tr.walkUntil(func() bool { return tr.body(tr.z).Thrown == 0 })
				if flown := tr.at()[x] - 9; flown < tt.tiles-1 || flown > tt.tiles {
					t.Errorf("it flew %d tiles, want about %d", flown, tt.tiles)
				}
			})
		})
	}
}

func TestWavesShoveTheOtherClan(t *testing.T) {
	for _, minion := range []level.Object{level.WaterScarab, level.WaterBeetle} {
		t.Run(string(minion), func(t *testing.T) {
			eachWizard(t, meadow, []level.Row{turned(one(minion, 18, floor))}, func(t *testing.T, tr trial) {
				shoved := tr.walkUntil(func() bool { return tr.body(tr.z).Drift[x] < 0 })
				check.Equal(t, "shoved", shoved, tr.snake == (minion == level.WaterBeetle))
				check.Equal(t, "beaten", tr.z.Beaten, false)
			})
		})
	}
}

func TestPotionThrower(t *testing.T) {
	eachWizard(t, meadow, []level.Row{turned(one(level.PotionThrower, 5, floor))}, func(t *testing.T, tr trial) {
		tr.z.Waiting = 20 * Second
		check.Equal(t, "hit", tr.until(0, func() bool { return tr.z.Potions[speedPotion] > 0 }), true)
		check.Equal(t, "flasks left", tr.count("flask-speed"), 0)
	})
}

func TestSnakeCharmer(t *testing.T) {
	charmer := one(level.SnakeCharmer, 9, floor)
	eachWizard(t, meadow, []level.Row{charmer}, func(t *testing.T, tr trial) {
		passed := tr.passes(12)
		check.Equal(t, "passes in the end", passed, !tr.snake || tr.z.isHero())
		check.Equal(t, "held for 15 seconds", tr.Frame() > 15*Second, tr.snake && tr.z.isHero())
		check.Equal(t, "beaten", tr.z.Beaten, !passed)
	})
	for coins := range 2 {
		r := beginWith(t, Setup{Level: sketch(meadow), Character: level.FireSnake, Placed: []level.Row{charmer}, Coins: coins})
		r.until(Right, func() bool { return r.Hint() != "" })
		r.hold(Down, 1)
		r.hold(Right, Second)
		check.Equal(t, "free after paying", r.cell(r.hero())[x] > 10, coins > 0)
		check.Equal(t, "coins", r.Coins(), 0)
	}
}

func TestVendingMachine(t *testing.T) {
	eachWizard(t, meadow, []level.Row{one(level.VendingMachine, 9, floor)}, func(t *testing.T, tr trial) {
		tr.passes(9)
		for range 2 { // the second time, with an empty purse
			tr.hold(Down, 1)
			tr.hold(0, 1)
		}
		bought := map[bool]int{true: 1}[tr.z.isHero()]
		check.Equal(t, "potions", len(tr.Effects()), bought)
		check.Equal(t, "coins", tr.Coins(), 1-bought)
	})
}

func TestPrizesAreThePlayers(t *testing.T) {
	eachWizard(t, meadow, []level.Row{one(level.Coin, 6, floor), one(level.Chest, 9, floor)}, func(t *testing.T, tr trial) {
		tr.passes(12)
		coins, points := 1, 0
		if tr.z.isHero() {
			coins, points = 7, 200
		}
		check.Equal(t, "coins", tr.Coins(), coins)
		check.Equal(t, "points", tr.world.Counters[engine.Score], points)
	})
}

func TestFlag(t *testing.T) {
	eachWizard(t, meadow, nil, func(t *testing.T, tr trial) {
		tr.walkUntil(tr.Over)
		check.Equal(t, "result", tr.Outcome().Result, map[bool]Result{true: Won, false: Outrun}[tr.z.isHero()])
	})
}

func TestRidesCarryWizards(t *testing.T) {
	const ledge = `
		..@...................................F.
		......................................##`
	for _, tt := range []struct {
		row level.Row
		to  engine.Vec
	}{
		{one(level.Broomstick, 2, floor+1), engine.Vec{5, floor}},
		{one(level.LevitatingPlatform, 2, floor+1), engine.Vec{2, floor - 3}},
	} {
		t.Run(string(tt.row.Object), func(t *testing.T) {
			eachWizard(t, ledge, []level.Row{tt.row}, func(t *testing.T, tr trial) {
				tr.z.Waiting = 20 * Second
				tr.hold(0, 80)
				check.Equal(t, "there", tr.at(), tt.to)
				tr.hold(0, 95)
				check.Equal(t, "back", tr.at(), engine.Vec{2, floor})
			})
		})
	}
}

func TestAFlyTrapChewsAfterAMeal(t *testing.T) {
	for _, tt := range []struct {
		name string
		wait int
		want Result
	}{{"at once", Second / 2, Won}, {"later", 6 * Second, Died}} {
		r := begin(t, sketch(`
			..@.......r.........F.
			######################`, follower), level.FireSnake, one(level.FlyTrap, 6, floor))
		r.until(0, func() bool { return r.RivalsLeft() == 0 })
		r.hold(0, tt.wait)
		r.until(Right, r.Over)
		check.Equal(t, "walking past "+tt.name, r.Outcome().Result, tt.want)
	}
}

// The ledge overhangs the column beside the vines, so only a climber in their middle gets by.
const shaft = `
	..@.................F.
	#####|################
	.....|................
	.....|................
	.....|................
	..r..|................
	######################`

func TestThePlayerClimbsVines(t *testing.T) {
	const top = floor - 5
	for _, c := range []level.Character{level.FireSnake, level.FireSnail} {
		r := begin(t, sketch(strings.NewReplacer("@", ".", "r", "@").Replace(shaft)), c)
		r.until(Right, func() bool { return r.cell(r.hero())[x] == 5 })
		r.hold(Up, 2*engine.TilePixels)
		r.hold(0, Second)
		check.Equal(t, "row after letting go", r.cell(r.hero())[y], floor-2)
		r.hold(Down, Second)
		check.Equal(t, "row after climbing down", r.cell(r.hero())[y], floor)

		r.until(Left, func() bool { return r.world.Middle(r.body(r.hero()))[x] < middleOf(5)-2*pixel })
		r.hold(Up, 2*Second)
		r.hold(Up|Right, Second)
		check.Equal(t, "row after a climb from off the middle", r.cell(r.hero())[y], top)
	}
}

func TestOnlyRivalsThatFindPathsClimbVines(t *testing.T) {
	for _, c := range []level.Character{level.FireSnake, level.FireSnail} {
		for _, mind := range level.Minds() {
			r := begin(t, sketch(shaft, level.Rival{Character: c, Mind: mind}), level.FireSnake)
			climbed := r.until(0, func() bool { return r.cell(r.rival())[y] == r.cell(r.hero())[y] })
			check.Equal(t, string(c)+" "+string(mind)+" climbs", climbed, mind != level.Follower)
		}
	}
}

func TestMinionPatrols(t *testing.T) {
	l := sketch(meadow)
	l.Rows = append(l.Rows, level.Row{Object: level.FireScarab, X: 20, Y: floor, Length: 1, Facing: level.Left, Beat: 3})
	r := begin(t, l, level.FireSnake)
	var columns []int
	for range 6 * Second {
		r.hold(0, 1)
		columns = append(columns, r.world.Cell(r.objectFrom(engine.Vec{20, floor}))[x])
	}
	check.Equal(t, "its ends", [2]int{slices.Min(columns), slices.Max(columns)}, [2]int{17, 20})
}

func TestEverythingHasAPicture(t *testing.T) {
	for _, o := range level.Objects() {
		check.Equal(t, string(o), Icon(o) != nil, true)
	}
	for _, p := range level.Potions() {
		check.Equal(t, string(p), PotionIcon(p) != nil, true)
	}
	for _, c := range level.Characters() {
		check.Equal(t, string(c)+"'s ability is described", Ability(c) != "", true)
		for pose := range Beaten + 1 {
			check.Equal(t, string(c), Portrait(c, pose) != nil, true)
		}
	}
}
