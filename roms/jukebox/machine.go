package jukebox

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/fixed"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/ym2149/tune"
)

const (
	pointerFrames  = 150 // The pointer shows for so long after it was used.
	dissolveFrames = 6
)

// A machine is what the jukebox's scenes share. The music plays on whichever is showing.
type machine struct {
	programme
	bus  cartridge.Bus
	in   *input.Driver
	root *directory

	scenes   scene.Stack
	player   *player
	search   *search
	tracker  *tracker
	top      listScene // All the other lists lead back to this.
	lastList listScene // Browse comes back to this.

	budget            tagBudget
	meters            [3]int // These levels fall slowly.
	pointerFramesLeft int

	shown     caption
	shownFrom captionKey
}

// A captionKey changes whenever the caption must.
type captionKey struct {
	tune      *tune.Tune
	track     *track
	at, count int
	subtune   int
	failed    bool
}

func newMachine(bus cartridge.Bus, root *directory) *machine {
	m := &machine{bus: bus, in: input.New(bus), root: root}
	m.deck = deck{bus: bus, beam: gfx.NewBeam(bus)}
	m.queue.chance = fixed.NewRand(bus.Seed(), 0)
	m.queue.start(root.all, nil)
	m.open(0)

	sharedArt().palette.Show(bus)
	m.player = newPlayer(m)
	m.search = newSearch(m)
	m.tracker = newTracker(m)
	m.top = newBrowser(m)
	if len(root.all) == 1 && m.album.subtunes != nil {
		m.top = newSubtunes(m, root.all, root.all[0], nil)
	}
	m.lastList = m.top
	m.scenes.Transition = func(screen gfx.Bitmap, age int) {
		scene.Dissolve(glass, dissolveFrames)(screen.Clip(windowBox), age)
	}
	m.showPlayer()
	m.scenes.Age = dissolveFrames // The first picture is whole.

	cartridge.Offer(bus, "scene", m.scenes.Name)
	cartridge.Offer(bus, "title", func() string { return m.caption().title })
	cartridge.Offer(bus, "subtune", func() int { return m.subtune })
	cartridge.Offer(bus, "row", m.tracker.row)
	return m
}

// A listScene is one that is built on a listing.
type listScene interface {
	scene.Scene
	focusList()
}

func (m *machine) showPlayer() { m.scenes.Show(m.player) }
func (m *machine) browse()     { m.showList(m.lastList) }

// showTracker does nothing unless a score is playing.
func (m *machine) showTracker() {
	if m.album.score != nil {
		m.tracker.followTune()
		m.scenes.Show(m.tracker)
		m.scenes.Age = dissolveFrames // It has no window to dissolve into.
	}
}

func (m *machine) showList(list listScene) {
	m.lastList = list
	list.focusList()
	m.scenes.Show(list)
}

func (m *machine) frame() {
	m.in.Update()
	m.budget = frameTagBudget
	m.scenes.Update(m.in)
	m.update()
	m.followMusic()
	if m.scenes.Top() == m.tracker {
		m.tracker.followTune()
	}

	screen := gfx.Screen(m.bus)
	m.scenes.Draw(screen)
	m.drawPointer(screen)
	m.deck.play() // It waits for the beam, so it comes last.
}

// followMusic brings the caption and the meters up to date.
func (m *machine) followMusic() {
	key := captionKey{m.deck.tune, m.queue.current(), m.queue.at, len(m.queue.order), m.subtune, m.trouble != nil}
	if key != m.shownFrom {
		m.shown, m.shownFrom = m.caption(), key
	}
	for ch := range m.meters {
		m.meters[ch] = max(m.meters[ch]-1, 0)
		if !m.deck.silent() {
			m.meters[ch] = max(m.meters[ch], m.deck.peak(ch))
		}
	}
}

func (m *machine) drawPointer(screen gfx.Bitmap) {
	m.pointerFramesLeft = max(m.pointerFramesLeft-1, 0)
	if m.in.PointerMoved() || m.in.Buttons()&input.ButtonLeft != 0 {
		m.pointerFramesLeft = pointerFrames
	}
	if m.pointerFramesLeft > 0 && m.in.Hands() != input.Touch {
		ui.DrawPointer(screen, m.in.Pointer(), white, glass)
	}
}
