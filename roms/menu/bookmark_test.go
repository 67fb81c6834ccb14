package menu

import (
	"io/fs"
	"os"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/released"
	"github.com/vconsole/vconsole/vconsole"
)

func bootSet(t *testing.T, disk cartridge.Disk) *rig { return boot(t, disk, set{plain{"set", "Set"}}) }

func diskWith(t *testing.T, text string) *vconsole.MemoryDisk {
	disk := new(vconsole.MemoryDisk)
	if err := disk.Write(bookmarkFile, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return disk
}

func stored(disk cartridge.Disk) string {
	data, _ := disk.Read(bookmarkFile)
	return string(data)
}

func TestComingBackLandsOnTheSameIcon(t *testing.T) {
	sample, err := os.ReadFile("testdata/desktop-version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	disk := new(vconsole.MemoryDisk)
	r := bootSet(t, disk)
	r.Tap(right)
	r.play()
	check.Equal(t, "the file", stored(disk), string(sample))

	r = bootSet(t, disk)
	r.Run(tourDelay + reactionFrames)
	check.Equal(t, "the choice", r.play(), "second")
}

func TestTheReleasedBookmarkOpens(t *testing.T) {
	check.Equal(t, "the choice", bootSet(t, vconsole.FolderDisk(released.Folder(t, "saves/menu"))).play(), "second")
}

func TestBookmarksAsTheyMayBeFound(t *testing.T) {
	const mended = "version 1\nselected set:first\n"
	for _, tt := range []struct {
		name, text, want string
		kept             bool
	}{
		{"saved by an editor", "\uFEFFVersion 1\r\n\r\n Selected\tSET:Second \r\n", "second", true},
		{"empty", "", "first", false},
		{"damaged", "\x00\xFF\x00selected set", "first", true},
		{"of a cartridge that has gone", "version 1\nselected other\n", "first", false},
		{"from a newer version", "version 2\nselected set:second\n", "first", true},
	} {
		disk := diskWith(t, tt.text)
		check.Equal(t, tt.name, bootSet(t, disk).play(), tt.want)
		want := mended
		if tt.kept {
			want = tt.text
		}
		check.Equal(t, tt.name+": the file", stored(disk), want)
	}
}

type readOnlyDisk struct{ cartridge.Disk }

func (readOnlyDisk) Write(string, []byte) error { return fs.ErrPermission }

func TestAReadOnlyDiskStopsNothing(t *testing.T) {
	r := bootSet(t, readOnlyDisk{diskWith(t, "selected set:second")})
	r.Tap(right)
	check.Equal(t, "the choice", r.play(), "Set")
}
