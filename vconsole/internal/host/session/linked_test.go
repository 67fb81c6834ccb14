package session

import (
	"fmt"
	"net"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/expect"
	"github.com/vconsole/vconsole/vconsole/internal/host/link"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

// linkedCables returns the two ends of a link on loopback.
func linkedCables(t *testing.T) (host, caller *link.Cable) {
	spare, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	spare.Close()
	host, err = link.Listen(spare.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(host.Close)
	caller, err = link.Connect(t.Context(), spare.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(caller.Close)
	return host, caller
}

// teletype shows what it has heard on the cable.
type teletype struct{}

func (teletype) Info() cartridge.Info { return cartridge.Info{Name: "teletype"} }

func (teletype) Boot(bus cartridge.Bus) error {
	in, screen, text := input.New(bus), gfx.Screen(bus), ""
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		text += string(in.MIDI())
		in.SendMIDI(in.MIDI())
		screen.Clear(0)
		screen.Text(gfx.BoldFont(), 0, 0, 1, fmt.Sprint(in.HasCable(), in.Connected(), text))
	})
	return nil
}

func TestLinkedRecordingReplaysAloneAndTimeCannotBeBent(t *testing.T) {
	t.Chdir(t.TempDir())
	cable, partner := linkedCables(t)
	s, err := New(Config{Cartridge: teletype{}, Cable: cable}, Desk{})
	if err == nil {
		err = s.Record(Recording{Path: "a.play", Cartridge: "teletype"})
	}
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()

	echo, spoken := "", false
	for deadline := time.Now().Add(time.Minute); len(echo) < len("hello") && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		s.step()
		state, bytes, _ := partner.Take(vconsole.MIDIQueue)
		echo += bytes
		if state == vconsole.CableConnected && !spoken {
			partner.Send([]byte("hello"))
			spoken = true
		}
	}
	check.Equal(t, "the echo", echo, "hello")
	s.ExpectFrame()
	check.Equal(t, "failures", fmt.Sprint(new(expect.Judge).Script(t.Context(), shelf.Shelf{teletype{}}, "a.play").Failures), "[]")

	s.TogglePause()
	s.NextFrame()
	s.ToggleFast()
	s.Rewind()
	check.Equal(t, "paused, fast or going back", s.paused || s.fast || s.replay != nil, false)
}
