package tilemap

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/tilemap/internal/tiled"
)

func (r *reading) readObjects(l *Layer, n *tiled.Node, g group) {
	type placed struct {
		object Object
		y      fixed.Num
	}
	var all []placed
	for _, o := range n.All("objects") {
		if r.err != nil {
			return
		}
		all = append(all, placed{r.object(o, g), r.number(o, "y", 0, maxPlace)})
	}
	if n.Attrs["draworder"] != "index" {
		slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.y, b.y) })
	}
	for _, p := range all {
		l.Objects = append(l.Objects, p.object)
	}
}

func (r *reading) object(own *tiled.Node, g group) Object {
	template, templateSets := r.template(own)
	n, sets := merged(own, template), r.sets
	if own.Attrs["gid"] == "" {
		sets = templateSets
	}
	o := Object{ID: r.whole(own, "id", 0, 0, 1<<31-1), Name: n.Attrs["name"], Class: classOf(n), Line: own.Line, Hidden: isHidden(n)}
	o.Rotation = fixed.Angle((r.number(n, "rotation", 0, 1<<16) * fixed.Num(fixed.Turn) / 360).Round())
	if text := cmp.Or(own.Child("text"), template.Child("text")); text != nil {
		o.Text = text.Attrs["text"]
	}

	// The outline counts from the object's place, about which it rotates.
	size := r.vec(n, "width", "height")
	outline := corners(fixed.Vec{}, size)
	switch {
	case n.Attrs["gid"] != "":
		outline = r.showTile(&o, n, sets, g.style())
	case flag(n, "point"):
		o.Shape, outline = Point, outline[:1]
	case flag(n, "ellipse"):
		o.Shape = Ellipse
	case n.Attrs["polygon"] != "":
		o.Shape, outline = Polygon, r.points(n, "polygon")
	case n.Attrs["polyline"] != "":
		o.Shape, outline = Polyline, r.points(n, "polyline")
	}
	o.place(outline, r.vec(n, "x", "y").Add(g.offset))

	if o.Tile != nil {
		o.Class, o.Properties = cmp.Or(o.Class, o.Tile.Class), o.Tile.Properties
	}
	o.Properties = r.properties(own, r.properties(template, o.Properties))
	r.countProperties(own, 1+len(template.Attrs)+len(template.Children))
	return o
}

// template returns the object that another is made from, which is empty if there is none, and
// the tile set of that one's file.
func (r *reading) template(own *tiled.Node) (*tiled.Node, setList) {
	if own.Attrs["template"] == "" {
		return &tiled.Node{}, nil
	}
	file := r.follow(own, "template", "template")
	if file == nil {
		return &tiled.Node{}, nil
	}
	r.countProperties(own, len(file.Children))
	object := file.Child("object")
	switch {
	case object == nil:
		r.fail(file, "the template has no object; save it from Tiled again")
		return &tiled.Node{}, nil
	case object.Attrs["template"] != "":
		r.fail(object, "a template cannot be made from a template; detach its object in Tiled, and save it again")
	}
	return object, r.tileSets(file.All("tileset"))
}

// merged returns a node with an object's attributes, and those of its template that it lacks.
func merged(own, template *tiled.Node) *tiled.Node {
	n := &tiled.Node{File: own.File, Line: own.Line, Attrs: map[string]string{}}
	for _, from := range []*tiled.Node{template, own} {
		maps.Copy(n.Attrs, from.Attrs)
	}
	n.Attrs["type"] = cmp.Or(classOf(own), classOf(template))
	return n
}

func corners(from, size fixed.Vec) []fixed.Vec {
	return []fixed.Vec{from, from.Add(fixed.Vec{X: size.X}), from.Add(fixed.Vec{Y: size.Y}), from.Add(size)}
}

func (r *reading) points(n *tiled.Node, attr string) (points []fixed.Vec) {
	const longestPoint = 32 // Counting the text too bounds the time that padding can take.
	r.countProperties(n, len(n.Attrs[attr])/longestPoint)
	for pair := range strings.FieldsSeq(n.Attrs[attr]) {
		first, second, _ := strings.Cut(pair, ",")
		x, xOK := parseNum(first, maxPlace)
		y, yOK := parseNum(second, maxPlace)
		if !xOK || !yOK {
			r.fail(n, "the %s has the point %.40q; expected two numbers, such as 16,-8", attr, pair)
		}
		r.countProperties(n, 1)
		if r.err != nil {
			return nil
		}
		points = append(points, fixed.Vec{X: x, Y: y})
	}
	return points
}

// showTile gives an object its tile, and returns its outline.
func (r *reading) showTile(o *Object, n *tiled.Node, sets setList, s style) []fixed.Vec {
	gid, err := strconv.ParseUint(n.Attrs["gid"], 10, 32)
	set, id := sets.find(uint32(gid))
	plain := r.tile(set, id, style{tint: white})
	if err != nil || plain == nil {
		r.fail(n, "object %d: no tile set has tile %.20s; delete the object in Tiled, or bring back its tile set", o.ID, n.Attrs["gid"])
		return nil
	}
	size := r.point(n, "width", "height")
	if size.X <= 0 || size.Y <= 0 {
		size = plain.size()
	}
	s.flip, s.size, s.isObject = flipOf(uint32(gid)), size, true
	if o.Rotation%(fixed.Turn/4) == 0 {
		for range int(o.Rotation/(fixed.Turn/4)) & 3 {
			s.flip, s.size = s.flip.quarterTurned(), image.Pt(s.size.Y, s.size.X)
		}
	}
	o.Tile = r.tile(set, id, s)

	// The set's offset grows with the tile.
	offset := fixed.Vec{X: fixed.Ratio(set.offset.X*size.X, plain.size().X), Y: fixed.Ratio(set.offset.Y*size.Y, plain.size().Y)}
	anchor := fixed.Vec{X: fixed.Ratio(size.X*set.anchor.X, 2), Y: fixed.Ratio(size.Y*set.anchor.Y, 2)}
	return corners(offset.Sub(anchor), fixed.Pt(size.X, size.Y))
}

// place rotates an outline, and puts it at a place.
func (o *Object) place(outline []fixed.Vec, at fixed.Vec) {
	sin, cos := fixed.Sin(o.Rotation), fixed.Cos(o.Rotation)
	for i, v := range outline {
		p := nearestPixel(at.Add(fixed.Vec{X: v.X.Mul(cos) - v.Y.Mul(sin), Y: v.X.Mul(sin) + v.Y.Mul(cos)}))
		if i == 0 {
			o.Box = image.Rectangle{p, p}
		}
		o.Box = image.Rect(min(o.Box.Min.X, p.X), min(o.Box.Min.Y, p.Y), max(o.Box.Max.X, p.X), max(o.Box.Max.Y, p.Y))
		if o.Shape == Polygon || o.Shape == Polyline {
			o.Points = append(o.Points, p)
		}
	}
}
