package tune

import (
	"slices"

	"github.com/vconsole/vconsole/ym2149"
)

// SecondChip is set in the register's number of a write to the second of two chips.
// Only a [Stream] has such writes. A [ym2149.Chip] ignores them.
const SecondChip ym2149.Reg = 0x80

// A Place is where a channel is heard.
type Place uint8

// The places.
const (
	Centre Place = iota
	Left
	Right
	Nowhere
)

// A Panning places channels A, B and C of the first chip, and then those of the second.
// Its zero value is mono.
type Panning [2][3]Place

// ABC has A on the left, B in the centre and C on the right.
func ABC() Panning { return Panning{{Left, Centre, Right}, {Left, Centre, Right}} }

// ACB has A on the left, C in the centre and B on the right.
func ACB() Panning { return Panning{{Left, Right, Centre}, {Left, Right, Centre}} }

// IsStereo reports whether any channel is off the centre.
func (p Panning) IsStereo() bool { return p != Panning{} }

// maskPlaces gives the meaning of a channel's two bits in a VGM's stereo mask.
var maskPlaces = [4]Place{Nowhere, Left, Right, Centre}

func placesOf(mask uint8) (places [3]Place) {
	for ch := range places {
		places[ch] = maskPlaces[mask>>(2*ch)&3]
	}
	return places
}

func maskOf(places [3]Place) (mask uint8) {
	for ch, place := range places {
		mask |= uint8(slices.Index(maskPlaces[:], place)) << (2 * ch)
	}
	return mask
}
