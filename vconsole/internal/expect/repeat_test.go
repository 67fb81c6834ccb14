package expect

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

func TestUpdateRefusesAGameThatDoesNotRepeatItself(t *testing.T) {
	t.Chdir(t.TempDir())
	const text = "2 expect early.png\n7 expect luck = 9\n9 expect late.png"
	check.Must(t, os.WriteFile("s.play", []byte(text), 0o666))
	for want, use := range map[string]func(bus cartridge.Bus, luck int){
		"frame 5: the pictures differ": func(bus cartridge.Bus, luck int) { bus.Write16(cartridge.Palette, uint16(luck)) },
		"frame 5: the sounds differ":   func(bus cartridge.Bus, luck int) { bus.Write8(cartridge.YMData, uint8(luck)) },
		"frame 7: the values differ":   func(cartridge.Bus, int) {},
	} {
		boots := 0
		fickle := check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
			boots++
			frame := 0
			cartridge.Offer(bus, "luck", func() int { return boots })
			return func() {
				frame++
				if frame == 5 {
					use(bus, boots)
				}
			}
		})
		j := &Judge{Update: true}
		failure := errors.Join(j.Script(t.Context(), shelf.Shelf{fickle}, "s.play").Failures...)
		if got := fmt.Sprint(failure); !strings.Contains(got, want) || !strings.Contains(got, "math/rand") {
			t.Errorf("got %q, want %q and the usual causes", got, want)
		}
		new(Scribe).Write(j)
		check.Equal(t, "files and values updated", len(j.Changed)+len(j.Revised), 0)
	}
}
