package convert

import (
	"image"
	"strings"

	"github.com/vconsole/vconsole/shifter"
	"github.com/vconsole/vconsole/shifter/picture"
)

// A Kind of file that can be written goes by its extension, in lower case.
type Kind string

// PNG is the one kind that is not an ST's.
const PNG Kind = ".png"

// Kinds returns them all.
func Kinds() []Kind {
	return []Kind{PNG, ".pi1", ".pi2", ".pi3", ".pc1", ".pc2", ".pc3", ".neo", ".spu", ".spc"}
}

// maxColours is the most that a palette can have.
const maxColours = 256

var (
	lowScreen      = image.Pt(320, 200)
	spectrumScreen = image.Pt(320, 199) // The top row is always black.
)

func (k Kind) format() picture.Format { return picture.FormatOf(string(k)) }

func (k Kind) isSpectrum() bool {
	return k.format() == picture.Spectrum || k.format() == picture.SpectrumPacked
}

func (k Kind) resolution() shifter.Resolution {
	switch {
	case strings.HasSuffix(string(k), "2"):
		return shifter.Medium
	case strings.HasSuffix(string(k), "3"):
		return shifter.High
	}
	return shifter.Low
}

func (k Kind) size() image.Point { return (&picture.Picture{Resolution: k.resolution()}).Size() }

// room returns how many colours a palette for the kind can have.
func (k Kind) room() int {
	if k == PNG || k.isSpectrum() {
		return maxColours
	}
	return 1 << (4 >> k.resolution())
}
