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

// frameRepeats returns how many of a YM file's frames stand for each of a stream's. The file's
// rate is a whole number, and a multiple of the stream's can come nearer to one.
func frameRepeats(rate float64) int {
	const unnoticed = 0.0015 // An ST's 50.05 Hz stays 50, which is all that some players know.
	repeats := 1.0
	for math.Abs(math.Round(repeats*rate)/(repeats*rate)-1) > unnoticed && (repeats+1)*rate <= maxFrameRate {
		repeats++
	}
	return int(repeats)
}

// WriteYM writes a stream as a packed YM6 file. It finds the SID voices, sync-buzzers and drums in the
// writes, and keeps them as effects. It returns how many of the stream's frames held more than YM can keep.
// Of two chips, it writes the first.
func WriteYM(w io.Writer, info Info, stream Stream) (lossy int, err error) {
	if !(info.FrameRate >= 1 && info.FrameRate <= maxFrameRate) {
		return 0, fmt.Errorf("a YM file cannot have %g frames a second; expected 1 to %d", info.FrameRate, maxFrameRate)
	}
	repeats, file := frameRepeats(info.FrameRate), info
	file.FrameRate *= float64(repeats)
	count, err := frameCount(file)
	if err != nil {
		return 0, err
	}
	if info.Loop != NoLoop { // A loop must keep all of its frames, even if they then take a little more or less time.
		count = max(int(math.Round(info.Seconds(info.Length)*file.FrameRate)), 1)
	}
	const roomForTags = 64 << 10
	drafts, drums, err := transcribe(info, stream, (count+repeats-1)/repeats, MaxYMSize-roomForTags-count*len(Frame{}))
	if err != nil {
		return 0, err
	}
	y := &ymData{frames: make([]Frame, 0, count+repeats), drums: drums, drums4Bit: drums != nil}
	for _, d := range drafts {
		d.fitSlots()
		for i := range repeats {
			y.frames = append(y.frames, d.finish(i > 0))
		}
		if d.lossy {
			lossy++
		}
	}
	y.frames = y.frames[:count]
	return lossy, y.write(w, file)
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
