//go:build system

package main

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// serve puts a handler on the loopback interface, and returns its address.
func serve(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// A tab is one of a headless Chromium with a new profile.
type tab struct {
	*testing.T
	ctx context.Context
}

func openTab(t *testing.T) tab {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(path), chromedp.Flag("no-sandbox", os.Geteuid() == 0)}
	for _, name := range []string{
		"headless", "no-first-run", "mute-audio", "enable-unsafe-swiftshader", // WebGL with no graphics card
		"disable-quic", "disable-background-networking", "disable-component-update", "disable-sync", "disable-dev-shm-usage",
	} {
		options = append(options, chromedp.Flag(name, true))
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	b := tab{t, ctx}
	b.do(chromedp.EmulateViewport(640, 400))
	return b
}

func (b tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, steps...))
}

// addScript runs some JavaScript at the start of every later page.
func (b tab) addScript(source string) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	b.must(err)
}

// evaluate returns the value of some JavaScript.
func evaluate[T any](b tab, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	b.must(err)
	return value
}

// awaitText waits for a JavaScript string to hold some text.
func (b tab) awaitText(expression, want string) {
	b.Helper()
	var got string
	arrived := false
	defer func() {
		if !arrived {
			b.Logf("what it had is %q", got)
		}
	}()
	await(b.T, fmt.Sprintf("%q", want), func() bool {
		got = evaluate[string](b, "String("+expression+")")
		return strings.Contains(got, want)
	})
	arrived = true
}

func (b tab) screenshot() image.Image {
	b.Helper()
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	b.must(err)
	picture, err := png.Decode(bytes.NewReader(data))
	b.must(err)
	return picture
}

// A spot is a place in the page, in CSS pixels.
type spot struct{ X, Y float64 }

// spotOn returns a place on an element, whose corners are 0,0 and 1,1.
func (b tab) spotOn(selector string, x, y float64) spot {
	b.Helper()
	return evaluate[spot](b, fmt.Sprintf(`{
		const box = document.querySelector(%q).getBoundingClientRect();
		({X: box.x + %g * box.width, Y: box.y + %g * box.height});
	}`, selector, x, y))
}

// touch puts fingers on the screen or moves them, by its kind, or lifts them all.
func (b tab) touch(kind input.DispatchTouchEventType, fingers ...spot) {
	b.Helper()
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
	for i, at := range fingers {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
	}
	_, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, event)
	b.must(err)
}
