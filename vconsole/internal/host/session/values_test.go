package session

import (
	"fmt"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

var frameCounter = check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
	frames := 0
	cartridge.Offer(bus, "frames so far", func() int { return frames })
	cartridge.BeforeSwitchOff(bus, func() { cartridge.Logf(bus, "off") })
	return func() {
		frames++
		if frames%50 == 0 {
			cartridge.Logf(bus, "tick")
		}
	}
})

func TestExpectedValuesGoBackWithTheGame(t *testing.T) {
	r := record(t, Config{Cartridge: frameCounter})
	r.hold(20)
	r.ExpectValues()
	r.ExpectValues()
	r.hold(280)
	r.ExpectValues()
	check.Equal(t, "expectations", r.judged().Expectations, 2)
	r.rewind()
	check.Equal(t, "version", strings.HasPrefix(r.recorded(), "version 2\n"), true)
	check.Equal(t, "the end", strings.HasSuffix(r.recorded(), "\n\n20 expect \"frames so far\" = 20\n50 end\n"), true)
	check.Equal(t, "failures", fmt.Sprint(r.judged().Failures), "[]")
}

func TestOnlyPlayedFramesAreLogged(t *testing.T) {
	r := start(t, Config{Cartridge: frameCounter})
	var log strings.Builder
	r.desk.Log = &log
	r.hold(300)
	check.Equal(t, "lines", strings.Count(log.String(), ": tick\n"), 6)
	log.Reset()
	r.rewind()
	r.hold(50)
	check.Must(t, r.Close())
	check.Equal(t, "after going back", log.String(), "frame 100: tick\nframe 100: off\n")
}

func TestExpectedValuesHoldNoSecret(t *testing.T) {
	careless := check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		in, field := input.New(bus), &ui.Field{Secret: true}
		form := ui.Form{Widgets: []ui.Widget{field}, Focus: field}
		rival := save.Privately(bus.Disk(), func(disk cartridge.Disk) (string, string) { return textOn(disk, "rival.txt"), "someone" })
		cartridge.Offer(bus, "password", func() string { return field.Text })
		cartridge.Offer(bus, "rival", func() string { return rival })
		return func() {
			in.Update()
			form.Update(in)
		}
	})
	disk := new(vconsole.MemoryDisk)
	check.Must(t, disk.Write("rival.txt", []byte("Beatrice")))
	r := record(t, Config{Cartridge: careless, Options: vconsole.Options{Disk: disk}})
	r.enter("hiss")
	for name, want := range map[string]string{"password": "hiss", "rival": "Beatrice"} {
		live, err := r.Console().Value(name)
		check.Must(t, err)
		check.Equal(t, name, live.Text, want)
	}
	r.ExpectValues()
	if text := r.recorded(); strings.Contains(text, "hiss") || strings.Contains(text, "Beatrice") || !strings.Contains(text, `rival = "someone"`) {
		t.Errorf("the recording is:\n%s", text)
	}
	check.Equal(t, "expectations", r.judged().Expectations, 2)
	check.Equal(t, "failures", fmt.Sprint(r.judged().Failures), "[]")
}
