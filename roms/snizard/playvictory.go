package snizard

import (
	"fmt"
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A victory shows what a won try has brought.
type victory struct {
	*try
	result profile.Result
	reward profile.Reward
	menu   form
	age    int
	calm   calm
}

// countFrames is how long the points take to count up.
const countFrames = 40

// newVictory pays the try's reward and its costs into the profile.
func newVictory(t *try) *victory {
	run := t.run
	v := &victory{try: t, menu: newForm(ui.Menu)}
	v.result = profile.Result{Points: run.Points(), Coins: run.Coins() - run.Setup().Coins, Frames: run.Frame(), Cheated: run.Cheated()}
	t.change(func(p *profile.Profile) {
		v.reward = p.Finish(t.from.id, v.result)
		p.Spend(t.spent)
	})
	t.play("won")

	slot := func(i int) image.Rectangle { return gfx.Box(25+68*i, 156, 66, 16) }
	v.menu.button(slot(0), t.from.onward.label, func() { t.from.onward.follow(run.Setup().Placed) })
	v.menu.button(slot(1), "Replay", func() { t.show(newReplay(t, route{"back", func() { t.show(v) }})) })
	v.menu.button(slot(2), "Blueprint", func() { t.from.reopen(true) })
	v.menu.keyButton(slot(3), "Levels", input.KeyEsc, t.from.leave)
	return v
}

func (v *victory) update() {
	if v.age++; v.calm.allows(v.in) && v.age >= lingerFrames {
		v.work(&v.menu)
	}
}

func (v *victory) draw() {
	v.view.draw(v.run)
	drawFireworks(v.screen, image.Rect(20, 30, 300, 110), v.age)
	if v.age < lingerFrames {
		strip(v.screen, helpArea, inkLime, v.run.Outcome().String())
		return
	}
	drawFrame(v.screen, image.Rect(18, 52, 302, 178), true)
	drawBanner(v.screen, 26, "Victory!")
	drawStand(v.screen, gfx.Box(25, 59, 66, 58), 6)
	drawCheering(v.screen, v.run.Setup().Character, image.Pt(42, 79), v.age)
	v.drawTally()
	v.drawNews()
	v.menu.Draw(v.screen)
	v.drawHelp(v.menuHelp("choose"))
	v.drawPointer()
}

func (v *victory) drawTally() {
	counted := v.reward.Points * min(v.age-lingerFrames, countFrames) / countFrames
	for i, line := range [...]struct {
		icon        icon
		name, value string
		best        bool
	}{
		{iconStar, "Points", strconv.Itoa(counted), v.reward.BestScore},
		{iconClock, "Time", stopwatch(v.result.Frames), v.reward.BestTime},
		{iconCoin, "Coins", fmt.Sprintf("%+d", v.result.Coins+v.reward.Coins), false},
	} {
		y := 63 + 19*i
		drawFigure(v.screen, 102, y, line.icon, inkSand, line.name)
		v.screen.Text(gfx.BoldFont(), 224-gfx.BoldFont().Width(line.value), y+1, inkLight, line.value)
		if line.best {
			v.screen.Text(gfx.SlimFont(), 236, y, inkLime, "Your best!")
		}
	}
	if v.result.Cheated {
		v.screen.Text(gfx.SlimFont(), 236, 63, inkGrey, "Cheated, so")
		v.screen.Text(gfx.SlimFont(), 236, 74, inkGrey, "no record")
	}
}

// drawNews tells of the wizards who have joined.
func (v *victory) drawNews() {
	const top, shown = 123, 4
	joined, x := v.reward.Unlocked, 25
	for _, c := range joined[:min(len(joined), shown)] {
		drawStand(v.screen, gfx.Box(x, top+3, 20, 21), 3)
		v.screen.Draw(rules.Portrait(c, walking(v.age)), x+2, top+5)
		x += 22
	}
	news := v.run.Outcome().String()
	switch len(joined) {
	case 0:
	case 1:
		news = spelledOut(joined[0]) + " joins you!"
	case 2:
		news = spelledOut(joined[0]+" and "+joined[1]) + " join you!"
	default:
		news = fmt.Sprintf("%d wizards join you!", len(joined))
	}
	v.screen.TextCentred(gfx.SlimFont(), image.Rect(x, top+3, 295, top+24), inkGold, news)
}
