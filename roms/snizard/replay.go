package snizard

import (
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A replay shows a try again, and where it ended.
type replay struct {
	*snizard
	view    runView
	film    *rules.Replay
	outcome rules.Outcome
	exit    route

	toolbar                             form
	pauseButton, slowButton, exitButton *ui.Button
	calm                                calm
	steering                            steering

	frame        int
	shown        *rules.Run // at that frame
	paused, slow bool
	scrubbing    bool // the mouse holds the timeline
	waited       int  // ticks since the last frame in slow motion
}

const (
	runUpFrames = 4 * rules.Second // of a loss, shown before its end
	slowMotion  = 4                // ticks to a frame
	scrubFrames = 6                // for each repeat of a held arrow
)

func newReplay(t *try, exit route) *replay {
	r := &replay{snizard: t.snizard, view: t.view, film: t.run.Replay(), outcome: t.run.Outcome(), exit: exit}
	r.toolbar = newForm(ui.Toolbar)
	r.pauseButton = r.toolbar.keyButton(gfx.Box(0, 188, 68, 12), "", input.KeySpace, r.togglePause)
	r.slowButton = r.toolbar.keyButton(gfx.Box(69, 188, 46, 12), "", input.KeyS, r.toggleSlow)
	r.exitButton = r.toolbar.keyButton(gfx.Box(244, 188, 76, 12), "", input.KeyReturn, exit.follow)
	r.shown = r.film.Seek(0)
	if r.outcome.Result == rules.Won {
		r.calm.frames = calmFrames // it was asked for
	} else {
		r.seek(r.film.Len() - runUpFrames)
	}
	return r
}

func (r *replay) seek(frame int) {
	if frame = max(0, min(frame, r.film.Len())); frame != r.frame {
		r.frame, r.shown = frame, r.film.Seek(frame)
	}
}

func (r *replay) atEnd() bool { return r.frame == r.film.Len() }

func (r *replay) togglePause() {
	if r.paused = !r.paused; r.atEnd() {
		r.paused = false
		r.seek(0)
	}
}

func (r *replay) toggleSlow() { r.slow = !r.slow }

func (r *replay) update() {
	step := r.steering.step(r.in)
	if r.calm.allows(r.in) && r.obey(step.X) || r.paused {
		return
	}
	if r.waited++; !r.slow || r.waited >= slowMotion {
		r.waited = 0
		r.seek(r.frame + 1)
	}
}

// obey does what the player asks, and reports whether there was anything.
func (r *replay) obey(wind int) bool {
	in := r.in
	r.scrubbing = r.clicked() && in.Pointer().In(timelineArea) || r.scrubbing && in.Buttons()&input.ButtonLeft != 0
	switch {
	case r.work(&r.toolbar):
	case in.Pressed(input.KeyEsc) || in.Pressed(input.KeyEnter) || r.fired():
		r.exit.follow()
	case in.StickPressed(1)&input.StickUp != 0:
		r.togglePause()
	case in.StickPressed(1)&input.StickDown != 0:
		r.toggleSlow()
	case r.scrubbing:
		r.holdAt((in.Pointer().X - timelineArea.Min.X) * r.film.Len() / (timelineArea.Dx() - 1))
	case wind != 0 && r.steering.repeating():
		r.holdAt(r.frame + wind*scrubFrames)
	case wind != 0:
		r.holdAt(r.frame + wind)
	default:
		return false
	}
	return true
}

func (r *replay) holdAt(frame int) {
	r.paused = true
	r.seek(frame)
}
