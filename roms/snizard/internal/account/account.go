// Package account logs Snizard's players in, and keeps their profiles in step with the disk.
//
// All that the game learns of other players and of passwords, it asks here in private. So a
// recording holds one player's profile, and stand-ins for the rest.
package account

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// An Account is a profile that has been logged in to since power-on, or a guest's.
type Account struct {
	Profile *profile.Profile // Screens read this. They edit it through Change.

	roster    *Roster
	file      *profile.File // A guest has none.
	name      string
	enrolment uint32
	release   func() // It ends the claim on the profile, and is nil without one.
	outdated  bool   // The profile has changed behind the screen's back.
}

// IsGuest reports whether the account has no file.
func (a *Account) IsGuest() bool { return a.file == nil }

// IsNewcomer reports whether the player has yet to win a level.
func (a *Account) IsNewcomer() bool { return a.Profile.Points == 0 }

// LevelID returns the name that a profile knows a level by.
func LevelID(l *level.Level) string { return cmp.Or(l.ID, profile.OwnID(l.Title)) }

// owns reports whether a profile is still this player's, not a blank or a later one of the name.
func (a *Account) owns(p *profile.Profile) bool {
	return p.Name == a.name && p.Enrolment == a.enrolment
}

// Change edits the profile as it is on the disk now. If that cannot be saved, a warning says
// so, play goes on, and the next save that works has everything.
func (a *Account) Change(edit func(*profile.Profile)) (saved bool) {
	saved, _ = a.Try(func(p *profile.Profile) error {
		edit(p)
		return nil
	})
	return saved
}

// Try is Change for an edit that may refuse, as a purchase may.
func (a *Account) Try(edit func(*profile.Profile) error) (saved bool, refusal error) {
	if a.IsGuest() {
		return true, edit(a.Profile)
	}
	before := *a.Profile
	err := a.file.Try(func(p *profile.Profile) error {
		a.outdated = a.outdated || differ(&before, p)
		refusal = errors.New("the profile has been deleted elsewhere")
		if a.owns(p) {
			refusal = edit(p)
		}
		return refusal
	})
	if !a.owns(a.Profile) {
		a.Profile = &before // The screen needs one until the frame ends.
	}
	if refusal == nil {
		a.roster.reportSaving(err)
	}
	return err == nil, refusal
}

// differ leaves out the passwords, since a recording has stand-ins for those.
func differ(a, b *profile.Profile) bool {
	first, second := *a, *b
	first.Password, second.Password = profile.Password{Withheld: a.Password.IsSet()}, profile.Password{Withheld: b.Password.IsSet()}
	return !reflect.DeepEqual(first, second)
}

// Follow is for the end of each frame. It reads the profile again twice a second, since another
// window may have changed it, or the player may have gone back in time.
func (a *Account) Follow(frame int) (changed, deleted bool) {
	if a.IsGuest() {
		return false, false
	}
	if frame%(rules.Second/2) == 0 {
		before := *a.Profile
		a.file.Refresh()
		a.outdated = a.outdated || differ(&before, &a.file.Value)
		a.claim()
	}
	changed, deleted, a.outdated = a.outdated, !a.owns(&a.file.Value), false
	if deleted {
		a.roster.warn(a.name + " has been deleted elsewhere.")
	}
	return changed, deleted
}

// claim marks the profile as in use here, and reports false if it is in use elsewhere.
func (a *Account) claim() (alone bool) {
	if a.release != nil {
		return true
	}
	release, alone := profile.Claim(a.roster.disk, a.name)
	if alone {
		a.release = release
	}
	return alone
}

// LogOut lets another window delete the profile.
func (a *Account) LogOut() {
	if a.release != nil {
		a.release()
		a.release = nil
	}
}

// Delete removes the profile from the disk.
func (a *Account) Delete() error {
	if !a.claim() {
		return errors.New(a.name + " is playing in another window")
	}
	return reasonOf(a.file.Remove())
}

// ChangePassword takes a new password twice, since a slip would lock the player out.
func (a *Account) ChangePassword(text, again string, salt uint64) (saved bool, refusal error) {
	password, err := hashed(a.name, text, salt)
	if !askPrivately(a.roster.disk, func(cartridge.Disk) bool { return text == again }) {
		return false, errors.New("the two differ; type them again")
	}
	if err != nil {
		return false, err
	}
	return a.Change(func(p *profile.Profile) { p.Password = password }), nil
}

// Export writes one of the player's levels as a file, and returns the file's name.
func (a *Account) Export(own profile.OwnLevel) (name string, err error) {
	name, err = own.Export(a.roster.disk)
	return name, reasonOf(err)
}

// reasonOf leaves out a file's name, which would not fit on a line.
func reasonOf(err error) error {
	if errors.Is(err, save.ErrDamaged) || errors.Is(err, save.ErrNewer) {
		return fmt.Errorf("the profile's file %w", save.Reason(err))
	}
	return save.Reason(err)
}
