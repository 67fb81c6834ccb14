package engine_test

import (
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
)

func TestConditions(t *testing.T) {
	r := start(t, `<entity name="a" tags="gem"/><entity name="b" tags="gem"/><counter name="big-one" start="7"/>`+level("", ".hab ####"))
	r.hold(0, 120)
	for text, want := range map[string]int{
		"1 or 0 and 0": 1, "(1 OR 0) AND 0": 0, "not 0 and 0": 0, "NOT (0 and 0)": 1, "not not 5": 1, "not 1 = 2": 1,
		"2 + 3 * 4": 14, "10 - 3 - 2": 5, "10-3": 7, "-2 * -3": 6, "7 / 2": 3, "7 % 4": 3, "7 / 0": 7,
		"1 < 2": 1, "2 <= 2": 1, "1 > 2": 0, "1 >= 2": 0, "1 != 2": 1, "2 == 2": 1,
		"999999999 * 999999999 * 999999999": MaxCount,
		"big-one - 1":                       6, "big-one-1": 6, "min(3, big-one)": 3, "max(3, big-one)": 7, "random(1)": 0,
		"time": 2, "frame": 120, "lives": 3, "x": 1, "x(b)": 3, "y(player)": 0, "health": 1, "grounded": 1, "falling": 0,
		"count(gem)": 2, "count(ground)": 4, "collected(gem) + destroyed(gem)": 0,
	} {
		check.Equal(t, text, r.value(text), want)
	}
}

func TestTemplateLeavesChanceAlone(t *testing.T) {
	r := start(t, `<show text="{lives} left, {random(1)}!"/>`+flat)
	dice := r.World.Dice
	check.Equal(t, "text", string(r.Game.HUD[0].Text[""].Append(nil, r.World)), "3 left, 0!")
	check.Equal(t, "dice", r.World.Dice, dice)
}
