package play

import (
	"cmp"
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// A replay shows an attempt again, and where it ended.
type replay struct {
	shell     *shell.Shell
	view      *runView
	recording *rules.Replay
	outcome   rules.Outcome
	exitLabel string

	toolbar                             *shell.Form
	pauseButton, slowButton, exitButton *ui.Button
	retryButton, goOnButton             *ui.Button // Each is nil unless it is on offer.
	guard                               inputGuard
	stepper                             ui.Stepper

	frame        int
	shown        *rules.Run // This is the run as it was at that frame.
	paused, slow bool
	scrubbing    bool // The mouse holds the timeline.
	ticksWaited  int
}

const (
	runUpFrames = 4 * rules.Second // A loss is shown from this long before its end.
	slowMotion  = 4                // A slow frame lasts this many ticks.
	windFrames  = 6                // Each repeat of a held arrow winds this far.
)

var (
	leaveReplay  = input.Bind(input.StickFire, input.KeyEsc, input.KeyEnter)
	pauseByStick = input.Bind(input.StickUp)
	downByStick  = input.Bind(input.StickDown)
)

func newReplay(sh *shell.Shell, view *runView, run *rules.Run, exitLabel string, exit func()) *replay {
	r := &replay{shell: sh, view: view, recording: run.Replay(), outcome: run.Outcome(), exitLabel: exitLabel}
	r.toolbar = sh.NewForm(ui.Toolbar)
	r.pauseButton = r.toolbar.AddKeyButton(gfx.Box(0, 188, 68, 12), "", input.KeySpace, r.togglePause)
	r.slowButton = r.toolbar.AddKeyButton(gfx.Box(69, 188, 46, 12), "", input.KeyS, r.toggleSlow)
	r.exitButton = r.toolbar.AddKeyButton(gfx.Box(244, 188, 76, 12), "", input.KeyReturn, exit)
	r.shown = r.recording.Seek(0)
	if r.outcome.Result == rules.Won {
		r.guard.idleFrames = guardFrames // The player has asked for this replay.
	} else {
		r.seek(r.recording.Len() - runUpFrames)
	}
	return r
}

// offerRetries adds the ways to play a lost attempt again.
func (r *replay) offerRetries(a *attempt) {
	r.retryButton = r.toolbar.AddKeyButton(gfx.Box(2, 40, 68, 12), "", input.KeyR, a.from.Restart)
	if a.checkpoint != nil {
		r.goOnButton = r.toolbar.AddKeyButton(gfx.Box(71, 40, 162, 12), "", input.KeyC, a.goOn)
	}
}

// stickButton returns the button that the joystick's Down presses: the shortest retry, or else slow motion.
func (r *replay) stickButton() *ui.Button { return cmp.Or(r.goOnButton, r.retryButton, r.slowButton) }

// label names a button's key, or the joystick's Down if the player holds one and that presses it.
func (r *replay) label(b *ui.Button, action string) {
	key := b.Key.String()
	if b == r.stickButton() && r.shell.Input.StickUsedLast() {
		key = "↓"
	} else if b == r.stickButton() {
		key = r.shell.Input.Help(key, "↓", "")
	}
	b.Label = key + ": " + action
}

func (r *replay) seek(frame int) {
	frame = fixed.Clamp(frame, 0, r.recording.Len())
	if frame != r.frame {
		r.frame, r.shown = frame, r.recording.Seek(frame)
	}
}

func (r *replay) atEnd() bool { return r.frame == r.recording.Len() }

func (r *replay) togglePause() {
	r.paused = !r.paused
	if r.atEnd() {
		r.paused = false
		r.seek(0)
	}
}

func (r *replay) toggleSlow() { r.slow = !r.slow }

func (r *replay) Update(in *input.Driver) {
	step := r.stepper.Step(in)
	if r.guard.allows(in) && r.handleInput(in, step.X) || r.paused {
		return
	}
	r.ticksWaited++
	if !r.slow || r.ticksWaited >= slowMotion {
		r.ticksWaited = 0
		r.seek(r.frame + 1)
	}
}

// handleInput does what the player asks, and reports whether there was anything.
func (r *replay) handleInput(in *input.Driver, wind int) bool {
	r.scrubbing = in.ClickedIn(timelineArea) || r.scrubbing && in.Buttons()&input.ButtonLeft != 0
	switch {
	case r.shell.UpdateForm(&r.toolbar.Form):
	case leaveReplay.Pressed(in):
		r.exitButton.Activate()
	case pauseByStick.Pressed(in):
		r.togglePause()
	case downByStick.Pressed(in):
		r.stickButton().Activate()
	case r.scrubbing:
		r.holdAt((in.Pointer().X - timelineArea.Min.X) * r.recording.Len() / (timelineArea.Dx() - 1))
	case wind != 0 && r.stepper.Repeating():
		r.holdAt(r.frame + wind*windFrames)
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
	in := r.shell.Input
	pauseKey, exitKey, action := in.Help("{Space}", "↑", ""), in.Help("{Return}", "{fire}", ""), "pause"
	if r.paused || r.atEnd() {
		action = "play"
	}
	r.pauseButton.Label, r.exitButton.Label = pauseKey+": "+action, exitKey+": "+r.exitLabel
	r.label(r.slowButton, "slow")
	if r.retryButton != nil {
		r.label(r.retryButton, "try again")
	}
	if r.goOnButton != nil {
		r.label(r.goOnButton, "go on from the last rival's fall")
	}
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
