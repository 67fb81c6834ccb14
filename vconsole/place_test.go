package vconsole_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

// here returns the line that calls it.
func here() vconsole.Place {
	_, file, line, _ := runtime.Caller(1)
	return vconsole.Place{File: file, Line: line}
}

func TestAFaultNamesTheCartridgesOwnLine(t *testing.T) {
	var none []int
	for name, tt := range map[string]struct {
		want  vconsole.Place
		crash func(cartridge.Bus)
	}{
		"in its own code": {here(), func(cartridge.Bus) { none[0]++ }},
		"in the machine":  {here(), func(bus cartridge.Bus) { bus.Read16(1) }},
		"in Go's library": {here(), func(cartridge.Bus) { _ = strings.Repeat("x", len(none)-1) }},
	} {
		c, err := vconsole.New(check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
			return func() { tt.crash(bus) }
		}), vconsole.Options{})
		if err != nil {
			t.Fatal(err)
		}
		fault, ok := errors.AsType[*vconsole.Fault](c.Step())
		if !ok || fault.Place != tt.want || !strings.Contains(fault.Error(), fmt.Sprintf("place_test.go:%d\n\n", tt.want.Line)) {
			t.Errorf("%s: got %v, want a fault at %v", name, fault, tt.want)
		}
	}
}
