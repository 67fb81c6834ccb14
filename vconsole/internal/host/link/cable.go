// Package link carries a console's MIDI bytes to another console over TCP.
package link

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strconv"
	"sync"
	"time"

	"github.com/vconsole/vconsole/vconsole"
)

const (
	redialPause = 500 * time.Millisecond
	netPatience = 5 * time.Second

	// frameBytes is the most that a frame takes in: what MIDI carries in the longest.
	frameBytes = 64
)

var keepAlive = net.KeepAliveConfig{Enable: true, Idle: netPatience, Interval: time.Second, Count: 5}

// ErrAddress is a mistake in the form of an address.
var ErrAddress = errors.New("expected HOST:PORT with a port from 1 to 65535, as in 192.168.1.20:7160, or :7160 to listen")

// A Cable carries a console's MIDI bytes over TCP, to one partner at a time. It adds
// nothing to them: there is no encryption and no check of who calls. The guest never
// waits for it; bytes that find no room are lost, as on a real cable.
type Cable struct {
	ctx      context.Context
	cancel   context.CancelFunc
	listener net.Listener // or nil

	mu       sync.Mutex
	outgoing chan []byte // nil with no partner
	incoming []byte
	hungUp   bool // and the guest has not yet seen that
	news     []string
}

func newCable() *Cable {
	c := new(Cable)
	c.ctx, c.cancel = context.WithCancel(context.Background())
	return c
}

func splitAddress(address string) (host string, err error) {
	host, port, err := net.SplitHostPort(address)
	if n, _ := strconv.ParseUint(port, 10, 32); err != nil || n < 1 || n > 65535 {
		return "", ErrAddress
	}
	return host, nil
}

// plainly drops the network's own account of what was being tried.
func plainly(err error) error {
	if e, ok := errors.AsType[*net.DNSError](err); ok {
		return fmt.Errorf("cannot find a machine named %q; check the name, or use its IP address", e.Name)
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// Listen returns a cable that waits for a partner, and for another when that one has gone.
func Listen(address string) (*Cable, error) {
	if _, err := splitAddress(address); err != nil {
		return nil, err
	}
	listener, err := (&net.ListenConfig{KeepAliveConfig: keepAlive}).Listen(context.Background(), "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen there: %w", plainly(err))
	}
	return listenOn(listener), nil
}

func listenOn(listener net.Listener) *Cable {
	c := newCable()
	c.listener = listener
	go func() {
		for c.ctx.Err() == nil {
			if conn, err := listener.Accept(); err != nil {
				time.Sleep(redialPause)
			} else if c.plug(conn) {
				go c.carry(conn)
			}
		}
	}()
	return c
}

// Connect returns a cable that calls a partner until one answers, and again whenever
// the connection ends.
func Connect(ctx context.Context, address string) (*Cable, error) {
	host, err := splitAddress(address)
	if err != nil {
		return nil, err
	}
	if host != "" {
		ctx, cancel := context.WithTimeout(ctx, netPatience)
		defer cancel()
		if _, err := net.DefaultResolver.LookupHost(ctx, host); err != nil {
			return nil, plainly(err)
		}
	}
	c := newCable()
	go func() {
		dialer := net.Dialer{Timeout: netPatience, KeepAliveConfig: keepAlive}
		for ; c.ctx.Err() == nil; time.Sleep(redialPause) {
			if conn, err := dialer.DialContext(c.ctx, "tcp", address); err == nil && c.plug(conn) {
				c.carry(conn)
			}
		}
	}()
	return c, nil
}

// Close ends the connection. It does nothing to a nil cable.
func (c *Cable) Close() {
	if c == nil {
		return
	}
	if c.cancel(); c.listener != nil {
		c.listener.Close()
	}
}

// plug takes a connection, or turns it away if there already is one.
func (c *Cable) plug(conn net.Conn) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.outgoing != nil {
		conn.Close()
		return false
	}
	c.outgoing = make(chan []byte, 64)
	go func(outgoing <-chan []byte) {
		for bytes := range outgoing {
			conn.SetWriteDeadline(time.Now().Add(netPatience))
			if _, err := conn.Write(bytes); err != nil {
				conn.Close()
			}
		}
	}(c.outgoing)
	return true
}

// carry reads until the connection ends.
func (c *Cable) carry(conn net.Conn) {
	defer context.AfterFunc(c.ctx, func() { conn.Close() })()
	buffer, heard := make([]byte, 64<<10), false
	for {
		n, err := conn.Read(buffer)
		c.mu.Lock()
		if n > 0 && !heard {
			heard = true
			c.announce("Linked with " + conn.RemoteAddr().String())
		}
		room := vconsole.MIDIQueue - len(c.incoming)
		c.incoming = append(c.incoming, buffer[:min(n, room)]...)
		if err != nil {
			conn.Close()
			close(c.outgoing)
			if c.outgoing, c.hungUp = nil, true; heard {
				c.announce("The link has ended")
			}
			c.mu.Unlock()
			return
		}
		c.mu.Unlock()
		if n > room {
			time.Sleep(2 * time.Millisecond) // a flood must not take a whole core
		}
	}
}

func (c *Cable) announce(news string) {
	if len(c.news) < 4 {
		c.news = append(c.news, news)
	}
}

// Take returns what a frame of the guest should know, with no more bytes than it has
// room for. A partner's last bytes come
// before the news that it has gone.
func (c *Cable) Take(room int) (state vconsole.Cable, bytes string, news []string) {
	if c == nil {
		return vconsole.NoCable, "", nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	n := min(len(c.incoming), frameBytes, room)
	bytes, c.incoming = string(c.incoming[:n]), c.incoming[:copy(c.incoming, c.incoming[n:])]
	news, c.news = c.news, nil
	if len(bytes)+len(c.incoming) == 0 && (c.outgoing == nil || c.hungUp) {
		c.hungUp = false
		return vconsole.CablePlugged, "", news
	}
	return vconsole.CableConnected, bytes, news
}

// Send passes on what the guest sent in a frame. It does nothing to a nil cable.
func (c *Cable) Send(bytes []byte) {
	if c == nil || len(bytes) == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	select {
	case c.outgoing <- append([]byte(nil), bytes...):
	default:
	}
}

// FreeSeat says that the guest has been reset or changed, so that any match is over.
// A partner that is there stays. It does nothing to a nil cable.
func (c *Cable) FreeSeat() {
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.outgoing == nil {
		c.incoming = nil
	}
}
