package profile

import (
	"crypto/pbkdf2"
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
)

const (
	// A login is checked between two frames, so the count is kept to a short pause.
	rounds    = 100_000
	maxRounds = 10 * rounds
)

// A Password is a salted PBKDF2-SHA256 hash. The zero Password is the empty one.
type Password struct {
	Rounds int    `json:"rounds,omitempty"`
	Salt   []byte `json:"salt,omitempty"`
	Hash   []byte `json:"hash,omitempty"`
	// Withheld stands in for the rest in a recording. Whoever plays on from there types nothing.
	Withheld bool `json:"withheld,omitempty"`
}

// SetPassword locks the profile, or unlocks it if text is empty. A cartridge has no
// chance but its seed, so the salt is made of that and the name.
func (p *Profile) SetPassword(text string, seed uint64) error {
	if text == "" {
		p.Password = Password{}
		return nil
	}
	salt := sha256.Sum256(fmt.Appendf(nil, "%d %s", seed, p.Name))
	hash, err := pbkdf2.Key(sha256.New, text, salt[:], rounds, sha256.Size)
	if err != nil {
		return err
	}
	p.Password = Password{Rounds: rounds, Salt: salt[:], Hash: hash}
	return nil
}

// IsSet reports whether there is anything to type.
func (w Password) IsSet() bool { return len(w.Hash) > 0 || w.Withheld }

func (w Password) withheld() Password { return Password{Withheld: w.IsSet()} }

// Matches reports whether text is the password.
func (w Password) Matches(text string) bool {
	if len(w.Hash) == 0 {
		return text == ""
	}
	hash, err := pbkdf2.Key(sha256.New, text, w.Salt, w.Rounds, sha256.Size)
	return err == nil && subtle.ConstantTimeCompare(hash, w.Hash) == 1
}
