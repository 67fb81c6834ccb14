package link

import (
	"encoding/binary"
	"errors"
	"io"
)

// A call goes like this; docs/link.md has the sizes.
//
//	caller   greeting
//	host     greeting
//	caller   its secret
//	host     an answer
//	both     packets, at least one a second
//
// The greeting is a MIDI system-exclusive message, so that a cartridge passes over it
// if a console from before the greeting hands it on. Such a console never gets the secret.
const (
	greetingStart = "\xF0\x7Dvconsole"
	greetingEnd   = 0xF7
	version       = 1
)

var (
	errNoGreeting   = errors.New("no greeting came")
	errOtherVersion = errors.New("the greeting is of another version")
)

func writeGreeting(w io.Writer) error {
	_, err := w.Write(append([]byte(greetingStart), version, greetingEnd))
	return err
}

func readGreeting(r io.Reader) error {
	var greeting [len(greetingStart) + 2]byte
	_, err := io.ReadFull(r, greeting[:])
	switch {
	case err != nil, string(greeting[:len(greetingStart)]) != greetingStart:
		return errNoGreeting
	case greeting[len(greetingStart)] != version:
		return errOtherVersion
	}
	return nil
}

// A secret is how a host knows a caller again. It lasts as long as the caller's program.
type secret [16]byte

// A pairingID tells a caller whether the host goes on where the two broke off, or starts afresh.
type pairingID [8]byte

// An answer is what the host makes of a secret.
type answer struct {
	Seat    seat
	Pairing pairingID
}

type seat uint8

const (
	seatGiven seat = iota + 1
	seatTaken      // A partner that is there has it.
	seatKept       // It is kept for a partner that was lost.
)

// A header leads a packet. Its counts are of the guests' bytes since the two paired.
type header struct {
	Offset  uint64 // Offset is how many the sender's guest sent before those in this packet.
	Taken   uint64 // Taken is how many the sender's guest has been given.
	Size    uint16
	Goodbye bool
}

// A packet carries a guest's bytes. One with none is a heartbeat.
type packet struct {
	header
	bytes []byte
}

func writePacket(w io.Writer, p packet) error {
	p.Size = uint16(len(p.bytes))
	data, err := binary.Append(nil, binary.BigEndian, p.header)
	if err == nil {
		_, err = w.Write(append(data, p.bytes...))
	}
	return err
}

func readPacket(r io.Reader) (p packet, err error) {
	if err := binary.Read(r, binary.BigEndian, &p.header); err != nil {
		return p, err
	}
	p.bytes = make([]byte, p.Size)
	_, err = io.ReadFull(r, p.bytes)
	return p, err
}
