package app

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/urfave/cli/v2"
	"golang.org/x/sync/errgroup"

	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/ym2149"
)

func (p *program) exportCommand() *cli.Command {
	return &cli.Command{
		Name:        "export",
		Usage:       "write the sound of a cartridge, a tune, a score or a folder of tunes",
		ArgsUsage:   "CART",
		Description: p.examples("export CART --seconds 30 -o sound.wav", "export song.ym --loops 2 --fade 8 -o song.vgz"),
		Flags: setupFlags("0", "an empty disk in memory",
			outputFlag("write to `OUT`: a .wav, .ym, .vgm or .vgz, - for a pipe, or a folder for a folder"),
			&cli.StringFlag{Name: "format", Usage: "make a folder's files `KIND`: wav, ym, vgm or vgz (default: wav)"},
			&cli.StringFlag{Name: "tune", Usage: "take the tune or effect `NAME`, as list names them"},
			numberFlag("seconds", "make it `S` seconds long (default: one pass of a tune, 60 of a cartridge)"),
			numberFlag("loops", "play a tune's loop `N` times (default: 1)"),
			numberFlag("fade", "fade out over `S` seconds"),
			numberFlag("rate", "take `HZ` samples a second, 8000 to 192000 (default: 44100)"),
			switchFlag("float", "write 32-bit floats, not 16-bit integers"),
			switchFlag("stems", "write each channel to its own file: OUT-A.wav, OUT-B.wav, OUT-C.wav"),
			switchFlag("lowpass", "add the filter that follows the chip in an ST"),
		),
		Action: p.export,
	}
}

var soundFormats = []string{".wav", ".ym", ".vgm", ".vgz"}

// An exporter holds what the flags of export ask for.
type exporter struct {
	*program
	format    string // one of soundFormats
	tune      string
	seconds   float64 // or 0
	loops     int     // or 0
	stems     bool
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
	tunes := tunesIn(source, isPath && info.IsDir() && !p.isGame(source))

	e, err := p.newExporter(c, out, len(tunes) > 0)
	if err != nil {
		return err
	}
	if len(tunes) > 0 {
		return e.folder(c.Context, tunes, out)
	}

	var sound sound
	if isPath && info.Mode().IsRegular() && isMusic(source) {
		sound, err = e.soundOfFile(source)
	} else {
		sound, err = e.soundOfCartridge(c)
	}
	if err != nil {
		return err
	}
	if isPath && sameFile(source, out) {
		return wrongCallf("-o %s: that is the file being read; choose another name", out)
	}
	bar := p.progress("export", sound.Length)
	defer bar.end()
	return e.write(c.Context, sound, out, bar.set)
}

// isGame tells a game's folder, which has a soundtrack, from a folder of tunes.
func (p *program) isGame(folder string) bool {
	cart, err := p.cartridges.Open(folder, nil)
	return err == nil && scoresOf(cart) != nil
}

func (p *program) newExporter(c *cli.Context, out string, toFolder bool) (*exporter, error) {
	e := &exporter{program: p, format: extension(out), tune: c.String("tune"), stems: c.Bool("stems")}
	asked := "." + strings.TrimPrefix(strings.ToLower(c.String("format")), ".")
	switch {
	case c.IsSet("format") && !slices.Contains(soundFormats, asked):
		return nil, wrongCallf("--format %s: expected wav, ym, vgm or vgz", c.String("format"))
	case toFolder && (out == "-" || slices.Contains(soundFormats, e.format)):
		return nil, wrongCallf("-o %s: a folder of tunes needs a folder for its output", out)
	case toFolder && c.IsSet("format"):
		e.format = asked
	case toFolder, out == "-":
		e.format = ".wav"
	case !slices.Contains(soundFormats, e.format):
		return nil, wrongCallf("-o %s: expected a name that ends in .wav, .ym, .vgm or .vgz, or - for a pipe", out)
	}
	switch {
	case c.IsSet("format") && asked != e.format:
		return nil, wrongCallf("--format is for a folder of tunes; -o %s makes %s", out, e.format)
	case out == "-" && e.stems:
		return nil, wrongCallf("--stems makes three files, which one pipe cannot take")
	case c.IsSet("seconds") && c.IsSet("loops"):
		return nil, wrongCallf("--seconds and --loops both set the length; give one")
	}
	for _, flag := range []string{"fade", "rate", "float", "stems", "lowpass"} {
		if c.IsSet(flag) && e.format != ".wav" {
			return nil, wrongCallf("--%s is for WAV: a %s file holds register writes, not sound", flag, e.format)
		}
	}

	var errs [4]error
	e.rendering.Float, e.rendering.LowPass = c.Bool("float"), c.Bool("lowpass")
	e.seconds, errs[0] = seconds(c, "seconds", 0.001)
	e.rendering.Fade, errs[1] = seconds(c, "fade", 0)
	e.loops, errs[2] = wholeNumber(c, "loops", 0, 1, 1_000_000)
	e.rendering.SampleRate, errs[3] = wholeNumber(c, "rate", 44100, ym2149.MinSampleRate, ym2149.MaxSampleRate)
	return e, cmp.Or(errs[:]...)
}

func isMusic(path string) bool {
	folder, name, err := shelf.Locate(path)
	return err == nil && music.IsFile(folder, name)
}

// tunesIn returns the music files of a folder.
func tunesIn(folder string, isFolder bool) (paths []string) {
	if !isFolder {
		return nil
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && entry.Name()[0] != '.' && isMusic(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// folder exports files side by side. One that fails does not stop the others.
func (e *exporter) folder(ctx context.Context, paths []string, out string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return atomicfile.Explain(out, err)
	}
	bar := e.progress("export", int64(len(paths)))
	defer bar.end()
	var jobs errgroup.Group
	jobs.SetLimit(runtime.GOMAXPROCS(0))
	var mu sync.Mutex
	var done, failed int
	for i, name := range outputNames(paths, out, e.format) {
		jobs.Go(func() error {
			if ctx.Err() != nil {
				return nil
			}
			sound, err := e.soundOfFile(paths[i])
			if err == nil {
				err = e.write(ctx, sound, filepath.Join(out, name), func(int64) {})
			}
			mu.Lock()
			defer mu.Unlock()
			if done++; err != nil && ctx.Err() == nil {
				failed++
				e.complain(err)
			}
			bar.set(int64(done))
			return nil
		})
	}
	jobs.Wait()
	if failed > 0 {
		return fmt.Errorf("%d of %d files could not be exported", failed, len(paths))
	}
	return ctx.Err()
}

// outputNames swaps each file's extension for another. Where that would make two
// names alike, or replace a file being read, it keeps the old extension too.
func outputNames(paths []string, out, format string) (names []string) {
	swapped := func(path string) string {
		return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) + format
	}
	taken := map[string]int{}
	inPlace := sameFile(filepath.Dir(paths[0]), out)
	for _, path := range paths {
		taken[strings.ToLower(swapped(path))]++
		if inPlace {
			taken[strings.ToLower(filepath.Base(path))] += 2
		}
	}
	for _, path := range paths {
		name := swapped(path)
		if taken[strings.ToLower(name)] > 1 {
			for name = filepath.Base(path) + format; taken[strings.ToLower(name)] > 0; {
				name += format
			}
			taken[strings.ToLower(name)] = 2
		}
		names = append(names, name)
	}
	return names
}
