package academia

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
)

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
		s := loadScores(disk)
		check(t, "scores", s.best, [5]uint32{4294967295, 2600, 900, 900, 100})
		check(t, "trouble", s.trouble, "")
		check(t, "the place of a tie for last", s.add(100), 0)
		check(t, "the place of 1000", s.add(1000), 3)
		check(t, "the file", stored(disk, scoresFile), "version 1\n4294967295\n2600\n1000\n900\n900\n")
	}
}

func TestDamagedScoresAreSalvagedAndCopied(t *testing.T) {
	const damaged = "version 1\n700\n3x0\n"
	disk := diskWith(t, damaged)
	s := loadScores(disk)
	names, _ := disk.List()
	check(t, "the copy", stored(disk, names[0]), damaged)
	check(t, "the notice names it", strings.Contains(s.trouble, names[0]), true)
	s.add(200)
	check(t, "the file", stored(disk, scoresFile), "version 1\n700\n200\n")
}

func TestNewerScoresAreLeftAlone(t *testing.T) {
	const newer = "version 2\n700 Ada\n"
	disk := diskWith(t, newer)
	s := loadScores(disk)
	s.add(200)
	check(t, "the file", stored(disk, scoresFile), newer)
	check(t, "the notice", strings.Contains(s.trouble, "newer version"), true)
}

type fullDisk struct{ vconsole.MemoryDisk }

func (*fullDisk) Write(string, []byte) error { return errors.New("full") }

func TestFullDiskIsReported(t *testing.T) {
	s := loadScores(new(fullDisk))
	check(t, "place", s.add(200), 1)
	check(t, "the notice", strings.Contains(s.trouble, "could not be saved"), true)
}
