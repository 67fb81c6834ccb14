package profile

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

const (
	version     = 1
	maxFileSize = 4 << 20

	filePrefix = "profile-"
	fileSuffix = ".json"
)

type file struct {
	Version int `json:"version"`
	*Profile
}

// fileName is a digest, so that no name can be a path, a device or too long, and names
// that differ only in letter case are one name on every host.
func fileName(name string) string {
	digest := sha256.Sum256([]byte(strings.ToLower(name)))
	return fmt.Sprintf("%s%x%s", filePrefix, digest[:6], fileSuffix)
}

// CheckName says why a new profile cannot have a name, if it cannot. The file of a
// damaged profile keeps its name taken, so that it is never written over.
func CheckName(disk cartridge.Disk, name string) error {
	if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > MaxName {
		return fmt.Errorf("type a name of 1 to %d characters", MaxName)
	}
	if names, _ := disk.List(); !slices.Contains(names, fileName(name)) {
		return nil // a disk that cannot be listed is for LoadAll to report
	}
	if _, err := load(disk, fileName(name)); err != nil {
		return errors.New("that name's file cannot be read; choose another name")
	}
	return errors.New("that name is taken; choose another")
}

// Save writes the profile. If that fails, the disk has the last one that was written.
func (p *Profile) Save(disk cartridge.Disk) error {
	data, err := json.MarshalIndent(file{version, p}, "", "\t")
	if err != nil {
		return err
	}
	if len(data) >= maxFileSize {
		return fmt.Errorf("the profile has outgrown %d MB", maxFileSize>>20)
	}
	return disk.Write(fileName(p.Name), append(data, '\n'))
}

// Delete removes the profile's file, if it has one.
func (p *Profile) Delete(disk cartridge.Disk) error {
	if err := disk.Remove(fileName(p.Name)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

// LoadAll returns the profiles that can be read, in order of name, and what is wrong
// with each of the rest. It changes no file.
func LoadAll(disk cartridge.Disk) (profiles []*Profile, problems []error) {
	names, err := disk.List()
	if err != nil {
		return nil, []error{fmt.Errorf("the saves cannot be listed: %w", err)}
	}
	for _, name := range names {
		if !strings.HasPrefix(name, filePrefix) || !strings.HasSuffix(name, fileSuffix) {
			continue
		}
		if p, err := load(disk, name); err != nil {
			problems = append(problems, fmt.Errorf("%s is kept, but cannot be used: %w", name, err))
		} else {
			profiles = append(profiles, p)
		}
	}
	slices.SortFunc(profiles, func(a, b *Profile) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return profiles, problems
}

func load(disk cartridge.Disk, name string) (*Profile, error) {
	data, err := disk.Read(name)
	if err != nil {
		return nil, err
	}
	p, err := decode(data)
	if err == nil && fileName(p.Name) != name {
		return nil, fmt.Errorf("the file of %q must be called %s", p.Name, fileName(p.Name))
	}
	return p, err
}

func decode(data []byte) (*Profile, error) {
	text, err := plaintext.Read(bytes.NewReader(data), "the profile", maxFileSize)
	if err != nil {
		return nil, err
	}
	// A later version may not fit these fields, so its number is looked at first.
	f := file{Profile: &Profile{}}
	err = json.Unmarshal([]byte(strings.TrimPrefix(text, "\uFEFF")), &f)
	switch {
	case f.Version > version:
		return nil, fmt.Errorf("it is of version %d, and needs a newer Snizard", f.Version)
	case err != nil:
		return nil, fmt.Errorf("it is damaged (%w)", err)
	case f.Version != version:
		return nil, errors.New("it has no version")
	}
	if part := f.damagedPart(); part != "" {
		return nil, fmt.Errorf("it is damaged (see %q)", part)
	}
	return f.Profile, nil
}

// damagedPart names a field with a value that play could not have given it.
func (p *Profile) damagedPart() string {
	badRank := func(rank int) bool { return rank < 1 || rank > MaxRank }
	switch {
	case p.Name == "":
		return "name"
	case p.Password.IsSet() && (p.Password.Rounds < 1 || p.Password.Rounds > maxRounds):
		return "password"
	case p.Coins < 0:
		return "coins"
	case p.Points < 0:
		return "points"
	case !slices.Contains(level.Characters(), p.Character):
		return "character"
	case p.Resting != "" && !slices.Contains(p.Character.Clan().Other().Characters(), p.Resting):
		return "resting"
	case slices.ContainsFunc(slices.Collect(maps.Values(p.Ranks)), badRank):
		return "ranks"
	case len(p.Inventory) > MaxInventory || slices.ContainsFunc(p.Inventory, Item.unknown):
		return "inventory"
	case p.Settings.Difficulty < Easy || p.Settings.Difficulty > Hard:
		return "difficulty"
	}
	return ""
}
