package load

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

const maxAnimFrames = 256

// animNames are the anims that the engine chooses with no when.
var animNames = []string{"idle", "walk", "jump", "fall", "swim", "climb", "hurt", "inner", "cling", "up", "down", "walk-up", "walk-down"}

type sheet struct {
	cells    []*gfx.Sprite // It is nil if the picture could not be loaded.
	turned   map[int][4]*gfx.Sprite
	pivots   map[int]*image.Point
	aseprite *art.Aseprite // It is nil unless the cells are such a file's frames.
}

func (r *reader) sheet() *sheet {
	s := &sheet{turned: map[int][4]*gfx.Sprite{}, pivots: map[int]*image.Point{}}
	r.needed("file")
	size := r.Vec("size", 16, 16).Pixels()
	path, file := r.pictures("file")
	if file == nil {
		return s
	}
	if art.IsAseprite(path) && r.find("size") == nil {
		s.cells, s.aseprite = r.sprites(r.find("file"), path, file.Images()...), file
		for cell := range s.cells {
			if pivot, ok := file.Pivot(cell); ok {
				s.pivots[cell] = &pivot
			}
		}
		return s
	}
	whole := r.sprites(r.find("file"), path, file.Frames[0].Image)[0]
	if size.X < 4 || size.Y < 4 || size.X > file.Size.X || size.Y > file.Size.Y {
		r.mistake(r.line, "cells of %dx%d do not fit a picture of %dx%d; give their size, from 4, as size=\"16 16\"", size.X, size.Y, file.Size.X, file.Size.Y)
		return s
	}
	s.cells = whole.Tiles(size.X, size.Y)
	return s
}

// animName is the name, or else the tag if the engine knows that word.
func (r *reader) animName() string {
	if tag := r.word("tag", ""); slices.Contains(animNames, tag) || tag != "" && r.find("when") != nil {
		return r.word("name", tag)
	}
	return r.word("name", "idle")
}

// anim has no frames if something is wrong.
func (r *reader) anim() *engine.Anim {
	a := &engine.Anim{Name: r.animName(), Speed: r.Number("speed", 8, 1, 10_000), Once: r.Flag("once"), When: r.Expr("when")}
	if a.When == nil {
		r.Choice("name", animNames...)
	}
	s, hasTag := named(r, "sheet", "sheet", r.sheets), r.find("tag") != nil
	hasFrames, hasSpeed := r.find("frames") != nil, r.find("speed") != nil
	var cells []int
	switch {
	case s == nil || s.cells == nil:
	case hasTag && s.aseprite == nil:
		r.reject(r.find("tag"), "only an Aseprite sheet with no size has tags; list this one's cells, as in frames=\"0-3\"")
	case hasTag && hasFrames:
		r.reject(r.find("frames"), "the tag gives the frames; take one of the two away")
	case s.aseprite == nil || hasFrames:
		cells = r.cellList(s)
	case hasSpeed:
		r.reject(r.find("speed"), "the frames' times come from Aseprite; change them there, or list the frames as in frames=\"0-3\"")
	default:
		cells = r.taggedCells(s.aseprite, a)
	}
	for _, cell := range cells {
		a.Frames, a.Pivots = append(a.Frames, s.turns(cell)), append(a.Pivots, s.pivots[cell])
	}
	return a
}

// taggedCells returns the frames of the tag, or all with no tag, and gives the anim their times.
func (r *reader) taggedCells(file *art.Aseprite, a *engine.Anim) (cells []int) {
	tag := file.All()
	if name := r.find("tag"); name != nil {
		var err error
		tag, err = file.Tag(strings.TrimSpace(name.value))
		if err != nil {
			r.reject(name, "%v", err)
			return nil
		}
	}
	if count := tag.Last - tag.First + 1; count > maxAnimFrames {
		r.mistake(r.line, "the anim has %d frames, and the most is %d; give it a shorter tag", count, maxAnimFrames)
		return nil
	}
	if a.Once {
		tag.Repeats = 1 + engine.Truth(tag.Direction >= art.PingPong)
	}
	a.Timeline, a.FirstFrame = file.Timeline(tag), tag.First
	for cell := tag.First; cell <= tag.Last; cell++ {
		cells = append(cells, cell)
	}
	return cells
}

// frames reads a sheet and cells of it.
func (r *reader) frames() (frames [][4]*gfx.Sprite) {
	s := named(r, "sheet", "sheet", r.sheets)
	r.find("frames")
	if s == nil || s.cells == nil {
		return nil
	}
	for _, cell := range r.cellList(s) {
		frames = append(frames, s.turns(cell))
	}
	return frames
}

// cellList reads cells such as "0 2-5".
func (r *reader) cellList(s *sheet) (cells []int) {
	list := r.word("frames", "0")
	for _, field := range fields(list) {
		from, to, isRange := strings.Cut(field, "-")
		if !isRange {
			to = from
		}
		first, err1 := strconv.Atoi(from)
		last, err2 := strconv.Atoi(to)
		if err1 != nil || err2 != nil || first > last || last >= len(s.cells) || len(cells)+last-first >= maxAnimFrames {
			r.mistake(r.line, "frames=%.60q: expected up to %d of the sheet's cells, from 0 to %d, as in \"0 2-5\"", list, maxAnimFrames, len(s.cells)-1)
			return nil
		}
		for cell := first; cell <= last; cell++ {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (s *sheet) turns(cell int) [4]*gfx.Sprite {
	if c := s.cells[cell]; s.turned[cell][0] == nil {
		s.turned[cell] = [4]*gfx.Sprite{c, c.Mirrored(), c.Flipped(), c.Mirrored().Flipped()}
	}
	return s.turned[cell]
}
