package overlay

import (
	"fmt"
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/canvas"
)

const (
	valuesWidth    = 164
	valuesTop      = 20 // The status lies above.
	maxValuesShown = 30 // So many fit in the smallest overlay.
)

// paintValues lists what the cartridge offers. The list lies beside the inspector, in the half
// of the window that the pointer is not in.
func paintValues(c *canvas.Canvas, console *vconsole.Console, inspector image.Rectangle, pixel image.Point) {
	lines := valueLines(console)
	if lines == nil {
		return
	}
	box := gfx.Box(inspector.Min.X-valuesWidth+1, valuesTop, valuesWidth, (len(lines)+2)*(lineHeight-1))
	if inspector.Min.X == 0 {
		box = box.Add(image.Pt(inspector.Max.X-1-box.Min.X, 0))
	}
	if picture := console.Picture().Rect; pixel.In(picture) && pixel.Y < picture.Dy()/2 {
		box = box.Add(image.Pt(0, c.Rect.Dy()-box.Max.Y))
	}
	panel(c, box)
	col := &column{c, box.Min.X + 6, box.Min.Y}
	col.heading("Values")
	for _, line := range lines {
		col.line(0, gfx.SlimFont().Fit(line, valuesWidth-12))
	}
}

func valueLines(console *vconsole.Console) (lines []string) {
	names := console.ValueNames()
	for i, name := range names {
		if i == maxValuesShown {
			return append(lines, fmt.Sprintf("and %d more", len(names)-i))
		}
		if value, err := console.Value(name); err != nil {
			lines = append(lines, name+" cannot be read")
		} else {
			lines = append(lines, fmt.Sprint(name, " = ", value))
		}
	}
	return lines
}
