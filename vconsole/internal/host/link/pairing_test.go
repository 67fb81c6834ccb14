package link

import (
	"bytes"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

func TestEveryByteArrivesOnceAndInOrder(t *testing.T) {
	for seed := range uint64(4) {
		withRig(t, func(r *rig) {
			rng := rand.New(rand.NewPCG(seed, 1))
			sides := [2]*guest{r.listen(), r.connect()}
			var sent [2][]byte
			for range 6000 {
				for i, g := range sides {
					if g.connected() {
						burst := make([]byte, rng.IntN(frameBytes))
						for j := range burst {
							burst[j] = byte(rng.Uint32())
						}
						g.Send(burst)
						sent[i] = append(sent[i], burst...)
					}
				}
				switch rng.IntN(600) {
				case 0:
					sides[1].route.cut()
				case 1, 2, 3:
					sides[1].route.mend()
				case 4:
					sides[rng.IntN(2)].hangUp()
				}
				r.run(frameTime)
			}
			sides[1].route.mend()
			r.run(30 * time.Second)
			for i, g := range sides {
				if g.heard != string(sent[1-i]) || !g.wasTold("link is back") {
					r.Errorf("seed %d: side %d heard %d bytes of %d, and was told %q", seed, i, len(g.heard), len(sent[1-i]), g.news)
				}
			}
		})
	}
}

func TestAGuestThatTakesNothingHoldsTheOtherBack(t *testing.T) {
	withRig(t, func(r *rig) {
		host, partner := r.listen(), r.connect()
		host.stopped = true
		sent := 0
		for ; partner.connected() && sent < maxBacklog; sent += frameBytes {
			partner.Send(make([]byte, frameBytes))
			r.run(frameTime)
		}
		check.Equal(r, "connected", partner.connected(), false)
		_, bytes, _ := host.Take(vconsole.MIDIQueue / 2)
		check.Equal(r, "bytes for a guest with a long queue", bytes, "")

		host.stopped = false
		r.run(20 * time.Second)
		check.Equal(r, "bytes heard in the end", len(host.heard), sent)
		check.Equal(r, "connected again", partner.connected(), true)
	})
}

func TestALostPartnerIsKeptAMoveButNoStream(t *testing.T) {
	withRig(t, func(r *rig) {
		host, partner := r.listen(), r.connect()
		partner.route.cut()
		r.run(2 * patience)
		for range 100 {
			host.Send(make([]byte, frameBytes))
			r.run(frameTime)
		}
		partner.route.mend()
		r.run(patience)
		check.Equal(r, "bytes heard", len(partner.heard), 1024)
	})
}

func TestAPartnerThatBreaksTheRulesIsHungUpOn(t *testing.T) {
	full := make([]byte, maxBacklog)
	for name, packets := range map[string][]packet{
		"a gap":                    {{header{Offset: 1}, []byte("x")}},
		"taking what was not sent": {{header: header{Taken: 1}}},
		"a flood":                  {{header{}, full}, {header{Offset: maxBacklog}, full}},
	} {
		withRig(t, func(r *rig) {
			host, conn := r.listen(), r.dial()
			askForSeat(conn, secret{})
			go io.Copy(io.Discard, conn)
			for _, p := range packets {
				writePacket(conn, p)
			}
			r.run(2 * time.Second)
			check.Equal(r, name+" ends the link", host.wasTold("lost"), true)
		})
	}
}

// The bytes are spelt out from docs/link.md.
func TestVersion1OnTheWire(t *testing.T) {
	withRig(t, func(r *rig) {
		host, conn := r.listen(), r.dial()
		read := func(size int) string {
			data := make([]byte, size)
			io.ReadFull(conn, data)
			return string(data)
		}
		const greeting, zero = "\xF0\x7Dvconsole\x01\xF7", "\x00\x00\x00\x00\x00\x00\x00\x00"
		io.WriteString(conn, greeting)
		check.Equal(r, "greeting", read(12), greeting)
		io.WriteString(conn, strings.Repeat("s", 16))
		check.Equal(r, "seat", read(9)[0], 1)
		check.Equal(r, "heartbeat", read(19), zero+zero+"\x00\x00\x00")

		io.WriteString(conn, zero+zero+"\x00\x02\x00hi")
		r.run(frameTime)
		check.Equal(r, "heard", host.heard, "hi")
		host.Send([]byte("you"))
		check.Equal(r, "packet", read(22), zero+zero[1:]+"\x02\x00\x03\x00you")
	})
}

func FuzzPackets(f *testing.F) {
	var seed bytes.Buffer
	writePacket(&seed, packet{header{Taken: 2}, []byte("hello")})
	writePacket(&seed, packet{header{Offset: 3, Taken: 4}, []byte("lo there")})
	f.Add(seed.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		p := pairing{backlog: []byte("sent")}
		for r := bytes.NewReader(data); ; {
			in, err := readPacket(r)
			if err != nil || p.receive(in) != nil {
				return
			}
			if out := p.packetFrom(0); len(p.inbox) > maxBacklog || string(out.bytes) != "sent"[out.Offset:] {
				t.Fatalf("%+v left %+v", in, p)
			}
		}
	})
}
