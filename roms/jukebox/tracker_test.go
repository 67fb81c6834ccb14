package jukebox

import (
	"image"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149"
)

// Each pattern lasts 40 ticks.
const study = `
instrument flute
  volume 12
instrument pulse
  sid
  width 50
instrument drone
  buzz saw
pattern one
  A a4:4 a5:4
  B @drone a1:8
  C v9 e4:8
pattern two
  A a3:4 a2:4
  B @drone a1:8
  C v9 e4:8
tune study
  speed 5
  loop one two one+12
`

// A period is the chip's clock over 16 times the pitch.
const a2, a3, a4, a5, a6 = 1139, 570, 285, 142, 71

func inTracker(t *testing.T, score string) *listener {
	l := listen(t, fstest.MapFS{"a.score": {Data: []byte(score)}}, "a.score").run(1).tap(input.KeyTab)
	l.ExpectValue(`scene = "tracker"`)
	return l
}

func (l *listener) volumes() [3]uint8 { return [3]uint8(l.regs[ym2149.RegVolumeA:]) }

func (l *listener) hold(k input.Key, down bool) *listener {
	l.Key(uint8(k), down)
	return l.run(3)
}

func (l *listener) press(at image.Point, down bool) *listener {
	l.Mouse(at.X, at.Y)
	l.run(3).MouseButton(input.ButtonLeft, down)
	return l.run(3)
}

func (l *listener) touch(box image.Rectangle) *listener {
	return l.press(gfx.Middle(box), true).press(gfx.Middle(box), false)
}

// writesTo runs some frames, and returns their writes to one register.
func (l *listener) writesTo(reg ym2149.Reg, frames int) []ym2149.Write {
	l.writes = nil
	return slices.DeleteFunc(l.run(frames).writes, func(w ym2149.Write) bool { return w.Reg != reg })
}

func TestALoopComesRoundInTimeAndThenGoesOn(t *testing.T) {
	for name, wait := range map[string]int{"the first pass": 40, "the second": 160} {
		l := inTracker(t, study).run(wait).tap(input.KeyReturn)
		notes := l.writesTo(ym2149.RegToneAFine, 400)
		check.Equal(t, name+": notes in 8 seconds", len(notes), 20)
		for i, w := range notes {
			check.Equal(t, name+": a note of the pattern", w.Value, [2]uint8{a2 & 255, a3 & 255}[i%2])
			if late := float64(w.Time-notes[0].Time)/ym2149.STClock - 0.4*float64(i); math.Abs(late) > 0.0005 {
				t.Fatalf("%s: note %d is %g s late", name, i, late)
			}
		}
		check.Equal(t, name+": after the loop", l.tap(input.KeyReturn).run(40).period(), a5)
		check.Equal(t, name+": and on", l.run(20).period(), a6)
	}
}

func TestTheLoopGoesAlongToAnotherPattern(t *testing.T) {
	l := inTracker(t, study).tap(input.KeyReturn).run(50).tap(input.KeyHelp)
	check.Equal(t, "the last pattern, four times round", l.run(160).period(), a5)
	check.Equal(t, "the first", l.tap(input.KeyUndo).run(80).period(), a4)
	check.Equal(t, "a seek in the player ends it", l.tap(input.KeyTab).tap(input.KeyRight).run(30).period(), a3)
}

func TestALoopTooLongToKeepStillRepeats(t *testing.T) {
	l := inTracker(t, "pattern long\nA a4:2000 a3\npattern p\nA a5\ntune t\nplay long p").tap(input.KeySpace)
	l.tap(input.KeyUndo).tap(input.KeyUp).tap(input.KeyReturn)
	check.Equal(t, "its last note", l.tap(input.KeySpace).run(4).period(), a3)
	check.Equal(t, "its first", l.run(8).period(), a4)
}

func TestTimerVoicesSoundAfterAJumpThereAndBack(t *testing.T) {
	l := inTracker(t, strings.Replace(study, "A a4:4", "A @pulse a4:4", 1)).tap(input.KeySpace)
	l.tap(input.KeyHelp).tap(input.KeyClrHome).tap(input.KeySpace)
	if flips := len(l.writesTo(ym2149.RegVolumeA, 10)); flips < 170 || flips > 180 {
		t.Errorf("%d changes of volume in a fifth of a second at 440 Hz", flips)
	}
}

func TestSoloKeepsTheMutes(t *testing.T) {
	l := inTracker(t, study)
	check.Equal(t, "B muted", l.tap(input.KeyF2).volumes(), [3]uint8{15, 0, 9})
	check.Equal(t, "B alone", l.tap(input.KeyRight).tap(input.KeyF4).volumes(), [3]uint8{0, 16, 0})
	check.Equal(t, "C alone", l.touch(soloBox(2)).volumes(), [3]uint8{0, 0, 9})
	check.Equal(t, "as before", l.touch(soloBox(2)).volumes(), [3]uint8{15, 0, 9})
	check.Equal(t, "A joins B's solo", l.tap(input.KeyF4).touch(muteBox(0)).volumes(), [3]uint8{15, 16, 0})
}

func TestThePianoPlaysWhileItsKeyIsHeld(t *testing.T) {
	l := inTracker(t, study).tap(input.KeySpace).tap(input.KeyRightBracket)
	l.hold(input.KeyN, true).run(150)
	check.Equal(t, "the lower row's A", l.period(), a3)
	check.Equal(t, "the flute alone", l.volumes(), [3]uint8{12, 0, 0})
	check.Equal(t, "let go", l.hold(input.KeyN, false).volumes(), [3]uint8{})
	check.Equal(t, "the upper row's, an octave up", l.tap(input.KeyEquals).tap(input.KeyY).period(), a5)
	check.Equal(t, "a tap is heard", l.volumes(), [3]uint8{12, 0, 0})
	l.ExpectValue("row = 0")
}

func TestThePianoPlaysATimerVoice(t *testing.T) {
	l := inTracker(t, study).tap(input.KeyRightBracket).tap(input.KeyRightBracket).hold(input.KeyY, true)
	flips := l.writesTo(ym2149.RegVolumeA, 50)
	hz := float64(len(flips)-1) / 2 * ym2149.STClock / float64(flips[len(flips)-1].Time-flips[0].Time)
	if math.Abs(hz-440) > 2 {
		t.Errorf("the SID voice's A4 is at %.1f Hz", hz)
	}
	check.Equal(t, "the others play on", [2]uint8(l.regs[ym2149.RegVolumeB:]), [2]uint8{16, 9})
	l.hold(input.KeyY, false).run(2)
	check.Equal(t, "the tune has its channel back", [2]int{l.period(), int(l.volumes()[0])}, [2]int{a2, 15})
}

func TestThePianoBorrowsTheEnvelope(t *testing.T) {
	l := inTracker(t, study).tap(input.KeyLeftBracket).tap(input.KeyMinus).hold(input.KeyN, true).run(20)
	check.Equal(t, "the period of A2", l.regs.EnvelopePeriod(), 71)
	check.Equal(t, "the tune's buzzer waits", l.volumes(), [3]uint8{16, 0, 9})
	l.hold(input.KeyN, false).run(2)
	check.Equal(t, "the period of A1", l.regs.EnvelopePeriod(), 142)
	check.Equal(t, "it is back", l.volumes(), [3]uint8{15, 16, 9})
}

func TestThePointerWorksTheTracker(t *testing.T) {
	l := inTracker(t, study).tap(input.KeySpace).tap(input.KeyClrHome)
	middle := gfx.Middle(gridBox)
	l.touch(gfx.Box(middle.X, middle.Y+3*rowHeight, 1, 1)).ExpectValue("row = 3")
	above := middle.Sub(image.Pt(0, 4*rowHeight))
	l.press(middle, true).press(above, false).ExpectValue("row = 7")
	l.touch(overviewBox).ExpectValue("row = 11")

	key, _ := pianoKeyBox(9)
	l.press(image.Pt(key.Min.X+2, key.Max.Y-2), true)
	check.Equal(t, "the clicked column's buzzer", l.volumes(), [3]uint8{0, 16, 0})
	check.Equal(t, "at A3", l.regs.EnvelopePeriod(), 36)
	l.press(middle, false).touch(toolBox(6)).ExpectValue(`scene = "player"`)
	l.touch(trackerLamp).ExpectValue(`scene = "tracker"`)
}

func TestAPadWorksTheTracker(t *testing.T) {
	l := listen(t, fstest.MapFS{"a.score": {Data: []byte(study)}}, "a.score").run(1)
	push := func(parts ...input.Stick) *listener {
		for _, part := range parts {
			l.HoldStick(part, 2)
			l.Run(2)
		}
		return l
	}
	push(input.StickFire | input.StickRight).ExpectValue(`scene = "tracker"`)
	push(input.StickFire, input.StickRight, input.StickRight, input.StickRight, input.StickFire).ExpectValue("row = 8")
	push(input.StickUp, input.StickUp, input.StickUp, input.StickFire, input.StickDown, input.StickFire).ExpectValue("row = 9")
	push(input.StickDown, input.StickDown)
	push(slices.Repeat([]input.Stick{input.StickRight}, 9)...)
	push(input.StickFire)
	regs := l.Inspect().Sound
	check.Equal(t, "the piano's A3", regs.TonePeriod(0), a3)
}

// Under --watch, a new version replays the same keys.
func TestAnEditedScoreComesBackToTheSamePlace(t *testing.T) {
	l := inTracker(t, strings.Replace(study, "a3:4 a2:4", "a3:4 a6:2 r:2", 1))
	l.run(40).tap(input.KeyReturn).tap(input.KeyF3).run(213)
	l.ExpectValue("row = 12")
	check.Equal(t, "the new note", l.period(), a6)
	check.Equal(t, "C is muted", l.volumes(), [3]uint8{15, 16, 0})
}

func TestTheTrackerGivesWayToATuneThatIsNoScore(t *testing.T) {
	l := listen(t, fstest.MapFS{"m/a.score": {Data: []byte(study)}, "m/b.ym": ymFile(t, 2e6, 50, 9, nil)}, "m").run(1)
	l.tap(input.KeyTab).ExpectValue(`scene = "tracker"`)
	l.run(130).tap(input.KeyTab).ExpectValue(`scene = "player"`)
}
