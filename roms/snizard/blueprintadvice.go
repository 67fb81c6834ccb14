package snizard

import (
	"fmt"
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// keys says which keys work at the moment.
func (b *blueprint) keys() string {
	switch {
	case b.inPanel():
		return "Return or fire: take or press     ↑: back to the map"
	case b.byStick:
		return "Fire: lift or put down     Go off the map for the pieces and buttons"
	case b.dragging && b.hand != nil:
		return "Let go on the map to put it down   T: turn"
	case b.hand != nil:
		return "Click or Space: put down   Tab: next piece   Del: put back"
	case len(b.plan.Layout().Rows) == 0:
		return "Drag a piece from the bank to the map (or Tab, arrows, Space)"
	}
	return "Drag, Space: move   Right click, Del: remove   Tab: next piece"
}

// advice says what matters most at the moment.
func (b *blueprint) advice() (string, gfx.Ink) {
	if b.refusal != "" {
		return b.refusal, inkGold
	}
	if b.hand != nil {
		if err := b.canPutDown(b.held()); err != nil && b.onMap {
			return aboutObject(b.hand.piece.Object, refusalOf(err)), inkGold
		}
		return aboutObject(b.hand.piece.Object, ""), inkLight
	}
	if about := b.aboutPointed(); about != "" {
		return about, inkLight
	}
	return b.level.Hint, inkLime
}

// aboutObject names an object, with a remark or else its hint.
func aboutObject(o level.Object, remark string) string {
	if remark == "" {
		remark = o.Kind().Hint
	}
	return o.Kind().Title + ". " + remark
}

var mindHints = map[level.Mind]string{
	level.Follower:   "It walks straight at you, whatever is in the way.",
	level.Pathfinder: "It finds a way to you, round plain hazards.",
	level.Racer:      "It races for the flag, and uses its ability.",
}

func (b *blueprint) aboutPointed() string {
	if !b.onMap {
		switch i := b.trayInFocus(); {
		case i < 0:
			return ""
		case b.trays[i].potion != "":
			return fmt.Sprintf("%s potion. Drink it in play with its number key.", spelledOut(b.trays[i].potion))
		default:
			return aboutObject(b.trays[i].piece.Object, "")
		}
	}
	for _, r := range b.level.Rivals {
		if b.cursor == image.Pt(r.X, r.Y) {
			return fmt.Sprintf("%s, a rival. %s", spelledOut(r.Character), mindHints[r.Mind])
		}
	}
	for _, r := range slices.Concat(b.plan.Layout().Rows, b.level.Rows) {
		if b.cursor.In(r.Bounds()) && r.Object != level.Earth {
			return aboutObject(r.Object, "")
		}
	}
	return ""
}

// drawLesson shows a newcomer what to do next: drag a piece, and then press Play.
func (b *blueprint) drawLesson() {
	switch {
	case !b.isNewcomer() || b.hand != nil:
	case len(b.plan.Layout().Rows) == 0:
		b.drawGhostlyDrag()
	case b.ticks/20%2 == 0:
		b.screen.Outline(playButton, inkGold)
		b.screen.Outline(playButton.Inset(1), inkGold)
	}
}

// drawGhostlyDrag carries the first piece to between the start and the first rival, if
// it may go there.
func (b *blueprint) drawGhostlyDrag() {
	const travel, rest, period = 70, 45, 150 // frames
	l, age := b.level, b.ticks%period
	if len(l.Bank) == 0 || len(l.Rivals) == 0 || age >= travel+rest {
		return
	}
	row := l.Bank[0].At((l.Spawn().X+l.Rivals[0].X)/2, l.Spawn().Y, level.Right)
	if b.plan.CanPlace(row) != nil {
		return
	}
	from, to := gfx.Middle(b.trays[0].box), gfx.Middle(b.overview.cover(row.Bounds()))
	at := from.Add(to.Sub(from).Mul(min(age, travel)).Div(travel))
	b.screen.Draw(rules.Icon(row.Object), at.X-8, at.Y-12)
	ui.DrawPointer(b.screen, at, inkGold, inkDark)
}
