// Package duel is the protocol of Academia for two, which docs/link.md describes.
//
// Each side says its whole status ten times a second, and nothing is ever asked or
// answered. The result is a function of the two statuses, so the sides agree as soon
// as each has heard the other, whatever was lost before. Silence decides nothing,
// because each side would blame it on the other.
package duel

import "github.com/vconsole/vconsole/roms/academia/internal/rules"

// Times, in ticks.
const (
	sendEvery     = rules.Second / 10
	patience      = 358 // five seconds of the mono monitor's frames
	hangUpGrace   = 30  // for a partner's last bytes
	farewellTicks = 10 * rules.Second
)

const startLives = rules.StartLives

// Verdict is a match's result for one side.
type Verdict uint8

// The verdicts.
const (
	Undecided Verdict = iota
	Won
	Lost
	Tie
)

func (v Verdict) mirrored() Verdict { return [...]Verdict{Undecided, Lost, Won, Tie}[v] }

// Presence is whether the partner is still there.
type Presence uint8

// What can have become of a partner.
const (
	Present Presence = iota
	Left             // It said so.
	Unheard          // The link is lost, and may come back.
)

// A Link is one side of the cable. Its zero value has not joined.
type Link struct {
	mine, theirs      status
	silentTicks       int
	unpluggedTicks    int
	cutOff            bool
	otherVersionTicks int // For so many more, a partner of another version is remembered.

	farewell     status // The last visit's status is still sent for a while.
	farewellLeft int

	reader  reader
	ticks   int
	message []byte
}

// Join starts waiting for a partner. chance should differ from visit to visit.
func (l *Link) Join(chance uint64) {
	l.Leave()
	id := uint32(scramble(chance))
	for id == 0 || id == l.farewell.id {
		id++
	}
	l.mine, l.theirs, l.silentTicks, l.cutOff = status{id: id}, status{}, 0, false
}

// Leave ends the visit. In a match that is undecided, that gives the other side the win.
func (l *Link) Leave() {
	if l.mine.partner != 0 {
		l.farewell, l.farewellLeft = l.mine, farewellTicks
		l.farewell.left = true
	}
	l.mine = status{}
}

// Report gives the local player's standing. It counts until the match is decided.
func (l *Link) Report(score uint32, lives int) {
	if l.mine.verdict == Undecided {
		l.mine.score, l.mine.lives = score, uint8(lives)
		l.judge()
	}
}

// AskAgain chooses a rematch, or if the partner has gone, a match with the next one.
func (l *Link) AskAgain() { l.mine.again = true }

// Match returns the seed of the match under way, and whether there is one. A new
// seed is a new match.
func (l *Link) Match() (seed uint64, started bool) {
	return scramble((uint64(l.mine.id)+uint64(l.mine.partner))<<24 + uint64(l.mine.match)), l.mine.match > 0
}

// Verdict returns the local player's result.
func (l *Link) Verdict() Verdict { return l.mine.verdict }

// Standing is what is known of the partner.
type Standing struct {
	Score    uint32
	Lives    int
	Presence Presence
	Again    bool // The partner has chosen PLAY AGAIN.
}

// Partner returns what is known of the other side.
func (l *Link) Partner() Standing {
	s := Standing{l.theirs.score, int(l.theirs.lives), Present, l.theirs.again}
	switch {
	case l.theirs.left:
		s.Presence = Left
	case l.cutOff, l.silentTicks >= patience:
		s.Presence = Unheard
	}
	return s
}

// AskedAgain reports whether the local player has chosen PLAY AGAIN.
func (l *Link) AskedAgain() bool { return l.mine.again }

// OtherVersion reports whether a console that speaks another version was just heard.
func (l *Link) OtherVersion() bool { return l.otherVersionTicks > 0 }

// Receive takes bytes from the cable.
func (l *Link) Receive(bytes []byte) {
	for _, b := range bytes {
		switch s, reading := l.reader.add(b); {
		case reading == otherVersion:
			l.otherVersionTicks = 2 * rules.Second
		case reading == understood && l.mine.id != 0:
			l.hear(s)
		}
	}
}

func (l *Link) hear(s status) {
	seeking := s.partner == 0 && !s.left
	free := l.mine.verdict != Undecided || l.Partner().Presence == Unheard
	if l.mine.again && free && s.id != l.mine.partner && seeking {
		l.Join(uint64(l.mine.id))
	}
	if l.mine.match == 0 {
		// Each side names the other, and starts when it hears its own name.
		if seeking || s.partner == l.mine.id && !s.left {
			l.mine.partner = s.id
		}
		if s.partner != l.mine.id || s.left {
			return
		}
		l.startMatch()
	}
	if s.id != l.mine.partner {
		return
	}
	l.silentTicks, l.cutOff = 0, false

	switch {
	case s.match == l.mine.match+1 && l.mine.again && l.mine.verdict != Undecided:
		l.startMatch()
	case s.match != l.mine.match && s.left:
		l.theirs.left = true // before it heard that this match began
		l.judge()
		return
	case s.match != l.mine.match:
		return
	}
	l.theirs = s
	l.judge()
	// Waiting for the same verdict makes sure that both have seen it.
	if s.again && l.mine.again && !s.left && s.verdict != Undecided && s.verdict == l.mine.verdict.mirrored() {
		l.startMatch()
	}
}

func (l *Link) startMatch() {
	l.mine = status{id: l.mine.id, partner: l.mine.partner, match: l.mine.match + 1, lives: startLives}
	l.theirs = status{lives: startLives}
}

func (l *Link) judge() {
	switch mine, theirs := &l.mine, &l.theirs; {
	case mine.match == 0, mine.verdict != Undecided:
	case mine.lives == 0 && theirs.lives == 0:
		mine.verdict = byScore(mine.score, theirs.score)
	case theirs.left:
		mine.verdict = Won
	}
}

func byScore(mine, theirs uint32) Verdict {
	switch {
	case mine > theirs:
		return Won
	case mine < theirs:
		return Lost
	}
	return Tie
}

// Tick lets time pass, and returns the bytes to send, which are valid until the next.
func (l *Link) Tick(connected bool) []byte {
	l.ticks, l.silentTicks, l.otherVersionTicks = l.ticks+1, l.silentTicks+1, max(l.otherVersionTicks-1, 0)
	l.unpluggedTicks++
	if connected {
		l.unpluggedTicks = 0
	}
	if l.mine.match > 0 && l.unpluggedTicks == hangUpGrace {
		l.cutOff = true
	}
	if !connected {
		return nil // A farewell keeps until it can be heard.
	}

	l.message = l.message[:0]
	if l.mine.id != 0 && l.ticks%sendEvery == 0 {
		l.message = l.mine.append(l.message, version)
	}
	// The first farewell goes at once, since the console may be about to close.
	if l.farewellLeft > 0 && (farewellTicks-l.farewellLeft)%sendEvery == 0 {
		l.message = l.farewell.append(l.message, version)
	}
	l.farewellLeft = max(l.farewellLeft-1, 0)
	return l.message
}

// scramble is the last step of SplitMix64.
func scramble(n uint64) uint64 {
	n = (n ^ n>>30) * 0xBF58476D1CE4E5B9
	n = (n ^ n>>27) * 0x94D049BB133111EB
	return n ^ n>>31
}
