package fixed

import (
	"encoding/hex"
	"math/rand/v2"
)

// A Rand is a source of chance. The same seed gives the same numbers in every release. A copy
// goes on as the original would, and a Rand can be part of a save.
type Rand struct{ rand.PCG }

// NewRand returns the source for a seed, which is usually the bus's. Each stream of one seed
// has numbers of its own, so that the weather need not change with the enemies.
func NewRand(seed, stream uint64) Rand { return Rand{*rand.NewPCG(seed, stream)} }

// IntN returns a number from 0 to n-1.
func (r *Rand) IntN(n int) int { return int(r.Uint64() % uint64(n)) }

// Between returns a number from low to high, both included.
func (r *Rand) Between(low, high int) int { return low + r.IntN(high-low+1) }

// OneIn is true once in n times, on average.
func (r *Rand) OneIn(n int) bool { return r.IntN(n) == 0 }

// MarshalText lets encoding/json store the source.
func (r Rand) MarshalText() ([]byte, error) {
	state, err := r.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText takes what MarshalText has made.
func (r *Rand) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	return r.UnmarshalBinary(state)
}
