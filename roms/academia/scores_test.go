package academia

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
)

func stored(disk cartridge.Disk, name string) string {
	data, _ := disk.Read(name)
	return string(data)
}

// hopped returns a player in mid-game, who has crossed one new row.
func hopped(t *testing.T) *player {
	p := newPlayer(t, 1)
	p.start()
	p.Key(uint8(input.KeyUp), true)
	p.run(150)
	p.Key(uint8(input.KeyUp), false)
	return p
}

func TestEveryWayOutKeepsTheScore(t *testing.T) {
	quit := hopped(t)
	quit.tap(input.KeyQ)
	check.Equal(t, "the file after one Q", stored(&quit.disk, scoresFile), "")
	quit.tap(input.KeyQ)
	want := stored(&quit.disk, scoresFile)
	check.Equal(t, "lines after two", strings.Count(want, "\n"), 2)
	quit.SwitchOff()
	check.Equal(t, "after switching off as well", stored(&quit.disk, scoresFile), want)

	off, reset := hopped(t), hopped(t)
	off.SwitchOff()
	check.Equal(t, "after switching off", stored(&off.disk, scoresFile), want)
	reset.Reset()
	check.Equal(t, "after a reset", stored(&reset.disk, scoresFile), want)
}
