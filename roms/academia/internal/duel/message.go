package duel

import (
	"encoding/binary"
	"hash/crc32"
)

// A message is a MIDI system-exclusive one: its first and last bytes are the only ones
// with the top bit set, so a receiver finds its place again at the next start.
//
//	F0 7D 41   start, "not for sale", 'A'
//	version    one byte
//	body       a status, each byte as two nibbles, high first
//	CRC-32     of the version and the body's bytes, likewise
//	F7
const (
	start, end = 0xF0, 0xF7
	signature  = "\x7D\x41"
	version    = 2

	// Recordings hold messages of version 1. Those differ only in a flag that claimed a win from silence.
	firstVersion = 1

	bodySize   = 19
	maxMessage = 128 // a later version may be longer
)

// A status is all that one side has to say. Each message carries the whole of it, so
// a lost one needs no repeating.
type status struct {
	id, partner uint32 // These name the two sides' visits to the lobby. 0 is none.
	match       uint32 // It counts from 1.
	score       uint32
	lives       uint8
	verdict     Verdict

	again bool // This side has chosen PLAY AGAIN.
	left  bool
}

func (s status) append(message []byte, version byte) []byte {
	var buffer [1 + bodySize + 4]byte
	be, flags := binary.BigEndian, byte(0)
	for i, set := range [...]bool{s.again, s.left} {
		if set {
			flags |= 1 << i
		}
	}
	body := append(buffer[:0], version)
	for _, n := range [...]uint32{s.id, s.partner, s.match, s.score} {
		body = be.AppendUint32(body, n)
	}
	body = append(body, s.lives, byte(s.verdict), flags)
	body = be.AppendUint32(body, checksum(body))

	message = append(append(append(message, start), signature...), version)
	for _, b := range body[1:] {
		message = append(message, b>>4, b&15)
	}
	return append(message, end)
}

var crcTable = crc32.MakeTable(crc32.IEEE)

// checksum is CRC-32, spelt out so that the bytes stay on the stack.
func checksum(data []byte) uint32 {
	sum := ^uint32(0)
	for _, b := range data {
		sum = crcTable[byte(sum)^b] ^ sum>>8
	}
	return ^sum
}

// A reader gathers a message from the cable's bytes.
type reader struct {
	data   [maxMessage]byte
	size   int
	inside bool
}

type reading uint8

const (
	nothing reading = iota
	understood
	otherVersion
)

func (r *reader) add(b byte) (status, reading) {
	switch {
	case b == start:
		r.size, r.inside = 0, true
	case r.inside && b == end:
		r.inside = false
		return decode(r.data[:r.size])
	case b >= 0x80 || r.size == len(r.data):
		r.inside = false
	default:
		r.data[r.size] = b
		r.size++
	}
	return status{}, nothing
}

func decode(data []byte) (status, reading) {
	const head = len(signature) + 1
	if len(data) < head+8 || (len(data)-head)%2 != 0 || string(data[:len(signature)]) != signature {
		return status{}, nothing
	}
	var buffer [maxMessage]byte
	body := append(buffer[:0], data[head-1])
	for i := head; i < len(data); i += 2 {
		body = append(body, data[i]<<4|data[i+1])
	}
	be, sumAt := binary.BigEndian, len(body)-4
	switch {
	case be.Uint32(body[sumAt:]) != checksum(body[:sumAt]):
		return status{}, nothing
	case body[0] < firstVersion || body[0] > version:
		return status{}, otherVersion
	case sumAt != 1+bodySize:
		return status{}, nothing
	}
	body = body[1:]
	s := status{
		id: be.Uint32(body), partner: be.Uint32(body[4:]), match: be.Uint32(body[8:]), score: be.Uint32(body[12:]),
		lives: body[16], verdict: Verdict(body[17]), again: body[18]&1 != 0, left: body[18]&2 != 0,
	}
	if s.id == 0 || s.lives > startLives || s.verdict > Tie {
		return status{}, nothing
	}
	return s, understood
}
