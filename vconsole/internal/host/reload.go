package host

import (
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
)

const playsOn = "The last good version plays on until this is mended:"

// reload takes a new version of the watched file.
func (w *window) reload(r session.Reload) {
	if r.Err == nil {
		w.reloaded = r.Cartridge
		w.local.Reload(r.Cartridge)
		return
	}
	heading := playsOn
	if w.local.Insertions() > 1 {
		heading = "The watched file cannot be opened:"
	}
	w.show(overlay.Trouble{Heading: heading, Text: r.Err.Error(), Lasting: true})
}

// noticeVerdict shows what has come of a new version.
func (w *window) noticeVerdict() {
	verdict := w.player.View().Verdict
	if verdict.Number == w.verdicts {
		return
	}
	w.verdicts = verdict.Number
	if verdict.Trouble == "" {
		w.overlay.Trouble = overlay.Trouble{}
		w.overlay.Say("Reloaded")
		fmt.Fprintln(w.cfg.Log, "reloaded at frame", w.player.View().Frame)
		w.warnOf(w.reloaded, true)
		return
	}
	text, _, _ := strings.Cut(verdict.Trouble, "\n\n") // A crash's stack is for the log alone.
	w.overlay.Complain(overlay.Trouble{Heading: playsOn, Text: text, Lasting: true})
	if !verdict.Printed {
		fmt.Fprintln(w.cfg.Log, verdict.Trouble)
	}
}

// warnOf shows the doubtful places in a cartridge's file, if it has any.
func (w *window) warnOf(cart cartridge.Cartridge, untilMended bool) {
	if warner, ok := cart.(cartridge.Warner); ok {
		if err := warner.Warnings(); err != nil {
			w.show(overlay.Trouble{Heading: "This plays, but perhaps not as you meant:", Text: err.Error(), Lasting: untilMended})
		}
	}
}
