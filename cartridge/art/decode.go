package art

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
)

// The limits of an Aseprite file.
const (
	maxFileSize   = 32 << 20
	maxSide       = 4096
	maxFrames     = 4096
	maxLayers     = 1024
	maxGroupDepth = 16
	maxNames      = 1024    // This is for tags, for slices and for tile sets.
	maxSliceKeys  = 1 << 16 // This is for all slices together.
	maxCels       = 1 << 17
	maxPixels     = 1 << 24 // This is for all frames together, and again for all that is unpacked.
	maxDrawn      = 1 << 26 // A pixel counts once for each layer that covers it.
)

// The marks of the file and of a frame, and the types of chunk, from Aseprite's specification.
const (
	fileMark  = 0xA5E0
	frameMark = 0xF1FA

	chunkOldPalette    = 0x0004
	chunkSixBitPalette = 0x0011
	chunkLayer         = 0x2004
	chunkCel           = 0x2005
	chunkTags          = 0x2018
	chunkPalette       = 0x2019
	chunkSlice         = 0x2022
	chunkTileSet       = 0x2023
)

// The header's flags.
const (
	layersHaveOpacity = 1 << iota
	groupsAreComposed
)

// The bytes of a pixel in each colour mode.
const (
	indexedBytes = 1
	greyBytes    = 2
	rgbaBytes    = 4
)

var errCutShort = errors.New("the file is damaged or cut short; save it again from Aseprite")

// A decoder holds what has been read of a file.
type decoder struct {
	file                Aseprite
	flags               int
	pixelBytes          int
	clearIndex          uint8
	defaultMilliseconds int

	layers        []*layer
	root          layer
	openGroups    []*layer // The next layer can lie in these. The root is the first.
	tileSets      map[int]*tileSet
	frames        []frameParts
	palette       []color.NRGBA // Each frame has a copy, as it may change colours.
	hasNewPalette bool
	inflater      inflater

	celCount, sliceKeyCount int
	unpackedPixels          int64
}

// frameParts is what a frame is drawn from.
type frameParts struct {
	cels    map[*layer]*cel
	palette []color.NRGBA
}

// DecodeAseprite reads an Aseprite file. It refuses a visible layer whose blend mode is soft light, and
// a file beyond these limits:
//
//   - 32 MiB, 4,096 pixels a side, 4,096 frames and 131,072 cels
//   - 1,024 each of layers, tags, slices and tile sets; groups 16 deep; 65,536 keys of slices
//   - 16 million pixels in all its frames, as many in its visible cels and tiles, and 67 million drawn
func DecodeAseprite(data []byte) (*Aseprite, error) {
	d := &decoder{tileSets: map[int]*tileSet{}, root: layer{visible: true}}
	d.root.drawnIn = &d.root
	d.openGroups = []*layer{&d.root}
	c := &cursor{rest: data}
	frames, err := d.readHeader(c)
	if err != nil {
		return nil, err
	}
	for i := range frames {
		if err := d.readFrame(c.block()); err != nil {
			return nil, fmt.Errorf("frame %d: %w", i+1, err)
		}
	}
	if err := d.drawFrames(); err != nil {
		return nil, err
	}
	// A tag can outlast frames that were deleted.
	for i := range d.file.Tags {
		t := &d.file.Tags[i]
		t.Last = min(t.Last, frames-1)
		t.First = min(t.First, t.Last)
	}
	file := d.file
	return &file, nil
}

func (d *decoder) readHeader(c *cursor) (frames int, err error) {
	fileSize := len(c.rest)
	c.skip(4)
	mark := c.word()
	frames = c.word()
	size := c.wordPair()
	depth := c.word()
	d.file.Size, d.pixelBytes = size, depth/8
	d.flags = c.long()
	d.defaultMilliseconds = c.word()
	c.skip(8)
	d.clearIndex = c.byte()
	c.skip(99)
	switch {
	case mark != fileMark:
		err = errors.New("this is not an Aseprite file")
	case fileSize > maxFileSize:
		err = fmt.Errorf("the file is larger than the limit of %d MiB", maxFileSize>>20)
	case c.overran || frames == 0 || size.X == 0 || size.Y == 0:
		err = errCutShort
	case depth != 8 && depth != 16 && depth != 32:
		err = fmt.Errorf("its pixels have %d bits; expected 8, 16 or 32", depth)
	case size.X > maxSide || size.Y > maxSide:
		err = fmt.Errorf("the picture is %dx%d; the most is %dx%d", size.X, size.Y, maxSide, maxSide)
	case frames > maxFrames || area(size)*int64(frames) > maxPixels:
		err = fmt.Errorf("it has %d frames of %dx%d; the most is %d frames and %d pixels in all, so split it", frames, size.X, size.Y, maxFrames, maxPixels)
	}
	return frames, err
}

func area(size image.Point) int64 { return int64(size.X) * int64(size.Y) }

func (d *decoder) readFrame(c *cursor) error {
	mark, oldCount, milliseconds := c.word(), c.word(), c.word()
	c.skip(2)
	chunks := cmp.Or(c.long(), oldCount)
	if c.overran || mark != frameMark || chunks < 0 {
		return errCutShort
	}
	d.file.Frames = append(d.file.Frames, Frame{Milliseconds: cmp.Or(milliseconds, d.defaultMilliseconds, 100)})
	d.frames = append(d.frames, frameParts{cels: map[*layer]*cel{}})
	d.palette = slices.Clone(d.palette)
	for range chunks {
		chunk := c.block()
		err := d.readChunk(chunk)
		if chunk.overran {
			return errCutShort
		}
		if err != nil {
			return err
		}
	}
	d.frames[len(d.frames)-1].palette = d.palette
	return nil
}

func (d *decoder) readChunk(c *cursor) error {
	switch c.word() {
	case chunkOldPalette:
		d.readOldPalette(c, func(level uint8) uint8 { return level })
	case chunkSixBitPalette:
		d.readOldPalette(c, func(level uint8) uint8 { return level<<2 | level>>4&3 })
	case chunkPalette:
		d.readPalette(c)
	case chunkLayer:
		return d.readLayer(c)
	case chunkCel:
		return d.readCel(c)
	case chunkTileSet:
		return d.readTileSet(c)
	case chunkTags:
		return d.readTags(c)
	case chunkSlice:
		return d.readSlice(c)
	}
	return nil
}

// setColour passes over entries that no pixel can name.
func (d *decoder) setColour(index int, c color.NRGBA) {
	if index < 0 || index > 255 {
		return
	}
	for len(d.palette) <= index {
		d.palette = append(d.palette, color.NRGBA{A: 255})
	}
	d.palette[index] = c
}

func (d *decoder) readOldPalette(c *cursor, widen func(level uint8) uint8) {
	if d.hasNewPalette {
		return
	}
	index := 0
	for packets := c.word(); packets > 0 && !c.overran; packets-- {
		index += int(c.byte())
		for range cmp.Or(int(c.byte()), 256) {
			d.setColour(index, color.NRGBA{widen(c.byte()), widen(c.byte()), widen(c.byte()), 255})
			index++
		}
	}
}

func (d *decoder) readPalette(c *cursor) {
	const hasName = 1
	size, first, last := c.long(), c.long(), c.long()
	c.skip(8)
	d.hasNewPalette = true
	d.palette = d.palette[:max(0, min(size, len(d.palette)))]
	for index := first; index <= last && !c.overran; index++ {
		flags := c.word()
		d.setColour(index, color.NRGBA{c.byte(), c.byte(), c.byte(), c.byte()})
		if flags&hasName != 0 {
			c.text()
		}
	}
}

func (d *decoder) readTags(c *cursor) error {
	count := c.word()
	c.skip(8)
	if len(d.file.Tags)+count > maxNames {
		return fmt.Errorf("a file can have %d tags at most", maxNames)
	}
	for range count {
		t := Tag{First: c.word(), Last: c.word(), Direction: Direction(c.byte()), Repeats: c.word()}
		c.skip(10)
		t.Name = c.text()
		if t.Direction > PingPongReverse {
			return fmt.Errorf("the tag %.40q has the direction %d, which is unknown; choose another", t.Name, t.Direction)
		}
		d.file.Tags = append(d.file.Tags, t)
	}
	return nil
}

func (d *decoder) readSlice(c *cursor) error {
	const hasCentre, hasPivot = 1, 2
	keys, flags := c.long(), c.long()
	c.skip(4)
	s := Slice{Name: c.text()}
	if len(d.file.Slices) == maxNames || keys < 0 || keys > maxSliceKeys-d.sliceKeyCount {
		return fmt.Errorf("a file can have %d slices, with %d keys in all", maxNames, maxSliceKeys)
	}
	d.sliceKeyCount += keys
	for range keys {
		frame, corner, size := c.long(), c.longPair(), c.longPair()
		key := SliceKey{Frame: frame, Bounds: image.Rectangle{corner, corner.Add(size)}, HasPivot: flags&hasPivot != 0}
		if flags&hasCentre != 0 {
			c.skip(16)
		}
		if key.HasPivot {
			key.Pivot = corner.Add(c.longPair())
		}
		s.Keys = append(s.Keys, key)
	}
	slices.SortStableFunc(s.Keys, func(a, b SliceKey) int { return cmp.Compare(a.Frame, b.Frame) })
	d.file.Slices = append(d.file.Slices, s)
	return nil
}
