package ym2149_test

import (
	"fmt"
	"log"

	"github.com/vconsole/vconsole/ym2149"
)

func Example() {
	chip, err := ym2149.New(ym2149.Config{Clock: 2_000_000, SampleRate: 48000})
	if err != nil {
		log.Fatal(err)
	}
	const concertA, toneAOnly = 284, 0x3E
	chip.Write(ym2149.Write{Reg: ym2149.RegToneAFine, Value: concertA & 0xFF})
	chip.Write(ym2149.Write{Reg: ym2149.RegToneACoarse, Value: concertA >> 8})
	chip.Write(ym2149.Write{Reg: ym2149.RegMixer, Value: toneAOnly})
	chip.Write(ym2149.Write{Reg: ym2149.RegVolumeA, Value: 15})
	chip.Write(ym2149.Write{Time: 1_000_000, Reg: ym2149.RegVolumeA, Value: 0}) // half a second later

	fmt.Println(len(chip.Render(2_000_000)), "samples")
	// Output: 48000 samples
}
