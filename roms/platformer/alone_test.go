package platformer

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/diskname"
	"github.com/vconsole/vconsole/vconsole"
)

func TestAGameAloneLeadsToNoOther(t *testing.T) {
	cart := Alone(folderWith(walk), "walk")
	_, opens := cart.(cartridge.Opener)
	_, lists := cart.(cartridge.Collection)
	check.Equal(t, "it opens or lists others", opens || lists, false)

	r := boot(t, cart.(alone).inner, vconsole.Options{})
	r.Run(5)
	check.Equal(t, "the cover", r.play().game.Title.In(""), "Walk")
	r.Tap(input.KeyEsc)
	var buttons []string
	for _, widget := range r.inside.menu.form.Widgets {
		buttons = append(buttons, widget.(*ui.Button).Label)
	}
	check.Equal(t, "buttons", strings.Join(buttons, ", "), "Play, Continue, Options, Esc: quit")
	check.Equal(t, "rows", len(r.inside.menu.rows), 1)
}

func TestAGameAloneHasADiskOfItsOwn(t *testing.T) {
	infoWith := func(attributes string) cartridge.Info {
		return Alone(folderWith(strings.Replace(walk, `title="Walk"`, attributes, 1)), "walk").Info()
	}
	first, renamed, other := infoWith(`id="a" title="Walk"`), infoWith(`id="a" title="../Run"`), infoWith(`id="b" title="Walk"`)
	check.Equal(t, "title", renamed.Title, "../Run")
	check.Equal(t, "the disk after a change of title", renamed.Name, first.Name)
	check.Equal(t, "two games share a disk", other.Name == first.Name, false)
	if err := diskname.Check(infoWith(`title="../Run"`).Name); err != nil {
		t.Error(err)
	}
}
