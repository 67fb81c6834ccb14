package expect

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/ym2149"
)

const (
	soundVersion = 1
	maxSoundSize = 64 << 20
)

// A write is one to the sound chip. Its cycle within the frame is left out, so that
// an expectation outlasts changes that nobody can hear.
type write struct {
	frame int32
	reg   ym2149.Reg
	value uint8
	hz    float32 // This is for ym2149.RegCrystal alone.
}

var registerNames = [...]string{
	"tone A, low", "tone A, high", "tone B, low", "tone B, high", "tone C, low", "tone C, high", "noise", "mixer",
	"volume A", "volume B", "volume C", "envelope, low", "envelope, high", "envelope shape",
}

func (w write) changesCrystal() bool { return w.reg == ym2149.RegCrystal }

// word returns the write as a file has it.
func (w write) word() string {
	if w.changesCrystal() {
		return "clock=" + strconv.FormatFloat(float64(w.hz), 'f', -1, 32)
	}
	return fmt.Sprintf("R%d=%02X", w.reg, w.value)
}

func (w write) String() string {
	if w.changesCrystal() {
		return w.word() + " (the crystal, in Hz)"
	}
	return fmt.Sprintf("%s (%s)", w.word(), registerNames[w.reg])
}

// parseWrite reads a word in lower case.
func parseWrite(word string) (w write, ok bool) {
	name, digits, _ := strings.Cut(word, "=")
	if name == "clock" {
		hz, err := strconv.ParseFloat(digits, 32)
		return write{reg: ym2149.RegCrystal, hz: float32(hz)}, err == nil
	}
	reg, err1 := strconv.ParseUint(strings.TrimPrefix(name, "r"), 10, 8)
	value, err2 := strconv.ParseUint(digits, 16, 8)
	return write{reg: ym2149.Reg(reg), value: uint8(value)}, err1 == nil && err2 == nil && int(reg) < len(registerNames)
}

// A SoundLog gathers a console's writes to the sound chip.
type SoundLog struct {
	before  ym2149.Registers
	writes  []write
	retuned bool // The chip has had another crystal, so an ST's notes do not fit its periods.
}

// NewSoundLog starts one at a console's next frame.
func NewSoundLog(c *vconsole.Console) *SoundLog {
	state := c.Inspect()
	return &SoundLog{before: state.Sound, retuned: state.SoundClock != ym2149.STClock}
}

// played returns the registers after the writes up to the end of a frame.
func played(regs ym2149.Registers, writes []write, frame int32) ym2149.Registers {
	for _, w := range writes {
		if w.frame <= frame {
			regs.Set(w.reg, w.value)
		}
	}
	return regs
}

// Add takes those of the console's last frame.
func (l *SoundLog) Add(c *vconsole.Console) {
	for _, w := range c.SoundWrites() {
		l.writes = append(l.writes, write{int32(c.Frame()), w.Reg, w.Value, w.Hz})
		l.retuned = l.retuned || w.Reg == ym2149.RegCrystal
	}
}

// Sound holds a log, from a frame on, to a .sound file.
func (j *Judge) Sound(log *SoundLog, from int, path string) error {
	start, _ := slices.BinarySearchFunc(log.writes, from, func(w write, frame int) int { return int(w.frame) - frame })
	got := log.writes[start:]
	want, problem := loadSound(path)
	if problem == nil {
		problem = firstDifference(played(log.before, log.writes, int32(from-1)), want, got, path, !log.retuned)
	}
	return j.failOrUpdate(path, problem, func() ([]byte, error) {
		text := formatSound(got)
		if len(text) > maxSoundSize {
			return nil, fmt.Errorf("%s would pass %d MiB; expect a shorter span", path, maxSoundSize>>20)
		}
		return text, nil
	})
}

func firstDifference(before ym2149.Registers, want, got []write, path string, nameNotes bool) error {
	i := 0
	for i < len(want) && i < len(got) && want[i] == got[i] {
		i++
	}
	var frame int32
	var inRegisters string
	switch {
	case i == len(want) && i == len(got):
		return nil
	case i == len(want) || i < len(got) && got[i].frame < want[i].frame:
		frame, inRegisters = got[i].frame, fmt.Sprintf("writes %v, which is not expected", got[i])
	case i == len(got) || want[i].frame < got[i].frame:
		frame, inRegisters = want[i].frame, fmt.Sprintf("does not write %v", want[i])
	default:
		frame, inRegisters = got[i].frame, fmt.Sprintf("writes %v, where %v is expected", got[i], want[i])
	}
	if notes := inNotes(new(played(before, want, frame)), new(played(before, got, frame))); nameNotes && notes != "" {
		return fmt.Errorf("the sound differs from %s: in frame %d, %s; it %s", path, frame, notes, inRegisters)
	}
	return fmt.Errorf("the sound differs from %s: frame %d %s", path, frame, inRegisters)
}

func formatSound(writes []write) []byte {
	text := fmt.Appendf(nil, "version %d\n# A frame, then its writes to the sound chip in order: register=hexadecimal value.", soundVersion)
	for i, w := range writes {
		if i == 0 || w.frame != writes[i-1].frame {
			text = fmt.Appendf(text, "\n%d ", w.frame)
		}
		text = append(append(text, ' '), w.word()...)
	}
	return append(text, '\n')
}

func loadSound(path string) (writes []write, err error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	text, err := plaintext.Read(f, path, maxSoundSize)
	if err != nil {
		return nil, err
	}
	for number, line := range plaintext.Lines(strings.ToLower(text)) {
		line, _, _ = strings.Cut(line, "#")
		words := strings.Fields(line)
		if len(words) == 0 || slices.Equal(words, []string{"version", strconv.Itoa(soundVersion)}) {
			continue
		}
		frame, err := strconv.ParseInt(words[0], 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: found %.40q; expected a frame, or version %d", path, number, strings.TrimSpace(line), soundVersion)
		}
		for _, word := range words[1:] {
			w, ok := parseWrite(word)
			if !ok {
				return nil, fmt.Errorf("%s:%d: found %.40q; expected a write such as R8=0F", path, number, word)
			}
			w.frame = int32(frame)
			writes = append(writes, w)
		}
	}
	return writes, nil
}
