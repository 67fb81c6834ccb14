package session

import (
	"bytes"
	"fmt"
	"image/gif"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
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
	*rig
	real *countingDisk
}

func newDiarist(t *testing.T, played *script.Script) diarist {
	real := new(countingDisk)
	real.MemoryDisk.Write("diary", []byte("Z"))
	return diarist{record(t, Config{Cartridge: diary{}, Options: vconsole.Options{Seed: 9, Disk: real}, Script: played}), real}
}

func (d diarist) diaries() string {
	guest, _ := d.guest.disk.Files.Read("diary")
	real, _ := d.real.Read("diary")
	return string(guest) + " " + string(real)
}

func TestRecordingRepeatsWithItsSavesAndAReset(t *testing.T) {
	d := newDiarist(t, nil)
	d.hold(20, input.KeyA)
	d.ExpectFrame()
	d.ExpectFrame()
	d.Reset()
	d.hold(25, input.KeyB)
	d.ExpectFrame()
	d.hold(35)
	r := d.judged()
	check.Equal(t, "failures", fmt.Sprint(r.Failures), "[]")
	check.Equal(t, "expectations, and the frames that would outlast a kill", [2]int{r.Expectations, r.Frames}, [2]int{2, 75})
	check.Equal(t, "diaries", d.diaries(), "ZAB ZAB")
}

func TestGoingBack(t *testing.T) {
	d := newDiarist(t, nil)
	d.hold(50, input.KeyH)
	then := bytes.Clone(d.guest.Picture().Pix)
	d.hold(250, input.KeyB)
	d.ExpectFrame()
	d.rewind()
	check.Equal(t, "frame", d.guest.Frame(), 50)
	check.Equal(t, "the picture of five seconds ago", bytes.Equal(d.guest.Picture().Pix, then), true)
	check.Equal(t, "real writes", d.real.writes, 2)
	check.Equal(t, "diaries", d.diaries(), "ZH ZHB")

	d.hold(10, input.KeyC)
	check.Equal(t, "diaries after playing on", d.diaries(), "ZHBC ZHBC")
	d.ExpectFrame()
	check.Equal(t, "failures", fmt.Sprint(d.judged().Failures), "[]")
	text, _ := os.ReadFile("game.play")
	_, events, _ := strings.Cut(string(text), "\n\n")
	check.Equal(t, "the recording", events, "1 save diary \"Z\"\n1 down H\n51 save diary \"ZHB\"\n51 up H\n51 down C\n60 expect game-000060.png\n60 end\n")
	_, err := os.Stat("game-000300.png")
	check.Equal(t, "the abandoned picture is gone", os.IsNotExist(err), true)
}

func TestScriptHandsOverTheControls(t *testing.T) {
	played, _ := script.Parse("in.play", "5 down H\n20 end")
	d := newDiarist(t, played)
	d.hold(20, input.KeyA)
	check.Equal(t, "during the script", d.diaries(), "ZH ZH")
	d.hold(5, input.KeyA)
	check.Equal(t, "after it", fmt.Sprint(d.guest.tape.Events), `[{1 save diary "Z"} {5 down H} {21 down A} {21 up H}]`)
}

func TestCrashIsRecordedAndCanBeLeft(t *testing.T) {
	d := newDiarist(t, nil)
	d.hold(3)
	d.ExpectFrame()
	d.hold(300)
	d.hold(9, input.KeyX)
	check.Equal(t, "the recording repeats it", strings.Contains(fmt.Sprint(d.judged().Failures), "diary crashed in frame 305: X"), true)
	d.rewind()
	d.hold(5)
	check.Equal(t, "stopped", d.stopped, nil)
}

func TestPauseAndFastForward(t *testing.T) {
	s, began := start(t, Config{Cartridge: blank(cartridge.Colour)}), time.Now()
	second := func(n int) int {
		before := s.guest.Frame()
		for i := range 100 {
			s.CatchUp(began.Add(time.Duration(100*n+i) * 10 * time.Millisecond))
		}
		return (s.guest.Frame() - before + 5) / 10 * 10
	}
	check.Equal(t, "frames in a second", second(0), 50)
	s.paused = true
	check.Equal(t, "paused", second(1), 0)
	s.paused, s.fast = false, true
	check.Equal(t, "fast", second(2) >= 390, true)
}

func TestClip(t *testing.T) {
	d := newDiarist(t, nil)
	d.ToggleClip()
	d.hold(25)
	d.ToggleClip()
	data, _ := os.ReadFile("diary-001.gif")
	clip, err := gif.DecodeAll(bytes.NewReader(data))
	check.Equal(t, "a picture for each frame", err == nil && len(clip.Image) == 25, true)
}

type blank cartridge.Monitor

func (b blank) Info() cartridge.Info {
	return cartridge.Info{Name: "blank", Monitor: cartridge.Monitor(b)}
}
func (blank) Boot(cartridge.Bus) error { return nil }

func TestGuestKeepsItsSpeedAtAnyDisplayRate(t *testing.T) {
	for monitor, hz := range map[cartridge.Monitor]float64{cartridge.Colour: 50.0527, cartridge.Mono: 71.4753} {
		for _, display := range []int{24, 60, 144} {
			s, began := start(t, Config{Cartridge: blank(monitor)}), time.Now()
			for i := range 60*display + 1 {
				s.CatchUp(began.Add(time.Duration(i) * time.Second / time.Duration(display)))
			}
			check.Equal(t, "frames in a minute", s.guest.Frame(), int(60*hz)+1)
			s.CatchUp(began.Add(time.Hour))
			check.Equal(t, "frames after a stall", s.guest.Frame(), int(60*hz)+2)
		}
	}
}

func TestShortestTapLastsAFrame(t *testing.T) {
	var q actionQueue
	for _, a := range []script.Action{
		script.Mouse{X: 1}, script.Mouse{X: 2}, script.Key{Key: input.KeyA, Down: true}, script.Key{Key: input.KeyB, Down: true},
		script.Key{Key: input.KeyA}, script.Joystick{Port: 1, State: input.StickUp}, script.Joystick{Port: 1},
	} {
		q.add(a)
	}
	for _, want := range []string{"[mouse 2 0 down A down B]", "[up A joy 1 up]", "[joy 1 none]", "[]"} {
		check.Equal(t, "a frame's actions", fmt.Sprint(q.takeFrame()), want)
	}
}

func TestLosingFocusReleasesEverything(t *testing.T) {
	held := Controls{Keys: [128]bool{input.KeyA: true, input.KeyLeftShift: true}, Buttons: input.ButtonLeft}
	held.Sticks[1] = input.StickLeft | input.StickFire
	var state Controls
	var log []script.Action
	add := func(a script.Action) { log = append(log, a) }
	state.changeTo(held, nil, add)
	state.changeTo(Controls{}, nil, add)
	check.Equal(t, "actions", fmt.Sprint(log), "[down LeftShift down A press left joy 1 left+fire up LeftShift up A release left joy 1 none]")
}
