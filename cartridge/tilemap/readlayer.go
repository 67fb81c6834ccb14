package tilemap

import (
	"image"
	"image/color"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/tilemap/internal/tiled"
)

const maxParallax = 100

// A group is what layers take from the groups around them.
type group struct {
	hidden           bool
	offset, parallax fixed.Vec
	opacity          fixed.Num
	tint             color.NRGBA
	properties       Properties
}

func (g group) style() style {
	opacity := scale(uint8((g.opacity * 255).Floor()), g.tint.A)
	g.tint.A = 255
	return style{tint: g.tint, fade: 255 - opacity}
}

// inside returns what holds for a layer, or for the members of a group.
func (r *reading) inside(outer group, n *tiled.Node) group {
	parallax := func(outer fixed.Num, attr string) fixed.Num {
		return fixed.Clamp(outer.Mul(r.number(n, attr, fixed.One, maxParallax)), fixed.Int(-maxParallax), fixed.Int(maxParallax))
	}
	return group{
		hidden:     outer.hidden || isHidden(n),
		offset:     outer.offset.Add(r.vec(n, "offsetx", "offsety")),
		parallax:   fixed.Vec{X: parallax(outer.parallax.X, "parallaxx"), Y: parallax(outer.parallax.Y, "parallaxy")},
		opacity:    outer.opacity.Mul(max(r.number(n, "opacity", fixed.One, 1), 0)),
		tint:       tinted(outer.tint, r.colour(n, "tintcolor")),
		properties: r.properties(n, outer.properties),
	}
}

func (r *reading) readLayers(parent *tiled.Node, outer group) {
	for _, n := range parent.All("layers") {
		g := r.inside(outer, n)
		switch mode := n.Attrs["mode"]; {
		case r.err != nil:
			return
		case mode != "" && mode != "normal" && !g.hidden:
			r.fail(n, "layer %.40q has the blend mode %.20q, which cannot be drawn; set it to Normal", n.Attrs["name"], mode)
		case n.Attrs["type"] == "group":
			r.readLayers(n, g)
		case len(r.m.Layers) == maxLayers:
			r.fail(n, "the map has more than %d layers; merge some", maxLayers)
		default:
			r.readLayer(n, g)
		}
	}
}

func (r *reading) readLayer(n *tiled.Node, g group) {
	l := r.m.AddLayer(n.Attrs["name"])
	l.Class, l.Properties, l.Line = n.Attrs["class"], g.properties, n.Line
	l.Hidden, l.Solid = g.hidden, g.properties.Bool("solid")
	l.Offset, l.Parallax = nearestPixel(g.offset), g.parallax
	switch kind := n.Attrs["type"]; kind {
	case "tilelayer":
		r.readCells(l, n, g.style())
	case "objectgroup":
		r.readObjects(l, n, g)
	case "imagelayer":
		l.RepeatX, l.RepeatY = flag(n, "repeatx"), flag(n, "repeaty")
		if picture := r.picture(n); picture != nil {
			l.Picture = r.cut(n, picture, picture.Bounds(), g.style())
		}
	default:
		r.fail(n, "layer %.40q is of the unknown type %.20q; save the map from Tiled again", l.Name, kind)
	}
}

// partsOf returns the nodes that have a layer's data: its chunks, or else itself.
func partsOf(layer *tiled.Node) []*tiled.Node {
	if layer.Child("chunks") == nil && layer.Attrs["data"] != "" {
		return []*tiled.Node{layer}
	}
	return layer.All("chunks")
}

// areaOf returns the cells that a layer's data, or a chunk, is for.
func (r *reading) areaOf(n *tiled.Node) image.Rectangle {
	corner := image.Pt(r.whole(n, "x", 0, -maxCells, maxCells), r.whole(n, "y", 0, -maxCells, maxCells))
	size := image.Pt(r.needed(n, "width", 0, maxCells), r.needed(n, "height", 0, maxCells))
	return image.Rectangle{corner, corner.Add(size)}
}

// chunkBounds returns the cells that an infinite map's chunks cover.
func (r *reading) chunkBounds(n *tiled.Node) (bounds image.Rectangle) {
	for _, part := range partsOf(n) {
		bounds = bounds.Union(r.areaOf(part))
	}
	for _, layer := range n.All("layers") {
		bounds = bounds.Union(r.chunkBounds(layer))
	}
	return bounds
}

func (r *reading) readCells(l *Layer, n *tiled.Node, s style) {
	parts, listed := partsOf(n), 0
	for _, part := range parts {
		area := r.areaOf(part)
		listed = min(listed+area.Dx()*area.Dy(), maxCells+1)
	}
	r.cellCount += max(listed, l.cells.Dx()*l.cells.Dy())
	if r.cellCount > maxCells {
		r.fail(n, "with layer %.40q, the map's layers of %dx%d have more than %d cells; make it smaller, or merge layers", l.Name, l.cells.Dx(), l.cells.Dy(), maxCells)
	}
	tiles := map[uint32]*Tile{}
	for _, part := range parts {
		if r.err != nil {
			return
		}
		area := r.areaOf(part)
		gids, err := r.decoder.Decode(n, part.Attrs["data"], area.Dx()*area.Dy())
		if err != nil {
			r.fail(part, "layer %.40q is damaged: %v; save the map from Tiled again", l.Name, err)
		}
		for i, gid := range gids {
			if gid&idBits == 0 {
				continue
			}
			cell := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx()))
			if tiles[gid] == nil {
				tiles[gid] = r.cellTile(part, l, cell, gid, s)
			}
			if r.err != nil {
				return
			}
			l.Set(cell, tiles[gid])
		}
	}
}

func (r *reading) cellTile(at *tiled.Node, l *Layer, cell image.Point, gid uint32, s style) *Tile {
	set, id := r.sets.find(gid)
	s.flip = flipOf(gid)
	if set != nil && set.fitsGrid {
		s.size = l.cellSize
	}
	t := r.tile(set, id, s)
	limit := l.cellSize.Mul(maxReach)
	switch {
	case t == nil:
		r.fail(at, "layer %.40q, cell %d,%d: no tile set has tile %d; erase it in Tiled, or bring back its tile set", l.Name, cell.X, cell.Y, gid&idBits)
	case !t.reach().In(image.Rectangle{limit.Mul(-1), limit}):
		r.fail(at, "layer %.40q, cell %d,%d: the tile reaches more than %d cells away; place it as an object", l.Name, cell.X, cell.Y, maxReach)
	}
	return t
}
