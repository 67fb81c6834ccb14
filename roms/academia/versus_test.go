package academia

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/academia/internal/duel"
	"github.com/vconsole/vconsole/vconsole"
)

// A match is two consoles joined in memory, by a cable that can misbehave.
type match struct {
	players [2]*player
	games   [2]*academia

	rng             *rand.Rand
	dropIn, spoilIn int // One byte in so many is lost or spoilt. With 0, none is.
	delay           int // A byte takes so many frames at most.
	outage          [2]int
	transit         [2][]byte
}

func newMatch(t *testing.T, seed uint64) *match {
	m := &match{rng: rand.New(rand.NewPCG(seed, 6))}
	for i := range m.players {
		cart := check.Spy(Cartridge{}, func(bus cartridge.Bus) func() {
			m.games[i] = newAcademia(bus)
			return m.games[i].tick
		})
		c, err := vconsole.New(cart, vconsole.Options{Seed: 2*seed + uint64(i), SampleRate: 8000})
		if err != nil {
			t.Fatal(err)
		}
		c.SetCable(vconsole.CableConnected)
		m.players[i] = &player{Console: c, t: t}
	}
	return m
}

func (m *match) run(frames int) {
	for range frames {
		for i, p := range m.players {
			p.run(1)
			m.outage[i]--
			for _, b := range p.MIDIOut() {
				if m.spoilIn > 0 && m.rng.IntN(m.spoilIn) == 0 {
					b = byte(m.rng.Uint32())
				}
				if m.outage[i] <= 0 && (m.dropIn == 0 || m.rng.IntN(m.dropIn) > 0) {
					m.transit[i] = append(m.transit[i], b)
				}
			}
			if m.rng.IntN(m.delay+1) == 0 {
				m.players[1-i].MIDIIn(m.transit[i])
				m.transit[i] = nil
			}
		}
	}
}

func (m *match) tap(side int, keys ...input.Key) {
	for _, k := range keys {
		m.players[side].Key(uint8(k), true)
		m.players[side].Key(uint8(k), false)
		m.run(4)
	}
}

func (m *match) until(done func() bool) {
	for limit := m.players[0].Frame() + 30000; !done(); m.run(1) {
		if m.players[0].Frame() > limit {
			m.players[0].t.Fatalf("stuck at %T and %T", m.games[0].scenes.Top(), m.games[1].scenes.Top())
		}
	}
	m.run(dissolveTicks + 1)
}

func at[Scene scene.Scene](a *academia) bool {
	_, ok := a.scenes.Top().(Scene)
	return ok
}

// wander now and then hops, mostly forward, if that side is still playing.
func (m *match) wander(side int) {
	if m.rng.IntN(20) == 0 && at[*versus](m.games[side]) {
		m.tap(side, []input.Key{input.KeyUp, input.KeyUp, input.KeyUp, input.KeyLeft, input.KeyRight}[m.rng.IntN(5)])
	}
}

func (m *match) playOut(side int) {
	m.until(func() bool {
		m.wander(side)
		return at[*versusOver](m.games[side])
	})
}

func (m *match) playAgain(side int) {
	p := m.players[side]
	p.Mouse(230, 280)
	p.MouseButton(input.ButtonLeft, true)
	p.MouseButton(input.ButtonLeft, false)
	m.run(4)
}

func (m *match) meet() {
	m.tap(0, input.KeyTab, input.KeyTab, input.KeyReturn)
	m.run(m.rng.IntN(100))
	m.tap(1, input.KeyTab, input.KeyTab, input.KeyReturn)
	m.until(func() bool { return !at[lobby](m.games[0]) && !at[lobby](m.games[1]) })
}

func (m *match) banner(side int) string {
	for _, text := range []string{"WINNER: YOU", "WINNER: RIVAL", "WINNER: TIE"} {
		if _, found := m.players[side].find(sharedAssets().font, black, text); found {
			return text
		}
	}
	return ""
}

func TestMatchAndRematch(t *testing.T) {
	m := newMatch(t, 1)
	a, b := m.players[0], m.players[1]
	m.meet()
	field := func(p *player) []byte { return p.Picture().Pix[64*2560 : 130*2560] }
	check.Equal(t, "one world on both screens", bytes.Equal(field(a), field(b)), true)
	check.Equal(t, "rows", m.games[0].scenes.Top().(*versus).game.Height, 10)
	at39, _ := a.find(sharedAssets().font, white, "RIVAL")
	check.Equal(t, "the rival's line", at39.Y, 39)

	m.run(countdownTicks)
	m.tap(0, input.KeyEsc)
	check.Equal(t, "paused", a.shows("PAUSED"), false)
	m.playOut(0)
	a.expect("Rival has 3 lives")
	b.expect("LIVES: 0")
	m.playAgain(0)

	m.playOut(1)
	for _, game := range m.games {
		score := fmt.Sprint(game.scenes.Top().(*versusOver).score)
		a.expect(score)
		b.expect(score)
	}
	check.Equal(t, "banners", map[[2]string]bool{
		{"WINNER: YOU", "WINNER: RIVAL"}: true, {"WINNER: RIVAL", "WINNER: YOU"}: true, {"WINNER: TIE", "WINNER: TIE"}: true,
	}[[2]string{m.banner(0), m.banner(1)}], true)
	b.expect("wants to play again")

	m.playAgain(1)
	m.until(func() bool { return at[*versus](m.games[0]) && at[*versus](m.games[1]) })
	m.tap(0, input.KeyQ)
	m.tap(0, input.KeyQ)
	m.run(40)
	a.expect("Esc: flee")
	b.expect("Your rival has quit.")
	check.Equal(t, "the one who stays", m.banner(1), "WINNER: YOU")
}

func TestEscTwiceGivesUpARace(t *testing.T) {
	m := newMatch(t, 1)
	m.meet()
	m.tap(0, input.KeyEsc)
	m.run(countdownTicks)
	m.tap(0, input.KeyEsc)
	check.Equal(t, "racing after two that are far apart", at[*versus](m.games[0]), true)
	m.tap(0, input.KeyEsc)
	check.Equal(t, "at the title", at[*title](m.games[0]), true)
}

func (m *match) setCable(state vconsole.Cable) {
	for _, p := range m.players {
		p.SetCable(state)
	}
}

func TestALostLinkHoldsTheRaceUpAndNobodyWins(t *testing.T) {
	m := newMatch(t, 2)
	m.meet()
	m.run(countdownTicks)
	m.tap(0, input.KeyUp)
	m.run(20)
	races := [2]*versus{m.games[0].scenes.Top().(*versus), m.games[1].scenes.Top().(*versus)}
	score := races[0].game.Score
	check.Equal(t, "one is ahead", score > races[1].game.Score, true)

	m.outage = [2]int{1 << 30, 1 << 30}
	m.run(340)
	check.Equal(t, "lost before five seconds", m.players[0].shows("LINK LOST"), false)
	m.run(40)
	m.players[0].expect("their game does not")
	m.setCable(vconsole.CablePlugged)
	ticks := races[0].view.ticks
	m.run(1000)
	for side, p := range m.players {
		p.expect("LINK LOST", "cannot be reached", fmt.Sprint(score))
		check.Equal(t, "banner", m.banner(side), "")
	}

	m.outage = [2]int{}
	m.setCable(vconsole.CableConnected)
	m.run(countdownTicks - 10)
	m.players[0].expect("The higher score wins")
	check.Equal(t, "the world's ticks until the count ends", races[0].view.ticks, ticks)
	m.playOut(0)
	m.playOut(1)
	check.Equal(t, "the score goes on", races[0].game.Score >= score && races[0].game.Over(), true)
	check.Equal(t, "one result", m.banner(0) != "" && (m.banner(0) == "WINNER: YOU") == (m.banner(1) == "WINNER: RIVAL"), true)
}

func TestALostLinkAfterOneIsOut(t *testing.T) {
	m := newMatch(t, 1)
	m.meet()
	m.playOut(0)
	m.setCable(vconsole.CablePlugged)
	m.playOut(1)
	m.players[0].expect("LINK LOST", "No result until")
	m.players[1].expect("the result stands")
	check.Equal(t, "the banner of the one who cannot know", m.banner(0), "")

	m.setCable(vconsole.CableConnected)
	m.run(20)
	check.Equal(t, "one result", m.banner(0) != "" && (m.banner(0) == "WINNER: YOU") == (m.banner(1) == "WINNER: RIVAL"), true)
}

func TestGivingUpInAnOutageIsHeardAfterIt(t *testing.T) {
	m := newMatch(t, 1)
	m.meet()
	m.setCable(vconsole.CablePlugged)
	m.run(40)
	m.tap(0, input.KeyQ)
	m.tap(0, input.KeyQ)
	m.run(1000)
	m.players[1].expect("LINK LOST")
	m.setCable(vconsole.CableConnected)
	m.run(40)
	m.players[1].expect("Your rival has quit.")
	check.Equal(t, "the one who stays", m.banner(1), "WINNER: YOU")
}

func TestSwitchingOffGivesTheRivalTheWin(t *testing.T) {
	for frames := range 7 { // It may cut into a message at any point.
		m := newMatch(t, 1)
		m.meet()
		m.run(frames)
		leaver, stayer := m.players[0], m.players[1]
		if err := leaver.SwitchOff(); err != nil {
			t.Fatal(err)
		}
		stayer.MIDIIn(leaver.LastMIDI())
		stayer.SetCable(vconsole.CablePlugged)
		stayer.run(60)
		stayer.expect("Your rival has quit.")
		check.Equal(t, "the one who stays", m.banner(1), "WINNER: YOU")
	}
}

func TestBothAgreeOnTheWinnerOverABadCable(t *testing.T) {
	verdicts := map[duel.Verdict]int{}
	for seed := range uint64(16) {
		m := newMatch(t, seed)
		m.dropIn, m.spoilIn, m.delay = 80+m.rng.IntN(400), 80+m.rng.IntN(400), m.rng.IntN(40)
		m.meet()
		for round := range 2 {
			m.until(func() bool {
				side := m.rng.IntN(2)
				m.wander(side)
				if m.rng.IntN(1500) == 0 { // now and then past the five seconds, one way or both
					m.outage[side] = m.rng.IntN(500)
					m.outage[1-side] = m.outage[side] * m.rng.IntN(2)
				}
				return at[*versusOver](m.games[0]) && at[*versusOver](m.games[1])
			})
			m.run(max(m.outage[0], m.outage[1], 0) + 300)
			a, b := m.games[0].link.Verdict(), m.games[1].link.Verdict()
			verdicts[a]++
			if map[duel.Verdict]duel.Verdict{duel.Won: duel.Lost, duel.Lost: duel.Won, duel.Tie: duel.Tie}[a] != b || a == duel.Undecided {
				t.Fatalf("seed %d, round %d: the verdicts are %d and %d", seed, round, a, b)
			}
			for i, game := range m.games {
				check.Equal(t, "the rival's score", game.link.Partner().Score, m.games[1-i].scenes.Top().(*versusOver).score)
			}
			m.playAgain(0)
			m.playAgain(1)
			m.until(func() bool { return !at[*versusOver](m.games[0]) && !at[*versusOver](m.games[1]) })
		}
	}
	check.Equal(t, "each side has won some", verdicts[duel.Won] > 3 && verdicts[duel.Lost] > 3, true)
}

func TestAFloodChangesNoGameForOne(t *testing.T) {
	quiet, flooded := newPlayer(t, 7).start(), newPlayer(t, 7).start()
	noise, source := make([]byte, 5000), rand.NewChaCha8([32]byte{})
	for _, p := range []*player{quiet, flooded} {
		p.Key(uint8(input.KeyUp), true)
		for range 400 {
			source.Read(noise)
			if p == flooded {
				p.MIDIIn(noise)
			}
			p.run(1)
		}
	}
	check.Equal(t, "the same picture", bytes.Equal(quiet.Picture().Pix, flooded.Picture().Pix), true)
}
