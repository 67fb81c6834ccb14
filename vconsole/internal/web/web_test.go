package web_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/toolchain"
	"github.com/vconsole/vconsole/vconsole/internal/web"
)

func site(title, wasm string) web.Site {
	return web.Site{Title: title, WebProgram: toolchain.NewWebProgram([]byte(wasm), "class Go {}")}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(dir, name string) string { return string(must(os.ReadFile(filepath.Join(dir, name)))) }

func write(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func countFiles(dir string) int { return len(must(os.ReadDir(dir))) }

// programOf returns the name of the file that a page loads, and what that unpacks to.
func programOf(dir string) (name, wasm string) {
	name = regexp.MustCompile(`data-program="(.*?)"`).FindStringSubmatch(read(dir, "index.html"))[1]
	unpacker := must(gzip.NewReader(bytes.NewBufferString(read(dir, name))))
	return name, string(must(io.ReadAll(unpacker)))
}

func TestASiteIsAPageAndItsProgram(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "there")
	size := must(site("Moth", "the code").Write(dir))

	page := read(dir, "index.html")
	name, wasm := programOf(dir)
	check.Equal(t, "the program", wasm, "the code")
	check.Equal(t, "files", countFiles(dir), 2)
	check.Equal(t, "size", size, len(page)+len(read(dir, name)))
	for _, part := range []string{"<title>Moth</title>", `data-size="8"`, `data-menu="false"`, "class Go {}"} {
		check.Equal(t, "the page has "+part, strings.Contains(page, part), true)
	}
	check.Equal(t, "a blank left in the page", regexp.MustCompile(`{{\w+}}`).FindString(page), "")
	check.Equal(t, "a link to another file", regexp.MustCompile(`(src|href)="[^d]|url\(|@import`).FindString(page), "")
}

func TestATitleStaysText(t *testing.T) {
	dir := t.TempDir()
	must(site(`</title><b>"Tom" & {{script}}`, "code").Write(dir))
	page := read(dir, "index.html")
	check.Equal(t, "titles", strings.Count(page, "&lt;/title&gt;&lt;b&gt;&#34;Tom&#34; &amp; {{script}}<"), 2)
	check.Equal(t, "tags from the title", strings.Count(page, "<b>"), 0)
}

func TestBuildingAgainReplacesOnlyTheLastBuild(t *testing.T) {
	dir := t.TempDir()
	must(site("Moth", "old").Write(dir))
	write(t, dir, "index.html", strings.ReplaceAll(read(dir, "index.html"), "\n", "\r\n")) // as Git does on Windows
	others := []string{"notes.txt", "program-0123456789ab.bin"}
	for _, name := range others {
		write(t, dir, name, "mine")
	}

	for range 2 {
		must(site("Moth", "new").Write(dir))
		_, wasm := programOf(dir)
		check.Equal(t, "the program", wasm, "new")
		check.Equal(t, "files", countFiles(dir), 2+len(others))
	}
	for _, name := range others {
		check.Equal(t, name, read(dir, name), "mine")
	}
}

func TestSomeoneElsesPageIsKept(t *testing.T) {
	built := t.TempDir()
	must(site("Moth", "old").Write(built))
	ours := read(built, "index.html")

	for name, page := range map[string]string{
		"written by hand": "<h1>My games</h1>",
		"edited":          strings.Replace(ours, "Moth", "Moth II", 1),
		"added to":        ours + "<p>Thanks for playing",
	} {
		dir := t.TempDir()
		write(t, dir, "index.html", page)
		if _, err := site("Moth", "new").Write(dir); err == nil || !strings.Contains(err.Error(), "move it away") {
			t.Errorf("a page %s: error %v", name, err)
		}
		check.Equal(t, "the page "+name+" is as it was", read(dir, "index.html") == page, true)
		check.Equal(t, "files beside a page "+name, countFiles(dir), 1)
	}
}

func TestAFileIsNoFolder(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "site", "mine")
	if _, err := site("Moth", "code").Write(filepath.Join(dir, "site")); err == nil || !strings.Contains(err.Error(), "is a file") {
		t.Errorf("error %v", err)
	}
	check.Equal(t, "the file", read(dir, "site"), "mine")
}

func TestReadOnlyFilesOfAnEarlierSiteStay(t *testing.T) {
	dir := t.TempDir()
	must(site("Moth", "old").Write(dir))
	oldProgram, _ := programOf(dir)
	for _, name := range []string{"index.html", oldProgram} {
		os.Chmod(filepath.Join(dir, name), 0o444)
	}
	if _, err := site("Moth", "new").Write(dir); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("error %v", err)
	}
	_, wasm := programOf(dir)
	check.Equal(t, "the program", wasm, "old")

	os.Chmod(filepath.Join(dir, "index.html"), 0o644)
	must(site("Moth", "new").Write(dir))
	check.Equal(t, "files, with the old program", countFiles(dir), 3)
}

func TestThePageCarriesTheLicences(t *testing.T) {
	site := web.Site{WebProgram: toolchain.WebProgram{Licences: []byte("Free, says <ann@example.com>")}}
	check.Equal(t, "the licence", strings.Contains(string(site.Files()[0].Data), "Free, says &lt;ann@example.com&gt;</pre>"), true)
}
