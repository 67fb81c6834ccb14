package tune

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/vconsole/vconsole/ym2149"
)

// A Frame is one tick of a YM file: the 14 sound registers, and two that only
// effects use.
type Frame [16]uint8

// KeepShape in a frame's R13 means that the register is not written.
const KeepShape = 0xFF

const (
	ymSignature  = "LeOnArD!"
	ymHeaderSize = 34
	ymEnd        = "End!"
	maxFrameRate = 1000

	flagInterleaved = 1
	flagDrums4Bit   = 4
)

type ymData struct {
	version byte // It is '2', '3', '5' or '6'.
	clock   int64
	rate    int64
	stored  []Frame
	frames  []Frame // These are the stored frames, turned into those of YM6.
	loop    int

	drums     [][]byte
	drums4Bit bool
}

// timeOf returns when a frame starts.
func (y *ymData) timeOf(frame int) int64 { return (int64(frame)*y.clock + y.rate - 1) / y.rate }

// Frames returns a YM file's frames as they are stored, or nil for a VGM file.
func (t *Tune) Frames() []Frame {
	if t.ym == nil {
		return nil
	}
	return t.ym.stored
}

// FromFrames makes a tune of YM6 frames. It takes the tags, the clock and the frame
// rate from info. loop is a frame's number, or NoLoop.
func FromFrames(info Info, frames []Frame, loop int) (*Tune, error) {
	y := &ymData{version: '6', clock: int64(math.Round(info.Clock)), rate: int64(math.Round(info.FrameRate)), stored: frames, loop: loop}
	return y.finish(&Tune{Info: info, Format: "YM6"})
}

func (y *ymData) finish(t *Tune) (*Tune, error) {
	switch {
	case y.rate < 1 || y.rate > maxFrameRate:
		return nil, fmt.Errorf("the file claims %d frames a second; expected 1 to %d", y.rate, maxFrameRate)
	case len(y.stored) == 0:
		return nil, errors.New("the file has no frames")
	case int64(len(y.stored)) > MaxSeconds*y.rate:
		return nil, errTooLong
	}
	if err := checkClock(float64(y.clock)); err != nil {
		return nil, err
	}
	if y.loop >= len(y.stored) || y.loop < NoLoop {
		y.loop = 0
	}
	t.ym, t.Clock, t.FrameRate, t.Length, t.Loop = y, float64(y.clock), float64(y.rate), y.timeOf(len(y.stored)), NoLoop
	if y.loop != NoLoop {
		t.Loop = y.timeOf(y.loop)
	}
	y.modernise(t)
	return t, nil
}

func isYM(data []byte) bool {
	return len(data) >= 4 && slices.Contains([]string{"YM2!", "YM3!", "YM3b", "YM4!", "YM5!", "YM6!", "MIX1", "YMT1", "YMT2"}, string(data[:4]))
}

// readYM is told whether the file came out of an archive, whose checksum shows that
// it is whole.
func readYM(data []byte, whole bool) (*Tune, error) {
	tag := string(data[:4])
	t := &Tune{Format: strings.TrimSuffix(tag, "!")}
	y := &ymData{version: tag[2], clock: 2_000_000, rate: 50}
	switch tag {
	case "YM4!":
		return nil, errors.New("YM4 is an obsolete format, and is not supported")
	case "MIX1", "YMT1", "YMT2":
		return nil, fmt.Errorf("%s is sampled music with no chip registers, and is not supported", tag)
	case "YM5!", "YM6!":
		if err := y.readYM5(t, data, whole); err != nil {
			return nil, err
		}
	default:
		planes := data[4:]
		if tag == "YM3b" && len(planes) >= 4 {
			y.loop = int(min(binary.LittleEndian.Uint32(planes[len(planes)-4:]), math.MaxInt32))
			planes = planes[:len(planes)-4]
		}
		if len(planes)%14 != 0 && !whole {
			return nil, errors.New("the file is cut short: it does not hold a whole number of frames")
		}
		y.stored = fromPlanes(planes, len(planes)/14, 14)
	}
	return y.finish(t)
}

func (y *ymData) readYM5(t *Tune, data []byte, whole bool) error {
	cutShort := errors.New("the file is cut short, before its frames")
	if len(data) < ymHeaderSize {
		return cutShort
	}
	if string(data[4:12]) != ymSignature {
		return fmt.Errorf("the file is damaged: %q is missing from its header", ymSignature)
	}
	be := binary.BigEndian
	count, flags, drums := int64(be.Uint32(data[12:])), be.Uint32(data[16:]), int(be.Uint16(data[20:]))
	y.clock, y.rate, y.loop = int64(be.Uint32(data[22:])), int64(be.Uint16(data[26:])), int(min(be.Uint32(data[28:]), math.MaxInt32))
	y.drums4Bit = flags&flagDrums4Bit != 0 // The flag for signed drums is wrong in the one file that has it.

	rest := data[min(ymHeaderSize+int(be.Uint16(data[32:])), len(data)):]
	for range drums {
		if len(rest) < 4 || int64(be.Uint32(rest)) > int64(len(rest)-4) {
			return cutShort
		}
		end := 4 + be.Uint32(rest)
		y.drums, rest = append(y.drums, rest[4:end]), rest[end:]
	}
	for _, tag := range []*string{&t.Title, &t.Author, &t.Comment} {
		text, after, found := bytes.Cut(rest, []byte{0})
		if !found {
			return cutShort
		}
		*tag, rest = decodeText(text), after
	}

	if missing := 16*count - int64(len(rest)); missing > 0 {
		// A few real files were written a little short. One that lost its end is another matter.
		body, ended := bytes.CutSuffix(rest, []byte(ymEnd))
		if missing > 2*count || !whole && !ended && missing > 16 {
			return fmt.Errorf("the file is cut short: it claims %d frames, but holds %d", count, len(rest)/16)
		}
		t.Warnings = append(t.Warnings, fmt.Sprintf("its last %d bytes are missing", 16*int(count)-len(body)))
		rest = slices.Concat(body, make([]byte, 16*int(count)-len(body)))
	}
	y.stored = fromPlanes(rest, int(count), 16)
	if flags&flagInterleaved == 0 {
		records := make([]Frame, count)
		for i := range records {
			records[i] = Frame(rest[16*i:])
		}
		// The flag has been seen wrong, and the wrong reading is the more restless.
		if count < 500 || changes(records) <= changes(y.stored) {
			y.stored = records
		}
	}
	return nil
}

func fromPlanes(planes []byte, count, registers int) []Frame {
	frames := make([]Frame, count)
	for reg := range registers {
		for i, v := range planes[reg*count:][:count] {
			frames[i][reg] = v
		}
	}
	return frames
}

func changes(frames []Frame) (n int) {
	for i := 1; i < len(frames); i++ {
		for reg := range frames[i] {
			if frames[i][reg] != frames[i-1][reg] {
				n++
			}
		}
	}
	return n
}

// decodeText guesses the encoding, which the format does not state.
func decodeText(text []byte) string {
	text = text[:min(len(text), maxTextSize)]
	if !utf8.Valid(text) {
		encoding := charmap.ISO8859_1
		if slices.ContainsFunc(text, func(b byte) bool { return b >= 0x80 && b < 0xA0 }) {
			encoding = charmap.CodePage437 // The ST shares its accented letters.
		}
		text, _ = encoding.NewDecoder().Bytes(text)
	}
	return tidy(string(text))
}

// modernise turns the stored frames into YM6's, with unused bits clear.
func (y *ymData) modernise(t *Tune) {
	const builtInDrum = 0x80 // This bit is in a YM2 file's R10.
	var drumFrames int
	var envelope uint8
	y.frames = make([]Frame, len(y.stored))
	for i, f := range y.stored {
		if y.version == '2' {
			if f[ym2149.RegEnvelopeShape] != KeepShape {
				envelope, f[ym2149.RegEnvelopeShape] = f[ym2149.RegEnvelopeFine], 10
			}
			if f[ym2149.RegVolumeC]&builtInDrum != 0 {
				f[ym2149.RegVolumeC] = 0
				drumFrames++
			}
			f[ym2149.RegEnvelopeFine], f[ym2149.RegEnvelopeCoarse] = envelope, 0
		}
		var regs ym2149.Registers
		for reg := range ym2149.Reg(len(regs)) {
			regs.Set(reg, f[reg])
		}
		if f[ym2149.RegEnvelopeShape] == KeepShape {
			regs[ym2149.RegEnvelopeShape] = KeepShape
		}
		copy(y.frames[i][:], regs[:])
		if y.version >= '5' {
			t.Effects |= y.copyEffects(&y.frames[i], &f)
		}
	}
	if drumFrames > 0 {
		t.Warnings = append(t.Warnings, fmt.Sprintf("its %d drum beats are missing: YM2's built-in drums are not in the file", drumFrames))
	}
}
