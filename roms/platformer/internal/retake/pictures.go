package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/route"
	"github.com/vconsole/vconsole/roms/internal/stage"
)

var (
	screenBounds = image.Rect(0, 0, engine.ViewWidth, engine.ViewTop+engine.ViewHeight)
	viewBounds   = image.Rect(0, 0, engine.ViewWidth, engine.ViewHeight)
	pathColours  = []color.Color{color.RGBA{255, 0, 255, 255}, color.RGBA{0, 255, 255, 255}}
)

func newStage() *stage.Stage {
	return &stage.Stage{Screen: gfx.NewBitmap(screenBounds.Dx(), screenBounds.Dy(), 4)}
}

// paint copies a part of the stage to a corner of a picture, in a mood's colours.
func paint(to *image.RGBA, corner image.Point, from gfx.Bitmap, part image.Rectangle, mood engine.Mood) {
	for y := range part.Dy() {
		along, last := y*(len(mood.Sky)-1), len(mood.Sky)-1
		colours := slices.Clone(mood.Palette)
		if last >= 0 {
			colours[0] = mood.Sky[along/part.Dy()].Mix(mood.Sky[min(along/part.Dy()+1, last)], along%part.Dy(), part.Dy())
		}
		for x := range part.Dx() {
			to.Set(corner.X+x, corner.Y+y, colours[min(int(from.At(x, y)), len(colours)-1)])
		}
	}
}

// shotsAt returns the screen at some frames of the script.
func (t *take) shotsAt(frames []int) (shots []*image.RGBA) {
	s := newStage()
	var names []string
	for _, key := range t.game.Keys {
		names = append(names, key.Placeholder(), key.Keys[0].String())
	}
	s.KeyNames = strings.NewReplacer(names...)
	_ = t.play(nil, func(r *route.Replay, frame int) { // A failed route is worth seeing too.
		if r.World != nil && slices.Contains(frames, frame) {
			shot := image.NewRGBA(screenBounds)
			s.Draw(r.World)
			paint(shot, image.Point{}, s.Screen, screenBounds, r.World.Mood())
			shots = append(shots, shot)
		}
	})
	return shots
}

// shots returns the screen at even intervals, the last frame included.
func (t *take) shots(count int) []*image.RGBA {
	var frames []int
	for i := range count {
		frames = append(frames, (len(t.frames)-1)*(i+1)/count)
	}
	return t.shotsAt(frames)
}

// overview draws the level in which the script ends, with the players' paths. A long one is folded.
func (t *take) overview() *image.RGBA {
	if t.end == nil || t.end.World == nil {
		return image.NewRGBA(screenBounds)
	}
	level := t.end.World.Level
	area := image.Rect(0, 0, level.Width*engine.TilePixels, level.Height*engine.TilePixels)
	var views []*engine.World
	var paths [2][]image.Point
	_ = t.play(nil, func(r *route.Replay, frame int) {
		w := r.World
		if w == nil || w.Level != level {
			return
		}
		for n := 0; n < len(paths) && w.Player(n) != nil; n++ {
			paths[n] = append(paths[n], w.Middle(w.Player(n)).Pixels())
		}
		// A generated level exists only where it has been seen.
		if level.Generator != nil && (views == nil || frame == len(t.frames)-1 || w.Camera.Sub(views[len(views)-1].Camera).Length() > 8*engine.Tile) {
			views, area = append(views, w.Clone()), area.Union(viewBounds.Add(w.Camera.Pixels()))
		}
	})
	whole, s := image.NewRGBA(area), newStage()
	plain := *level
	plain.AllAwake = true
	drawAt := func(w *engine.World, corner image.Point) {
		s.DrawWindow(w, viewBounds, corner)
		mood := w.Mood()
		mood.Sky = mood.Sky[len(mood.Sky)/2:][:min(len(mood.Sky), 1)]
		paint(whole, corner, s.Screen, viewBounds, mood)
	}
	fresh := engine.NewWorld(t.game.Game, &plain, slices.Clone(t.start.Counters), t.seed)
	for y := 0; y < area.Max.Y; y += engine.ViewHeight {
		for x := 0; x < area.Max.X; x += engine.ViewWidth {
			drawAt(fresh, image.Pt(x, y))
		}
	}
	for _, w := range views {
		drawAt(w, w.Camera.Pixels())
	}
	for n, path := range paths {
		for _, at := range path {
			draw.Draw(whole, gfx.Box(at.X-1, at.Y-1, 2, 2), image.NewUniform(pathColours[n]), image.Point{}, draw.Src)
		}
	}
	number(whole)
	return folded(whole)
}

// number writes the number of every fifth column and row.
func number(img *image.RGBA) {
	label := gfx.NewBitmap(32, 12, 4)
	write := func(n int, at image.Point) {
		label.Clear(0)
		label.TextOutlined(gfx.SlimFont(), 1, 1, 1, 2, strconv.Itoa(n))
		for y := range 12 {
			for x := range 32 {
				if ink := label.At(x, y); ink != 0 {
					img.Set(at.X+x, at.Y+y, gfx.Palette{0, 0x777, 0}[ink])
				}
			}
		}
	}
	for x := 0; x*engine.TilePixels < img.Rect.Max.X; x += 5 {
		write(x, image.Pt(x*engine.TilePixels, 0))
	}
	for y := 5; y*engine.TilePixels < img.Rect.Max.Y; y += 5 {
		write(y, image.Pt(0, y*engine.TilePixels))
	}
}

// folded cuts a wide picture into rows, and a tall one into columns.
func folded(img *image.RGBA) *image.RGBA {
	const longest = 1280
	var parts []*image.RGBA
	b := img.Rect
	if b.Dx() >= b.Dy() {
		for x := b.Min.X; x < b.Max.X; x += longest {
			parts = append(parts, img.SubImage(image.Rect(x, b.Min.Y, x+longest, b.Max.Y)).(*image.RGBA))
		}
		return grid(parts, 1)
	}
	for y := b.Max.Y; y > b.Min.Y; y -= longest {
		parts = append(parts, img.SubImage(image.Rect(b.Min.X, y-longest, b.Max.X, y)).(*image.RGBA))
	}
	return grid(parts, len(parts))
}

// grid lays out pictures that are no larger than the first.
func grid(pictures []*image.RGBA, columns int) *image.RGBA {
	const gap = 4
	if len(pictures) == 0 {
		return image.NewRGBA(screenBounds)
	}
	pitch, rows := pictures[0].Rect.Size().Add(image.Pt(gap, gap)), (len(pictures)+columns-1)/columns
	sheet := image.NewRGBA(image.Rect(0, 0, columns*pitch.X-gap, rows*pitch.Y-gap))
	draw.Draw(sheet, sheet.Rect, image.Black, image.Point{}, draw.Src)
	for i, p := range pictures {
		draw.Draw(sheet, gfx.Box(i%columns*pitch.X, i/columns*pitch.Y, p.Rect.Dx(), p.Rect.Dy()), p, p.Rect.Min, draw.Src)
	}
	return sheet
}

// drawSheet shows the middle of each main route, or else the frames that a route names.
func (g *game) drawSheet(file string, plans []*plan) error {
	var shots []*image.RGBA
	for _, p := range plans {
		t, err := p.stored()
		if err != nil {
			return err
		}
		frames := p.shotFrames
		if frames == nil && !p.isAside {
			frames = []int{len(t.frames) / 2}
		}
		shots = append(shots, t.shotsAt(frames)...)
	}
	columns := 4
	if len(shots)%4 != 0 && len(shots)%3 == 0 {
		columns = 3
	}
	return writePNG(file, grid(shots, columns))
}

func writePNG(file string, img image.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		return err
	}
	return os.WriteFile(file, data.Bytes(), 0o644)
}
