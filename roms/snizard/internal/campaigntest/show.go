package campaigntest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// show tells what happens in the attempt's first solution, and draws it.
func (a attempt) show(o Options) error {
	s := a.ways()[0]
	if err := a.build(s); err != nil {
		return err
	}
	h := a.steadyHand(s)
	tell := func(format string, args ...any) {
		fmt.Fprintf(o.Tell, "%5d  %s\n", h.run.Frame(), fmt.Sprintf(format, args...))
	}
	h.watch = func() {
		if slices.Contains(h.run.Sounds(), "warn") {
			tell("  a rival winds up")
		}
		if slices.Contains(h.run.Sounds(), "rival") {
			tell("  a rival is caught: %s", describe(h.run))
		}
	}
	fmt.Fprintf(o.Tell, "%s on %v\n", a.name(), a.difficulty)
	var last writtenStep
	for i := 0; i < len(s.steps) && !h.run.Over() && !h.lost; i++ {
		last = h.follow(s.steps[i : i+1])
		places := "player " + tileOf(h.run.World().Middle(h.body()).Pixels())
		for _, rival := range h.run.Rivals() {
			places += "  " + tileOf(rival.At)
		}
		tell("%-22s %s", last.text, places)
	}
	r := h.run.Report()
	tell("%s %.1f s, %d pieces, %d marks, %d points, medals %+v", r.Outcome, float64(r.Frames)/rules.Second, r.Pieces, r.Marks, r.Score, r.Medals)
	file := filepath.Join(o.Pictures, a.name()+".png")
	fmt.Fprintln(o.Tell, "The overview is", file)
	return errors.Join(writePNG(file, a.overview(s.layout, r.Paths)), a.verdict(h, last))
}

// overview draws the whole level with numbered tiles, the forecasts as white dots, the player's
// path in green, and the rivals' in red.
func (a attempt) overview(placed []level.Row, paths []rules.Path) image.Image {
	const tile = engine.TilePixels
	w := a.start(placed).World()
	b := gfx.NewBitmap(a.level.Width*tile, a.level.Height*tile, 4)
	whole := stage.Stage{Screen: b}
	whole.DrawWindow(w, b.Bounds(), image.Point{})
	for _, row := range placed {
		b.Outline(image.Rectangle{row.Bounds().Min.Mul(tile), row.Bounds().Max.Mul(tile)}, look.Gold)
	}
	for _, f := range rules.Forecasts(a.level, placed) {
		for _, p := range f.Points {
			b.Set(p.X, p.Y, look.Light)
		}
	}
	for _, path := range slices.Backward(paths) {
		ink := look.Lime
		if path.Rival {
			ink = look.Red
		}
		for _, p := range path.Points {
			b.Fill(gfx.Box(p.X-1, p.Y-1, 3, 3), ink)
		}
	}
	for column := range a.level.Width {
		b.TextOutlined(gfx.SlimFont(), column*tile+2, 0, look.Light, look.Dark, strconv.Itoa(column))
	}
	for row := 1; row < a.level.Height; row++ {
		b.TextOutlined(gfx.SlimFont(), 1, row*tile+3, look.Light, look.Dark, strconv.Itoa(row))
	}
	picture := image.NewRGBA(b.Bounds())
	paint(picture, image.Point{}, b, w.Level)
	return picture
}

// ContactSheet writes a PNG file with the first screen of every level.
func ContactSheet(file string, campaigns []level.Campaign) error {
	const columns, gap = 4, 4
	var levels []*level.Level
	for _, c := range campaigns {
		levels = append(levels, slices.DeleteFunc(slices.Clone(c.Levels), func(l *level.Level) bool { return l == nil })...)
	}
	pitch := look.WholeScreen.Size().Add(image.Pt(gap, gap))
	sheet := image.NewRGBA(image.Rect(0, 0, columns*pitch.X-gap, (len(levels)+columns-1)/columns*pitch.Y-gap))
	for i, l := range levels {
		hero := cmp.Or(l.Lend, l.Rivals[0].Character.Clan().Other().Characters()[0])
		w := attempt{level: l, character: hero}.start(nil).World()
		b := gfx.NewBitmap(look.WholeScreen.Dx(), look.WholeScreen.Dy(), 4)
		view := stage.Stage{Screen: b}
		view.Draw(w)
		look.DrawStrip(b, gfx.Box(0, 0, look.WholeScreen.Dx(), 12), look.Light, l.ID+"  "+l.Title)
		paint(sheet, image.Pt(i%columns*pitch.X, i/columns*pitch.Y), b, w.Level)
	}
	return writePNG(file, sheet)
}

// paint copies a bitmap into a picture, in a level's colours and with its sky.
func paint(picture *image.RGBA, corner image.Point, b gfx.Bitmap, l *engine.Level) {
	size := b.Bounds().Size()
	for y := range size.Y {
		palette := l.Palette
		palette[look.Sky] = l.Sky[y*len(l.Sky)/size.Y]
		for x := range size.X {
			c := palette[b.At(x, y)]
			part := func(shift int) uint8 { return uint8(int(c) >> shift & 7 * 255 / 7) }
			picture.SetRGBA(corner.X+x, corner.Y+y, color.RGBA{part(8), part(4), part(0), 255})
		}
	}
}

func writePNG(file string, picture image.Image) error {
	var out bytes.Buffer
	if err := png.Encode(&out, picture); err != nil {
		return err
	}
	return os.WriteFile(file, out.Bytes(), 0o644)
}
