package sndh

import "github.com/vconsole/vconsole/ym2149"

// A psg is the sound chip's two ports. It makes no sound, but notes the writes that would change it.
type psg struct {
	sound    ym2149.Registers
	ports    [2]uint8
	selected ym2149.Reg
	latch    uint8 // A read gives this: all of a byte just written, or else what the register keeps.
	halfway  bool  // A register has been chosen, and not yet written.
	accessed int64 // The CPU last touched the chip at this cycle.
	writes   []ym2149.Write
}

const portA, portB = ym2149.RegEnvelopeShape + 1, ym2149.RegEnvelopeShape + 2

// reset switches every tone and noise off, as the operating system does.
func (p *psg) reset() {
	p.selected = ym2149.RegMixer
	p.write(0, 0xFF)
}

func (p *psg) choose(reg uint8) {
	p.selected, p.halfway = ym2149.Reg(reg), true
	switch {
	case p.selected < portA:
		p.latch = p.sound[reg]
	case p.selected <= portB:
		p.latch = p.ports[p.selected-portA]
	default:
		p.latch = openBus
	}
}

func (p *psg) read() uint8 { return p.latch }

func (p *psg) write(time int64, v uint8) {
	p.halfway = false
	switch reg := p.selected; {
	case reg < portA:
		before := p.sound[reg]
		p.sound.Set(reg, v)
		if p.sound[reg] != before || reg == ym2149.RegEnvelopeShape {
			p.writes = append(p.writes, ym2149.Write{Time: time, Reg: reg, Value: p.sound[reg]})
		}
	case reg <= portB:
		p.ports[reg-portA] = v
	default:
		return
	}
	p.latch = v
}

// condense keeps the memory small while init runs. Its writes all count as made at once.
func (p *psg) condense() {
	const plenty = 1 << 12
	if len(p.writes) < plenty {
		return
	}
	p.writes = p.writes[:0]
	for reg, v := range p.sound {
		p.writes = append(p.writes, ym2149.Write{Reg: ym2149.Reg(reg), Value: v})
	}
}
