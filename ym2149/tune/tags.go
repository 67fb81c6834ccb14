package tune

import (
	"bufio"
	"io"

	"github.com/vconsole/vconsole/ym2149/tune/internal/sndh"
)

// Tags are what a list of tunes shows of a file.
type Tags struct {
	Title, Author string
	Subtunes      []Subtune // It is nil unless there are several.
}

// ReadTags reads as little of a file as it can, and runs none of its code.
func ReadTags(r io.Reader) (Tags, error) {
	buffered := bufio.NewReaderSize(r, sndh.HeaderSize)
	if start, _ := buffered.Peek(sndh.HeaderSize); sndh.Is(start) {
		return readSNDHTags(start)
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
