package play

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

var (
	verdictArea  = image.Rect(0, 17, 320, 29)
	timelineArea = image.Rect(4, 29, 316, 38)
	insetArea    = image.Rect(236, 43, 316, 107)
)

func (r *replay) Draw(screen gfx.Bitmap) {
	r.view.draw(screen, r.shown)
	ink := look.Lime
	if r.outcome.Result != rules.Won {
		ink = look.Gold
		r.drawMark(screen)
	}
	look.DrawStrip(screen, verdictArea, ink, "Replay. "+r.outcome.String())
	r.drawTimeline(screen)
	r.drawToolbar(screen)
}

func (r *replay) drawToolbar(screen gfx.Bitmap) {
	pauseKey, slowKey, exitKey, action := "Space", "S", "Return", "pause"
	if r.shell.Input.StickUsedLast() {
		pauseKey, slowKey, exitKey = "↑", "↓", "Fire"
	}
	if r.paused || r.atEnd() {
		action = "play"
	}
	r.pauseButton.Label, r.slowButton.Label, r.exitButton.Label = pauseKey+": "+action, slowKey+": slow", exitKey+": "+r.exitLabel
	screen.Fill(look.HelpArea, look.Dark)
	look.DrawStrip(screen, image.Rect(116, 188, 244, 200), look.Grey, "← →: step, hold to wind")
	r.toolbar.Draw(screen)
	if r.slow {
		look.MarkChosen(screen, r.slowButton.Rect)
	}
}

// drawMark frames the place where the attempt was lost, in an inset if it is out of view.
func (r *replay) drawMark(screen gfx.Bitmap) {
	w, view := r.shown.World(), screen
	at := stage.Origin(w).Add(r.outcome.At)
	if !at.In(image.Rect(0, timelineArea.Max.Y, engine.ViewWidth, look.HelpArea.Min.Y)) {
		corner := look.CornerAround(r.outcome.At, insetArea.Size(), r.shown.Setup().Level)
		r.view.stage.DrawWindow(w, insetArea, corner)
		screen.Outline(insetArea.Inset(-1), look.Red)
		at, view = insetArea.Min.Add(r.outcome.At.Sub(corner)), screen.Clip(insetArea)
	}
	box := image.Rectangle{at, at}.Inset(-12 - r.shell.Ticks/10%2)
	view.Outline(box.Inset(-1), look.Light)
	view.Outline(box, look.Red)
	view.Outline(box.Inset(1), look.Red)
	look.DrawOutlined(view, at.X-1, box.Min.Y-12, look.Gold, "!")
}

func (r *replay) drawTimeline(screen gfx.Bitmap) {
	x := func(frame int) int { return timelineArea.Min.X + frame*(timelineArea.Dx()-1)/max(r.recording.Len(), 1) }
	top, bottom := timelineArea.Min.Y, timelineArea.Max.Y
	screen.Fill(image.Rect(0, top, 320, bottom), look.Dark)
	screen.Fill(image.Rect(x(0), top+3, x(r.recording.Len()), bottom-3), look.Slate)
	screen.Fill(image.Rect(x(0), top+3, x(r.frame), bottom-3), look.Blue)
	if end := x(r.recording.Len()); r.outcome.Result != rules.Won {
		screen.Fill(image.Rect(end-2, top, end+3, bottom-1), look.Red)
	}
	screen.Fill(image.Rect(x(r.frame)-1, top, x(r.frame)+2, bottom-1), look.Light)
}
