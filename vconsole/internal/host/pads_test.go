package host

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

func TestAPadTakesASeatWhenItIsUsed(t *testing.T) {
	var idle, fire, askew padReading
	fire.buttons[settings.PadA] = true
	askew.tilt(-1, -1) // A pedal or a tablet rests like this.
	type readings = map[ebiten.GamepadID]padReading
	var p pads
	for _, tt := range []struct {
		name     string
		readings readings
		want     [2]seat
	}{
		{"plugged in", readings{0: askew, 4: idle, 5: idle}, [2]seat{}},
		{"left alone", readings{0: askew, 4: idle, 5: idle}, [2]seat{}},
		{"the last one fires", readings{0: askew, 4: idle, 5: fire}, [2]seat{{5, true}}},
		{"another is tilted", readings{0: askew, 4: askew, 5: idle}, [2]seat{{5, true}, {4, true}}},
		{"the first is unplugged", readings{0: askew, 4: fire, 6: idle}, [2]seat{1: {4, true}}},
		{"a new one fires", readings{0: askew, 4: idle, 6: fire}, [2]seat{{6, true}, {4, true}}},
	} {
		p.follow(tt.readings)
		check.Equal(t, tt.name, p.seats, tt.want)
	}
}

// Ebitengine lists a hat after the real buttons: up, right, down, left.
func TestAHatSteersAndNeverQuits(t *testing.T) {
	s := settings.Default()
	for real := 2; real <= 16; real++ {
		for i, direction := range []input.Stick{input.StickUp, input.StickRight, input.StickDown, input.StickLeft} {
			buttons := make([]bool, real+4)
			buttons[real+i] = true
			var got, inPage, want controlState
			want.Sticks[1] = direction
			unknownPad(buttons, false).apply(&s, 1, &got)
			unknownPad(buttons, true).apply(&s, 1, &inPage)
			check.Equal(t, fmt.Sprintf("direction %d of a pad with %d buttons", i, real), got, want)
			check.Equal(t, "the same in a browser", inPage, controlState{})
		}
	}
}

func TestAnUnknownPadHasAWayOut(t *testing.T) {
	all := func(real int) padReading { return unknownPad(slices.Repeat([]bool{true}, real+4), false) }
	check.Equal(t, "Start, with ten buttons", all(10).buttons[settings.PadStart] && !all(10).panel, true)
	check.Equal(t, "the panel, with six", all(6).panel && !all(6).buttons[settings.PadBack], true)
}

func TestTheRightStickPointsAndRTClicks(t *testing.T) {
	s, now, screen := settings.Default(), time.Now(), image.Pt(320, 200)
	var p padPointer
	var pad padReading
	var held controlState
	pad.buttons[settings.PadRT] = true
	p.follow(pad, &s, screen, now, &held)
	check.Equal(t, "before the stick has moved", held, controlState{})
	pad.aim = [2]float64{0.5, 1}
	for range 100 {
		now = now.Add(10 * time.Millisecond)
		p.follow(pad, &s, screen, now, &held)
	}
	check.Equal(t, "after a second, it is a quarter of 288 pixels along", fixed.Abs(held.Pointer.X-72) <= 1, true)
	check.Equal(t, "and at the bottom", held.Pointer.Y, 199)
	check.Equal(t, "the button", held.Buttons, input.ButtonLeft)
}
