package link

import (
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

func TestCallersThatDawdleHoldNoSeat(t *testing.T) {
	withRig(t, func(r *rig) {
		host := r.listen()
		silent, slow := r.dial(), r.dial()
		for _, b := range []byte(greetingStart[:4]) {
			slow.Write([]byte{b})
			r.run(time.Second)
		}
		check.Equal(r, "the host was ever connected", slices.Contains(host.states, vconsole.CableConnected), false)
		check.Equal(r, "the host said Linked", host.wasTold("Linked"), false)

		partner := r.connect()
		check.Equal(r, "a partner gets in meanwhile", host.connected() && partner.connected(), true)
		check.Equal(r, "both are hung up on after five seconds", hungUp(silent) && hungUp(slow), true)
	})
}

func TestQuietCartridgesLinkAndStayLinked(t *testing.T) {
	withRig(t, func(r *rig) {
		host, partner := r.listen(), r.connect()
		r.run(10 * time.Minute)
		for _, g := range []*guest{host, partner} {
			check.Equal(r, "connected all along", slices.Equal(g.states, []vconsole.Cable{vconsole.CableConnected}), true)
			check.Equal(r, "bytes for the cartridge", g.heard, "")
			check.Equal(r, "news", strings.Join(g.news, "|"), "Linked with pipe")
		}
		partner.Send([]byte("e4"))
		r.run(frameTime)
		check.Equal(r, "the first move", host.heard, "e4")
	})
}

func TestOnlyThePartnerTakesTheSeatBack(t *testing.T) {
	withRig(t, func(r *rig) {
		host, partner, stranger := r.listen(), r.connect(), r.connect()
		check.Equal(r, "the stranger knows why", stranger.wasTold("already has a partner"), true)
		check.Equal(r, "news for the host", len(host.news), 1)

		partner.route.cut()
		r.run(patience - heartbeat - frameTime)
		check.Equal(r, "connected in a short silence", host.connected() && partner.connected(), true)
		r.run(heartbeat + 2*frameTime)
		check.Equal(r, "connected after five seconds", host.connected() || partner.connected(), false)
		check.Equal(r, "both know", host.wasTold("link is lost") && partner.wasTold("link is lost"), true)

		host.Send([]byte("for my partner"))
		stranger.Send([]byte("from a stranger"))
		r.run(10 * time.Minute)
		check.Equal(r, "the stranger knows why", stranger.wasTold("kept for a lost partner"), true)

		partner.route.mend()
		r.run(2 * time.Second)
		check.Equal(r, "the partner is back", host.connected() && partner.connected() && partner.wasTold("link is back"), true)
		check.Equal(r, "the stranger was ever connected", slices.Contains(stranger.states, vconsole.CableConnected), false)
		check.Equal(r, "what each heard", [3]string{host.heard, partner.heard, stranger.heard}, [3]string{"", "for my partner", ""})
	})
}

func TestPartnerGetsInPastItsOwnDeadConnection(t *testing.T) {
	withRig(t, func(r *rig) {
		host, partner := r.listen(), r.connect()
		partner.route.cut()
		partner.route.mend()
		partner.hangUp()
		partner.Send([]byte("again"))
		r.run(time.Second)
		check.Equal(r, "heard long before the host would give up", host.heard, "again")
		r.run(time.Minute)
		check.Equal(r, "the host took it for a loss", host.wasTold("lost") || len(host.states) > 1, false)
	})
}

func TestAnOutageIsNotTakenForAnOldConsole(t *testing.T) {
	withRig(t, func(r *rig) {
		host, partner := r.listen(), r.connect()
		partner.route.cut()
		r.run(2 * patience)
		r.dial() // This call gets no further than connecting.
		r.run(2 * patience)
		check.Equal(r, "the host's last news", host.news[len(host.news)-1], "The link is lost; waiting for it to come back")
	})
}

func TestRestartedPartnerGetsInOnceTheHostHasDoneAsTold(t *testing.T) {
	withRig(t, func(r *rig) {
		host, crashed := r.listen(), r.connect()
		host.FreeSeat()
		r.run(time.Second)
		check.Equal(r, "a reset drops a partner that is there", len(crashed.states) > 1, false)

		crashed.route.cut()
		host.Send([]byte("of the old match"))
		r.run(2 * patience)
		restarted := r.connect()
		check.Equal(r, "connected", restarted.connected(), false)
		check.Equal(r, "both know what to do", host.wasTold("Right Alt and R") && restarted.wasTold("Right Alt and R"), true)

		host.FreeSeat()
		r.run(time.Second)
		host.Send([]byte("welcome"))
		r.run(time.Second)
		check.Equal(r, "what the new partner hears", restarted.heard, "welcome")
	})
}

func TestGoodbyeComesAfterTheLastBytesAndFreesTheSeat(t *testing.T) {
	withRig(t, func(r *rig) {
		host, first, next := r.listen(), r.connect(), r.connect()
		farewell := strings.Repeat("farewell", 400) // It takes a second, so the next is seated meanwhile.
		for piece := range slices.Chunk([]byte(farewell), frameBytes) {
			first.Send(piece)
			first.frame()
		}
		first.Close()
		r.run(redialPause + 2*frameTime)
		next.Send([]byte("hello"))
		r.run(3 * time.Second)
		check.Equal(r, "heard", host.heard == farewell+"hello", true)
		check.Equal(r, "a gap between the two", slices.Equal(host.states, []vconsole.Cable{vconsole.CableConnected, vconsole.CablePlugged, vconsole.CableConnected}), true)
		check.Equal(r, "told of a goodbye and no loss", host.wasTold("closed their console") && !host.wasTold("lost"), true)
	})
}

func TestACrowdOfStrangersCostsLittle(t *testing.T) {
	withRig(t, func(r *rig) {
		host := r.listen()
		var crowd []net.Conn
		for range 500 {
			crowd = append(crowd, r.dial())
		}
		check.Equal(r, "connections kept", len(slices.DeleteFunc(crowd, hungUp)), maxUngreeted)
		partner := r.connect()
		check.Equal(r, "a partner gets through", partner.connected(), true)
		check.Equal(r, "lines of news", len(host.news), 2)
		partner.Close()

		host.news = nil
		for range 10 * time.Second / frameTime {
			conn := r.dial()
			askForSeat(conn, secret{})
			writePacket(conn, packet{header: header{Goodbye: true}})
			go io.Copy(io.Discard, conn)
			r.run(frameTime)
		}
		check.Equal(r, "lines in ten seconds of coming and going", len(host.news), 10)
	})
}

// The first release had no greeting: it passed its cartridge's bytes on, if there were any.
func TestAConsoleWithNoGreetingIsNamed(t *testing.T) {
	for name, tt := range map[string]struct{ says, want string }{
		"quiet":           {"", "newer vconsole"},
		"in a lobby":      {"\xF0\x7D\x41\x01" + strings.Repeat("\x00", 46) + "\xF7", "newer vconsole"},
		"a later version": {"\xF0\x7Dvconsole\x02\xF7", "another version"},
	} {
		t.Run(name+" calls", func(t *testing.T) {
			withRig(t, func(r *rig) {
				host, conn := r.listen(), r.dial()
				go conn.Write([]byte(tt.says))
				go io.Copy(io.Discard, conn)
				r.run(2 * patience)
				check.Equal(r, "told", host.wasTold(tt.want), true)
				check.Equal(r, "the cartridge saw something", host.heard != "" || len(host.states) > 1 || host.connected(), false)
			})
		})
		t.Run(name+" listens", func(t *testing.T) {
			withRig(t, func(r *rig) {
				heard := make(chan string, 1)
				go func() {
					conn, _ := r.port.Accept()
					r.port.Close()
					conn.Write([]byte(tt.says))
					bytes, _ := io.ReadAll(conn)
					heard <- string(bytes)
				}()
				caller := r.connect()
				r.run(2 * patience)
				check.Equal(r, "told", caller.wasTold(tt.want), true)
				check.Equal(r, "the cartridge saw something", caller.heard != "" || len(caller.states) > 1 || caller.connected(), false)
				check.Equal(r, "all that the other end gets", <-heard, "\xF0\x7Dvconsole\x01\xF7")
			})
		})
	}
}
