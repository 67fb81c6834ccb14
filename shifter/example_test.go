package shifter_test

import (
	"fmt"
	"image"

	"github.com/vconsole/vconsole/shifter"
)

func Example() {
	ram := make([]byte, 1<<15)
	ram[0] = 0b1010_0000 // plane 0 of the first pixels, so they have inks 1, 0, 1

	chip := shifter.New(ram, shifter.Low)
	chip.Write8(shifter.RegBaseHigh, 0)
	chip.Write8(shifter.RegBaseMid, 0)
	chip.Write16(shifter.RegPalette, 0x007)
	chip.Write16(shifter.RegPalette+2, 0x770)
	for range 2 { // a new base counts from the next frame
		chip.Run(chip.NextVBL())
	}

	var screen image.RGBA
	chip.Frame().Render(&screen, false)
	fmt.Println(screen.Bounds().Size(), screen.At(0, 0), screen.At(1, 0), screen.At(2, 0))
	// Output: (320,200) {255 255 0 255} {0 0 255 255} {255 255 0 255}
}
