package host

import (
	"encoding/binary"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
	"github.com/vconsole/vconsole/vconsole/script"
)

type blank cartridge.Monitor

func (b blank) Info() cartridge.Info {
	return cartridge.Info{Name: "blank", Monitor: cartridge.Monitor(b)}
}
func (blank) Boot(cartridge.Bus) error { return nil }

func startSession(t *testing.T, cart cartridge.Cartridge) *session {
	s, err := newSession(Config{Cartridge: cart, Options: vconsole.Options{SampleRate: sampleRate}})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestGuestKeepsItsSpeedAtAnyDisplayRate(t *testing.T) {
	for monitor, hz := range map[cartridge.Monitor]float64{cartridge.Colour: 50.0527, cartridge.Mono: 71.4753} {
		for _, display := range []int{24, 60, 144} {
			s, start := startSession(t, blank(monitor)), time.Now()
			for i := range 60*display + 1 {
				s.catchUp(start.Add(time.Duration(i) * time.Second / time.Duration(display)))
			}
			check.Equal(t, "frames in a minute", s.player.Frame(), int(60*hz)+1)
			s.catchUp(start.Add(time.Hour))
			check.Equal(t, "frames after a stall", s.player.Frame(), int(60*hz)+2)
		}
	}
}

// A simulated card with a clock of its own pulls blocks, while the guest wakes late
// by up to 6 ms.
func TestTenMinutesOfSoundHaveNoGapAndNoGrowingDelay(t *testing.T) {
	for _, tt := range []struct {
		drift float64
		pull  int
	}{{0, 480}, {0.001, 1024}, {-0.001, 1024}, {0.0005, 2048}} {
		q, rng := newSoundQueue(), rand.New(rand.NewPCG(1, 1))
		q.attach(func() int { return 0 })
		frame, block := make([]float32, 672), make([]byte, tt.pull*sampleSize)
		var due, pulled, wake float64 // in samples of true time
		gaps, most := 0, 0
		for pulled < 600*sampleRate {
			if wake < pulled {
				q.push(frame, 1)
				due += float64(len(frame)) / q.speed()
				wake = due + rng.Float64()*6*millisecond
				continue
			}
			n, _ := q.Read(block)
			if pulled += float64(tt.pull) / (1 + tt.drift); pulled > sampleRate {
				most = max(most, len(q.bytes)/sampleSize)
				if n < len(block) {
					gaps++
				}
			}
		}
		check.Equal(t, "gaps", gaps, 0)
		if most > 56*millisecond {
			t.Errorf("%+v: up to %d ms were left waiting", tt, most/millisecond)
		}
		if math.Abs(due/pulled-1) > 0.001 {
			t.Errorf("%+v: the guest's clock is off", tt)
		}
	}
}

func TestSoundBacklogIsBoundedAndThenDropped(t *testing.T) {
	q, frame := newSoundQueue(), make([]float32, 480)
	q.attach(func() int { return 0 })
	for range 1000 {
		q.push(frame, 1)
	}
	check.Equal(t, "bounded while nobody listens", len(q.bytes)/sampleSize <= stalled+480, true)
	check.Equal(t, "speed while nobody listens", q.speed(), 1)
	for range 200 {
		q.Read(make([]byte, 480*sampleSize))
		q.push(frame, 1)
	}
	check.Equal(t, "short again two seconds later", len(q.bytes)/sampleSize <= targetSlack+excessSlack+480, true)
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
	var state, held controlState
	held.keys[input.KeyA], held.keys[input.KeyLeftShift], held.buttons = true, true, input.ButtonLeft
	defaults := settings.Default()
	padReading{x: -1, y: 0.2, buttons: [settings.PadButtons]bool{settings.PadB: true}}.apply(&defaults, 1, &held)
	var log []script.Action
	add := func(a script.Action) { log = append(log, a) }
	state.changesTo(&held, add)
	state.changesTo(&controlState{}, add)
	check.Equal(t, "actions", fmt.Sprint(log), "[down LeftShift down A press left joy 1 left+fire up LeftShift up A release left joy 1 none]")
}

func TestKeysAndButtonsDoWhatTheSettingsSay(t *testing.T) {
	s := settings.Default()
	s.Keys[input.KeyW] = settings.Action{Key: input.KeyUp}
	s.Keys[input.KeyI] = settings.Action{Stick: input.StickUp, Second: true}
	s.Keys[input.KeyZ] = settings.Action{Stick: input.StickFire}
	s.Keys[input.KeyQ] = settings.Action{}
	s.Pad[settings.PadY] = settings.Action{Key: input.KeySpace}
	c := controls{settings: &s}
	var held controlState
	for _, key := range []input.Key{input.KeyA, input.KeyW, input.KeyI, input.KeyZ, input.KeyQ} {
		held.hold(c.keyAction(key), 1)
	}
	padReading{x: 1, buttons: [settings.PadButtons]bool{settings.PadY: true, settings.PadBack: true}}.apply(&s, 0, &held)
	var log []script.Action
	new(controlState).changesTo(&held, func(a script.Action) { log = append(log, a) })
	check.Equal(t, "actions", fmt.Sprint(log), "[down Space down A down Up joy 0 up+right joy 1 fire]")
	check.Equal(t, "the menu is asked for", held.menu, true)
}

func TestWhatIsHeldAcrossAChangeCountsOnlyOnceLetGo(t *testing.T) {
	held := controlState{buttons: input.ButtonLeft, sticks: [2]input.Stick{1: input.StickFire}, menu: true}
	held.keys[input.KeyReturn] = true
	var c controls
	c.ignoreHeld()
	check.Equal(t, "still held", c.fresh(held), controlState{})
	more := held
	more.keys[input.KeyA] = true
	check.Equal(t, "a new key", c.fresh(more), controlState{keys: [128]bool{input.KeyA: true}})
	c.fresh(controlState{})
	check.Equal(t, "held again", c.fresh(held), held)
}

func TestVolume(t *testing.T) {
	for _, tt := range []struct {
		volume int
		muted  bool
		want   float32
	}{{100, false, 0.5}, {50, false, 0.125}, {0, false, 0}, {100, true, 0}} {
		s, q := session{volume: tt.volume, muted: tt.muted}, newSoundQueue()
		q.attach(func() int { return 0 })
		q.push([]float32{0.5}, s.gain())
		check.Equal(t, "the sample", math.Float32frombits(binary.LittleEndian.Uint32(q.bytes[len(q.bytes)-4:])), tt.want)
	}
}

func TestPadsKeepTheirSeats(t *testing.T) {
	var p pads
	for _, tt := range []struct {
		connected []ebiten.GamepadID
		want      [2]seat
	}{
		{nil, [2]seat{}},
		{[]ebiten.GamepadID{0}, [2]seat{{0, true}}},
		{[]ebiten.GamepadID{0, 4, 5}, [2]seat{{0, true}, {4, true}}},
		{[]ebiten.GamepadID{4}, [2]seat{1: {4, true}}},
		{[]ebiten.GamepadID{4, 6}, [2]seat{{6, true}, {4, true}}},
	} {
		p.seat(tt.connected)
		check.Equal(t, "seats", p.seats, tt.want)
	}
}

func TestEverySTKeyHasAHostKeyAndCommandsUseNone(t *testing.T) {
	missing, reserved := input.Keys(), []ebiten.Key{hostKey}
	for _, c := range commands {
		reserved = append(reserved, c.alone...)
	}
	for _, k := range keyMap {
		missing = slices.DeleteFunc(missing, func(st input.Key) bool { return st == k.st })
		check.Equal(t, k.host.String()+" is reserved", slices.Contains(reserved, k.host), false)
	}
	check.Equal(t, "keys out of reach", fmt.Sprint(missing), "[]")
}

func TestTubeShaderCompiles(t *testing.T) {
	_, err := ebiten.NewShader(tubeSource)
	check.Equal(t, "error", err, nil)
}

func TestLayout(t *testing.T) {
	low, medium, high := image.Pt(320, 200), image.Pt(640, 200), image.Pt(640, 400)
	for _, tt := range []struct {
		picture, window image.Point
		want            image.Rectangle
	}{
		{low, image.Pt(1920, 1080), image.Rect(160, 40, 1760, 1040)},
		{medium, image.Pt(1920, 1080), image.Rect(320, 140, 1600, 940)},
		{high, image.Pt(1279, 900), image.Rect(319, 250, 959, 650)},
		{high, image.Pt(320, 400), image.Rect(0, 100, 320, 300)},
	} {
		check.Equal(t, "fit", fit(tt.picture, tt.window), tt.want)
	}
	check.Equal(t, "first size", firstWindowSize(low, 0, image.Pt(1920, 1080)), image.Pt(1280, 800))
	check.Equal(t, "first size at scale 3", firstWindowSize(low, 3, image.Pt(1920, 1080)), image.Pt(960, 600))

	shown, bordered, screen := image.Rect(100, 0, 932, 552), image.Pt(416, 276), image.Rect(48, 29, 368, 229)
	check.Equal(t, "inside", within(pixelAt(100+2*58+1.9, 2*49, shown, bordered), screen), image.Pt(10, 20))
	check.Equal(t, "outside", within(pixelAt(-5, 9999, shown, bordered), screen), image.Pt(0, 199))
}
