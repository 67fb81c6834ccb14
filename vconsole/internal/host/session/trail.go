package session

import (
	"context"
	"hash/crc32"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A cartridge's state is its own, and cannot be copied. So the way to go back at once is to
// have a console that is still there. A trail is a few that follow the guest along its tape,
// on a goroutine of their own. A rewind takes one, and a fresh one catches up in its place.
type trail struct {
	// The lead has a lock of its own, so that the guest never waits for a trailer's frame.
	leadLock sync.Mutex
	lead     lead

	sync.Mutex
	run      int      // The trailers belong to this run of the guest.
	trailers []*guest // The nearest comes first.
	astray   bool     // One has not repeated the guest's pictures.
	told     bool
}

// A lead is where the guest has got to. Nothing in it ever changes.
type lead struct {
	run     int // It counts the tapes that there have been.
	cart    cartridge.Cartridge
	options vconsole.Options
	tape    script.Script
	marks   []uint32
	frame   int
	behind  []int // The trailers keep so many frames behind, the nearest first.
	spares  int   // So many more may keep close, once those are in place.
}

const (
	// trailAfter is how long a replay from the start may take before it is worth avoiding.
	trailAfter = 40 * time.Millisecond
	// markEvery is how many frames lie between two pictures that a trailer must repeat.
	markEvery = 64
	// While the user steps back frame by frame, some spares wait so many frames behind.
	spareTrailers, spareDistance = 4, 16
)

func markOf(g *guest) uint32 { return crc32.ChecksumIEEE(g.Picture().Pix) }

// distances returns how far behind the trailers keep, given the frames in one step back.
func distances(step int) []int {
	if runtime.GOOS == "js" { // A page has one thread, and may be on a battery.
		return []int{step, 2 * step}
	}
	return []int{step, 2 * step, 4 * step, 12 * step}
}

// leadTrail tells the trailers where the guest is.
func (s *Session) leadTrail() {
	g := s.guest
	l := lead{run: s.runs, cart: s.cartridge, options: s.options, tape: *g.tape, marks: g.marks, frame: g.Frame()}
	l.tape.Events = slices.Clip(g.tape.Events[:g.next])
	if g.took > trailAfter && s.cfg.Cable == nil && !s.AtMenu() {
		l.behind = distances(s.rewindFrames())
		if s.paused && s.redo != nil {
			l.spares = spareTrailers
		}
	}
	if s.loop.running() && l.behind != nil {
		l.frame, l.behind, l.spares = s.loop.from, []int{0, 0}, 0
	}
	s.trail.leadLock.Lock()
	defer s.trail.leadLock.Unlock()
	s.trail.lead = l
}

func (t *trail) currentLead() lead {
	t.leadLock.Lock()
	defer t.leadLock.Unlock()
	return t.lead
}

// follow keeps the trailers moving until ctx ends.
func (t *trail) follow(ctx context.Context) {
	const slice, rest = 4 * time.Millisecond, 50 * time.Millisecond
	for ctx.Err() == nil {
		busy := true
		for began := time.Now(); busy && time.Since(began) < slice; {
			busy = t.advance()
		}
		if !busy {
			time.Sleep(rest)
		} else if runtime.GOOS == "js" {
			time.Sleep(slice) // Nothing else runs there until this goroutine sleeps.
		}
	}
}

// advance runs a frame of each trailer that is too far behind, and reports whether there was one.
func (t *trail) advance() (busy bool) {
	t.Lock()
	defer t.Unlock()
	l := t.currentLead()
	if l.run != t.run {
		t.run, t.trailers, t.astray = l.run, nil, false
	}
	if t.astray {
		return false
	}
	slices.SortStableFunc(t.trailers, func(a, b *guest) int { return b.Frame() - a.Frame() })
	extra := len(t.trailers) - len(l.behind)
	if extra > l.spares {
		t.trailers, extra = slices.Delete(t.trailers, 0, extra-l.spares), l.spares
	}
	for i, g := range t.trailers {
		behind := spareDistance
		if i >= extra {
			behind = l.behind[i-max(extra, 0)]
		}
		if g.Frame() < l.frame-behind {
			busy, t.astray = true, t.astray || !g.repeats(l)
		}
	}
	if extra < 0 || extra < l.spares && !busy {
		tape := l.tape
		g, err := boot(l.cart, l.options, &tape, newTapeDisk(nil))
		if err == nil {
			t.trailers = append(t.trailers, g)
		}
		busy, t.astray = true, t.astray || err != nil
	}
	return busy
}

// repeats runs a trailer's next frame, and reports whether that went as it did for the guest.
func (g *guest) repeats(l lead) bool {
	g.tape.Events = l.tape.Events
	if g.step() != nil {
		return false
	}
	last := len(g.marks) - 1
	return last < 0 || last >= len(l.marks) || g.marks[last] == l.marks[last]
}

// take gives up the trailer that is nearest to a frame and not past it, or returns nil. Those
// that are past it are of no more use.
func (t *trail) take(run, frame int) *guest {
	t.Lock()
	defer t.Unlock()
	t.leadLock.Lock()
	t.lead.frame = min(t.lead.frame, frame)
	t.leadLock.Unlock()
	if t.run != run || t.astray {
		return nil
	}
	t.trailers = slices.DeleteFunc(t.trailers, func(g *guest) bool { return g.Frame() > frame })
	if len(t.trailers) == 0 {
		return nil
	}
	nearest := slices.MaxFunc(t.trailers, func(a, b *guest) int { return a.Frame() - b.Frame() })
	t.trailers = slices.DeleteFunc(t.trailers, func(g *guest) bool { return g == nearest })
	return nearest
}

// news tells, once, of a cartridge that does not repeat itself. It does not wait for a trailer.
func (t *trail) news() []string {
	if !t.TryLock() {
		return nil
	}
	defer t.Unlock()
	if !t.astray || t.told {
		return nil
	}
	t.told = true
	return []string{"This game does not repeat itself. Does it use the clock, map order, math/rand or a package variable?"}
}
