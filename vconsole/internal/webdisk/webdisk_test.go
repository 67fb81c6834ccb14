package webdisk_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/webdisk"
)

const program = "example.com/moth"

var errFull = errors.New("full")

// storage takes no item longer than a kilobyte.
type storage map[string]string

func (s storage) Get(key string) (string, bool) {
	value, found := s[key]
	return value, found
}

func (s storage) Set(key, value string) error {
	if len(value) > 1024 {
		return errFull
	}
	s[key] = value
	return nil
}

func (s storage) Remove(key string) { delete(s, key) }
func (s storage) Keys() []string    { return slices.Collect(maps.Keys(s)) }

func sample(t *testing.T) (s storage) {
	t.Helper()
	data, err := os.ReadFile("testdata/storage.json")
	if err := errors.Join(err, json.Unmarshal(data, &s)); err != nil {
		t.Fatal(err)
	}
	return s
}

// contents returns each file as "name=data".
func contents(t *testing.T, disk cartridge.Disk) string {
	t.Helper()
	names, err := disk.List()
	check.Equal(t, "List's error", err, nil)
	for i, name := range names {
		data, err := disk.Read(name)
		check.Equal(t, "Read's error", err, nil)
		names[i] += "=" + string(data)
	}
	return strings.Join(names, " ")
}

func TestEachFolderOfVersion1SeesOnlyItsOwnFiles(t *testing.T) {
	s := sample(t)
	check.Equal(t, "the top", contents(t, webdisk.New(s, nil, program)), "settings.ini=crt = on\n")
	check.Equal(t, "the saves", contents(t, webdisk.New(s, nil, program, "saves", "moth")), "best score=\x00\xFF\r\n")
	check.Equal(t, "another program's", contents(t, webdisk.New(s, nil, "example.com/other", "saves", "moth")), "best score=12")
}

func TestFilesAreWrittenAndRemoved(t *testing.T) {
	s := sample(t)
	disk := webdisk.New(s, nil, program, "saves", "new")
	check.Equal(t, "writing", errors.Join(disk.Write("z", []byte("\x80\x00")), disk.Write("empty", nil)), nil)
	check.Equal(t, "the files", contents(t, disk), "empty= z=\x80\x00")
	check.Equal(t, "removing", errors.Join(disk.Remove("z"), disk.Remove("empty")), nil)
	check.Equal(t, "the rest is as it was", maps.Equal(s, sample(t)), true)
}

func TestFailuresAreReportedAndLoseNothing(t *testing.T) {
	s := sample(t)
	disk := webdisk.New(s, nil, program)
	_, missing := disk.Read("missing")
	_, below := disk.Read("saves/moth/best score")
	for _, tt := range []struct {
		name      string
		got, want error
	}{
		{"reading a missing file", missing, fs.ErrNotExist},
		{"removing a missing file", disk.Remove("missing"), fs.ErrNotExist},
		{"reading from another folder", below, fs.ErrInvalid},
		{"writing to another folder", disk.Write("saves/moth/best score", nil), fs.ErrInvalid},
		{"writing too much", disk.Write("settings.ini", make([]byte, 2000)), errFull},
	} {
		if !errors.Is(tt.got, tt.want) {
			t.Errorf("%s: %v, want %v", tt.name, tt.got, tt.want)
		}
	}
	check.Equal(t, "the storage is as it was", maps.Equal(s, sample(t)), true)

	s["vconsole:1:example.com/moth:settings.ini"] = "not base64!"
	if _, err := disk.Read("settings.ini"); err == nil || errors.Is(err, fs.ErrNotExist) {
		t.Errorf("reading a damaged file: %v", err)
	}
}
