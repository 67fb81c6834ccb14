// Package lha unpacks and packs the LHA archives that YM files come in: one member,
// stored or in the -lh5- method.
package lha

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// Places in a header of any level.
const (
	methodAt   = 2
	packedAt   = 7
	originalAt = 11
	levelAt    = 20
	nameAt     = 22 // In levels 0 and 1, the name follows its length.
)

var (
	le = binary.LittleEndian

	errCutShort = errors.New("the LHA archive is cut short")
	errDamaged  = errors.New("the LHA archive is damaged")
)

// Is reports whether data starts like an archive.
func Is(data []byte) bool { return len(data) >= 7 && string(data[methodAt:][:3]) == "-lh" }

// Unpack returns the first member, if it has at most limit bytes. Some real archives
// have wrong header lengths and packed sizes, so only the CRC judges.
func Unpack(archive []byte, limit int) ([]byte, error) {
	if len(archive) < nameAt+2 {
		return nil, errCutShort
	}
	size := le.Uint32(archive[originalAt:])
	if uint64(size) > uint64(limit) {
		return nil, fmt.Errorf("the LHA archive claims to hold %d bytes; the most is %d", size, limit)
	}
	crcAt, start, err := layout(archive)
	if err != nil {
		return nil, err
	}

	var data []byte
	switch method := string(archive[methodAt:packedAt]); method {
	case "-lh0-":
		if len(archive)-start < int(size) {
			return nil, errCutShort
		}
		data = archive[start:][:size]
	case "-lh5-":
		data, err = decode(archive[start:], int(size))
		if err != nil {
			return nil, err
		}
	default:
		return nil, fmt.Errorf("the LHA method %q is not supported; repack it as -lh5-", method)
	}
	if crc(data) != le.Uint16(archive[crcAt:]) {
		return nil, fmt.Errorf("%w: its checksum is wrong", errDamaged)
	}
	return data, nil
}

// layout returns where the CRC and the data are.
func layout(archive []byte) (crcAt, start int, err error) {
	crcAt = nameAt + int(archive[nameAt-1])
	switch level := archive[levelAt]; level {
	case 0:
		start = crcAt + 2
		if int(archive[0])+2 > start && sumIsRight(archive) {
			start = int(archive[0]) + 2 // The header has an extension.
		}
	case 1:
		for start = int(archive[0]) + 2; start <= len(archive) && le.Uint16(archive[start-2:]) != 0; {
			start += int(le.Uint16(archive[start-2:]))
		}
	case 2:
		crcAt, start = levelAt+1, int(le.Uint16(archive))
	default:
		return 0, 0, fmt.Errorf("%w: its header's level is %d", errDamaged, level)
	}
	if max(start, crcAt+2) > len(archive) {
		return 0, 0, errCutShort
	}
	return crcAt, start, nil
}

func sumIsRight(archive []byte) bool {
	end := int(archive[0]) + 2
	return end <= len(archive) && sum(archive[methodAt:end]) == archive[1]
}

func sum(header []byte) (s byte) {
	for _, b := range header {
		s += b
	}
	return s
}

// Pack returns an archive of one file, in the only form that every YM player takes:
// level 0, -lh5-.
func Pack(name string, data []byte) []byte {
	const attribute, january1980 = 0x20, 0x0021_0000
	packed := encode(data)
	header := append([]byte{0, 0}, "-lh5-"...)
	header = le.AppendUint32(le.AppendUint32(header, uint32(len(packed))), uint32(len(data)))
	header = append(le.AppendUint32(header, january1980), attribute, 0, byte(len(name)))
	header = le.AppendUint16(append(header, name...), crc(data))
	header[0], header[1] = byte(len(header)-2), sum(header[methodAt:])
	return append(append(header, packed...), 0)
}

var crcTable = func() (table [256]uint16) {
	for i := range table {
		c := uint16(i)
		for range 8 {
			c = c>>1 ^ 0xA001*(c&1)
		}
		table[i] = c
	}
	return table
}()

func crc(data []byte) (c uint16) {
	for _, b := range data {
		c = c>>8 ^ crcTable[byte(c)^b]
	}
	return c
}
