package host

import (
	"fmt"

	"github.com/vconsole/vconsole/cartridge"
)

// A Reload is a new cartridge to boot, or the reason to keep the one that is running.
type Reload struct {
	Cartridge cartridge.Cartridge
	Err       error
}

// reload takes a new version of the watched file.
func (w *window) reload(r Reload) {
	s, heading := w.session, "The last good version plays on until this is mended:"
	wandered := s.inserted > 1 // the user has been elsewhere since the start, so the disk may be another's
	switch {
	case r.Err != nil && wandered:
		heading = "The watched file cannot be opened:"
	case r.Err != nil:
	case wandered:
		r.Err = s.change(r.Cartridge)
	default:
		r.Err = s.boot(r.Cartridge, w.cfg.Script)
	}
	if r.Err != nil {
		w.overlay.complain(trouble{heading: heading, text: r.Err.Error(), lasting: true})
		fmt.Fprintln(w.cfg.Log, r.Err)
		return
	}
	w.overlay.trouble = trouble{}
	w.overlay.say("Reloaded")
}
