package host

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/canvas"
	"github.com/vconsole/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/expect"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/script"
)

// diary adds each key to a file on its disk, and shows that with its seed and its
// age. X crashes it.
type diary struct{}

func (diary) Info() cartridge.Info { return cartridge.Info{Name: "diary"} }

func (diary) Boot(bus cartridge.Bus) error {
	in, screen, age := input.New(bus), gfx.Screen(bus), 0
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		text, _ := bus.Disk().Read("diary")
		for key := range in.Presses {
			if key == input.KeyX {
				panic("X")
			}
			text = append(text, key.String()...)
			bus.Disk().Write("diary", text)
		}
		age++
		screen.Clear(0)
		screen.Text(gfx.BoldFont(), 0, 0, 1, fmt.Sprint(bus.Seed(), age, string(text), in.Down(input.KeyH)))
	})
	return nil
}

type countingDisk struct {
	vconsole.MemoryDisk
	writes int
}

func (d *countingDisk) Write(name string, data []byte) error {
	d.writes++
	return d.MemoryDisk.Write(name, data)
}

type diarist struct {
	*session
	t    *testing.T
	real countingDisk
}

func newDiarist(t *testing.T, played *script.Script) *diarist {
	t.Chdir(t.TempDir())
	d := &diarist{t: t}
	d.real.MemoryDisk.Write("diary", []byte("Z"))
	var err error
	if d.session, err = newSession(Config{Cartridge: diary{}, Options: vconsole.Options{Seed: 9, Disk: &d.real}, Script: played}); err == nil {
		err = d.startRecording(Recording{Path: "game.play", Cartridge: "diary"})
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { d.close() })
	return d
}

// hold runs some frames with just these keys held.
func (d *diarist) hold(frames int, keys ...input.Key) {
	var next controlState
	for _, k := range keys {
		next.keys[k] = true
	}
	for ; frames > 0 && d.stopped == nil; frames-- {
		if !d.playingScript() {
			d.controls.changesTo(&next, d.waiting.add)
		}
		d.step()
	}
}

func (d *diarist) diaries() string {
	guest, _ := d.disk.Read("diary")
	real, _ := d.real.Read("diary")
	return string(guest) + " " + string(real)
}

func (d *diarist) rewind() {
	for d.goBack(); d.replay != nil; {
		check.Equal(d.t, "progress shows", strings.HasPrefix(d.status(), "Going back: "), true)
		d.replayFor(time.Millisecond)
	}
}

// judged plays the recording as the test command would, while it is still open.
func (d *diarist) judged() expect.Result {
	return new(expect.Judge).Script(d.t.Context(), shelf.Shelf{diary{}}, "game.play")
}

func TestRecordingRepeatsWithItsSavesAndAReset(t *testing.T) {
	d := newDiarist(t, nil)
	d.hold(20, input.KeyA)
	d.expectFrame()
	d.expectFrame()
	d.reset()
	d.hold(25, input.KeyB)
	d.expectFrame()
	d.hold(30)
	r := d.judged()
	check.Equal(t, "failures", fmt.Sprint(r.Failures), "[]")
	check.Equal(t, "expectations, and the frames that would outlast a kill", [2]int{r.Expectations, r.Frames}, [2]int{2, 70})
	check.Equal(t, "diaries", d.diaries(), "ZAB ZAB")
}

func TestGoingBack(t *testing.T) {
	d := newDiarist(t, nil)
	d.hold(50, input.KeyH)
	then := bytes.Clone(d.player.Picture().Pix)
	d.hold(250, input.KeyB)
	d.expectFrame()
	d.rewind()
	check.Equal(t, "frame", d.player.Frame(), 50)
	check.Equal(t, "the picture of five seconds ago", bytes.Equal(d.player.Picture().Pix, then), true)
	check.Equal(t, "real writes", d.real.writes, 2)
	check.Equal(t, "diaries", d.diaries(), "ZH ZHB")

	d.hold(10, input.KeyC)
	check.Equal(t, "diaries after playing on", d.diaries(), "ZHC ZHC")
	d.expectFrame()
	check.Equal(t, "failures", fmt.Sprint(d.judged().Failures), "[]")
	text, _ := os.ReadFile("game.play")
	_, events, _ := strings.Cut(string(text), "\n\n")
	check.Equal(t, "the recording", events, "1 down H\n51 down C\n51 up H\n60 expect game-000060.png\n60 end\n")
	_, err := os.Stat("game-000300.png")
	check.Equal(t, "the abandoned picture is gone", os.IsNotExist(err), true)
}

func TestScriptHandsOverTheControls(t *testing.T) {
	played, _ := script.Parse("in.play", "5 down H\n20 end")
	d := newDiarist(t, played)
	d.hold(20, input.KeyA)
	check.Equal(t, "during the script", d.diaries(), "ZH ZH")
	d.hold(5, input.KeyA)
	check.Equal(t, "after it", fmt.Sprint(d.tape.Events), "[{5 down H} {21 down A} {21 up H}]")
}

func TestCrashIsRecordedAndCanBeLeft(t *testing.T) {
	d := newDiarist(t, nil)
	d.hold(3)
	d.expectFrame()
	d.hold(300)
	d.hold(9, input.KeyX)
	check.Equal(t, "the recording repeats it", strings.Contains(fmt.Sprint(d.judged().Failures), "diary crashed in frame 305: X"), true)
	d.rewind()
	d.hold(5)
	check.Equal(t, "stopped", d.stopped, nil)
}

func TestPauseAndFastForward(t *testing.T) {
	s, start := startSession(t, blank(cartridge.Colour)), time.Now()
	second := func(n int) int {
		before := s.player.Frame()
		for i := range 100 {
			s.catchUp(start.Add(time.Duration(100*n+i) * 10 * time.Millisecond))
		}
		return (s.player.Frame() - before + 5) / 10 * 10
	}
	check.Equal(t, "frames in a second", second(0), 50)
	s.paused = true
	check.Equal(t, "paused", second(1), 0)
	s.paused, s.fast = false, true
	check.Equal(t, "fast", second(2) >= 390, true)
}

func TestClip(t *testing.T) {
	d := newDiarist(t, nil)
	d.toggleClip()
	d.hold(25)
	d.toggleClip()
	data, _ := os.ReadFile("diary-001.gif")
	clip, err := gif.DecodeAll(bytes.NewReader(data))
	check.Equal(t, "a picture for each frame", err == nil && len(clip.Image) == 25, true)
}

func TestInspectorKeepsClearOfThePointer(t *testing.T) {
	d := newDiarist(t, nil)
	d.probe = newProbe(d.player.Console)
	d.hold(3, input.KeyA)
	for _, x := range []int{-5, 10, 300} {
		c := canvas.New(640, 400)
		paintInspector(c, d.player.Console, d.probe, image.Pt(x, 5))
		check.Equal(t, "covered at the left and the right", [2]bool{c.RGBAAt(20, 9).A > 0, c.RGBAAt(600, 9).A > 0}, [2]bool{x == 300, x != 300})
	}
}
