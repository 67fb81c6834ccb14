package music

import (
	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/internal/video"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// Player plays one tune, and an effect on each channel.
type Player struct {
	bus        cartridge.Bus
	tune       track
	effects    [3]track
	priorities [3]int
	paused     bool

	mixer   mixer
	written tune.Frame
}

// NewPlayer takes charge of the sound chip, and silences it.
func NewPlayer(bus cartridge.Bus) *Player {
	p := &Player{bus: bus, written: silentFrame()}
	for reg, v := range p.written[:cartridge.YMEnvelopeShape] {
		p.write(reg, v)
	}
	return p
}

// Play starts a tune from its beginning; nil stops the music.
//
// In a line such as Play(score.Tune("thme")), a name that is nearly one of the score's is a
// crash that gives the likely name. The name "" is silence.
func (p *Player) Play(t *Tune) {
	p.tune = (track{})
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
	var silence voice
	voices, order := [3]*voice{&silence, &silence, &silence}, [3]int{0, 1, 2}
	if !p.paused {
		hz := video.Read(p.bus).Hz
		p.tune.update(hz)
		first, last := 0, len(order)-1
		for ch := range voices {
			p.effects[ch].update(hz)
			if p.effects[ch].song != nil {
				voices[ch], order[last] = &p.effects[ch].voices[ch], ch
				last--
			} else {
				voices[ch], order[first] = &p.tune.voices[ch], ch
				first++
			}
		}
	}
	for reg, v := range p.mixer.mix(voices, order) {
		if reg == cartridge.YMEnvelopeShape && v != tune.KeepShape || reg != cartridge.YMEnvelopeShape && v != p.written[reg] {
			p.write(reg, v)
		}
	}
}

// Registers returns what the player has last written to each register, for a
// display or a timer effect that follows the music.
func (p *Player) Registers() ym2149.Registers { return ym2149.Registers(p.written[:]) }

func (p *Player) write(reg int, v uint8) {
	p.bus.Write8(cartridge.YMSelect, uint8(reg))
	p.bus.Write8(cartridge.YMData, v)
	p.written[reg] = v
}
