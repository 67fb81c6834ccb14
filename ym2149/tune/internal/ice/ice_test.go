package ice

import (
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

// pack makes a file of a stream that is given in the order of reading.
func pack(size int, stream ...byte) []byte {
	slices.Reverse(stream)
	file := binary.BigEndian.AppendUint32([]byte("ICE!"), uint32(headerSize+len(stream)))
	return append(binary.BigEndian.AppendUint32(file, uint32(size)), stream...)
}

// abc is three literals, then a match of three at a distance of three, and no more literals.
//
//	1 1 01      literals: 2 + 1
//	10          a length of 3
//	10 00001    a gap of 1, so a distance of 3
func abc(size int) []byte { return pack(size, 0b1101_101_1, 'c', 'b', 'a', 0b0_00001_00) }

func TestUnpack(t *testing.T) {
	got, err := Unpack(abc(6), 100)
	check.Must(t, err)
	check.Equal(t, "the contents", string(got), "abcabc")
}

func TestFalseSizes(t *testing.T) {
	for want, file := range map[string][]byte{
		"the limit is 100": abc(1 << 30),
		"cut short":        abc(6)[:15],
		"sizes are false":  abc(90),
		"is damaged":       abc(5),
	} {
		if _, err := Unpack(file, 100); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(abc(6))
	f.Add(pack(2000, 0b101_1111_1, 'x', 0xFF, 0xE0, 0, 0))
	f.Fuzz(func(t *testing.T, file []byte) {
		out, err := Unpack(file, 1<<16)
		if err == nil && len(out) != int(binary.BigEndian.Uint32(file[8:])) {
			t.Errorf("unpacked to %d bytes, which is not what the header says", len(out))
		}
	})
}
