//go:build system

package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/vconsole/vconsole/internal/carried"
)

// checkPublishingWithNoGo uses the program of an unpacked release. The other systems' archives lie in dist.
func checkPublishingWithNoGo(t *testing.T, program, dist, version string) {
	const title = "<b>Hop</b> & Co"
	desk := t.TempDir()
	game := filepath.Join(desk, "hop")
	noGo := func(dir string, args ...string) string {
		t.Helper()
		return runIn(t, dir, "env", append([]string{"PATH=" + t.TempDir()}, args...)...)
	}
	noGo(desk, program, "new", "--platformer", "hop")
	rules := string(contentsOf(t, game, "game.xml"))
	writeFile(t, filepath.Join(game, "game.xml"), strings.Replace(rules, "<game ", `<game save="spot" title="&lt;b>Hop&lt;/b> &amp; Co" `, 1))
	noGo(desk, program, "dump", "hop", "--frames", "20", "-o", "cover.png")
	cover := contentsOf(t, desk, "cover.png")

	noGo(game, program, "web", "-o", "../site.zip")
	noGo(game, program, "bundle", "-o", "../own.zip")
	macRelease := "vconsole_" + version + "_darwin_arm64"
	advice, err := exec.Command("env", "PATH=", program, "bundle", game, "--for", "macos", "-o", filepath.Join(desk, "mac.zip")).CombinedOutput()
	if err == nil || !strings.Contains(string(advice), "--release "+macRelease+".tar.gz") {
		t.Errorf("with no release for macOS it says %q, error %v", advice, err)
	}
	noGo(game, program, "bundle", "--for", "macos", "--release", filepath.Join(dist, macRelease+".tar.gz"), "-o", "../mac.zip")
	if err := os.RemoveAll(game); err != nil {
		t.Fatal(err)
	}

	t.Run("Chromium plays it", func(t *testing.T) {
		host := t.TempDir()
		runIn(t, host, "unzip", "-q", filepath.Join(desk, "site.zip"), "-d", "upload")
		want, err := png.Decode(bytes.NewReader(cover))
		if err != nil {
			t.Fatal(err)
		}
		b := openTab(t)
		b.play(serve(t, http.FileServer(http.Dir(host))) + "/upload/index.html")
		b.awaitText("document.title", title)
		await(t, "the cover", func() bool { return showsCover(b.screenshot(), want) })
		b.do(chromedp.KeyEvent(" "))
		await(t, "the first level", func() bool { return !showsCover(b.screenshot(), want) })
		b.do(chromedp.Reload()) // Leaving saves the place.
		b.awaitText("Object.keys(localStorage)", ":saves/hop-")
		b.awaitText("Object.keys(localStorage)", ".left")
	})

	t.Run("its bundle runs from another folder", func(t *testing.T) {
		downloads, elsewhere := t.TempDir(), t.TempDir()
		runIn(t, downloads, "unzip", "-q", filepath.Join(desk, "own.zip"))
		bundled := filepath.Join(downloads, "b-Hop-b-Co", "b-Hop-b-Co")
		noGo(elsewhere, bundled, "dump", "--frames", "20", "-o", "cover.png")
		if !bytes.Equal(contentsOf(t, elsewhere, "cover.png"), cover) {
			t.Error("it does not start at the game's cover")
		}
		if list := noGo(elsewhere, bundled, "list"); !strings.Contains(list, title) || strings.Contains(list, "acorn") || strings.Contains(list, "academia") {
			t.Errorf("it lists:\n%s", list)
		}
		if licences := string(contentsOf(t, filepath.Dir(bundled), "LICENCES.txt")); !strings.Contains(licences, "The vconsole authors") || !strings.Contains(licences, "ebiten") {
			t.Error("a licence is missing")
		}

		startScreen(t)
		window := exec.Command(bundled)
		window.Dir = elsewhere
		launch(t, window)
		await(t, "the game's window", func() bool { return showing("^" + title) })
	})

	t.Run("a Mac's program keeps its signature", func(t *testing.T) {
		downloads := t.TempDir()
		runIn(t, downloads, "unzip", "-q", filepath.Join(desk, "mac.zip"))
		bundled := filepath.Join(downloads, "b-Hop-b-Co/b-Hop-b-Co.app/Contents/MacOS/game")
		if !bytes.Equal(contentsOf(t, bundled), contentsOf(t, dist, macRelease, "vconsole")) {
			t.Error("it differs from the release's")
		}
		if found, _ := carried.Of(bundled); found.Folder != "hop" {
			t.Errorf("it would find %q", found.Folder)
		}
	})
}

// showsCover compares a band in the middle, where neither the page nor the console has a notice.
func showsCover(screenshot, cover image.Image) bool {
	for y := 60; y < 120; y++ {
		for x := range 320 {
			if color.RGBAModel.Convert(screenshot.At(2*x, 2*y)) != color.RGBAModel.Convert(cover.At(x, y)) {
				return false
			}
		}
	}
	return true
}

func TestAPlatformGameIsPublishedFromACheckout(t *testing.T) {
	dir := t.TempDir()
	runIn(t, dir, vconsoleBinary(t), "new", "--platformer", "hop")
	runIn(t, dir, vconsoleBinary(t), "bundle", "hop", "-o", "hop.zip")
	runIn(t, dir, "unzip", "-q", "hop.zip", "-d", "downloads")
	if list := runIn(t, dir, filepath.Join(dir, "downloads/hop/hop"), "list"); !strings.HasPrefix(list, "hop-") {
		t.Errorf("it lists:\n%s", list)
	}
}

func TestAGoProgramsBundleRuns(t *testing.T) {
	dir := t.TempDir()
	runIn(t, dir, vconsoleBinary(t), "new", "moth")
	runIn(t, filepath.Join(dir, "moth"), vconsoleBinary(t), "bundle", "--for", runtime.GOOS, "-o", "../moth.zip")
	runIn(t, dir, "unzip", "-q", "moth.zip", "-d", "downloads")
	if list := runIn(t, dir, filepath.Join(dir, "downloads/moth/moth"), "list"); !strings.HasPrefix(list, "moth ") {
		t.Errorf("it lists:\n%s", list)
	}
}
