package cartridge

// UseSTEColours asks for the 4,096 colours of the later STE model, or for the plain ST's 512
// again. Call it before setting the palette. It holds from the top of the frame being drawn
// until the next power-on, and takes no emulated time.
//
// Each gun of a colour then has a fourth bit. As on an STE, bit 3 is the lowest: the levels rise
// as 0, 8, 1, 9 and so on up to 7 and F. So 0xFFF is white, and 0x777 is one step darker.
func UseSTEColours(bus Bus, on bool) {
	if b, ok := bus.(interface{ UseSTEColours(on bool) }); ok {
		b.UseSTEColours(on)
	}
}
