package app

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/internal/archive"
	"github.com/vconsole/vconsole/internal/carried"
	"github.com/vconsole/vconsole/internal/toolchain"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/internal/protect"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/internal/source"
)

const (
	consoleFolder = "cmd/vconsole"
	appPackage    = source.Module + "/vconsole/app"
)

// A subject is what web or bundle publishes.
type subject struct {
	kind subjectKind
	dir  string // It is empty for this program.
}

type subjectKind int

const (
	thisProgram subjectKind = iota
	anotherProgram
	platformGame
)

func sourceFlag() cli.Flag {
	return &cli.StringFlag{Name: "source", Usage: "compile the console, or a platform game's player, from the copy of vconsole in `DIR`", TakesFile: true}
}

// subjectOf goes by the folder that is named. With none, an author's program publishes
// itself, and the console what is in the working directory.
func subjectOf(c *cli.Context) (s subject, err error) {
	if _, isPublished := carried.Own(); isPublished {
		return s, errors.New("this program is a published game; publish games with vconsole itself")
	}
	switch {
	case c.NArg() > 1:
		return s, wrongCallf("%s takes one folder, but %q follows it", c.Command.Name, c.Args().Get(1))
	case c.NArg() == 1:
		s, err = subjectAt(c.Args().First())
	case !isConsole():
	case shelf.HoldsGoProgram("."):
		if !c.IsSet("source") && !isOwnFolder(c.Context, ".") {
			s = subject{anotherProgram, "."}
		}
	case holdsPlatformGame("."):
		s = subject{platformGame, "."}
	}
	if err == nil && c.IsSet("source") && (s.kind == anotherProgram || s.kind == thisProgram && !isConsole()) {
		err = wrongCallf("--source is for the console itself or a platform game; another program's go.mod says where vconsole is")
	}
	return s, err
}

func subjectAt(path string) (subject, error) {
	info, err := os.Stat(path)
	switch {
	case err == nil && !info.IsDir() && isGameFile(filepath.Base(path)):
		return subject{platformGame, filepath.Dir(path)}, nil
	case err != nil || !info.IsDir():
		return subject{}, wrongCallf("%s is not a folder; name the one that holds the program's main.go, or the game's game.xml", path)
	case holdsPlatformGame(path) && !shelf.HoldsGoProgram(path):
		return subject{platformGame, path}, nil
	case !holdsFile(path, isGoFile):
		return subject{}, fmt.Errorf("%s is not the folder of a Go program or a platform game: it has no main.go and no game.xml", path)
	}
	return subject{anotherProgram, path}, nil
}

func isGameFile(name string) bool { return strings.EqualFold(name, "game.xml") }
func isGoFile(name string) bool   { return filepath.Ext(name) == ".go" }

func holdsFile(dir string, wanted func(name string) bool) bool {
	entries, _ := os.ReadDir(dir)
	return slices.ContainsFunc(entries, func(e os.DirEntry) bool { return wanted(e.Name()) })
}

func holdsPlatformGame(dir string) bool { return holdsFile(dir, isGameFile) }

// mainPackage returns the running program's import path.
func mainPackage() string {
	build, ok := debug.ReadBuildInfo()
	if !ok || build.Path == "command-line-arguments" { // as after "go run main.go"
		return "."
	}
	return build.Path
}

func isConsole() bool { return mainPackage() == source.Module+"/"+consoleFolder }

func isOwnFolder(ctx context.Context, dir string) bool {
	own, err := toolchain.Locate(ctx, mainPackage())
	return err == nil && sameFile(own, dir)
}

// ownFolder returns the folder of the running program's main package.
func ownFolder(c *cli.Context) (string, error) {
	if isConsole() {
		found, err := source.Find(c.Context, c.String("source"))
		return filepath.Join(found.Dir, consoleFolder), err
	}
	dir, err := toolchain.Locate(c.Context, mainPackage())
	if err != nil && !errors.Is(err, toolchain.ErrNoGo) && c.Context.Err() == nil {
		return "", fmt.Errorf("this program's source code is not here; run the command in its folder, or name that folder after %q", c.Command.Name)
	}
	return dir, err
}

// protectEmbedded adds the files that the Go program in dir embeds.
func protectEmbedded(ctx context.Context, inputs *protect.Inputs, dir string) error {
	paths, err := toolchain.Embedded(ctx, dir)
	for _, path := range paths {
		inputs.AddFile(path)
	}
	return err
}

// writeZip has gather make a zip's files, once it is clear that the zip can be written. It returns the zip's size.
func writeZip(ctx context.Context, inputs *protect.Inputs, path string, gather func() ([]archive.File, error)) (size int64, err error) {
	err = writeWhole(inputs, []string{path}, func(out []*atomicfile.File) error {
		files, err := gather()
		if err != nil {
			return err
		}
		if err := (archive.Archive{Files: files, Modified: time.Now()}).Zip(out[0]); err != nil {
			return err
		}
		if info, err := out[0].Stat(); err == nil {
			size = info.Size()
		}
		return ctx.Err()
	})
	return size, err
}

func megabytes(size int64) string { return fmt.Sprintf("%.1f MB", float64(size)/1e6) }
