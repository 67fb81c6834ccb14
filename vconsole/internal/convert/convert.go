// Package convert turns one kind of picture file into another. [Read] takes a file, and
// [Options.Convert] returns the bytes of the new one.
//
// Nothing changes unless the options ask for it, or the new format cannot hold it.
package convert

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"

	"github.com/vconsole/vconsole/shifter"
	"github.com/vconsole/vconsole/shifter/picture"
)

// Options say what a picture is to become.
type Options struct {
	Kind    Kind
	Colours int           // It is 0 for as many as the kind holds.
	Palette color.Palette // With nil, the picture's own colours are used.
	Dither  bool
	Fit     bool
}

// A Result is a file's contents, and what the picture has lost on the way.
type Result struct {
	File     []byte
	Warnings []string
}

func (o Options) asksForColours() bool { return o.Colours != 0 || o.Palette != nil }

// Check returns the reason why no picture can be converted with the options.
func (o Options) Check() error {
	switch {
	case o.Colours > o.Kind.room():
		return fmt.Errorf("--colours %d: a %s file holds %d", o.Colours, o.Kind, o.Kind.room())
	case o.Palette != nil && o.Kind.resolution() == shifter.High:
		return fmt.Errorf("a %s file is black and white, so it takes no --palette", o.Kind)
	case o.Dither && o.Kind == PNG && !o.asksForColours():
		return errors.New("a PNG file keeps every colour, so --dither needs --colours or --palette")
	}
	return nil
}

// Convert makes the new file.
func (o Options) Convert(s *Source) (Result, error) {
	c := conversion{Options: o, source: s, warnings: slices.Clone(s.warnings)}
	var file bytes.Buffer
	keptCycles := 0
	if o.Kind == PNG {
		if err := png.Encode(&file, c.forPNG()); err != nil {
			return Result{}, err
		}
	} else {
		p, err := c.forST()
		if err != nil {
			return Result{}, err
		}
		if err := picture.Encode(&file, p, o.Kind.format()); err != nil {
			return Result{}, err
		}
		keptCycles = min(len(p.Cycles), o.Kind.format().MaxCycles())
	}
	if s.screen != nil && keptCycles < len(s.screen.Cycles) {
		c.warnings = append(c.warnings, lostCycling(keptCycles))
	}
	return Result{file.Bytes(), c.warnings}, nil
}

func lostCycling(kept int) string {
	if kept == 0 {
		return "its colour cycling is not kept"
	}
	return fmt.Sprintf("the new format keeps only %d of its ranges of cycling colours", kept)
}

type conversion struct {
	Options
	source      *Source
	keptIndices bool
	warnings    []string
}

func (c *conversion) warn(format string, args ...any) {
	c.warnings = append(c.warnings, fmt.Sprintf(format, args...))
}

func (c *conversion) forPNG() image.Image {
	img := c.source.image
	if c.Fit && img.Bounds().Size() != lowScreen {
		img = fit(img, c.source.hasTallPixels(), lowScreen, false)
	}
	if c.asksForColours() {
		return c.reduce(img, cmp.Or(c.Colours, maxColours))
	}
	return img
}

func (c *conversion) forST() (*picture.Picture, error) {
	screen := c.source.screen
	if c.canKeep(screen) {
		return screen, nil
	}
	img, err := c.sized(flatten(c.source.image))
	if err != nil {
		return nil, err
	}
	if c.Kind.isSpectrum() {
		return c.forSpectrum(img), nil
	}
	if c.Kind.resolution() == shifter.High {
		return mono(img, c.Dither)
	}
	if c.Palette != nil {
		c.Palette = opaque(c.Palette)
	}
	p, err := picture.FromImage(c.reduce(img, cmp.Or(c.Colours, c.Kind.room())))
	if err == nil && screen != nil && c.keptIndices {
		p.Cycles = screen.Cycles
	}
	return p, err
}

// canKeep reports whether an ST's picture can go into the new file as it is.
func (c *conversion) canKeep(p *picture.Picture) bool {
	switch {
	case p == nil || c.asksForColours() || c.source.image.Bounds().Size() != p.Size():
		return false
	case c.source.isIFF && (p.STE() || p.Warnings != nil): // Its screen is only near to its colours.
		return false
	case p.Rows != nil:
		return c.Kind.format() == picture.Spectrum || c.Kind.format() == picture.SpectrumPacked && !p.ShowsColour15()
	case c.Kind.format() == picture.NEOchrome && !c.Fit:
		return true
	}
	return !c.Kind.isSpectrum() && p.Resolution == c.Kind.resolution()
}

// sized returns the picture in the size of the new format.
func (c *conversion) sized(img image.Image) (image.Image, error) {
	size, want := img.Bounds().Size(), c.Kind.size()
	switch {
	case size == want, c.Kind.isSpectrum() && size == spectrumScreen:
		return img, nil
	case !c.Fit:
		return nil, fmt.Errorf("the picture is %dx%d, and a %s file is %dx%d; add --fit to scale it", size.X, size.Y, c.Kind, want.X, want.Y)
	case c.Kind.isSpectrum():
		want = spectrumScreen
	}
	return fit(img, c.source.hasTallPixels(), want, c.Kind.resolution() == shifter.Medium), nil
}

func (c *conversion) forSpectrum(img image.Image) *picture.Picture {
	dither := c.Dither
	if c.asksForColours() {
		img, dither = flatten(c.reduce(img, cmp.Or(c.Colours, maxColours))), false
	}
	lastIndex := 15
	if c.Kind.format() == picture.SpectrumPacked {
		lastIndex = 14
		if p := c.source.screen; p != nil && p.ShowsColour15() {
			c.warn("a %s file has no colour 15, so the colours are chosen again; a .spu file keeps them", c.Kind)
		}
	}
	return spectrum(img, lastIndex, dither)
}
