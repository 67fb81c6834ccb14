package vconsole_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

func bootProgram(t *testing.T, boot func(cartridge.Bus) (tick func())) *vconsole.Console {
	t.Helper()
	c, err := vconsole.New(check.Program(cartridge.Colour, boot), vconsole.Options{})
	check.Must(t, err)
	return c
}

func offerConstant[T cartridge.Offerable](bus cartridge.Bus, name string, v T) {
	cartridge.Offer(bus, name, func() T { return v })
}

func valueOrError(c *vconsole.Console, name string) string {
	v, err := c.Value(name)
	if err != nil {
		return err.Error()
	}
	return v.String()
}

func TestValuesKeepTheirTypes(t *testing.T) {
	type lives uint8
	c := bootProgram(t, func(bus cartridge.Bus) func() {
		offerConstant(bus, "small", "replaced")
		offerConstant(bus, "gone", 0)
		offerConstant(bus, "small", int8(-128))
		offerConstant(bus, "large", uint64(math.MaxUint64))
		offerConstant(bus, "lives", lives(3))
		offerConstant(bus, "hero.x", -fixed.One/5)
		offerConstant(bus, "key", input.Key7)
		offerConstant(bus, "name", "Ada")
		offerConstant(bus, "alive", true)
		cartridge.Withdraw(bus, "gone")
		return func() {}
	})
	var got []string
	for _, name := range c.ValueNames() {
		got = append(got, name+"="+valueOrError(c, strings.ToUpper(name)))
	}
	check.Equal(t, "values", strings.Join(got, " "), `small=-128 large=18446744073709551615 lives=3 hero.x=-0.2 key="7" name="Ada" alive=true`)
	check.Equal(t, "a slip is mended", strings.HasSuffix(valueOrError(c, "livse"), `no value named "livse"; did you mean lives?`), true)
	check.Equal(t, "the names are listed", strings.Contains(valueOrError(c, "gone"), "choose from small, large"), true)
}

func TestValuesCostNothingUnread(t *testing.T) {
	reads := 0
	c := bootProgram(t, func(bus cartridge.Bus) func() {
		cartridge.Offer(bus, "reads", func() int {
			reads++
			return reads
		})
		return func() {}
	})
	check.Equal(t, "allocations in a frame", testing.AllocsPerRun(20, func() { c.Step() }), 0)
	check.Equal(t, "reads", valueOrError(c, "reads"), "1")
}

func TestLookingLeavesTheGameAlone(t *testing.T) {
	c := bootProgram(t, func(bus cartridge.Bus) func() {
		var hero *struct{ x int }
		cartridge.Offer(bus, "nil", func() int { return hero.x })
		cartridge.Offer(bus, "register", func() uint8 { return bus.Read8(cartridge.SyncMode) })
		cartridge.Offer(bus, "wait", func() int {
			cartridge.Logf(bus, "looked at")
			bus.Wait(1000)
			return 0
		})
		return func() {
			line, cycle := bus.Beam()
			cartridge.Logf(bus, "%d,%d", line, cycle)
		}
	})
	check.Must(t, c.Step())
	undisturbed := c.Log()[0].Text
	for name, want := range map[string]string{"nil": "panics: runtime error", "register": "uses a register", "wait": "or waits"} {
		if got := valueOrError(c, name); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
	check.Must(t, c.Step())
	check.Equal(t, "the next frame", fmt.Sprint(c.Log()), "[frame 2: "+undisturbed+"]")
}

func TestEachLogLineComesOnce(t *testing.T) {
	c := bootProgram(t, func(bus cartridge.Bus) func() {
		cartridge.Logf(bus, "on\n")
		cartridge.BeforeSwitchOff(bus, func() { cartridge.Logf(bus, "off") })
		return func() { cartridge.Logf(bus, "two\nlines") }
	})
	c.Step()
	check.Equal(t, "the first frame", fmt.Sprint(c.Log()), "[boot: on frame 1: two lines]")
	c.Reset()
	c.Step()
	check.Equal(t, "after a reset", fmt.Sprint(c.Log()), "[frame 1: off boot: on frame 2: two lines]")
	c.SwitchOff()
	check.Equal(t, "at the end", fmt.Sprint(c.Log()), "[frame 2: off]")
	c.Step()
	check.Equal(t, "lines after the end", len(c.Log()), 0)
}

func TestLogIsBoundedAndOutlivesACrash(t *testing.T) {
	c := bootProgram(t, func(bus cartridge.Bus) func() {
		return func() {
			for range 250 {
				cartridge.Logf(bus, "%s", strings.Repeat("€", 400))
			}
			panic("boom")
		}
	})
	check.Equal(t, "it crashes", c.Step() != nil, true)
	check.Equal(t, "lines", len(c.Log()), 101)
	check.Equal(t, "a long line", c.Log()[0].Text, strings.Repeat("€", 333)+"…")
	check.Equal(t, "the last", c.Log()[100].String(), "frame 1: (and 150 more: a frame can log 100 lines)")

	_, err := vconsole.New(check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		cartridge.Logf(bus, "so far")
		panic("boom")
	}), vconsole.Options{})
	check.Equal(t, "a crash in Boot has its log", strings.HasSuffix(fmt.Sprint(err), "\nboot: so far"), true)
}
