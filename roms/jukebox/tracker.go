package jukebox

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

const (
	lowestOctave, highestOctave = 1, 7
	asTheChannel                = -1 // The piano plays whichever instrument the chosen channel does.
)

// A tracker is the scene that shows a score's rows. Its drawing is in trackerview.go.
type tracker struct {
	*machine
	form  ui.Form
	looks map[*ui.Button]func() buttonLook
	grid  grid
	piano piano

	pages       pages
	overview    overview
	instruments []string

	channel    int // The piano, the loop and the bar numbers go by this one.
	instrument int
	octave     int
}

func newTracker(m *machine) *tracker {
	t := &tracker{machine: m, looks: map[*ui.Button]func() buttonLook{}, instrument: asTheChannel, octave: 3}
	t.grid.tracker, t.piano.tracker = t, t
	t.form.Theme.DrawButton = t.drawButton
	add := func(box image.Rectangle, press func(), look func() buttonLook) {
		button := &ui.Button{Rect: box, OnPress: press}
		t.form.Add(button)
		t.looks[button] = look
	}
	plain := func(label string, key input.Key) func() buttonLook {
		return func() buttonLook { return buttonLook{label: label, key: key} }
	}
	d := &m.deck
	add(toolBox(0), t.togglePause, t.pauseLook)
	add(toolBox(1), t.toggleLoop, func() buttonLook {
		return buttonLook{label: "Loop", key: input.KeyReturn, lit: d.loop != nil, ink: green}
	})
	add(toolBox(2), func() { t.stepPattern(-1) }, plain("Pattern ↑", input.KeyHelp))
	add(toolBox(3), func() { t.stepPattern(1) }, plain("Pattern ↓", input.KeyUndo))
	add(toolBox(4), func() { d.toggleMute(t.channel) }, func() buttonLook {
		return buttonLook{label: "Mute " + channelNames[t.channel], key: input.KeyF1 + input.Key(t.channel), lit: d.hushed(t.channel), ink: red}
	})
	add(toolBox(5), func() { d.toggleSolo(t.channel) }, func() buttonLook {
		return buttonLook{label: "Solo " + channelNames[t.channel], key: input.KeyF4, lit: d.soloed[t.channel], ink: gold}
	})
	add(toolBox(6), t.leave, plain("Player", input.KeyTab))
	for ch := range channelNames {
		add(nameBox(ch), func() { t.channel = ch }, func() buttonLook { return t.nameLook(ch) })
		add(muteBox(ch), func() { d.toggleMute(ch) }, func() buttonLook { return buttonLook{label: "M", lit: d.hushed(ch), ink: red} })
		add(soloBox(ch), func() { d.toggleSolo(ch) }, func() buttonLook { return buttonLook{label: "S", lit: d.soloed[ch], ink: gold} })
	}
	add(instrumentDownBox, func() { t.stepInstrument(-1) }, plain("←", input.KeyLeftBracket))
	add(instrumentUpBox, func() { t.stepInstrument(1) }, plain("→", input.KeyRightBracket))
	add(octaveDownBox, func() { t.stepOctave(-1) }, plain("↓", input.KeyMinus))
	add(octaveUpBox, func() { t.stepOctave(1) }, plain("↑", input.KeyEquals))
	t.form.Add(&t.grid, &t.piano)
	return t
}

// followTune turns to the tune that is playing, or leaves if that is no score.
func (t *tracker) followTune() {
	if t.album.score == nil {
		t.leave()
		return
	}
	score, name := t.album.score, t.album.names[t.subtune-1]
	if score != t.pages.score {
		t.instruments, t.instrument = score.Instruments(), asTheChannel
	}
	if score != t.pages.score || name != t.pages.name {
		t.pages = newPages(score, name)
		t.overview = newOverview(&t.pages)
	}
}

func (t *tracker) leave() {
	t.piano.letGo()
	t.grid.grabbed, t.grid.dragging = false, false
	t.showPlayer()
}

// row returns the one that is playing, or 0 unless the tracker is showing.
func (t *tracker) row() int {
	if t.scenes.Top() != t {
		return 0
	}
	return t.pages.RowAt(t.deck.position())
}

// Update works the deck and the piano by the controls. Keys go by place, since the letters are the piano's.
func (t *tracker) Update(in *input.Driver) {
	in.KeyRepeat.Interval = 3
	in.StickRepeat = input.Repeat{Delay: 15, Interval: 4}
	t.form.Mode = ui.Toolbar
	if in.StickUsedLast() {
		t.form.Mode = ui.Menu
		if t.form.Focus == nil {
			t.form.Focus = t.form.Widgets[0]
		}
	}
	t.piano.update(in)
	t.grid.update(in)
	if in.ClickedIn(overviewBox) {
		t.goToRow(t.overview.rowAt(in.Pointer().X))
	}
	t.form.Update(in)
	for key := range in.Strokes {
		if t.scenes.Top() != t {
			return
		}
		t.move(key)
		if in.Pressed(key) {
			t.command(key)
		}
	}
}

// move serves the keys that repeat.
func (t *tracker) move(key input.Key) {
	switch key {
	case input.KeyUp:
		t.goToRow(t.row() - 1)
	case input.KeyDown:
		t.goToRow(t.row() + 1)
	case input.KeyHelp:
		t.stepPattern(-1)
	case input.KeyUndo:
		t.stepPattern(1)
	}
}

func (t *tracker) command(key input.Key) {
	switch key {
	case input.KeySpace:
		t.togglePause()
	case input.KeyReturn, input.KeyEnter:
		t.toggleLoop()
	case input.KeyClrHome:
		t.goToRow(0)
	case input.KeyLeft:
		t.stepChannel(-1)
	case input.KeyRight:
		t.stepChannel(1)
	case input.KeyF1, input.KeyF2, input.KeyF3:
		t.deck.toggleMute(int(key - input.KeyF1))
	case input.KeyF4:
		t.deck.toggleSolo(t.channel)
	case input.KeyLeftBracket:
		t.stepInstrument(-1)
	case input.KeyRightBracket:
		t.stepInstrument(1)
	case input.KeyMinus:
		t.stepOctave(-1)
	case input.KeyEquals:
		t.stepOctave(1)
	case input.KeyTab, input.KeyEsc:
		t.leave()
	}
}

func (t *tracker) stepChannel(by int) { t.channel = (t.channel + by + 3) % 3 }
func (t *tracker) stepOctave(by int)  { t.octave = max(lowestOctave, min(t.octave+by, highestOctave)) }

func (t *tracker) stepInstrument(by int) {
	choices := len(t.instruments) + 1
	t.instrument = (t.instrument+1+by+choices)%choices - 1
}

func (t *tracker) instrumentName() string {
	if t.instrument == asTheChannel {
		return t.pages.instrumentAt(t.row(), t.channel)
	}
	return t.instruments[t.instrument]
}

// goToRow takes a loop along, to the pattern that it arrives in.
func (t *tracker) goToRow(row int) {
	looping := t.deck.loop != nil
	t.deck.goTo(t.pages.Time(max(0, min(row, t.pages.Len()-1))))
	if looping && t.deck.loop == nil {
		t.toggleLoop()
	}
}

// stepPattern goes to the start of the next pattern or the one before, and round the ends.
func (t *tracker) stepPattern(by int) {
	c, rows := t.pages.cell(t.row(), t.channel), t.pages.Len()
	if by > 0 {
		t.goToRow(c.To % rows)
	} else {
		t.goToRow(t.pages.cell((c.From-1+rows)%rows, t.channel).From)
	}
}

func (t *tracker) toggleLoop() {
	if t.deck.loop != nil {
		t.deck.loop = nil
		return
	}
	c := t.pages.cell(t.row(), t.channel)
	t.deck.startLoop(t.pages.Time(c.From), t.pages.Time(c.To))
}
