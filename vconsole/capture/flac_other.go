//go:build !js

package capture

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"math/bits"
	"slices"
	"strconv"

	"github.com/mewkiz/flac"
	"github.com/mewkiz/flac/frame"
	"github.com/mewkiz/flac/meta"

	"github.com/vconsole/vconsole/ym2149/tune"
)

// WriteFLAC is like [WriteWAV], and writes the same 16-bit samples. A loop is marked by the tags
// LOOPSTART and LOOPLENGTH. It goes back to the start of each file to write its checksum.
func WriteFLAC(info tune.Info, stream tune.Stream, r Rendering, files ...io.WriteSeeker) error {
	if r.Float {
		return errors.New("FLAC holds integers, not floats")
	}
	return r.write(info, stream, len(files), func(file int, f soundFormat) (sink, error) { return newFLACWriter(files[file], f) })
}

const (
	flacBlockSize = 4096
	flacBits      = 16
)

type flacWriter struct {
	file    *bufferedFile
	encoder *flac.Encoder
	frame   frame.Frame
	pending []byte // These 16-bit samples do not fill a block yet.
}

func newFLACWriter(file io.WriteSeeker, f soundFormat) (*flacWriter, error) {
	w := &flacWriter{file: &bufferedFile{bufio.NewWriterSize(file, wavBufferSize), file}}
	w.frame.Header = frame.Header{HasFixedBlockSize: true, Channels: frame.ChannelsMono, BitsPerSample: flacBits}
	if f.Channels == 2 {
		w.frame.Channels = frame.ChannelsLR
	}
	if f.SampleRate <= math.MaxUint16 || f.SampleRate%10 == 0 { // A frame has no room for another rate, and so takes the file's.
		w.frame.SampleRate = uint32(f.SampleRate)
	}
	for range f.Channels {
		w.frame.Subframes = append(w.frame.Subframes, new(frame.Subframe))
	}

	tags := &meta.Block{Header: meta.Header{Type: meta.TypeVorbisComment, Length: 1}, Body: f.vorbisComment()} // The encoder works out any length but 0.
	var err error
	w.encoder, err = flac.NewEncoder(w.file, &meta.StreamInfo{SampleRate: uint32(f.SampleRate), NChannels: uint8(f.Channels), BitsPerSample: flacBits}, tags)
	if err != nil {
		return nil, w.file.cause(err)
	}
	w.encoder.EnablePredictionAnalysis(false)
	return w, nil
}

func (f soundFormat) vorbisComment() *meta.VorbisComment {
	tags := [][2]string{{"TITLE", f.Title}, {"ARTIST", f.Author}, {"ALBUM", f.Game}, {"DATE", f.Date}, {"COMMENT", f.Comment}}
	if f.Loops {
		tags = append(tags, [2]string{"LOOPSTART", strconv.FormatInt(f.LoopStart, 10)}, [2]string{"LOOPLENGTH", strconv.FormatInt(f.Samples-f.LoopStart, 10)})
	}
	return &meta.VorbisComment{Vendor: "vconsole", Tags: slices.DeleteFunc(tags, func(tag [2]string) bool { return tag[1] == "" })}
}

// Write adds samples from -1 to 1.
func (w *flacWriter) Write(samples []float32) error {
	w.pending = appendIntegers(w.pending, samples)
	rest, blockBytes := w.pending, 2*flacBlockSize*len(w.frame.Subframes)
	for ; len(rest) >= blockBytes; rest = rest[blockBytes:] {
		if err := w.writeBlock(rest[:blockBytes]); err != nil {
			return err
		}
	}
	w.pending = append(w.pending[:0], rest...)
	return nil
}

func (w *flacWriter) writeBlock(block []byte) error {
	for ch, sub := range w.frame.Subframes {
		sub.Samples = sub.Samples[:0]
		for at := 2 * ch; at < len(block); at += 2 * len(w.frame.Subframes) {
			sub.Samples = append(sub.Samples, int32(int16(binary.LittleEndian.Uint16(block[at:]))))
		}
		sub.NSamples, w.frame.BlockSize = len(sub.Samples), uint16(len(sub.Samples))
		choosePrediction(sub)
	}
	return w.file.cause(w.encoder.WriteFrame(&w.frame))
}

// choosePrediction suits a wave that is flat between its steps: each sample is coded as a change from the last,
// in partitions so short that most have no step. The encoder's own search tries only one partition.
func choosePrediction(sub *frame.Subframe) {
	const partitionSize, maxParameter = 16, 14
	samples := sub.Samples
	if !slices.ContainsFunc(samples, func(s int32) bool { return s != samples[0] }) {
		sub.Pred = frame.PredConstant
		return
	}
	order := max(bits.TrailingZeros(uint(len(samples)))-bits.TrailingZeros(partitionSize), 0)
	if sub.RiceSubframe == nil {
		sub.RiceSubframe = new(frame.RiceSubframe)
	}
	sub.Pred, sub.Order, sub.ResidualCodingMethod = frame.PredFixed, 1, frame.ResidualCodingMethodRice1
	rice, previous := sub.RiceSubframe, samples[0]
	rice.PartOrder, rice.Partitions = order, rice.Partitions[:0]
	for partition := range slices.Chunk(samples, len(samples)>>order) {
		var sum uint
		for _, s := range partition {
			sum += uint(max(s-previous, previous-s))
			previous = s
		}
		rice.Partitions = append(rice.Partitions, frame.RicePartition{Param: uint(min(bits.Len(sum/uint(len(partition))), maxParameter))})
	}
}

// Close writes the last block, and finishes the header.
func (w *flacWriter) Close() error {
	if len(w.pending) > 0 {
		if err := w.writeBlock(w.pending); err != nil {
			return err
		}
	}
	if err := w.encoder.Close(); err != nil {
		return w.file.cause(err)
	}
	// The encoder has counted the last block in the header's two block sizes, which the format forbids.
	const blockSizesAt = 8
	if _, err := w.file.Seek(blockSizesAt, io.SeekStart); err != nil {
		return err
	}
	binary.Write(w.file, binary.BigEndian, [2]uint16{flacBlockSize, flacBlockSize})
	return w.file.Flush()
}

// A bufferedFile is for the encoder, which writes a byte at a time.
type bufferedFile struct {
	*bufio.Writer
	file io.Seeker
}

// Seek writes what is waiting first.
func (b *bufferedFile) Seek(offset int64, whence int) (int64, error) {
	if err := b.Flush(); err != nil {
		return 0, err
	}
	return b.file.Seek(offset, whence)
}

// cause returns the file's own error, if that is what the encoder has wrapped in the lines of its source.
func (b *bufferedFile) cause(err error) error {
	if err == nil {
		return nil
	}
	if _, own := b.Seek(0, io.SeekCurrent); own != nil {
		return own
	}
	return err
}
