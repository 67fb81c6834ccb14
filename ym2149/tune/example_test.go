package tune_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// Write a YM file of one frame, read it back, and play it on a chip.
func Example() {
	beep := tune.Frame{ym2149.RegToneAFine: 200, ym2149.RegMixer: 0x3E, ym2149.RegVolumeA: 15}
	made, err := tune.FromFrames(tune.Info{Title: "Beep", Clock: 2_000_000, FrameRate: 50}, []tune.Frame{beep}, tune.NoLoop)
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if _, err := made.WriteYM(&file, made.Info); err != nil {
		log.Fatal(err)
	}

	read, err := tune.Decode(&file)
	if err != nil {
		log.Fatal(err)
	}
	chip, err := ym2149.New(ym2149.Config{Clock: read.Clock, Model: read.Model})
	if err != nil {
		log.Fatal(err)
	}
	for _, write := range read.Play().Until(read.Length) {
		chip.Write(write)
	}
	fmt.Println(read.Title, "has", len(chip.Render(read.Length)), "samples")
	// Output: Beep has 882 samples
}
