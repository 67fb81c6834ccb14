package tune

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"

	"golang.org/x/text/encoding/charmap"

	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune/internal/lha"
)

// frameCount returns how many frames a YM file of a stream has, if it can hold them.
func frameCount(info Info) (int, error) {
	count := max(math.Round(info.Seconds(info.Length)*math.Round(info.FrameRate)), 1)
	if room := float64(MaxYMSize-1<<20) / 16; count > room {
		return 0, fmt.Errorf("a YM file cannot pass %d MiB, which is %.0f seconds at this frame rate; ask for less", MaxYMSize>>20, room/info.FrameRate)
	}
	return int(count), nil
}

// WriteYM writes a stream as a packed YM6 file, with a frame for each of the
// stream's. It returns how many frames held more writes than YM can keep.
func WriteYM(w io.Writer, info Info, stream Stream) (lossy int, err error) {
	count, err := frameCount(info)
	if err != nil {
		return 0, err
	}
	// A frame begins a little early, as a VGM file's times are rounded.
	early, moment := info.Clock/vgmRate, info.Time(0.001)
	y := &ymData{frames: make([]Frame, count), loop: NoLoop}
	var regs ym2149.Registers
	for i := range y.frames {
		writes, err := stream(int64(float64(i+1)*info.Clock/info.FrameRate - early))
		if err != nil {
			return 0, err
		}
		var changes [len(regs)]int
		var changed [len(regs)]int64
		lost := false
		for _, write := range writes {
			reg, before := write.Reg, regs
			regs.Set(reg, write.Value)
			if regs != before || reg == ym2149.RegEnvelopeShape {
				// A value that a driver corrects at once was never meant to be heard.
				lost = lost || changes[reg] >= 3 || changes[reg] > 0 && write.Time-changed[reg] > moment
				changes[reg], changed[reg] = changes[reg]+1, write.Time
			}
		}
		copy(y.frames[i][:], regs[:])
		if changes[ym2149.RegEnvelopeShape] == 0 {
			y.frames[i][ym2149.RegEnvelopeShape] = KeepShape
		}
		if lost {
			lossy++
		}
	}
	return lossy, y.write(w, info)
}

// WriteYM is like the function of that name for the tune's own stream, at the length
// and with the loop point that info gives. A YM file loses nothing: its effects and
// drums are kept as they are.
func (t *Tune) WriteYM(w io.Writer, info Info) (lossy int, err error) {
	if t.ym == nil {
		return WriteYM(w, info, t.Stream())
	}
	count, err := frameCount(info)
	if err != nil {
		return 0, err
	}
	y := *t.ym
	again := []Frame{{ym2149.RegEnvelopeShape: KeepShape}}
	if y.loop != NoLoop {
		again = y.frames[y.loop:]
	}
	for y.frames = slices.Clip(y.frames); len(y.frames) < count; {
		y.frames = append(y.frames, again...)
	}
	y.frames = y.frames[:count]
	return min(t.driver.Lossy, count), y.write(w, info)
}

func (y *ymData) write(w io.Writer, info Info) error {
	// The format has no mark for "does not loop", but looping on a silent frame is as good.
	loop, last := 0, len(y.frames)-1
	if info.Loop != NoLoop {
		loop = min(int(math.Round(info.Seconds(info.Loop)*info.FrameRate)), last)
	} else if f := y.frames[last]; f[ym2149.RegVolumeA]|f[ym2149.RegVolumeB]|f[ym2149.RegVolumeC] == 0 {
		loop = last
	}
	flags := uint32(flagInterleaved)
	if y.drums4Bit {
		flags |= flagDrums4Bit
	}

	be := binary.BigEndian
	file := be.AppendUint32(be.AppendUint32([]byte("YM6!"+ymSignature), uint32(len(y.frames))), flags)
	file = be.AppendUint32(be.AppendUint16(file, uint16(len(y.drums))), uint32(math.Round(info.Clock)))
	file = be.AppendUint16(be.AppendUint32(be.AppendUint16(file, uint16(math.Round(info.FrameRate))), uint32(loop)), 0)
	for _, drum := range y.drums {
		file = append(be.AppendUint32(file, uint32(len(drum))), drum...)
	}
	comment := info.Comment
	if info.Game != "" {
		comment = tidy(fmt.Sprintf("%s (%s) %s", info.Game, tidy(info.System+" "+info.Date), comment))
	}
	for _, text := range []string{info.Title, info.Author, comment} {
		file = append(append(file, encodeText(tidy(text))...), 0)
	}
	file = slices.Grow(file, 16*len(y.frames)+len(ymEnd))
	for reg := range len(Frame{}) {
		for i := range y.frames {
			file = append(file, y.frames[i][reg])
		}
	}
	_, err := w.Write(lha.Pack("TUNE.YM", append(file, ymEnd...)))
	return err
}

// encodeText uses Latin-1, which players expect, unless the text needs more.
func encodeText(text string) string {
	if latin, err := charmap.ISO8859_1.NewEncoder().String(text); err == nil && decodeText([]byte(latin)) == text {
		return latin
	}
	return text
}
