package cartridge_test

import (
	"errors"
	"fmt"
	"io/fs"
	"log"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

// diary counts how often it has been switched on.
type diary struct{}

func (diary) Info() cartridge.Info { return cartridge.Info{Name: "diary"} }

func (diary) Boot(bus cartridge.Bus) error {
	marks, err := bus.Disk().Read("visits.txt")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	marks = append(marks, '|')
	fmt.Println("visit", len(marks))
	return bus.Disk().Write("visits.txt", marks)
}

func ExampleDisk() {
	options := vconsole.Options{Disk: new(vconsole.MemoryDisk)}
	for range 2 {
		if _, err := vconsole.New(diary{}, options); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// visit 1
	// visit 2
}
