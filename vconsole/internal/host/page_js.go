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

// uncover takes the loading screen away.
func uncover() { askPage("started") }

// onTouchScreen reports whether the page shows its touch controls.
func onTouchScreen() bool { return askPage("isTouch").Truthy() }

// readTouch adds the touch controls to a reading, and reports whether one is held. The page itself makes keys of its other
// buttons, and the mouse of a finger on the picture.
func readTouch(to *reading) (touched bool) {
	stick, menu := askPage("readStick"), askPage("readMenuButton").Truthy()
	if stick.Truthy() {
		to.Sticks[1] |= input.Stick(stick.Int())
	}
	to.menu = to.menu || menu
	return stick.Truthy() || menu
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
	return session.Desk{OutOfSight: outOfSight, Create: create, NoWayOut: true}
}

// beforeLeaving calls do as the page is closed, reloaded or left. The browser will not wait
// for anything, so neither does the disk.
func beforeLeaving(do func()) {
	js.Global().Call("addEventListener", "pagehide", js.FuncOf(func(js.Value, []js.Value) any {
		pageLocks.doWithout(do)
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
