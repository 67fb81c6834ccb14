package academia

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

var helpLine = image.Rect(0, 384, 640, 400)

// A help is one item of the bottom line, for each thing that a player may hold. An empty one is left out.
type help struct{ keys, pad, touch string }

var (
	chooseHelp = help{keys: "Arrows: choose", pad: "D-pad: choose"}
	pressHelp  = help{"{Return} or fire: press", "{fire}: press", "Tap a button"}
	hopHelp    = help{"Arrows or joystick: hop", "D-pad: hop", "Stick: hop"}
)

// helpForAll is for an item that reads the same in any hands, but for the names of its keys.
func helpForAll(text string) help { return help{text, text, text} }

func (a *academia) drawHelp(items ...help) {
	texts := make([]string, 0, 5)
	for _, item := range items {
		if text := [...]string{input.Keyboard: item.keys, input.Pad: item.pad, input.Touch: item.touch}[a.in.Hands()]; text != "" {
			texts = append(texts, a.in.Help(text, "", ""))
		}
	}
	ui.DrawBar(a.screen, gfx.BoldFont(), helpLine, white, texts...)
}
