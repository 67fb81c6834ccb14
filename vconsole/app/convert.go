//go:build !js

package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/internal/tree"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/convert"
	"github.com/vconsole/vconsole/vconsole/internal/mirror"
	"github.com/vconsole/vconsole/vconsole/internal/protect"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
)

func (p *program) convertCommand() *cli.Command {
	return &cli.Command{
		Name:      "convert",
		Usage:     "turn a picture, a sprite, a map or a folder of them into PNG or an ST's format",
		ArgsUsage: "IN",
		Description: "IN is PNG, GIF, JPEG, Aseprite, a Tiled map, IFF, Degas, NEOchrome or Spectrum 512.\n\n" + p.examples(
			"convert TITLE.PI1 -o title.png",
			"convert photo.jpg --fit --dither -o PHOTO.SPU",
			"convert hero.aseprite --frame 3 --colours 8 -o hero.png",
			"convert drawings --format neo --fit -o disk",
		),
		Flags: []cli.Flag{
			outputFlag("write to `OUT`, whose extension gives the format, or to a folder for a folder"),
			&cli.StringFlag{Name: "format", Usage: "make a folder's files `KIND`: " + listOfPictureFormats() + " (default: png)"},
			&cli.StringFlag{Name: "colours", Aliases: []string{"colors"}, Usage: "use up to `N` of the ST's 512 colours (default: all that the format holds)"},
			&cli.StringFlag{Name: "palette", TakesFile: true, Usage: "use the colours of `FILE`: a picture, or a .gpl, .pal or .hex file"},
			switchFlag("dither", "mix pixels to make up for the colours that are missing"),
			switchFlag("fit", "scale the picture to the ST's screen, keeping its shape"),
			numberFlag("frame", "take frame `N` of an Aseprite or GIF file (default: 1)"),
		},
		Action: p.convert,
	}
}

func pictureFormats() (names []string) {
	for _, kind := range convert.Kinds() {
		names = append(names, strings.TrimPrefix(string(kind), "."))
	}
	return names
}

func listOfPictureFormats() string {
	names := pictureFormats()
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

// A converter holds what the flags of convert ask for.
type converter struct {
	*program
	inputs  *protect.Inputs
	options convert.Options
	frame   int // It is 0 if --frame is not given.
}

func (p *program) convert(c *cli.Context) error {
	in, out := c.Args().First(), c.String("output")
	switch {
	case c.NArg() == 0:
		return wrongCallf("convert needs a picture or a folder, as in: %s convert TITLE.PI1 -o title.png", p.name)
	case c.NArg() > 1 && out == "":
		return wrongCallf("convert takes its output after -o, as in: %s convert %s -o %s", p.name, shellPath(in), shellPath(c.Args().Get(1)))
	case c.NArg() > 1:
		return wrongCallf("convert takes one picture, but %q follows it; to convert many, name their folder", c.Args().Get(1))
	case out == "":
		return wrongCallf("convert needs an output, as in: -o picture.png")
	}
	info, err := os.Stat(in)
	if err != nil {
		return fmt.Errorf("%s: %w", in, errors.Unwrap(err))
	}
	v, err := p.newConverter(c, out, info.IsDir())
	if err != nil {
		return err
	}
	if info.IsDir() {
		return v.folder(c.Context, in, out)
	}
	file, err := v.convertFile(in, v.inputs)
	if err != nil {
		return err
	}
	return writeWhole(v.inputs, []string{out}, func(files []*atomicfile.File) error {
		_, err := files[0].Write(file)
		return cmp.Or(err, c.Context.Err())
	})
}

func (p *program) newConverter(c *cli.Context, out string, toFolder bool) (*converter, error) {
	v := &converter{program: p, inputs: new(protect.Inputs), options: convert.Options{Dither: c.Bool("dither"), Fit: c.Bool("fit")}}
	var errs [3]error
	v.options.Kind, errs[0] = pictureKind(c, out, toFolder)
	v.options.Colours, errs[1] = wholeNumber(c, "colours", 0, 2, 256)
	v.frame, errs[2] = wholeNumber(c, "frame", 0, 1, 1_000_000)
	if err := cmp.Or(errs[:]...); err != nil {
		return nil, err
	}
	if c.IsSet("palette") {
		f, err := locateInput(c.String("palette"), v.inputs)
		if err != nil {
			return nil, err
		}
		v.options.Palette, err = convert.ReadPalette(f, f.name)
		if err != nil {
			return nil, f.reword(err)
		}
	}
	if err := v.options.Check(); err != nil {
		return nil, wrongCall{err}
	}
	return v, nil
}

func pictureKind(c *cli.Context, out string, toFolder bool) (convert.Kind, error) {
	named := convert.Kind(extension(out))
	asked := convert.Kind("." + strings.TrimPrefix(strings.ToLower(c.String("format")), "."))
	switch {
	case c.IsSet("format") && !slices.Contains(convert.Kinds(), asked):
		return "", wrongCallf("--format %s: expected %s", c.String("format"), listOfPictureFormats())
	case toFolder && (out == "-" || convert.HasPictureName(out)):
		return "", wrongCallf("-o %s: a folder of pictures needs a folder for its output; --format says what they become", out)
	case toFolder && c.IsSet("format"):
		return asked, nil
	case toFolder:
		return convert.PNG, nil
	case !slices.Contains(convert.Kinds(), named):
		return "", wrongCallf("-o %s: expected a name whose extension is %s", out, listOfPictureFormats())
	case c.IsSet("format") && asked != named:
		return "", wrongCallf("--format is for a folder of pictures; -o %s makes %s", out, named)
	}
	return named, nil
}

// convertFile returns what a file becomes. It adds all that it has read to inputs.
func (v *converter) convertFile(path string, inputs *protect.Inputs) ([]byte, error) {
	f, err := locateInput(path, inputs)
	if err != nil {
		return nil, err
	}
	source, err := convert.Read(f, f.name, v.frame)
	if err != nil {
		return nil, f.reword(err)
	}
	result, err := v.options.Convert(source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, warning := range result.Warnings {
		v.say(path + ": warning: " + warning)
	}
	return result.File, nil
}

// folder converts pictures side by side, into a tree like theirs.
func (v *converter) folder(ctx context.Context, in, out string) error {
	fsys, name, err := shelf.Locate(in)
	if err != nil {
		return err
	}
	t, err := tree.Walk(fsys, name)
	if err != nil {
		return shelf.RewordError(in, err)
	}
	var pictures []string
	for _, file := range t.Files {
		if convert.IsPicture(fsys, file) {
			pictures = append(pictures, within(name, file))
		}
	}
	if pictures == nil {
		v.sayOfGaps(in, t)
		return fmt.Errorf("%s: the folder holds no picture that can be opened", in)
	}
	m, err := mirror.Plan(in, pictures, out, string(v.options.Kind), func(path string) []string { return []string{path} })
	if err != nil {
		return err
	}
	b := batch{command: "convert", done: "converted", things: "pictures", in: in, out: out, tree: t, mirror: m}
	return v.runBatch(ctx, b, v.inputs, func(job mirror.Job) error { return v.runJob(m, job) })
}

func (v *converter) runJob(m *mirror.Mirror, job mirror.Job) error {
	var read protect.Inputs // Jobs run side by side, so each notes its own.
	file, err := v.convertFile(job.Source, &read)
	if err != nil {
		return err
	}
	if err := read.Check(job.Results[0]); err != nil {
		return err
	}
	return writeResults(m, job, v.inputs, func(files []*atomicfile.File) error {
		_, err := files[0].Write(file)
		return err
	})
}
