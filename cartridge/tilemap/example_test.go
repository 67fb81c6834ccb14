package tilemap_test

import (
	"fmt"
	"image"
	"os"

	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/tilemap"
)

// A hero runs right, takes a coin, and stops at a wall.
func Example() {
	block := gfx.Must(gfx.ParseSprite("11 11")).Scaled(16, 16)
	cave := gfx.Must(tilemap.Parse(`
		...........o..........#
		#######################`,
		image.Pt(16, 16), tilemap.Legend{'#': {Sprite: block, Solid: true}, 'o': {Class: "coin"}}))
	things := cave.Layer("main")

	screen := gfx.NewBitmap(320, 200, 4) // A cartridge has gfx.Screen(bus).
	camera := tilemap.Camera{View: screen.Bounds()}
	hero := tilemap.Body{Size: image.Pt(10, 14)}
	for frame := 0; ; frame++ {
		hero.Speed.X = fixed.Int(2)
		hero.Speed.Y += fixed.One / 4
		hits := cave.Move(&hero)
		for cell, tile := range things.Touching(hero.Box()) {
			if tile.Class == "coin" {
				things.Set(cell, nil)
				fmt.Println("a coin in cell", cell)
			}
		}
		camera.Follow(cave, gfx.Middle(hero.Box()))
		screen.Clear(0)
		cave.Draw(screen, camera, frame)
		if hits.Right {
			break
		}
	}
	fmt.Println("the hero is at", hero.Box(), "and the camera has scrolled", camera.Corner.X)
	// Output:
	// a coin in cell (11,0)
	// the hero is at (342,2)-(352,16) and the camera has scrolled 48
}

func ExampleLoad() {
	m := gfx.Must(tilemap.Load(os.DirFS("testdata"), "objects.tmx")) // A cartridge embeds its files.
	fmt.Println("start at", m.Objects("hero")[0].Box.Min)
	for _, coin := range m.Objects("coin") {
		fmt.Println(coin.Properties.Int("worth"), "points at", coin.Box.Min)
	}
	// Output:
	// start at (11,22)
	// 10 points at (33,10)
	// 50 points at (41,10)
}

func ExampleMap_Render() {
	m := gfx.Must(tilemap.Read(os.DirFS("testdata"), "order.tmx"))
	picture := gfx.Must(m.Render())
	fmt.Println(m.Cells().Size(), "cells make", picture.Bounds().Size(), "pixels")
	// Output: (6,4) cells make (48,32) pixels
}
