// Retake finds and stores the scripts that prove the built-in platform games, and draws their levels.
// It reads a game and its routes from the disk, so it need be built only once.
// docs/platformer-routes.md is its manual.
//
//	retake GAME ROUTE...          find those routes, store their scripts, and draw them
//	retake -draw GAME ROUTE...    draw the stored scripts
//	retake -check GAME            apply the tests' checks, and list the lengths
//	retake -sheet FILE GAME       draw a contact sheet
//	retake [GAME]                 find every route again, as go generate does
package main

//go:generate go run . -root ../.. -pictures ""

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

func main() {
	root := flag.String("root", "roms/platformer", "the `folder` that has games and testdata")
	pictures := flag.String("pictures", os.TempDir(), "the `folder` for pictures of routes, or nothing")
	draw := flag.Bool("draw", false, "draw the stored scripts, without a search")
	check := flag.Bool("check", false, "apply the tests' checks")
	sheet := flag.String("sheet", "", "draw a contact sheet into this PNG `file`")
	flag.Parse()

	names := flag.Args()
	games := names[:min(len(names), 1)]
	if len(games) == 0 {
		games = gamesIn(*root)
	}
	if len(games) == 0 {
		exit(fmt.Errorf("%s has no games; run this at the top of the repository, or give -root", *root))
	}
	for _, name := range games {
		g, err := openGame(*root, name)
		exit(err)
		plans, err := g.plansNamed(names[min(len(names), 1):])
		exit(err)
		switch {
		case *check:
			exit(g.check(os.Stdout))
		case *sheet != "":
			exit(g.drawSheet(*sheet, plans))
		default:
			for _, p := range plans {
				exit(p.retake(!*draw, *pictures))
			}
		}
	}
}

func exit(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// retake draws a route even if its search fails, since the picture shows how far it came.
func (p *plan) retake(search bool, pictures string) error {
	began, find := time.Now(), p.stored
	if search {
		find = p.find
	}
	t, err := find()
	if t == nil {
		return err
	}
	if err == nil {
		fmt.Printf("%s: %s, in %.1f s\n", p.name, t.summary(), time.Since(began).Seconds())
	}
	if pictures == "" {
		return err
	}
	stem := filepath.Join(pictures, p.game.name+"-"+p.name)
	fmt.Printf("%s: see %s.png and %[2]s-frames.png\n", p.name, stem)
	return errors.Join(err, writePNG(stem+".png", t.overview()), writePNG(stem+"-frames.png", grid(t.shots(12), 3)))
}
