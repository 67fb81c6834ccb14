package vconsole_test

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

// talker sends a speech that takes several frames, and a last word.
type talker struct{ speech string }

func (talker) Info() cartridge.Info { return cartridge.Info{Name: "talker"} }

func (t talker) Boot(bus cartridge.Bus) error {
	in := input.New(bus)
	in.SendMIDI([]byte(t.speech))
	cartridge.BeforeSwitchOff(bus, func() { in.SendLastMIDI([]byte("bye")) })
	return nil
}

func TestLastBytesFollowThoseThatStillWait(t *testing.T) {
	speech := strings.Repeat("0123456789", 25)
	for frames := range 6 {
		c, err := vconsole.New(talker{speech}, vconsole.Options{})
		if err != nil {
			t.Fatal(err)
		}
		heard := ""
		for range frames {
			check.Equal(t, "Step", c.Step(), nil)
			heard += string(c.MIDIOut())
		}
		check.Equal(t, "SwitchOff", c.SwitchOff(), nil)
		check.Equal(t, "heard", heard+string(c.LastMIDI()), speech+"bye")
	}
}
