package tilemap_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/vconsole/vconsole/cartridge/tilemap"
	"github.com/vconsole/vconsole/internal/check"
)

// runTiled runs one of Tiled's programs in a folder, or skips the test if it is not installed.
func runTiled(t *testing.T, dir, program string, args ...string) {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skipf("%s is not installed", program)
	}
	home := t.TempDir()
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_RUNTIME_DIR="+home)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, out)
	}
}

func readPNG(t *testing.T, name string) image.Image {
	t.Helper()
	data, err := os.ReadFile(name)
	check.Must(t, err)
	img, err := png.Decode(bytes.NewReader(data))
	check.Must(t, err)
	return img
}

// compare renders a map. Each level of each pixel may be wrong by the tolerance.
func compare(t *testing.T, dir, name string, want image.Image, tolerance int) {
	t.Helper()
	m, err := tilemap.Read(os.DirFS(dir), name)
	check.Must(t, err)
	got, err := m.Render()
	check.Must(t, err)
	if got.Bounds() != want.Bounds() {
		t.Fatalf("%s: the picture is %v, and Tiled's is %v", name, got.Bounds(), want.Bounds())
	}
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			a, b := got.NRGBAAt(x, y), color.NRGBAModel.Convert(want.At(x, y)).(color.NRGBA)
			apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
			if max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A)) > tolerance {
				t.Fatalf("%s: the pixel at %d,%d is %v, and Tiled's is %v", name, x, y, a, b)
			}
		}
	}
}

func TestCorpusLooksAsInTiled(t *testing.T) {
	corpus := check.Corpus(t)
	dir := t.TempDir()
	check.Must(t, os.CopyFS(dir, os.DirFS(filepath.Join(corpus, "tiled"))))
	files, _ := filepath.Glob(filepath.Join(dir, "*.tmx"))
	compared := 0
	for _, file := range files {
		name := filepath.Base(file)
		text, err := os.ReadFile(file)
		check.Must(t, err)
		if !bytes.Contains(text, []byte(`orientation="orthogonal"`)) {
			continue
		}
		runTiled(t, dir, "tmxrasterizer", "--hide-layer", "Objects", name, "want.png")
		want := readPNG(t, filepath.Join(dir, "want.png"))
		for _, saved := range append(savedEachWay(t, dir, name), name) {
			compare(t, dir, saved, want, 0)
		}
		compared++
	}
	if compared == 0 {
		t.Error("the corpus has no orthogonal map")
	}
}

// savedEachWay has Tiled save a map as XML and as JSON in each encoding, and returns the files.
// Tiled saves all layers in the encoding of the last one, so an empty layer is added.
func savedEachWay(t *testing.T, dir, name string) (files []string) {
	text, err := os.ReadFile(filepath.Join(dir, name))
	check.Must(t, err)
	for _, way := range []struct{ name, attributes, inJSON string }{
		{"elements", ``, `"data":[`},
		{"csv", ` encoding="csv"`, `"data":[`},
		{"base64", ` encoding="base64"`, `"encoding":"base64"`},
		{"gzip", ` encoding="base64" compression="gzip"`, `"compression":"gzip"`},
		{"zlib", ` encoding="base64" compression="zlib"`, `"compression":"zlib"`},
		{"zstd", ` encoding="base64" compression="zstd"`, `"compression":"zstd"`},
	} {
		last := `<layer name="last" width="0" height="0"><data` + way.attributes + `/></layer></map>`
		check.Must(t, os.WriteFile(filepath.Join(dir, "source.xml"), bytes.Replace(text, []byte("</map>"), []byte(last), 1), 0o644))
		for _, as := range []struct{ format, file, mark string }{
			{"tmx", way.name + ".out.tmx", "<data" + way.attributes + ">"},
			{"json", way.name + ".out.tmj", way.inJSON},
		} {
			runTiled(t, dir, "tiled", "--export-map", as.format, "source.xml", as.file)
			saved, err := os.ReadFile(filepath.Join(dir, as.file))
			check.Must(t, err)
			if first := regexp.MustCompile(`<data[^>]*>`).Find(saved); !bytes.Contains(saved, []byte(as.mark)) || first != nil && string(first) != as.mark {
				t.Fatalf("Tiled did not save %s with %s", name, as.mark)
			}
			files = append(files, as.file)
		}
	}
	return files
}
