// Package ice unpacks the files of Pack-Ice 2.4, in which older collections keep SNDH tunes.
//
// A file is "ICE!", its own size, the size of its contents, and a stream of literal
// bytes and matches. The stream is read from its end, and builds the contents from theirs.
package ice

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math/bits"
)

const headerSize = 12

// Is reports whether data starts as a packed file does.
func Is(data []byte) bool { return bytes.HasPrefix(data, []byte("ICE!")) }

var errDamaged = errors.New("the ICE packing is damaged, or its sizes are false")

// Unpack returns a file's contents, unless they are larger than a limit.
func Unpack(file []byte, limit int) ([]byte, error) {
	if len(file) <= headerSize {
		return nil, errors.New("the ICE file is cut short")
	}
	packedSize, size := int64(binary.BigEndian.Uint32(file[4:])), int64(binary.BigEndian.Uint32(file[8:]))
	switch {
	case packedSize > int64(len(file)):
		return nil, fmt.Errorf("the ICE file is cut short: it claims %d bytes, but has %d", packedSize, len(file))
	case size > int64(limit):
		return nil, fmt.Errorf("the ICE file claims to unpack to %d bytes; the limit is %d", size, limit)
	case packedSize <= headerSize:
		return nil, errDamaged
	}
	out := make([]byte, size)
	if !newStream(file[headerSize:packedSize]).fill(out) {
		return nil, errDamaged
	}
	return out, nil
}

// A field is a number of so many bits, which counts from a base.
type field struct{ width, base int }

var (
	literalCounts  = []field{{1, 1}, {2, 2}, {2, 5}, {3, 8}, {8, 15}, {15, 270}}
	matchLengths   = []field{{0, 2}, {0, 3}, {1, 4}, {2, 6}, {10, 10}}
	pairDistances  = []field{{6, 1}, {9, 65}}
	otherDistances = []field{{8, 32}, {5, 0}, {12, 288}}
)

// A stream gives bytes and bits from its end.
type stream struct {
	data     []byte
	byte     uint8 // The unread bits are at its top.
	bitsLeft int
	overrun  bool
}

// newStream takes the first bits from the last byte, whose lowest set bit marks their end.
func newStream(data []byte) *stream {
	s := &stream{data: data}
	s.byte = s.nextByte()
	s.bitsLeft = max(7-bits.TrailingZeros8(s.byte), 0)
	return s
}

// fill reports whether the stream fills out exactly.
func (s *stream) fill(out []byte) bool {
	for left := len(out); left > 0 && !s.overrun; {
		count := s.literalCount()
		if count > left {
			return false
		}
		for range count {
			left--
			out[left] = s.nextByte()
		}
		if left == 0 {
			break
		}
		length, distance := s.match()
		if length > left || left+distance > len(out) {
			return false
		}
		for range length {
			left--
			out[left] = out[left+distance]
		}
	}
	return !s.overrun && len(s.data) < 2 // A file may be padded to an even size.
}

func (s *stream) literalCount() (count int) {
	if s.bits(1) == 0 {
		return 0
	}
	for _, f := range literalCounts {
		n := s.bits(f.width)
		count = f.base + n
		if n != 1<<f.width-1 {
			break
		}
	}
	return count
}

func (s *stream) match() (length, distance int) {
	length = s.choose(matchLengths)
	if length == 2 {
		return length, s.choose(pairDistances)
	}
	if gap := s.choose(otherDistances); gap > 0 {
		return length, gap + length - 1
	}
	return length, 1
}

// choose reads the field that a run of 1 bits picks.
func (s *stream) choose(fields []field) int {
	for len(fields) > 1 && s.bits(1) == 1 {
		fields = fields[1:]
	}
	return fields[0].base + s.bits(fields[0].width)
}

func (s *stream) bits(width int) (n int) {
	for range width {
		if s.bitsLeft == 0 {
			s.byte, s.bitsLeft = s.nextByte(), 8
		}
		n = n<<1 | int(s.byte>>7)
		s.byte <<= 1
		s.bitsLeft--
	}
	return n
}

func (s *stream) nextByte() uint8 {
	if len(s.data) == 0 {
		s.overrun = true
		return 0
	}
	b := s.data[len(s.data)-1]
	s.data = s.data[:len(s.data)-1]
	return b
}
