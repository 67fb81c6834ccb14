// Package tune reads and writes music for the YM2149 and the AY-3-8910: YM files
// (YM2, YM3, YM3b, YM5 and YM6, packed with LHA or not) and VGM or VGZ. It also plays
// SNDH files, packed with ICE or not, by running their 68000 code in a closed machine.
//
// A file is known by its content, not its name. Whatever its format, a tune plays as
// a stream of timed register writes, with SID voices, sync-buzzers and digidrums
// spelt out. Time is counted in the clocks of the tune's own chip.
//
// Start with [Load] or [Decode], and hand the writes from [Tune.Play] to a chip of
// package ym2149.
//
// Sources: the behaviour of Arnaud Carré's ST-Sound, which defines YM, and the VGM
// 1.71 specification.
package tune

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune/internal/ice"
	"github.com/vconsole/vconsole/ym2149/tune/internal/lha"
	"github.com/vconsole/vconsole/ym2149/tune/internal/sndh"
)

// The limits of a file.
const (
	MaxYMSize  = 16 << 20 // It counts bytes once they are unpacked.
	MaxVGMSize = 64 << 20
	MaxSeconds = 24 * 60 * 60
)

// NoLoop is the loop point of a tune that just ends.
const NoLoop = -1

// Info describes a tune, or any other stream of writes.
type Info struct {
	Title, Author, Comment string
	Game, System, Date     string // Only VGM has these.

	Clock     float64 // Clock is the chip's clock, in Hz.
	Model     ym2149.Model
	FrameRate float64 // Its player ran so many times a second. This may be a guess.
	TwoChips  bool    // Its stream also has writes for a [SecondChip] of the same kind.
	Stereo    Panning

	Length int64 // Length is the time that one pass takes.
	Loop   int64 // Loop is the time from which it then repeats, or NoLoop.
}

// Seconds converts a time in the chip's clocks.
func (i Info) Seconds(time int64) float64 { return float64(time) / i.Clock }

// Time converts seconds to the chip's clocks.
func (i Info) Time(seconds float64) int64 { return int64(math.Round(seconds * i.Clock)) }

// A Tune is a piece of music. It never changes.
type Tune struct {
	Info
	Format   string   // Format reads like "YM5, packed" or "VGM 1.51".
	Effects  Effects  // The tune uses these timer effects.
	Warnings []string // Warnings tells what the file holds that cannot be played.

	Subtunes []Subtune // Subtunes lists the pieces in the file, if there are several.
	Number   int       // Number tells which of them this is, counting from 1.

	ym   *ymData // One of these three is set.
	vgm  *vgmData
	sndh *sndhData

	driver Driver // If it has a Start, that plays in place of ym's frames.
}

// A Stream returns, in order, the writes before a time that it has not yet
// returned. They are valid until the next call.
type Stream func(until int64) ([]ym2149.Write, error)

// A Player goes through a tune, and round its loop for ever. One without a loop
// falls silent at its end, unless it is an SNDH tune, whose own code decides.
type Player struct {
	more     func([]ym2149.Write) ([]ym2149.Write, bool) // It adds at least one write, or reports the end.
	writes   []ym2149.Write
	returned int
	time     int64 // The writes before this time have been returned.

	failure  error
	failedAt int64
}

// Play returns a player at the tune's start. Of two chips, it plays the first.
func (t *Tune) Play() *Player { return t.PlayToSeek(0) }

// PlayToSeek is like Play, for a caller that will not listen before a time. A [Driver] may
// leave out its timers' writes until then, and so get there sooner.
func (t *Tune) PlayToSeek(time int64) *Player {
	if t.driver.Start != nil {
		return &Player{more: t.driver.Start(time)}
	}
	if t.ym != nil {
		return &Player{more: (&ymPlayer{ymData: t.ym}).playFrame}
	}
	if t.sndh != nil {
		return t.playSNDH()
	}
	return &Player{more: (&vgmPlayer{vgmData: t.vgm, at: t.vgm.start}).playOn}
}

// Err tells why an SNDH tune has fallen silent, if its code has failed.
func (p *Player) Err() error {
	if p.time <= p.failedAt {
		return nil
	}
	return p.failure
}

// Until is like a Stream, but leaves its error to Err. Ask for a second or less at a time to
// keep memory small.
func (p *Player) Until(time int64) []ym2149.Write {
	p.writes, p.time = slices.Delete(p.writes, 0, p.returned), time
	for p.more != nil && (len(p.writes) == 0 || p.writes[len(p.writes)-1].Time < time) {
		var ok bool
		p.writes, ok = p.more(p.writes)
		if !ok {
			p.more = nil
		}
	}
	for p.returned = len(p.writes); p.returned > 0 && p.writes[p.returned-1].Time >= time; {
		p.returned--
	}
	return p.writes[:p.returned]
}

// Stream plays the whole tune from its start.
func (t *Tune) Stream() Stream {
	p := t.Play()
	if t.TwoChips && t.vgm != nil {
		p.more = (&vgmPlayer{vgmData: t.vgm, at: t.vgm.start, both: true}).playOn
	}
	return func(until int64) ([]ym2149.Write, error) {
		writes := p.Until(until)
		return writes, p.Err()
	}
}

func appendSilence(writes []ym2149.Write, time int64) []ym2149.Write {
	for reg := ym2149.RegVolumeA; reg <= ym2149.RegVolumeC; reg++ {
		writes = append(writes, ym2149.Write{Time: time, Reg: reg})
	}
	return writes
}

// Load reads a file. Its error starts with the name.
func Load(fsys fs.FS, name string) (*Tune, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	t, err := Decode(f)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return t, nil
}

// How much of a file Sniff needs.
const (
	SniffSize     = 12 // This is enough for the formats that start with their mark.
	SniffSizeSNDH = 16 // This is enough for all.
)

// Sniff reports whether the start of a file is that of a tune, or of an archive that
// may hold one.
func Sniff(start []byte) bool {
	return isPacked(start) || isVGM(start) || isYM(start) || isPSG(start) || sndh.Is(start)
}

func isPacked(data []byte) bool { return lha.Is(data) || isGzip(data) || ice.Is(data) }

func isGzip(data []byte) bool { return bytes.HasPrefix(data, []byte{0x1F, 0x8B}) }

var errNotATune = errors.New("this is not a YM, VGM, PSG or SNDH file")

// Decode reads a tune. Of a file with subtunes, it returns the one that the file prefers.
// It runs an SNDH tune's init, and plays one that gives no length to find that.
func Decode(r io.Reader) (*Tune, error) {
	data, packed, err := readUnpacked(r)
	if err != nil {
		return nil, err
	}
	return decode(data, packed)
}

func readUnpacked(r io.Reader) (data []byte, packed bool, err error) {
	data, err = readKnown(r)
	packed = isPacked(data)
	switch {
	case err != nil:
	case lha.Is(data):
		data, err = lha.Unpack(data, MaxYMSize)
	case isGzip(data):
		data, err = gunzip(data)
	case ice.Is(data):
		data, err = ice.Unpack(data, sndh.MaxSize)
	}
	return data, packed, err
}

func decode(data []byte, packed bool) (t *Tune, err error) {
	switch {
	case sndh.Is(data):
		t, err = readSNDH(data, 0)
	case isVGM(data):
		t, err = readVGM(data)
	case isYM(data):
		t, err = readYM(data, packed)
	case isPSG(data):
		t, err = readPSG(data)
	default:
		err = whyNotATune(bytes.NewReader(data))
	}
	if err != nil {
		return nil, err
	}
	if packed {
		t.Format += ", packed"
	}
	return t, nil
}

// readKnown reads on only if the start is right, and never past the format's limit.
func readKnown(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, SniffSizeSNDH))
	if err != nil {
		return nil, err
	}
	if !Sniff(data) {
		return nil, whyNotATune(io.MultiReader(bytes.NewReader(data), r))
	}
	limit := int64(MaxYMSize)
	if isVGM(data) || isGzip(data) {
		limit = MaxVGMSize
	}
	tooLarge := fmt.Errorf("the file is larger than the limit of %d MiB", limit>>20)
	if f, ok := r.(fs.File); ok {
		if info, err := f.Stat(); err == nil && info.Size() > limit {
			return nil, tooLarge
		}
	}
	data, err = io.ReadAll(io.LimitReader(io.MultiReader(bytes.NewReader(data), r), limit+1))
	if int64(len(data)) > limit {
		return nil, tooLarge
	}
	return data, err
}

// gunzip unpacks twice, so that an archive of absurd size takes no memory.
func gunzip(archive []byte) ([]byte, error) {
	open := func() (io.Reader, error) {
		r, err := gzip.NewReader(bytes.NewReader(archive))
		if err == nil {
			r.Multistream(false) // Padding may follow.
		}
		return r, err
	}
	var size int64
	r, err := open()
	if err == nil {
		size, err = io.Copy(io.Discard, io.LimitReader(r, MaxVGMSize+1))
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the gzip archive is cut short")
	case err != nil:
		return nil, errors.New("the gzip archive is damaged")
	case size > MaxVGMSize:
		return nil, fmt.Errorf("the file unpacks to more than the limit of %d MiB", MaxVGMSize>>20)
	}
	data := make([]byte, size)
	r, err = open()
	if err == nil {
		_, err = io.ReadFull(r, data)
	}
	return data, err
}

func checkClock(hz float64) error {
	if !(hz >= ym2149.MinClock && hz <= ym2149.MaxClock) {
		return fmt.Errorf("the file claims a chip clock of %.0f Hz; expected %d to %d", hz, ym2149.MinClock, ym2149.MaxClock)
	}
	return nil
}

var errTooLong = fmt.Errorf("the tune lasts longer than the limit of %d hours", MaxSeconds/3600)

const maxTextSize = 4096

// tidy makes a tag one line that is safe to print.
func tidy(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}
