package link

import (
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/check"
)

func loopback(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

func call(t *testing.T, listener net.Listener) net.Conn {
	conn, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	conn.SetDeadline(time.Now().Add(time.Minute))
	t.Cleanup(func() { conn.Close() })
	return conn
}

// await takes from a cable until it has been in a state, with so many bytes in all.
func await(t *testing.T, c *Cable, want vconsole.Cable, size int) (got string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		state, bytes, _ := c.Take(vconsole.MIDIQueue)
		if got += bytes; state == want && len(got) >= size {
			return got
		}
	}
	t.Fatalf("the cable never came to state %d with %d bytes", want, size)
	return ""
}

func TestCallerMayStartFirstAndCallsAgain(t *testing.T) {
	listener := loopback(t)
	address := listener.Addr().String()
	if _, err := Listen(address); err == nil || !strings.Contains(err.Error(), "cannot listen there") {
		t.Errorf("a port in use gave %v", err)
	}
	listener.Close()

	caller, err := Connect(t.Context(), address)
	if err != nil {
		t.Fatal(err)
	}
	defer caller.Close()
	for range 2 {
		await(t, caller, vconsole.CablePlugged, 0)
		waiter, err := Listen(address)
		if err != nil {
			t.Fatal(err)
		}
		await(t, caller, vconsole.CableConnected, 0)
		await(t, waiter, vconsole.CableConnected, 0)
		caller.Send([]byte("ping\x00\xFF"))
		waiter.Send([]byte("pong"))
		check.Equal(t, "bytes", await(t, waiter, vconsole.CableConnected, 6)+await(t, caller, vconsole.CableConnected, 4), "ping\x00\xFFpong")
		waiter.Close()
	}
}

func TestSecondCallerIsTurnedAwayAndAFloodIsShed(t *testing.T) {
	listener := loopback(t)
	c := listenOn(listener)
	defer c.Close()
	first := call(t, listener)
	await(t, c, vconsole.CableConnected, 0)
	_, err := call(t, listener).Read(make([]byte, 1))
	check.Equal(t, "the second caller's read", err, io.EOF)

	first.Write(make([]byte, 4<<20))
	c.mu.Lock()
	check.Equal(t, "bytes kept of a flood", len(c.incoming) <= vconsole.MIDIQueue, true)
	c.mu.Unlock()
	first.Close()
	await(t, c, vconsole.CablePlugged, 0)

	call(t, listener).Write([]byte("later"))
	check.Equal(t, "a later caller", await(t, c, vconsole.CableConnected, 5), "later")
}
