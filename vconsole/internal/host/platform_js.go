package host

import (
	"errors"
	"runtime/debug"
	"syscall/js"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
	"github.com/vconsole/vconsole/vconsole/internal/webdisk"
)

const inBrowser = true

var (
	errNoStorage   = errors.New("the browser forbids this page to store anything")
	errStorageFull = errors.New("the browser's storage for this site is full")
)

// userFolder returns a folder in localStorage. It goes by the program's import path, not by
// the page's address, which a host such as itch.io changes with each upload.
func userFolder(path ...string) (cartridge.Disk, error) {
	var storage js.Value
	// Only a call's exception can be recovered from, so Reflect reads the property.
	threw := throws(func() { storage = js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") })
	if threw || !storage.Truthy() {
		askPage("warn", "Saves will not be kept: "+errNoStorage.Error())
		return nil, errNoStorage
	}
	program := ""
	if build, ok := debug.ReadBuildInfo(); ok {
		program = build.Path
	}
	return webdisk.New(localStorage{storage}, pageLocks, program, path...), nil
}

// UserSettings returns the file in the browser's storage.
func UserSettings() (settings.File, error) {
	folder, err := userFolder()
	return settings.File{Store: folder, Name: settings.FileName}, err
}

type localStorage struct{ js.Value }

func (s localStorage) Get(key string) (string, bool) {
	value := s.Call("getItem", key)
	return value.String(), !value.IsNull()
}

func (s localStorage) Set(key, value string) error {
	if throws(func() { s.Call("setItem", key, value) }) {
		return errStorageFull
	}
	return nil
}

func (s localStorage) Remove(key string) { s.Call("removeItem", key) }

func (s localStorage) Keys() []string {
	list := js.Global().Get("Object").Call("keys", s.Value)
	keys := make([]string, list.Length())
	for i := range keys {
		keys[i] = list.Index(i).String()
	}
	return keys
}

// throws reports whether a call into JavaScript ends in an exception.
func throws(call func()) (threw bool) {
	defer func() {
		cause := recover()
		_, threw = cause.(js.Error)
		if cause != nil && !threw {
			panic(cause)
		}
	}()
	call()
	return false
}
