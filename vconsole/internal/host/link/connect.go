package link

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"net"
	"time"
)

// Connect returns a cable that calls a host until it gets the seat, and again whenever
// the connection ends.
func Connect(ctx context.Context, address string) (*Cable, error) {
	host, err := splitAddress(address)
	if err != nil {
		return nil, err
	}
	if host != "" {
		ctx, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		if _, err := net.DefaultResolver.LookupHost(ctx, host); err != nil {
			return nil, rootCause(err)
		}
	}
	dialer := net.Dialer{Timeout: patience}
	return connectBy(func(ctx context.Context) (net.Conn, error) { return dialer.DialContext(ctx, "tcp", address) }), nil
}

func connectBy(dial func(context.Context) (net.Conn, error)) *Cable {
	c := newCable()
	var ours secret
	rand.Read(ours[:])
	go func() {
		for c.ctx.Err() == nil {
			if conn, err := dial(c.ctx); err == nil {
				c.call(conn, ours)
			}
			c.pause()
		}
	}()
	return c
}

// call sees one connection through from the greeting to its end.
func (c *Cable) call(conn net.Conn, ours secret) {
	defer conn.Close()
	defer context.AfterFunc(c.ctx, func() { conn.Close() })()
	conn.SetDeadline(time.Now().Add(patience))

	switch reply, err := askForSeat(conn, ours); {
	case errors.Is(err, errNoGreeting):
		c.complain(hostIsMute)
	case errors.Is(err, errOtherVersion):
		c.complain(otherVersion)
	case err != nil:
	case reply.Seat == seatTaken:
		c.complain(hostIsBusy)
	case reply.Seat == seatKept:
		c.complain(hostKeepsSeat)
	case reply.Seat == seatGiven:
		c.carry(c.takeSeat(conn, reply.Pairing))
	}
}

func askForSeat(conn net.Conn, ours secret) (reply answer, err error) {
	if err := writeGreeting(conn); err != nil {
		return reply, err
	}
	if err := readGreeting(conn); err != nil {
		return reply, err
	}
	if _, err := conn.Write(ours[:]); err != nil {
		return reply, err
	}
	err = binary.Read(conn, binary.BigEndian, &reply)
	return reply, err
}

// takeSeat goes on with the pairing that the host names, or begins it.
func (c *Cable) takeSeat(conn net.Conn, id pairingID) (*pairing, *line) {
	c.mu.Lock()
	defer c.mu.Unlock()
	p := c.current
	if p == nil || p.id != id {
		p = &pairing{id: id}
	}
	return p, c.attach(p, conn)
}
