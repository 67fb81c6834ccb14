package app

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/internal/archive"
	"github.com/vconsole/vconsole/internal/carried"
	"github.com/vconsole/vconsole/internal/toolchain"
	"github.com/vconsole/vconsole/vconsole/internal/bundle"
	"github.com/vconsole/vconsole/vconsole/internal/protect"
	"github.com/vconsole/vconsole/vconsole/internal/shelf"
	"github.com/vconsole/vconsole/vconsole/internal/source"
)

const playerFolder = "cmd/player"

// packGame checks the platform game in dir, and packs the files that the platformer has read for that.
func (p *program) packGame(dir string, inputs *protect.Inputs) (title string, packed []byte, err error) {
	platformer := shelf.Shelf{p.cartridges.Named("platformer")}
	if platformer[0] == nil {
		return "", nil, fmt.Errorf("%s is a platform game, and this program has no platformer; publish it with vconsole", dir)
	}
	ledger := new(shelf.Ledger)
	cart, err := platformer.Open(dir, ledger)
	if err != nil {
		return "", nil, err
	}
	if checker, ok := cart.(cartridge.Checker); ok {
		description, err := checker.Check()
		if err != nil {
			return "", nil, shelf.RewordError(dir, err)
		}
		fmt.Fprint(p.stdout, shelf.Reword(dir, description))
	}
	p.warnOfContents(cart, dir)
	inputs.AddOpened(cart, dir, ledger)

	parent, _, err := shelf.Locate(dir)
	if err != nil {
		return "", nil, err
	}
	packed, err = carried.Pack(parent, slices.Collect(ledger.Inputs()))
	if err != nil {
		return "", nil, err
	}
	// A file may have been saved meanwhile, so the copy is checked too.
	game, found := carried.Unpack(packed)
	if !found {
		return "", nil, fmt.Errorf("%s: a game cannot be published under this folder's name; move it to another", dir)
	}
	cart, err = platformer.OpenIn(game.Files, game.Folder)
	if err != nil {
		return "", nil, shelf.RewordError(dir, err)
	}
	return cart.Info().Title, packed, nil
}

// ownRelease returns the unpacked archive that the running program lies in, unless the user wants to compile.
func ownRelease(c *cli.Context) (r bundle.Release, found bool) {
	self, err := os.Executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self)
	}
	if err == nil {
		r, err = bundle.OpenRelease(filepath.Dir(self))
	}
	return r, err == nil && r.Version == releaseVersion && !c.IsSet("source")
}

func hasGo() bool {
	_, err := exec.LookPath("go")
	return err == nil
}

const keepReleaseWhole = "run the vconsole that lies in an unpacked release archive, or install Go from https://go.dev/dl/"

// webPlayer returns a program for browsers that can carry a platform game.
func (p *program) webPlayer(c *cli.Context) (toolchain.WebProgram, error) {
	if release, found := ownRelease(c); found {
		return release.WebPlayer()
	}
	if !hasGo() {
		return toolchain.WebProgram{}, fmt.Errorf("there is no player for browsers beside this program, and no Go to compile one; %s", keepReleaseWhole)
	}
	found, err := source.Find(c.Context, c.String("source"))
	if err != nil {
		return toolchain.WebProgram{}, err
	}
	return p.compileForWeb(c.Context, filepath.Join(found.Dir, playerFolder))
}

// desktopPlayer returns a program for a platform that can carry a platform game.
func (p *program) desktopPlayer(c *cli.Context, platform toolchain.Platform) (toolchain.Program, error) {
	if c.IsSet("release") {
		return givenPlayer(c.String("release"), platform)
	}
	if release, found := ownRelease(c); found && release.Platform == platform {
		return release.Program()
	}
	switch {
	case hasGo():
	case releaseVersion == "":
		return toolchain.Program{}, fmt.Errorf("there is no Go to compile a player with; %s", keepReleaseWhole)
	default:
		_, file := archive.ReleaseName(releaseVersion, platform)
		return toolchain.Program{}, fmt.Errorf("with no Go, a bundle for %s needs vconsole's release for that system; download %s from https://%s/releases, and add: --release %[2]s",
			bundle.NameOf(platform), file, source.Module)
	}
	found, err := source.Find(c.Context, c.String("source"))
	if err != nil {
		return toolchain.Program{}, err
	}
	return p.compile(c.Context, filepath.Join(found.Dir, playerFolder), platform)
}

func givenPlayer(path string, platform toolchain.Platform) (toolchain.Program, error) {
	release, err := bundle.OpenRelease(path)
	switch {
	case err != nil:
	case release.Platform != platform:
		err = fmt.Errorf("that release is for %s, and the bundle for %s; name another, or give --for %[1]s", bundle.NameOf(release.Platform), bundle.NameOf(platform))
	case releaseVersion != "" && release.Version != releaseVersion: // It might not read the game as this one has.
		err = fmt.Errorf("that release is %s, and this program is %s; download the same version", release.Version, releaseVersion)
	default:
		return release.Program()
	}
	return toolchain.Program{}, fmt.Errorf("--release %s: %w", path, err)
}
