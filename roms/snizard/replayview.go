package snizard

import (
	"image"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

var (
	verdictArea  = image.Rect(0, 17, 320, 29)
	timelineArea = image.Rect(4, 29, 316, 38)
	insetArea    = image.Rect(236, 43, 316, 107)
)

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
	outlined(view, at.X-1, box.Min.Y-12, inkGold, "!")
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
