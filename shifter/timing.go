package shifter

// A timing holds the counts that one video mode compares the beam's place with.
// The tests are for equality, so being in another mode at that instant skips
// one: that is how borders are opened.
type timing struct {
	lineCycles int
	displayOn  int // Fetching starts at this cycle.
	displayOff int
	hsync      int // Fetching stops at this cycle at the latest.

	lines     int
	firstLine int // The screen starts on this line.
	endLine   int // The bottom border starts on this line.
	blankLine int // The vertical blank starts on this line.
	vsyncLine int
}

var (
	timing50 = timing{
		lineCycles: 512, displayOn: 56, displayOff: 376, hsync: 464,
		lines: 313, firstLine: 63, endLine: 263, blankLine: 308, vsyncLine: 310,
	}
	timing60 = timing{
		lineCycles: 508, displayOn: 52, displayOff: 372, hsync: 460,
		lines: 263, firstLine: 34, endLine: 234, blankLine: 258, vsyncLine: 260,
	}
	timing71 = timing{
		lineCycles: 224, displayOn: 4, displayOff: 164, hsync: 192,
		lines: 501, firstLine: 36, endLine: 436, blankLine: 500, vsyncLine: 500,
	}
)

// Cycles within a line, the same in every mode.
const (
	lengthTest   = 54  // The mode at this cycle sets the line's length.
	verticalTest = 502 // The mode at this cycle opens or closes the next line.
	reloadCycle  = 56  // On the vsync line, the counter takes the base at this cycle.
	vblCycle     = 64  // On line 0, the VBL comes at this cycle.

	fetchDelay  = 8  // The first fetch comes this long after display enable.
	timerDelay  = 24 // The MFP sees display enable this late.
	pixelDelay  = 27 // The first pixel shows this long after display enable.
	wordCycles  = 4  // Fetches are this far apart.
	noDisplay   = 1 << 16
	maxLines    = 501
	maxLineSize = 230 // A line has so many bytes with both side borders open.

	// relockLines is how far into a frame a switch between colour and mono
	// still takes that frame with it.
	relockLines = 16
)

func (t *timing) mono() bool { return t == &timing71 }

// A scan is how the current line turns out if the mode stays as it is.
type scan struct {
	timing   *timing // This mode sets the line's length.
	vertical *timing // This mode opens or closes the next line.
	on, off  int     // Display enable lasts between these cycles, unless on is noDisplay.
	res      Resolution
}

// bytesBy returns how much of the line has been fetched at a cycle.
func (s *scan) bytesBy(cycle int) uint8 {
	words := uint(max(min(cycle-fetchDelay, s.off)-s.on, 0)) / wordCycles
	return uint8(2 * words)
}

// plan takes every test from the current cycle on in the current mode. A write
// at the very cycle of a test counts.
func (c *Chip) plan() {
	mode, s := c.mode(), &c.scan
	if c.cycle <= lengthTest {
		s.timing = mode
	}
	if c.cycle <= verticalTest {
		s.vertical = mode
	}
	if c.cycle <= s.on {
		s.on = noDisplay
		if c.open && c.cycle <= mode.displayOn {
			s.on = mode.displayOn
		}
	}
	if c.cycle <= s.off {
		s.off = s.timing.hsync
		if c.cycle <= mode.displayOff {
			s.off = min(s.off, mode.displayOff)
		}
	}
	if c.cycle <= c.frame.timing.displayOn+pixelDelay {
		s.res = c.res
	}
	c.shortStepsEnd = 0
}

func (c *Chip) mode() *timing {
	switch {
	case c.res&High != 0:
		return &timing71
	case c.sync&sync50Hz != 0:
		return &timing50
	}
	return &timing60
}

// Beam returns the scan line and the cycle within it.
func (c *Chip) Beam() (line, cycle int) { return c.line, c.cycle }

// FrameCycles returns the length of an undisturbed frame in the current mode.
func (c *Chip) FrameCycles() int { return c.mode().lines * c.mode().lineCycles }

// Mono reports whether the frame being drawn is one for the mono monitor.
func (c *Chip) Mono() bool { return c.frame.timing.mono() }

// NextHBL returns when the current line ends. Like the other forecasts, it holds
// until the sync mode or the resolution is written.
func (c *Chip) NextHBL() int64 { return c.lineStart + int64(c.scan.timing.lineCycles) }

// NextVBL returns when the current frame ends.
func (c *Chip) NextVBL() int64 {
	if c.beforeVBL() {
		return c.lineStart + vblCycle
	}
	linesLeft := c.frame.timing.lines - 1 - c.line
	return c.NextHBL() + int64(linesLeft*c.mode().lineCycles+vblCycle)
}

func (c *Chip) beforeVBL() bool { return c.line == 0 && c.cycle < vblCycle }

// Displaying returns the display-enable signal as the MFP sees it, and a time
// before which it will not change.
func (c *Chip) Displaying() (on bool, until int64) {
	s := &c.scan
	switch {
	case s.on == noDisplay || c.cycle >= s.off+timerDelay:
		return false, c.NextHBL()
	case c.cycle < s.on+timerDelay:
		return false, c.lineStart + int64(s.on+timerDelay)
	}
	return true, c.lineStart + int64(s.off+timerDelay)
}
