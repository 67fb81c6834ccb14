package shifter

import "encoding/binary"

// spread gives each of a byte's bits a byte of its own, leftmost pixel lowest.
// So one look-up for each plane yields eight colour indices.
var spread = func() (table [256]uint64) {
	for b := range table {
		for x := range 8 {
			table[b] |= uint64(b>>(7-x)&1) << (8 * x)
		}
	}
	return table
}()

// decode turns a line's interleaved planes into colour indices. Low-resolution
// pixels come out zoom wide. A last group that lacks some planes is dropped.
func decode(indices []uint8, data []byte, res Resolution, zoom int) {
	le := binary.LittleEndian
	if res == Medium {
		for ; len(data) >= 4 && len(indices) >= 16; data, indices = data[4:], indices[16:] {
			le.PutUint64(indices, spread[data[0]]+spread[data[2]]<<1)
			le.PutUint64(indices[8:], spread[data[1]]+spread[data[3]]<<1)
		}
		return
	}
	width := len(data) / 8 * 16
	for dst := indices; len(data) >= 8 && len(dst) >= 16; data, dst = data[8:], dst[16:] {
		le.PutUint64(dst, spread[data[0]]+spread[data[2]]<<1+spread[data[4]]<<2+spread[data[6]]<<3)
		le.PutUint64(dst[8:], spread[data[1]]+spread[data[3]]<<1+spread[data[5]]<<2+spread[data[7]]<<3)
	}
	if zoom == 2 {
		for x := width - 1; x >= 0; x-- {
			indices[2*x], indices[2*x+1] = indices[x], indices[x]
		}
	}
}
