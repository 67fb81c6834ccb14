package art

import (
	"bytes"
	"compress/zlib"
	"fmt"
	"image"
	"io"
	"math/bits"
)

// A layer's flags.
const (
	layerVisible    = 1
	layerBackground = 8
	layerReference  = 64
)

// The kinds of layer.
const (
	imageLayer = iota
	groupLayer
	tilemapLayer
)

// The kinds of cel.
const (
	rawCel = iota
	linkedCel
	packedCel
	tilemapCel
)

type layer struct {
	name       string
	index      int
	kind       int
	visible    bool // So are all the groups that it lies in.
	background bool
	opacity    uint8
	blend      blendMode // It is nil for the normal one.
	tileSetID  int
	children   []*layer // Only a group that is drawn by itself has any, and all are visible.
	drawnIn    *layer   // A group's children go among this one's.
}

// A cel is what one layer has in one frame.
type cel struct {
	corner, size image.Point
	opacity      uint8
	z            int
	pixel        func(x, y int) []byte // It returns nil where a tilemap has no tile.
}

func (c *cel) bounds() image.Rectangle { return image.Rectangle{c.corner, c.corner.Add(c.size)} }

type tileSet struct {
	count       int
	size        image.Point
	zeroIsEmpty bool
	packed      []byte // It is nil if the tiles are in another file.
	pixels      []byte // It is nil until a visible cel needs it.
}

func (d *decoder) readLayer(c *cursor) error {
	flags, kind, depth := c.word(), c.word(), c.word()
	c.skip(4)
	mode, opacity := c.word(), c.byte()
	c.skip(3)
	l := &layer{name: c.text(), index: len(d.layers), kind: kind, background: flags&layerBackground != 0, opacity: 255}
	if kind == tilemapLayer {
		l.tileSetID = c.long()
	}
	switch {
	case len(d.layers) == maxLayers || depth > maxGroupDepth:
		return fmt.Errorf("a file can have %d layers, in groups up to %d deep", maxLayers, maxGroupDepth)
	case depth >= len(d.openGroups):
		return errCutShort
	}
	parent := d.openGroups[depth]
	l.visible = parent.visible && flags&layerVisible != 0 && flags&layerReference == 0
	d.layers, d.openGroups = append(d.layers, l), d.openGroups[:depth+1]
	if kind == groupLayer {
		d.openGroups = append(d.openGroups, l)
	}
	switch {
	case !l.visible:
		return nil
	case kind > tilemapLayer:
		return fmt.Errorf("the layer %.40q is of an unknown kind, %d; hide it", l.name, kind)
	case kind == groupLayer && d.flags&groupsAreComposed == 0:
		l.drawnIn = parent.drawnIn
		return nil
	}
	l.drawnIn = l
	parent.drawnIn.children = append(parent.drawnIn.children, l)
	if l.background {
		return nil
	}
	if d.flags&layersHaveOpacity != 0 {
		l.opacity = opacity
	}
	var ok bool
	l.blend, ok = blendModeOf(mode)
	if !ok {
		name := fmt.Sprint("number ", mode)
		if mode == softLight {
			name = "soft light"
		}
		return fmt.Errorf("the layer %.40q has the blend mode %s, which cannot be drawn; choose another, or merge the layer down", l.name, name)
	}
	return nil
}

func (d *decoder) readCel(c *cursor) error {
	index := c.word()
	read := &cel{corner: image.Pt(c.short(), c.short()), opacity: c.byte()}
	kind := c.word()
	read.z = c.short()
	c.skip(5)
	if index >= len(d.layers) {
		return errCutShort
	}
	l := d.layers[index]
	if !l.visible || l.kind == groupLayer {
		return nil
	}
	d.celCount++
	if d.celCount > maxCels {
		return fmt.Errorf("a file can have %d visible cels at most", maxCels)
	}

	var err error
	switch kind {
	case rawCel, packedCel:
		err = d.readPixels(c, read, kind == packedCel)
	case tilemapCel:
		err = d.readTiles(c, read, d.tileSets[l.tileSetID])
	case linkedCel:
		frame := c.word()
		if frame >= len(d.frames) || d.frames[frame].cels[l] == nil {
			return errCutShort
		}
		model := d.frames[frame].cels[l]
		read.size, read.pixel = model.size, model.pixel
	default:
		err = fmt.Errorf("its cel is of an unknown kind, %d", kind)
	}
	if err != nil {
		return fmt.Errorf("layer %.40q: %w", l.name, err)
	}
	d.frames[len(d.frames)-1].cels[l] = read
	return nil
}

func (d *decoder) readPixels(c *cursor, into *cel, packed bool) (err error) {
	size, pixels, pixelBytes := c.wordPair(), c.rest, d.pixelBytes
	if packed {
		pixels, err = d.unpack(pixels, area(size), pixelBytes)
	} else if int64(len(pixels)) < area(size)*int64(pixelBytes) {
		err = errCutShort
	}
	into.size = size
	into.pixel = func(x, y int) []byte { return pixels[(y*size.X+x)*pixelBytes:][:pixelBytes] }
	return err
}

func (d *decoder) readTiles(c *cursor, into *cel, set *tileSet) error {
	grid, cellBits := c.wordPair(), c.word()
	idMask, flipX, flipY, flipDiagonal := c.unsigned(4), c.unsigned(4), c.unsigned(4), c.unsigned(4)
	c.skip(10)
	if set == nil || cellBits != 8 && cellBits != 16 && cellBits != 32 {
		return errCutShort
	}
	if err := d.unpackTileSet(set); err != nil {
		return err
	}
	cellBytes, tile := cellBits/8, set.size
	cells, err := d.unpack(c.rest, area(grid), cellBytes)
	into.size = image.Pt(grid.X*tile.X, grid.Y*tile.Y)
	into.pixel = func(x, y int) []byte {
		cell := (&cursor{rest: cells[(y/tile.Y*grid.X+x/tile.X)*cellBytes:]}).unsigned(cellBytes)
		id := cell & idMask >> bits.TrailingZeros32(idMask)
		x, y = x%tile.X, y%tile.Y
		if cell&flipX != 0 {
			x = tile.X - 1 - x
		}
		if cell&flipY != 0 {
			y = tile.Y - 1 - y
		}
		if cell&flipDiagonal != 0 {
			x, y = y, x
		}
		if id >= uint32(set.count) || id == 0 && set.zeroIsEmpty || x >= tile.X || y >= tile.Y {
			return nil
		}
		return set.pixels[((int(id)*tile.Y+y)*tile.X+x)*d.pixelBytes:][:d.pixelBytes]
	}
	return err
}

func (d *decoder) readTileSet(c *cursor) error {
	const inOtherFile, inThisFile, zeroIsEmpty = 1, 2, 4
	id, flags := c.long(), c.long()
	set := &tileSet{count: c.long(), size: c.wordPair(), zeroIsEmpty: flags&zeroIsEmpty != 0}
	c.skip(16)
	c.text()
	if flags&inOtherFile != 0 {
		c.skip(8)
	}
	if flags&inThisFile != 0 {
		set.packed = c.take(c.long())
	}
	switch {
	case set.count < 0 || set.size.X == 0 || set.size.Y == 0:
		return errCutShort
	case len(d.tileSets) == maxNames || max(set.size.X, set.size.Y) > maxSide:
		return fmt.Errorf("a file can have %d tile sets, with tiles up to %d pixels a side", maxNames, maxSide)
	}
	d.tileSets[id] = set
	return nil
}

func (d *decoder) unpackTileSet(set *tileSet) (err error) {
	switch {
	case set.packed == nil:
		err = fmt.Errorf("its tiles are in another file; convert it to a plain layer")
	case set.pixels == nil:
		set.pixels, err = d.unpack(set.packed, int64(set.count)*area(set.size), d.pixelBytes)
	}
	return err
}

// unpack inflates just so many pixels, however much more the data would make.
func (d *decoder) unpack(packed []byte, pixels int64, pixelBytes int) ([]byte, error) {
	const bestRatio = 1032 // Deflate can do no better.
	d.unpackedPixels += pixels
	size := pixels * int64(pixelBytes)
	switch {
	case d.unpackedPixels > maxPixels:
		return nil, fmt.Errorf("the visible cels and tiles of a file can have %d pixels in all; split it", maxPixels)
	case size > bestRatio*int64(len(packed)):
		return nil, errCutShort
	}
	if d.inflater.Reset(bytes.NewReader(packed)) != nil {
		return nil, errCutShort
	}
	unpacked := make([]byte, size)
	if _, err := io.ReadFull(d.inflater, unpacked); err != nil {
		return nil, errCutShort
	}
	// The checksum is tested only when the end is read.
	if _, err := d.inflater.Read(make([]byte, 1)); err != nil && err != io.EOF {
		return nil, errCutShort
	}
	return unpacked, nil
}

// An inflater is a zlib reader that is used again, as a new one for each cel would cost 40 KB.
type inflater struct{ io.Reader }

func (i *inflater) Reset(packed io.Reader) (err error) {
	if used, ok := i.Reader.(zlib.Resetter); ok {
		return used.Reset(packed, nil)
	}
	i.Reader, err = zlib.NewReader(packed)
	return err
}
