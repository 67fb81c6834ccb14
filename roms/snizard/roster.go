package snizard

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// All that the game learns of other players and of passwords, it asks here in private. So a
// recording holds one player's profile, and stand-ins for the rest.

// everyone returns the profiles on a disk, and those that it has refused to take.
func (s *snizard) everyone(disk cartridge.Disk) []*profile.Profile {
	profiles, _ := profile.LoadAll(disk)
	for _, who := range s.players {
		if who.Unsaved() {
			profiles = slices.DeleteFunc(profiles, func(p *profile.Profile) bool { return p.Name == who.name })
			profiles = append(profiles, &who.Value)
		}
	}
	return profiles
}

// find returns the profile of a name in any letter case, or nil.
func (s *snizard) find(disk cartridge.Disk, name string) *profile.Profile {
	for _, p := range s.everyone(disk) {
		if strings.EqualFold(p.Name, name) {
			return p
		}
	}
	return nil
}

// whisper asks a question whose answer is no secret, though the way to it is.
func whisper[T any](s *snizard, ask func(cartridge.Disk) T) T {
	return save.Privately(s.bus.Disk(), func(disk cartridge.Disk) (T, T) {
		answer := ask(disk)
		return answer, answer
	})
}

// roster returns the players' names. A recording has numbers for those who have not logged in.
func (s *snizard) roster() []string {
	return save.Privately(s.bus.Disk(), func(disk cartridge.Disk) (names, standIns []string) {
		for i, p := range s.everyone(disk) {
			names, standIns = append(names, p.Name), append(standIns, fmt.Sprint("Player ", i+1))
			if s.playerNamed(p.Name) != nil {
				standIns[i] = p.Name
			}
		}
		return names, standIns
	})
}

// troubles says what is wrong with the profiles that cannot be used.
func (s *snizard) troubles() []string {
	return save.Privately(s.bus.Disk(), func(disk cartridge.Disk) (texts, standIns []string) {
		_, problems := profile.LoadAll(disk)
		for _, problem := range problems {
			texts, standIns = append(texts, problem.Error()), append(standIns, "a profile cannot be used")
		}
		return texts, standIns
	})
}

// A verdict is what comes of a name and a password. Only an admission has the true name.
type verdict struct {
	Admitted string `json:"admitted,omitempty"`
	Gone     bool   `json:"gone,omitempty"`
}

func (s *snizard) judge(name, password string) verdict {
	return whisper(s, func(disk cartridge.Disk) verdict {
		switch p := s.find(disk, name); {
		case p == nil:
			return verdict{Gone: true}
		case p.Password.Matches(password):
			return verdict{Admitted: p.Name}
		}
		return verdict{}
	})
}

// isLocked reports whether a player has a password.
func (s *snizard) isLocked(name string) bool {
	return whisper(s, func(disk cartridge.Disk) bool {
		p := s.find(disk, name)
		return p != nil && p.Password.IsSet()
	})
}

// objection says why a new player cannot have a name, or returns "".
func (s *snizard) objection(name string) string {
	return whisper(s, func(disk cartridge.Disk) string {
		if s.find(disk, name) != nil {
			return profile.ErrTaken.Error()
		}
		if err := profile.CheckName(disk, name); err != nil {
			return err.Error()
		}
		return ""
	})
}

// A levelRecords holds the best that anyone has done in a level.
type levelRecords struct{ Score, Time profile.Record }

// records returns every level's, by its ID. A recording has the player's own.
func (s *snizard) records() map[string]levelRecords {
	among := func(profiles ...*profile.Profile) map[string]levelRecords {
		best := map[string]levelRecords{}
		for _, campaign := range level.Campaigns() {
			for _, l := range campaign.Levels {
				if score, time := profile.Records(profiles, l.ID); score.Holder != "" {
					best[l.ID] = levelRecords{score, time}
				}
			}
		}
		return best
	}
	return save.Privately(s.bus.Disk(), func(disk cartridge.Disk) (all, own map[string]levelRecords) {
		return among(s.everyone(disk)...), among(s.profile)
	})
}
