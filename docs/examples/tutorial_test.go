// Package examples_test holds the tutorial to the programs in this folder. Each of those holds
// its own picture to its frame.
package examples_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

const starter = "../../vconsole/internal/starter/game"

var (
	// A listing follows a link to its file: the step, the file's name, the language and the text.
	listing = regexp.MustCompile("(?s)\\(examples/tutorial/([^/]+)/([^)]+)\\):\n\n```(\\w+)\n(.*?)```")
	fence   = regexp.MustCompile("(?m)^```(\\w+)")
	picture = regexp.MustCompile(`!\[[^]]*\]\(([^)]+)\)`)
)

func read(t *testing.T, elements ...string) string {
	t.Helper()
	data, err := os.ReadFile(path.Join(elements...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// patched applies a listing of changes, whose parts are divided by @@. Each must fit in just one place.
func patched(t *testing.T, text, changes string) string {
	t.Helper()
	for part := range strings.SplitSeq(changes, "@@\n") {
		var before, after string
		for line := range strings.Lines(part) {
			if line == "\n" {
				line = " \n"
			}
			if line[0] != '+' {
				before += line[1:]
			}
			if line[0] != '-' {
				after += line[1:]
			}
		}
		if places := strings.Count(text, before); places != 1 {
			t.Fatalf("this change fits in %d places:\n%s", places, part)
		}
		text = strings.Replace(text, before, after, 1)
	}
	return text
}

// follow does as a reader would, and returns the files that they have typed by the end of a step.
func follow(t *testing.T, tutorial, step string) map[string]string {
	files := map[string]string{}
	for _, l := range listing.FindAllStringSubmatch(tutorial, -1) {
		switch itsStep, name, language, text := l[1], l[2], l[3], l[4]; {
		case itsStep > step:
		case language == "diff":
			files[name] = patched(t, files[name], text)
		default:
			files[name] = text
		}
	}
	return files
}

func TestFollowingTheTutorialGivesEachStepsProgram(t *testing.T) {
	tutorial := read(t, "../tutorial.md")
	steps, err := os.ReadDir("tutorial")
	if err != nil || len(steps) == 0 {
		t.Fatalf("found %d steps: %v", len(steps), err)
	}
	for _, step := range steps {
		dir, program := path.Join("tutorial", step.Name()), map[string]string{}
		err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
			golden := path.Dir(name) == "testdata" && path.Ext(name) != ".play"
			switch {
			case err != nil || entry.IsDir() || golden || name == "picture_test.go":
			case path.Ext(name) != ".png":
				program[name] = read(t, dir, name)
			case read(t, dir, name) != read(t, starter, name):
				t.Errorf("%s/%s is not the one that vconsole new gives", dir, name)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(follow(t, tutorial, step.Name()), program); diff != "" {
			t.Errorf("%s differs (-tutorial +program):\n%s", dir, diff)
		}
	}
}

func TestEveryListingAndPictureComesFromAStep(t *testing.T) {
	tutorial, listings := read(t, "../tutorial.md"), 0
	for _, f := range fence.FindAllStringSubmatch(tutorial, -1) {
		if f[1] != "sh" {
			listings++
		}
	}
	if linked := len(listing.FindAllString(tutorial, -1)); linked != listings {
		t.Errorf("%d of the %d listings follow a link to their file", linked, listings)
	}
	for _, p := range picture.FindAllStringSubmatch(tutorial, -1) {
		if _, err := os.Stat(path.Join("..", p[1])); err != nil || !strings.HasPrefix(p[1], "examples/tutorial/") {
			t.Errorf("the picture %s is not one of a step's files", p[1])
		}
	}
}
