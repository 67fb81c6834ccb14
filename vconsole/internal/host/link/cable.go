// Package link carries a console's MIDI bytes to another console over TCP.
//
// One console listens and has one seat, and the other calls. The consoles greet each
// other and keep a heartbeat, so a guest may be quiet for as long as it likes, and sees
// nothing but the other guest's bytes. Those arrive once and in order, also across a
// lost connection. Nothing is encrypted. docs/link.md describes the protocol.
package link

import (
	"context"
	"net"
	"sync"
	"time"

	"github.com/vconsole/vconsole/vconsole"
)

const (
	heartbeat   = time.Second
	patience    = 5 * time.Second // A whole greeting, or the next packet, may take this long.
	goodbyeWait = time.Second
	redialPause = 500 * time.Millisecond
	floodPause  = time.Millisecond // Between packets, it keeps a flood from taking a whole core.

	// frameBytes is the most that a frame takes in: what MIDI carries in the longest.
	frameBytes = 64
	// spareRoom is left in the guest's queue, for bytes that wait a few frames behind keys.
	spareRoom = vconsole.MIDIQueue / 2
)

// A Cable joins a console to one partner at a time. The guest never waits for it.
type Cable struct {
	ctx      context.Context
	cancel   context.CancelFunc
	listener net.Listener // A caller has none.

	mu        sync.Mutex
	current   *pairing   // It is nil while the seat is free.
	shown     *pairing   // The guest sees this one, until it has had its last bytes.
	ungreeted []net.Conn // The oldest comes first.
	news      newsQueue
	closing   bool
}

func newCable() *Cable {
	c := new(Cable)
	c.ctx, c.cancel = context.WithCancel(context.Background())
	return c
}

// Take returns what a frame of the guest should know, with no more bytes than it has
// room for, and news for the user. A partner's last bytes come before it is seen to
// have gone, and between two partners there is a frame with none.
func (c *Cable) Take(room int) (state vconsole.Cable, bytes string, news []string) {
	if c == nil {
		return vconsole.NoCable, "", nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.shown == nil {
		c.shown = c.current
	}
	p := c.shown
	if p == nil || p != c.current && len(p.inbox) == 0 {
		c.shown = nil
		return vconsole.CablePlugged, "", c.news.take()
	}
	bytes, connected := p.take(min(frameBytes, max(room-spareRoom, 0)))
	if !connected {
		return vconsole.CablePlugged, bytes, c.news.take()
	}
	return vconsole.CableConnected, bytes, c.news.take()
}

// Send passes on what the guest sent in a frame. It does nothing to a nil cable.
func (c *Cable) Send(bytes []byte) {
	if c == nil || len(bytes) == 0 {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.shown != nil {
		c.shown.send(bytes)
	}
}

// Close sends the guest's last bytes and says goodbye, which frees the seat. It waits
// up to a second for the partner to hang up. It does nothing to a nil cable.
func (c *Cable) Close() {
	if c == nil {
		return
	}
	if c.listener != nil {
		c.listener.Close()
	}
	if l := c.startClosing(); l != nil {
		l.wakeWriter()
		select {
		case <-l.ended:
		case <-time.After(goodbyeWait):
		}
	}
	c.cancel()
}

// startClosing returns the line to say goodbye on, or nil.
func (c *Cable) startClosing() *line {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closing = true
	if c.current == nil {
		return nil
	}
	return c.current.line
}

// complain tells the user why a call came to nothing, unless that would disturb a match.
// In an outage a missing greeting is the network's doing, and no sign of an old console.
func (c *Cable) complain(about complaint) {
	c.mu.Lock()
	defer c.mu.Unlock()
	mute := about == callerIsMute || about == hostIsMute
	if c.current == nil || c.current.line == nil && !mute {
		c.news.complain(about)
	}
}

// pause waits before the next try, or until the cable is closed.
func (c *Cable) pause() {
	select {
	case <-time.After(redialPause):
	case <-c.ctx.Done():
	}
}
