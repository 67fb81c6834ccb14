package folder_test

import (
	"fmt"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/folder"
)

// A cartridge's Open method finds the tunes that it has been given.
func ExampleOpen() {
	files := fstest.MapFS{"music/b.ym": {}, "music/Ann/a.vgm": {}, "music/notes.txt": {}}
	tunes, err := folder.Open(files, "music", folder.Tunes)
	fmt.Println(tunes.Names(), err)
	// Output: [b.ym Ann/a.vgm] <nil>
}
