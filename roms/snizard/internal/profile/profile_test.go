package profile

import (
	"bytes"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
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
	p.Settings.Difficulty = Hard
	first := p.Finish("a", Result{Points: 100, Coins: 2, Frames: 600})
	check.Equal(t, "points on Hard", first.Points, 300)
	second := p.Finish("a", Result{Points: 50, Coins: -1, Frames: 500})
	check.Equal(t, "a lower score is the best", second.BestScore, false)
	check.Equal(t, "a shorter time is the best", second.BestTime, true)
	check.Equal(t, "score", p.Levels["a"].Score, 300)
	check.Equal(t, "time", p.Levels["a"].Frames, 500)
	check.Equal(t, "all points", p.Points, 450)
	check.Equal(t, "coins", p.Coins, startingCoins+2+firstPrize-1+laterPrize)
}

func TestRecordsSpanProfilesAndLeaveOutCheats(t *testing.T) {
	ann, bob, cheat := New("Ann"), New("Bob"), New("Cheat")
	ann.Finish("a", Result{Points: 100, Frames: 900})
	bob.Finish("a", Result{Points: 50, Frames: 400})
	cheat.Finish("a", Result{Points: 999, Frames: 1, Cheated: true})
	score, time := Records([]*Profile{cheat, ann, bob}, "a")
	check.Equal(t, "high score", score, Record{"Ann", 200})
	check.Equal(t, "best time", time, Record{"Bob", 400})
	check.Equal(t, "the cheat's level is won", cheat.Levels["a"].Won, true)
}

func TestUnlocks(t *testing.T) {
	p := New("Ann")
	if got := p.unlocked(); !slices.Equal(got, []level.Character{level.ShadowSnake, level.FireSnail}) {
		t.Errorf("a new player has %v", got)
	}
	if got := p.Finish("a", Result{Points: thresholds[1] / 2, Frames: 1}).Unlocked; !slices.Equal(got, []level.Character{level.FireSnake, level.InkSnail}) {
		t.Errorf("the first threshold unlocks %v", got)
	}
	p.Points = 1 << 30
	snakes := level.Campaigns()[0]
	for i, l := range snakes.Levels {
		check.Equal(t, "reached", p.Reached(snakes), i)
		check.Equal(t, "cobra or freeplay before the end", p.Has(level.KingCobra) || p.HasFreeplay(), false)
		p.Finish(l.ID, Result{Frames: 1})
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
