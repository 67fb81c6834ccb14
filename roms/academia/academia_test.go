package academia

// These tests reach the game only through the keyboard's controller, and judge it
// by what the console shows, plays and saves.

import (
	"bytes"
	"errors"
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/academia/internal/rules"
	"github.com/vconsole/vconsole/vconsole"
)

type player struct {
	*vconsole.Console
	t    testing.TB
	disk vconsole.MemoryDisk
}

func newPlayer(t testing.TB, seed uint64) *player {
	p := &player{t: t}
	var err error
	p.Console, err = vconsole.New(Cartridge{}, vconsole.Options{Seed: seed, Disk: &p.disk})
	if err != nil {
		t.Fatal(err)
	}
	p.run(3)
	return p
}

func (p *player) run(frames int) {
	for range frames {
		if err := p.Step(); err != nil && !errors.Is(err, vconsole.ErrPoweredOff) {
			p.t.Fatal(err)
		}
	}
}

func (p *player) tap(keys ...input.Key) {
	for _, k := range keys {
		p.Key(uint8(k), true)
		p.Key(uint8(k), false)
		p.run(dissolveTicks + 4)
	}
}

func (p *player) click(x, y int, button input.Buttons) {
	p.Mouse(x, y)
	p.run(2)
	p.MouseButton(button, true)
	p.MouseButton(button, false)
	p.run(dissolveTicks + 4)
}

// find returns where a text stands on the screen in a font and an ink.
func (p *player) find(font *gfx.Font, ink gfx.Ink, text string) (image.Point, bool) {
	want := gfx.NewBitmap(640, font.Height(), 1)
	want.Clear(1 - ink)
	width := want.Text(font, 0, 0, ink, text)
	picture := p.Picture()
	for y := range 400 - font.Height() {
	places:
		for x := range 640 - width {
			for i := range width * font.Height() {
				dx, dy := i%width, (i/width+font.Height()/2)%font.Height()
				if isBlack := picture.Pix[picture.PixOffset(x+dx, y+dy)] == 0; isBlack != (want.At(dx, dy) == black) {
					continue places
				}
			}
			return image.Pt(x, y), true
		}
	}
	return image.Point{}, false
}

// isLit reports whether a button is white.
func (p *player) isLit(label string) bool {
	_, found := p.find(sharedAssets().font, black, label)
	return found
}

// shows reports whether a text is there in white.
func (p *player) shows(text string) bool {
	_, large := p.find(sharedAssets().font, white, text)
	_, small := p.find(gfx.BoldFont(), white, text)
	return large || small
}

func (p *player) expect(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !p.shows(text) {
			p.t.Fatalf("frame %d does not show %q", p.Frame(), text)
		}
	}
}

func (p *player) start() *player {
	p.tap(input.KeyTab, input.KeyReturn)
	return p
}

// beepsAt reports whether a key's sound is the hollow beep, whose note is D3.
func (p *player) beepsAt(k input.Key) (beeped bool) {
	p.Key(uint8(k), true)
	p.Key(uint8(k), false)
	for range 40 {
		p.run(1)
		for _, w := range p.SoundWrites() {
			beeped = beeped || w.Reg == cartridge.YMToneFine+4 && w.Value == 854&0xFF
		}
	}
	return beeped
}

func TestWholeGame(t *testing.T) {
	p := newPlayer(t, 7).start()
	for text, want := range map[string]image.Point{"SCORE: 0": {16, 8}, "LIVES: 3": {495, 8}} {
		at, _ := p.find(sharedAssets().font, white, text)
		check.Equal(t, text, at, want)
	}
	p.Key(uint8(input.KeyUp), true)
	for stored(&p.disk, scoresFile) == "" {
		p.run(1)
		if p.Frame() > 20000 {
			t.Fatal("the student is still alive")
		}
	}
	p.Key(uint8(input.KeyUp), false)
	score := strings.Fields(stored(&p.disk, scoresFile))[2]
	if n, _ := strconv.Atoi(score); n < 100 {
		t.Errorf("the score is %s", score)
	}
	p.expect("SCORE: "+score, "LIVES: 0")

	p.run(mourningTicks + dissolveTicks)
	p.expect("Class dismissed", "SCORE: "+score, "Top of the class!")
	p.tap(input.KeyA, input.KeyR, input.KeyTab)
	check.Equal(t, "PLAY AGAIN alone is lit", p.isLit("PLAY AGAIN") && !p.isLit("RETREAT"), true)
	p.tap(input.KeySpace)
	p.expect("SCORE: 0", "LIVES: 3")
	p.tap(input.KeyQ)
	p.tap(input.KeyQ)
	p.expect("Esc: flee", score, "AR")
	p.tap(input.KeyQ)
	check.Equal(t, "Step", p.Step(), vconsole.ErrPoweredOff)
}

func (p *player) flick(moves ...input.Stick) {
	for _, move := range moves {
		p.Joystick(1, move)
		p.run(2)
		p.Joystick(1, 0)
		p.run(dissolveTicks + 4)
	}
}

func TestAPadStartsAGameAndQuits(t *testing.T) {
	p := newPlayer(t, 7)
	p.flick(input.StickFire, input.StickFire)
	p.expect("LIVES: 3")
	p.tap(input.KeyEsc)
	p.flick(input.StickDown, input.StickFire)
	p.expect("Esc: flee")
	p.tap(input.KeyEsc)
	_, warned := p.find(gfx.BoldFont(), black, "again to flee")
	check.Equal(t, "a warning", warned, true)
	p.run(2 * rules.Second)
	p.tap(input.KeyEsc)
	check.Equal(t, "Step after two that are far apart", p.Step(), nil)
	p.tap(input.KeyEsc)
	check.Equal(t, "Step", p.Step(), vconsole.ErrPoweredOff)
}

func TestWithNoButtonChosenAKeyOnlyChoosesTheFirst(t *testing.T) {
	for _, key := range []input.Key{input.KeyReturn, input.KeyEnter, input.KeySpace} {
		p := newPlayer(t, 7)
		p.tap(key)
		p.expect("Esc: flee")
		p.tap(key)
		p.expect("LIVES: 3")
	}
}

func TestTitleButtons(t *testing.T) {
	p := newPlayer(t, 0)
	labels := []string{"1-Player", "2-Player", "Flee"}
	for _, want := range []string{"1-Player 2-Player Flee", "1-Player", "2-Player", "Flee", "1-Player 2-Player Flee", "1-Player"} {
		lit := slices.DeleteFunc(slices.Clone(labels), func(label string) bool { return !p.isLit(label) })
		check.Equal(t, "the white buttons", strings.Join(lit, " "), want)
		p.tap(input.KeyTab)
	}
	p.tap(input.KeyEnter)
	p.expect("vconsole run academia --listen :7160", "vconsole run academia --connect HOST:7160")
	p.tap(input.KeyEsc)
	p.click(60, 330, input.ButtonRight)
	check.Equal(t, "after Flee", p.Step(), vconsole.ErrPoweredOff)

	p = newPlayer(t, 0)
	p.click(100, 220, input.ButtonLeft)
	p.expect("LIVES: 3")
}

func TestAltKeysWorkThePointer(t *testing.T) {
	p := newPlayer(t, 0)
	p.Mouse(58, 248+15) // two steps below the first button
	p.run(2)
	p.Key(uint8(input.KeyAlt), true)
	p.Key(uint8(input.KeyUp), true)
	p.run(2 + 34)
	check.Equal(t, "selected after one step", p.shows("Player"), false)
	p.run(1)
	p.Key(uint8(input.KeyUp), false)
	p.expect("Player")
	p.tap(input.KeyInsert)
	p.expect("LIVES: 3")
}

func TestPauseFreezesAndSilences(t *testing.T) {
	p := newPlayer(t, 7).start()
	p.Key(uint8(input.KeyEsc), true)
	p.Key(uint8(input.KeyEsc), false)
	p.Mouse(0, 390) // The pointer is then off the field.
	p.run(dissolveTicks)
	p.expect("PAUSED")
	for y := pauseBar.Max.Y; y < fieldBottom; y += cellSize { // The ground is mostly white, and a panel is black.
		line := p.Picture().Pix[(y+cellSize/2)*640*4:][:640*4]
		check.Equal(t, "a row is hidden", bytes.Contains(line, bytes.Repeat([]byte{0, 0, 0, 255}, 100)), false)
	}
	field := func() []byte { return p.Picture().Pix[pauseBar.Max.Y*640*4:] }
	before := slices.Clone(field())
	p.tap(input.KeyUp, input.KeyLeft, input.KeyX)
	check.Equal(t, "the picture stands still", bytes.Equal(field(), before), true)
	check.Equal(t, "silent", slices.Max(p.Sound()) < 1e-4, true)
	p.tap(input.KeyEsc)
	p.expect("SCORE: 0")
	check.Equal(t, "paused", p.shows("PAUSED"), false)
	check.Equal(t, "the music is back", slices.Max(p.Sound()) > 0.01, true)
}

func TestUnusedKeysAndBlockedHopsBeep(t *testing.T) {
	p := newPlayer(t, 1)
	check.Equal(t, "S on the title", p.beepsAt(input.KeyS), true)
	check.Equal(t, "Tab on the title", p.beepsAt(input.KeyTab), false)
	p.tap(input.KeyReturn)
	var beeps []bool
	for _, k := range []input.Key{input.KeyS, input.KeyDown, input.KeyDown, input.KeyDown} {
		beeps = append(beeps, p.beepsAt(k))
	}
	check.Equal(t, "beeps", [4]bool(beeps), [4]bool{true, false, false, true})
}

func TestJoystickWorksAsTheArrowsDo(t *testing.T) {
	keys, stick := newPlayer(t, 3).start(), newPlayer(t, 3).start()
	keys.SetHands(input.Pad) // So both have the same help.
	stick.SetHands(input.Pad)
	for _, s := range steering[1:] {
		for _, held := range []input.Stick{s.Stick, 0} {
			keys.Key(uint8(s.Keys[0]), held != 0)
			stick.Joystick(1, held)
			keys.run(50)
			stick.run(50)
			check.Equal(t, "the same picture", bytes.Equal(keys.Picture().Pix, stick.Picture().Pix), true)
		}
	}
	check.Equal(t, "still at the start", stick.shows("SCORE: 0"), false)
}

func TestScoreHasSixEffectsAndALongTune(t *testing.T) {
	a := sharedAssets()
	check.Equal(t, "effects", len(a.score.Effects), 6)
	check.Equal(t, "the score's warnings", len(a.score.Warnings), 0)
	check.Equal(t, "all found", a.theme != nil && a.hop != nil && a.beep != nil && a.horn != nil && a.grade != nil && a.pain != nil && a.demise != nil, true)
}

// pace walks to and fro on the starting row, where nothing can end the game.
func (p *player) pace() {
	if frame := p.Frame(); frame%35 == 0 {
		p.Key(uint8(input.KeyLeft), frame%70 == 0)
		p.Key(uint8(input.KeyRight), frame%70 != 0)
	}
	p.run(1)
}

func TestFramesDoNotAllocate(t *testing.T) {
	p := newPlayer(t, 7).start()
	for range 500 {
		p.pace()
		p.Picture()
	}
	p.Key(uint8(input.KeyUp), true)
	check.Equal(t, "allocations in 100 frames", testing.AllocsPerRun(1, func() {
		for range 100 {
			p.run(1)
			p.Picture()
		}
	}), 0)
	check.Equal(t, "the world moved", p.shows("SCORE: 0"), false)
}

type idle struct{ Cartridge }

func (idle) Boot(cartridge.Bus) error { return nil }

func BenchmarkFrame(b *testing.B) {
	report := func(b *testing.B) {
		b.ReportMetric(float64(b.N)*112224/cartridge.ClockHz/b.Elapsed().Seconds(), "x-real-time")
	}
	b.Run("idle-baseline", func(b *testing.B) {
		c, _ := vconsole.New(idle{}, vconsole.Options{})
		for b.Loop() {
			c.Step()
		}
		report(b)
	})
	for _, name := range []string{"play", "play-and-picture"} {
		b.Run(name, func(b *testing.B) {
			p := newPlayer(b, 7).start()
			b.ReportAllocs()
			for b.Loop() {
				p.pace()
				if name != "play" {
					p.Picture()
				}
			}
			report(b)
		})
	}
}
