package profile

import (
	"bytes"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

func TestPassword(t *testing.T) {
	ann, bob := New("Ann"), New("Bob")
	check.Equal(t, "no password takes an empty one", ann.Password.Matches(""), true)
	check.Must(t, ann.SetPassword("hiss", 1))
	check.Must(t, bob.SetPassword("hiss", 1))
	check.Equal(t, "the right one matches", ann.Password.Matches("hiss"), true)
	check.Equal(t, "another case matches", ann.Password.Matches("Hiss"), false)
	check.Equal(t, "an empty one matches", ann.Password.Matches(""), false)
	check.Equal(t, "two players' hashes are alike", bytes.Equal(ann.Password.Hash, bob.Password.Hash), false)
	check.Must(t, ann.SetPassword("", 1))
	check.Equal(t, "set after emptying", ann.Password.IsSet(), false)
}

func TestFinishKeepsTheBestOfEach(t *testing.T) {
	p := New("Ann")
	p.Finish("a", rules.Report{Score: 100, Coins: 2, Frames: 600})
	second := p.Finish("a", rules.Report{Score: 50, Coins: -1, Frames: 500})
	check.Equal(t, "a lower score is the best", second.BestScore, false)
	check.Equal(t, "a shorter time is the best", second.BestTime, true)
	check.Equal(t, "score", p.Levels["a"].Score, 100)
	check.Equal(t, "time", p.Levels["a"].Frames, 500)
	check.Equal(t, "all points", p.Points, 150)
	check.Equal(t, "coins", p.Coins, startingCoins+2+firstPrize-1+laterPrize)
}

func TestRecordsSpanProfilesAndLeaveOutCheats(t *testing.T) {
	ann, bob, cheat := New("Ann"), New("Bob"), New("Cheat")
	ann.Finish("a", rules.Report{Score: 100, Frames: 900})
	bob.Finish("a", rules.Report{Score: 50, Frames: 400})
	cheat.Finish("a", rules.Report{Score: 999, Frames: 1, Cheated: true})
	scores, times := Records([]*Profile{cheat, ann, bob}, "a")
	check.Equal(t, "high scores", [2]Record(scores), [2]Record{{"Ann", 100}, {"Bob", 50}})
	check.Equal(t, "best times", [2]Record(times), [2]Record{{"Bob", 400}, {"Ann", 900}})
	check.Equal(t, "names", len(scores), 2)
	check.Equal(t, "the cheat's level is won", cheat.Levels["a"].Won, true)
}

func TestUnlocks(t *testing.T) {
	p := New("Ann")
	if got := p.unlocked(); !slices.Equal(got, []level.Character{level.ShadowSnake, level.FireSnail}) {
		t.Errorf("a new player has %v", got)
	}
	if got := p.Finish("a", rules.Report{Score: thresholds[1], Frames: 1}).Unlocked; !slices.Equal(got, []level.Character{level.FireSnake, level.InkSnail}) {
		t.Errorf("the first threshold unlocks %v", got)
	}
	p.Points = 1 << 30
	snakes := level.Campaigns()[0]
	for i, l := range snakes.Levels {
		check.Equal(t, "reached", p.Reached(snakes), i)
		check.Equal(t, "cobra or freeplay before the end", p.Has(level.KingCobra) || p.HasFreeplay(), false)
		p.Finish(l.ID, rules.Report{Frames: 1})
	}
	check.Equal(t, "cobra and freeplay at the end", p.Has(level.KingCobra) && p.HasFreeplay(), true)
	check.Equal(t, "the other clan's seventh", p.Has(level.Slug), false)
}

func TestWizardFor(t *testing.T) {
	p := New("Ann")
	p.Character = level.FireSnake
	wizards := map[string]level.Character{"snakes": level.FireSnake, "snails": level.FireSnail, "both": level.FireSnake}
	for _, c := range level.Campaigns() {
		check.Equal(t, c.Name, p.WizardFor(c.Levels[0]), wizards[c.Name])
	}
	own := &level.Level{Rivals: []level.Rival{{Character: level.KingCobra}}}
	check.Equal(t, "against snakes alone", p.WizardFor(own), level.FireSnail)
}

func TestEachClanRemembersItsWizard(t *testing.T) {
	p := New("Ann")
	for _, c := range []level.Character{level.GardenSnake, level.GhostSnail, level.InkSnail} {
		p.Choose(c)
	}
	check.Equal(t, "for the snakes' campaign", p.WizardFor(level.Campaigns()[0].Levels[0]), level.GardenSnake)
	p.Choose(level.GardenSnake)
	check.Equal(t, "for the snails' campaign", p.WizardFor(level.Campaigns()[1].Levels[0]), level.InkSnail)
}

func TestBuyingAndSelling(t *testing.T) {
	p, potion := New("Ann"), Item{Potion: level.Shield}
	p.Coins = potionPrice - 1
	check.Equal(t, "refused for a coin too few", p.Buy(potion) != nil, true)
	p.Coins = 7 * potionPrice
	for range MaxInventory {
		check.Must(t, p.Buy(potion))
	}
	check.Equal(t, "a seventh is refused", p.Buy(potion) != nil, true)
	check.Equal(t, "coins", p.Coins, potionPrice)
	check.Must(t, p.Sell(2, p.Inventory[2]))
	check.Equal(t, "coins after a sale", p.Coins, 2*potionPrice)
	check.Equal(t, "items after a sale", len(p.Inventory), 5)
}

func TestTrainingStopsAtTheThirdRank(t *testing.T) {
	p := New("Ann")
	check.Equal(t, "refused without the coins", p.Train(level.Slug) != nil, true)
	p.Coins = 1000
	check.Must(t, p.Train(level.Slug))
	check.Must(t, p.Train(level.Slug))
	check.Equal(t, "a fourth rank is refused", p.Train(level.Slug) != nil, true)
	check.Equal(t, "rank", p.Ability(level.Slug), 3)
	check.Equal(t, "another's rank", p.Ability(level.FireSnail), 1)
	check.Equal(t, "coins", p.Coins, 1000-3*rankPrice)
}

func TestACheatEarnsNothing(t *testing.T) {
	p, snakes := New("Ann"), level.Campaigns()[0]
	for _, l := range snakes.Levels {
		p.Finish(l.ID, rules.Report{Cheated: true, Score: 9000, Coins: 9, Frames: 1})
		check.Equal(t, "medals", p.Medals(l.ID, l.Par), rules.Medals{})
	}
	check.Equal(t, "points and coins", [2]int{p.Points, p.Coins}, [2]int{0, startingCoins})
	check.Equal(t, "wizards", len(p.unlocked()), 2)
	check.Equal(t, "the prize for a first fair win", p.Finish(snakes.Levels[0].ID, rules.Report{Frames: 1}).Coins, firstPrize)
}

func TestMedalsAddUpOverSeveralWins(t *testing.T) {
	p, par := New("Ann"), level.Par{Pieces: 1, Seconds: 10}
	p.Finish("a", rules.Report{Frames: 601, Medals: rules.Medals{Won: true, Pieces: true}})
	check.Equal(t, "after a thrifty win", p.Medals("a", par), rules.Medals{Won: true, Pieces: true})
	p.Finish("a", rules.Report{Frames: 600, Medals: rules.Medals{Won: true, Time: true}})
	check.Equal(t, "after a quick one", p.Medals("a", par), rules.Medals{Won: true, Pieces: true, Time: true})
}

func TestJoiningCostsTheBagNothing(t *testing.T) {
	p, salt := New("Ann"), Item{Object: level.Salt}
	p.Coins, p.Character = 40, level.FireSnake
	check.Must(t, p.Buy(salt))
	p.Join(level.Snakes)
	check.Must(t, p.Sell(0, salt))
	check.Equal(t, "coins", p.Coins, 40)
	check.Equal(t, "the wizard", p.Character, level.FireSnake)
}
