package tune

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"io"

	"github.com/vconsole/vconsole/ym2149/tune/internal/sndh"
)

// Tags are what a list of tunes shows of a file.
type Tags struct {
	Title, Author string
	Subtunes      []Subtune // It is nil unless there are several.
}

// ReadTags reads as little of a file as it can, and runs none of its code. It does not look at a VGM's commands,
// so [Decode] may yet refuse the file.
func ReadTags(r io.Reader) (Tags, error) {
	buffered := bufio.NewReaderSize(r, sndh.HeaderSize)
	switch start, _ := buffered.Peek(sndh.HeaderSize); {
	case sndh.Is(start):
		return readSNDHTags(start)
	case isVGM(start):
		return readVGMTags(buffered)
	case isVGZ(start):
		unpacked, err := gzip.NewReader(buffered)
		if err != nil {
			return Tags{}, err
		}
		unpacked.Multistream(false) // Padding may follow.
		return readVGMTags(unpacked)
	}
	data, packed, err := readUnpacked(buffered)
	if err != nil {
		return Tags{}, err
	}
	if sndh.Is(data) {
		return readSNDHTags(data)
	}
	t, err := decode(data, packed)
	if err != nil {
		return Tags{}, err
	}
	return Tags{Title: t.Title, Author: t.Author}, nil
}

func readSNDHTags(file []byte) (Tags, error) {
	h, err := sndh.ReadHeader(file)
	return sndhTags(h), err
}

func isVGZ(start []byte) bool {
	unpacked, err := gzip.NewReader(bytes.NewReader(start))
	if err != nil {
		return false
	}
	mark, _ := io.ReadAll(io.LimitReader(unpacked, SniffSize))
	return isVGM(mark)
}

// readVGMTags passes over the commands, which lie between the header and the tag.
func readVGMTags(r io.Reader) (Tags, error) {
	const maxTagSize = 1 << 20
	header := make(vgmHeader, vgmOldHeaderSize)
	if _, err := io.ReadFull(r, header); err != nil {
		return Tags{}, errHeaderCutShort
	}
	gap := int64(header.offset(vgmTagAt) - len(header))
	if gap < 0 {
		return Tags{}, nil
	}
	// As in Decode, a tag that is missing or damaged does not spoil the music.
	_, _ = io.CopyN(io.Discard, r, gap)
	tag, _ := io.ReadAll(io.LimitReader(r, maxTagSize))
	var t Tune
	t.readTag(tag)
	return Tags{Title: t.Title, Author: t.Author}, nil
}
