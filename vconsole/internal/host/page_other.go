//go:build !js

package host

import (
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
)

// A desktop has no page around its window. See page_js.go for what these do in one.

func uncover(bool)                  {}
func showPower(bool)                {}
func showTextBoxes([]input.TextBox) {}
func onTouchScreen() bool           { return false }
func readTouch(*reading) bool       { return false }
func desk() session.Desk            { return session.Desk{} }
func beforeLeaving(func())          {}
