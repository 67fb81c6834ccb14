package capture_test

import (
	"bytes"
	"fmt"
	"image/gif"
	"image/png"
	"log"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/capture"
)

// blinker changes its background in every frame.
type blinker struct{}

func (blinker) Info() cartridge.Info { return cartridge.Info{Name: "blinker"} }

func (blinker) Boot(bus cartridge.Bus) error {
	var colour uint16
	bus.Handle(cartridge.VBL, func() {
		colour ^= 0x700
		bus.Write16(cartridge.Palette, colour)
	})
	return nil
}

func ExampleWritePNG() {
	console, err := vconsole.New(blinker{}, vconsole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if err := console.Step(); err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := capture.WritePNG(&file, capture.Snapshot(console.Picture(), 2)); err != nil {
		log.Fatal(err)
	}

	size, err := png.DecodeConfig(&file)
	fmt.Println(size.Width, size.Height, err)
	// Output: 640 400 <nil>
}

func ExampleGIF() {
	console, err := vconsole.New(blinker{}, vconsole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	clip := capture.NewGIF(&file, 1)
	for range 5 {
		before := console.Cycles()
		if err := console.Step(); err != nil {
			log.Fatal(err)
		}
		if err := clip.Add(console.Picture(), console.Cycles()-before); err != nil {
			log.Fatal(err)
		}
	}
	if err := clip.Close(); err != nil {
		log.Fatal(err)
	}

	read, err := gif.DecodeAll(&file)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("hundredths of a second:", read.Delay)
	// Output: hundredths of a second: [2 2 2 2 2]
}

func ExampleWriteWAV() {
	console, err := vconsole.New(blinker{}, vconsole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	info, stream, err := capture.Listen(console)
	if err != nil {
		log.Fatal(err)
	}
	info.Length = info.Time(2)
	var file bytes.Buffer
	if err := capture.WriteWAV(info, stream, capture.Rendering{SampleRate: 8000}, &file); err != nil {
		log.Fatal(err)
	}

	const headerSize, sampleSize = 44, 2
	fmt.Println((file.Len()-headerSize)/sampleSize, "samples")
	// Output: 16000 samples
}
