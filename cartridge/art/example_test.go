package art_test

import (
	"fmt"
	"image"
	"image/color"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/gfx"
)

func Example() {
	pictures := gfx.Must(art.Load(files, nil, "hero.aseprite")) // In a cartridge, files is an embed.FS.
	hero := pictures.Actor("hero.aseprite")

	screen := gfx.NewBitmap(16, 2, 4) // In a cartridge: gfx.Screen(bus), and pictures.Show(bus).
	for frame := range 3 {
		hero.Play("walk")
		hero.Draw(screen, 1+5*frame, 2) // The pivot is under the feet.
		hero.Step()
	}

	for y := range 2 {
		for x := range 16 {
			fmt.Printf("%c", ".12"[screen.At(x, y)])
		}
		fmt.Println()
	}
	// Output:
	// .12...12...122..
	// 1.1..1.1...1....
}

func ExampleChoose() {
	ramp := image.NewGray(image.Rect(0, 0, 256, 1))
	for x := range 256 {
		ramp.SetGray(x, 0, color.Gray{uint8(x)})
	}
	palette := art.Choose(art.ST, 16, ramp)
	fmt.Println(len(palette), "greys, moved by", art.Moved(ramp, palette))
	// Output: 8 greys, moved by 11 of 255 on average, and 18 at most
}
