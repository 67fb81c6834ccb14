package host

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

// maxSaves is how much a disk can hold at the start: a recording must carry all of it.
const maxSaves = 8 << 20

// A tapeDisk is a copy in memory of the real disk, so that a replay can start from the
// same saves. Writes go through to the real one, but for a replay's.
type tapeDisk struct {
	vconsole.MemoryDisk
	real       cartridge.Disk
	unreadable map[string]error
	replaying  bool
}

func newTapeDisk(real cartridge.Disk) (*tapeDisk, error) {
	if real == nil {
		real = new(vconsole.MemoryDisk)
	}
	d := &tapeDisk{real: real, unreadable: map[string]error{}}
	names, _ := real.List() // if this fails, so will the first write, and the game says so
	size := 0
	for _, name := range names {
		data, err := real.Read(name)
		if size += len(data); size > maxSaves {
			return nil, fmt.Errorf("the save folder holds more than %d MiB; give the cartridge a folder of its own", maxSaves>>20)
		}
		if err != nil {
			d.unreadable[name] = err
		} else {
			d.MemoryDisk.Write(name, data)
		}
	}
	return d, nil
}

func (d *tapeDisk) snapshot() map[string][]byte {
	files := map[string][]byte{}
	names, _ := d.List()
	for _, name := range names {
		files[name], _ = d.MemoryDisk.Read(name)
	}
	return files
}

// rewound returns a disk for a replay from a snapshot.
func (d *tapeDisk) rewound(snapshot map[string][]byte) *tapeDisk {
	again := &tapeDisk{real: d.real, unreadable: d.unreadable, replaying: true}
	for name, data := range snapshot {
		again.MemoryDisk.Write(name, data)
	}
	return again
}

func (d *tapeDisk) Read(name string) ([]byte, error) {
	data, err := d.MemoryDisk.Read(name)
	if err != nil && d.unreadable[name] != nil {
		return nil, d.unreadable[name]
	}
	return data, err
}

func (d *tapeDisk) Write(name string, data []byte) error {
	if !d.replaying {
		if err := d.real.Write(name, data); err != nil {
			return err
		}
	}
	return d.MemoryDisk.Write(name, data)
}

func (d *tapeDisk) Remove(name string) error {
	if !d.replaying {
		if err := d.real.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return d.MemoryDisk.Remove(name)
}
