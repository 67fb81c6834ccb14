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
	report rules.Report
	reward profile.Reward
	medals []look.Medal // These are all that the player has in this level.
	age    int
	guard  inputGuard
}

// medalFrames is how long after one medal the next comes.
const medalFrames = 15

// newVictory pays the attempt's reward and its costs into the profile.
func newVictory(a *attempt) *victory {
	sh, run, from := a.shell, a.run, a.from
	v := &victory{Form: sh.NewForm(ui.Menu), shell: sh, view: a.view, run: run}
	v.report = run.Report()
	from.Account.Change(func(p *profile.Profile) {
		v.reward = p.Finish(from.LevelID, v.report)
		p.Spend(a.spent)
	})
	par := run.Setup().Level.Par
	v.medals = look.MedalsOf(par, from.Account.Profile.Medals(from.LevelID, par))
	sh.PlayTune("won")
	v.Add(ui.Row(gfx.Box(25, 163, 66, 16), image.Pt(68, 0),
		&ui.Button{Label: from.Next.Label, OnPress: func() { from.Next.Go(run.Setup().Placed) }},
		&ui.Button{Label: "Replay", OnPress: func() { sh.Show(newReplay(sh, v.view, run, "back", func() { sh.Show(v) })) }},
		&ui.Button{Label: "Blueprint", OnPress: func() { from.Edit(true) }},
		&ui.Button{Label: "Levels", Key: input.KeyEsc, OnPress: from.Leave},
	)...)
	return v
}

func (v *victory) Update(in *input.Driver) {
	v.age++
	for i, m := range v.medals {
		if m.Earned && v.age == medalAge(i) {
			v.shell.PlayEffect("buy")
		}
	}
	if v.guard.allows(in) && v.age >= lingerFrames {
		v.Form.Update(in)
	}
}

func medalAge(i int) int { return lingerFrames + medalFrames*(i+1) }

func (v *victory) HidesPointer() bool { return v.age < lingerFrames }

func (v *victory) Draw(screen gfx.Bitmap) {
	v.view.drawLevel(screen, v.run)
	look.DrawFireworks(screen, image.Rect(20, 30, 300, 110), v.age)
	if v.age < lingerFrames {
		drawHUD(screen, v.run)
		look.DrawStrip(screen, look.HelpArea, look.Lime, v.run.Outcome().String())
		return
	}
	// The tally has the only figures on the screen.
	look.DrawStrip(screen, hudArea, look.Sand, v.run.Setup().Level.Title)
	look.DrawFrame(screen, image.Rect(18, 44, 302, 184), true)
	look.DrawBanner(screen, 21, "Victory!")
	look.DrawStand(screen, gfx.Box(25, 50, 66, 56), 6)
	look.DrawCheering(screen, v.run.Setup().Character, image.Pt(42, 68), v.age)
	v.drawTally(screen)
	v.drawMedals(screen)
	v.drawNews(screen)
	v.Form.Draw(screen)
	look.DrawHelp(screen, v.shell.MenuHelp("choose"))
}

func (v *victory) drawTally(screen gfx.Bitmap) {
	for i, line := range [...]struct {
		icon        look.Icon
		name, value string
		best        bool
	}{
		{look.IconPoints, "Points", strconv.Itoa(v.report.Score), v.reward.BestScore},
		{look.IconClock, "Time", look.Stopwatch(v.report.Frames), v.reward.BestTime},
		{look.IconCoin, "Coins", fmt.Sprintf("%+d", v.report.Coins+v.reward.Coins), false},
		{look.IconSpell, "Pieces", strconv.Itoa(v.report.Pieces), false},
	} {
		y := 51 + 14*i
		look.DrawFigure(screen, 102, y, line.icon, look.Sand, line.name)
		screen.Text(gfx.BoldFont(), 224-gfx.BoldFont().Width(line.value), y+1, look.Light, line.value)
		if line.best {
			screen.Text(gfx.SlimFont(), 236, y, look.Lime, "Your best!")
		}
	}
}

// drawMedals drops the earned medals into their rings, one after another.
func (v *victory) drawMedals(screen gfx.Bitmap) {
	const top, width = 112, 90
	for i, m := range v.medals {
		x, early := 160-len(v.medals)*width/2+i*width, medalAge(i)-v.age
		m.Earned = m.Earned && early <= 4
		y := top
		if m.Earned {
			y -= 2 * max(early, 0)
		}
		screen.Draw(look.Doubled(m.Sprite()), x, y)
		screen.Text(gfx.SlimFont(), x+25, top+6, m.Ink(), m.Terms)
	}
}

// drawNews tells of the wizards who have joined.
func (v *victory) drawNews(screen gfx.Bitmap) {
	const top, shown = 135, 4
	joined, x := v.reward.Unlocked, 25
	for _, c := range joined[:min(len(joined), shown)] {
		look.DrawStand(screen, gfx.Box(x, top+3, 20, 21), 3)
		screen.Draw(rules.Portrait(c, look.WalkingPose(v.age)), x+2, top+5)
		x += 22
	}
	news := v.run.Outcome().String()
	switch len(joined) {
	case 0:
		if v.report.Cheated {
			news = "A cheat opens the next level, and earns nothing."
		} else if marks := len(v.run.Setup().Level.Marks); marks > 0 {
			news = fmt.Sprintf("Stars reached: %d of %d.", v.report.Marks, marks)
		}
	case 1:
		news = look.SpelledOut(joined[0]) + " joins you!"
	case 2:
		news = look.SpelledOut(joined[0]+" and "+joined[1]) + " join you!"
	default:
		news = fmt.Sprintf("%d wizards join you!", len(joined))
	}
	screen.TextCentred(gfx.SlimFont(), image.Rect(x, top+3, 295, top+24), look.Gold, news)
}
