package tilemap

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/cartridge/tilemap/internal/tiled"
)

// The limits of a map from Tiled. docs/maps.md lists them.
const (
	maxText       = 16 << 20 // This counts the bytes of the map, its tile sets and its templates.
	maxCells      = 1 << 22  // This is for all tile layers together.
	maxLayers     = 256
	maxTileSets   = 256
	maxFrames     = 256     // This is for each animation.
	maxTiles      = 1 << 16 // A tile counts again for each way in which it is turned, tinted or sized.
	maxPixels     = 1 << 25 // This is for the pictures and the tiles that are cut from them.
	maxProperties = 1 << 19 // This counts objects and points too. What is inherited counts again.
	maxTileSide   = 4096
	maxReach      = 64      // A tile in a layer reaches at most this many cells from its own.
	maxPlace      = 1 << 24 // Nothing lies further from 0, 0.
)

// A Reader reads the maps of one game. They share their tile sets, which are read once, and
// they share the limits too.
type Reader struct {
	fsys     fs.FS
	parser   tiled.Parser
	decoder  tiled.CellDecoder
	files    map[string]*tiled.Node
	pictures map[string]image.Image
	setOf    map[*tiled.Node]*tileSet
	tiles    map[tileKey]*Tile

	textBytes, cellCount, pixelCount, propertyCount int
}

// A reading makes one map. After its first error it returns harmless values and stops soon.
type reading struct {
	*Reader
	m    *Map
	sets setList
	err  error
}

// IsMap reports whether a file's extension is that of a Tiled map: .tmx or .tmj.
func IsMap(name string) bool {
	return slices.Contains([]string{".tmx", ".tmj"}, strings.ToLower(path.Ext(name)))
}

// Read reads an orthogonal map that Tiled has saved as XML or JSON, with its tile sets, templates
// and pictures. These can be anywhere in fsys. The map has no sprites until [Map.Paint] makes them.
func Read(fsys fs.FS, name string) (*Map, error) { return NewReader(fsys).Read(name) }

// NewReader returns a reader of the maps in fsys.
func NewReader(fsys fs.FS) *Reader {
	return &Reader{
		fsys: fsys, files: map[string]*tiled.Node{}, pictures: map[string]image.Image{},
		setOf: map[*tiled.Node]*tileSet{}, tiles: map[tileKey]*Tile{},
	}
}

// Read is like the function [Read]. Its maps share tiles, so paint them all in one palette.
func (r *Reader) Read(name string) (*Map, error) {
	root, err := r.parse(name, "map")
	if err != nil {
		return nil, err
	}
	one := &reading{Reader: r}
	one.readMap(root)
	if one.err != nil {
		clear(r.setOf) // Some of these may be half made.
		clear(r.tiles)
		return nil, one.err
	}
	return one.m, nil
}

func (r *reading) readMap(root *tiled.Node) {
	switch orientation := root.Attrs["orientation"]; orientation {
	case "orthogonal":
	case "":
		r.fail(root, "the map has no orientation; save it from Tiled again")
	default:
		r.fail(root, "the map is %.20s, and only orthogonal maps can be read; change its Orientation in Map Properties", orientation)
	}
	order := root.Attrs["renderorder"]
	r.m = &Map{Properties: r.properties(root, nil), grid: grid{
		cellSize:       r.tileSize(root),
		parallaxOrigin: r.point(root, "parallaxoriginx", "parallaxoriginy"),
		leftward:       strings.HasPrefix(order, "left"),
		upward:         strings.HasSuffix(order, "up"),
	}}
	if root.Attrs["backgroundcolor"] != "" {
		background := r.colour(root, "backgroundcolor")
		background.A = 255
		r.m.Background = new(gfx.ColourOf(background))
	}
	r.m.Infinite = flag(root, "infinite")
	if r.m.Infinite {
		r.m.cells = r.chunkBounds(root)
	} else {
		r.m.cells.Max = image.Pt(r.needed(root, "width", 1, maxCells), r.needed(root, "height", 1, maxCells))
	}
	r.sets = r.tileSets(root.All("tilesets"))
	r.readLayers(root, group{parallax: fixed.Pt(1, 1), opacity: fixed.One, tint: white})
	r.listClasses()
}

func (r *reading) fail(at *tiled.Node, format string, args ...any) {
	if r.err == nil {
		r.err = at.Errorf(format, args...)
	}
}

// parse reads a file of a kind, such as "tileset", once.
func (r *Reader) parse(name, kind string) (*tiled.Node, error) {
	if r.files[name] == nil {
		text, err := plaintext.ReadXML(r.fsys, name, maxText)
		if err != nil {
			return nil, err
		}
		r.textBytes += len(text)
		if r.textBytes > maxText {
			return nil, plaintext.Mistake{File: name, Line: 1, Text: "the map's files are larger than 16 MiB together; choose a compressed Tile Layer Format"}
		}
		root, err := r.parser.Parse(name, text)
		if err != nil {
			return nil, err
		}
		r.files[name] = root
	}
	root := r.files[name]
	if root.Name != kind && root.Name != "" {
		return nil, root.Errorf("expected a %s of Tiled's, but the file holds a %.20q", kind, root.Name)
	}
	return root, nil
}

// pathOf returns the file that an attribute names, or "" after an error.
func (r *reading) pathOf(n *tiled.Node, attr string) string {
	given := strings.ReplaceAll(n.Attrs[attr], `\`, "/")
	name := path.Join(path.Dir(n.File), given)
	if path.IsAbs(given) || strings.Contains(given, ":") || !fs.ValidPath(name) {
		r.fail(n, "%.200q is outside the folder that can be read; copy it beside the map, and choose the copy in Tiled", n.Attrs[attr])
	}
	if r.err != nil {
		return ""
	}
	return name
}

// follow reads the file that an attribute names. It returns nil after an error.
func (r *reading) follow(n *tiled.Node, attr, kind string) *tiled.Node {
	name := r.pathOf(n, attr)
	if name == "" {
		return nil
	}
	root, err := r.parse(name, kind)
	if _, placed := errors.AsType[plaintext.Mistake](err); placed {
		r.err = err
	} else if err != nil {
		r.failToOpen(n, attr, err)
	}
	return root
}

func (r *reading) failToOpen(n *tiled.Node, attr string, err error) {
	if errors.Is(err, fs.ErrNotExist) {
		r.fail(n, "there is no file %.200q; put it there, or open the map in Tiled and locate it", n.Attrs[attr])
	} else {
		r.fail(n, "%v", err)
	}
}

func flag(n *tiled.Node, attr string) bool { return n.Attrs[attr] == "1" || n.Attrs[attr] == "true" }

func isHidden(n *tiled.Node) bool { return n.Attrs["visible"] != "" && !flag(n, "visible") }

// classOf is for a tile or an object. Tiled 1.9 alone calls their class "class".
func classOf(n *tiled.Node) string { return cmp.Or(n.Attrs["type"], n.Attrs["class"]) }

func (r *reading) whole(n *tiled.Node, attr string, otherwise, low, high int) int {
	text, given := n.Attrs[attr]
	if !given {
		return otherwise
	}
	value, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || value < low || value > high {
		r.fail(n, "%s is %.20q; expected a whole number from %d to %d", attr, text, low, high)
		return otherwise
	}
	return value
}

func (r *reading) needed(n *tiled.Node, attr string, low, high int) int {
	if _, given := n.Attrs[attr]; !given {
		r.fail(n, "%s is missing; save the file from Tiled again", attr)
	}
	return r.whole(n, attr, low, low, high)
}

func (r *reading) tileSize(n *tiled.Node) image.Point {
	return image.Pt(r.needed(n, "tilewidth", 1, maxTileSide), r.needed(n, "tileheight", 1, maxTileSide))
}

func (r *reading) number(n *tiled.Node, attr string, otherwise fixed.Num, limit int) fixed.Num {
	text, given := n.Attrs[attr]
	if !given {
		return otherwise
	}
	value, ok := parseNum(text, limit)
	if !ok {
		r.fail(n, "%s is %.20q; expected a number from -%d to %d", attr, text, limit, limit)
	}
	return value
}

func (r *reading) vec(n *tiled.Node, x, y string) fixed.Vec {
	return fixed.Vec{X: r.number(n, x, 0, maxPlace), Y: r.number(n, y, 0, maxPlace)}
}

func (r *reading) point(n *tiled.Node, x, y string) image.Point { return nearestPixel(r.vec(n, x, y)) }

func nearestPixel(v fixed.Vec) image.Point { return image.Pt(v.X.Round(), v.Y.Round()) }

var white = color.NRGBA{255, 255, 255, 255}

// colour reads RRGGBB or AARRGGBB. It gives white for an attribute that is not there.
func (r *reading) colour(n *tiled.Node, attr string) color.NRGBA {
	digits := cmp.Or(strings.TrimPrefix(n.Attrs[attr], "#"), "ffffff")
	if len(digits) == 6 {
		digits = "ff" + digits
	}
	argb, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != 8 {
		r.fail(n, "%s is %.20q; expected a colour such as #ff00ff", attr, n.Attrs[attr])
	}
	return color.NRGBA{uint8(argb >> 16), uint8(argb >> 8), uint8(argb), uint8(argb >> 24)}
}

// properties returns a node's own, over those that it inherits.
func (r *reading) properties(n *tiled.Node, inherited Properties) Properties {
	if n.Child("properties") == nil || r.err != nil {
		return inherited
	}
	all := Properties{}
	maps.Copy(all, inherited)
	r.addProperties(all, "", n)
	r.countProperties(n, len(all))
	return all
}

func (r *reading) countProperties(at *tiled.Node, count int) {
	r.propertyCount += count
	if r.propertyCount > maxProperties {
		r.fail(at, "the map has more than %d objects, points and properties, with those that are inherited; split the map", maxProperties)
	}
}

func (r *reading) addProperties(all Properties, prefix string, n *tiled.Node) {
	for _, p := range n.All("properties") {
		name, named := p.Attrs["name"]
		switch members := p.Child("value"); {
		case !named && len(p.Attrs) > 0:
			r.fail(p, "these properties are written as they were before Tiled 1.2; open the file in Tiled and save it")
		case !named:
		case members != nil:
			r.addMembers(all, r.prefixFor(p, prefix+name), members)
		case p.Attrs["type"] == "class":
			r.addProperties(all, r.prefixFor(p, prefix+name), p)
		default:
			all[prefix+name] = p.Attrs["value"]
		}
	}
}

// addMembers reads the value of a property of a custom class, as JSON has it.
func (r *reading) addMembers(all Properties, prefix string, n *tiled.Node) {
	for name, value := range n.Attrs {
		all[prefix+name] = value
	}
	for _, inner := range n.Children {
		r.addMembers(all, r.prefixFor(inner, prefix+inner.Name), inner)
	}
}

// prefixFor bounds a name that is repeated for each of its members.
func (r *reading) prefixFor(at *tiled.Node, name string) string {
	const longest = 200
	if len(name) > longest {
		r.fail(at, "the name of the property %.20q has more than %d bytes; shorten it", name, longest)
		return ""
	}
	return name + "."
}
