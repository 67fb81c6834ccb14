package profile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

const (
	potionPrice = 8
	rankPrice   = 50 // for each rank that the ability has already
)

// Wares returns what the store sells: objects, and then potions.
func Wares() (wares []Item) {
	for _, kind := range level.Catalogue() {
		if kind.Price > 0 {
			wares = append(wares, Item{Object: kind.Name})
		}
	}
	for _, potion := range level.Potions() {
		wares = append(wares, Item{Potion: potion})
	}
	return wares
}

// Price returns what an item costs in coins, before any clan's discount.
func (i Item) Price() int {
	if i.Potion != "" {
		return potionPrice
	}
	return i.Object.Kind().Price
}

func (i Item) unknown() bool {
	if i.Object == "" {
		return !slices.Contains(level.Potions(), i.Potion)
	}
	return i.Potion != "" || i.Object.Index() < 0
}

// Buy puts one of the Wares in the inventory, or says why not.
func (p *Profile) Buy(item Item) error {
	if len(p.Inventory) >= MaxInventory {
		return errors.New("your inventory is full; sell something first")
	}
	if err := p.pay(p.PriceOf(item)); err != nil {
		return err
	}
	p.Inventory = append(p.Inventory, item)
	return nil
}

// Sell gives back what is in a slot of the inventory, for all that it cost.
func (p *Profile) Sell(slot int, item Item) error {
	if slot >= len(p.Inventory) || p.Inventory[slot] != item {
		return errors.New("that is no longer in your bag")
	}
	p.Coins += p.PriceOf(item)
	p.Inventory = slices.Delete(p.Inventory, slot, slot+1)
	return nil
}

// Spend takes items out of the inventory, as far as they are still there.
func (p *Profile) Spend(items []Item) {
	for _, item := range items {
		if i := slices.Index(p.Inventory, item); i >= 0 {
			p.Inventory = slices.Delete(p.Inventory, i, i+1)
		}
	}
}

// TrainingPrice returns what the next rank of a wizard's ability costs.
func (p *Profile) TrainingPrice(c level.Character) int { return rankPrice * p.Ability(c) }

// Train raises a wizard's ability by one rank, or says why not.
func (p *Profile) Train(c level.Character) error {
	if p.Ability(c) == MaxRank {
		return errors.New("this wizard has nothing left to learn")
	}
	if err := p.pay(p.TrainingPrice(c)); err != nil {
		return err
	}
	if p.Ranks == nil {
		p.Ranks = map[level.Character]int{}
	}
	p.Ranks[c] = p.Ability(c) + 1
	return nil
}

func (p *Profile) pay(price int) error {
	if price > p.Coins {
		return fmt.Errorf("that costs %d coins, and you have %d", price, p.Coins)
	}
	p.Coins -= price
	return nil
}
