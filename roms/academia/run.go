package academia

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/roms/academia/internal/rules"
)

// mourningTicks lets the death sound finish before the game-over screen.
const mourningTicks = 170

// A run is a game being played: it joins the controls, the rules, the view and the sounds.
type run struct {
	*academia
	game        *rules.Game
	view        *view
	lastPressed rules.Direction // It wins while several are held.
	deadFor     int
}

func newRun(a *academia, seed uint64, rows int) *run {
	game := rules.New(seed, rows)
	a.latestGame = game
	a.sound.Play(a.theme)
	return &run{academia: a, game: game, view: newView(a.assets, game)}
}

var steering = input.Controls{
	rules.Up:    input.Bind(input.StickUp, input.KeyUp),
	rules.Down:  input.Bind(input.StickDown, input.KeyDown),
	rules.Left:  input.Bind(input.StickLeft, input.KeyLeft),
	rules.Right: input.Bind(input.StickRight, input.KeyRight),
}

func (r *run) controls() (c rules.Controls) {
	for d := rules.Up; d <= rules.Right; d++ {
		if steering[d].Pressed(r.in) {
			c.Pressed, r.lastPressed = d, d
		}
	}
	for d := rules.Up; d <= rules.Right; d++ {
		if steering[d].Down(r.in) && (c.Held == rules.None || d == r.lastPressed) {
			c.Held = d
		}
	}
	return c
}

func (r *run) tick() rules.Events {
	events := r.game.Tick(r.controls())
	r.view.follow(events)
	answer := func(event rules.Events, effect *music.Effect) {
		if events&event != 0 {
			r.sound.PlayEffect(effect)
		}
	}
	answer(rules.Hopped, r.hop)
	answer(rules.Blocked, r.beep)
	answer(rules.TrainComing, r.horn)
	answer(rules.Collected, r.grade)
	answer(rules.Hurt, r.pain)
	answer(rules.Died, r.demise)
	if r.game.Over() {
		r.sound.Play(nil)
		r.deadFor++
	}
	return events
}

// drawStatus draws one player's score box and health box.
func (a *academia) drawStatus(scoreX, y int, score uint32, lives int) {
	var buffer digits
	a.screen.Text(a.font, a.screen.Text(a.font, scoreX, y, white, "SCORE: "), y, white, string(buffer.of(score)))
	a.screen.Text(a.font, a.screen.Text(a.font, 495, y, white, "LIVES: "), y, white, string(buffer.of(uint32(lives))))
}

func (a *academia) drawPanel(box image.Rectangle) {
	a.screen.Shade(box.Add(image.Pt(8, 8)), black, 8)
	a.screen.Fill(box, black)
	a.screen.Outline(box.Inset(3), white)
}
