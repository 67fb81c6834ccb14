package app

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/protect"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

func (p *program) exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "write the sound of a cartridge, a tune, a score or a folder of tunes",
		ArgsUsage: "CART",
		Description: p.examples(
			"export CART --seconds 30 -o sound.wav",
			"export song.ym --loops 2 --fade 8 --normalise -o song.flac",
			"export song.ym -o song.vgz",
		),
		Flags: setupFlags("0", "an empty disk in memory",
			outputFlag("write to `OUT`: a .wav, .flac, .ym, .vgm or .vgz, - for a pipe, or a folder for a folder"),
			&cli.StringFlag{Name: "format", Usage: "make a folder's files `KIND`: wav, flac, ym, vgm or vgz (default: wav)"},
			&cli.StringFlag{Name: "tune", Usage: "take the tune or effect `NAME`, as list names them, or an SNDH's subtune by its number"},
			numberFlag("seconds", "make it `S` seconds long (default: one pass of a tune, 60 of a cartridge)"),
			numberFlag("loops", "play a tune's loop `N` times (default: 1)"),
			numberFlag("fade", "fade out over `S` seconds"),
			numberFlag("rate", "take `HZ` samples a second, 8000 to 192000 (default: 44100)"),
			switchFlag("float", "write 32-bit floats, not 16-bit integers"),
			switchFlag("stems", "write each channel to its own file: OUT-A.wav, OUT-B.wav, OUT-C.wav"),
			&cli.StringFlag{Name: "stereo", Usage: "spread the channels from left to right in the `ORDER` abc or acb, or off (default: as a VGM file asks, else off)"},
			&cli.BoolFlag{
				Name: "normalise", Aliases: []string{"normalize"}, DisableDefaultText: true,
				Usage: fmt.Sprintf("bring the loudness to %d LUFS, with no peak above %d dBTP", targetLoudness, peakCeiling),
			},
			switchFlag("lowpass", "add the filter that follows the chip in an ST"),
		),
		Action: p.orGoProgram(p.export),
	}
}

var soundFormats = []string{".wav", ".flac", ".ym", ".vgm", ".vgz"}

var pannings = map[string]tune.Panning{"abc": tune.ABC(), "acb": tune.ACB(), "off": {}}

// An exporter holds what the flags of export ask for.
type exporter struct {
	*program
	inputs    *protect.Inputs
	format    string // It is one of soundFormats.
	tune      string
	seconds   float64 // It is 0 if --seconds is not given.
	loops     int     // It is 0 if --loops is not given.
	stems     bool
	normalise bool
	stereo    *tune.Panning // It is nil if --stereo is not given.
	rendering capture.Rendering
}

func (p *program) export(c *cli.Context) error {
	out := c.String("output")
	if out == "" {
		return wrongCallf("export needs an output, as in: -o sound.wav")
	}
	source := c.Args().First()
	info, err := os.Stat(source)
	isPath := err == nil && c.NArg() == 1 && p.cartridges.Named(source) == nil
	isTune := isPath && info.Mode().IsRegular() && isMusic(source)
	if isPath && p.isZipOfTunes(source) {
		return fmt.Errorf("%s: export cannot read tunes from a zip file; unpack it, and export the folder", source)
	}
	var tunes *tuneFolder
	if isPath && info.IsDir() {
		tunes, err = p.tunesIn(source, out)
		if err != nil {
			return err
		}
	}

	e, err := p.newExporter(c, out, tunes != nil)
	if err != nil {
		return err
	}
	var sound sound
	switch {
	case tunes != nil:
		return e.folder(c.Context, tunes, out)
	case isTune:
		e.inputs.AddFile(source)
		e.protectSamples(source)
		sound, err = e.soundOfFile(source)
	default:
		sound, err = e.soundOfCartridge(c)
	}
	if err != nil {
		return err
	}
	return e.exportSound(c.Context, sound, out)
}

// exportSound exports a sound to the output that the user has named.
func (e *exporter) exportSound(ctx context.Context, s sound, out string) error {
	s, err := e.arrange(s)
	if err != nil {
		return err
	}
	bar := e.progress("export", s.Length)
	defer bar.end()
	if out != "-" {
		return writeWhole(e.inputs, e.filesOf(out), func(files []*atomicfile.File) error { return e.write(ctx, s, bar.set, files) })
	}
	if f, ok := e.stdout.(*os.File); ok && isTerminal(f) {
		return wrongCallf("-o - writes WAV to standard output; pipe it to a player or into a file")
	}
	return e.render(ctx, s, bar.set, func(s sound, r capture.Rendering) error { return capture.WriteWAV(s.Info, s.stream, r, e.stdout) })
}

// filesOf returns the paths that an output is written to.
func (e *exporter) filesOf(out string) []string {
	if !e.stems {
		return []string{out}
	}
	stem, ext := strings.TrimSuffix(out, filepath.Ext(out)), filepath.Ext(out)
	return []string{stem + "-A" + ext, stem + "-B" + ext, stem + "-C" + ext}
}

func (p *program) newExporter(c *cli.Context, out string, toFolder bool) (*exporter, error) {
	e := &exporter{program: p, inputs: inputsOf(c), format: extension(out), tune: c.String("tune"), stems: c.Bool("stems")}
	asked := "." + strings.TrimPrefix(strings.ToLower(c.String("format")), ".")
	switch {
	case c.IsSet("format") && !slices.Contains(soundFormats, asked):
		return nil, wrongCallf("--format %s: expected wav, flac, ym, vgm or vgz", c.String("format"))
	case toFolder && (out == "-" || slices.Contains(soundFormats, e.format)):
		return nil, wrongCallf("-o %s: a folder of tunes needs a folder for its output", out)
	case toFolder && c.IsSet("format"):
		e.format = asked
	case toFolder, out == "-":
		e.format = ".wav"
	case !slices.Contains(soundFormats, e.format):
		return nil, wrongCallf("-o %s: expected a name that ends in .wav, .flac, .ym, .vgm or .vgz, or - for a pipe", out)
	}
	switch {
	case c.IsSet("format") && asked != e.format:
		return nil, wrongCallf("--format is for a folder of tunes; -o %s makes %s", out, e.format)
	case out == "-" && e.stems:
		return nil, wrongCallf("--stems makes three files, which one pipe cannot take")
	case c.IsSet("seconds") && c.IsSet("loops"):
		return nil, wrongCallf("--seconds and --loops both set the length; give one")
	}
	for _, flag := range []string{"fade", "rate", "float", "stems", "lowpass", "normalise"} {
		if c.IsSet(flag) && e.format != ".wav" && e.format != ".flac" {
			return nil, wrongCallf("--%s is for WAV and FLAC: a %s file holds register writes, not sound", flag, e.format)
		}
	}
	if c.Bool("float") && e.format == ".flac" {
		return nil, wrongCallf("--float is for WAV: a .flac file holds integers")
	}

	var errs [5]error
	e.normalise = c.Bool("normalise")
	e.stereo, errs[4] = e.stereoFlag(c)
	e.rendering.Float, e.rendering.LowPass = c.Bool("float"), c.Bool("lowpass")
	e.seconds, errs[0] = seconds(c, "seconds", 0.001)
	e.rendering.Fade, errs[1] = seconds(c, "fade", 0)
	e.loops, errs[2] = wholeNumber(c, "loops", 0, 1, 1_000_000)
	e.rendering.SampleRate, errs[3] = wholeNumber(c, "rate", 44100, ym2149.MinSampleRate, ym2149.MaxSampleRate)
	return e, cmp.Or(errs[:]...)
}

func (e *exporter) stereoFlag(c *cli.Context) (*tune.Panning, error) {
	switch panning, known := pannings[strings.ToLower(c.String("stereo"))]; {
	case !c.IsSet("stereo"):
		return nil, nil
	case !known:
		return nil, wrongCallf("--stereo %s: expected abc, acb or off", c.String("stereo"))
	case panning.IsStereo() && e.stems:
		return nil, wrongCallf("--stereo spreads the channels in one file, and --stems gives each its own; give one")
	case panning.IsStereo() && e.format == ".ym":
		return nil, wrongCallf("--stereo is for WAV, FLAC and VGM: a .ym file cannot ask for it")
	default:
		return &panning, nil
	}
}

func isMusic(path string) bool {
	folder, name, err := shelf.Locate(path)
	return err == nil && music.IsFile(folder, name)
}
