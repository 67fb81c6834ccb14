package duel

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

type pair struct {
	sides   [2]Link
	deaf    [2]bool
	severed bool
}

func (p *pair) run(ticks int) {
	for range ticks {
		for i := range p.sides {
			if bytes := p.sides[i].Tick(!p.severed); !p.deaf[1-i] && !p.severed {
				p.sides[1-i].Receive(bytes)
			}
		}
	}
}

// play acts out steps such as "A dies 300", each followed by a second unless it ends in
// "!". It returns each side's match, verdict and view of the other.
func play(steps string) string {
	var p pair
	p.sides[0].Join(1)
	p.sides[1].Join(2)
	p.run(70)
	for n, step := range strings.Split(steps, ",") {
		var who, what string
		var amount int
		fmt.Sscan(strings.TrimSuffix(step, "!"), &who, &what, &amount)
		i := strings.Index("AB", who)
		switch side := &p.sides[max(i, 0)]; what {
		case "scores":
			side.Report(uint32(amount), 2)
		case "dies":
			side.Report(uint32(amount), 0)
		case "quits":
			side.Leave()
		case "again":
			side.AskAgain()
		case "joins":
			side.Join(uint64(10 + n))
		case "restarts":
			*side = Link{}
		case "deaf", "hears":
			p.deaf[i] = what == "deaf"
		case "breaks", "mends":
			p.severed = what == "breaks"
		case "passes":
			p.run(70 * (amount - 1))
		}
		if !strings.HasSuffix(step, "!") {
			p.run(70)
		}
	}
	var views []string
	for i := range p.sides {
		view := "away"
		if l := &p.sides[i]; l.mine.id != 0 {
			view = fmt.Sprint(l.mine.match, []string{" open", " won", " lost", " tie"}[l.Verdict()], []string{"", " left", " unheard"}[l.Partner().Presence])
		}
		views = append(views, view)
	}
	return strings.Join(views, " / ")
}

func TestEachOrderOfEvents(t *testing.T) {
	for steps, want := range map[string]string{
		"A scores 100":            "1 open / 1 open",
		"A dies 500":              "1 open / 1 open",
		"A dies 500, B dies 300":  "1 won / 1 lost",
		"A dies 300, B dies 500":  "1 lost / 1 won",
		"A dies 300!, B dies 300": "1 tie / 1 tie",

		"A quits":                         "away / 1 won left",
		"A scores 900, A quits":           "away / 1 won left",
		"B dies 100, A quits":             "away / 1 won left",
		"A dies 900, A quits":             "away / 1 won left",
		"A dies 900, B dies 100, A quits": "away / 1 lost left",
		"A dies 900, B dies 100, B quits": "1 won left / away",
		"A quits!, B quits":               "away / away",

		"A dies 1, A again":                                        "1 open / 1 open",
		"A dies 1, A again, B dies 2":                              "1 lost / 1 won",
		"A dies 1, A again, B dies 2, B again":                     "2 open / 2 open",
		"A dies 1, B dies 2, B again, time passes 600, A again":    "2 open / 2 open",
		"A dies 1, B dies 2, A again!, B again":                    "2 open / 2 open",
		"A dies 1, A again, B quits":                               "1 won left / away",
		"A dies 1, B dies 2, A again, B quits":                     "1 lost left / away",
		"A dies 1, B dies 2, A again, A quits, B again":            "away / 1 won left",
		"A dies 1, B dies 2, A again, B again, B dies 1, A dies 2": "2 won / 2 lost",
		"A dies 1, B dies 2, A again, A deaf, B again, A quits":    "away / 2 won left",
		"B deaf, B dies 1, A dies 2, A quits!, A joins, B hears":   "0 open / 1 lost left",
		"A quits, A joins":                                         "0 open / 1 won left",
		"A quits, B again, A joins":                                "1 open / 1 open",
		"A quits, B quits, B joins, A joins":                       "1 open / 1 open",
		"A restarts, time passes 3":                                "away / 1 open",

		"A restarts, time passes 5":                                       "away / 1 open unheard",
		"cable breaks":                                                    "1 open unheard / 1 open unheard",
		"A scores 5, cable breaks, time passes 600":                       "1 open unheard / 1 open unheard",
		"A scores 5, cable breaks, cable mends":                           "1 open / 1 open",
		"A deaf, time passes 3, A hears":                                  "1 open / 1 open",
		"A deaf, time passes 6":                                           "1 open unheard / 1 open",
		"A deaf!, B deaf, time passes 6":                                  "1 open unheard / 1 open unheard",
		"A dies 1, B dies 2, cable breaks":                                "1 lost unheard / 1 won unheard",
		"cable breaks, A dies 1, B dies 2":                                "1 open unheard / 1 open unheard",
		"cable breaks, A dies 1, B dies 2, cable mends":                   "1 lost / 1 won",
		"A dies 1, cable breaks, B dies 2":                                "1 open unheard / 1 won unheard",
		"A dies 1, A deaf, B dies 2, time passes 6, A hears":              "1 lost / 1 won",
		"cable breaks, A quits, time passes 60":                           "away / 1 open unheard",
		"cable breaks, A quits, time passes 60, cable mends":              "away / 1 won left",
		"cable breaks, A quits, A joins, A quits, cable mends":            "away / 1 won left",
		"cable breaks, A dies 9, B dies 1, A quits, cable mends":          "away / 1 lost left",
		"cable breaks, A restarts, cable mends, A joins":                  "0 open / 1 open unheard",
		"cable breaks, A restarts, cable mends, A joins, B again":         "1 open / 1 open",
		"cable breaks, A dies 1, B dies 2, A again, B again, cable mends": "2 open / 2 open",
	} {
		check.Equal(t, steps, play(steps), want)
	}
}

func TestBothSidesGetOneSeedAndEachMatchItsOwn(t *testing.T) {
	var p pair
	p.sides[0].Join(7)
	p.sides[1].Join(7) // two consoles may be alike in everything
	seeds := map[uint64]bool{}
	for range 3 {
		p.run(70)
		a, started := p.sides[0].Match()
		b, _ := p.sides[1].Match()
		check.Equal(t, "agreed", started && a == b, true)
		seeds[a] = true
		for i := range p.sides {
			p.sides[i].Report(0, 0)
			p.sides[i].AskAgain()
		}
	}
	check.Equal(t, "seeds", len(seeds), 3)
}

// The bytes are spelt out from docs/link.md.
func TestVersion2OnTheWire(t *testing.T) {
	body := "\x02\x00\x00\x00\x01\x00\x00\x00\x02\x00\x00\x00\x03\x00\x00\x01\xF4\x02\x01\x03"
	want := "F07D4102"
	for _, digit := range fmt.Sprintf("%X%08X", body[1:], crc32.ChecksumIEEE([]byte(body))) {
		want += "0" + string(digit)
	}
	s := status{id: 1, partner: 2, match: 3, score: 500, lives: 2, verdict: Won, again: true, left: true}
	check.Equal(t, "message", fmt.Sprintf("%X", s.append(nil, version)), want+"F7")
}

func TestStrangersChangeNothing(t *testing.T) {
	var l Link
	l.Join(1)
	l.Receive(status{id: 5}.append(nil, version+1))
	_, started := l.Match()
	check.Equal(t, "another version is named, and not played", l.OtherVersion() && l.mine.partner == 0 && !started, true)

	noise := make([]byte, 1<<20)
	rand.NewChaCha8([32]byte{}).Read(noise)
	good := status{id: 5, partner: l.mine.id}.append(nil, version)
	check.Equal(t, "allocations", testing.AllocsPerRun(1, func() {
		l.Receive(noise)
		l.Receive([]byte("GET / HTTP/1.1\r\n\r\n\xF0"))
		for i := range good {
			good[i] ^= 1
			l.Receive(good)
			good[i] ^= 1
		}
	}), 0)
	check.Equal(t, "partner after noise", l.mine.partner, 0)
	l.Receive(good)
	check.Equal(t, "partner after a whole message", l.mine.partner, 5)
}

func FuzzStatuses(f *testing.F) {
	f.Add([]byte{1, 1, 1, 3, 0, 0, 1, 1, 2, 0, 1, 7})
	f.Fuzz(func(t *testing.T, data []byte) {
		var l Link
		l.Join(1)
		l.Receive(data)
		for ; len(data) >= 6; data = data[6:] {
			s := status{id: uint32(data[0] % 3), partner: l.mine.id * uint32(data[1]%2), match: uint32(data[2] % 4), lives: data[3] % 5,
				verdict: Verdict(data[4] % 5), again: data[5]&1 != 0, left: data[5]&2 != 0}
			match := l.mine.match
			l.Report(700, 1)
			before := l.mine
			l.Receive(s.append(nil, version))
			l.Tick(true)
			if l.Partner().Lives > 3 || l.mine.match == match && l.mine.score != before.score || l.mine.match > match && match > 0 {
				t.Fatalf("%+v changed %+v to %+v", s, before, l.mine)
			}
		}
	})
}
