package capture

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/ym2149/tune"
)

// WriteWAV plays a stream on a chip with the stream's own clock. Given one file it writes the sound there,
// in stereo if info says so. Given three, it writes one channel to each.
//
// A loop is marked in a smpl chunk, unless the sound fades out. It never seeks, and so can feed a pipe.
func WriteWAV(info tune.Info, stream tune.Stream, r Rendering, files ...io.Writer) error {
	return r.write(info, stream, len(files), func(file int, f soundFormat) (sink, error) { return newWAVWriter(files[file], f) })
}

// Check returns the error that WriteWAV would, if a stream is too long for the format's 4 GiB.
func (r Rendering) Check(info tune.Info) error { return r.format(info).checkWAV() }

func (f soundFormat) sampleSize() int {
	if f.Float {
		return 4
	}
	return 2
}

func (f soundFormat) checkWAV() error {
	if room := (math.MaxUint32 - int64(len(f.wavHeader()))) / int64(f.Channels*f.sampleSize()); f.Samples > room {
		return fmt.Errorf("a WAV file cannot pass 4 GiB, which is %d seconds in this format; ask for less", room/int64(f.SampleRate))
	}
	return nil
}

func (f soundFormat) wavHeader() []byte {
	le := binary.LittleEndian
	chunk := func(name string, body []byte) []byte {
		c := append(le.AppendUint32([]byte(name), uint32(len(body))), body...)
		return append(c, make([]byte, len(body)%2)...)
	}
	const integers, floats = 1, 3
	encoding, size := uint16(integers), f.sampleSize()
	if f.Float {
		encoding = floats
	}
	format := le.AppendUint16(le.AppendUint16(nil, encoding), uint16(f.Channels))
	format = le.AppendUint32(le.AppendUint32(format, uint32(f.SampleRate)), uint32(f.SampleRate*f.Channels*size))
	format = le.AppendUint16(le.AppendUint16(format, uint16(f.Channels*size)), uint16(8*size))

	body := slices.Concat([]byte("WAVE"), chunk("fmt ", format))
	if f.Float { // Floats take a longer format, and a count.
		body = slices.Concat([]byte("WAVE"), chunk("fmt ", append(format, 0, 0)), chunk("fact", le.AppendUint32(nil, uint32(f.Samples))))
	}
	var tags []byte
	for _, tag := range [][2]string{{"INAM", f.Title}, {"IART", f.Author}, {"IPRD", f.Game}, {"ICRD", f.Date}} {
		if text := strings.ReplaceAll(tag[1], "\x00", ""); text != "" {
			tags = append(tags, chunk(tag[0], append([]byte(text), 0))...)
		}
	}
	if tags != nil {
		body = append(body, chunk("LIST", append([]byte("INFO"), tags...))...)
	}
	if f.Loops {
		body = append(body, chunk("smpl", f.samplerLoop())...)
	}
	dataSize := uint32(f.Samples * int64(f.Channels*size))
	body = le.AppendUint32(append(body, "data"...), dataSize)
	return append(le.AppendUint32([]byte("RIFF"), uint32(len(body))+dataSize), body...)
}

// samplerLoop returns the body of a smpl chunk with one endless loop, whose end is its last sample.
func (f soundFormat) samplerLoop() []byte {
	const middleC = 60
	body, _ := binary.Append(nil, binary.LittleEndian, struct {
		Manufacturer, Product, SampleNanoseconds, Note, NoteFraction, TimeFormat, TimeOffset, Loops, ExtraSize uint32
		ID, Direction, Start, End, Fraction, Count                                                             uint32
	}{
		SampleNanoseconds: uint32(1e9 / f.SampleRate), Note: middleC, Loops: 1,
		Start: uint32(f.LoopStart), End: uint32(f.Samples - 1),
	})
	return body
}

// A wavWriter writes a file whose length is known beforehand.
type wavWriter struct {
	w      io.Writer
	float  bool
	buffer []byte
}

const wavBufferSize = 64 << 10

// newWAVWriter starts a file.
func newWAVWriter(w io.Writer, f soundFormat) (*wavWriter, error) {
	if err := f.checkWAV(); err != nil {
		return nil, err
	}
	return &wavWriter{w, f.Float, slices.Grow(f.wavHeader(), 2*wavBufferSize)}, nil
}

// Write adds samples from -1 to 1.
func (w *wavWriter) Write(samples []float32) error {
	if w.float {
		for _, v := range samples {
			w.buffer = binary.LittleEndian.AppendUint32(w.buffer, math.Float32bits(v))
		}
	} else {
		w.buffer = appendIntegers(w.buffer, samples)
	}
	if len(w.buffer) < wavBufferSize {
		return nil
	}
	return w.flush()
}

func appendIntegers(dst []byte, samples []float32) []byte {
	start := len(dst)
	dst = slices.Grow(dst, 2*len(samples))[:start+2*len(samples)]
	putIntegers(dst[start:], samples)
	return dst
}

func (w *wavWriter) flush() error {
	_, err := w.w.Write(w.buffer)
	w.buffer = w.buffer[:0]
	return err
}

// Close writes the last samples.
func (w *wavWriter) Close() error { return w.flush() }
