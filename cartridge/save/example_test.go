package save_test

import (
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/vconsole"
)

func Example() {
	type Progress struct{ Level, Coins int }
	disk := new(vconsole.MemoryDisk) // A game has bus.Disk().

	here := save.Open(disk, "progress.json", save.JSON[Progress]())
	otherWindow := save.Open(disk, "progress.json", save.JSON[Progress]())
	otherWindow.Change(func(p *Progress) { p.Level = 2 })
	if err := here.Change(func(p *Progress) { p.Coins += 5 }); err != nil {
		fmt.Println(err) // A game shows this.
	}
	fmt.Printf("%+v\n", here.Value)
	// Output: {Level:2 Coins:5}
}

func ExampleMigrate() {
	type ProgressV1 struct{ Level int }
	type Progress struct{ World, Stage int }
	format := save.JSON[Progress](
		save.Migrate(func(old ProgressV1) Progress { return Progress{old.Level / 4, old.Level % 4} }),
	)

	disk := new(vconsole.MemoryDisk)
	disk.Write("progress.json", []byte(`{"version": 1, "Level": 9}`))
	save.Open(disk, "progress.json", format).Change(func(p *Progress) { p.Stage++ })
	text, _ := disk.Read("progress.json")
	fmt.Println(strings.Fields(string(text)))
	// Output: [{ "version": 2, "World": 2, "Stage": 2 }]
}

func ExampleScores() {
	table := save.OpenScores(new(vconsole.MemoryDisk), "scores.txt", 3)
	for _, score := range []uint32{300, 100, 200, 50} {
		fmt.Println(score, "takes place", table.Add(score))
	}
	fmt.Println("the best is", table.At(1))
	// Output:
	// 300 takes place 1
	// 100 takes place 2
	// 200 takes place 2
	// 50 takes place 0
	// the best is 300
}

func ExamplePrivately() {
	disk, typed := new(vconsole.MemoryDisk), "sesame"
	disk.Write("code.txt", []byte("sesame"))

	// A recording holds the word true, and neither the file nor what a secret ui.Field took.
	opens := save.Privately(disk, func(disk cartridge.Disk) (answer, standIn bool) {
		code, _ := disk.Read("code.txt")
		right := string(code) == typed
		return right, right
	})
	fmt.Println(opens)
	// Output: true
}
