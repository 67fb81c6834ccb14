package app

import (
	"bufio"
	"context"
	"encoding/binary"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// What --normalise aims at.
const (
	targetLoudness = -16 // The unit is LUFS.
	peakCeiling    = -1  // The unit is dBTP.
)

// normalised measures a sound, and has write take it with the gain that it needs.
// A cartridge must run only once, so the writes wait in a temporary file.
func (e *exporter) normalised(ctx context.Context, s sound, progress func(time int64), write func(sound, capture.Rendering) error) error {
	file, err := atomicfile.Create(filepath.Join(os.TempDir(), "vconsole-writes"))
	if err != nil {
		return err
	}
	defer file.Discard()
	s = s.withProgress(ctx, func(time int64) { progress(time / 2) })
	level, err := capture.Measure(s.Info, spooling(s.stream, file), e.rendering, e.stems)
	if err != nil {
		return err
	}
	r := e.rendering
	r.Gain = e.gainFor(s.name, level)
	s.stream = unspooling(io.NewSectionReader(file, 0, math.MaxInt64))
	return write(s.withProgress(ctx, func(time int64) { progress((s.Length + time) / 2) }), r)
}

func (e *exporter) gainFor(name string, level capture.Level) float64 {
	const noticeable = 0.5 // The unit is LU.
	if math.IsInf(level.Loudness, -1) {
		e.warn("%s: it is silent, so --normalise leaves it as it is", name)
		return 0
	}
	// Rounding keeps the samples the same on every processor.
	gain := math.Floor(100*min(targetLoudness-level.Loudness, peakCeiling-level.Peak)) / 100
	if reached := level.Loudness + gain; reached < targetLoudness-noticeable {
		e.warn("%s: it is at %.1f LUFS, not %d, since its peaks would pass %d dBTP", name, reached, targetLoudness, peakCeiling)
	}
	return gain
}

// A spoolEntry comes before the writes that one call of a stream has returned.
type spoolEntry struct{ Until, Count int64 }

// spooling returns a stream that also copies itself to w.
func spooling(stream tune.Stream, w io.Writer) tune.Stream {
	var buffer []byte
	return func(until int64) ([]ym2149.Write, error) {
		writes, err := stream(until)
		if err != nil {
			return nil, err
		}
		buffer, _ = binary.Append(buffer[:0], binary.LittleEndian, spoolEntry{until, int64(len(writes))})
		buffer, _ = binary.Append(buffer, binary.LittleEndian, writes)
		_, err = w.Write(buffer)
		return writes, err
	}
}

// unspooling plays what spooling has written.
func unspooling(spool io.Reader) tune.Stream {
	r := bufio.NewReader(spool)
	var last spoolEntry
	var writes []ym2149.Write
	returned := 0
	return func(until int64) ([]ym2149.Write, error) {
		writes, returned = slices.Delete(writes, 0, returned), 0
		for last.Until < until {
			if err := binary.Read(r, binary.LittleEndian, &last); err != nil {
				return nil, err
			}
			writes = append(writes, make([]ym2149.Write, last.Count)...)
			if err := binary.Read(r, binary.LittleEndian, writes[len(writes)-int(last.Count):]); err != nil {
				return nil, err
			}
		}
		for returned < len(writes) && writes[returned].Time < until {
			returned++
		}
		return writes[:returned], nil
	}
}
