package tilemap

import (
	"cmp"
	"image"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/tilemap/internal/tiled"
)

// A cell's number, which Tiled calls its gid, has the flips in its top three bits. The next is for hexagons.
const idBits = 1<<28 - 1

func flipOf(gid uint32) Flip { return Flip(gid >> 29) }

type tileSet struct {
	node            *tiled.Node
	size, offset    image.Point
	margin, spacing int
	anchor          image.Point // An object's place is this many halves across and down its tile.
	fitsGrid        bool        // Its tiles are drawn at the size of the map's cells.
	described       map[int]*tiled.Node
	classed         []int // These tiles have a class.
}

// A setList is the tile sets of a map or a template, in the order of their first numbers.
type setList []numberedSet

type numberedSet struct {
	first int
	*tileSet
}

// find returns the set that a cell's number is in, or nil, and the tile's number in that set.
func (sets setList) find(gid uint32) (set *tileSet, id int) {
	for _, s := range slices.Backward(sets) {
		if s.first <= int(gid&idBits) {
			return s.tileSet, int(gid&idBits) - s.first
		}
	}
	return nil, 0
}

func (r *reading) tileSets(nodes []*tiled.Node) (sets setList) {
	if len(nodes) > maxTileSets {
		r.fail(nodes[maxTileSets], "the map has more than %d tile sets; remove those that it does not use", maxTileSets)
	}
	for _, n := range nodes {
		first := r.needed(n, "firstgid", 1, idBits)
		switch source := n.Attrs["source"]; {
		case strings.HasPrefix(source, ":/"), strings.HasPrefix(source, "qrc:"):
			// Tiled has this set inside itself, for automapping. It lingers in maps that use none of it.
			sets = append(sets, numberedSet{first: first})
			continue
		case source != "":
			n = r.follow(n, "source", "tileset")
		}
		if r.err != nil {
			return nil
		}
		if r.setOf[n] == nil {
			r.setOf[n] = r.tileSet(n)
		}
		sets = append(sets, numberedSet{first, r.setOf[n]})
	}
	slices.SortStableFunc(sets, func(a, b numberedSet) int { return cmp.Compare(a.first, b.first) })
	return sets
}

func (r *reading) tileSet(n *tiled.Node) *tileSet {
	set := &tileSet{
		node: n, described: map[int]*tiled.Node{},
		margin: r.whole(n, "margin", 0, 0, maxTileSide), spacing: r.whole(n, "spacing", 0, 0, maxTileSide),
		anchor: anchorOf(n.Attrs["objectalignment"]), fitsGrid: n.Attrs["tilerendersize"] == "grid",
	}
	if n.Attrs["source"] != "" {
		r.fail(n, "a tile set's file cannot point to another; save it from Tiled again")
	}
	if n.Attrs["image"] != "" {
		set.size = r.tileSize(n)
	}
	if offset := n.Child("tileoffset"); offset != nil {
		set.offset = image.Pt(r.whole(offset, "x", 0, -maxTileSide, maxTileSide), r.whole(offset, "y", 0, -maxTileSide, maxTileSide))
	}
	for _, tile := range n.All("tiles") {
		id := r.needed(tile, "id", 0, idBits)
		set.described[id] = tile
		if classOf(tile) != "" {
			set.classed = append(set.classed, id)
		}
	}
	return set
}

func anchorOf(alignment string) image.Point {
	anchor := image.Pt(1, 1)
	if alignment == "" || alignment == "unspecified" {
		alignment = "bottomleft"
	}
	if strings.HasSuffix(alignment, "left") {
		anchor.X = 0
	} else if strings.HasSuffix(alignment, "right") {
		anchor.X = 2
	}
	if strings.HasPrefix(alignment, "top") {
		anchor.Y = 0
	} else if strings.HasPrefix(alignment, "bottom") {
		anchor.Y = 2
	}
	return anchor
}

func (r *reading) listClasses() {
	listed := map[*tileSet]bool{nil: true}
	for _, set := range r.sets {
		if listed[set.tileSet] {
			continue
		}
		listed[set.tileSet] = true
		for _, id := range set.classed {
			if t := r.tile(set.tileSet, id, style{tint: white}); t != nil {
				r.m.Tiles = append(r.m.Tiles, t)
			}
		}
	}
}

type tileKey struct {
	set     *tileSet
	id      int
	style   style
	isFrame bool // It is a step of an animation, and has no animation of its own.
}

// tile returns a tile of a set in a style, or nil if there is none.
func (r *reading) tile(set *tileSet, id int, s style) *Tile {
	return r.tileFor(tileKey{set: set, id: id, style: s})
}

func (r *reading) tileFor(key tileKey) *Tile {
	if key.set == nil || r.err != nil {
		return nil
	}
	if t := r.tiles[key]; t != nil {
		return t
	}
	set, described := key.set, key.set.described[key.id]
	from, picture, part := r.source(set, key.id)
	if part.Empty() {
		return nil
	}
	if len(r.tiles) == maxTiles {
		r.fail(set.node, "the map uses more than %d different tiles; split it", maxTiles)
	}
	t := r.cut(from, picture, part, key.style)
	r.tiles[key] = t
	if !key.style.isObject {
		t.Offset = set.offset
	}
	if described != nil && !key.isFrame {
		t.Class, t.Properties = classOf(described), r.properties(described, nil)
		t.Solid, t.Ledge = t.Properties.Bool("solid"), t.Properties.Bool("ledge")
		t.Frames = r.frames(key, described.All("animation"))
		r.countProperties(described, len(described.Children))
	}
	return t
}

func (r *reading) frames(of tileKey, nodes []*tiled.Node) (frames []Frame) {
	for i, n := range nodes {
		key := tileKey{set: of.set, id: r.needed(n, "tileid", 0, idBits), style: of.style, isFrame: true}
		switch t := r.tileFor(key); {
		case i == maxFrames:
			r.fail(n, "tile %d has more than %d frames; shorten its animation", of.id, maxFrames)
		case t == nil:
			r.fail(n, "tile %d has tile %d as a frame, which the set lacks; mend it in the Tile Animation Editor", of.id, key.id)
		default:
			frames = append(frames, Frame{t, r.needed(n, "duration", 0, 1<<22)})
		}
	}
	return frames
}

// source returns the picture that a tile is a part of, and the node that names it.
// The part is empty if the set has no such tile.
func (r *reading) source(set *tileSet, id int) (from *tiled.Node, picture image.Image, part image.Rectangle) {
	if sheet := r.picture(set.node); sheet != nil {
		step := set.size.Add(image.Pt(set.spacing, set.spacing))
		columns := (sheet.Bounds().Dx() - set.margin + set.spacing) / step.X
		if columns < 1 {
			return nil, nil, image.Rectangle{}
		}
		corner := sheet.Bounds().Min.Add(image.Pt(set.margin+id%columns*step.X, set.margin+id/columns*step.Y))
		from, picture, part = set.node, sheet, image.Rectangle{corner, corner.Add(set.size)}
	} else if n := set.described[id]; n != nil {
		from, picture = n, r.picture(n)
		if picture == nil {
			return nil, nil, image.Rectangle{}
		}
		size := image.Pt(r.whole(n, "width", picture.Bounds().Dx(), 0, maxTileSide), r.whole(n, "height", picture.Bounds().Dy(), 0, maxTileSide))
		part = image.Rectangle{Max: size}.Add(picture.Bounds().Min).Add(r.point(n, "x", "y"))
	}
	if picture == nil || !part.In(picture.Bounds()) {
		return nil, nil, image.Rectangle{}
	}
	return from, picture, part
}
