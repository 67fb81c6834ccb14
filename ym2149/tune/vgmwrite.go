package tune

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"unicode/utf16"

	"github.com/vconsole/vconsole/ym2149"
)

const vgmHeaderSize = 0x80

type vgmWriter struct {
	*bufio.Writer
	info    Info
	size    int64
	samples int64
	regs    []ym2149.Registers // Each chip has its own.
}

// WriteVGM writes a stream as a VGM file, with each write at its own time, to the
// nearest 1/44100 of a second. It goes back to the start of w to write the header.
func WriteVGM(w io.WriteSeeker, info Info, stream Stream) error {
	v := &vgmWriter{Writer: bufio.NewWriter(w), info: info, regs: make([]ym2149.Registers, 1)}
	if info.TwoChips {
		v.regs = make([]ym2149.Registers, 2)
	}
	le, header := binary.LittleEndian, make([]byte, vgmHeaderSize)
	pointHere := func(field int) { le.PutUint32(header[field:], uint32(v.size)-uint32(field)) }
	v.put(header...)
	pointHere(vgmCommandsAt)
	v.describeChips(header)

	// The file starts by setting every register. A stream that opens with the mixer gives that its value.
	opening, err := stream(1)
	if err != nil {
		return err
	}
	if len(opening) > 0 && opening[0].Reg == ym2149.RegMixer {
		v.regs[0].Set(ym2149.RegMixer, opening[0].Value)
	}
	if info.Loop == 0 {
		pointHere(vgmLoopAt)
	}
	v.writeAll()
	if info.Loop != 0 {
		for chip := range v.regs {
			v.write(chip, ym2149.RegEnvelopeShape)
		}
	}
	v.add(opening)
	if info.Loop > 0 {
		if err := v.copy(stream, 0, info.Loop); err != nil {
			return err
		}
		pointHere(vgmLoopAt)
		v.writeAll() // The chip arrives here from two places.
	}
	loopSamples := v.samples
	if err := v.copy(stream, max(info.Loop, 0), info.Length); err != nil {
		return err
	}
	v.put(vgmEnd)
	pointHere(vgmTagAt)
	v.writeTag()
	pointHere(vgmEndAt)

	copy(header, "Vgm ")
	le.PutUint32(header[vgmSamplesAt:], uint32(v.samples))
	if info.Loop != NoLoop {
		le.PutUint32(header[vgmLoopSamplesAt:], uint32(v.samples-loopSamples))
	}
	le.PutUint32(header[vgmFrameRateAt:], uint32(math.Round(info.FrameRate)))
	if err := v.Flush(); err != nil {
		return err
	}
	if _, err := w.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err = w.Write(header)
	return err
}

// describeChips fills in their part of the header, and writes the stereo masks if the header cannot say where the channels are.
func (v *vgmWriter) describeChips(header []byte) {
	version, clock := uint32(0x151), uint32(math.Round(v.info.Clock))
	if v.info.TwoChips {
		clock |= vgmPair
	}
	if v.info.Model == ym2149.YM2149 {
		header[vgmTypeAt] = vgmTypeYM2149
	}
	header[vgmFlagsAt] = 1
	switch stereo, abc := v.info.Stereo, ABC(); {
	case slices.Equal(stereo[:len(v.regs)], abc[:len(v.regs)]):
		header[vgmFlagsAt] |= vgmWantsStereo
	case stereo.IsStereo():
		version = 0x171
		for chip := range v.regs {
			v.put(vgmStereo, uint8(chip)*maskOfSecond|maskOf(stereo[chip]))
		}
	}
	binary.LittleEndian.PutUint32(header[vgmVersionAt:], version)
	binary.LittleEndian.PutUint32(header[vgmClockAt:], clock)
}

// copy writes a stretch of the stream, and waits for its end.
func (v *vgmWriter) copy(stream Stream, from, to int64) error {
	for from < to {
		from = min(from+v.info.Time(0.25), to)
		writes, err := stream(from)
		if err != nil {
			return err
		}
		v.add(writes)
		if v.size > math.MaxUint32-1<<20 {
			return errors.New("a VGM file cannot pass 4 GiB; ask for less")
		}
	}
	v.waitFor(to)
	return nil
}

// add writes those that change something.
func (v *vgmWriter) add(writes []ym2149.Write) {
	for _, w := range writes {
		chip, reg := int(w.Reg/SecondChip), w.Reg&^SecondChip
		if chip >= len(v.regs) {
			continue
		}
		before := v.regs[chip]
		v.regs[chip].Set(reg, w.Value)
		if v.regs[chip] != before || reg == ym2149.RegEnvelopeShape {
			v.waitFor(w.Time)
			v.write(chip, reg)
		}
	}
}

// put leaves any error for Flush to report.
func (v *vgmWriter) put(bytes ...byte) {
	for _, b := range bytes {
		v.WriteByte(b)
	}
	v.size += int64(len(bytes))
}

func (v *vgmWriter) write(chip int, reg ym2149.Reg) {
	v.put(vgmWrite, byte(ym2149.Reg(chip)*SecondChip|reg), v.regs[chip][reg])
}

func (v *vgmWriter) writeAll() {
	for chip := range v.regs {
		for reg := range ym2149.RegEnvelopeShape {
			v.write(chip, reg)
		}
	}
}

// waitFor rounds the time itself, not each wait, so that no error builds up.
func (v *vgmWriter) waitFor(time int64) {
	for end := int64(math.Round(v.info.Seconds(time) * vgmRate)); v.samples < end; {
		wait := min(end-v.samples, math.MaxUint16)
		switch {
		case wait <= 16:
			v.put(vgmShortWait + byte(wait-1))
		case wait == vgmRate/50:
			v.put(vgmWait50th)
		case wait == vgmRate/60:
			v.put(vgmWait60th)
		default:
			v.put(vgmWait, byte(wait), byte(wait>>8))
		}
		v.samples += wait
	}
}

func (v *vgmWriter) writeTag() {
	le, i := binary.LittleEndian, v.info
	var texts []byte
	for _, text := range []string{i.Title, "", i.Game, "", i.System, "", i.Author, "", i.Date, "vconsole", i.Comment} {
		for _, unit := range utf16.Encode([]rune(tidy(text) + "\x00")) {
			texts = le.AppendUint16(texts, unit)
		}
	}
	v.put(le.AppendUint32(le.AppendUint32([]byte(tagSignature), 0x100), uint32(len(texts)))...)
	v.put(texts...)
}
