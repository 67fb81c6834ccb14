package convert

import (
	"bytes"
	"encoding/binary"
	"image"
)

// orientation returns how the camera was held, as Exif numbers it from 1 to 8. Package jpeg
// passes over it, which would leave most portraits on their side.
func orientation(file []byte) int {
	const marker, exif, startOfScan = 0xFF, 0xE1, 0xDA
	for rest := file[2:]; len(rest) >= 4 && rest[0] == marker && rest[1] != startOfScan; {
		end := min(2+max(int(binary.BigEndian.Uint16(rest[2:])), 2), len(rest))
		if tiff, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == exif {
			return tiffOrientation(tiff)
		}
		rest = rest[end:]
	}
	return 1
}

func tiffOrientation(tiff []byte) int {
	const headerSize, entrySize, orientationTag = 8, 12, 0x0112
	if len(tiff) < headerSize {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(order.Uint32(tiff[4:]), uint32(len(tiff)-2)):]
	count, entries := int(order.Uint16(directory)), directory[2:]
	for i := range min(count, len(entries)/entrySize) {
		if entry := entries[i*entrySize:]; order.Uint16(entry) == orientationTag {
			return int(order.Uint16(entry[8:]))
		}
	}
	return 1
}

func upright(img *image.RGBA, orientation int) *image.RGBA {
	if orientation < 2 || orientation > 8 {
		return img
	}
	// The rows and columns are swapped first, and then it is mirrored.
	turn := [...]struct{ swap, mirrorX, mirrorY bool }{
		2: {false, true, false}, 3: {false, true, true}, 4: {false, false, true},
		5: {true, false, false}, 6: {true, true, false}, 7: {true, true, true}, 8: {true, false, true},
	}[orientation]
	size := img.Rect.Size()
	if turn.swap {
		size.X, size.Y = size.Y, size.X
	}
	turned := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			from := image.Pt(x, y)
			if turn.mirrorX {
				from.X = size.X - 1 - x
			}
			if turn.mirrorY {
				from.Y = size.Y - 1 - y
			}
			if turn.swap {
				from.X, from.Y = from.Y, from.X
			}
			turned.SetRGBA(x, y, img.RGBAAt(from.X, from.Y))
		}
	}
	return turned
}
