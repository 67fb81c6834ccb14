package app

import (
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/ym2149"
)

const defaultSeconds = 60

func (p *program) exportCommand() *cli.Command {
	return &cli.Command{
		Name:        "export",
		Usage:       "write a cartridge's sound to a file, with no sound device",
		ArgsUsage:   "CART",
		Description: "   " + p.name + " export academia --seconds 30 -o academia.wav",
		Flags: setupFlags("0", "an empty disk in memory",
			outputFlag("write to `OUT`, a .wav"),
			numberFlag("seconds", "make it `S` seconds long (default: 60)"),
			numberFlag("rate", "take `HZ` samples a second (default: 44100)"),
			switchFlag("float", "write 32-bit floats, not 16-bit integers"),
		),
		Action: p.export,
	}
}

func (p *program) export(c *cli.Context) error {
	s, err := p.setup(c)
	if err != nil {
		return err
	}
	out := c.String("output")
	if extension(out) != ".wav" {
		return wrongCallf("export needs an output that ends in .wav, as in: -o sound.wav")
	}
	length, err := seconds(c, "seconds", defaultSeconds)
	if err != nil {
		return err
	}
	rate, err := wholeNumber(c, "rate", 44100, ym2149.MinSampleRate, ym2149.MaxSampleRate)
	if err != nil {
		return err
	}
	format := capture.WAVFormat{SampleRate: rate, Samples: int64(math.Round(length * float64(rate))), Float: c.Bool("float"), Title: s.cartridge.Info().Title}
	if err := format.Check(); err != nil {
		return wrongCall{err}
	}
	s.options.SampleRate = rate
	return writeWhole(out, func(w io.Writer) error {
		console, err := s.boot()
		if err != nil {
			return err
		}
		wav, err := capture.NewWAVWriter(w, format)
		if err != nil {
			return err
		}
		for wav.Left() > 0 {
			stop := errors.Join(c.Context.Err(), console.Step())
			if err := wav.Write(console.Sound()); err != nil {
				return err
			}
			if off := errors.Is(stop, vconsole.ErrPoweredOff); off && wav.Left() > 0 {
				return poweredOffBefore(console, fmt.Sprintf("the end of %g seconds", length))
			} else if stop != nil && !off {
				return stop
			}
		}
		return wav.Close()
	})
}
