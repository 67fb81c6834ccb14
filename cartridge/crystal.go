package cartridge

// UseSoundClock gives the sound chip another crystal, of so many Hz, or the ST's own again for 0.
// Music that was written for another machine then plays at its own pitch with its own periods.
//
//	cartridge.UseSoundClock(bus, 1_773_400) // a ZX Spectrum's
//
// It holds from now until the next power-on, and takes no emulated time. The timers and the
// frame keep their rates. A rate outside 100 kHz to 10 MHz is a crash.
func UseSoundClock(bus Bus, hz int) {
	if b, ok := bus.(interface{ UseSoundClock(hz int) }); ok {
		b.UseSoundClock(hz)
	}
}
