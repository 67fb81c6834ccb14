package academia

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/roms/internal/check"
	"github.com/vconsole/vconsole/roms/internal/hiscore"
	"github.com/vconsole/vconsole/vconsole"
)

const scoresFile = "scores.txt"

func diskWith(t *testing.T, scores string) *vconsole.MemoryDisk {
	disk := new(vconsole.MemoryDisk)
	if err := disk.Write(scoresFile, []byte(scores)); err != nil {
		t.Fatal(err)
	}
	return disk
}

func stored(disk cartridge.Disk, name string) string {
	data, _ := disk.Read(name)
	return string(data)
}

func TestFiveBestScoresAreKept(t *testing.T) {
	sample, err := os.ReadFile("testdata/scores-version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{string(sample), "\uFEFF" + strings.ReplaceAll(strings.ToUpper(string(sample)), "\n", " \r\n\r\n")} {
		disk := diskWith(t, text)
		s := hiscore.Load(disk, scoresName)
		check.Equal(t, "scores", s.Best, [5]uint32{4294967295, 2600, 900, 900, 100})
		check.Equal(t, "trouble", s.Trouble, "")
		check.Equal(t, "the place of a tie for last", s.Add(100), 0)
		check.Equal(t, "the place of 1000", s.Add(1000), 3)
		check.Equal(t, "the file", stored(disk, scoresFile), "version 1\n4294967295\n2600\n1000\n900\n900\n")
	}
}

func TestDamagedScoresAreSalvagedAndCopied(t *testing.T) {
	const damaged = "version 1\n700\n3x0\n"
	disk := diskWith(t, damaged)
	s := hiscore.Load(disk, scoresName)
	names, _ := disk.List()
	check.Equal(t, "the copy", stored(disk, names[0]), damaged)
	check.Equal(t, "the notice names it", strings.Contains(s.Trouble, names[0]), true)
	s.Add(200)
	check.Equal(t, "the file", stored(disk, scoresFile), "version 1\n700\n200\n")
}

func TestNewerScoresAreLeftAlone(t *testing.T) {
	const newer = "version 2\n700 Ada\n"
	disk := diskWith(t, newer)
	s := hiscore.Load(disk, scoresName)
	s.Add(200)
	check.Equal(t, "the file", stored(disk, scoresFile), newer)
	check.Equal(t, "the notice", strings.Contains(s.Trouble, "newer version"), true)
}

type fullDisk struct{ vconsole.MemoryDisk }

func (*fullDisk) Write(string, []byte) error { return errors.New("full") }

func TestFullDiskIsReported(t *testing.T) {
	s := hiscore.Load(new(fullDisk), scoresName)
	check.Equal(t, "place", s.Add(200), 1)
	check.Equal(t, "the notice", strings.Contains(s.Trouble, "could not be saved"), true)
}
