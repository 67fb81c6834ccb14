package link

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"time"
)

// maxUngreeted is how many callers can be on their way to the seat at once.
const maxUngreeted = 32

// Listen returns a cable that gives its one seat to the first console that calls.
func Listen(address string) (*Cable, error) {
	if _, err := splitAddress(address); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen there: %w", rootCause(err))
	}
	return listenOn(listener), nil
}

func listenOn(listener net.Listener) *Cable {
	c := newCable()
	c.listener = listener
	go func() {
		for c.ctx.Err() == nil {
			conn, err := listener.Accept()
			if err != nil {
				c.pause()
				continue
			}
			c.admit(conn)
			go c.serve(conn)
		}
	}()
	return c
}

// admit lets a caller greet. With no room, the one that has waited longest goes: a
// console greets at once, so callers that dawdle cannot keep it out.
func (c *Cable) admit(conn net.Conn) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.ungreeted) == maxUngreeted {
		c.ungreeted[0].Close()
		c.ungreeted = slices.Delete(c.ungreeted, 0, 1)
	}
	c.ungreeted = append(c.ungreeted, conn)
}

// dismiss takes a caller from those that are yet to greet, and reports whether it was still one.
func (c *Cable) dismiss(conn net.Conn) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	i := slices.Index(c.ungreeted, conn)
	if i >= 0 {
		c.ungreeted = slices.Delete(c.ungreeted, i, i+1)
	}
	return i >= 0
}

// serve sees one caller through from its greeting to the end of its connection.
func (c *Cable) serve(conn net.Conn) {
	defer conn.Close()
	defer context.AfterFunc(c.ctx, func() { conn.Close() })()
	conn.SetDeadline(time.Now().Add(patience))

	theirs, err := readCallerSecret(conn)
	switch waiting := c.dismiss(conn); {
	case errors.Is(err, errNoGreeting):
		c.complain(callerIsMute)
	case errors.Is(err, errOtherVersion):
		c.complain(otherVersion)
	case err == nil && waiting:
		reply, p, l := c.seatCaller(conn, theirs)
		if binary.Write(conn, binary.BigEndian, reply) != nil {
			conn.Close()
		}
		if reply.Seat == seatGiven {
			c.carry(p, l)
		}
	}
}

// readCallerSecret exchanges greetings, and returns the caller's secret. Only a console gets a word.
func readCallerSecret(conn net.Conn) (theirs secret, err error) {
	err = readGreeting(conn)
	if errors.Is(err, errNoGreeting) {
		return theirs, err
	}
	if err := errors.Join(err, writeGreeting(conn)); err != nil {
		return theirs, err
	}
	_, err = io.ReadFull(conn, theirs[:])
	return theirs, err
}

// seatCaller gives the seat to a caller if it is free, or is that caller's own.
func (c *Cable) seatCaller(conn net.Conn, theirs secret) (answer, *pairing, *line) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := c.current
	switch {
	case p == nil:
		p = &pairing{secret: theirs}
		rand.Read(p.id[:])
	case subtle.ConstantTimeCompare(p.secret[:], theirs[:]) == 1:
	case p.line != nil:
		return answer{Seat: seatTaken}, nil, nil
	default:
		c.news.complain(seatIsKept)
		return answer{Seat: seatKept}, nil, nil
	}
	return answer{seatGiven, p.id}, p, c.attach(p, conn)
}

// FreeSeat says that the guest has been reset or changed, so that any match is over.
// A partner that is there stays, and one that was lost has no more claim to the seat.
// It does nothing to a nil cable.
func (c *Cable) FreeSeat() {
	if c == nil || c.listener == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.current != nil && c.current.line == nil {
		c.current = nil
		c.news.tell("The link's seat is free for a new partner")
	}
}
