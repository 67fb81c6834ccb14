//go:build !js

package host

import "github.com/vconsole/vconsole/vconsole/internal/atomicfile"

// A desktop has no page around its window. See page_js.go for what these do in one.

func uncover()                {}
func onTouchScreen() bool     { return false }
func readTouch(*controlState) {}
func outOfSight() bool        { return false }

func createOutput(path string) (output, error) { return atomicfile.Create(path) }
