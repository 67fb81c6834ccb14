package music_test

import (
	"fmt"
	"log"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/ym2149"
)

const text = `
instrument bell
  volume 15 13 11 10*4 8*4 5*4 0

pattern scale
  A @bell a3 a4 a5

tune theme
  speed 10
  loop scale`

// musicBox plays a tune.
type musicBox struct{}

func (musicBox) Info() cartridge.Info { return cartridge.Info{Name: "musicBox"} }

func (musicBox) Boot(bus cartridge.Bus) error {
	score, err := music.Parse("box.score", text)
	if err != nil {
		return err
	}
	speaker := music.NewPlayer(bus)
	speaker.Play(score.Tune("theme"))
	bus.Handle(cartridge.VBL, speaker.Update)
	return nil
}

func Example() {
	console, err := vconsole.New(musicBox{}, vconsole.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for range 4 {
		for range 10 {
			if err := console.Step(); err != nil {
				log.Fatal(err)
			}
		}
		chip := console.Inspect().Sound
		fmt.Printf("%.0f Hz\n", ym2149.STClock/16/float64(chip.TonePeriod(0)))
	}
	// Output:
	// 220 Hz
	// 440 Hz
	// 883 Hz
	// 220 Hz
}

func ExampleParse_mistake() {
	_, err := music.Parse("song.score", "pattern verse\n  A c4 h4")
	fmt.Println(err)
	// Output:
	// song.score:2:8: found "h4"; expected a note from c1 to b8 (such as c#4 or eb3:2), r, a dot, @instrument or v0 to v15
}

func ExampleScore_Sheet() {
	score, err := music.Parse("song.score", `
instrument lead
  sid
pattern tune
  A @lead c5:2 ~e5 r
pattern bass
  B c2+12 g2
tune theme
  loop tune
    B bass bass+5`)
	if err != nil {
		log.Fatal(err)
	}
	sheet, sound := score.Sheet("theme"), score.Record("theme")
	for i := range sheet.Len() {
		row := sheet.Row(i)
		fmt.Printf("%.2f s  %-4s %-6s %s\n", sound.Seconds(row.Time), row.Cells[0].Text, row.Cells[1].Text, row.Cells[1].Pattern)
	}
	bass := sheet.Row(sheet.RowAt(sound.Time(0.4))).Cells[1]
	fmt.Printf("loop %s from %.2f s to %.2f s\n", bass.Pattern, sound.Seconds(sheet.Time(bass.From)), sound.Seconds(sheet.Time(bass.To)))

	const c4 = 48
	name := score.Instruments()[0]
	fmt.Println(name, "plays as a", score.RecordNote(name, c4, 0, sound.Time(1)).Effects)
	// Output:
	// 0.00 s  c5   c2+12  bass
	// 0.12 s       g2     bass
	// 0.24 s  ~e5  f2+12  bass+5
	// 0.36 s  r    c3     bass+5
	// loop bass+5 from 0.24 s to 0.48 s
	// lead plays as a SID voice
}
