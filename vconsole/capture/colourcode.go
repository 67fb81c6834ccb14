package capture

import (
	"image/color"

	"github.com/vconsole/vconsole/shifter"
)

// The plain ST's colours have the first codes, and the STE's follow.
const (
	stCodes  = 512
	allCodes = stCodes + 4096
)

// topFourBits returns those of each gun of a pixel: blue, green, red.
func topFourBits(pixel uint32) uint16 { return uint16(pixel>>4&0xF | pixel>>8&0xF0 | pixel>>12&0xF00) }

// colourCode loses nothing of a console's pixel.
func colourCode(pixel uint32) uint16 {
	if topThreeBits := pixel>>5&7 | pixel>>10&0x38 | pixel>>15&0x1C0; stPixels[topThreeBits] == pixel {
		return uint16(topThreeBits)
	}
	return stCodes + topFourBits(pixel)
}

func colourOfCode(code uint16) color.RGBA {
	if code < stCodes {
		return shifter.RGBA(code&7<<8 | code>>3&7<<4 | code>>6)
	}
	code -= stCodes
	return color.RGBA{uint8(code&15) * 17, uint8(code>>4&15) * 17, uint8(code>>8) * 17, 0xFF}
}

var stPixels = func() (table [stCodes]uint32) {
	for code := range table {
		c := colourOfCode(uint16(code))
		table[code] = uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | 0xFF<<24
	}
	return table
}()
