package carried

import (
	"encoding/base64"
	"syscall/js"
)

// Own returns the game that the running program carries.
func Own() (game Game, found bool) {
	document := js.Global().Get("document")
	if !document.Truthy() {
		return Game{}, false
	}
	data, err := base64.StdEncoding.DecodeString(document.Get("body").Get("dataset").Get("game").String())
	if err != nil {
		return Game{}, false
	}
	return Unpack(data)
}
