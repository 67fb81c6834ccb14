package platformer

import (
	"slices"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/stage"
)

// A play is a game being played: it joins the controls, the rules, the stage and the sound.
type play struct {
	*platformer
	id      string
	game    *engine.Game
	session *engine.Session
	keys    []engine.Key
	stage   stage.Stage
	cover   *gfx.Picture // or nil
	scores  *save.Scores
	place   int    // among the best scores, once the game has ended
	pause   *pause // or nil
	hands   hands

	hasSave      bool
	fromLeft     bool // The run goes on from where it was broken off.
	scoreAtStart int

	tune         string
	pointerShows int // frames for which it still does
	notice       string
	noticeShows  int
}

const (
	pointerFrames = 3 * engine.Second
	noticeFrames  = 4 * engine.Second
)

func newPlay(p *platformer, id string, g *engine.Game, seed uint64) *play {
	pl := &play{
		platformer: p, id: id, game: g, keys: p.settings.Value.keysOf(id, g),
		stage: stage.Stage{Screen: p.screen, Language: p.language()},
	}
	pl.followDisk()
	if g.Cover != nil {
		pl.cover = newCover(g.Cover)
	}
	pl.stage.KeyNames = p.keyNames(pl.keys)
	p.sound.Play(nil)
	pl.take(engine.NewSession(g, seed))
	return pl
}

// take goes on with a session, new or restored.
func (p *play) take(s *engine.Session) {
	for i, cheat := range p.game.Cheats {
		if slices.Contains(p.codes, cheat.Code) {
			s.Cheats = append(s.Cheats, &p.game.Cheats[i])
		}
	}
	p.session, p.scoreAtStart = s, s.Score()
	p.unpause()
	p.followPhase()
}

func (p *play) unpause() {
	p.pause = nil
	p.sound.SetPaused(false)
	if slices.ContainsFunc(p.keys, func(k engine.Key) bool { return k.Port == 0 && k.Stick != 0 }) {
		p.in.UsePort0(input.Joystick)
	}
}

func (p *play) tell(notice string) { p.notice, p.noticeShows = notice, noticeFrames }

func (p *play) update() {
	s := p.session
	p.pointerShows, p.noticeShows = p.pointerShows-1, p.noticeShows-1
	if p.in.PointerMoved() || p.in.Buttons()&input.ButtonLeft != 0 {
		p.pointerShows = pointerFrames
	}
	p.watchHands()
	if p.refreshDue() && (s.Phase == engine.Cover || s.Phase >= engine.GameOver) {
		p.followDisk()
	}
	switch escape := p.in.Pressed(input.KeyEsc); {
	case p.pause != nil:
		p.pause.update()
		return
	case escape && (s.Phase == engine.Cover || s.Phase >= engine.GameOver):
		p.showMenu()
		return
	case escape:
		p.pause = newPause(p)
		return
	case s.Phase == engine.Cover && p.hasSave && ui.Direction(p.in).Y > 0:
		p.goOn()
		return
	}

	before := s.Phase
	if s.Step(p.controls()); s.Phase != before {
		p.followPhase()
	}
	if s.World == nil {
		return
	}
	for _, name := range s.World.Sounds {
		p.sound.PlayEffect(p.game.Score.Effect(name))
	}
	if s.World.Crowded {
		p.tell(p.say("crowded"))
	}
}

// followPhase does what the start of the session's phase calls for.
func (p *play) followPhase() {
	switch s := p.session; s.Phase {
	case engine.Cover:
		p.playTune(p.game.CoverTune)
	case engine.Card, engine.Playing:
		p.playTune(s.World.Level.Tune)
		p.notePlace()
	case engine.Dying:
		if p.game.Score != nil && p.game.Score.Tune("lost") != nil {
			p.playTune("lost")
		}
	case engine.Cleared:
		p.playTune("cleared")
	case engine.GameOver:
		p.end("over")
	case engine.Finished:
		p.end("finished")
	case engine.Ended:
		p.leave()
	}
}

// leave goes back to where the player came from: the cover of a game that was started by
// itself, or the menu.
func (p *play) leave() {
	if p.start != nil && p.start.id == p.id {
		p.begin(*p.start)
	} else {
		p.showMenu()
	}
}

func (p *play) end(tune string) {
	p.playTune(tune)
	p.place = p.enterScore()
	if p.fromLeft {
		p.forgetLeft()
	}
	if p.scores.Err() != nil {
		p.tell(p.say("scores-trouble"))
	}
}

// playTune lets a tune go on if it is the one already.
func (p *play) playTune(name string) {
	if name != p.tune && p.game.Score != nil {
		p.sound.Play(p.game.Score.Tune(name))
	}
	p.tune = name
}
