// Package sndh plays SNDH files, each of which is a tune with the 68000 code that plays it.
//
//	0    init, with the subtune in D0
//	4    exit
//	8    play, to be called at the header's rate
//	12   "SNDH", tags, "HDNS"
//
// The code runs in a [Machine]: 4 MiB of memory, the CPU, the MFP and the sound chip's
// ports. It can reach nothing else. Sources: the SNDH 2.2 specification, and the behaviour
// of AtariAudio and Hatari.
package sndh

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"strings"
)

// The entries of a file, and where its tags start.
const (
	initEntry = 0
	playEntry = 8
	signature = 12
	firstTag  = 16
)

// HeaderSize is how much of a file may be tags.
const HeaderSize = 8 << 10

const (
	defaultRate = 50
	maxRate     = 2000
)

// Is reports whether data starts as an unpacked SNDH file does.
func Is(data []byte) bool { return len(data) >= firstTag && string(data[signature:firstTag]) == "SNDH" }

// A Header holds what a file's tags say.
type Header struct {
	Title, Composer, Ripper, Converter, Year string

	Rate     int // Play is called so many times a second.
	Subtunes []Subtune
	Default  int  // This subtune plays first. The count is from 1.
	NeedsSTE bool // The flags list the STE's sound.
}

// A Subtune is one of the pieces in a file.
type Subtune struct {
	Name  string
	Calls int64 // One pass takes so many calls of play. It is 0 if the file does not say.
}

// ReadHeader reads the tags from the start of a file. It passes over those that it does not know.
func ReadHeader(file []byte) (Header, error) {
	tags := file[firstTag:tagsEnd(file)]
	h := Header{Rate: defaultRate}
	count := 1
	var names, times, frames []byte // These tables follow their tags, and the count may come after them.
	texts := map[string]*string{"TITL": &h.Title, "COMM": &h.Composer, "RIPP": &h.Ripper, "CONV": &h.Converter, "YEAR": &h.Year}
	for len(tags) >= 3 && !bytes.HasPrefix(tags, []byte("HDNS")) {
		tag := string(tags[:min(4, len(tags))])
		size := 1
		switch number, digits := leadingNumber(tags[2:]); {
		case texts[tag] != nil:
			*texts[tag], size = text(tags[4:]), 4+len(untilZero(tags[4:]))
		case tag == "FLAG":
			flags := untilZero(tags[4:])
			h.NeedsSTE, size = bytes.Contains(flags, []byte("e")), 4+len(flags)
		case tag == "!#SN" || tag == "#!SN":
			names, size = tags, namesSize(tags, count)
		case tag == "TIME":
			times, size = tags[4:], 4+2*count
		case tag == "FRMS":
			frames, size = tags[4:], 4+4*count
		case digits == 0:
		case tag[:2] == "##":
			number, digits = leadingNumber(tags[2:len(tag)])
			count, size = max(number, 1), 2+digits
		case tag[:2] == "!#" || tag[:2] == "#!":
			h.Default, size = number, 2+digits
		case tag[:2] == "!V" || tag[0] == 'T' && tag[1] >= 'A' && tag[1] <= 'D':
			h.Rate, size = number, 2+digits
		}
		tags = tags[min(size, len(tags)):]
	}
	if h.Rate < 1 || h.Rate > maxRate {
		return h, fmt.Errorf("the file asks for %d calls a second; expected 1 to %d", h.Rate, maxRate)
	}
	if h.Default < 1 || h.Default > count {
		h.Default = 1
	}
	h.Subtunes = make([]Subtune, count)
	for i := range h.Subtunes {
		s := &h.Subtunes[i]
		if at := entry(names, 2+i, 2); at > 0 && at < int64(len(names)) {
			s.Name = text(names[at:])
		}
		s.Calls = cmp.Or(entry(frames, i, 4), entry(times, i, 2)*int64(h.Rate))
	}
	return h, nil
}

// tagsEnd returns where the code starts at the latest. Old files have no HDNS to say so.
func tagsEnd(file []byte) int {
	const bra, jmpRelative = 0x6000, 0x4EFA
	end := min(len(file), HeaderSize)
	for at := initEntry; at <= playEntry; at += 4 {
		word, to := binary.BigEndian.Uint16(file[at:]), 0
		switch {
		case word == bra || word == jmpRelative:
			to = at + 2 + int(int16(binary.BigEndian.Uint16(file[at+2:])))
		case word&0xFF00 == bra:
			to = at + 2 + int(int8(word))
		}
		if to >= firstTag {
			end = min(end, to)
		}
	}
	return end
}

// namesSize returns the length of the tag that names the subtunes, up to the end of the last name.
func namesSize(tag []byte, count int) int {
	size := 4 + 2*count
	for i := range count {
		if at := int(entry(tag, 2+i, 2)); at < len(tag) {
			size = max(size, at+len(untilZero(tag[at:])))
		}
	}
	return size
}

// entry returns a number from a table, or 0 if the table is too short.
func entry(table []byte, index, size int) (n int64) {
	if (index+1)*size > len(table) {
		return 0
	}
	for _, b := range table[index*size:][:size] {
		n = n<<8 | int64(b)
	}
	return n
}

func leadingNumber(text []byte) (n, digits int) {
	const maxDigits = 6
	for ; digits < min(len(text), maxDigits) && text[digits] >= '0' && text[digits] <= '9'; digits++ {
		n = 10*n + int(text[digits]-'0')
	}
	return n, digits
}

func untilZero(data []byte) []byte {
	before, _, _ := bytes.Cut(data, []byte{0})
	return before
}

// upperHalf has the ST's characters from 128 to 255.
var upperHalf = []rune("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥ßƒáíóúñÑªº¿⌐¬½¼¡«»ãõØøœŒÀÃÕ¨´†¶©®™" +
	"ĳĲאבגדהוזחטיכלמנסעפצקרשתןךםףץ§∧∞αβΓπΣσµτΦΘΩδ∮φ∈∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²³¯")

func text(data []byte) string {
	var s strings.Builder
	for _, b := range untilZero(data) {
		if b < 0x80 {
			s.WriteByte(b)
		} else {
			s.WriteRune(upperHalf[b-0x80])
		}
	}
	return s.String()
}
