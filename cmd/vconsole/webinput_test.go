//go:build system

package main

import (
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// logKeeper gathers in "printed" what the program prints.
const logKeeper = `window.printed = ""; console.log = (line) => (printed += line + "\n");`

const activeField = `document.activeElement.tagName + " " + document.activeElement.type`

// The protocol's bits for the modifiers.
const withAlt, withControl = 1, 2

// compose shows an unfinished text, as an input method does.
func (b tab) compose(text string) {
	b.Helper()
	end := int64(len([]rune(text)))
	_, err := chromedp.Call(b.ctx, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: end, SelectionEnd: end})
	b.must(err)
}

// insert finishes a text, or pastes one.
func (b tab) insert(text string) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text})
	b.must(err)
}

// A keyPress is a key's place, what it means there, and the modifiers that are on.
type keyPress struct {
	code, key string
	modifiers int64
}

// chord holds keys down while it taps the last. That one is let go at once, or a slow machine would repeat it.
func (b tab) chord(keys ...keyPress) {
	b.Helper()
	send := func(kind input.DispatchKeyEventType, keys []keyPress) {
		for _, k := range keys {
			_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: k.code, Key: k.key, Modifiers: k.modifiers})
			b.must(err)
		}
	}
	last := len(keys) - 1
	send("keyDown", keys)
	send("keyUp", keys[last:])
	b.awaitReading()
	send("keyUp", keys[:last])
	b.awaitReading()
}

// awaitReading waits until the program has read the controls.
func (b tab) awaitReading() {
	b.Helper()
	evaluate[bool](b, `window.drawn = false; requestAnimationFrame(() => requestAnimationFrame(() => (drawn = true))); true`)
	b.awaitText("drawn", "true")
}

func (b tab) typesOnAPhone(address string) {
	b.do(chromedp.EmulateViewport(740, 360, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.play(address)
	b.do(chromedp.KeyEvent(kb.F2))
	b.awaitText("textBoxes.length", "2")
	b.awaitText(activeField, "BODY")

	name := evaluate[spot](b, `({X: canvas.getBoundingClientRect().left + textBoxes[0].left + 9, Y: textBoxes[0].top + 9})`)
	b.touch(fingersDown, name)
	b.touch(fingersUp)
	b.awaitText(activeField, "INPUT text")
	b.compose("zoe")
	b.insert("Zoe\u0301") // A correction, with its accent apart.
	b.insert("_q@1 !#$x")
	b.do(chromedp.KeyEvent(kb.Backspace + kb.Enter))
	b.awaitText(saves, "name Zoé_q@1 !#$;")

	// Chromium emulates no keyboard on the screen, so this does to the viewport what one would.
	b.awaitText(activeField, "INPUT password")
	const fieldEnd = `canvas.getBoundingClientRect().top + textBoxes[1].bottom`
	b.awaitText(fieldEnd+" > 130", "true")
	evaluate[bool](b, `Object.defineProperty(visualViewport, "height", {value: 130}); visualViewport.dispatchEvent(new Event("resize"))`)
	b.awaitText(fieldEnd+" > 40 && "+fieldEnd+" < 130", "true")

	b.insert("@@ñÑ€")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.awaitText(saves, "secret @@ñÑ€;")
	b.awaitText(activeField, "BODY")
	b.awaitText(`canvas.getBoundingClientRect().top === 0 && $("secret").value.trim() === ""`, "true")
}

func (b tab) typesOnOtherKeyboards() {
	b.do(chromedp.KeyEvent(kb.F2))
	b.awaitText(activeField, "INPUT text")
	// German AltGr+Q and AltGr+0 in Windows.
	const both = withControl | withAlt
	for _, k := range []keyPress{{"KeyQ", "@", both}, {"Digit0", "}", both}} {
		b.chord(keyPress{"ControlLeft", "Control", withControl}, keyPress{"AltRight", "AltGraph", both}, k)
	}
	// Each Option key of a German Mac.
	b.chord(keyPress{"AltLeft", "Alt", withAlt}, keyPress{"KeyL", "@", withAlt})
	b.chord(keyPress{"AltRight", "Alt", withAlt}, keyPress{"KeyE", "€", withAlt})
	// A dead key as Windows sends it, and as an input method does.
	b.chord(keyPress{"Equal", "Dead", 0})
	b.chord(keyPress{"KeyE", "é", 0})
	b.compose("^")
	b.insert("ô")
	b.awaitReading()
	b.do(chromedp.KeyEvent(kb.Enter))
	b.awaitText(saves, "name @}@€éô;")
}

func (b tab) leavesKeysToTheBrowser() {
	// The page stops the keys that it takes, so only the browser's get this far.
	evaluate[bool](b, `window.left = ""; document.addEventListener("keydown", (e) => { left += e.key + ";"; e.preventDefault(); }); true`)
	b.chord(keyPress{"AltRight", "Alt", withAlt}, keyPress{"F5", "F5", withAlt})
	b.awaitText(saves, "key F5;")
	b.chord(keyPress{"F5", "F5", 0}, keyPress{"Slash", "-", withControl}, keyPress{"KeyA", "a", withControl},
		keyPress{"BracketRight", "+", withControl}, keyPress{"Digit0", "0", withControl})
	b.awaitText(`"[" + left + "]"`, "[F5;-;+;0;]")
}

func (b tab) staysOffUntilAsked() {
	b.do(chromedp.KeyEvent(kb.F3))
	b.awaitText(pageText, "The console is off")
	b.awaitText(saves+`.some((log) => log.endsWith("a cable is possible: false;"))`, "true")
	button := b.spotOn("#power", 0.5, 0.5)
	b.do(chromedp.MouseClickXY(button.X, button.Y))
	b.awaitText(saves, "false;boot;")
	b.awaitText(`$("cover").hidden`, "true")
}

func (b tab) picksFiles() {
	folder := filepath.Join(b.TempDir(), "things")
	b.must(os.MkdirAll(filepath.Join(folder, "more"), 0o777))
	picture, notes := filepath.Join(folder, "black.pi1"), filepath.Join(folder, "notes.txt")
	b.must(os.WriteFile(picture, make([]byte, 32034), 0o666))
	b.must(os.WriteFile(notes, []byte("Nothing plays this."), 0o666))
	b.must(os.WriteFile(filepath.Join(folder, "more", "deep.score"), nil, 0o666))

	b.do(chromedp.SetUploadFiles("#files", []string{picture, notes}))
	b.awaitText("printed", "Passed over: notes.txt.")
	b.do(chromedp.SetUploadFiles("#folder", []string{folder}))
	b.awaitText("printed", "opens as pictures, so its tunes are passed over (1, such as more/deep.score)")
}
