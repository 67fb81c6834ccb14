package snizard

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// The parts of the blueprint's screen.
var (
	mapArea     = image.Rect(0, 12, 320, 122)
	adviceArea  = image.Rect(2, 123, 238, 146)
	closeUpArea = image.Rect(240, 123, 320, 187)
	keysArea    = image.Rect(0, 188, 320, 200)
)

var draftingPaper = []gfx.Colour{0x346}

func trayBox(column, row int) image.Rectangle {
	return image.Rect(28, 147, 47, 166).Add(image.Pt(column, row).Mul(20))
}

func oneTile(p image.Point) image.Rectangle { return image.Rectangle{p, p.Add(image.Pt(1, 1))} }

func (b *blueprint) draw() {
	font := gfx.SlimFont()
	b.screen.Clear(inkDark)
	b.screen.TextWithin(font, 2, 0, 170, inkGold, b.level.Title)
	b.screen.Text(font, 208-font.Width("Layout"), 0, inkGrey, "Layout")
	b.drawMap()
	b.drawCloseUp()
	b.drawTrays()
	b.buttons.draw(b.screen, b.in.Pointer())

	advice, ink := b.advice()
	for i, line := range font.Wrap(advice, adviceArea.Dx()) {
		b.screen.Clip(adviceArea).Text(font, adviceArea.Min.X, adviceArea.Min.Y+i*font.Height(), ink, line)
	}
	b.screen.TextIn(font, keysArea, inkGrey, b.keys())

	if p := b.in.Pointer(); b.hand != nil && !b.onMap {
		b.screen.Draw(rules.Icon(b.hand.piece.Object), p.X-8, p.Y-8)
	}
	b.drawPointer()
	b.copper.Sky(0, 200, palette, draftingPaper)
}

func (b *blueprint) keys() string {
	switch {
	case b.hand != nil:
		return "Arrows: move   Space: put down   Tab: next piece   Del: put back"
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
		switch i := b.trayUnderPointer(); {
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

func (b *blueprint) drawMap() {
	o := &b.overview
	o.draw(b.screen)
	if b.hand != nil {
		for _, spot := range b.hand.spots {
			b.screen.Shade(o.cover(oneTile(spot)).Inset(1), inkLime, 8)
		}
	}
	b.screen.Outline(o.cover(oneTile(b.level.Spawn())).Inset(-1), inkLime)
	b.tag(b.level.Spawn(), "You", inkLime)
	b.tag(b.level.Flag(), "Flag", inkLight)
	for _, r := range b.level.Rivals {
		tile := image.Pt(r.X, r.Y)
		b.screen.Outline(o.cover(oneTile(tile)).Inset(-1), inkRed)
		b.tag(tile, "↓", inkRed)
	}
	for _, r := range b.plan.Layout().Rows {
		b.frameRow(b.screen, o.cover(r.Bounds()), r, inkGold)
	}
	switch view := b.screen.Clip(mapArea); {
	case !b.onMap:
	case b.hand == nil:
		view.Outline(o.cover(oneTile(b.cursor)).Inset(-1), inkLight)
	default:
		box, ink := o.cover(b.held().Bounds()), b.verdictInk()
		view.Shade(box, ink, 8)
		b.frameRow(view, box, b.held(), ink)
	}
}

// tag writes a word above a tile of the map.
func (b *blueprint) tag(tile image.Point, word string, ink gfx.Ink) {
	font, box := gfx.SlimFont(), b.overview.cover(oneTile(tile))
	x := max(1, min((box.Min.X+box.Max.X-font.Width(word))/2, 319-font.Width(word)))
	shadowed(b.screen, x, max(box.Min.Y-font.Height()-1, mapArea.Min.Y), ink, word)
}

// frameRow outlines a row, and shows which way it faces if that matters.
func (b *blueprint) frameRow(view gfx.Bitmap, box image.Rectangle, r level.Row, ink gfx.Ink) {
	if view.Outline(box.Inset(-1), ink); r.Object.Kind().Turns {
		arrow := [...]string{level.Right: "→", level.Left: "←"}[r.Facing]
		shadowed(view, (box.Min.X+box.Max.X-gfx.SlimFont().Width(arrow))/2, box.Min.Y-10, ink, arrow)
	}
}

func (b *blueprint) verdictInk() gfx.Ink {
	if b.canPutDown(b.held()) != nil {
		return inkRed
	}
	return inkLime
}

func (b *blueprint) drawCloseUp() {
	if b.preview == nil {
		return
	}
	middle := b.cursor.Mul(engine.TilePixels).Add(image.Pt(8, 8))
	corner := cornerAround(middle, closeUpArea.Size(), b.level)
	near := stage.Stage{Screen: b.screen}
	near.DrawWindow(b.preview, closeUpArea, corner)

	view := b.screen.Clip(closeUpArea)
	cover := func(tiles image.Rectangle) image.Rectangle {
		return image.Rectangle{tiles.Min.Mul(engine.TilePixels), tiles.Max.Mul(engine.TilePixels)}.Add(closeUpArea.Min.Sub(corner))
	}
	if b.hand != nil && b.onMap {
		row := b.held()
		for _, cell := range row.Cells() {
			at := cover(oneTile(cell)).Min
			view.Draw(rules.Icon(row.Object), at.X, at.Y)
		}
		b.frameRow(view, cover(row.Bounds()), row, b.verdictInk())
	} else if b.onMap {
		view.Outline(cover(oneTile(b.cursor)), inkLight)
	}
	view.Outline(closeUpArea, inkGrey)
}

// cornerAround places a window on a level, with a pixel as near its middle as can be.
func cornerAround(pixel, window image.Point, l *level.Level) image.Point {
	corner, last := pixel.Sub(window.Div(2)), l.Bounds().Max.Mul(engine.TilePixels).Sub(window)
	return image.Pt(max(0, min(corner.X, last.X)), max(0, min(corner.Y, last.Y)))
}

func (b *blueprint) drawTrays() {
	font := gfx.SlimFont()
	b.screen.Text(font, 2, trayBox(0, 0).Min.Y+4, inkGrey, "Bank")
	b.screen.Text(font, 2, trayBox(0, 1).Min.Y+4, inkGrey, "Bag")
	for i := range profile.MaxInventory {
		b.screen.Outline(trayBox(i, 1), inkSlate)
	}
	for i, t := range b.trays {
		b.screen.Fill(t.box, inkSky)
		b.screen.Draw(iconOf(profile.Item{Object: t.piece.Object, Potion: t.potion}), t.box.Min.X+2, t.box.Min.Y+2)
		if t.piece.Length > 1 {
			length := strconv.Itoa(t.piece.Length)
			shadowed(b.screen, t.box.Max.X-font.Width(length)-1, t.box.Max.Y-font.Height(), inkLight, length)
		}
		if t.used {
			b.screen.Shade(t.box, inkDark, 12)
		}
		if b.hand != nil && b.hand.tray == i {
			b.screen.Outline(t.box, inkGold)
		}
	}
}
