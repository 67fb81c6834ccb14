package session

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/academia"
	"github.com/vconsole/vconsole/vconsole"
)

// A walker goes right by its stride while Right is held, saves at S, and crashes past its limit.
type walker struct {
	stride, limit int
	steps         *int // All the consoles add their frames to this, if it is set.
}

func (walker) Info() cartridge.Info { return cartridge.Info{Name: "walker"} }

func (w walker) Boot(bus cartridge.Bus) error {
	in, x := input.New(bus), 0
	bus.Handle(cartridge.VBL, func() {
		in.Update()
		if in.Down(input.KeyRight) {
			x += w.stride
		}
		if in.Pressed(input.KeyS) {
			saved, _ := bus.Disk().Read("saves")
			bus.Disk().Write("saves", append(saved, 'S'))
		}
		if w.limit > 0 && x > w.limit {
			panic("too far")
		}
		if w.steps != nil {
			*w.steps++
		}
		bus.Write16(0, uint16(x))
		gfx.SetColour(bus, 0, gfx.Colour(x))
	})
	return nil
}

// place returns the frame, and how far the walker has gone.
func (r *rig) place() string {
	return fmt.Sprintf("%d:%d", r.guest.Frame(), r.guest.Inspect().Palette[0])
}

func (r *rig) settle() {
	for r.replay != nil {
		r.replayFor(time.Second)
	}
}

// withTrail lets the trailers take their places, however cheap the game has been.
func (r *rig) withTrail() {
	r.guest.took = time.Hour
	r.leadTrail()
	for r.trail.advance() {
	}
}

func TestANewVersionArrivesAtTheSameFrame(t *testing.T) {
	disk := new(vconsole.MemoryDisk)
	r := start(t, Config{Cartridge: walker{stride: 1}, Options: vconsole.Options{Disk: disk}, Watched: true})
	r.hold(3, input.KeyRight)
	r.tap(input.KeyS)
	r.TogglePause()
	r.Reload(walker{stride: 2})
	r.settle()
	check.Equal(t, "the new version's place", r.place(), "8:6")
	check.Equal(t, "its state", fmt.Sprint(r.paused, r.verdict), "true {1  false}")
	r.tap(input.KeyS)
	check.Equal(t, "the replay has saved nothing, and play saves again", textOn(disk, "saves"), "SS")

	r.Reload(walker{stride: 1, limit: 2})
	r.settle()
	check.Equal(t, "after one that crashes on the way", r.place(), "13:6")
	check.Equal(t, "the trouble", strings.Contains(r.verdict.Trouble, "time_test.go:") && strings.Contains(r.verdict.Trouble, "too far"), true)

	r.StartAfresh()
	check.Equal(t, "afresh", fmt.Sprint(r.guest.Frame(), r.paused, r.cartridge), "0 false {2 0 <nil>}")
}

func TestTheLastGoodVersionGoesOnFromACrashInPlay(t *testing.T) {
	r := start(t, Config{Cartridge: walker{stride: 1}, Watched: true})
	r.hold(1)
	r.Reload(walker{stride: 2, limit: 5})
	r.settle()
	r.hold(10, input.KeyRight)
	r.settle()
	check.Equal(t, "the old version has the crash's frame", r.place(), "5:3")
	check.Equal(t, "it plays, and the crash is told", r.Fault() == nil && strings.Contains(r.verdict.Trouble, "too far"), true)
	r.Reload(walker{stride: 2})
	r.settle()
	check.Equal(t, "the mended one", r.place()+r.verdict.Trouble, "5:6")
}

func TestAMendedVersionGetsThroughTheFrameThatCrashed(t *testing.T) {
	r := start(t, Config{Cartridge: walker{stride: 1, limit: 2}, Watched: true})
	r.hold(10, input.KeyRight)
	r.Reload(walker{stride: 1})
	r.settle()
	check.Equal(t, "its place", r.place(), "4:3")
	check.Equal(t, "it runs", r.stopped, nil)
}

func TestStepsBackAndOnRepeatWhatWasPlayed(t *testing.T) {
	r := start(t, Config{Cartridge: walker{stride: 1}})
	r.hold(2)
	r.hold(4, input.KeyRight)
	var places []string
	for _, act := range []func(){r.PreviousFrame, r.PreviousFrame, r.PreviousFrame, r.PreviousFrame, r.NextFrame, r.NextFrame} {
		act()
		r.settle()
		r.Hold(Controls{})
		places = append(places, r.place())
	}
	check.Equal(t, "the places", fmt.Sprint(places), "[5:2 4:1 3:0 2:0 3:0 4:1]")
	r.TogglePause()
	r.hold(5)
	check.Equal(t, "going on lets go of the key", r.place(), "9:2")
}

func TestALoopRepeatsWithEachVersionAndSavesNothing(t *testing.T) {
	disk := new(vconsole.MemoryDisk)
	r := start(t, Config{Cartridge: walker{stride: 1}, Options: vconsole.Options{Disk: disk}, Watched: true})
	r.hold(5)
	r.MarkLoop()
	r.hold(2, input.KeyRight, input.KeyS)
	r.hold(3)
	r.MarkLoop()
	round := func() (places []string) {
		r.settle()
		for r.replay == nil {
			r.hold(1, input.KeyRight)
			places = append(places, r.place())
		}
		return places
	}
	for range 2 {
		check.Equal(t, "a round", fmt.Sprint(round()), "[6:0 7:1 8:2 9:2 10:2]")
	}
	r.Reload(walker{stride: 3})
	check.Equal(t, "a round of a new version", fmt.Sprint(round()), "[6:0 7:3 8:6 9:6 10:6]")
	check.Equal(t, "the saves", textOn(disk, "saves"), "S")

	r.settle()
	r.MarkLoop()
	r.tap(input.KeyS)
	check.Equal(t, "once it is let go", r.place()+" "+textOn(disk, "saves"), "10:0 SS")
}

func TestARewindReplaysNextToNothing(t *testing.T) {
	steps := 0
	r := record(t, Config{Cartridge: walker{stride: 1, steps: &steps}})
	r.hold(5, input.KeyRight)
	r.hold(3995)
	for _, want := range []string{"3750:5", "3500:5", "3250:5"} {
		r.withTrail()
		steps = 0
		r.rewind()
		check.Equal(t, "the place", r.place(), want)
		check.Equal(t, "frames replayed", steps, 0)
	}
	r.withTrail()
	steps = 0
	r.PreviousFrame()
	r.settle()
	check.Equal(t, "frames replayed for the first single step", steps, 249)
	r.withTrail()
	steps = 0
	for range spareTrailers {
		r.PreviousFrame()
		r.settle()
	}
	check.Equal(t, "and for the next ones", steps < spareTrailers*spareDistance, true)

	r.TogglePause()
	r.hold(2, input.KeyRight)
	r.withTrail()
	check.Equal(t, "trailers in play", len(r.trail.trailers), 4)
	r.wantSameEnd()
	check.Equal(t, "news", fmt.Sprint(r.trail.news()), "[]")
}

func TestAGameThatDoesNotRepeatIsToldSo(t *testing.T) {
	boots := 0
	r := start(t, Config{Cartridge: check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		boots++
		gfx.SetColour(bus, 0, gfx.Colour(boots))
		return func() {}
	})})
	r.hold(400)
	r.withTrail()
	check.Equal(t, "the news", strings.Contains(fmt.Sprint(r.TakeNews()), "does not repeat itself"), true)
}

// BenchmarkRewind steps back after an hour of Academia. Run it with -benchtime 1x.
func BenchmarkRewind(b *testing.B) {
	s, err := New(Config{Cartridge: academia.Cartridge{}}, Desk{})
	check.Must(b, err)
	r := &rig{Session: s}
	heap := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc) / 1e6
	}
	playUntil := func(minutes int64) {
		for r.guest.Cycles() < minutes*60*cartridge.ClockHz {
			r.hold(35, input.KeyUp, input.KeyReturn)
			r.hold(35, input.KeyLeft)
		}
		r.withTrail()
	}
	playUntil(2)
	early := heap()
	playUntil(60)
	late := heap()
	for _, way := range []struct {
		name          string
		prepare, step func()
	}{
		{"five seconds", r.withTrail, r.Rewind},
		{"one frame", r.withTrail, r.PreviousFrame},
		{"with no trail", func() { r.runs++ }, r.Rewind},
	} {
		b.Run(way.name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				way.prepare()
				b.StartTimer()
				way.step()
				r.settle()
			}
			b.ReportMetric(early, "MB@2min")
			b.ReportMetric(late, "MB@1h")
		})
	}
}
