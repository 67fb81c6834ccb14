package play

import (
	"fmt"
	"image"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// A victory shows what a won attempt has brought.
type victory struct {
	*shell.Form
	shell  *shell.Shell
	view   *runView
	run    *rules.Run
	result profile.Result
	reward profile.Reward
	age    int
	guard  inputGuard
}

// countFrames is how long the points take to count up.
const countFrames = 40

// newVictory pays the attempt's reward and its costs into the profile.
func newVictory(a *attempt) *victory {
	sh, run, from := a.shell, a.run, a.from
	v := &victory{Form: sh.NewForm(ui.Menu), shell: sh, view: a.view, run: run}
	v.result = profile.Result{Points: run.Points(), Coins: run.Coins() - run.Setup().Coins, Frames: run.Frame(), Cheated: run.Cheated()}
	from.Account.Change(func(p *profile.Profile) {
		v.reward = p.Finish(from.LevelID, v.result)
		p.Spend(a.spent)
	})
	sh.PlayTune("won")
	v.Add(ui.Row(gfx.Box(25, 156, 66, 16), image.Pt(68, 0),
		&ui.Button{Label: from.Next.Label, OnPress: func() { from.Next.Go(run.Setup().Placed) }},
		&ui.Button{Label: "Replay", OnPress: func() { sh.Show(newReplay(sh, v.view, run, "back", func() { sh.Show(v) })) }},
		&ui.Button{Label: "Blueprint", OnPress: func() { from.Edit(true) }},
		&ui.Button{Label: "Levels", Key: input.KeyEsc, OnPress: from.Leave},
	)...)
	return v
}

func (v *victory) Update(in *input.Driver) {
	v.age++
	if v.guard.allows(in) && v.age >= lingerFrames {
		v.Form.Update(in)
	}
}

func (v *victory) HidesPointer() bool { return v.age < lingerFrames }

func (v *victory) Draw(screen gfx.Bitmap) {
	v.view.draw(screen, v.run)
	look.DrawFireworks(screen, image.Rect(20, 30, 300, 110), v.age)
	if v.age < lingerFrames {
		look.DrawStrip(screen, look.HelpArea, look.Lime, v.run.Outcome().String())
		return
	}
	look.DrawFrame(screen, image.Rect(18, 52, 302, 178), true)
	look.DrawBanner(screen, 26, "Victory!")
	look.DrawStand(screen, gfx.Box(25, 59, 66, 58), 6)
	look.DrawCheering(screen, v.run.Setup().Character, image.Pt(42, 79), v.age)
	v.drawTally(screen)
	v.drawNews(screen)
	v.Form.Draw(screen)
	look.DrawHelp(screen, v.shell.MenuHelp("choose"))
}

func (v *victory) drawTally(screen gfx.Bitmap) {
	counted := v.reward.Points * min(v.age-lingerFrames, countFrames) / countFrames
	for i, line := range [...]struct {
		icon        look.Icon
		name, value string
		best        bool
	}{
		{look.IconStar, "Points", strconv.Itoa(counted), v.reward.BestScore},
		{look.IconClock, "Time", look.Stopwatch(v.result.Frames), v.reward.BestTime},
		{look.IconCoin, "Coins", fmt.Sprintf("%+d", v.result.Coins+v.reward.Coins), false},
	} {
		y := 63 + 19*i
		look.DrawFigure(screen, 102, y, line.icon, look.Sand, line.name)
		screen.Text(gfx.BoldFont(), 224-gfx.BoldFont().Width(line.value), y+1, look.Light, line.value)
		if line.best {
			screen.Text(gfx.SlimFont(), 236, y, look.Lime, "Your best!")
		}
	}
	if v.result.Cheated {
		screen.Text(gfx.SlimFont(), 236, 63, look.Grey, "Cheated, so")
		screen.Text(gfx.SlimFont(), 236, 74, look.Grey, "no record")
	}
}

// drawNews tells of the wizards who have joined.
func (v *victory) drawNews(screen gfx.Bitmap) {
	const top, shown = 123, 4
	joined, x := v.reward.Unlocked, 25
	for _, c := range joined[:min(len(joined), shown)] {
		look.DrawStand(screen, gfx.Box(x, top+3, 20, 21), 3)
		screen.Draw(rules.Portrait(c, look.WalkingPose(v.age)), x+2, top+5)
		x += 22
	}
	news := v.run.Outcome().String()
	switch len(joined) {
	case 0:
	case 1:
		news = look.SpelledOut(joined[0]) + " joins you!"
	case 2:
		news = look.SpelledOut(joined[0]+" and "+joined[1]) + " join you!"
	default:
		news = fmt.Sprintf("%d wizards join you!", len(joined))
	}
	screen.TextCentred(gfx.SlimFont(), image.Rect(x, top+3, 295, top+24), look.Gold, news)
}
