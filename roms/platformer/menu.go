package platformer

import (
	"image"
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
	"github.com/vconsole/vconsole/roms/internal/stage"
)

// The menu shows a row for each game. The chosen one grows, and plays its clip.
type menu struct {
	*platformer
	rows        []*row
	chosen      int
	topRow      int
	framesOnRow int
	quit        ui.Button
	form        ui.Form

	clip     *engine.Projector // It is nil until one plays.
	offstage stage.Stage
	window   image.Point // This corner of the clip shows.
}

type row struct {
	source
	engine.Blurb
	thumbnail *gfx.Picture
	scaled    *gfx.Sprite // This is the thumbnail at the size that it was last drawn.
	height    int
	best      save.Entry
	broken    bool
}

const (
	rowsTop            = 15
	rowsShown          = 4
	smallRow, largeRow = 28, 82
	growth             = 9 // pixels a frame
	framesBeforeClip   = 40
	buttonPitch        = 79
)

var quitButton = image.Rect(238, 0, 317, rowsTop-1)

func newMenu(p *platformer) *menu {
	return &menu{platformer: p, offstage: stage.Stage{Screen: gfx.NewBitmap(320, 200, 4)}}
}

func newRow(s source) *row {
	blurb, err := load.Peek(s.fsys, s.folder)
	return &row{source: s, Blurb: blurb, thumbnail: newThumbnail(blurb.Thumbnail), height: smallRow, broken: err != nil}
}

// refresh follows what other screens may have changed.
func (m *menu) refresh() {
	m.offstage = stage.Stage{Screen: m.offstage.Screen} // The stage holds on to the last clip's world.
	if m.rows == nil {
		for i, s := range m.shelf {
			m.rows = append(m.rows, newRow(s))
			if m.start != nil && m.start.id == s.id {
				m.chosen = i
			}
		}
	}
	for _, r := range m.rows {
		r.best = m.scoresOf(r.id).Entries()[0]
	}
	buttons := []*ui.Button{
		{Label: m.say("play"), OnPress: m.playChosen},
		{Label: m.say("continue"), OnPress: m.continueChosen},
	}
	first := image.Rect(3, 183, 80, 199)
	if m.isAlone {
		first = first.Add(image.Pt(buttonPitch/2, 0))
	} else {
		buttons = append(buttons, &ui.Button{Label: m.say("browse"), OnPress: func() { m.Scenes.Show(newBrowser(m.platformer)) }})
	}
	buttons = append(buttons, &ui.Button{Label: m.say("options"), OnPress: func() { m.Scenes.Show(newOptions(m.platformer, m.rows[m.chosen].source)) }})
	m.form = ui.Form{Theme: theme(inkDark, inkLight), Mode: ui.Menu, Widgets: ui.Row(first, image.Pt(buttonPitch, 0), buttons...)}
	m.quit = ui.Button{Rect: quitButton, Label: m.say("quit"), Key: input.KeyEsc, OnPress: m.bus.PowerOff}
	m.form.Add(&m.quit)
	m.form.Theme.FocusPaper = inkAccent
	m.choose(m.chosen)
}

// add puts a game at the top, in place of an earlier reading of it.
func (m *menu) add(s source) {
	m.rows = slices.Insert(slices.DeleteFunc(m.rows, func(r *row) bool { return r.id == s.id }), 0, newRow(s))
	m.choose(0)
}

func (m *menu) choose(i int) {
	m.chosen, m.framesOnRow, m.clip = i, 0, nil
	m.topRow = min(max(m.topRow, i+1-rowsShown), i)
}

func (m *menu) playChosen() { m.begin(m.rows[m.chosen].source) }

func (m *menu) continueChosen() {
	if game := m.begin(m.rows[m.chosen].source); game != nil {
		game.goOn()
	}
}

// shown yields the rows on the screen, by their index, with their boxes.
func (m *menu) shown(yield func(int, image.Rectangle) bool) {
	const bottom = rowsTop + largeRow + (rowsShown-1)*smallRow
	for i, y := m.topRow, rowsTop; i < min(len(m.rows), m.topRow+rowsShown) && y < bottom; i, y = i+1, y+m.rows[i].height {
		if !yield(i, image.Rect(0, y, 320, min(y+m.rows[i].height, bottom))) {
			return
		}
	}
}

func (m *menu) Update(in *input.Driver) {
	m.quit.Label = m.say("quit") // The player may have taken up a pad.
	if m.refreshDue() {
		for i := range m.shown {
			m.rows[i].best = m.scoresOf(m.rows[i].id).Entries()[0]
		}
	}
	was, clicked := m.chosen, false
	for i, box := range m.shown {
		if in.Pointer().In(box) {
			clicked = in.Clicked()
			if (clicked || in.PointerMoved()) && i != m.chosen {
				m.choose(i)
			}
			break
		}
	}
	switch step := ui.Direction(in).Y; {
	case clicked:
		m.playChosen()
		return
	case step != 0:
		m.choose((m.chosen + step + len(m.rows)) % len(m.rows))
	default:
		m.form.Update(in)
	}
	if m.Scenes.Top() == m && m.chosen != was {
		m.Speaker.PlayEffect(menuScore().Effect("tick"))
	}
	for i, r := range m.rows {
		if i == m.chosen {
			r.height = min(r.height+growth, largeRow)
		} else {
			r.height = max(r.height-growth, smallRow)
		}
	}
	m.runClip()
}

// runClip loads the chosen game once the player has stayed on it, and loops its clip.
func (m *menu) runClip() {
	r := m.rows[m.chosen]
	m.framesOnRow++
	if m.framesOnRow == framesBeforeClip {
		g, err := r.load()
		r.broken = err != nil
		if r.broken || g.Clip == nil {
			return
		}
		m.clip = engine.NewProjector(g)
		m.offstage.KeyNames = m.keyNames(m.settings.Value.keysOf(r.id, g))
		for skipped := 0; m.clip.Phase != engine.Playing && skipped < maxSkipped; skipped++ {
			m.clip.Step()
		}
	}
	if m.clip != nil && (!m.clip.Step() || m.clip.World == nil || m.clip.Phase == engine.OnMap) {
		m.choose(m.chosen)
	}
}

// maxSkipped is how long a clip may linger on its game's cover.
const maxSkipped = 60 * engine.Second
