package cartridge

// BeforeSwitchOff has the console call fn once, when the cartridge is about to end. That is
// the last chance to keep a score or a place.
//
// The player may have closed the window, gone to the menu or pressed reset, or the cartridge
// may have called PowerOff. fn runs between two frames, as Boot does. It is not called after
// a crash. If there are several, the last one given runs first.
func BeforeSwitchOff(bus Bus, fn func()) {
	if b, ok := bus.(interface{ BeforeSwitchOff(func()) }); ok {
		b.BeforeSwitchOff(fn)
	}
}
