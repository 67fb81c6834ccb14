package app

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/protect"
	"github.com/vconsole/vconsole/vconsole/script"
)

func (p *program) dumpCommand() *cli.Command {
	return &cli.Command{
		Name:        "dump",
		Usage:       "write frames as pictures, with no window",
		ArgsUsage:   "CART",
		Description: "Frames count from 1.\n\n" + p.examples("dump CART --frames 60 -o title.png", "dump CART --input game.play --frames 100-300 --scale 2 -o clip.gif"),
		Flags: setupFlags("0", "an empty disk in memory",
			&cli.StringFlag{Name: "frames", Usage: "the `LIST` of frames, such as 60,100-130"},
			outputFlag("write to `OUT`: one frame to a .png, a clip to a .gif, or with no extension a folder of 000060.png"),
			numberFlag("scale", "make each pixel `N` wide and high"),
			switchFlag("border", "include the border around a colour picture"),
		),
		Action: p.orGoProgram(p.dump),
	}
}

// A dumper runs a console through a set of frames.
type dumper struct {
	*program
	setup  *setup
	inputs *protect.Inputs
	frames frameSet
	scale  int
}

func (p *program) dump(c *cli.Context) (err error) {
	d := dumper{program: p, inputs: inputsOf(c)}
	d.setup, err = p.setup(c)
	if err != nil {
		return err
	}
	out := c.String("output")
	if out == "" || !c.IsSet("frames") {
		return wrongCallf("dump needs frames and an output, as in: --frames 60 -o frame.png")
	}
	d.frames, err = parseFrames(c.String("frames"))
	if err != nil {
		return err
	}
	d.scale, err = wholeNumber(c, "scale", 1, 1, maxScale)
	if err != nil {
		return err
	}
	d.setup.protect(d.inputs)
	p.warnOfContents(d.setup.cartridge, d.setup.path)

	switch extension(out) {
	case ".png":
		if n := d.frames.count(); n > 1 {
			return wrongCallf("%s holds one frame, not %d; give -o a folder or a .gif", out, n)
		}
		return d.toPNG(c.Context, out)
	case ".gif":
		return d.toGIF(c.Context, out)
	case "":
		return d.toFolder(c.Context, filepath.Clean(out))
	}
	return wrongCallf("-o %s: expected a name that ends in .png or .gif, or a folder with no extension", out)
}

// extension returns a file's in lower case. A folder, as in "v1.2/", has none.
func extension(path string) string {
	if ext := filepath.Ext(path); ext != "." {
		return strings.ToLower(ext)
	}
	return ""
}

// eachFrame calls visit when the console has completed one of the frames, with its length.
func (d dumper) eachFrame(ctx context.Context, visit func(c *script.Player, cycles int64) error) error {
	console, err := d.boot(d.setup)
	if err != nil {
		return err
	}
	bar := d.progress("dump", int64(d.frames.last()))
	defer bar.end()
	for frame := range d.frames.all {
		var start int64
		for console.Frame() < frame {
			start = console.Cycles()
			err := errors.Join(ctx.Err(), console.Step())
			if off := errors.Is(err, vconsole.ErrPoweredOff); off && console.Frame() < d.frames.last() {
				return poweredOffBefore(console, fmt.Sprint("frame ", d.frames.last()))
			} else if err != nil && !off {
				return err
			}
			bar.set(int64(console.Frame()))
		}
		if err := visit(console.Player, console.Cycles()-start); err != nil {
			return err
		}
	}
	return nil
}

func (d dumper) toFile(path string, write func(io.Writer) error) error {
	return writeWhole(d.inputs, []string{path}, func(files []*atomicfile.File) error { return buffer(files[0], write) })
}

// buffer gathers the small pieces that write makes.
func buffer(file io.Writer, write func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}

func (d dumper) toPNG(ctx context.Context, path string) error {
	return d.toFile(path, func(w io.Writer) error {
		return d.eachFrame(ctx, func(c *script.Player, _ int64) error {
			return capture.WritePNG(w, capture.Snapshot(c.Picture(), d.scale))
		})
	})
}

func (d dumper) toGIF(ctx context.Context, path string) error {
	return d.toFile(path, func(w io.Writer) error {
		gif := capture.NewGIF(w, d.scale)
		err := d.eachFrame(ctx, func(c *script.Player, cycles int64) error { return gif.Add(c.Picture(), cycles) })
		return cmp.Or(err, gif.Close())
	})
}
