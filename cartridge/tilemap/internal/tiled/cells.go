package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/klauspost/compress/zstd"
)

const bytesPerCell = 4

// A CellDecoder unpacks the data of layers. It never unpacks more than a layer has room for.
type CellDecoder struct{ zstd *zstd.Decoder }

// Decode returns so many cells from the data of a layer, or of one of its chunks.
func (d *CellDecoder) Decode(layer *Node, data string, count int) ([]uint32, error) {
	switch encoding := layer.Attrs["encoding"]; encoding {
	case "", "csv":
		return decodeCSV(data, count)
	case "base64":
		return d.decodeBase64(data, layer.Attrs["compression"], count)
	default:
		return nil, fmt.Errorf("the encoding %.20q is not known", encoding)
	}
}

func wrongCount(found, count int) error {
	if found > count {
		return fmt.Errorf("there are more cells than the %d that fit", count)
	}
	return fmt.Errorf("there are %d cells where %d belong", found, count)
}

func decodeCSV(data string, count int) ([]uint32, error) {
	cells := make([]uint32, 0, min(count, len(data)))
	for field := range strings.FieldsFuncSeq(data, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		cell, err := strconv.ParseUint(field, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not the number of a tile", field)
		}
		cells = append(cells, uint32(cell))
		if len(cells) > count {
			break
		}
	}
	if len(cells) != count {
		return nil, wrongCount(len(cells), count)
	}
	return cells, nil
}

func (d *CellDecoder) decodeBase64(data, compression string, count int) ([]uint32, error) {
	packed, err := base64.StdEncoding.DecodeString(strings.Map(dropSpace, data))
	if err != nil {
		return nil, err
	}
	// Room for one cell more shows that there are too many.
	plain, err := d.unpack(packed, compression, (count+1)*bytesPerCell)
	if err != nil {
		return nil, err
	}
	if len(plain) != count*bytesPerCell {
		return nil, wrongCount(len(plain)/bytesPerCell, count)
	}
	cells := make([]uint32, count)
	for i := range cells {
		cells[i] = binary.LittleEndian.Uint32(plain[i*bytesPerCell:])
	}
	return cells, nil
}

func dropSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return -1
	}
	return r
}

func (d *CellDecoder) unpack(packed []byte, compression string, limit int) ([]byte, error) {
	var stream io.Reader
	var err error
	switch compression {
	case "":
		return packed, nil
	case "zstd":
		return d.unpackZstd(packed, limit)
	case "zlib":
		stream, err = zlib.NewReader(bytes.NewReader(packed))
	case "gzip":
		stream, err = gzip.NewReader(bytes.NewReader(packed))
	default:
		err = fmt.Errorf("the compression %.20q is not known", compression)
	}
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(stream, int64(limit)))
}

func (d *CellDecoder) unpackZstd(packed []byte, limit int) ([]byte, error) {
	if d.zstd == nil {
		// Used like this, the decoder starts no goroutine and needs no closing.
		decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
		if err != nil {
			return nil, err
		}
		d.zstd = decoder
	}
	plain, err := d.zstd.DecodeAll(packed, make([]byte, 0, limit))
	if errors.Is(err, zstd.ErrDecoderSizeExceeded) {
		return make([]byte, limit), nil
	}
	return plain, err
}
