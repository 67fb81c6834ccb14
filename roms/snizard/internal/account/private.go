package account

import (
	"fmt"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// askPrivately asks a question whose answer is no secret, though the way to it is.
func askPrivately[T any](disk cartridge.Disk, ask func(cartridge.Disk) T) T {
	return save.Privately(disk, func(disk cartridge.Disk) (T, T) {
		answer := ask(disk)
		return answer, answer
	})
}

// everyone returns the profiles on a disk, and those that it has refused to take.
func (r *Roster) everyone(disk cartridge.Disk) []*profile.Profile {
	profiles, _ := profile.LoadAll(disk)
	for _, a := range r.opened {
		if a.file.Unsaved() {
			profiles = slices.DeleteFunc(profiles, func(p *profile.Profile) bool { return p.Name == a.name })
			profiles = append(profiles, &a.file.Value)
		}
	}
	return profiles
}

// find returns the profile of a name in any letter case, or nil.
func (r *Roster) find(disk cartridge.Disk, name string) *profile.Profile {
	for _, p := range r.everyone(disk) {
		if strings.EqualFold(p.Name, name) {
			return p
		}
	}
	return nil
}

// Names returns the players' names. A recording has numbers for those who have not logged in.
func (r *Roster) Names() []string {
	return save.Privately(r.disk, func(disk cartridge.Disk) (names, standIns []string) {
		for i, p := range r.everyone(disk) {
			names, standIns = append(names, p.Name), append(standIns, fmt.Sprint("Player ", i+1))
			if r.openedAs(p.Name) != nil {
				standIns[i] = p.Name
			}
		}
		return names, standIns
	})
}

// Troubles says what is wrong with the profiles that cannot be used.
func (r *Roster) Troubles() []string {
	return save.Privately(r.disk, func(disk cartridge.Disk) (texts, standIns []string) {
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

func (r *Roster) judge(name string, spellings []string) verdict {
	return askPrivately(r.disk, func(disk cartridge.Disk) verdict {
		switch p := r.find(disk, name); {
		case p == nil:
			return verdict{Gone: true}
		case slices.ContainsFunc(spellings, p.Password.Matches):
			return verdict{Admitted: p.Name}
		}
		return verdict{}
	})
}

// IsLocked reports whether a player has a password.
func (r *Roster) IsLocked(name string) bool {
	return askPrivately(r.disk, func(disk cartridge.Disk) bool {
		p := r.find(disk, name)
		return p != nil && p.Password.IsSet()
	})
}

// objection says why a new player cannot have a name, or returns "".
func (r *Roster) objection(name string) string {
	return askPrivately(r.disk, func(disk cartridge.Disk) string {
		if r.find(disk, name) != nil {
			return profile.ErrTaken.Error()
		}
		if err := profile.CheckName(disk, name); err != nil {
			return err.Error()
		}
		return ""
	})
}

// FirstFree counts up from a number until name gives one that no player has.
func (r *Roster) FirstFree(from int, name func(int) string) int {
	return askPrivately(r.disk, func(disk cartridge.Disk) int {
		n := from
		for r.find(disk, name(n)) != nil {
			n++
		}
		return n
	})
}

// Records are a level's two tables, each with the best first.
type Records struct{ Scores, Times []profile.Record }

// Records returns every level's, by its ID. A recording has the player's own.
func (a *Account) Records() map[string]Records {
	among := func(profiles ...*profile.Profile) map[string]Records {
		best := map[string]Records{}
		for _, campaign := range level.Campaigns() {
			for _, l := range campaign.Levels {
				if scores, times := profile.Records(profiles, l.ID); len(scores) > 0 {
					best[l.ID] = Records{scores, times}
				}
			}
		}
		return best
	}
	return save.Privately(a.roster.disk, func(disk cartridge.Disk) (all, own map[string]Records) {
		return among(a.roster.everyone(disk)...), among(a.Profile)
	})
}
