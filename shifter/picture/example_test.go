package picture_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"log"

	"github.com/vconsole/vconsole/shifter/picture"
)

func Example() {
	drawing := image.NewPaletted(image.Rect(0, 0, 320, 200), color.Palette{color.Black, color.RGBA{R: 255, G: 128, A: 255}})
	drawing.SetColorIndex(5, 5, 1)

	p, err := picture.FromImage(drawing)
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := picture.Encode(&file, p, picture.Degas); err != nil {
		log.Fatal(err)
	}
	fmt.Println(file.Len(), "bytes")

	read, err := picture.Decode(&file, picture.FormatOf("DOT.PI1"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v, and ink 1 is %03X, which shows as %v\n", read.Size(), read.Palette[1], read.Image().At(5, 5))
	// Output:
	// 32034 bytes
	// (320,200), and ink 1 is 740, which shows as {255 146 0 255}
}
