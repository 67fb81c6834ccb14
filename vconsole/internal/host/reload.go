package host

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/internal/host/overlay"
)

// A Reload is a new cartridge to boot, or the reason to keep the one that is running.
type Reload struct {
	Cartridge cartridge.Cartridge
	Err       error
}

// reload takes a new version of the watched file.
func (w *window) reload(r Reload) {
	heading := "The last good version plays on until this is mended:"
	if r.Err == nil {
		r.Err = w.session.Reload(r.Cartridge)
	} else if w.session.Insertions() > 1 {
		heading = "The watched file cannot be opened:"
	}
	if r.Err != nil {
		w.show(overlay.Trouble{Heading: heading, Text: r.Err.Error(), Lasting: true})
		return
	}
	w.noticeChange()
	w.overlay.Trouble = overlay.Trouble{}
	w.overlay.Say("Reloaded")
	w.warnOf(r.Cartridge, true)
}

// warnOf shows the doubtful places in a cartridge's file, if it has any.
func (w *window) warnOf(cart cartridge.Cartridge, untilMended bool) {
	if warner, ok := cart.(cartridge.Warner); ok {
		if err := warner.Warnings(); err != nil {
			w.show(overlay.Trouble{Heading: "This plays, but perhaps not as you meant:", Text: err.Error(), Lasting: untilMended})
		}
	}
}
