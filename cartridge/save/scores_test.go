package save_test

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

func diskWith(t *testing.T, name, text string) *vconsole.MemoryDisk {
	disk := new(vconsole.MemoryDisk)
	if err := disk.Write(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return disk
}

func stored(disk cartridge.Disk, name string) string {
	data, _ := disk.Read(name)
	return string(data)
}

func TestTheBestScoresAreKept(t *testing.T) {
	sample, err := os.ReadFile("testdata/scores-version1.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{string(sample), "\uFEFF" + strings.ReplaceAll(strings.ToUpper(string(sample)), "\n", " \r\n\r\n")} {
		disk := diskWith(t, "scores.txt", text)
		s := save.OpenScores(disk, "scores.txt", 5)
		check.Equal(t, "scores", [...]uint32{s.At(1), s.At(2), s.At(3), s.At(4), s.At(5), s.At(6)}, [...]uint32{4294967295, 2600, 900, 900, 100, 0})
		check.Equal(t, "trouble", s.Err(), nil)
		check.Equal(t, "the place of a tie for last", s.Add(100), 0)
		check.Equal(t, "the place of 1000", s.Add(1000), 3)
		check.Equal(t, "the file", stored(disk, "scores.txt"), "version 1\n4294967295\n2600\n1000\n900\n900\n")
		check.Equal(t, "the place of a game that has gone on", s.Raise(1000, 3000), 2)
		check.Equal(t, "the place of one that has fallen back", s.Raise(3000, 2900), 0)
		check.Equal(t, "the file", stored(disk, "scores.txt"), "version 1\n4294967295\n3000\n2600\n900\n900\n")
	}
}

func TestDamagedScoresAreSalvagedAndCopied(t *testing.T) {
	const damaged = "version 1\n700\n3x0\n"
	disk := diskWith(t, "scores.txt", damaged)
	s := save.OpenScores(disk, "scores.txt", 5)
	names, _ := disk.List()
	check.Equal(t, "the copy", stored(disk, names[0]), damaged)
	check.Equal(t, "the notice names it", strings.Contains(s.Err().Error(), names[0]), true)
	s.Add(200)
	check.Equal(t, "the file", stored(disk, "scores.txt"), "version 1\n700\n200\n")
}

func TestNewerScoresAreLeftAlone(t *testing.T) {
	const newer = "version 2\n700 Ada\n"
	disk := diskWith(t, "scores.txt", newer)
	s := save.OpenScores(disk, "scores.txt", 5)
	s.Add(200)
	check.Equal(t, "the file", stored(disk, "scores.txt"), newer)
	check.Equal(t, "the notice", s.Err().Error(), "scores.txt is from a newer version")
}

// writerFolder is set in the environment of a process that is to add scores there.
const writerFolder = "SAVE_TEST_FOLDER"

func TestTwoProcessesWriteToOneTableAtOnce(t *testing.T) {
	if folder := os.Getenv(writerFolder); folder != "" {
		var first uint32
		fmt.Scan(&first) // So both start together.
		table := save.OpenScores(vconsole.FolderDisk(folder), "scores.txt", 100)
		for score := first; score <= 100; score += 2 {
			table.Add(score)
			check.Equal(t, "the error", table.Err(), nil)
		}
		return
	}
	folder := t.TempDir()
	var writers errgroup.Group
	var starts []io.Writer
	for range 2 {
		writer := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		writer.Env, writer.Stderr = append(os.Environ(), writerFolder+"="+folder), os.Stderr
		start, err := writer.StdinPipe()
		if err := errors.Join(err, writer.Start()); err != nil {
			t.Fatal(err)
		}
		starts = append(starts, start)
		writers.Go(writer.Wait)
	}
	for i, start := range starts {
		fmt.Fprintln(start, i+1)
	}
	check.Equal(t, "the writers' error", writers.Wait(), nil)
	table := save.OpenScores(vconsole.FolderDisk(folder), "scores.txt", 100)
	for place := 1; place <= 100; place++ {
		check.Equal(t, "a score", table.At(place), uint32(101-place))
	}
}

func TestANameFindsItsScoreAfterAnotherWindowHasAddedOne(t *testing.T) {
	disk := diskWith(t, "scores.txt", "50\r\n30 BY Ann\r\n")
	ours, theirs := save.OpenScores(disk, "scores.txt", 4), save.OpenScores(disk, "scores.txt", 4)
	check.Equal(t, "our place", ours.Add(50), 2)
	theirs.Sign(90, "nobody")
	theirs.Add(90)
	check.Equal(t, "our place now", ours.Sign(50, " zoé\nq "), 3)
	check.Equal(t, "the file", stored(disk, "scores.txt"), "version 1\n90\n50\n50 by ZOÉ Q\n30 by ANN\n")
	check.Equal(t, "read again", fmt.Sprint(save.OpenScores(disk, "scores.txt", 5).Entries()), "[{90 } {50 } {50 ZOÉ Q} {30 ANN} {0 }]")
}
