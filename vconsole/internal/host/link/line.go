package link

import (
	"net"
	"time"
)

// A line is one connection to the partner.
type line struct {
	conn  net.Conn
	wake  chan struct{} // There is something to send.
	ended chan struct{}
}

func (l *line) wakeWriter() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
}

// attach makes a connection the pairing's line. One that it had is dead, since the
// partner has called again. The caller holds the lock.
func (c *Cable) attach(p *pairing, conn net.Conn) *line {
	if p.line != nil {
		p.line.conn.Close()
	}
	p.line = &line{conn, make(chan struct{}, 1), make(chan struct{})}
	if p == c.current {
		c.news.tell("The link is back")
	} else {
		c.news.tell("Linked with " + conn.RemoteAddr().String())
	}
	c.current = p
	return p.line
}

// carry serves a line until it ends.
func (c *Cable) carry(p *pairing, l *line) {
	defer close(l.ended)
	go c.write(p, l)
	for {
		l.conn.SetReadDeadline(time.Now().Add(patience))
		in, err := readPacket(l.conn)
		if !c.hear(p, l, in, err) {
			return
		}
		time.Sleep(floodPause)
	}
}

// hear acts on what a read gave, and reports whether the line goes on.
func (c *Cable) hear(p *pairing, l *line, in packet, err error) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if p.line != l {
		return false
	}
	if err == nil {
		err = p.receive(in)
	}
	switch {
	case err != nil:
		c.news.tell("The link is lost; waiting for it to come back")
	case in.Goodbye:
		c.news.tell("Your partner has closed their console")
		c.current = nil
	default:
		return true
	}
	p.line = nil
	return false
}

// write sends the guest's bytes as they come, a heartbeat every second, and a goodbye
// when the cable is closed.
func (c *Cable) write(p *pairing, l *line) {
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for offset := uint64(0); ; {
		c.mu.Lock()
		out := p.packetFrom(offset)
		out.Goodbye = c.closing
		c.mu.Unlock()

		l.conn.SetWriteDeadline(time.Now().Add(patience))
		if err := writePacket(l.conn, out); err != nil {
			l.conn.Close()
			return
		}
		if out.Goodbye {
			return
		}
		offset = out.Offset + uint64(len(out.bytes))

		select {
		case <-l.wake:
		case <-beat.C:
		case <-l.ended:
			return
		}
	}
}
