package gfx_test

import (
	"fmt"
	"image"

	"github.com/vconsole/vconsole/cartridge/gfx"
)

func printInks(b gfx.Bitmap) {
	for y := range b.Bounds().Dy() {
		for x := range b.Bounds().Dx() {
			fmt.Printf("%c", ".123456789ABCDEF"[b.At(x, y)])
		}
		fmt.Println()
	}
}

func Example() {
	screen := gfx.NewBitmap(16, 4, 4) // in a cartridge: gfx.Screen(bus)
	fish := gfx.Must(gfx.ParseSprite(`
7.777.
777717
7.777.`))

	screen.Fill(image.Rect(0, 3, 16, 4), 2)
	screen.Draw(fish, 1, 0)
	screen.Draw(fish.Mirrored(), 12, 0) // what is off the edge is left out
	printInks(screen)
	// Output:
	// .7.777.......777
	// .777717.....7177
	// .7.777.......777
	// 2222222222222222
}

func ExampleBitmap_DrawTiles() {
	level := []string{
		"   ##",
		"## ##",
	}
	brick, scroll := gfx.Must(gfx.ParseSprite("5554 4444")), 2

	screen := gfx.NewBitmap(16, 4, 4)
	screen.DrawTiles(image.Pt(-scroll, 0), brick.Size(), func(column, row int) *gfx.Sprite {
		if level[row][column] == '#' {
			return brick
		}
		return nil
	})
	printInks(screen)
	// Output:
	// ..........555455
	// ..........444444
	// 545554....555455
	// 444444....444444
}

func ExampleFont_Wrap() {
	for _, line := range gfx.BoldFont().Wrap("Catch the stars before they fall", 96) {
		fmt.Println(line)
	}
	// Output:
	// Catch the
	// stars before
	// they fall
}
