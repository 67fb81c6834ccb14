package editor

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// help says which keys work at the moment.
func (e *Editor) help() string {
	switch {
	case e.inPanel() && e.hand != nil && e.hand.tray == fromMap:
		return e.in.Help("{Return} on a tray: put it back     ↑: back to the map", "{fire} on a tray: put it back     ↑: back to the map", "")
	case e.inPanel():
		return e.in.Help("{Return} or fire: take or press     ↑: back to the map", "{fire}: take or press     ↑: back to the map", "")
	case e.in.StickUsedLast(), e.in.Hands() == input.Pad:
		return e.in.Help("{fire}: lift or put down     Go off the map for the pieces and buttons", "", "")
	case e.in.Hands() == input.Touch && e.hand != nil:
		return "Lift your finger on the map to put it down"
	case e.in.Hands() == input.Touch:
		return "Drag pieces to the map, or the map to scroll. Then tap Play"
	case e.grip == gripsPiece && e.hand != nil:
		return "Let go on the map to put it down   T: turn"
	case e.hand != nil:
		return e.in.Help("Click or {Space}: put down   {Tab}: next piece   Del: put back", "", "")
	case len(e.plan.Layout().Rows) == 0:
		return e.in.Help("Drag a piece from the bank to the map (or {Tab}, arrows, {Space})", "", "")
	}
	return e.in.Help("Drag or {Space}: move, scroll   Del: remove   {Tab}: next piece", "", "")
}

// advice says what matters most at the moment.
func (e *Editor) advice() (string, gfx.Ink) {
	if e.refusal != "" {
		return e.refusal, look.Gold
	}
	if e.hand != nil {
		if err := e.canPutDown(e.held()); err != nil && e.onMap {
			return aboutObject(e.hand.piece.Object, refusalOf(err)), look.Gold
		}
		return aboutPiece(e.hand.piece), look.Light
	}
	if about := e.aboutPointed(); about != "" {
		return about, look.Light
	}
	if hints := e.hints(); e.hintStep > 0 && e.hintStep <= len(hints) {
		return e.shell.Hint(numberedHint(e.hintStep, len(e.level.Hints), hints[e.hintStep-1])), look.Lime
	}
	if e.level.Lend != "" && !e.declinesLoan {
		return aboutGoal(e.level) + "\n" + aboutWizard(e.level.Lend), look.Sand
	}
	return aboutGoal(e.level) + "\n" + pointingTip, look.Sand
}

const pointingTip = "Point at a rival or an object to learn about it."

func aboutGoal(l *level.Level) string {
	if len(l.Rivals) == 0 {
		return l.Title + ": reach the flag."
	}
	return fmt.Sprintf("%s: beat %s, get the flag.", l.Title, look.Counted(len(l.Rivals), "rival"))
}

func numberedHint(step, steps int, hint string) string {
	return fmt.Sprintf("%d/%d: %s", step, steps, hint)
}

func aboutWizard(c level.Character) string { return look.SpelledOut(c) + ". " + rules.Ability(c) }

// aboutLoan says what the wizard's card does.
func (e *Editor) aboutLoan() string {
	own, lent := look.SpelledOut(e.account.Profile.WizardFor(e.level)), look.SpelledOut(e.level.Lend)
	if e.declinesLoan {
		return fmt.Sprintf("%s is your own. Press to borrow the wizard that this level lends: %s.", own, lent)
	}
	return fmt.Sprintf("%s is lent for this level. Press to play your own wizard: %s.", lent, own)
}

// aboutObject names an object, with a remark or else its hint.
func aboutObject(o level.Object, remark string) string {
	return o.Kind().Title + ". " + cmp.Or(remark, o.Kind().Hint)
}

var mindHints = map[level.Mind]string{
	level.Follower:   "It walks straight at you, into anything.",
	level.Pathfinder: "It hunts you, round plain hazards.",
	level.Racer:      "It races for the flag.",
	level.Master:     "No kind of trap catches him twice.",
}

func aboutRival(r level.Rival) string {
	about := look.SpelledOut(r.Character) + ". " + mindHints[r.Mind]
	switch {
	case r.Mind == level.Master:
		return about + " " + rules.AboutAttacks(r.Character.Clan())
	case r.Mind == level.Racer || r.Rank > 0:
		return about + " " + rules.Ability(r.Character)
	}
	return about
}

// aboutPiece says how long a piece is, if it has a number on its tray.
func aboutPiece(p level.Piece) string {
	if p.Length == 1 {
		return aboutObject(p.Object, "")
	}
	return aboutObject(p.Object, fmt.Sprintf("One piece, %d tiles long. %s", p.Length, p.Object.Kind().Hint))
}

func (e *Editor) aboutPointed() string {
	if !e.onMap {
		switch i := slices.Index(e.trayCards, e.panel.Focus); {
		case e.wizardCard != nil && e.panel.Focus == e.wizardCard:
			return e.aboutLoan()
		case slices.Contains(e.layoutButtons, e.panel.Focus):
			return "This level keeps three layouts of your pieces. Switch to try another idea, and lose none."
		case e.pointing && e.level.Par.Pieces > 0 && e.in.Pointer().In(e.parBox()):
			return fmt.Sprintf("Win with no more than %s for the green medal. You may use more.", look.Counted(e.level.Par.Pieces, "piece"))
		case i < 0 || i >= len(e.trays):
			return ""
		case e.trays[i].potion != "":
			return fmt.Sprintf("%s potion. Drink it in play with its number key.", look.SpelledOut(e.trays[i].potion))
		case e.trays[i].inBag:
			return "From your bag: " + aboutObject(e.trays[i].piece.Object, "")
		default:
			return aboutPiece(e.trays[i].piece)
		}
	}
	for _, r := range e.level.Rivals {
		if e.cursor == image.Pt(r.X, r.Y) {
			return aboutRival(r)
		}
	}
	if slices.Contains(e.level.Marks, e.cursor) {
		return "A star. Reach it for more points."
	}
	for _, r := range slices.Concat(e.plan.Layout().Rows, e.level.Rows) {
		if e.cursor.In(r.Bounds()) && r.Object != level.Earth && r.Object != level.Spawn {
			return aboutObject(r.Object, "")
		}
	}
	return ""
}

// drawLesson shows a newcomer what to do next: drag a piece, and then press Play.
func (e *Editor) drawLesson(screen gfx.Bitmap) {
	switch {
	case !e.account.IsNewcomer() || e.hand != nil:
	case len(e.plan.Layout().Rows) == 0:
		e.drawDemoDrag(screen)
	case e.shell.Ticks/20%2 == 0:
		screen.Outline(playButton, look.Gold)
		screen.Outline(playButton.Inset(1), look.Gold)
	}
}

// drawDemoDrag carries the first piece to between the start and the first rival, if
// it may go there.
func (e *Editor) drawDemoDrag(screen gfx.Bitmap) {
	const travel, rest, period = 70, 45, 150 // These count frames.
	l, age := e.level, e.shell.Ticks%period
	if len(l.Bank) == 0 || len(l.Rivals) == 0 || age >= travel+rest {
		return
	}
	row := l.Bank[0].At((l.Spawn().X+l.Rivals[0].X)/2, l.Spawn().Y, level.Right)
	if e.plan.CanPlace(row) != nil {
		return
	}
	from, to := gfx.Middle(e.trayBox(0)), gfx.Middle(e.camera.cover(row.Bounds()))
	if !to.In(mapArea) {
		return
	}
	screen = screen.Clip(mapArea.Union(trayArea))
	at := from.Add(to.Sub(from).Mul(min(age, travel)).Div(travel))
	screen.Draw(rules.Icon(row.Object), at.X-8, at.Y-12)
	ui.DrawPointer(screen, at, look.Gold, look.Dark)
}
