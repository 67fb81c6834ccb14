// Package shifter models the video of a PAL Atari ST: the shifter, and the parts
// of the GLUE and MMU that time it and feed it.
//
//	$01, $03       screen base; taken at vsync and again at the VBL
//	$05, $07, $09  the address being fetched; read only
//	$0A            sync mode; bit 1 set is 50 Hz
//	$40-$5E        16 colours, each 0RGB with three bits a gun, or four after [Chip.SetSTEColours]
//	$60            resolution
//
// Registers are given by their offset from $FF8200, and time in cycles of the
// 8 MHz CPU. A [Chip] keeps the bytes that it fetched and the palette changes;
// colours are worked out only by [Frame.Render].
//
// Start with [New], write registers, [Chip.Run] to the next VBL, and render the
// [Chip.Frame]. A game draws with package cartridge/gfx instead.
//
// Not modelled: the STE's other additions, external sync, the power-up wake states, a
// change between low and medium resolution within a line, and the blanking's
// black, which shows colour 0. Sources: the figures of Hatari and MAME.
package shifter

// Resolution is a value of the resolution register.
type Resolution uint8

// The resolutions. The value 3 has High's timing and shows nothing.
const (
	Low    Resolution = iota // 320x200, four planes
	Medium                   // 640x200, two planes
	High                     // 640x400, one plane
)

// Registers.
const (
	RegBaseHigh    = 0x01
	RegBaseMid     = 0x03
	RegCounterHigh = 0x05
	RegCounterMid  = 0x07
	RegCounterLow  = 0x09
	RegSync        = 0x0A
	RegPalette     = 0x40
	RegResolution  = 0x60
)

const (
	sync50Hz      = 0x02
	modeMask      = 0x03 // The sync and resolution registers have two bits.
	colourMask    = 0x0777
	steColourMask = 0x0FFF
	addressMask   = 1<<22 - 1
	floating      = 0xFF // Unused bits read as ones.
)

// Chip is the video hardware.
type Chip struct {
	base       uint32
	sync       uint8
	res        Resolution
	palette    [16]uint16
	colourBits uint16 // A colour register keeps these bits.

	line, cycle int
	lineStart   int64
	open        bool // The line lies between the top and bottom borders.
	scan        scan
	mmu         mmu

	// shortStepsEnd is the cycle before which this line lets Run take its short cut, or 0.
	shortStepsEnd int

	frame, done *Frame
}

// New returns a chip set to 50 Hz whose clock reads 0 at a VBL. The size of ram
// is a power of two, and addresses past it wrap.
func New(ram []byte, res Resolution) *Chip {
	c := &Chip{mmu: mmu{ram: ram}, sync: sync50Hz, res: res, colourBits: colourMask, frame: newFrame(), done: newFrame()}
	c.frame.begin(c.mode(), c.palette)
	c.done.begin(c.mode(), c.palette)
	c.startLine()
	c.lineStart, c.cycle = -vblCycle, vblCycle
	return c
}

// Frame returns the last complete frame. It is valid until the next one is.
func (c *Chip) Frame() *Frame { return c.done }

// Run moves the beam on to the given time, fetching from RAM as it goes. Reads
// and writes happen at the time that the chip has reached.
func (c *Chip) Run(now int64) {
	// A cartridge that races the beam takes thousands of short steps in a frame.
	cycle := int(now - c.lineStart)
	if cycle < c.shortStepsEnd && cycle-c.cycle <= shortStepCycles {
		c.cycle = cycle
		c.mmu.fetchFew(c.scan.bytesBy(cycle))
		return
	}
	c.runLines(now)
}

func (c *Chip) runLines(now int64) {
	for now >= c.NextHBL() {
		c.runLine(c.scan.timing.lineCycles)
		c.endLine()
		c.startLine()
	}
	c.runLine(int(now - c.lineStart))
	if c.scan.on != noDisplay && c.mmu.prepareFew(c.frame.unfilled()) {
		c.shortStepsEnd = c.scan.timing.lineCycles
	}
}

func (c *Chip) runLine(cycle int) {
	passes := func(at int) bool { return c.cycle < at && at <= cycle }
	switch {
	case c.scan.on != noDisplay:
		c.mmu.fetch(c.frame.unfilled(), c.scan.bytesBy(cycle))
	case c.line == 0 && passes(vblCycle):
		c.mmu.lineAddress = c.base
		c.frame, c.done = c.done, c.frame
		c.frame.begin(c.mode(), c.palette)
		c.frame.ste = c.STEColours()
	case c.line == c.frame.timing.vsyncLine && passes(reloadCycle):
		c.mmu.lineAddress = c.base
	}
	c.cycle = cycle
}

func (c *Chip) endLine() {
	f := c.frame
	l := &f.lines[c.line]
	l.offset, l.changesEnd = int32(f.size), int32(len(f.changes))
	l.address, l.size = c.mmu.lineAddress, c.mmu.fetched
	l.on, l.res = uint8(c.scan.on), c.scan.res
	f.size += int(c.mmu.fetched)
	c.mmu.endLine()

	c.lineStart = c.NextHBL()
	c.line++
	switch c.line {
	case f.timing.lines:
		c.line, c.open = 0, false
	case c.scan.vertical.firstLine:
		c.open = true
	case c.scan.vertical.endLine, f.timing.vsyncLine:
		c.open = false
	}
}

func (c *Chip) startLine() {
	c.cycle = 0
	c.plan()
}

// Read8 returns a byte of a register.
func (c *Chip) Read8(reg uint8) uint8 {
	switch reg {
	case RegBaseHigh:
		return uint8(c.base >> 16)
	case RegBaseMid:
		return uint8(c.base >> 8)
	case RegCounterHigh:
		return uint8(c.mmu.counter() >> 16)
	case RegCounterMid:
		return uint8(c.mmu.counter() >> 8)
	case RegCounterLow:
		return uint8(c.mmu.counter())
	case RegSync:
		return c.sync | floating&^modeMask
	case RegResolution:
		return uint8(c.res) | floating&^modeMask
	}
	if i, ok := paletteIndex(reg); ok {
		return uint8(c.palette[i] >> (8 - 8*(reg&1)))
	}
	return floating
}

// Write8 sets a byte of a register.
func (c *Chip) Write8(reg, v uint8) {
	switch reg {
	case RegBaseHigh:
		c.base = (c.base&0x00FF00 | uint32(v)<<16) & addressMask
	case RegBaseMid:
		c.base = c.base&0xFF0000 | uint32(v)<<8
	case RegSync:
		c.sync = v & modeMask
		c.plan()
	case RegResolution:
		c.res = Resolution(v & modeMask)
		if c.line < relockLines && !c.beforeVBL() && c.mode().mono() != c.Mono() {
			c.frame.timing = c.mode()
		}
		c.plan()
	default:
		if i, ok := paletteIndex(reg); ok {
			c.SetColour(i, uint16(v)<<8|uint16(v)) // The byte is on both halves of the bus.
		}
	}
}

// Write16 sets the word at an even offset.
func (c *Chip) Write16(reg uint8, v uint16) {
	if i, ok := paletteIndex(reg); ok {
		c.SetColour(i, v)
		return
	}
	c.Write8(reg, uint8(v>>8))
	c.Write8(reg+1, uint8(v))
}

func paletteIndex(reg uint8) (uint8, bool) {
	i := (reg - RegPalette) / 2
	return i, i < 16
}

// SetColour sets one of the 16 colours, as a write to its register does. It uses the index's low four bits.
func (c *Chip) SetColour(index uint8, colour uint16) {
	index, colour = index&15, colour&c.colourBits
	if c.palette[index] == colour {
		return
	}
	c.palette[index] = colour
	if !c.beforeVBL() {
		c.frame.changes = append(c.frame.changes, newChange(c.cycle, index, colour))
	}
}

// SetSTEColours gives the colour registers the STE's fourth bit for each gun, or takes it away
// again. All of the frame being drawn is then shown as that model shows it: see [STERGBA].
func (c *Chip) SetSTEColours(on bool) {
	c.colourBits = colourMask
	if on {
		c.colourBits = steColourMask
	}
	for i := range c.palette {
		c.palette[i] &= c.colourBits
	}
	if !c.beforeVBL() {
		c.frame.ste = on
	}
}

// STEColours reports whether the colours are an STE's.
func (c *Chip) STEColours() bool { return c.colourBits == steColourMask }
