package jukebox

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
)

// sndhFile has three subtunes of a minute, of which the second is its choice. Its init sets channel
// A's period to the subtune's number, and its play is one instruction.
func sndhFile(play string) *fstest.MapFile {
	const (
		rts  = "\x4E\x75"
		tags = "SNDHTITLTrio\x00COMMAnn\x00\x00##03!#02TIME\x00\x3C\x00\x3C\x00\x3CHDNS"
		// move.b #0,$8800.w; move.b d0,$8802.w
		init = "\x11\xFC\x00\x00\x88\x00\x11\xC0\x88\x02" + rts
	)
	toInit := "\x60\x00\x00" + string(rune(10+len(tags)))
	return &fstest.MapFile{Data: []byte(toInit + rts + rts + play + rts + tags + init)}
}

const nop, illegal = "\x4E\x71", "\x4A\xFC"

func TestSubtunesGoRoundFromTheFilesChoice(t *testing.T) {
	l := listen(t, fstest.MapFS{"m/a.sndh": sndhFile(nop), "m/b.ym": ymFile(t, 2e6, 50, 9, nil)}, "m").run(3)
	for _, want := range []int{2, 3, 1, 100, 2} {
		check.Equal(t, "period", l.period(), want)
		l.tap(input.KeyDown)
	}
	check.Equal(t, "one back", l.tap(input.KeyUp).period(), 2)
}

// started returns a programme at the first of some files, on a deck that has no bus.
func started(t *testing.T, files fstest.MapFS) *programme {
	cart, err := New().Open(files, "m")
	check.Must(t, err)
	p := new(programme)
	p.queue.start(cart.(Cartridge).library().all, nil)
	p.open(0)
	check.Must(t, p.trouble)
	return p
}

func TestALongSeekInAProgramIsSpreadOverFrames(t *testing.T) {
	d := &started(t, fstest.MapFS{"m/a.sndh": sndhFile(nop)}).deck
	d.seekBy(50)
	d.seekOn()
	check.Equal(t, "seconds run in a frame", d.time/d.clock, seekStepOfProgram)
	d.seekBy(-5)
	check.Equal(t, "the place that shows", d.position()/d.clock, 45)
	check.Equal(t, "silent", d.silent(), true)
}

func TestATuneThatFailsSaysWhyAndGivesWay(t *testing.T) {
	p := started(t, fstest.MapFS{"m/a.sndh": sndhFile(illegal), "m/b.ym": ymFile(t, 2e6, 50, 9, nil)})
	p.deck.seekBy(5)
	p.deck.seekOn()
	p.update()
	if c := p.caption(); !c.warning || !strings.Contains(c.detail, "illegal") {
		t.Errorf("the caption is %+v", c)
	}
	for range errorFrames {
		p.update()
	}
	check.Equal(t, "the next subtune", p.subtune, 3)
}
