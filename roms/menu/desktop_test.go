package menu

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
)

const (
	left, right = input.KeyLeft, input.KeyRight
	up, down    = input.KeyUp, input.KeyDown
)

func TestKeysChoose(t *testing.T) {
	for _, tt := range []struct {
		name  string
		count int
		keys  []input.Key
		want  string
	}{
		{"the first at first", 8, nil, "0"},
		{"right and down", 8, []input.Key{right, down}, "6"},
		{"left goes round", 8, []input.Key{left}, "7"},
		{"Tab goes round", 2, []input.Key{input.KeyTab, input.KeyTab, input.KeyTab}, "1"},
		{"down into a short row", 7, []input.Key{right, right, right, down}, "6"},
		{"down from the last row", 8, []input.Key{down, down}, "5"},
		{"down to the next page", 40, []input.Key{right, down, down, down, up}, "11"},
		{"one alone", 1, []input.Key{left, right, down}, "0"},
		{"none", 0, []input.Key{left, down, input.KeyTab, input.KeySpace}, stillOn},
		{"into the bar and back", 8, []input.Key{right, up, up, right, down}, "1"},
		{"Esc leaves the bar", 8, []input.Key{up, input.KeyEsc}, "0"},
		{"Esc does not quit", 8, []input.Key{input.KeyEsc, input.KeyEsc}, "0"},
		{"a dialog holds the arrows", 8, []input.Key{input.KeyF1, right, input.KeyEsc}, "0"},
		{"Return closes a dialog", 8, []input.Key{input.KeyA}, stillOn},
		{"Q alone does not quit", 8, []input.Key{input.KeyQ, input.KeyQ}, stillOn},
		{"quitting", 8, []input.Key{input.KeyQ, left}, quit},
		{"quitting an empty desktop", 0, []input.Key{input.KeyQ, left}, quit},
	} {
		r := boot(t, nil, numbered(tt.count)...)
		r.Tap(tt.keys...)
		check.Equal(t, tt.name, r.play(), tt.want)
	}
}

func TestShiftAndTabGoBack(t *testing.T) {
	r := boot(t, nil, numbered(8)...)
	r.Key(uint8(input.KeyLeftShift), true)
	r.Tap(input.KeyTab, input.KeyTab)
	check.Equal(t, "the outcome", r.play(), "6")
}

func TestOneTapStartsAndNothingStopsIt(t *testing.T) {
	for _, key := range []input.Key{input.KeyReturn, input.KeyEnter, input.KeySpace} {
		r := boot(t, nil, numbered(3)...)
		r.Tap(right, key, right, input.KeyQ, key)
		check.Equal(t, key.String(), r.outcome(), "1")
	}
}

func TestTheStickAloneDoesEverything(t *testing.T) {
	const (
		left, right = input.StickLeft, input.StickRight
		up, down    = input.StickUp, input.StickDown
		fire        = input.StickFire
	)
	for _, tt := range []struct {
		name   string
		pushes []input.Stick
		want   string
	}{
		{"playing", []input.Stick{right, right, down, left}, "6"},
		{"reading About", []input.Stick{right, up, fire, fire}, "1"},
		{"turning the page", []input.Stick{up, left, fire, down}, "10"},
		{"staying", []input.Stick{up, right, right, fire}, stillOn},
		{"quitting", []input.Stick{up, right, right, fire, left}, quit},
	} {
		r := boot(t, nil, numbered(12)...)
		r.push(tt.pushes...)
		r.Joystick(1, fire)
		check.Equal(t, tt.name, r.outcome(), tt.want)
	}
}

func TestTheMouseAloneDoesEverything(t *testing.T) {
	var (
		about, quitTitle   = image.Rect(100, 0, 130, 10), image.Rect(160, 0, 190, 10)
		lastPage, nextPage = image.Rect(244, 0, 252, 10), image.Rect(304, 0, 312, 10)
	)
	for _, tt := range []struct {
		name   string
		clicks []image.Rectangle
		want   string
	}{
		{"one click only selects", []image.Rectangle{cellOf(0)}, stillOn},
		{"a double click", []image.Rectangle{cellOf(7), cellOf(7)}, "7"},
		{"quick clicks on two icons", []image.Rectangle{cellOf(7), cellOf(8)}, stillOn},
		{"the Play button", []image.Rectangle{cellOf(3), okBox}, "3"},
		{"the picture", []image.Rectangle{cellOf(4), pictureBox}, "4"},
		{"the next page", []image.Rectangle{nextPage, cellOf(2), okBox}, "12"},
		{"an empty cell of the last page", []image.Rectangle{lastPage, cellOf(9), cellOf(9), okBox}, "20"},
		{"OK is not Play", []image.Rectangle{about, okBox}, stillOn},
		{"a click closes a dialog, and selects", []image.Rectangle{about, cellOf(2), okBox}, "2"},
		{"quitting", []image.Rectangle{quitTitle, cancelBox}, quit},
	} {
		r := boot(t, nil, numbered(23)...)
		last := len(tt.clicks) - 1
		for _, box := range tt.clicks[:last] {
			r.clickIn(box)
		}
		at := centred(image.Point{}, tt.clicks[last])
		r.Mouse(at.X, at.Y)
		r.Run(3)
		r.MouseButton(input.ButtonLeft, true)
		check.Equal(t, tt.name, r.outcome(), tt.want)
	}
}

func TestTwoSlowClicksAreNoDoubleClick(t *testing.T) {
	r := boot(t, nil, numbered(3)...)
	r.clickIn(cellOf(1))
	r.Run(doubleClickFrames)
	r.clickIn(cellOf(1))
	check.Equal(t, "the outcome", r.outcome(), stillOn)
}

func TestEntriesComeBeforeTheirCollection(t *testing.T) {
	for steps, want := range []string{"first", "second", "Set", "Last"} {
		r := boot(t, nil, set{plain{"set", "Set"}}, plain{"last", "Last"})
		r.Tap(slices.Repeat([]input.Key{right}, steps)...)
		check.Equal(t, "the choice", r.play(), want)
	}
}

func TestTheTourGoesOnUntilThereIsInput(t *testing.T) {
	for name, act := range map[string]func(*rig){
		"a key":     func(r *rig) { r.Tap(input.KeyZ) },
		"the stick": func(r *rig) { r.push(input.StickDown) },
		"the mouse": func(r *rig) { r.Mouse(9, 9) },
	} {
		r := boot(t, nil, numbered(5)...)
		r.Run(tourDelay + tourFrames + reactionFrames)
		act(r)
		r.Run(tourFrames)
		check.Equal(t, "the choice after "+name, r.play(), "2")
	}
}

func TestReturnStartsWhatThePlayerHadTimeToSee(t *testing.T) {
	for frames, want := range map[int]string{
		0:                            "0",
		tourDelay - 10:               "0",
		tourDelay + reactionFrames/2: "0",
		tourDelay + reactionFrames:   "1",
		tourDelay + 2*tourFrames + 1: "2",
	} {
		r := boot(t, nil, numbered(3)...)
		r.Run(frames)
		check.Equal(t, fmt.Sprint("the choice after frame ", frames), r.play(), want)
	}
}

func TestThePictureMovesWithNoInput(t *testing.T) {
	r := boot(t, nil, numbered(1)...)
	before := slices.Clone(r.Picture().Pix)
	r.Run(2 * hopStep)
	check.Equal(t, "the same picture", slices.Equal(before, r.Picture().Pix), false)
}

func TestSoundsAreShortButForTheAboutBox(t *testing.T) {
	r := boot(t, nil, numbered(3)...)
	heard := func(frames int) (loud bool) {
		for range frames {
			r.Run(1)
			loud = loud || slices.Max(r.Sound()) > 0.01
		}
		return loud
	}
	check.Equal(t, "a sound with no input", heard(tourDelay+10), false)
	for _, key := range []input.Key{right, input.KeyH, input.KeyEsc} {
		r.Key(uint8(key), true)
		r.Key(uint8(key), false)
		check.Equal(t, "a sound for "+key.String(), heard(25), true)
		check.Equal(t, "a sound after that", heard(25), false)
	}
	r.Tap(input.KeyA)
	r.Run(200)
	check.Equal(t, "music in the About box", heard(25), true)
	r.Tap(input.KeyEsc)
	r.Run(25)
	check.Equal(t, "music after it", heard(25), false)
	check.Equal(t, "warnings", len(sharedScore().Warnings), 0)
}

// A finger moves the pointer and presses in the same instant.
func TestATouchLandsWhereItIsMade(t *testing.T) {
	r := boot(t, nil, numbered(8)...)
	at := centred(image.Point{}, cellOf(6))
	r.Mouse(at.X, at.Y)
	r.MouseButton(input.ButtonLeft, true)
	r.Run(5)
	check.Equal(t, "the choice", r.play(), "6")
}
