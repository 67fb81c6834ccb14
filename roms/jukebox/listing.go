package jukebox

import (
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

// An entry is a row of a listing: a folder, a track, one of its subtunes, or a command.
type entry struct {
	icon       *gfx.Sprite
	name, note string // A whole track shows its tags instead.
	folder     *directory
	track      *track
	subtune    int
	choose     func()
}

// A listing is what the scenes with a list share: the list, the buttons beside it and the tune
// that is playing below it. Its drawing is in listingview.go.
type listing struct {
	*machine
	form    ui.Form
	list    rows
	entries []entry

	backButton, findButton, shuffleButton, repeatButton, playerButton ui.Button

	framesShown, framesSelected int // Long names start to slide by these.
	scrollingFor                int // Up or Down has been held for so many frames.
}

// rows is a list in which Left goes back.
type rows struct {
	ui.List
	back      func()
	underText bool // Up leaves it at the top, for the field there.
}

// TakeKey keeps the focus from wandering off at the list's ends.
func (r *rows) TakeKey(key input.Key, char rune) bool {
	if key == input.KeyLeft || key == input.KeyBackspace {
		r.back()
		return true
	}
	return r.List.TakeKey(key, char) || key == input.KeyDown || key == input.KeyUp && !r.underText
}

// init sets a listing up in its place, since its form points into it.
func (l *listing) init(m *machine, back func()) {
	l.machine = m
	l.list.back = back
	l.clear()
	l.backButton = ui.Button{Label: "Back", OnPress: back}
	l.findButton = ui.Button{Label: "Find", Key: input.KeyF, OnPress: func() { m.search.show() }}
	l.shuffleButton = ui.Button{Label: "Shuffle", Key: input.KeyS, OnPress: m.queue.toggleShuffle}
	l.repeatButton = ui.Button{Label: "Repeat", Key: input.KeyR, OnPress: m.cycleRepeat}
	l.playerButton = ui.Button{Label: "Player", Key: input.KeyEsc, OnPress: m.showPlayer}

	l.form = ui.Form{Mode: ui.Menu, Theme: ui.Theme{Font: gfx.SlimFont(), Ink: dim, Paper: glass, FocusInk: white, FocusPaper: navy, DrawButton: l.drawButton}}
	l.form.Add(&l.list)
	l.form.Add(ui.Row(firstSideButton, sideButtonStep, &l.findButton, &l.backButton, &l.shuffleButton, &l.repeatButton, &l.playerButton)...)
}

func (l *listing) focusList() { l.form.Focus = &l.list }

func (l *listing) clear() {
	l.list.List = ui.List{Rect: listBox, OnChoose: func(i int) { l.entries[i].choose() }, DrawItem: l.drawEntry}
	l.entries, l.framesShown, l.framesSelected = l.entries[:0], 0, 0
}

func (l *listing) add(e entry) {
	l.entries, l.list.Items = append(l.entries, e), append(l.list.Items, e.name)
}

// Update works the form, and reads the tags of the tracks in view.
func (l *listing) Update(in *input.Driver) {
	l.setPace(in)
	l.framesShown++
	l.framesSelected++
	selected := l.list.Selected
	l.form.Update(in)
	if l.list.Selected != selected {
		l.framesSelected = 0
	}
	if in.ClickedIn(nowPlayingBox) {
		l.showPlayer()
	}
	first, end := l.list.InView()
	for _, e := range l.entries[first:end] {
		if e.track != nil {
			l.budget.read(e.track)
		}
	}
}

// setPace makes a long hold scroll faster.
func (l *listing) setPace(in *input.Driver) {
	const slowFrames = 60
	l.scrollingFor++
	if !in.PlayerDown(input.StickUp | input.StickDown) {
		l.scrollingFor = 0
	}
	in.KeyRepeat.Interval = 3
	if l.scrollingFor > slowFrames {
		in.KeyRepeat.Interval = 1
	}
	in.StickRepeat = in.KeyRepeat
}

// pick plays a track of a list, and offers its subtunes. If it is playing already, the player shows.
func (l *listing) pick(list []*track, t *track) {
	playing := t == l.queue.current()
	if playing {
		l.queue.start(list, t)
		l.deck.paused = false
	} else {
		l.choose(list, t, 0)
	}
	if l.album.subtunes != nil {
		l.showList(newSubtunes(l.machine, list, t, l.lastList))
	} else if playing {
		l.showPlayer()
	}
}

func (l *listing) playAll(list []*track) {
	l.choose(list, nil, 0)
	l.showPlayer()
}

// backToPlayer is Back where there is no list to go back to. Only the button does so, since
// a Left that is held on would seek.
func (l *listing) backToPlayer() {
	if l.form.Focus == &l.backButton {
		l.showPlayer()
	}
}
