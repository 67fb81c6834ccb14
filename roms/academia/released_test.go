package academia

import (
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/released"
	"github.com/vconsole/vconsole/vconsole"
)

func TestTheReleasedScoresOpenWhole(t *testing.T) {
	console, err := vconsole.New(Cartridge{}, vconsole.Options{Disk: vconsole.FolderDisk(released.Folder(t, "saves/academia"))})
	if err != nil {
		t.Fatal(err)
	}
	p := &player{Console: console, t: t}
	p.run(3)
	p.tap(input.KeyTab)
	p.expect("1600")
}
