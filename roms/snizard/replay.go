package snizard

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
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

var (
	verdictArea  = image.Rect(0, 17, 320, 29)
	timelineArea = image.Rect(4, 29, 316, 38)
	insetArea    = image.Rect(236, 43, 316, 107)
)

func newReplay(t *try, exit route) *replay {
	r := &replay{snizard: t.snizard, view: t.view, film: t.run.Replay(), outcome: t.run.Outcome(), exit: exit}
	r.toolbar = newForm(ui.Toolbar)
	r.pauseButton = r.toolbar.keyButton(boxAt(0, 188, 68, 12), "", input.KeySpace, r.togglePause)
	r.slowButton = r.toolbar.keyButton(boxAt(69, 188, 46, 12), "", input.KeyS, r.toggleSlow)
	r.exitButton = r.toolbar.keyButton(boxAt(244, 188, 76, 12), "", input.KeyReturn, exit.follow)
	r.shown = r.film.Seek(0)
	if r.outcome.Result != rules.Won {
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
	in := r.in
	r.scrubbing = r.clicked() && in.Pointer().In(timelineArea) || r.scrubbing && in.Buttons()&input.ButtonLeft != 0
	switch step := r.steering.step(in); {
	case r.work(&r.toolbar):
	case in.Pressed(input.KeyEsc) || in.Pressed(input.KeyEnter) || r.fired():
		r.exit.follow()
	case in.StickPressed(1)&input.StickUp != 0:
		r.togglePause()
	case in.StickPressed(1)&input.StickDown != 0:
		r.toggleSlow()
	case r.scrubbing:
		r.paused = true
		r.seek((in.Pointer().X - timelineArea.Min.X) * r.film.Len() / (timelineArea.Dx() - 1))
	case step.X != 0 && r.steering.repeating():
		r.seek(r.frame + step.X*scrubFrames)
	case step.X != 0:
		r.paused = true
		r.seek(r.frame + step.X)
	case !r.paused:
		if r.waited++; !r.slow || r.waited >= slowMotion {
			r.waited = 0
			r.seek(r.frame + 1)
		}
	}
}

func (r *replay) draw() {
	r.view.draw(r.shown)
	ink := inkLime
	if r.outcome.Result != rules.Won {
		ink = inkGold
		r.drawMark()
	}
	strip(r.screen, verdictArea, ink, "Replay. "+r.outcome.String())
	r.drawTimeline()
	r.drawToolbar()
	r.drawPointer()
}

func (r *replay) drawToolbar() {
	pauseKey, slowKey, exitKey, action := "Space", "S", "Return", "pause"
	if r.byStick {
		pauseKey, slowKey, exitKey = "↑", "↓", "Fire"
	}
	if r.paused || r.atEnd() {
		action = "play"
	}
	r.pauseButton.Label, r.slowButton.Label, r.exitButton.Label = pauseKey+": "+action, slowKey+": slow", exitKey+": "+r.exit.label
	r.screen.Fill(helpArea, inkDark)
	strip(r.screen, image.Rect(116, 188, 244, 200), inkGrey, "← →: step, hold to wind")
	r.toolbar.Draw(r.screen)
	if r.slow {
		markChosen(r.screen, r.slowButton.Rect)
	}
}

// drawMark frames the place where the try was lost, in an inset if it is out of view.
func (r *replay) drawMark() {
	w, view := r.shown.World(), r.screen
	at := stage.Origin(w).Add(r.outcome.At)
	if !at.In(image.Rect(0, timelineArea.Max.Y, engine.ViewWidth, helpArea.Min.Y)) {
		corner := cornerAround(r.outcome.At, insetArea.Size(), r.shown.Setup().Level)
		r.view.stage.DrawWindow(w, insetArea, corner)
		r.screen.Outline(insetArea.Inset(-1), inkRed)
		at, view = insetArea.Min.Add(r.outcome.At.Sub(corner)), r.screen.Clip(insetArea)
	}
	box := image.Rectangle{at, at}.Inset(-12 - r.ticks/10%2)
	view.Outline(box.Inset(-1), inkLight)
	view.Outline(box, inkRed)
	view.Outline(box.Inset(1), inkRed)
	shadowed(view, at.X-1, box.Min.Y-12, inkGold, "!")
}

func (r *replay) drawTimeline() {
	x := func(frame int) int { return timelineArea.Min.X + frame*(timelineArea.Dx()-1)/max(r.film.Len(), 1) }
	top, bottom := timelineArea.Min.Y, timelineArea.Max.Y
	r.screen.Fill(image.Rect(0, top, 320, bottom), inkDark)
	r.screen.Fill(image.Rect(x(0), top+3, x(r.film.Len()), bottom-3), inkSlate)
	r.screen.Fill(image.Rect(x(0), top+3, x(r.frame), bottom-3), inkBlue)
	if end := x(r.film.Len()); r.outcome.Result != rules.Won {
		r.screen.Fill(image.Rect(end-2, top, end+3, bottom-1), inkRed)
	}
	r.screen.Fill(image.Rect(x(r.frame)-1, top, x(r.frame)+2, bottom-1), inkLight)
}
