package platformer

import (
	"cmp"
	"image"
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
	id       string
	game     *engine.Game
	session  *engine.Session
	keys     []engine.Key
	bindings input.Controls // These are the keys, with the joysticks that work them now.
	stage    stage.Stage
	cover    *gfx.Picture // It may be nil.
	pictured image.Image  // A page or a map showed this last.
	picture  *gfx.Picture
	scores   *save.Scores
	look     look
	closing  *closing // It is nil until the run has ended.
	pause    *pause   // It is nil while the game runs.
	hands    hands

	hasSave      bool
	fromLeft     bool // The run goes on from where it was broken off.
	scoreAtStart int

	tune              string
	pointerFramesLeft int
	notice            string
	noticeShows       int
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
	pl.look = lookOf(g, pl.cover)
	pl.stage.KeyNames = p.keyNames(pl.keys)
	p.Speaker.Play(nil)
	pl.take(engine.NewSession(g, seed))
	return pl
}

// take goes on with a session, new or restored.
func (p *play) take(s *engine.Session) {
	for i, cheat := range p.game.Cheats {
		if slices.Contains(p.cheatsOn, cheat.Code) {
			s.Cheats = append(s.Cheats, &p.game.Cheats[i])
		}
	}
	p.session, p.scoreAtStart, p.closing = s, s.Score(), nil
	p.unpause()
	p.followPhase()
}

func (p *play) unpause() {
	p.pause = nil
	p.Speaker.SetPaused(false)
	if slices.ContainsFunc(p.keys, func(k engine.Key) bool { return k.Port == 0 && k.Stick != 0 }) {
		p.Input.UsePort0(input.Joystick)
	}
}

func (p *play) tell(notice string) { p.notice, p.noticeShows = notice, noticeFrames }

func (p *play) Update(in *input.Driver) {
	s := p.session
	p.pointerFramesLeft, p.noticeShows = p.pointerFramesLeft-1, p.noticeShows-1
	if in.PointerMoved() || in.Buttons()&input.ButtonLeft != 0 {
		p.pointerFramesLeft = pointerFrames
	}
	p.watchHands()
	if p.refreshDue() && (s.Phase == engine.Cover || s.Phase >= engine.GameOver) {
		p.followDisk()
	}
	switch escape := in.Pressed(input.KeyEsc); {
	case p.pause != nil:
		p.pause.form.Update(in)
		return
	case escape && (s.Phase == engine.Cover || s.Phase >= engine.GameOver):
		p.closing.sign()
		p.showMenu()
		return
	case p.closing != nil && p.closing.signature != nil:
		s.Step(engine.Input{})
		if s.Age > deafFrames {
			p.closing.signature.Update(in)
		}
		return
	case p.closing != nil && s.Age > deafFrames && in.PressedLetter(restartKey):
		p.playAgain()
		return
	case s.Phase == engine.Playing && in.PressedLetter(restartKey) && !p.isBound(restartKey):
		p.pause = newPause(p)
		p.pause.offerRetry()
		return
	case escape && s.Phase == engine.Telling:
		s.SkipStory()
		p.followPhase()
		return
	case escape:
		p.pause = newPause(p)
		return
	case s.Phase == engine.Cover && p.hasSave && ui.Direction(in).Y > 0:
		p.goOn()
		return
	}

	before := s.Phase
	s.Step(p.controls())
	if s.Phase != before || s.Age == 0 {
		p.followPhase()
	}
	if s.World == nil {
		return
	}
	if s.Phase == engine.Playing {
		p.playTune(s.World.Mood().Tune)
	}
	for _, name := range s.World.Sounds {
		p.Speaker.PlayEffect(p.game.Score.Effect(name))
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
		p.playTune(s.World.Mood().Tune)
		p.notePlace()
	case engine.Telling:
		p.playTune(cmp.Or(s.Page().Tune, p.tune))
	case engine.OnMap:
		p.playTune(s.Stop().Map.Tune)
		if s.WalkedFrom == nil {
			p.keepPlace(s)
		}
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

// playAgain starts a new run with no stop at the cover. On a map, it goes on as Continue does.
func (p *play) playAgain() {
	if p.session.Phase == engine.GameOver && p.session.Stop() != nil {
		p.take(p.session.Continued())
		return
	}
	p.fromLeft = false
	p.take(engine.NewSession(p.game, p.nextSeed()))
	p.followDisk()
	p.session.Step(engine.Input{Start: true})
	p.followPhase()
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
	place := p.enterScore()
	if place == 0 && !p.session.Cheated && p.session.Score() == p.session.Entered {
		place = unsignedPlace(p.scores, p.session.Score())
	}
	p.closing = newClosing(p, place)
	if len(p.game.Maps) > 0 {
		p.keepPlace(p.session.Continued()) // What has been unlocked stays so.
	} else if p.fromLeft {
		p.forgetLeft()
	}
	if p.scores.Err() != nil {
		p.tell(p.say("scores-trouble"))
	}
}

// playTune lets a tune go on if it is the one already.
func (p *play) playTune(name string) {
	if name != p.tune && p.game.Score != nil {
		tune := p.game.Score.Tune(name) // A game need not have "over", even if it has a "cover".
		p.Speaker.Play(tune)
	}
	p.tune = name
}
