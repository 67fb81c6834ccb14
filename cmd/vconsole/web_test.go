//go:build system

package main

import (
	"fmt"
	"image/color"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	fingersDown = input.DispatchTouchEventTypeTouchStart
	fingersMove = input.DispatchTouchEventTypeTouchMove
	fingersUp   = input.DispatchTouchEventTypeTouchEnd

	// JavaScript for what the page shows, and for the text of all the files that it has saved.
	pageText = `document.body.innerText`
	saves    = `Object.values(localStorage).map((item) => new TextDecoder().decode(Uint8Array.from(atob(item), (c) => c.charCodeAt(0))))`
)

// listener notes in "heard" whether a sample other than silence has gone to the speaker.
const listener = `{
	window.heard = false;
	const copy = AudioBuffer.prototype.copyToChannel;
	AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
		heard ||= samples.some((sample) => Math.abs(sample) > 0.01);
		copy.call(this, samples, ...rest);
	};
}`

// tuner lists in "notes" the MIDI numbers of the steady tones that have gone to the speaker.
// It needs only 32 waves of each, since a busy machine leaves gaps.
const tuner = `{
	window.notes = [];
	let count = 0, rises = 0, high = false, last = 0, alike = 0;
	const copy = AudioBuffer.prototype.copyToChannel;
	AudioBuffer.prototype.copyToChannel = function (samples, channel, ...rest) {
		for (const sample of channel == 0 ? samples : []) {
			count++;
			if (Math.abs(sample) > 0.02 && high != sample > 0) {
				high = !high;
				rises += high;
			}
			if (rises == 8) {
				const note = Math.round(69 + 12 * Math.log2(rises * this.sampleRate / count / 440));
				[count, rises, last, alike] = [0, 0, note, note == last ? alike + 1 : 0];
				if (alike == 3 && note != notes.at(-1)) notes.push(note);
			}
		}
		copy.call(this, samples, channel, ...rest);
	};
}`

func (b tab) play(address string) {
	b.Helper()
	b.do(chromedp.Navigate(address))
	b.awaitText(`document.getElementById("cover").hidden`, "true")
}

func TestTheConsoleRunsInABrowser(t *testing.T) {
	host := t.TempDir()
	runIn(t, host, vconsoleBinary(t), "web", "-o", "games/console")
	b := openTab(t)
	b.addScript(listener)
	b.addScript(logKeeper)
	address := serve(t, http.FileServer(http.Dir(host))) + "/games/console/"
	b.play(address)

	// More changes than the start, the hint and the first notice can account for.
	last, changes := b.screenshot(), 0
	await(t, "the picture to move before any input", func() bool {
		if now := b.screenshot(); !reflect.DeepEqual(now, last) {
			last, changes = now, changes+1
		}
		return changes >= 6
	})
	if evaluate[bool](b, "heard") {
		t.Error("there was sound before any input")
	}

	b.do(chromedp.KeyEvent(kb.Enter))
	b.awaitText(saves, "selected ") // the menu has started a cartridge
	b.awaitText("heard", "true")
	b.picksFiles()

	t.Run("an SNDH file", func(t *testing.T) {
		b := openTab(t)
		b.addScript(tuner)
		b.play(address)
		b.do(chromedp.KeyEvent(kb.ArrowRight)) // A page has no sound before a key is pressed.
		file, err := filepath.Abs("../../ym2149/tune/testdata/two-tones.sndh")
		b.must(err)
		b.do(chromedp.SetUploadFiles("#files", []string{file}))
		b.awaitText(`notes.join(" ")`, "69 81") // Its two subtunes are A4 and A5.
	})
}

func TestAnAuthorsProgramRunsInABrowser(t *testing.T) {
	site := t.TempDir()
	runIn(t, ".", vconsoleBinary(t), "web", "testdata/witness", "-o", site)
	files := http.FileServer(http.Dir(site))
	address := serve(t, files)

	t.Run("keys, and saves over a reload", func(t *testing.T) {
		b := openTab(t)
		b.play(address)
		b.awaitText("document.title", "<b>Witness</b> & Co")
		b.do(chromedp.KeyEvent(kb.Tab))
		b.awaitText(saves, "boot;key Tab;")
		b.do(chromedp.Reload())
		b.awaitText(saves, "boot;key Tab;boot;")
	})

	t.Run("whole pixels and the mouse, at each zoom", func(t *testing.T) {
		b := openTab(t)
		b.do(chromedp.EmulateViewport(700, 420, chromedp.EmulateScale(1.5)))
		b.play(address)
		// The click comes first, because a screenshot upsets Chromium's emulated mouse.
		b.do(chromedp.MouseClickXY(350+21, 210+41)) // a pixel is two of the page's
		b.awaitText(saves, "buttons 2 at (170,120);")

		for _, tt := range []struct {
			ratio float64
			scale int
		}{{1, 2}, {1.25, 2}, {1.5, 3}} {
			b.do(chromedp.EmulateViewport(700, 420, chromedp.EmulateScale(tt.ratio)))
			await(t, fmt.Sprint("sharp stripes at a ratio of ", tt.ratio), func() bool { return b.showsStripes(tt.scale) })
		}
	})

	t.Run("touch", func(t *testing.T) {
		b := openTab(t)
		b.do(chromedp.EmulateViewport(400, 700, chromedp.EmulateMobile, chromedp.EmulateTouch))
		b.play(address)

		right := b.spotOn("#stick", 0.9, 0.5)
		b.touch(fingersDown, right)
		b.awaitText(saves, "stick 08;")
		fire := b.spotOn("#fire", 0.5, 0.5)
		b.touch(fingersDown, right, fire)
		b.awaitText(saves, "stick 88;")
		b.touch(fingersMove, b.spotOn("#stick", 0.2, 0.2), fire)
		b.awaitText(saves, "stick 85;")
		b.touch(fingersUp)
		b.awaitText(saves, "stick 00;")

		escape := b.spotOn("[data-key=Escape]", 0.5, 0.5)
		b.do(chromedp.TapXY(escape.X, escape.Y))
		b.awaitText(saves, "key Esc;")

		abc := b.spotOn("#type", 0.5, 0.5)
		b.do(chromedp.TapXY(abc.X, abc.Y))
		b.awaitText("document.activeElement.id", "typed")
		b.do(chromedp.KeyEvent("oo" + kb.Backspace + "7" + kb.Enter))
		b.awaitText(saves, "key O;key O;key Backspace;key 7;key Return;")

		middle := b.spotOn("canvas", 0.5, 0.5)
		b.touch(fingersDown, spot{100.5, middle.Y + 1})
		b.awaitText(saves, "buttons 2 at (80,100);")
		b.touch(fingersMove, spot{300.5, middle.Y + 51})
		b.touch(fingersUp)
		b.awaitText(saves, "buttons 0 at (240,140);")
	})

	t.Run("a phone's keyboard", func(t *testing.T) { openTab(t).typesOnAPhone(address) })
	t.Run("other keyboards, the browser's keys and the power", func(t *testing.T) {
		b := openTab(t)
		b.play(address)
		b.typesOnOtherKeyboards()
		b.leavesKeysToTheBrowser()
		b.staysOffUntilAsked()
	})

	t.Run("in a frame, from a host that unpacks the program", func(t *testing.T) {
		b := openTab(t)
		b.do(chromedp.Navigate(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch {
			case r.URL.Path == "/shop":
				fmt.Fprint(w, `<!DOCTYPE html><iframe src="/" width="500" height="320"></iframe>`)
				return
			case strings.HasSuffix(r.URL.Path, ".bin"):
				w.Header().Set("Content-Encoding", "gzip")
				w.Header().Set("Content-Type", "text/plain")
			}
			files.ServeHTTP(w, r)
		})) + "/shop"))
		b.awaitText("frames[0]."+pageText, "Click to play")
		b.do(chromedp.MouseClickXY(200, 200), chromedp.KeyEvent("a"))
		b.awaitText(saves, "key A;")
	})

	t.Run("failures are explained", func(t *testing.T) {
		b := openTab(t)
		b.do(chromedp.Navigate("file://" + filepath.ToSlash(site) + "/index.html"))
		b.awaitText(pageText, "straight from a disk")

		b.do(chromedp.Navigate(serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/" {
				files.ServeHTTP(w, r)
			} else {
				http.NotFound(w, r)
			}
		}))))
		b.awaitText(pageText, "the server answered 404")

		b.play(address)
		b.do(chromedp.KeyEvent(kb.F1))
		b.awaitText(pageText, "the witness has fainted")
	})
}

// showsStripes reports whether the middle row of the device's pixels is the witness's
// picture at a scale, on black, with no colour in between.
func (b tab) showsStripes(scale int) bool {
	letters := map[color.Color]string{color.RGBA{0, 0, 0, 255}: " ", color.RGBA{255, 0, 0, 255}: "r", color.RGBA{0, 0, 255, 255}: "b"}
	picture := b.screenshot()
	var row strings.Builder
	for x := range picture.Bounds().Dx() {
		letter, pure := letters[color.RGBAModel.Convert(picture.At(x, picture.Bounds().Dy()/2))]
		if !pure {
			return false
		}
		row.WriteString(letter)
	}
	return strings.TrimSpace(row.String()) == strings.Repeat(strings.Repeat("r", scale)+strings.Repeat("b", scale), 160)
}

func TestWebSaysWhyItCannotBuild(t *testing.T) {
	for _, tt := range []struct {
		name, dir, path, want string
	}{
		{"no Go", "testdata/witness", "", "needs Go"},
		{"no code", "testdata", os.Getenv("PATH"), "not the folder of a Go program"},
		{"a library", "../../cartridge", os.Getenv("PATH"), "holds package cartridge"},
		{"another kind of program", "../release", os.Getenv("PATH"), "must call app.Main"},
	} {
		site := filepath.Join(t.TempDir(), "site")
		command := exec.CommandContext(t.Context(), vconsoleBinary(t), "web", tt.dir, "-o", site)
		command.Env = append(command.Environ(), "PATH="+tt.path)
		if output, err := command.CombinedOutput(); err == nil || !strings.Contains(string(output), tt.want) {
			t.Errorf("%s: %v, %q; want a failure with %q", tt.name, err, output, tt.want)
		}
		if _, err := os.Stat(site); err == nil {
			t.Errorf("%s: the folder was made", tt.name)
		}
	}
}
