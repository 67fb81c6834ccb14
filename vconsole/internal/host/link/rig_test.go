package link

import (
	"context"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/vconsole/vconsole/vconsole"
)

const frameTime = 20 * time.Millisecond

// A rig is a host and its callers on a network in memory, with a clock that skips ahead.
type rig struct {
	*testing.T
	port   *port
	host   *guest
	guests []*guest
}

func withRig(t *testing.T, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, port: &port{calls: make(chan net.Conn), closed: make(chan struct{})}}
		t.Cleanup(func() { time.Sleep(patience) }) // The clock stops when a test ends, so let sleepers wake.
		test(r)
	})
}

// A guest is what a cartridge and its user have seen of a cable.
type guest struct {
	*Cable
	route   route
	stopped bool
	states  []vconsole.Cable // It has one for each change.
	heard   string
	news    []string
}

func (g *guest) frame() {
	state, bytes, news := g.Take(vconsole.MIDIQueue)
	g.states = slices.Compact(append(g.states, state))
	g.heard += bytes
	g.news = append(g.news, news...)
}

func (g *guest) connected() bool { return g.states[len(g.states)-1] == vconsole.CableConnected }

func (g *guest) wasTold(text string) bool { return strings.Contains(strings.Join(g.news, "\n"), text) }

func (r *rig) add(g *guest) *guest {
	r.guests = append(r.guests, g)
	r.Cleanup(g.Close)
	return g
}

func (r *rig) listen() *guest {
	r.host = r.add(&guest{Cable: listenOn(r.port)})
	return r.host
}

// connect starts a caller, and gives it time to be seated and to hear of that.
func (r *rig) connect() *guest {
	g := new(guest)
	g.Cable = connectBy(func(context.Context) (net.Conn, error) { return g.route.dial(r.port) })
	r.add(g)
	r.run(2 * time.Second)
	return g
}

// dial returns a bare connection to the host.
func (r *rig) dial() net.Conn {
	conn, err := new(route).dial(r.port)
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { conn.Close() })
	return conn
}

func (r *rig) run(d time.Duration) {
	for range d / frameTime {
		time.Sleep(frameTime)
		synctest.Wait()
		for _, g := range r.guests {
			if !g.stopped {
				g.frame()
			}
		}
	}
}

// A port is a listener in memory.
type port struct {
	net.Listener
	calls    chan net.Conn
	closed   chan struct{}
	isClosed atomic.Bool
}

func (p *port) Accept() (net.Conn, error) {
	select {
	case conn := <-p.calls:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *port) Close() error {
	if !p.isClosed.Swap(true) {
		close(p.closed)
	}
	return nil
}

// A route is one caller's way to a port. An outage silences its connections for good,
// and neither end is told.
type route struct {
	down    atomic.Bool
	outages atomic.Int32
}

func (r *route) cut() {
	r.down.Store(true)
	r.outages.Add(1)
}

func (r *route) mend() { r.down.Store(false) }

func (r *route) dial(p *port) (net.Conn, error) {
	if r.down.Load() {
		return nil, errors.New("no route")
	}
	caller, near := net.Pipe()
	far, host := net.Pipe()
	select {
	case p.calls <- host:
	case <-p.closed:
		return nil, errors.New("refused")
	}
	outages := r.outages.Load()
	alive := func() bool { return r.outages.Load() == outages }
	go relay(far, near, alive)
	go relay(near, far, alive)
	return caller, nil
}

func relay(to, from net.Conn, alive func() bool) {
	buffer := make([]byte, 4096)
	for {
		n, err := from.Read(buffer)
		switch {
		case err != nil && alive():
			to.Close()
			return
		case err != nil:
			return
		case alive():
			to.Write(buffer[:n])
		}
	}
}

// hungUp reports whether the other end has closed a connection, and sent nothing.
func hungUp(conn net.Conn) bool {
	synctest.Wait()
	conn.SetReadDeadline(time.Now().Add(time.Microsecond))
	_, err := conn.Read(make([]byte, 1))
	return errors.Is(err, io.EOF)
}

// hangUp ends a guest's connection with no goodbye, as when its machine changes networks.
func (g *guest) hangUp() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.current.line != nil {
		g.current.line.conn.Close()
	}
}
