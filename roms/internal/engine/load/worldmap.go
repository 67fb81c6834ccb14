package load

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A page's text is drawn in a box of so many lines, each so many pixels wide.
const pageLines, pageWidth = 3, 308

const maxPages = 100

// pages reads the children with a name, each of which holds pages.
func (r *reader) pages(name string) (pages []*engine.Page) {
	for _, story := range r.each(name) {
		before := new(engine.Page)
		if len(story.each("page")) == 0 {
			story.mistake(story.line, "<%s> needs a <page picture=\"…\" text=\"…\"/>", name)
		}
		for _, p := range story.each("page") {
			page := &engine.Page{Picture: before.Picture, Text: p.Message("text"), Tune: before.Tune}
			if p.find("picture") != nil {
				page.Picture = p.screenPicture("picture")
			}
			if p.find("tune") != nil {
				page.Tune = p.music("tune", "tune", r.tunes)
			}
			for _, language := range sortedKeys(page.Text) {
				if lines := len(gfx.SlimFont().Wrap(page.Text[language], pageWidth)); lines > pageLines {
					p.mistake(p.line, "a text takes %d lines, and a page has %d; go on in another <page>", lines, pageLines)
				}
			}
			pages, before = append(pages, page), page
		}
		if len(pages) > maxPages {
			story.mistake(story.line, "a story can have %d pages at most", maxPages)
		}
	}
	return pages
}

// screenPicture reads one that is shown at the top of the screen, in colours of its own.
func (r *reader) screenPicture(name string) image.Image {
	img := r.image(name)
	if img != nil && (img.Bounds().Dx() > 320 || img.Bounds().Dy() > 200) {
		r.reject(r.find(name), "it is %dx%d; the screen is 320x200", img.Bounds().Dx(), img.Bounds().Dy())
	}
	return img
}

// A map's stops lie between its title and its foot.
var mapArea = image.Rect(0, 16, 320, 184)

func (r *reader) readMaps() {
	named := map[string]int{}
	for i, l := range r.game.Levels {
		if l.Fingerprint.Name != "" {
			named[l.Name] = i
		}
	}
	var stops []*engine.Stop
	lines := map[*engine.Stop]int{}
	for _, m := range r.each("worldmap") {
		m.needed("picture")
		world := &engine.WorldMap{Title: m.text("title"), Picture: m.screenPicture("picture"), Tune: m.music("tune", "tune", r.tunes)}
		if m.find("sheet") != nil {
			world.Marker = &engine.Anim{Frames: m.frames(), Speed: m.Number("speed", 8, 1, 10_000)}
		}
		for _, s := range m.each("stop") {
			if stop := s.stop(world, named); stop != nil {
				world.Stops, stops, lines[stop] = append(world.Stops, stop), append(stops, stop), s.line
			}
		}
		r.game.Maps = append(r.game.Maps, world)
	}
	for _, from := range stops {
		from.Leads = stopsAfter(r.game, from.Level, map[int]bool{from.Level: true})
	}
	for _, from := range stops {
		if !findWays(from, stops) {
			r.mistake(lines[from], "more than four roads meet at this stop; lead one of the wins elsewhere")
		}
		isReached := slices.ContainsFunc(stops, func(s *engine.Stop) bool { return slices.Contains(s.Leads, from) })
		if first := stopsAfter(r.game, 0, map[int]bool{}); !isReached && from.Level > 0 && !slices.Contains(first, from) {
			r.mistake(lines[from], "no win leads to the level %q, so it never opens; add next=%[1]q to one", r.game.Levels[from.Level].Name)
		}
	}
}

func (r *reader) stop(world *engine.WorldMap, levels map[string]int) *engine.Stop {
	r.needed("at")
	mistakes := r.complaints
	stop := &engine.Stop{Map: world, Level: named(r, "level", "level", levels), At: r.Vec("at", 0, 0).Pixels()}
	switch {
	case r.complaints > mistakes || r.givenUp():
	case !stop.At.In(mapArea):
		r.reject(r.find("at"), "expected a pixel of the screen, with y from %d to %d", mapArea.Min.Y, mapArea.Max.Y-1)
	case r.game.Levels[stop.Level].Stop != nil:
		r.reject(r.find("level"), "it has a stop already")
	default:
		r.game.Levels[stop.Level].Stop = stop
		return stop
	}
	return nil
}

// stopsAfter returns those that a level's wins lead to, by way of any levels that have none.
func stopsAfter(g *engine.Game, level int, seen map[int]bool) (stops []*engine.Stop) {
	if level >= len(g.Levels) {
		return nil
	}
	for _, e := range g.Levels[level].Endings {
		if !e.Wins || e.NextLevel >= len(g.Levels) || seen[e.NextLevel] {
			continue
		}
		seen[e.NextLevel] = true
		if stop := g.Levels[e.NextLevel].Stop; stop != nil {
			stops = append(stops, stop)
		} else {
			stops = append(stops, stopsAfter(g, e.NextLevel, seen)...)
		}
	}
	return stops
}

// findWays gives each of a stop's roads the free step that is most like its direction. A road to
// another map lies to the right if that is the way on, and else to the left.
func findWays(from *engine.Stop, stops []*engine.Stop) bool {
	for _, to := range stops {
		onward := slices.Contains(from.Leads, to)
		if !onward && !slices.Contains(to.Leads, from) {
			continue
		}
		direction := to.At.Sub(from.At)
		if to.Map != from.Map {
			direction = image.Pt(2*engine.Truth(onward)-1, 0)
		}
		along := func(way int) int { return direction.X*engine.Steps[way].X + direction.Y*engine.Steps[way].Y }
		best := -1
		for way, taken := range from.Ways {
			if taken == nil && (best < 0 || along(way) > along(best)) {
				best = way
			}
		}
		if best < 0 {
			return false
		}
		from.Ways[best] = to
	}
	return true
}
