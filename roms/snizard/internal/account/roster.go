package account

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
)

// A Roster is all the players on a disk.
type Roster struct {
	disk   cartridge.Disk
	warn   func(text string)
	opened []*Account
}

// NewRoster returns the roster of a disk. It calls warn with what the player must be told.
func NewRoster(disk cartridge.Disk, warn func(text string)) *Roster {
	profile.Redact(disk, nil)
	return &Roster{disk: disk, warn: warn}
}

// Guest returns an account that is never saved, for trying a level's file. Its disk is for exports.
func Guest(disk cartridge.Disk) *Account {
	return &Account{Profile: profile.Guest(), roster: &Roster{disk: disk}}
}

// ErrGone refuses a login to a profile that was there a moment ago.
var ErrGone = errors.New("that profile has been deleted, or cannot be read")

// LogIn admits a player, or says why not. Any of some spellings of the password will do.
func (r *Roster) LogIn(name string, spellings ...string) (*Account, error) {
	v := r.judge(name, slices.Compact(spellings))
	if v.Gone {
		return nil, ErrGone
	}
	if v.Admitted == "" {
		return nil, errors.New("that is not the password")
	}
	a := r.open(v.Admitted)
	if a.file.Value.Name == "" {
		return nil, ErrGone
	}
	r.admit(a)
	return a, nil
}

// Enrol makes a new player, and logs them in. The salt also tells them from an earlier one of the name.
func (r *Roster) Enrol(name, text string, salt uint64) (*Account, error) {
	if objection := r.objection(name); objection != "" {
		return nil, errors.New(objection)
	}
	password, err := hashed(name, text, salt)
	if err != nil {
		return nil, err
	}
	a := r.open(name)
	err = a.file.Try(func(p *profile.Profile) error {
		if p.Name != "" {
			return profile.ErrTaken
		}
		*p = *profile.New(name)
		p.Enrolment, p.Password = uint32(salt), password
		return nil
	})
	if err == profile.ErrTaken {
		return nil, err
	}
	r.admit(a)
	r.reportSaving(err)
	return a, nil
}

func hashed(name, text string, salt uint64) (profile.Password, error) {
	p := profile.New(name)
	err := p.SetPassword(text, salt)
	return p.Password, err
}

func (r *Roster) openedAs(name string) *Account {
	for _, a := range r.opened {
		if strings.EqualFold(a.name, name) {
			return a
		}
	}
	return nil
}

// open reads a player's profile. From here on a recording holds it.
func (r *Roster) open(name string) *Account {
	if a := r.openedAs(name); a != nil {
		a.file.Refresh()
		return a
	}
	names := []string{name}
	for _, other := range r.opened {
		names = append(names, other.name)
	}
	profile.Redact(r.disk, names)
	a := &Account{roster: r, file: profile.Open(r.disk, name), name: name}
	r.opened = append(r.opened, a)
	return a
}

func (r *Roster) admit(a *Account) {
	a.Profile, a.name, a.enrolment = &a.file.Value, a.file.Value.Name, a.file.Value.Enrolment
	if !a.claim() {
		r.warn(a.name + " is also playing in another window. What is won in either is kept.")
	}
}

func (r *Roster) reportSaving(err error) {
	if err != nil {
		r.warn(fmt.Sprintf("Not saved: %v. Older saves are safe.", reasonOf(err)))
		return
	}
	r.Flush()
}

// Flush writes every profile that the disk has refused, and returns the last failure.
func (r *Roster) Flush() (failure error) {
	for _, a := range r.opened {
		failure = cmp.Or(a.file.Flush(), failure)
	}
	return reasonOf(failure)
}
