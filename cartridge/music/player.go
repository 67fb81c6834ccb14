package music

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/internal/video"
	"github.com/vconsole/vconsole/ym2149"
)

// Player plays one tune, and an effect on each channel.
type Player struct {
	bus        cartridge.Bus
	tune       *track
	effects    *[3]track
	priorities [3]int
	paused     bool
	driver     *driver
	silence    voice
}

// NewPlayer takes charge of the sound chip, and silences it.
func NewPlayer(bus cartridge.Bus) *Player {
	return &Player{bus: bus, tune: new(track), effects: new([3]track), driver: newDriver(bus)}
}

// UseTimers says which of the MFP's timers the player may have, out of cartridge.TimerA to
// TimerD, and gives back any that it has taken. Each SID voice, sync-buzzer or sample needs
// one while it sounds, and plays as a plain voice if none is left.
//
// Until this is called, the player may have Timers A, C and D, but passes over any that is
// running or enabled. Either way, it touches no timer before a voice needs one.
func (p *Player) UseTimers(timers ...cartridge.Interrupt) { p.driver.useTimers(timers) }

// Play starts a tune from its beginning; nil stops the music.
//
// In a line such as Play(score.Tune("thme")), a name that is nearly one of the score's is a
// crash that gives the likely name. The name "" is silence.
func (p *Player) Play(t *Tune) {
	*p.tune = track{}
	if t != nil {
		p.tune.song = &t.song
	} else {
		refuseMisspelling()
	}
}

// Playing reports whether a tune is under way. One without a loop ends.
func (p *Player) Playing() bool { return p.tune.song != nil }

// PlayEffect starts an effect, unless one of a higher priority has its channel.
// It does nothing with nil, but a misspelt name is a crash, as for Play.
func (p *Player) PlayEffect(e *Effect) {
	if e == nil {
		refuseMisspelling()
	} else if p.effects[e.channel].song == nil || e.priority >= p.priorities[e.channel] {
		p.effects[e.channel], p.priorities[e.channel] = track{song: &e.song}, e.priority
	}
}

// SetPaused silences the tune and the effects, and holds them where they are.
func (p *Player) SetPaused(paused bool) { p.paused = paused }

// Update plays one frame's worth. A score keeps its own tempo at any frame rate,
// and is steadiest at its own.
func (p *Player) Update() {
	e := ensemble{[3]*voice{&p.silence, &p.silence, &p.silence}, [3]int{0, 1, 2}}
	if !p.paused {
		hz := video.Read(p.bus).Hz
		p.tune.update(hz)
		first, last := 0, len(e.order)-1
		for ch := range e.voices {
			p.effects[ch].update(hz)
			if p.effects[ch].song != nil {
				e.voices[ch], e.order[last] = &p.effects[ch].voices[ch], ch
				last--
			} else {
				e.voices[ch], e.order[first] = &p.tune.voices[ch], ch
				first++
			}
		}
	}
	p.driver.play(e)
}

// Registers returns what the player has last written to each register, for a
// display or a timer effect that follows the music.
func (p *Player) Registers() ym2149.Registers { return ym2149.Registers(p.driver.written[:]) }
