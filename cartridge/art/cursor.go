package art

import (
	"encoding/binary"
	"image"
)

// A cursor takes little-endian fields from some bytes. Past their end it notes that, and gives zeros.
type cursor struct {
	rest    []byte
	overran bool
}

// take returns nil if there are fewer than n bytes.
func (c *cursor) take(n int) []byte {
	if n < 0 || n > len(c.rest) {
		c.rest, c.overran = nil, true
		return nil
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

func (c *cursor) unsigned(size int) uint32 {
	var field [4]byte
	copy(field[:], c.take(size))
	return binary.LittleEndian.Uint32(field[:])
}

func (c *cursor) skip(n int)   { c.take(n) }
func (c *cursor) byte() uint8  { return uint8(c.unsigned(1)) }
func (c *cursor) word() int    { return int(c.unsigned(2)) }
func (c *cursor) short() int   { return int(int16(c.unsigned(2))) }
func (c *cursor) long() int    { return int(int32(c.unsigned(4))) }
func (c *cursor) text() string { return string(c.take(c.word())) }

func (c *cursor) wordPair() image.Point { return image.Pt(c.word(), c.word()) }
func (c *cursor) longPair() image.Point { return image.Pt(c.long(), c.long()) }

// block takes a frame or a chunk, which starts with its own size.
func (c *cursor) block() *cursor {
	body := c.take(c.long() - 4)
	return &cursor{rest: body, overran: c.overran}
}
