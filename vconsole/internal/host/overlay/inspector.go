package overlay

import (
	"fmt"
	"image"
	"image/color"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/shifter"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/canvas"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/ym2149"
)

const (
	inspectorWidth  = 204
	inspectorHeight = 346
	scopePoints     = inspectorWidth - 12
)

// A Probe follows what the inspector cannot read from the chips at any one moment.
type Probe struct {
	console *vconsole.Console
	scope   *ym2149.Scope
	trace   [2 * scopePoints][3]uint8
	times   [64]time.Duration // The host took so long for the last frames. It is a ring.
	count   int
}

// NewProbe starts to follow a console.
func NewProbe(c *vconsole.Console) *Probe {
	p := &Probe{console: c, scope: ym2149.NewScope()}
	for reg, v := range c.Inspect().Sound {
		p.scope.Write(ym2149.Write{Time: chipTime(c.Cycles()), Reg: ym2149.Reg(reg), Value: v})
	}
	return p
}

func chipTime(cycles int64) int64 { return cycles / int64(cartridge.ClockHz/ym2149.STClock) }

// Follow takes in the console's last frame.
func (p *Probe) Follow(frameStart int64, took time.Duration) {
	c := p.console
	p.scope.Trace(p.trace[:], c.SoundWrites(), chipTime(frameStart), chipTime(c.Cycles()))
	p.times[p.count%len(p.times)] = took
	p.count++
}

var channelColours = [3]color.RGBA{{0xFF, 0x70, 0x50, 0xFF}, {0x70, 0xF0, 0x50, 0xFF}, {0x50, 0xD8, 0xFF, 0xFF}}

// A column lays lines of text out from the top down.
type column struct {
	*canvas.Canvas
	x, y int
}

func (c *column) heading(text string) {
	c.y += 4
	c.Text(c.x, c.y, accentColour, text)
	c.y += lineHeight - 1
}

// line puts each text at its own distance from the left.
func (c *column) line(step int, texts ...string) {
	for i, text := range texts {
		c.Text(c.x+i*step, c.y, textColour, text)
	}
	c.y += lineHeight - 1
}

// paintInspector keeps to the side of the window that the pointer is not on.
func paintInspector(c *canvas.Canvas, console *vconsole.Console, p *Probe, pixel image.Point) {
	box := image.Rect(c.Rect.Dx()-inspectorWidth, 0, c.Rect.Dx(), inspectorHeight)
	if pixel.X > console.Picture().Rect.Dx()*3/5 {
		box = box.Sub(box.Min)
	}
	panel(c, box)
	paintValues(c, console, box, pixel)
	col, state := &column{c, box.Min.X + 6, 0}, console.Inspect()

	col.heading(fmt.Sprint("Frame ", console.Frame()))
	var sum, most time.Duration
	for _, t := range p.times {
		sum, most = sum+t, max(most, t)
	}
	mean := sum.Seconds() / float64(max(min(p.count, len(p.times)), 1))
	col.line(0, fmt.Sprintf("Host time %.2f ms (%.1f%%), most %.2f", 1000*mean, 100*mean*state.FrameRate, 1000*most.Seconds()))

	paintVideo(col, console, &state, pixel)
	paintSound(col, &state, p)

	col.heading("Timers")
	for i, t := range state.Timers {
		col.line(0, describeTimer('A'+rune(i), t))
	}
	col.heading("Keyboard controller")
	for _, packet := range state.Packets[max(len(state.Packets)-5, 0):] {
		col.line(0, fmt.Sprintf("% X", packet))
	}
}

func paintVideo(col *column, console *vconsole.Console, state *vconsole.State, pixel image.Point) {
	col.heading("Video")
	mode := [...]string{"Low", "Medium", "High", "Stalled"}[state.Resolution]
	col.line(0, fmt.Sprintf("%s, %.2f Hz, base $%06X", mode, state.FrameRate, state.VideoBase))
	shown := shifter.RGBA
	if state.STEColours {
		shown = shifter.STERGBA
	}
	for i, colour := range state.Palette {
		x, y := col.x+i%8*24, col.y+i/8*19
		col.Fill(image.Rect(x, y, x+22, y+8), shown(colour))
		col.Outline(image.Rect(x, y, x+22, y+8), edgeColour)
		col.Text(x+2, y+7, textColour, fmt.Sprintf("%03X", colour))
	}
	col.y += 38

	picture := console.Picture()
	if !pixel.In(picture.Rect) {
		col.line(0, "The pointer is off the picture")
		return
	}
	source := "border"
	if ink, address, ok := console.PixelSource(pixel); ok {
		source = fmt.Sprintf("ink %d at $%06X", ink, address)
	}
	at := pixel.Sub(console.Screen().Min)
	col.line(0, fmt.Sprintf("%d,%d: %03X, %s", at.X, at.Y, gfx.ColourOf(picture.At(pixel.X, pixel.Y)), source))
}

func paintSound(col *column, state *vconsole.State, p *Probe) {
	regs := &state.Sound
	col.heading("Sound, R0 to R13")
	var texts []string
	for _, v := range regs {
		texts = append(texts, fmt.Sprintf("%02X", v))
	}
	col.line(14, texts...)
	const height = 17
	for ch, colour := range channelColours {
		pitch := state.SoundClock / 16 / float64(max(regs.TonePeriod(ch), 1))
		col.line(0, fmt.Sprintf("%c  %.0f Hz, volume %d", 'A'+ch, pitch, regs[ym2149.RegVolumeA+ym2149.Reg(ch)]))
		trace := p.trace[ym2149.Trigger(p.trace[:], ch, scopePoints):]
		level := func(x int) int { return col.y + height - 2 - int(trace[max(x, 0)][ch])/2 }
		for x := range scopePoints {
			col.Fill(image.Rect(col.x+x, min(level(x), level(x-1)), col.x+x+1, max(level(x), level(x-1))+1), colour)
		}
		col.y += height
	}
}

func describeTimer(name rune, t vconsole.Timer) string {
	what := fmt.Sprintf("%.1f Hz", t.Rate)
	switch t.Mode {
	case cartridge.TimerStop:
		return fmt.Sprintf("%c  stopped", name)
	case cartridge.TimerEvents:
		what = "events"
	}
	if !t.Interrupts {
		what += ", masked"
	}
	return fmt.Sprintf("%c  mode %d, %d/%d, %s", name, t.Mode, t.Counter, t.Data, what)
}

// An Inspector keeps a probe on a session's console for as long as it is open.
type Inspector struct{ probe *Probe }

// Look returns what to show now. It needs the session's lock.
func (i *Inspector) Look(s *session.Session, open bool, pixel image.Point) Inspected {
	if !open {
		s.AfterFrame, i.probe = nil, nil
		return Inspected{}
	}
	if s.AfterFrame == nil {
		s.AfterFrame = func(start int64, took time.Duration) { i.probeOf(s).Follow(start, took) }
	}
	return Inspected{Probe: i.probeOf(s), Frame: s.Console().Frame(), Pixel: pixel}
}

func (i *Inspector) probeOf(s *session.Session) *Probe {
	if i.probe == nil || i.probe.console != s.Console() {
		i.probe = NewProbe(s.Console())
	}
	return i.probe
}
