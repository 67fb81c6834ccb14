package menu

import (
	"fmt"
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// hints take turns at the foot of the window.
// Each has a text for a keyboard, a pad and a touch screen.
var hints = [...][3]string{
	{"Arrows or a click choose. {Return} or fire plays.", "The D-pad chooses. {fire} plays.", "Tap a game, and then Play."},
	{"To come back: hold right Alt + Q, or a pad's Back.", "To come back: hold Back (Select).", "To come back: hold the button in the corner."},
	{"Drop a tune, picture, level or game folder here.", "Tap Back for the console's commands.", "Open takes a tune, a picture or a level."},
}

func (d *desktop) hint(turn int) string {
	texts := hints[turn%len(hints)]
	return d.in.Help(texts[0], texts[1], texts[2])
}

const (
	hintFrames = 250
	rollFrames = 12 // of those, for one to roll in
)

// hop is how high the selected icon is, for hopStep frames each.
var hop = [...]int{0, 1, 2, 2, 2, 1, 0, 0, 0, 0, 0, 0}

const hopStep = 3

func (d *desktop) draw() {
	d.screen.Clear(inkDesk)
	d.drawBar()
	first, end := d.page()
	for i := first; i < end; i++ {
		d.drawIcon(i)
	}
	d.rasters.Palette(0, deskPalette)
	switch {
	case d.dialog != nil:
		d.dialog.Draw(d.screen)
	case len(d.items) == 0:
		d.drawWindow("No cartridges")
		d.drawNotice(d.blank, "There is nothing here to play.")
	default:
		d.drawSelection()
	}
	if d.framesSinceStart > 0 {
		d.drawZoom()
	} else if d.mouseUsedLast {
		ui.DrawPointer(d.screen, d.in.Pointer(), inkBlack, inkWhite)
	}
	d.rasters.Show(d.bus)
}

func (d *desktop) drawBar() {
	d.screen.Fill(barBox.Inset(-1), inkBlack)
	d.screen.Fill(barBox, inkWhite)
	d.screen.Draw(d.emblem, 4, 1)
	d.screen.Text(d.bold, 20, 0, inkBlue, "vconsole")
	d.bar.Draw(d.screen)
	if d.pages() > 1 {
		d.screen.TextCentred(d.slim, pageBox, inkBlack, fmt.Sprintf("%d of %d", d.selected/perPage+1, d.pages()))
	} else {
		wayBack := d.in.Help("Right Alt + Q: back here", "Hold Back: back here", " ")
		d.screen.Text(d.slim, barBox.Max.X-d.slim.Width(wayBack)-3, barBox.Min.Y, inkGrey, wayBack)
	}
}

func (d *desktop) drawBarButton(b gfx.Bitmap, button *ui.Button, focused bool) {
	ink := inkBlack
	if focused && (d.inBar() || d.mouseUsedLast) {
		b.Clear(inkBlack)
		ink = inkWhite
	}
	b.TextCentred(d.slim, button.Rect, ink, button.Label)
}

func (d *desktop) drawIcon(index int) {
	it, cell := d.items[index], cellOf(index)
	icon, ground := it.icon(), cell.Min.Y+iconSize.Y
	x, y := centred(icon.Size(), cell).X, ground-icon.Size().Y

	width := min(d.slim.Width(it.caption), d.captionRoom(index))
	left := cell.Min.X + (cellWidth-width)/2
	ink := inkWhite
	if index == d.selected && !d.inBar() {
		d.screen.Fill(image.Rect(left-2, ground, left+width+1, ground+d.slim.Height()), inkBlack)
		ink = inkYellow
	} else {
		d.screen.TextWithin(d.slim, left+1, ground+1, width, inkShadow, it.caption)
	}
	d.screen.TextWithin(d.slim, left, ground, width, ink, it.caption)

	d.screen.Clip(image.Rect(0, 0, screenBox.Max.X, ground)).Stamp(icon, x+2, y+1, inkShadow)
	if index == d.selected {
		y -= hop[(d.clock-d.selectedAt)/hopStep%len(hop)]
	}
	d.screen.Draw(icon, x, y)
}

// captionRoom lets a caption reach into the next cells, where short captions leave them free.
func (d *desktop) captionRoom(index int) int {
	isShort := func(i int) bool {
		return i >= len(d.items) || d.slim.Width(d.items[i].caption) <= shortCaption
	}
	if column := index % columns; column > 0 && column < columns-1 && isShort(index-1) && isShort(index+1) {
		return longCaption
	}
	return usualCaption
}

func (d *desktop) drawSelection() {
	it := d.items[d.selected]
	card := it.card()
	d.drawWindow(card.title)
	card.draw(d.screen, it.icon(), d.in)
	for row, palette := range card.picture.palettes {
		d.rasters.Palette(card.pictureCorner().Y+row, palette)
	}
	d.rasters.Palette(bodyBox.Max.Y, deskPalette)
	d.drawHint()
	d.play.Draw(d.screen)
}

func (d *desktop) drawHint() {
	turn, b := d.clock/hintFrames, d.screen.Clip(hintBox)
	y := hintBox.Min.Y + 2
	if age := d.clock % hintFrames; turn > 0 && age < rollFrames {
		y += hintBox.Dy() * (rollFrames - age) / rollFrames
		b.Text(d.slim, hintBox.Min.X, y-hintBox.Dy(), inkBlue, d.hint(turn-1))
	}
	b.Text(d.slim, hintBox.Min.X, y, inkBlue, d.hint(turn))
}

// drawZoom grows a black box from the selected icon until it fills the screen.
func (d *desktop) drawZoom() {
	const frames = leaveFrames - 2
	cell := cellOf(d.selected)
	middle := centred(image.Point{}, cell)
	towards := func(corner image.Point) image.Point {
		return middle.Add(corner.Sub(middle).Mul(d.framesSinceStart * d.framesSinceStart).Div(frames * frames))
	}
	box := image.Rectangle{towards(screenBox.Min), towards(screenBox.Max)}
	d.screen.Fill(box.Inset(-1), inkWhite)
	d.screen.Fill(box, inkBlack)
}
