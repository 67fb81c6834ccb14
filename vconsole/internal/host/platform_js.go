package host

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

const inBrowser = true

func userFolder(...string) (cartridge.Disk, error) { return new(vconsole.MemoryDisk), nil }
