package link

import (
	"net"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

func loopback(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return listener
}

// await takes from a cable until it has been in a state, with so many bytes in all.
func await(t *testing.T, c *Cable, want vconsole.Cable, size int) (got string) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		state, bytes, _ := c.Take(vconsole.MIDIQueue)
		got += bytes
		if state == want && len(got) >= size {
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
