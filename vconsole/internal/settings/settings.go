// Package settings reads and updates the user's settings.ini, which
// docs/settings.md describes.
package settings

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/input"
)

// The limits of the numbers.
const (
	MaxScale  = 16
	MaxVolume = 100
)

const version = 1

// Settings are how a user likes the window.
type Settings struct {
	Scale      int // A new window opens at this scale, or with 0 at one that suits the monitor.
	Fullscreen bool
	CRT        bool
	Volume     int
	Keys       map[input.Key]Action // A key that is not listed presses itself.
	Pad        [PadButtons]Action
}

// Default returns the settings of an empty file.
func Default() Settings {
	fire := Action{Stick: input.StickFire}
	return Settings{
		Volume: MaxVolume,
		Keys:   map[input.Key]Action{},
		Pad: [PadButtons]Action{
			PadUp: {Stick: input.StickUp}, PadDown: {Stick: input.StickDown},
			PadLeft: {Stick: input.StickLeft}, PadRight: {Stick: input.StickRight},
			PadA: fire, PadB: fire, PadX: fire, PadY: fire,
			PadStart: {Key: input.KeyEsc}, PadBack: {Menu: true},
		},
	}
}

// A Name is that of a setting which stands outside the file's sections.
type Name string

// The names.
const (
	Scale      Name = "scale"
	Fullscreen Name = "fullscreen"
	CRT        Name = "crt"
	Volume     Name = "volume"
)

var names = []Name{Scale, Fullscreen, CRT, Volume}

// value returns a setting as the file has it.
func (s Settings) value(name Name) string {
	switch name {
	case Scale:
		if s.Scale == 0 {
			return "auto"
		}
		return strconv.Itoa(s.Scale)
	case Fullscreen:
		return onOrOff(s.Fullscreen)
	case CRT:
		return onOrOff(s.CRT)
	}
	return strconv.Itoa(s.Volume)
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// String returns the settings as a file with no comments.
func (s Settings) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "version = %d\n", version)
	for _, name := range names {
		fmt.Fprintf(&text, "%s = %s\n", name, s.value(name))
	}
	fmt.Fprintf(&text, "\n[%s]\n", keysSection)
	for _, key := range slices.Sorted(maps.Keys(s.Keys)) {
		fmt.Fprintf(&text, "%s = %s\n", key, s.Keys[key])
	}
	fmt.Fprintf(&text, "\n[%s]\n", padSection)
	for button, action := range s.Pad {
		fmt.Fprintf(&text, "%s = %s\n", padNames[button], action)
	}
	return text.String()
}
