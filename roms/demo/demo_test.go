package demo

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/ym2149"
)

const (
	rastersPart = iota
	borderPart
	plasmaPart
	splitPart
	sidPart
	overscanPart
	partCount
)

// The ordinary screen within a bordered picture.
var screenBox = image.Rect(48, 29, 368, 229)

type machine struct{ golden.Rig }

func boot(t *testing.T, cart cartridge.Cartridge) machine {
	t.Helper()
	return machine{golden.Boot(t, cart, vconsole.Options{Border: true})}
}

// showing returns a machine some way into a part.
func showing(t *testing.T, part int) machine {
	m := boot(t, Cartridge{})
	for range part {
		m.Tap(input.KeyRight)
	}
	m.Run(100)
	return m
}

func (m machine) colours(r image.Rectangle) int {
	seen, picture := map[color.RGBA]bool{}, m.Picture()
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			seen[picture.RGBAAt(x, y)] = true
		}
	}
	return len(seen)
}

// drawnRows counts the rows that have pixels in them, which a shut border cannot.
func (m machine) drawnRows(r image.Rectangle) (rows int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		if m.colours(image.Rect(r.Min.X, y, r.Max.X, y+1)) > 1 {
			rows++
		}
	}
	return rows
}

// title returns the outline of the part's name, whatever is behind it.
func (m machine) title() (shape [width]bool) {
	screen := m.Screen()
	for x := range shape {
		c := m.Picture().RGBAAt(screen.Min.X+x*screen.Dx()/width, screen.Min.Y+8)
		shape[x] = c.R == 255 && c.G == 255
	}
	return shape
}

func TestRasterBarsCrossTheBorderWithNoSeam(t *testing.T) {
	m := showing(t, rastersPart)
	if n := m.colours(image.Rect(0, 0, 1, 276)); n < 30 {
		t.Errorf("the left border has %d colours, want 30 or more", n)
	}
	for y := range 276 {
		if left, right := m.Picture().RGBAAt(0, y), m.Picture().RGBAAt(415, y); left != right {
			t.Fatalf("row %d starts as %v and ends as %v", y, left, right)
		}
	}
}

func TestScrollerIsInTheBottomBorderOfEveryPart(t *testing.T) {
	for part := range partCount {
		m := showing(t, part)
		if n := m.drawnRows(image.Rect(0, screenBox.Max.Y, m.Picture().Rect.Dx(), 276)); n < 28 {
			t.Errorf("part %d draws on %d rows of the bottom border, want a letter's height", part, n)
		}
	}
}

func TestScrollTextHasItsLettersAndFitsTheLoop(t *testing.T) {
	for _, c := range []byte(scrollText) {
		if c != ' ' && sharedAssets().scrollerLetters[c] == nil {
			t.Errorf("the font has no %q", c)
		}
	}
	if want := partCount * partFrames * scrollSpeed / letterSize; len(scrollText) != want {
		t.Errorf("the text has %d characters, want %d", len(scrollText), want)
	}
}

func TestPlasmaHasHundredsOfColours(t *testing.T) {
	m := showing(t, plasmaPart)
	for range 36 {
		if n := m.colours(screenBox); n <= 256 {
			t.Errorf("frame %d has %d colours, want more than 256", m.Frame(), n)
		}
		m.Run(10)
	}
}

func TestSplitHasRowsOfBothResolutions(t *testing.T) {
	m := showing(t, splitPart)
	screen := m.Screen()
	if screen.Dx() != 640 {
		t.Fatalf("the screen is %d wide, want 640", screen.Dx())
	}
	var low, medium int
	for y := screen.Min.Y; y < screen.Max.Y; y++ {
		fine := false
		for x := screen.Min.X; x < screen.Max.X; x += 2 {
			fine = fine || m.Picture().RGBAAt(x, y) != m.Picture().RGBAAt(x+1, y)
		}
		if fine {
			medium++
		} else if m.colours(image.Rect(screen.Min.X, y, screen.Max.X, y+1)) > 4 {
			low++
		}
	}
	if low < 30 || medium < 20 {
		t.Errorf("%d rows have over four colours and %d have narrow pixels, want 30 and 20", low, medium)
	}
}

func TestOnlyOverscanOpensTheOtherBorders(t *testing.T) {
	open, shut := showing(t, overscanPart), showing(t, borderPart)
	for name, r := range map[string]image.Rectangle{
		"top":   image.Rect(0, 0, 416, screenBox.Min.Y),
		"left":  image.Rect(0, 0, screenBox.Min.X, 274),
		"right": image.Rect(screenBox.Max.X, 0, 416, 274),
	} {
		if n := open.drawnRows(r); n != r.Dy() {
			t.Errorf("%s border: %d of %d rows are drawn", name, n, r.Dy())
		}
		if n := shut.drawnRows(r); n != 0 {
			t.Errorf("%s border: %d rows are drawn while it should be shut", name, n)
		}
	}
	// A line of the wrong length would break the frame around the old screen.
	for y := screenBox.Min.Y; y < screenBox.Max.Y; y++ {
		if c := open.Picture().RGBAAt(screenBox.Max.X, y); c != (color.RGBA{255, 255, 255, 255}) {
			t.Fatalf("the frame's right edge is %v on row %d", c, y)
		}
	}
}

// musicAlone plays one of the demo's tunes with nothing to hold its timers back.
type musicAlone struct {
	Cartridge
	tune string
}

func (c musicAlone) Boot(bus cartridge.Bus) error {
	player := music.NewPlayer(bus)
	player.Play(sharedScore().Tune(c.tune))
	bus.Handle(cartridge.VBL, player.Update)
	return nil
}

// timerWrites counts the writes to the three volumes and the envelope's shape.
func (m machine) timerWrites(frames int) (counts map[ym2149.Reg]float64) {
	counts = map[ym2149.Reg]float64{}
	for range frames {
		m.Run(1)
		for _, w := range m.SoundWrites() {
			if w.Reg >= cartridge.YMVolume && w.Reg < cartridge.YMVolume+3 || w.Reg == cartridge.YMEnvelopeShape {
				counts[w.Reg]++
			}
		}
	}
	return counts
}

func TestRacingTheBeamStallsNoVoice(t *testing.T) {
	m := boot(t, Cartridge{})
	for _, tune := range []string{"rasters", "border", "plasma", "split", "sid", "overscan"} {
		got, want := m.timerWrites(partFrames), boot(t, musicAlone{tune: tune}).timerWrites(partFrames)
		if most := slices.Max(slices.Collect(maps.Values(got))); most < 10*partFrames {
			t.Errorf("%s: the busiest register has %.0f writes, so no timer voice plays", tune, most)
		}
		for reg := range want {
			if math.Abs(got[reg]-want[reg]) > 2+want[reg]/100 {
				t.Errorf("%s: R%d has %.0f writes, want %.0f", tune, reg, got[reg], want[reg])
			}
		}
	}
}

func TestEachPartsTuneLastsAsLongAsThePart(t *testing.T) {
	score := sharedScore()
	if len(score.Warnings) > 0 {
		t.Error(score.Warnings)
	}
	for _, tune := range score.Tunes[1:] {
		recorded := score.Record(tune.Name)
		// A tune that ends has one more frame, which is silent.
		if frames := math.Round(recorded.Seconds(recorded.Length) * 50); frames != partFrames+1 {
			t.Errorf("%s has %.0f frames, want %d", tune.Name, frames, partFrames+1)
		}
	}
}

// withoutTimers is the demo with no timer for its music.
type withoutTimers struct{ Cartridge }

func (withoutTimers) Boot(bus cartridge.Bus) error {
	d := newDemo(bus)
	d.sound.UseTimers()
	bus.Handle(cartridge.VBL, d.frame)
	return nil
}

// withoutScope blanks the traces and meters, which show the voices and so differ with no timers.
func withoutScope(picture *image.RGBA) *image.RGBA {
	rest := &image.RGBA{Pix: slices.Clone(picture.Pix), Stride: picture.Stride, Rect: picture.Rect}
	panes := image.Rect(scopeLeft, scopeTop, width, scopeTop+3*traceHeight).Add(screenBox.Min)
	draw.Draw(rest, panes, image.Black, image.Point{}, draw.Src)
	return rest
}

func TestInterruptsDisturbNoPixelInAWholeLoop(t *testing.T) {
	quiet, busy := boot(t, withoutTimers{}), boot(t, Cartridge{})
	// On a touch screen no pointer shows, and the joystick does not reword the help.
	quiet.SetHands(input.Touch)
	busy.SetHands(input.Touch)
	for frame := range partCount*partFrames + 50 {
		busy.Key(uint8(input.KeyA), frame%2 == 0)
		busy.RollMouse(frame%90-40, 300)
		busy.Joystick(1, input.Stick(frame)&(input.StickUp|input.StickDown)) // left and right would change the part
		quiet.Run(1)
		busy.Run(1)
		want, got := quiet.Picture(), busy.Picture()
		if frame/partFrames == sidPart {
			want, got = withoutScope(want), withoutScope(got)
		}
		if !bytes.Equal(want.Pix, got.Pix) {
			t.Fatalf("frame %d differs", busy.Frame())
		}
	}
	if busy.title() != showing(t, rastersPart).title() {
		t.Error("the demo has not come round to its first part")
	}
	if want := int64(busy.Frame()) * 313 * lineCycles; busy.Cycles() != want {
		t.Errorf("the loop took %d cycles, want %d: a line was short", busy.Cycles(), want)
	}
}

func TestKeysWorkInEveryPartWhileTheMouseRolls(t *testing.T) {
	var titles [partCount][width]bool
	for part := range titles {
		titles[part] = showing(t, part).title()
		if part > 0 && titles[part] == titles[part-1] {
			t.Fatalf("parts %d and %d look alike", part-1, part)
		}
	}
	for part := range partCount {
		for key, step := range map[input.Key]int{input.KeyRight: 1, input.KeySpace: 1, input.KeyLeft: partCount - 1} {
			m := showing(t, part)
			m.RollMouse(2000, 2000)
			m.Tap(key)
			m.Run(2 * fadeFrames)
			if m.title() != titles[(part+step)%partCount] {
				t.Errorf("%v in part %d went to the wrong part", key, part)
			}
		}
		m := showing(t, part)
		m.Key(uint8(input.KeyEsc), true)
		m.Run(1)
		if err := m.Step(); !errors.Is(err, vconsole.ErrPoweredOff) {
			t.Errorf("Esc in part %d: got %v, want the power off", part, err)
		}
	}
}

func TestFramesAllocateNothing(t *testing.T) {
	for part := range partCount {
		m := showing(t, part)
		if n := testing.AllocsPerRun(50, func() { m.Run(1) }); n > 0 {
			t.Errorf("part %d allocates %v times a frame", part, n)
		}
	}
}

func TestAJoystickChangesThePart(t *testing.T) {
	for stick, want := range map[input.Stick]int{input.StickRight: 1, input.StickFire: 1, input.StickLeft: partCount - 1} {
		m := showing(t, 0)
		m.Joystick(1, stick)
		m.Run(2 * fadeFrames)
		if m.title() != showing(t, want).title() {
			t.Errorf("%02X went to the wrong part", stick)
		}
	}
}
