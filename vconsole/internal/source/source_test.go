package source

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
)

const (
	smallMod = "module " + Module + "\n\ngo 1.26.0\n\nrequire example.com/lib v1.2.3\n"
	smallSum = "example.com/lib v1.2.3 h1:AAAA\n"
)

var smallCopy = map[string]string{"go.mod": smallMod, "go.sum": smallSum, "cartridge/doc.go": "package cartridge\n"}

// folderOf writes files into a folder whose name has a space.
func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my source")
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func dependent(t *testing.T, s Source) (*modfile.File, string) {
	t.Helper()
	goMod, goSum, err := s.Dependent("mygame")
	if err != nil {
		t.Fatal(err)
	}
	file, err := modfile.Parse("go.mod", goMod, nil)
	if err != nil {
		t.Fatalf("%v\n%s", err, goMod)
	}
	return file, string(goSum)
}

func TestFindPrefersTheGivenFolderThenTheCheckoutAround(t *testing.T) {
	given, around := folderOf(t, smallCopy), folderOf(t, smallCopy)
	t.Chdir(filepath.Join(around, "cartridge"))
	for flag, want := range map[string]string{given: given, "..": around, "": around} {
		if got, err := Find(t.Context(), flag); err != nil || got.Dir != want {
			t.Errorf("Find(%q) = %q, %v; want %q", flag, got.Dir, err, want)
		}
	}
}

func TestFindFallsBackOnTheFolderItWasCompiledFrom(t *testing.T) {
	want, _ := filepath.Abs("../../..")
	t.Chdir(t.TempDir())
	if got, err := Find(t.Context(), ""); err != nil || got.Dir != want {
		t.Errorf("found %q, %v; want %q", got.Dir, err, want)
	}
}

func TestAWrongFolderIsRefused(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"no such folder":     nil,
		"has no go.mod":      {"README.md": ""},
		`the module "other"`: {"go.mod": "module other\n"},
		"has no go.sum":      {"go.mod": smallMod},
		"has no cartridge":   {"go.mod": smallMod, "go.sum": smallSum},
	} {
		if _, err := Find(t.Context(), folderOf(t, files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := search(t.Context(), []string{t.TempDir()}, ""); err == nil || !strings.Contains(err.Error(), "--source DIR") {
		t.Errorf("with no copy anywhere: %v", err)
	}
}

func TestOnlyAnUneditedVersionCountsAsPublished(t *testing.T) {
	for _, tt := range []struct {
		build debug.BuildInfo
		want  string
	}{
		{debug.BuildInfo{Main: debug.Module{Path: Module, Version: "v1.2.0"}}, "v1.2.0"},
		{debug.BuildInfo{Main: debug.Module{Path: Module, Version: "v1.2.0+dirty"}}, ""},
		{debug.BuildInfo{Main: debug.Module{Path: Module, Version: "(devel)"}}, ""},
		{debug.BuildInfo{Deps: []*debug.Module{{Path: "other", Version: "v2.0.0"}, {Path: Module, Version: "v1.1.0"}}}, "v1.1.0"},
		{debug.BuildInfo{Deps: []*debug.Module{{Path: Module, Version: "v0.0.0", Replace: &debug.Module{}}}}, ""},
	} {
		if got := versionIn(&tt.build); got != tt.want {
			t.Errorf("%v: got %q, want %q", &tt.build, got, tt.want)
		}
	}
}

func TestADependentPointsAtALocalCopy(t *testing.T) {
	dir := folderOf(t, smallCopy)
	found, err := Find(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	file, sums := dependent(t, found)
	if len(file.Replace) != 1 || file.Replace[0].New.Path != dir {
		t.Errorf("the replacements are %v, want %q", file.Replace, dir)
	}
	if len(file.Require) != 2 || file.Require[0].Indirect || !file.Require[1].Indirect || sums != smallSum {
		t.Errorf("the requirements are %v, with sums %q", file.Require, sums)
	}
}

// publish makes a folder the go command's only proxy, with one version of the module in it.
func publish(t *testing.T, version string) {
	t.Helper()
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for name, text := range smallCopy {
		f, err := w.Create(Module + "@" + version + "/" + name)
		if err != nil {
			t.Fatal(err)
		}
		f.Write([]byte(text))
	}
	w.Close()
	stem := Module + "/@v/" + version
	proxy := folderOf(t, map[string]string{
		stem + ".info": `{"Version":"` + version + `"}`,
		stem + ".mod":  smallMod,
		stem + ".zip":  archive.String(),
	})
	t.Setenv("GOPROXY", "file:///"+strings.TrimPrefix(filepath.ToSlash(proxy), "/"))
	t.Setenv("GOSUMDB", "off")
	t.Setenv("GONOPROXY", "none")
	t.Setenv("GOMODCACHE", t.TempDir())
	t.Setenv("GOFLAGS", "-modcacherw")
}

func TestADependentRequiresAPublishedVersion(t *testing.T) {
	publish(t, "v1.2.0")
	found, err := search(t.Context(), nil, "v1.2.0")
	if err != nil {
		t.Fatal(err)
	}
	file, sums := dependent(t, found)
	if len(file.Replace) != 0 || file.Require[0].Mod.String() != Module+"@v1.2.0" {
		t.Errorf("it requires %v and replaces %v", file.Require[0].Mod, file.Replace)
	}
	for _, want := range []string{smallSum, Module + " v1.2.0 h1:", Module + " v1.2.0/go.mod h1:"} {
		if !strings.Contains(sums, want) {
			t.Errorf("go.sum lacks %q:\n%s", want, sums)
		}
	}
	if _, err := search(t.Context(), nil, "v1.3.0"); err == nil || !strings.Contains(err.Error(), "download version v1.3.0") {
		t.Errorf("a version that is not published: %v", err)
	}
}
