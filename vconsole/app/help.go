package app

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/vconsole/vconsole/vconsole/internal/source"
)

// releaseVersion is set by the linker in a release archive.
var releaseVersion string

// examples returns calls of the program for its help. CART stands for one of its cartridges.
func (p *program) examples(calls ...string) string {
	text, name := "Examples:", "CART"
	if others := p.cartridges.Others(); len(others) > 0 {
		name = others[0].Info().Name
	}
	for _, call := range calls {
		text += fmt.Sprintf("\n  %s %s", p.name, strings.ReplaceAll(call, "CART", name))
	}
	return text
}

func (p *program) description() string {
	home := p.cartridges.Home()
	start := "plays " + home.Info().Name
	if p.cartridges.IsMenu(home) {
		start = "opens the menu of cartridges"
	}
	return fmt.Sprintf("With no command it %s, and takes the flags of run. \"%s help COMMAND\" has examples.", start, p.name)
}

// version names the program's own, and the console's if that is another module.
func (p *program) version() string {
	version := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		version = build.Main.Version
		for _, module := range build.Deps {
			if module.Path == source.Module {
				version += ", on vconsole " + module.Version
			}
		}
	}
	if releaseVersion != "" {
		version = releaseVersion
	}
	return fmt.Sprintf("%s %s (%s, %s/%s)", p.name, version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
