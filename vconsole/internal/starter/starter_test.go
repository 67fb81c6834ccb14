package starter

import (
	"go/format"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/diskname"
	"github.com/vconsole/vconsole/vconsole/internal/source"
)

func TestAnyFolderGivesAValidGame(t *testing.T) {
	vconsole, err := source.Find(t.Context(), "")
	if err != nil {
		t.Fatal(err)
	}
	for _, tt := range []struct{ folder, name, title string }{
		{"mygame", "mygame", "mygame"},
		{"Zoë's  Game", "zoes-game", "Zoë's  Game"},
		{"Zoe\u0308", "zoe", "Zoë"}, // as macOS spells it
		{"func", "func", "func"},
		{"2048", "2048", "2048"},
		{"Night Owl", "night-owl", "Night Owl"},
		{`"; panic("\`, "panic", `"; panic("\`},
		{"`%d` {{.}} */", "d", "`%d` {{.}} */"},
		{"two\nlines", "two-lines", "two-lines"},
		{"bad\xFFbyte", "bad-byte", "bad-byte"},
		{"ゲーム", "game", "game"},
		{" ", "game", "game"},
		{"-.x.-", "x", "-.x.-"},
		{"CON", "con-game", "CON"},
		{"v1", "v1-game", "v1"},
		{"testdata", "testdata-game", "testdata"},
		{strings.Repeat("abc ", 11), strings.Repeat("abc-", 9) + "abc", strings.Repeat("abc ", 10) + "abc"},
	} {
		p, err := Game(tt.folder, vconsole)
		if err != nil {
			t.Fatalf("%q: %v", tt.folder, err)
		}
		code, path := string(p["main.go"]), modfile.ModulePath(p["go.mod"])
		if want := "= " + strconv.Quote(tt.name) + ", " + strconv.Quote(tt.title) + "\n"; !strings.Contains(code, want) {
			t.Errorf("%q: main.go lacks %q", tt.folder, want)
		}
		if tidy, err := format.Source(p["main.go"]); err != nil || string(tidy) != code {
			t.Errorf("%q: gofmt would change main.go: %v", tt.folder, err)
		}
		check.Equal(t, tt.folder+": the module", path, modulePrefix+tt.name)
		check.Equal(t, tt.folder+": its path's fault", module.CheckPath(path), nil)
		check.Equal(t, tt.folder+": its name's fault", diskname.Check(tt.name), nil)
		check.Equal(t, tt.folder+": the README's heading", strings.HasPrefix(string(p["README.md"]), "# "+tt.name+"\n"), true)
	}
}

func listing(dir string) string {
	var paths []string
	fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, _ error) error {
		paths = append(paths, path)
		return nil
	})
	return strings.Join(paths, " ")
}

func TestWriteMakesTheFoldersThatItNeeds(t *testing.T) {
	root := t.TempDir()
	if err := (Project{"a": nil, "sub/b": nil}).Write(filepath.Join(root, "x", "y")); err != nil {
		t.Fatal(err)
	}
	check.Equal(t, "the files", listing(root), ". x x/y x/y/a x/y/sub x/y/sub/b")
}

func TestAFailedWriteLeavesNothing(t *testing.T) {
	clash := Project{"a/b": nil, "c": nil, "c/d": nil} // c cannot be a file and a folder
	for _, path := range []string{".", "x/y"} {
		root := t.TempDir()
		if err := clash.Write(filepath.Join(root, path)); err == nil {
			t.Errorf("%s: no error", path)
		}
		check.Equal(t, path+": what is left", listing(root), ".")
	}
}
