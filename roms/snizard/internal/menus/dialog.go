package menus

import (
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// A dialog tells or asks something, and waits for an answer.
type dialog struct {
	*ui.Alert
	shell         *shell.Shell
	heading, text string
}

// Ask shows a dialog. Its first answer is the harmless one, which Esc gives too.
func Ask(sh *shell.Shell, heading, text string, answers ...*ui.Button) {
	for i, answer := range answers {
		answer.Rect = footSlot((i + 3) % 4) // The first lies where other pages have Back.
	}
	d := &dialog{shell: sh, heading: heading, text: text}
	d.Alert = ui.NewAlert(look.Theme(), d.drawBox, answers...)
	sh.Show(d)
}

// Button returns an answer for Ask, or an entry for Main.
func Button(label string, press func()) *ui.Button { return &ui.Button{Label: label, OnPress: press} }

func (d *dialog) Update(*input.Driver) { d.shell.UpdateForm(&d.Form) }

func (d *dialog) drawBox(screen gfx.Bitmap) {
	drawPage(screen, d.shell, d.heading, "choose")
	font, box := gfx.SlimFont(), gfx.Box(28, 30, 264, 130)
	const margin = 10
	lines := len(font.Wrap(d.text, box.Dx()-2*margin))
	spare := max(box.Dy()-2*margin-lines*font.Height(), 0)
	box.Min.Y, box.Max.Y = box.Min.Y+spare/2, box.Max.Y-spare/2
	look.DrawFrame(screen, box, false)
	look.DrawParagraph(screen, box.Inset(margin), look.Light, d.text)
}
