package snizard

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A try is the gameplay stage: one go at a blueprint. The profile pays for what a try
// uses only if it is won, so that trying again is free.
type try struct {
	*snizard
	from  *blueprint
	run   *rules.Run
	view  runView
	spent []profile.Item // of the inventory, on the blueprint or since
	bag   []profile.Item // the inventory's slots, empty where spent
	ended int            // frames since the run did

	wanted   int // the slot of the bag to use in the next frame, or noSlot
	firing   int // frames for which fire alone has been held
	pointing int // frames for which the pointer still shows
}

const (
	lingerFrames = 50           // let the player see the end before the next screen comes
	pauseFrames  = rules.Second // of holding fire, which is all that a joystick has to pause with
	noSlot       = -1
)

func newTry(from *blueprint, run *rules.Run, spent []profile.Item) *try {
	t := &try{snizard: from.snizard, from: from, run: run, view: newRunView(from.snizard), spent: spent, wanted: noSlot}
	t.bag = emptied(t.profile.Inventory, spent)
	t.play("play")
	return t
}

// emptied returns an inventory with a gap for each spent item, so the rest keep their keys.
func emptied(inventory, spent []profile.Item) []profile.Item {
	bag := slices.Clone(inventory)
	for _, item := range spent {
		if i := slices.Index(bag, item); i >= 0 {
			bag[i] = profile.Item{}
		}
	}
	return bag
}

func (t *try) update() {
	if t.pointing--; t.in.PointerMoved() {
		t.pointing = pointerFrames
	}
	if t.firing++; t.in.Stick(1) != input.StickFire {
		t.firing = 0
	}
	switch {
	case t.run.Over():
		t.linger()
	case t.in.Pressed(input.KeyEsc) || t.clicked() && t.in.Pointer().In(pauseArea) || t.firing == pauseFrames:
		t.scene = newPause(t)
	case t.in.Pressed(input.KeyR):
		t.from.start()
	default:
		t.run.Step(t.controls())
		for _, name := range t.run.Sounds() {
			t.effect(name)
		}
	}
}

func (t *try) linger() {
	won := t.run.Outcome().Result == rules.Won
	switch t.ended++; {
	case won:
		t.scene = newVictory(t)
	case t.ended == 1:
		t.play("lost")
	case t.ended == lingerFrames:
		t.show(newReplay(t, route{"build", func() { t.from.reopen(false) }}))
	}
}

// use takes an item out of the bag: a potion to drink, or an object to put just ahead.
func (t *try) use(slot int) (level.Potion, level.Row) {
	item := t.bag[slot]
	if item == (profile.Item{}) {
		return "", level.Row{}
	}
	var row level.Row
	if item.Object != "" {
		row = t.rowAhead(item.Object)
		if err := t.run.CanPlace(row); err != nil {
			t.refuse(err)
			return "", level.Row{}
		}
	}
	t.spent, t.bag[slot] = append(t.spent, item), profile.Item{}
	return item.Potion, row
}

// rowAhead puts a floor level with the ground if there is a gap to bridge.
func (t *try) rowAhead(o level.Object) level.Row {
	x, y := t.run.Ahead()
	row := level.Row{Object: o, X: x, Y: y, Length: 1}
	if p := t.run.World().Player(0); p != nil && p.Facing < 0 {
		row.Facing = level.Left
	}
	bridge := row
	if bridge.Y++; o.Kind().Floor && t.run.CanPlace(bridge) == nil {
		return bridge
	}
	return row
}
