package tune

// A VGM file can hold up to eight chips that sound as a YM2149 does: two AYs, and two of each of Yamaha's
// FM chips that have one inside, called their SSG. The prescalers follow MAME's account of them.

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/ym2149"
)

type family uint8

const (
	familyAY family = iota
	familyYM2203
	familyYM2608
	familyYM2610
)

var families = [...]struct {
	name             string
	clockAt, flagsAt int   // These are fields of the header. One family has no flags.
	id               uint8 // The extra header knows the family by this number.
}{
	familyAY:     {"AY", vgmClockAt, vgmFlagsAt, 0x12},
	familyYM2203: {"YM2203", 0x44, 0x7A, 6},
	familyYM2608: {"YM2608", 0x48, 0x7B, 7},
	familyYM2610: {"YM2610", 0x4C, 0, 8},
}

// A socket is the place of one of the eight chips: twice its family, plus 1 for the second of a pair.
type socket int

const (
	sockets         = 2 * len(families)
	noSocket socket = -1
)

func (s socket) family() family { return family(s / 2) }
func (s socket) isSecond() bool { return s%2 == 1 }

// fmPort is added to the number of a register that is behind an FM chip's second port.
const fmPort = 0x100

// addressee returns the chip and the register that a command writes to, or noSocket.
func addressee(command []byte) (socket, int) {
	const firstFM, lastFM, toSecondFM = 0x55, 0x59, 0x50
	code, second := command[0], socket(0)
	if code == vgmWrite {
		return socket(command[1] >> 7), int(command[1] &^ uint8(SecondChip))
	}
	if code >= firstFM+toSecondFM {
		code, second = code-toSecondFM, 1
	}
	switch {
	case code < firstFM || code > lastFM:
		return noSocket, 0
	case code == firstFM:
		return 2*socket(familyYM2203) + second, int(command[1])
	}
	// The other two families have a command for each of two ports.
	return 2*(socket(familyYM2608)+socket(code-firstFM-1)/2) + second, int(code&1)*fmPort + int(command[1])
}

// A setting has a few values, of which only one can be played: that which holds the longest.
type setting struct {
	now   uint8
	since int64
	held  [64]int64 // It counts samples for each value.
}

func (s *setting) set(value uint8, samples int64) {
	s.held[s.now] += samples - s.since
	s.now, s.since = value, samples
}

// usual returns the value that has held the longest, and whether any other has held at all.
func (s *setting) usual(end int64) (value uint8, varies bool) {
	s.set(s.now, end)
	longest, total := slices.Max(s.held[:]), int64(0)
	for _, samples := range s.held {
		total += samples
	}
	if total == 0 {
		return s.now, false
	}
	return uint8(slices.Index(s.held[:], longest)), total > longest
}

// A vgmChip is what the header and one pass over the commands tell of a chip.
type vgmChip struct {
	socket
	inputClock int64 // It is 0 if the file has no such chip.
	halved     bool
	model      ym2149.Model

	regs            ym2149.Registers
	volumeChanges   int
	sounds          bool
	prescaler, mask setting
	playsFM         bool
	playsADPCM      bool
}

const (
	resetPrescaler = 2
	monoMask       = 0x3F
)

// chipsOf reads the header.
func chipsOf(h vgmHeader) (chips [sockets]vgmChip) {
	const clockBits = vgmPair - 1
	for i := range chips {
		c := &chips[i]
		c.socket, c.prescaler.now, c.mask.now = socket(i), resetPrescaler, monoMask
		f := families[c.family()]
		if clock := h.field(f.clockAt); !c.isSecond() {
			c.inputClock = int64(clock & clockBits)
		} else if clock&vgmPair != 0 {
			c.inputClock = int64(cmp.Or(h.secondClock(f.id), clock) & clockBits)
		}
		if f.flagsAt != 0 && h.field(f.flagsAt)&vgmWantsStereo != 0 {
			c.mask.now = maskOf(ABC()[0])
		}
		if c.family() == familyAY && uint8(h.field(vgmTypeAt)) < vgmTypeYM2149 {
			c.model = ym2149.AY8910
		} else if c.family() == familyAY {
			c.halved = h.field(vgmFlagsAt)&vgmHalfClock != 0
		}
	}
	return chips
}

// secondClock returns the clock that the extra header gives the second chip of a pair, or 0.
func (h vgmHeader) secondClock(id uint8) uint32 {
	const clocksAt, entrySize = 4, 5
	extra := h.offset(vgmExtraAt)
	if extra == 0 || h.field(extra) <= clocksAt || h.offset(extra+clocksAt) == 0 {
		return 0
	}
	list := h.offset(extra + clocksAt)
	for i := range int(uint8(h.field(list))) {
		if entry := list + 1 + i*entrySize; uint8(h.field(entry)) == id {
			return h.field(entry + 1)
		}
	}
	return 0
}

// A vgmHeader is all that comes before the commands. A field past its end reads as 0.
type vgmHeader []byte

func (h vgmHeader) field(at int) uint32 {
	var b [4]byte
	copy(b[:], h[min(at, len(h)):])
	return binary.LittleEndian.Uint32(b[:])
}

// offset returns the place that a field points to, or 0.
func (h vgmHeader) offset(at int) int {
	if h.field(at) == 0 {
		return 0
	}
	return at + int(min(h.field(at), MaxVGMSize))
}

func (c *vgmChip) note(reg int, value uint8, samples int64) {
	const (
		timerMode, keyOn            = 0x27, 0x28
		bySix, byThree, byTwo       = 0x2D, 0x2E, 0x2F
		firstSamples, secondSamples = 0x10, fmPort
		keyedByTimer                = 2
	)
	// The two chips that have drums and a sample player have their registers the other way round.
	drums, sample := firstSamples, secondSamples
	if c.family() == familyYM2610 {
		drums, sample = sample, drums
	}
	switch {
	case reg <= int(ym2149.RegEnvelopeShape):
		c.noteSSG(ym2149.Reg(reg), value, samples)
	case c.family() == familyAY:
	case reg == keyOn && value>>4 != 0, reg == timerMode && value>>6 == keyedByTimer:
		c.playsFM = true
	case reg == bySix:
		c.prescaler.set(c.prescaler.now|2, samples)
	case reg == byThree:
		c.prescaler.set(c.prescaler.now|1, samples)
	case reg == byTwo:
		c.prescaler.set(0, samples)
	case c.family() == familyYM2203:
	case reg == drums && value < 0x80 && value&0x3F != 0, reg == sample && value >= 0x80:
		c.playsADPCM = true
	}
}

func (c *vgmChip) noteSSG(reg ym2149.Reg, value uint8, samples int64) {
	const fewestInASample = 32
	if c.sounds {
		return
	}
	if isVolume(reg) && c.regs[reg] != value&31 {
		c.volumeChanges++
	}
	c.regs.Set(reg, value)
	for ch := range ym2149.Reg(3) {
		volume := c.regs[ym2149.RegVolumeA+ch]
		moves := c.regs[ym2149.RegMixer]>>ch&9 != 9 || volume >= ym2149.UseEnvelope || c.volumeChanges >= fewestInASample
		c.sounds = c.sounds || volume != 0 && moves
	}
	if c.sounds { // What was set during the silence does not count.
		c.prescaler, c.mask = setting{now: c.prescaler.now, since: samples}, setting{now: c.mask.now, since: samples}
	}
}

// doubleClock returns twice the clock of a YM2149 that has the chip's pitch.
func (c *vgmChip) doubleClock(end int64) (clock int64, varies bool) {
	prescaler, varies := c.prescaler.usual(end)
	divider := [4]int64{1, 1, 4, 2}[prescaler]
	switch {
	case c.family() == familyYM2203:
		return 4 * c.inputClock / divider, varies
	case c.family() == familyYM2608:
		return 2 * c.inputClock / divider, varies
	case c.family() == familyYM2610:
		return c.inputClock / 2, false
	case c.halved:
		return c.inputClock, false
	}
	return 2 * c.inputClock, false
}

// name is for a message.
func (c *vgmChip) name() string {
	if c.isSecond() {
		return "second " + families[c.family()].name
	}
	return families[c.family()].name
}

// unplayedVoices returns, say, "the YM2608's FM and ADPCM voices", or "".
func (c *vgmChip) unplayedVoices() string {
	var kinds []string
	if c.playsFM {
		kinds = append(kinds, "FM")
	}
	if c.playsADPCM {
		kinds = append(kinds, "ADPCM")
	}
	if kinds == nil {
		return ""
	}
	return fmt.Sprintf("the %s's %s voices", c.name(), strings.Join(kinds, " and "))
}

// chooseChips takes the first two chips that sound and share a clock. It returns the parts of the music that leaves out.
func (t *Tune) chooseChips(chips *[sockets]vgmChip, end int64) (unplayed []string) {
	v := t.vgm
	for i := range chips {
		c := &chips[i]
		if voices := c.unplayedVoices(); voices != "" {
			unplayed = append(unplayed, voices)
		}
		switch clock, _ := c.doubleClock(end); {
		case !c.sounds:
		case c.inputClock == 0:
			unplayed = append(unplayed, fmt.Sprintf("a chip that its header lacks (%s)", c.name()))
		case v.played[0] == noSocket:
			t.takeChip(0, c, end)
		case v.played[1] != noSocket:
			unplayed = append(unplayed, fmt.Sprintf("a third chip (%s)", c.name()))
		case clock != v.clock:
			unplayed = append(unplayed, fmt.Sprintf("a chip at another clock (%s)", c.name()))
		default:
			t.takeChip(1, c, end)
		}
	}
	return unplayed
}

// takeChip makes a chip the tune's first or second.
func (t *Tune) takeChip(number int, c *vgmChip, end int64) {
	clock, clockVaries := c.doubleClock(end)
	mask, maskVaries := c.mask.usual(end)
	t.vgm.played[number], t.Stereo[number], t.TwoChips = c.socket, placesOf(mask), number == 1
	if number == 0 {
		t.vgm.clock, t.Clock, t.Model = clock, float64(clock)/2, c.model
		if c.family() != familyAY {
			t.Format += " for the " + families[c.family()].name
		}
	}
	if clockVaries {
		t.Warnings = append(t.Warnings, fmt.Sprintf("it changes the %s's prescaler as it plays, so some of it is in the wrong octave", c.name()))
	}
	if maskVaries {
		t.Warnings = append(t.Warnings, "it moves channels between the speakers, and each is kept where it mostly is")
	}
}
