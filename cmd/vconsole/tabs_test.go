//go:build system

package main

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	// printer gathers in "printed" what the program prints.
	printer = `{
		window.printed = "";
		console.log = (line) => printed += line + "\n";
	}`
	// plainHTTP takes away what a browser gives only to HTTPS and to localhost.
	plainHTTP = `delete Navigator.prototype.locks`
	// slowLayout stops telling the keyboard's layout once "stalled" is set, and prints that it was asked.
	slowLayout = `{
		const tell = Keyboard.prototype.getLayoutMap;
		Keyboard.prototype.getLayoutMap = function () {
			return window.stalled ? new Promise(() => console.log("asked for the layout")) : tell.call(this);
		};
	}`

	// JavaScript for the key of the scribe's table, and for its text.
	tableKey  = `"vconsole:1:` + module + `cmd/vconsole/testdata/scribe:saves/scribe/scores.txt"`
	tableText = `atob(localStorage.getItem(` + tableKey + `) ?? "")`

	// roomAroundMenu is how far the Menu button is from the nearest other control.
	roomAroundMenu = `{
		const a = document.getElementById("menu").getBoundingClientRect();
		const others = [...document.querySelectorAll("nav button, #stick, #fire")].map((other) => other.getBoundingClientRect());
		Math.min(...others.map((b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)));
	}`
)

// openAnother returns a tab of the same browser. It has a window to itself, since a hidden
// tab stands still.
func (b tab) openAnother() tab {
	ctx, stop := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(true))
	b.Cleanup(stop)
	return tab{b.T, ctx}
}

// close closes the tab as its user would.
func (b tab) close() {
	b.Helper()
	_, err := chromedp.Call(b.ctx, page.Close, cdp.Empty{})
	b.must(err)
}

func (b tab) startScribe(address string) {
	b.Helper()
	b.play(address)
	b.awaitText("printed", "ready")
}

// ask presses a key, and returns the line that the scribe prints about it.
func (b tab) ask(key, start string) string {
	b.Helper()
	evaluate[string](b, `printed = ""`)
	b.do(chromedp.KeyEvent(key))
	b.awaitText("printed", start)
	_, answer, _ := strings.Cut(evaluate[string](b, "printed"), start)
	answer, _, _ = strings.Cut(answer, "\n")
	return answer
}

func TestSavesInABrowser(t *testing.T) {
	site := t.TempDir()
	runIn(t, ".", vconsoleBinary(t), "web", "testdata/scribe", "-o", site)
	browser := openTab(t)
	// Each call serves on another port, and so has a storage of its own.
	newSite := func(t *testing.T) string { return serve(t, http.FileServer(http.Dir(site))) }
	visit := func(t *testing.T, address, setUp string) tab {
		b := tab{t, browser.ctx}.openAnother()
		b.do(chromedp.EmulateViewport(320, 200))
		b.addScript(printer + setUp)
		b.startScribe(address)
		return b
	}

	for kind, setUp := range map[string]string{"with Web Locks": "", "over plain HTTP": plainHTTP} {
		t.Run("two tabs write to one table at once, "+kind, func(t *testing.T) {
			address := newSite(t)
			odd, even := visit(t, address, setUp), visit(t, address, setUp)
			if has := evaluate[bool](odd, `"locks" in navigator`); has != (setUp == "") {
				t.Fatal("the page has Web Locks:", has)
			}
			odd.do(chromedp.KeyEvent("1"))
			even.do(chromedp.KeyEvent("2"))
			want := "version 1\n"
			for score := 100; score > 0; score-- {
				want += fmt.Sprintln(score)
			}
			for _, b := range []tab{odd, even} {
				b.awaitText("printed", "done, error: <nil>")
			}
			for _, b := range []tab{odd, even} {
				b.awaitText(tableText, want)
			}
		})

		t.Run("a game under way keeps its score, "+kind, func(t *testing.T) {
			address := newSite(t)
			b, onlooker := visit(t, address, setUp), visit(t, address, setUp)
			b.ask("p", "playing")
			if table := evaluate[string](b, tableText); table != "" {
				t.Fatalf("the table has %q already", table)
			}
			b.do(chromedp.Navigate("about:blank"))
			onlooker.awaitText(tableText, "version 1\n500\n")

			b.startScribe(address)
			b.ask("p", "playing")
			b.close()
			onlooker.awaitText(tableText, "version 1\n500\n500\n")
			onlooker.ask("a", "added")
			onlooker.awaitText(tableText, "version 1\n500\n500\n7\n")
		})

		t.Run("a claim lasts until its tab closes, "+kind, func(t *testing.T) {
			address := newSite(t)
			first, second := visit(t, address, setUp), visit(t, address, setUp)
			if got := first.ask("c", "alone: ") + " " + second.ask("c", "alone: "); got != "true false" {
				t.Fatalf("the tabs are alone: %s, want true false", got)
			}
			if first.ask("r", "alone: ") != "true" {
				t.Fatal("a tab cannot take back a claim that it has just released")
			}
			first.close()
			await(t, "the claim to be freed", func() bool { return second.ask("c", "alone: ") == "true" })
		})
	}

	t.Run("a game keeps its score while the console waits for the browser", func(t *testing.T) {
		address := newSite(t)
		onlooker, b := visit(t, address, ""), visit(t, address, slowLayout)
		b.ask("p", "playing")
		evaluate[bool](b, "window.stalled = true")
		b.awaitText("printed", "asked for the layout")
		b.close()
		onlooker.awaitText(tableText, "version 1\n500\n")
	})

	t.Run("the Menu button lies apart, and must be held", func(t *testing.T) {
		b := visit(t, newSite(t), "")
		for _, size := range [][2]int64{{844, 340}, {568, 280}, {320, 480}, {390, 700}} {
			b.do(chromedp.EmulateViewport(size[0], size[1], chromedp.EmulateMobile, chromedp.EmulateTouch))
			b.do(chromedp.TapXY(float64(size[0]/2), float64(size[1]/3)))
			b.awaitText(pageText, "Menu")
			const fingertip = 48
			if gap := evaluate[float64](b, roomAroundMenu); gap < fingertip {
				t.Errorf("at %v another control is %.0f pixels away", size, gap)
			}
		}
		b.ask("p", "playing")
		button := b.spotOn("#menu", 0.5, 0.5)
		for range 2 { // The first tap opens the console's panel, and the second closes it.
			b.do(chromedp.TapXY(button.X, button.Y), chromedp.Sleep(time.Second))
		}
		b.ask("a", "added")
		if table := evaluate[string](b, tableText); table != "version 1\n7\n" {
			t.Fatalf("a tap has ended the game: the table has %q", table)
		}
		b.touch(fingersDown, button)
		b.awaitText(tableText, "version 1\n500\n7\n")
	})

	t.Run("a browser with no locks at all says so, and saves", func(t *testing.T) {
		b := visit(t, newSite(t), plainHTTP+"; delete window.indexedDB")
		b.awaitText(pageText, "play in one at a time")
		b.ask("a", "added")
		b.awaitText(tableText, "version 1\n7\n")
	})

	t.Run("an item that cannot be decoded is named and left alone", func(t *testing.T) {
		const damaged, complaint = "not base64!", "scores.txt cannot be read: it is damaged in the browser's storage"
		b := visit(t, newSite(t), fmt.Sprintf("localStorage.setItem(%s, %q)", tableKey, damaged))
		b.awaitText("printed", "The save "+complaint) // The console says so, whatever the game does.
		if got := b.ask("a", "added, error: "); got != complaint {
			t.Errorf("the game is told %q", got)
		}
		if got := evaluate[string](b, "localStorage.getItem("+tableKey+")"); got != damaged {
			t.Errorf("the item is now %q", got)
		}
	})
}
