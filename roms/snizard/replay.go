package snizard

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/input"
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
	verdictArea  = image.Rect(0, 12, 320, 24)
	timelineArea = image.Rect(4, 24, 316, 33)
	insetArea    = image.Rect(236, 38, 316, 102)
)

func newReplay(t *try, exit route) *replay {
	r := &replay{snizard: t.snizard, view: t.view, film: t.run.Replay(), outcome: t.run.Outcome(), exit: exit}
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

func (r *replay) buttons() keyBar {
	toggle := "Space: Pause"
	if r.paused || r.atEnd() {
		toggle = "Space: Play"
	}
	return keyBar{
		{image.Rect(0, 188, 68, 200), toggle, input.KeySpace, r.togglePause, false},
		{image.Rect(69, 188, 115, 200), "S: Slow", input.KeyS, func() { r.slow = !r.slow }, r.slow},
		{image.Rect(244, 188, 320, 200), "Return: " + r.exit.label, input.KeyReturn, r.exit.follow, true},
	}
}

func (r *replay) togglePause() {
	if r.paused = !r.paused; r.atEnd() {
		r.paused = false
		r.seek(0)
	}
}

func (r *replay) update() {
	in := r.in
	r.scrubbing = in.Clicked()&input.ButtonLeft != 0 && in.Pointer().In(timelineArea) || r.scrubbing && in.Buttons()&input.ButtonLeft != 0
	switch {
	case r.buttons().update(in):
	case in.Pressed(input.KeyEsc) || in.Pressed(input.KeyEnter):
		r.exit.follow()
	case r.scrubbing:
		r.paused = true
		r.seek((in.Pointer().X - timelineArea.Min.X) * r.film.Len() / (timelineArea.Dx() - 1))
	case in.Pressed(input.KeyLeft), in.Pressed(input.KeyRight), r.paused:
		r.paused = true
		r.seek(r.frame + r.scrub(input.KeyRight) - r.scrub(input.KeyLeft))
	default:
		if r.waited++; !r.slow || r.waited >= slowMotion {
			r.waited = 0
			r.seek(r.frame + 1)
		}
	}
}

// scrub returns how far an arrow moves: a tap is one frame, and holding it winds.
func (r *replay) scrub(arrow input.Key) int {
	switch {
	case r.in.Pressed(arrow):
		return 1
	case r.in.Repeated(arrow):
		return scrubFrames
	}
	return 0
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
	strip(r.screen, keysArea, inkGrey, "")
	strip(r.screen, image.Rect(116, 188, 244, 200), inkGrey, "← →: step, hold to wind")
	r.buttons().draw(r.screen, r.in.Pointer())
	r.drawPointer()
}

// drawMark frames the place where the try was lost, in an inset if it is out of view.
func (r *replay) drawMark() {
	w, view := r.shown.World(), r.screen
	at := stage.Origin(w).Add(r.outcome.At)
	if !at.In(image.Rect(0, timelineArea.Max.Y, engine.ViewWidth, keysArea.Min.Y)) {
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
