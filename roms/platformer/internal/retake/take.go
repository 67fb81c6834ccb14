package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/route"
)

// A take is a route's script, and what happens when it is played on time.
type take struct {
	*plan
	start, end *engine.Session
	frames     []route.Frame

	played, idle int // These count the frames in a level, and those of them with no key held.
	visited      map[int]bool
	wins         []win
	collected    []item
}

// A win is one of a level's endings.
type win struct{ level, ending int }

// newTake returns a take even with an error.
func newTake(p *plan, start *engine.Session, frames []route.Frame) (*take, error) {
	t := &take{plan: p, start: start, frames: frames, visited: map[int]bool{}}
	var world *engine.World
	var left []item
	tally := 0
	err := t.play(nil, func(r *route.Replay, frame int) {
		t.end = r.Session
		if r.Phase == engine.Cleared && r.Age == 0 {
			t.wins = append(t.wins, win{r.Level, r.Win()})
		} else if r.Phase != engine.Playing {
			return
		}
		t.visited[r.Level] = true
		t.played++
		t.idle += engine.Truth(frames[frame].Idle())
		if r.World != world {
			world, left, tally = r.World, itemsIn(r.World, p.game.collectables), 0
		}
		if now := sum(world.Collected); now > tally {
			tally = now
			for _, i := range left {
				if !i.isIn(world) && !slices.Contains(t.collected, i) {
					t.collected = append(t.collected, i)
				}
			}
		}
	})
	return t, err
}

func sum(all []int) (total int) {
	for _, n := range all {
		total += n
	}
	return total
}

// play replays the script, and calls watch after each frame. Each expectation must hold at some time.
func (t *take) play(late []route.Lateness, watch func(r *route.Replay, frame int)) error {
	r := route.NewReplay(t.start.Clone(), late...)
	met := make([]uint64, len(t.expectations)) // Each session has a bit.
	for frame, f := range t.frames {
		err := r.Play(f)
		watch(r, frame)
		if err != nil {
			return fmt.Errorf("%s: frame %d: %w", t.name, frame, err)
		}
		for i, e := range t.expectations {
			for n, s := range r.Sessions {
				met[i] |= uint64(engine.Truth(e.holds(s, 0))) << n
			}
		}
	}
	for i, e := range t.expectations {
		if met[i] != 1<<(1+len(late))-1 {
			return e.blame(errors.New("that never holds, on time or with late presses"))
		}
	}
	return nil
}

func (t *take) playLate(late ...route.Lateness) error {
	if len(late) == 0 {
		return nil
	}
	return t.play(late, func(*route.Replay, int) {})
}

// summary also tries delays that the search has not seen, as a measure of the slack.
func (t *take) summary() string {
	const trials = 8
	text := fmt.Sprintf("%.1f s of play, %d%% idle; wins: %d; collected: %d",
		float64(t.played)/engine.Second, 100*t.idle/max(t.played, 1), len(t.wins), len(t.collected))
	if t.lateness() == nil {
		return text
	}
	survived := 0
	for trial := range route.Lateness(trials) {
		survived += engine.Truth(t.playLate(100+trial) == nil)
	}
	return fmt.Sprintf("%s; survives %d of %d other delays", text, survived, trials)
}

// warningFrames is how long a thing must have been in view before it may hurt.
const warningFrames = 10

func inView(w *engine.World, b engine.Box) bool {
	view := engine.Box{Min: w.Camera, Max: w.Camera.Add(engine.Vec{engine.ViewWidth, engine.ViewHeight}.Times(engine.Pixel))}
	wrap := w.Level.WrapLength
	return view.Meets(b) || view.Meets(b.Moved(wrap)) || view.Meets(b.Moved(wrap.Times(-1)))
}

// ambushes plays carelessly from each second of the script: it lets go of the keys, or keeps them as they are.
// It lists what then hurts a player without having been in view.
func (t *take) ambushes() (found []error) {
	told := map[engine.Vec]bool{}
	_ = t.play(nil, func(r *route.Replay, frame int) { // Another check tells of a failure.
		if frame%engine.Second != 0 || r.Phase != engine.Playing || frame+warningFrames+1 >= len(t.frames) {
			return
		}
		lead, last := t.frames[frame+1:][:warningFrames], t.frames[frame+warningFrames]
		for _, careless := range slices.Compact([]route.Frame{last, last.LetGo()}) {
			frames := slices.Concat(lead, slices.Repeat([]route.Frame{careless}, engine.Second))
			if e := ambusher(r, frames); e != nil && !told[e.Home] {
				told[e.Home] = true
				cell := r.World.Cell(e)
				found = append(found, fmt.Errorf("%s: after frame %d, the %s at %d %d hurts from off the screen",
					t.name, frame, r.World.TypeOf(e).Name, cell[engine.X], cell[engine.Y]))
			}
		}
	})
	return found
}

// ambusher returns what first hurts a player in some frames, if it was out of view warningFrames before.
func ambusher(from *route.Replay, frames []route.Frame) *engine.Entity {
	r, hurtAt := from.Clone(), 0
	for ; hurtAt < len(frames) && r.World.Harmer == nil && r.Phase == engine.Playing; hurtAt++ {
		_ = r.Play(frames[hurtAt]) // A death is what is being looked for.
	}
	harmer := r.World.Harmer
	if harmer == nil || hurtAt < warningFrames {
		return nil
	}
	earlier := from.Clone()
	for _, f := range frames[:hurtAt-warningFrames] {
		_ = earlier.Play(f)
	}
	// A tile was at its home then, and what has been spawned since came from there.
	w, then := earlier.World, *harmer
	then.Pos = then.Home
	for e := range w.Everyone {
		if e.Born == harmer.Born && e.Home == harmer.Home && inView(w, w.Box(e)) {
			return nil
		}
	}
	if earlier.Level == r.Level && inView(w, w.Box(&then)) && (harmer.Age <= warningFrames || w.TypeOf(harmer).IsTile) {
		return nil
	}
	return harmer
}
