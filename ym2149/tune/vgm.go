package tune

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/vconsole/vconsole/ym2149"
)

// vgmRate is what a VGM file counts time in, in samples a second.
const vgmRate = 44100

// Fields of the header. Those that point somewhere count from their own place.
const (
	vgmEndAt         = 0x04
	vgmVersionAt     = 0x08
	vgmTagAt         = 0x14
	vgmSamplesAt     = 0x18
	vgmLoopAt        = 0x1C
	vgmLoopSamplesAt = 0x20
	vgmFrameRateAt   = 0x24
	vgmCommandsAt    = 0x34
	vgmClockAt       = 0x74
	vgmTypeAt        = 0x78
	vgmFlagsAt       = 0x79
	vgmExtraAt       = 0xBC

	vgmOldHeaderSize = 0x40
	vgmPair          = 1 << 30 // This bit of a clock means two such chips.
	vgmTypeAY8930    = 0x03
	vgmTypeYM2149    = 0x10
	vgmHalfClock     = 0x10 // This and the next are bits of the chip's flags.
	vgmWantsStereo   = 0x80
)

// Commands.
const (
	vgmWait      = 0x61
	vgmWait60th  = 0x62
	vgmWait50th  = 0x63
	vgmEnd       = 0x66
	vgmBlock     = 0x67
	vgmShortWait = 0x70 // Its low four bits hold the number of samples, less one.
	vgmWrite     = 0xA0
	vgmStereo    = 0x31

	maskOfSecond = 0x80 // This and the next say which chip a stereo mask is for.
	maskOfYM2203 = 0x40
)

// So that playing any file takes bounded time, a stretch of samples can hold only so
// many commands, and a loop shorter than minLoop is none.
const (
	stretchSamples = vgmRate / 10
	maxStretch     = 1 << 17
	minLoop        = vgmRate / 100
)

type vgmData struct {
	data       []byte
	version    uint32
	clock      int64 // This is twice the chip's clock, which may be half of an odd number.
	start, end int
	loop       int // This is an offset in data, or NoLoop.
	played     [2]socket
}

func (v *vgmData) timeOf(samples int64) int64 {
	return (samples*v.clock + 2*vgmRate - 1) / (2 * vgmRate)
}

func isVGM(data []byte) bool { return bytes.HasPrefix(data, []byte("Vgm ")) }

// command returns the size of the command at an offset, or 0 for an unknown one, and
// how long it waits. The size may reach past the end of the file.
func (v *vgmData) command(at int) (size int, wait int64) {
	var operands [7]byte
	code := v.data[at]
	if code == vgmWait || code == vgmBlock {
		copy(operands[:], v.data[at:])
	}
	switch {
	case code == vgmWait:
		return 3, int64(binary.LittleEndian.Uint16(operands[1:]))
	case code == vgmWait60th:
		return 1, vgmRate / 60
	case code == vgmWait50th:
		return 1, vgmRate / 50
	case code >= 0x70 && code <= 0x7F:
		return 1, int64(code&15) + 1
	case code >= 0x80 && code <= 0x8F:
		return 1, int64(code & 15)
	case code == vgmBlock:
		return 7 + int(min(binary.LittleEndian.Uint32(operands[3:])&^(1<<31), MaxVGMSize)), 0
	case code >= 0x30 && code <= 0x3F, code == 0x4F, code == 0x50, code >= 0x40 && code <= 0x4E && v.version <= 0x160:
		return 2, 0
	case code >= 0x40 && code <= 0x5F, code >= 0xA0 && code <= 0xBF:
		return 3, 0
	case code >= 0xC0 && code <= 0xDF:
		return 4, 0
	case code >= 0xE0:
		return 5, 0
	case code >= 0x90 && code <= 0x95:
		return []int{5, 5, 6, 11, 2, 5}[code-0x90], 0
	case code == 0x68:
		return 12, 0
	}
	return 0, 0
}

var errHeaderCutShort = errors.New("the file is cut short, within its header")

func readVGM(data []byte) (*Tune, error) {
	if len(data) < vgmOldHeaderSize {
		return nil, errHeaderCutShort
	}
	h := vgmHeader(data[:vgmOldHeaderSize])
	v := &vgmData{data: data, version: h.field(vgmVersionAt), start: len(h), loop: NoLoop, played: [2]socket{noSocket, noSocket}}
	if v.version >= 0x150 && h.offset(vgmCommandsAt) != 0 {
		v.start = h.offset(vgmCommandsAt)
		if v.start > len(data) {
			return nil, errors.New("the file is cut short, before its commands")
		}
		h = data[:v.start]
	}

	s := &vgmScan{chips: chipsOf(h), loopTime: NoLoop}
	firstChip := slices.IndexFunc(s.chips[:], func(c vgmChip) bool { return c.inputClock != 0 })
	if firstChip < 0 {
		return nil, fmt.Errorf("the tune is for another chip (%s), not the YM2149 or AY-3-8910", h.otherChips())
	}
	err := v.scan(s, h.offset(vgmLoopAt))
	switch claimed := int64(h.field(vgmSamplesAt)); {
	case err != nil:
		return nil, err
	case !s.ended && s.samples < claimed:
		return nil, fmt.Errorf("the file is cut short: it claims %.1f seconds, but holds %.1f", float64(claimed)/vgmRate, float64(s.samples)/vgmRate)
	case s.samples == 0:
		return nil, errors.New("the tune holds no time")
	}

	t := &Tune{Format: fmt.Sprintf("VGM %X.%02X", v.version>>8, v.version&0xFF), vgm: v}
	unplayed := append(t.chooseChips(&s.chips, s.samples), s.otherParts(h)...)
	if v.played[0] == noSocket {
		if unplayed != nil {
			return nil, fmt.Errorf("all of its music is for %s, and only a YM2149's or an AY-3-8910's is played", strings.Join(unplayed, " and "))
		}
		t.takeChip(0, &s.chips[firstChip], s.samples) // The tune is silence.
	}
	if err := checkClock(t.Clock); err != nil {
		return nil, err
	}
	for _, part := range unplayed {
		t.Warnings = append(t.Warnings, fmt.Sprintf("its part for %s is not played", part))
	}
	if v.played[0].family() == familyAY && uint8(h.field(vgmTypeAt)) == vgmTypeAY8930 {
		t.Warnings = append(t.Warnings, "it is for an AY8930, whose extended mode is not played")
	}

	t.Length, t.Loop, t.FrameRate = v.timeOf(s.samples), NoLoop, s.frameRate(h.field(vgmFrameRateAt))
	if s.loopTime != NoLoop && s.samples-s.loopTime >= minLoop {
		v.loop, t.Loop = h.offset(vgmLoopAt), v.timeOf(s.loopTime)
	} else if h.offset(vgmLoopAt) != 0 {
		t.Warnings = append(t.Warnings, "its loop lasts under 10 ms or starts at no command, so it plays once")
	}
	if at := h.offset(vgmTagAt); at != 0 && at < len(data) {
		t.readTag(data[at:])
	}
	return t, nil
}

// A vgmScan is what one pass over the commands has found.
type vgmScan struct {
	chips                     [sockets]vgmChip
	samples, loopTime         int64
	ended, otherChip, streams bool
	fiftieths, sixtieths      int // So many gaps between writes are a multiple of 1/50 s, or of 1/60 s.
}

func (v *vgmData) scan(s *vgmScan, loop int) error {
	var stretchStart, lastWrite int64
	inStretch := 0
	for v.end = v.start; v.end < len(v.data); {
		code := v.data[v.end]
		size, wait := v.command(v.end)
		s.ended = code == vgmEnd
		if s.ended || v.end+size > len(v.data) {
			break
		}
		if v.end == loop {
			s.loopTime = s.samples
		}
		command := v.data[v.end:]
		switch chip, reg := addressee(command); {
		case size == 0:
			return fmt.Errorf("the file is damaged: there is no command $%02X, at offset $%X", code, v.end)
		case chip != noSocket:
			s.chips[chip].note(reg, command[2], s.samples)
			s.noteGap(s.samples - lastWrite)
			lastWrite = s.samples
		case code >= 0x90 && code <= 0x95:
			s.streams = true
		case code == vgmStereo:
			s.noteMask(command[1])
		case code < 0x60 || code >= 0x80:
			s.otherChip = true
		}

		s.samples += wait
		if s.samples > MaxSeconds*vgmRate {
			return errTooLong
		}
		inStretch++
		if s.samples-stretchStart >= stretchSamples {
			stretchStart, inStretch = s.samples, 0
		} else if inStretch > maxStretch {
			return fmt.Errorf("the file has more than %d commands within a tenth of a second, at offset $%X", maxStretch, v.end)
		}
		v.end += size
	}
	return nil
}

func (s *vgmScan) noteMask(mask uint8) {
	chip := 2 * socket(familyAY)
	if mask&maskOfYM2203 != 0 {
		chip = 2 * socket(familyYM2203)
	}
	if mask&maskOfSecond != 0 {
		chip++
	}
	s.chips[chip].mask.set(mask&monoMask, s.samples)
}

// otherParts names the parts of the music that are for no chip of ours.
func (s *vgmScan) otherParts(h vgmHeader) (parts []string) {
	if s.otherChip {
		parts = append(parts, fmt.Sprintf("another chip (%s)", h.otherChips()))
	}
	if s.streams {
		parts = append(parts, "sample streams")
	}
	return parts
}

func (s *vgmScan) noteGap(samples int64) {
	const slack = 40
	if samples > slack && (samples+slack)%(vgmRate/50) < 2*slack {
		s.fiftieths++
	}
	if samples > slack && (samples+slack)%(vgmRate/60) < 2*slack {
		s.sixtieths++
	}
}

func (s *vgmScan) frameRate(hint uint32) float64 {
	switch {
	case hint >= 10 && hint <= maxFrameRate:
		return float64(hint)
	case s.sixtieths > s.fiftieths:
		return 60
	}
	return 50
}

// otherChips names the best-known chips that have a clock in the header.
func (h vgmHeader) otherChips() string {
	var names []string
	for _, chip := range []struct {
		at   int
		name string
	}{
		{0x0C, "SN76489"}, {0x10, "YM2413"}, {0x2C, "YM2612"}, {0x30, "YM2151"},
		{0x50, "YM3812"}, {0x58, "Y8950"}, {0x5C, "YMF262"}, {0x80, "Game Boy"}, {0x84, "NES"},
		{0x9C, "Konami SCC"}, {0xA4, "HuC6280"}, {0xB0, "POKEY"},
	} {
		if h.field(chip.at) != 0 {
			names = append(names, chip.name)
		}
	}
	return cmp.Or(strings.Join(names, ", "), "unknown")
}

const tagSignature = "Gd3 "

// readTag takes what it can: a damaged tag does not spoil the music.
func (t *Tune) readTag(tag []byte) {
	if len(tag) < 12 || string(tag[:4]) != tagSignature {
		return
	}
	tag = tag[12:]
	var texts [11]string
	for i := range texts {
		var units []uint16
		for ; len(tag) >= 2 && tag[0]|tag[1] != 0; tag = tag[2:] {
			if len(units) < maxTextSize {
				units = append(units, binary.LittleEndian.Uint16(tag))
			}
		}
		texts[i], tag = tidy(string(utf16.Decode(units))), tag[min(2, len(tag)):]
	}
	// The first four come in pairs, of which the second is in Japanese.
	t.Title, t.Game, t.System, t.Author = cmp.Or(texts[0:2]...), cmp.Or(texts[2:4]...), cmp.Or(texts[4:6]...), cmp.Or(texts[6:8]...)
	t.Date, t.Comment = texts[8], texts[10]
}

type vgmPlayer struct {
	*vgmData
	at      int
	samples int64
	both    bool // It plays the second chip too.
}

// playOn adds the next write.
func (p *vgmPlayer) playOn(writes []ym2149.Write) ([]ym2149.Write, bool) {
	for laps := 0; ; {
		if p.at == p.end {
			if p.loop == NoLoop {
				return p.silence(writes), false
			}
			laps++
			if laps == 2 { // The loop has no write.
				return writes, false
			}
			p.at = p.loop
		}
		command := p.data[p.at:]
		size, wait := p.command(p.at)
		p.at, p.samples = p.at+size, p.samples+wait
		chip, reg := addressee(command)
		if chip == noSocket || reg > int(ym2149.RegEnvelopeShape) {
			continue
		}
		w := ym2149.Write{Time: p.timeOf(p.samples), Reg: ym2149.Reg(reg), Value: command[2]}
		switch {
		case chip == p.played[0]:
			return append(writes, w), true
		case chip == p.played[1] && p.both:
			w.Reg |= SecondChip
			return append(writes, w), true
		}
	}
}

func (p *vgmPlayer) silence(writes []ym2149.Write) []ym2149.Write {
	writes = appendSilence(writes, p.timeOf(p.samples))
	if p.both {
		for _, w := range writes[len(writes)-3:] {
			w.Reg |= SecondChip
			writes = append(writes, w)
		}
	}
	return writes
}
