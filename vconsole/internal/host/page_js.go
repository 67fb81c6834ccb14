package host

import (
	"bytes"
	"syscall/js"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
)

// askPage calls a function of the page that package web makes; loader.js lists them.
// In any other page the answer is undefined.
func askPage(function string, args ...any) js.Value {
	page := js.Global().Get("vconsolePage")
	if !page.Truthy() {
		return js.Undefined()
	}
	return page.Call(function, args...)
}

// uncover takes the loading screen away. A program that opens files gets a picker.
func uncover(opensFiles bool) { askPage("started", opensFiles) }

// showPower covers the picture while the console is off.
func showPower(on bool) { askPage("showPower", on) }

// showTextBoxes says where on the display a tap should open the device's keyboard.
func showTextBoxes(boxes []input.TextBox) {
	list := make([]any, len(boxes))
	for i, box := range boxes {
		list[i] = map[string]any{
			"left": box.Rect.Min.X, "top": box.Rect.Min.Y, "right": box.Rect.Max.X, "bottom": box.Rect.Max.Y,
			"focused": box.Focused, "secret": box.Secret,
		}
	}
	askPage("showTextBoxes", list)
}

// onTouchScreen reports whether the page shows its touch controls.
func onTouchScreen() bool { return askPage("isTouch").Truthy() }

// readTouch adds the page's controls to a reading, and reports whether one is in use. The page
// itself makes keys of its other buttons, and the mouse of a finger on the picture.
func readTouch(to *reading) (touched bool) {
	button := askPage("readMenuButton")
	if button.IsUndefined() {
		return false
	}
	stick, held, tapped := input.Stick(askPage("readStick").Int()), button.Get("held").Bool(), button.Get("tapped").Bool()
	to.Sticks[1] |= stick
	to.menu, to.panel = to.menu || held, to.panel || tapped
	to.text, to.powerAsked = askPage("readText").String(), askPage("readPowerButton").Truthy()
	return stick != 0 || held || tapped || to.text != ""
}

// outOfSight reports whether the user has gone to another tab or app.
func outOfSight() bool { return js.Global().Get("document").Get("hidden").Truthy() }

// A download is a file that the browser offers to the user.
type download struct {
	bytes.Buffer
	name string
}

func desk() session.Desk {
	create := func(name string) (session.Output, error) { return &download{name: name}, nil }
	return session.Desk{OutOfSight: outOfSight, Create: create, NoCable: true}
}

// beforeLeaving calls do as the page is closed, reloaded or left. The browser will not wait
// for anything, so neither does the disk.
func beforeLeaving(do func()) {
	js.Global().Call("addEventListener", "pagehide", js.FuncOf(func(js.Value, []js.Value) any {
		// A handler that waits, as for a frame that is reading a dropped file, hangs the page.
		// A goroutine that need not wait still ends before the browser goes on.
		go pageLocks.doWithout(do)
		return nil
	}))
}

func (d *download) Commit() error {
	data := js.Global().Get("Uint8Array").New(d.Len())
	js.CopyBytesToJS(data, d.Bytes())
	askPage("download", d.name, data)
	return nil
}

func (d *download) Discard() {}
