package snizard

import (
	"fmt"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A victory shows what a won try has brought.
type victory struct {
	*try
	lines []string
	form  ui.Form
	age   int
}

// newVictory pays the try's reward and its costs into the profile.
func newVictory(t *try) *victory {
	run := t.run
	result := profile.Result{Points: run.Points(), Coins: run.Coins() - run.Setup().Coins, Frames: run.Frame(), Cheated: run.Cheated()}
	reward := t.profile.Finish(t.from.id, result)
	t.profile.Inventory = slices.DeleteFunc(slices.Clone(t.bag), func(i profile.Item) bool { return i == profile.Item{} })
	t.save()
	t.play("won")

	v := &victory{try: t, lines: tally(result, reward)}
	v.form = routeForm(image.Rect(26, 142, 90, 158), image.Pt(68, 0),
		route{t.from.onward.label, func() { t.from.onward.follow(run.Setup().Placed) }},
		route{"Replay", func() { t.show(newReplay(t, route{"Back", func() { t.show(v) }})) }},
		route{"Blueprint", func() { t.from.reopen(true) }},
		route{"Levels", t.from.leave},
	)
	return v
}

func tally(result profile.Result, reward profile.Reward) []string {
	starred := func(line string, best bool) string {
		if best {
			return line + "  ★ your best"
		}
		return line
	}
	lines := []string{
		starred(fmt.Sprintf("Points %d", reward.Points), reward.BestScore),
		starred("Time "+stopwatch(result.Frames), reward.BestTime),
		fmt.Sprintf("Coins %+d", result.Coins+reward.Coins),
	}
	if result.Cheated {
		lines = append(lines, "With cheats, so it sets no record.")
	}
	for _, c := range reward.Unlocked {
		lines = append(lines, spelledOut(c)+" joins you!")
	}
	return lines
}

func (v *victory) update() {
	// A last jump at the flag must not press a button.
	if v.age++; v.age < lingerFrames {
		return
	}
	if v.in.Pressed(input.KeyEsc) {
		v.from.leave()
		return
	}
	v.form.Update(v.in)
}

func (v *victory) draw() {
	if v.view.draw(v.run); v.age < lingerFrames {
		strip(v.screen, keysArea, inkLime, v.run.Outcome().String())
		return
	}
	stage.Panel(v.screen, image.Rect(18, 30, 302, 166), inkDark, inkGold)
	v.screen.TextIn(gfx.BoldFont(), image.Rect(18, 40, 302, 56), inkGold, "★ Victory ★")
	pose, hop := rules.Idle, 0
	if v.age/15%2 == 0 {
		pose, hop = rules.Leap, 4
	}
	for _, x := range [...]int{88, 216} {
		v.screen.Fill(image.Rect(x-3, 35, x+19, 59), inkSky)
		v.screen.Draw(rules.Portrait(v.run.Setup().Character, pose), x, 41-hop)
	}
	stage.Lines(v.screen, gfx.SlimFont(), image.Rect(22, 66, 298, 140), inkLight, v.lines...)
	v.form.Draw(v.screen)
	strip(v.screen, keysArea, inkGrey, "← →, Return: choose   Esc: levels")
	v.drawPointer()
}
