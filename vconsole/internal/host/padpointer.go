package host

import (
	"image"
	"math"
	"time"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// A padPointer is the mouse of someone who has only a pad. The right stick moves it, and from
// then on RT is its button, unless the settings have another use for that.
type padPointer struct {
	used     bool
	fraction [2]float64
	lastRead time.Time
}

func (p *padPointer) follow(pad padReading, s *settings.Settings, screen image.Point, now time.Time, to *controlState) {
	const deadZone, screensASecond = 0.2, 0.9
	seconds := min(now.Sub(p.lastRead).Seconds(), 0.1)
	p.lastRead = now
	var step [2]int
	for axis, tilt := range pad.aim {
		if math.Abs(tilt) > deadZone {
			// The square makes a slight tilt slow enough to aim with.
			whole, fraction := math.Modf(p.fraction[axis] + tilt*math.Abs(tilt)*screensASecond*float64(screen.X)*seconds)
			step[axis], p.fraction[axis], p.used = int(whole), fraction, true
		}
	}
	if step != [2]int{} {
		to.Pointer = within(to.Pointer.Add(image.Pt(step[0], step[1])), image.Rectangle{Max: screen})
	}
	if p.used && pad.buttons[settings.PadRT] && s.Pad[settings.PadRT] == (settings.Action{}) {
		to.Buttons |= input.ButtonLeft
	}
}
