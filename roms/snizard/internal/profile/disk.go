package profile

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

const (
	filePrefix = "profile-"
	fileSuffix = ".json"
)

// A File is a profile on a disk.
type File = save.File[Profile]

func format() save.Format[Profile] { return save.JSON[Profile](save.Migrate(fromVersion1)) }

// fileName is a digest, so that no name can be a path, a device or too long, and names
// that differ only in letter case are one name on every host.
func fileName(name string) string {
	digest := sha256.Sum256([]byte(strings.ToLower(name)))
	return fmt.Sprintf("%s%x%s", filePrefix, digest[:6], fileSuffix)
}

// Open reads the file of a name. If there is none, its profile has no name.
func Open(disk cartridge.Disk, name string) *File { return save.Open(disk, fileName(name), format()) }

// Claim marks a profile as in use: see save.Claim.
func Claim(disk cartridge.Disk, name string) (release func(), alone bool) {
	return save.Claim(disk, fileName(name))
}

// ErrTaken is a name that another profile has.
var ErrTaken = errors.New("that name is taken; choose another")

// CheckName says why a new profile cannot have a name, if it cannot. The file of a
// damaged profile keeps its name taken, so that it is never written over.
func CheckName(disk cartridge.Disk, name string) error {
	if strings.TrimSpace(name) == "" || utf8.RuneCountInString(name) > MaxName {
		return fmt.Errorf("type a name of 1 to %d characters", MaxName)
	}
	if names, _ := disk.List(); !slices.Contains(names, fileName(name)) {
		return nil // A disk that cannot be listed is for LoadAll to report.
	}
	if Open(disk, name).Err() != nil {
		return errors.New("that name's file cannot be read; choose another name")
	}
	return ErrTaken
}

// LoadAll returns the profiles that can be read, in order of name, and what is wrong
// with each of the rest. It changes no file.
func LoadAll(disk cartridge.Disk) (profiles []*Profile, problems []error) {
	names, err := disk.List()
	if err != nil {
		return nil, []error{fmt.Errorf("the saves cannot be listed: %w", save.Reason(err))}
	}
	for _, name := range names {
		if !strings.HasPrefix(name, filePrefix) || !strings.HasSuffix(name, fileSuffix) {
			continue
		}
		switch f := save.Open(disk, name, format()); {
		case f.Err() != nil:
			problems = append(problems, f.Err())
		case !f.Exists(): // It has just been deleted.
		case fileName(f.Value.Name) != name:
			problems = append(problems, fmt.Errorf("%s holds %q, and so must be called %s", name, f.Value.Name, fileName(f.Value.Name)))
		default:
			profiles = append(profiles, &f.Value)
		}
	}
	slices.SortFunc(profiles, func(a, b *Profile) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return profiles, problems
}

// Redact lets a recording hold the profiles of some players, without their passwords, and
// nothing of any other.
func Redact(disk cartridge.Disk, players []string) {
	save.Redact(disk, func(name string, data []byte) ([]byte, bool) {
		if !strings.HasPrefix(name, filePrefix) {
			return data, true
		}
		if !slices.ContainsFunc(players, func(player string) bool { return fileName(player) == name }) {
			return nil, false
		}
		p, err := format().Decode(data)
		if err != nil {
			return []byte("damaged"), true // Its password may still be legible.
		}
		p.Password = p.Password.withheld()
		data, err = format().Encode(p)
		return data, err == nil
	})
}

// Validate refuses a profile that play could not have made.
func (p *Profile) Validate() error {
	if part := p.damagedPart(); part != "" {
		return fmt.Errorf("see %q", part)
	}
	return nil
}

// damagedPart names a field with a value that play could not have given it.
func (p *Profile) damagedPart() string {
	badRank := func(rank int) bool { return rank < 1 || rank > MaxRank }
	switch {
	case p.Name == "":
		return "name"
	case len(p.Password.Hash) > 0 && (p.Password.Rounds < 1 || p.Password.Rounds > maxRounds):
		return "password"
	case p.Coins < 0:
		return "coins"
	case p.Points < 0:
		return "points"
	case p.Clan != "" && p.Clan != level.Snakes && p.Clan != level.Snails:
		return "clan"
	case !slices.Contains(level.Characters(), p.Character):
		return "character"
	case p.Resting != "" && !slices.Contains(p.Character.Clan().Other().Characters(), p.Resting):
		return "resting"
	case slices.ContainsFunc(slices.Collect(maps.Values(p.Ranks)), badRank):
		return "ranks"
	case len(p.Inventory) > MaxInventory || slices.ContainsFunc(p.Inventory, Item.unknown):
		return "inventory"
	case p.Settings.Difficulty < level.Easy || p.Settings.Difficulty > level.Hard:
		return "difficulty"
	}
	return ""
}
